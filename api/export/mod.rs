//! Writes marks as files: for a spreadsheet, and in the layouts that Moodle and Canvas import.

mod canvas;
mod moodle;

pub use canvas::unidentified_in_canvas;
pub use moodle::MoodleKey;

use std::collections::HashMap;

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde_json::Value;

use crate::marks::Hundredths;
use crate::roster::{self, Person};

/// The marks to write, one column for each of `columns` in every row.
pub struct Marks {
    pub columns: Vec<MarkColumn>,
    pub rows: Vec<(Person, Vec<Mark>)>,
}

#[derive(Clone, Copy)]
pub enum Mark {
    Given(Hundredths),
    Excused,
    /// Nothing counts yet.
    Blank,
}

pub struct MarkColumn {
    pub title: String,
    pub out_of: Hundredths,
}

/// The headings that say who a row is, in the reader's language.
pub struct Headings {
    pub name: String,
    pub external_id: String,
    pub email: String,
}

enum Cell {
    Text(String),
    Number(Hundredths),
}

impl Cell {
    fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::Given(number) => Self::Number(number),
            Mark::Excused | Mark::Blank => Self::Text(String::new()),
        }
    }
}

pub struct Table(Vec<Vec<Cell>>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Commas and decimal points.
    Plain,
    /// Semicolons, decimal commas and a byte-order mark.
    SpanishExcel,
}

impl Marks {
    pub fn spreadsheet(&self, headings: &Headings) -> Table {
        let head = [
            headings.name.as_str(),
            &headings.external_id,
            &headings.email,
        ];
        let who = self.rows.iter().map(|(person, _)| {
            let [id, email] = [&person.external_id, &person.email].map(Option::clone);
            Some(vec![
                person.name.clone(),
                id.unwrap_or_default(),
                email.unwrap_or_default(),
            ])
        });
        let titles = self.columns.iter().map(|column| column.title.clone());
        self.table(&head, titles, who, Cell::of_mark)
    }

    fn people(&self) -> Vec<&Person> {
        self.rows.iter().map(|(person, _)| person).collect()
    }

    /// `who` gives each row's cells under `head`, or nothing to leave that row out.
    fn table(
        &self,
        head: &[&str],
        titles: impl Iterator<Item = String>,
        who: impl Iterator<Item = Option<Vec<String>>>,
        cell: impl Fn(Mark) -> Cell,
    ) -> Table {
        let head = head.iter().map(|&heading| heading.to_owned()).chain(titles);
        let head = distinct(head).into_iter().map(Cell::Text).collect();
        let rows = self.rows.iter().zip(who).filter_map(|((_, marks), who)| {
            let marks = marks.iter().map(|&mark| cell(mark));
            Some(who?.into_iter().map(Cell::Text).chain(marks).collect())
        });
        Table(std::iter::once(head).chain(rows).collect())
    }
}

/// Keeps the values by which an importer can find one person: no placeholder, none that two people
/// share, and none that the guard against formulas would change.
fn unique<'a>(values: impl Iterator<Item = Option<&'a str>>) -> Vec<Option<&'a str>> {
    let is_real = |value: &&str| roster::identifies(value) && !runs_as_formula(value);
    let values: Vec<_> = values.map(|value| value.filter(is_real)).collect();
    let mut times = HashMap::<String, usize>::new();
    for value in values.iter().flatten() {
        *times.entry(value.to_lowercase()).or_default() += 1;
    }
    let once = |value: &&str| times.get(&value.to_lowercase()) == Some(&1);
    values.iter().map(|value| value.filter(once)).collect()
}

fn runs_as_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Importers tell columns apart by heading. Canvas reads "(2)" as an id, so repeats get "#2".
fn distinct(headings: impl Iterator<Item = String>) -> Vec<String> {
    let mut used = Vec::<String>::new();
    for heading in headings {
        let numbered = (2..).map(|n| format!("{heading} #{n}"));
        let free = std::iter::once(heading.clone())
            .chain(numbered)
            .find(|h| !used.contains(h));
        used.extend(free);
    }
    used
}

impl Table {
    /// Whole numbers stay numbers, and null is an empty cell.
    pub fn of_values(rows: impl Iterator<Item = Vec<Value>>) -> Self {
        let cell = |value: Value| match (value.as_i64(), value) {
            (Some(number), _) => Cell::Number(Hundredths::whole(number)),
            (_, Value::Null) => Cell::Text(String::new()),
            (_, Value::String(text)) => Cell::Text(text),
            (_, other) => Cell::Text(other.to_string()),
        };
        Self(
            rows.map(|row| row.into_iter().map(cell).collect())
                .collect(),
        )
    }

    pub fn csv(&self, dialect: Dialect) -> Result<Vec<u8>, csv::Error> {
        let (mut bytes, separator, point) = match dialect {
            Dialect::Plain => (Vec::new(), b',', '.'),
            Dialect::SpanishExcel => ("\u{feff}".into(), b';', ','),
        };
        let (head, body) = self.0.split_at(self.0.len().min(1));
        // Excel takes a file that begins with the letters `ID` for SYLK, but not one that begins `"ID`.
        let head_quotes = match head.first().and_then(|row| row.first()) {
            Some(Cell::Text(text)) if text.starts_with("ID") => csv::QuoteStyle::Always,
            _ => csv::QuoteStyle::Necessary,
        };
        for (rows, quotes) in [(head, head_quotes), (body, csv::QuoteStyle::Necessary)] {
            let mut writer = csv::WriterBuilder::new()
                .delimiter(separator)
                .terminator(csv::Terminator::CRLF)
                .quote_style(quotes)
                .from_writer(&mut bytes);
            for row in rows {
                writer.write_record(row.iter().map(|cell| match cell {
                    Cell::Text(text) if runs_as_formula(text) => format!("'{text}"),
                    Cell::Text(text) => text.clone(),
                    Cell::Number(number) => number.written(point),
                }))?;
            }
            writer.flush()?;
        }
        Ok(bytes)
    }

    pub fn xlsx(&self, sheet_name: &str) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().set_name(sheet_name)?;
        sheet
            .set_row_format(0, &Format::new().set_bold())?
            .set_freeze_panes(1, 1)?;
        for (row, cells) in (0..).zip(&self.0) {
            for (column, cell) in (0..u16::MAX).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, number.as_f64())?,
                };
            }
        }
        sheet.autofit();
        book.save_to_buffer()
    }
}
