//! A long form whose rows are saved one by one, so that a slip in one does not hold up the rest.

use std::collections::HashMap;

use super::{Page, Phrase};
use crate::auth::secret;
use crate::error::{Error, Result};

/// What a row held when its page was drawn, kept in a hidden field. It tells whether the teacher
/// changed the row, and whether a colleague did meanwhile.
pub struct Shown<'a> {
    /// The stored record's, which the service compares.
    pub version: Option<String>,
    contents: &'a str,
}

impl<'a> Shown<'a> {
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

/// A browser changes line endings, which is no change of the teacher's.
fn hash(boxes: &[&str]) -> String {
    let texts: Vec<_> = boxes
        .iter()
        .map(|text| text.trim().replace("\r\n", "\n"))
        .collect();
    secret::hash(texts.join("\0"))
}

/// How many rows were saved, and why each of the others was not.
#[derive(Default)]
pub struct Saving {
    pub saved: usize,
    refused: HashMap<String, Error>,
}

impl Saving {
    /// A failure of the site itself ends the saving, so that its page can send the whole form again.
    pub fn note<T>(&mut self, row: &str, outcome: Result<T>) -> Result<()> {
        match outcome {
            Ok(_) => self.saved += 1,
            Err(error) if error.status.is_server_error() => return Err(error),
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

    /// For the top of the page, whose status it sets too.
    pub fn summary(&self, page: &Page) -> Option<Phrase> {
        page.set_status(self.refused.values().map(|error| error.status).max()?);
        let summary = page.t("rows-refused").with("saved", self.saved);
        Some(summary.with("count", self.refused.len()))
    }
}
