//! A table of clean text, and how one is read from CSV or pasted lines.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{
    MAX_CELLS, MAX_COLUMNS, MAX_FIELDS_IN_A_LINE, MAX_ROWS, Unreadable, columns, markup, names,
};

/// Stands for "each line is one cell": no list holds this character.
const NO_SEPARATOR: u8 = 0x1f;
const SEPARATORS: [u8; 4] = *b"\t;,|";

#[derive(Debug)]
pub struct Sheet {
    pub name: Option<String>,
    /// Empty rows are dropped.
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub struct Row {
    /// As the teacher's editor numbers it.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The row with only these columns filled, unless that leaves it empty.
    pub fn within(&self, columns: &Range<usize>) -> Option<Self> {
        let kept = self
            .cells
            .get(columns.start..columns.end.min(self.cells.len()))?;
        let last = kept.iter().rposition(|cell| !cell.is_empty())?;
        let mut cells = vec![String::new(); columns.start];
        cells.extend_from_slice(&kept[..=last]);
        Some(Self {
            line: self.line,
            cells,
        })
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|c| !c.is_empty())
    }
}

impl Sheet {
    pub fn new(
        name: Option<String>,
        records: impl IntoIterator<Item = (usize, Vec<String>)>,
    ) -> Result<Self, Unreadable> {
        Self::of_attempts(name, records.into_iter().map(Ok))
    }

    /// Takes one record at a time, so that empty ones never pile up in memory.
    fn of_attempts(
        name: Option<String>,
        records: impl Iterator<Item = Result<(usize, Vec<String>), Unreadable>>,
    ) -> Result<Self, Unreadable> {
        let (mut rows, mut size) = (Vec::new(), 0);
        for record in records {
            let (line, mut cells) = record?;
            cells.truncate(MAX_COLUMNS);
            for cell in cells.iter_mut().filter(|cell| !cell.is_empty()) {
                *cell = names::clean(cell);
            }
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            cells.shrink_to_fit();
            size += cells.len();
            if !cells.is_empty() {
                rows.push(Row { line, cells });
            }
            if rows.len() > MAX_ROWS {
                return Err(Unreadable::TooManyStudents);
            }
            if size > MAX_CELLS {
                return Err(Unreadable::TooManyCells);
            }
        }
        Ok(Self { name, rows })
    }

    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
    }
}

pub fn from_text(bytes: &[u8]) -> Result<Sheet, Unreadable> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector
        .guess(Some(b"es"), Utf8Detection::Allow)
        .decode(bytes);
    if !is_table(&text) {
        return Err(Unreadable::NotATable);
    }
    if markup::is_markup(&text) {
        return markup::sheet(&text);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut table = String::with_capacity(text.len());
    for (line, content) in (1..).zip(text.split('\n')) {
        let separators = content.bytes().filter(|byte| SEPARATORS.contains(byte));
        if content.len() >= MAX_FIELDS_IN_A_LINE && separators.count() >= MAX_FIELDS_IN_A_LINE {
            return Err(Unreadable::TooWide { line });
        }
        if line > 1 {
            table.push('\n');
        }
        if !is_wrapping(content) {
            table.push_str(content);
        }
    }
    split(&table, separator(&table))
}

/// Documents and pictures get a refusal rather than a class of nonsense.
fn is_table(text: &str) -> bool {
    let start: String = text
        .trim_start()
        .chars()
        .take(2000)
        .collect::<String>()
        .to_lowercase();
    let binary = start
        .chars()
        .filter(|c| c.is_control() && !c.is_whitespace())
        .count();
    let signatures = ["%pdf", "{\\rtf", "mime-version:"];
    binary <= 3.max(start.len() / 20) && !signatures.iter().any(|s| start.starts_with(s))
}

/// Excel's hint of the separator, and the fence that comes with text copied from a chat.
fn is_wrapping(line: &str) -> bool {
    let line = line.trim_matches(['"', ' ']);
    line.starts_with("```") || (line.len() == 5 && line.to_lowercase().starts_with("sep="))
}

/// The separator that shows the most known headings; failing that, one that most lines hold.
fn separator(text: &str) -> u8 {
    let start: Vec<_> = text
        .lines()
        .filter(|l| !l.trim().is_empty())
        .take(60)
        .collect();
    let text = start.join("\n");
    let by_headings = [NO_SEPARATOR]
        .into_iter()
        .chain(SEPARATORS)
        .filter_map(|separator| {
            let sheet = split(&text, separator).ok()?;
            let (row, known) = columns::headings(&sheet)?;
            Some(((known, row.cells.len()), separator))
        });
    let in_most_lines = |separator: &u8| {
        let holds = |line: &&&str| line.as_bytes().contains(separator);
        2 * start.iter().filter(holds).count() > start.len()
    };
    let common = SEPARATORS.into_iter().find(in_most_lines);
    let whole_names = start.iter().filter(|line| names::is_one_name(line)).count();
    let mut candidates: Vec<_> = by_headings.collect();
    // The sort is stable, so under a lone heading a comma stays part of "Surname, Name".
    candidates.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    match (candidates.first(), common) {
        // Only the first of several columns has a heading.
        (Some(&(_, NO_SEPARATOR)), Some(other)) if other != b',' || text.contains('@') => other,
        (Some(&(_, separator)), _) => separator,
        (None, Some(b',')) if 2 * whole_names > start.len() => NO_SEPARATOR,
        (None, Some(separator)) => separator,
        (None, None) if text.contains('\t') => b'\t',
        (None, None) => NO_SEPARATOR,
    }
}

fn split(text: &str, separator: u8) -> Result<Sheet, Unreadable> {
    // The CSV reader sees a quote only at the very start of a field.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let records = reader.records().map(|record| {
        let record = record.map_err(|_| Unreadable::NotATable)?;
        let line = record.position().map_or(0, |start| {
            let rest = text.as_bytes().iter().skip(start.byte() as usize);
            start.line() as usize + rest.take_while(|&&byte| byte == b'\n').count()
        });
        // A quote that never closes swallows the rest of the class into one name.
        if record.iter().any(|cell| runs_over_rows(cell, &text)) {
            return Err(Unreadable::OpenQuote { line });
        }
        let cells = record.iter().take(MAX_COLUMNS).map(str::to_owned);
        Ok((line, cells.collect()))
    });
    Sheet::of_attempts(None, records)
}

/// Whether a cell of several lines runs to the end of the text, with no quote to close it.
fn runs_over_rows(cell: &str, text: &str) -> bool {
    let cell = cell.trim_end();
    cell.contains('\n') && text.trim_end().ends_with(cell)
}
