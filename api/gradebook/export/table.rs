//! A table of text and numbers, and how it is written as CSV or as an Excel workbook.

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde_json::Value;

use crate::coursework::tally::Hundredths;

pub(super) enum Cell {
    Text(String),
    Number(Hundredths),
}

pub struct Table(pub(super) Vec<Vec<Cell>>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Commas and decimal points.
    Plain,
    /// Semicolons, decimal commas and a byte-order mark.
    SpanishExcel,
}

pub(super) fn runs_as_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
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
        let rows = rows.map(|row| row.into_iter().map(cell).collect());
        Self(rows.collect())
    }

    pub fn csv(&self, dialect: Dialect) -> Result<Vec<u8>, csv::Error> {
        let (mut bytes, separator, point) = match dialect {
            Dialect::Plain => (Vec::new(), b',', '.'),
            Dialect::SpanishExcel => ("\u{feff}".into(), b';', ','),
        };
        let (head, body) = self.0.split_at(self.0.len().min(1));
        // Excel takes a file that begins with the letters `ID` for the SYLK format, unless they are quoted.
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
