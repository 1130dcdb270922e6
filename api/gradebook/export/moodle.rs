//! The file for Moodle's gradebook import.
//!
//! Moodle looks up every row by one column, by default the first, and gives up the whole import at
//! a row that finds no user or several. A new grade item there is always out of 100.

use serde::Serialize;
use utoipa::ToSchema;

use super::gradebook::{Marks, unique};
use super::table::{Cell, Table};
use crate::classes::roster::{self, Person};

/// The detail by which Moodle is to find each student.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoodleKey {
    IdNumber,
    Username,
    Email,
}

impl MoodleKey {
    pub const ALL: [Self; 3] = [Self::IdNumber, Self::Username, Self::Email];

    pub fn id(self) -> &'static str {
        match self {
            Self::IdNumber => "id_number",
            Self::Username => "username",
            Self::Email => "email",
        }
    }

    /// The key that finds the most students, and the earliest of those that find as many.
    pub fn best(people: &[&Person]) -> Self {
        let left_out = |key: &Self| key.left_out(people).len();
        let best = Self::ALL.into_iter().min_by_key(left_out);
        best.unwrap_or(Self::IdNumber)
    }

    /// The names of those whom this key cannot find.
    pub fn left_out(self, people: &[&Person]) -> Vec<String> {
        let keyed = people.iter().zip(self.values(people));
        let without = keyed.filter(|(_, key)| key.is_none());
        without.map(|(person, _)| person.name.clone()).collect()
    }

    /// Each person's key, if they have a real one that nobody shares.
    pub(super) fn values<'a>(self, people: &[&'a Person]) -> Vec<Option<&'a str>> {
        unique(people.iter().map(|person| match self {
            Self::IdNumber => person.external_id.as_deref(),
            Self::Username => person.login.as_deref().filter(|name| !name.contains(' ')),
            Self::Email => person.email.as_deref().filter(|e| roster::is_email(e)),
        }))
    }

    /// The name that Moodle gives this key in its "Map to" list.
    fn heading(self) -> &'static str {
        match self {
            Self::IdNumber => "ID number",
            Self::Username => "Username",
            Self::Email => "Email address",
        }
    }
}

impl Marks {
    pub fn moodle(&self, key: MoodleKey) -> Table {
        let people = self.people();
        let who = people.iter().zip(key.values(&people));
        let who = who.map(|(person, key)| Some(vec![key?.to_owned(), person.name.clone()]));
        let titles = self.titles.iter().cloned();
        self.table(&[key.heading(), "Full name"], titles, who, Cell::of_mark)
    }
}
