//! A table of clean text, which every file format is read into.

use std::ops::Range;

use super::limits::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Unreadable};
use super::names;

#[derive(Debug)]
pub struct Worksheet {
    pub name: Option<String>,
    /// Empty rows are dropped.
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub struct Row {
    /// The number that the teacher's editor or spreadsheet shows for this row.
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

impl Worksheet {
    pub fn new(
        name: Option<String>,
        records: impl IntoIterator<Item = (usize, Vec<String>)>,
    ) -> Result<Self, Unreadable> {
        Self::from_results(name, records.into_iter().map(Ok))
    }

    /// Takes one record at a time, so that empty ones never pile up in memory.
    pub fn from_results(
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
        let widths = self.rows.iter().map(|row| row.cells.len());
        widths.max().unwrap_or(0)
    }
}
