//! A long form whose rows are saved one by one, so that a slip in one does not hold up the rest.

use std::collections::HashMap;

use super::page::Page;
use super::phrase::Phrase;
use crate::error::{Error, Result};
use crate::secret;
use actix_web::ResponseError;

/// What a row held when its page was drawn, kept in a hidden field. It shows whether the teacher
/// changed the row, and whether a colleague has changed it since.
pub struct RowVersion<'a> {
    /// The version of the stored record, which the use case checks.
    pub version: Option<String>,
    contents: &'a str,
}

impl<'a> RowVersion<'a> {
    pub fn write(version: &str, boxes: &[&str]) -> String {
        format!("{version} {}", hash(boxes))
    }

    pub fn read(field: &'a str) -> Self {
        let (version, contents) = field.split_once(' ').unzip();
        Self {
            version: version.map(str::to_owned),
            contents: contents.unwrap_or_default(),
        }
    }

    pub fn is_changed_by(&self, boxes: &[&str]) -> bool {
        hash(boxes) != self.contents
    }
}

/// Line endings are normalised, because browsers change them without the teacher's doing so.
fn hash(boxes: &[&str]) -> String {
    let texts: Vec<_> = boxes
        .iter()
        .map(|text| text.trim().replace("\r\n", "\n"))
        .collect();
    secret::hash(texts.join("\0"))
}

/// Counts the rows that were saved, and holds the error of each one that was not.
#[derive(Default)]
pub struct RowResults {
    pub saved: usize,
    refused: HashMap<String, Error>,
}

impl RowResults {
    /// Records a row's result. A server error is returned, so that the whole form can be sent again.
    pub fn note<T>(&mut self, row: &str, outcome: Result<T>) -> Result<()> {
        match outcome {
            Ok(_) => self.saved += 1,
            Err(error) if error.is_servers_fault() => return Err(error),
            Err(error) => drop(self.refused.insert(row.to_owned(), error)),
        }
        Ok(())
    }

    pub fn refusal(&self, row: &str) -> Option<&Error> {
        self.refused.get(row)
    }

    pub fn is_stale(&self, row: &str) -> bool {
        self.refusal(row)
            .is_some_and(|error| error.code == "stale_mark")
    }

    pub fn is_complete(&self) -> bool {
        self.refused.is_empty()
    }

    /// Sums up any refusals for the top of the page, and sets the page's status.
    pub fn summary(&self, page: &Page) -> Option<Phrase> {
        page.set_status(
            self.refused
                .values()
                .map(|error| error.status_code())
                .max()?,
        );
        let summary = page.t("rows-refused").with("saved", self.saved);
        Some(summary.with("count", self.refused.len()))
    }
}
