//! A class's marks, and what the layouts of every exported file have in common.

use std::collections::HashMap;

use super::table::{Cell, Table, runs_as_formula};
use crate::classes::roster::{self, Person};
use crate::coursework::tally::Hundredths;

/// The marks to write, one column for each of `titles` in every row.
pub struct Marks {
    pub titles: Vec<String>,
    pub out_of: Hundredths,
    pub rows: Vec<(Person, Vec<Mark>)>,
}

#[derive(Clone, Copy)]
pub enum Mark {
    Given(Hundredths),
    Excused,
    /// The student has no mark yet.
    Blank,
}

impl Cell {
    pub(super) fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::Given(number) => Self::Number(number),
            Mark::Excused | Mark::Blank => Self::Text(String::new()),
        }
    }
}

impl Marks {
    /// `headings` go above the name, the external id and the e-mail address.
    pub fn spreadsheet(&self, headings: &[String; 3]) -> Table {
        let who = self.rows.iter().map(|(person, _)| {
            let details = [&person.external_id, &person.email];
            let [id, email] = details.map(|text| text.clone().unwrap_or_default());
            Some(vec![person.name.clone(), id, email])
        });
        let head = headings.each_ref().map(String::as_str);
        self.table(&head, self.titles.iter().cloned(), who, Cell::of_mark)
    }

    pub(super) fn people(&self) -> Vec<&Person> {
        self.rows.iter().map(|(person, _)| person).collect()
    }

    /// `who` gives each row's cells under `head`, or nothing to leave that row out.
    pub(super) fn table(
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
pub(super) fn unique<'a>(values: impl Iterator<Item = Option<&'a str>>) -> Vec<Option<&'a str>> {
    let is_real = |value: &&str| roster::identifies(value) && !runs_as_formula(value);
    let values: Vec<_> = values.map(|value| value.filter(is_real)).collect();
    let mut times = HashMap::<String, usize>::new();
    for value in values.iter().flatten() {
        *times.entry(value.to_lowercase()).or_default() += 1;
    }
    let once = |value: &&str| times.get(&value.to_lowercase()) == Some(&1);
    values.iter().map(|value| value.filter(once)).collect()
}

/// Importers tell columns apart by heading. Canvas reads "(2)" as an id, so repeats get "#2".
fn distinct(headings: impl Iterator<Item = String>) -> Vec<String> {
    let mut used = Vec::<String>::new();
    for heading in headings {
        let numbered = (2..).map(|n| format!("{heading} #{n}"));
        let mut choices = std::iter::once(heading.clone()).chain(numbered);
        used.extend(choices.find(|choice| !used.contains(choice)));
    }
    used
}
