//! Works out what each column means, from its heading or else from its values.

use std::collections::BTreeSet;
use std::ops::Range;

use super::column::{Column, Column::*};
use super::headings::{Heading, Meaning};
use super::list::{ColumnPreview, Corrections, Doubt};
use super::names::{self, key};
use super::person::Person;
use super::status::has_left;
use super::worksheet::{Row, Worksheet};

/// The row near the top with the most known headings, and its score: 2 for each, and 1 for a
/// heading of names that has unknown words too.
pub fn headings(sheet: &Worksheet) -> Option<(&Row, usize)> {
    let score = |row: &Row| {
        // "Name:" labels a detail of the export when a value stands beside it.
        let labels = row
            .filled()
            .filter(|cell| !cell.ends_with(':') || row.filled().all(|c| c.ends_with(':')));
        let known: Vec<_> = labels
            .filter_map(|cell| {
                let heading = Heading::read(cell);
                let column = heading.likely_meaning()?.column;
                match heading.meaning() {
                    Some(_) => Some((column, 2)),
                    None => (heading.starts_with_a_name() && !cell.contains(": "))
                        .then_some((column, 1)),
                }
            })
            .collect();
        let names_people = known
            .iter()
            .any(|&(column, _)| column.names_someone() || column == Email);
        let score = known.iter().map(|(_, score)| score).sum::<usize>();
        (names_people && !row.filled().any(names::is_email)).then_some(score)
    };
    let rows = sheet.rows.iter().take(30).rev();
    rows.filter_map(|row| Some((row, score(row)?)))
        .max_by_key(|&(_, known)| known)
}

/// Cuts the columns into lists that stand side by side. A new list starts where a label comes again,
/// provided that every list then has the same parts of a name; otherwise they are all one list.
fn side_by_side<L: PartialEq>(labels: &[Option<(L, Column)>]) -> Vec<Range<usize>> {
    let (mut lists, mut start) = (Vec::new(), 0);
    for (at, label) in labels.iter().enumerate() {
        if label.is_some() && labels[start..at].contains(label) {
            lists.push(start..at);
            start = at;
        }
    }
    lists.push(start..labels.len());
    let name_parts = |list: &Range<usize>| -> Vec<_> {
        let columns = labels[list.clone()].iter().flatten().map(|label| label.1);
        columns.filter(|c| c.is_part_of_a_name()).collect()
    };
    let first = name_parts(&lists[0]);
    if first.is_empty() || lists.iter().any(|list| name_parts(list) != first) {
        lists.truncate(1);
        lists[0] = 0..labels.len();
    }
    lists
}

fn mostly(values: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * values.iter().filter(|value| test(value)).count() > values.len()
}

fn is_id(value: &str) -> bool {
    value.len() > 3
        && !value.contains([' ', '/', ',', '.'])
        && value.contains(|c: char| c.is_ascii_digit())
}

#[derive(Debug, Clone, Default)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// This is 0 when the list has no headings.
    pub header_line: usize,
    /// Whether some rows may be titles or totals. A file may have them, but a JSON list does not.
    pub has_remarks: bool,
    order_unsure: bool,
    surname_first: bool,
    /// The columns that are not imported although they seem to hold names.
    pub unexplained: Vec<usize>,
}

impl Layout {
    pub fn exact(columns: &[Column]) -> Self {
        Self {
            columns: columns.to_vec(),
            ..Self::default()
        }
    }

    pub fn of(sheet: &Worksheet, corrections: &Corrections) -> Self {
        let found = || headings(sheet).map_or(0, |(row, _)| row.line);
        let header_line = corrections.header_line.unwrap_or_else(found);
        let mut layout = Self {
            header_line,
            has_remarks: true,
            ..Self::exact(&vec![Ignore; sheet.width()])
        };
        if let Some(columns) = &corrections.columns {
            for (column, corrected) in layout.columns.iter_mut().zip(columns) {
                *column = *corrected;
            }
            return layout;
        }
        if let Some(header) = layout.header(sheet) {
            layout.read_headings(sheet, header);
        }
        if !layout.columns.iter().any(|column| column.names_someone()) {
            layout.guess_from_content(sheet);
        }
        layout
    }

    /// The columns of each list, and a layout that reads only those.
    pub fn lists(&self) -> Vec<(Range<usize>, Self)> {
        let label = |&column: &Column| (column != Ignore).then_some(((), column));
        let labels: Vec<_> = self.columns.iter().map(label).collect();
        let alone = |list: Range<usize>| {
            let mut layout = self.clone();
            layout.columns[..list.start].fill(Ignore);
            layout.columns.truncate(list.end);
            (list, layout)
        };
        side_by_side(&labels).into_iter().map(alone).collect()
    }

    /// Canvas and Moodle list one course at a time, so their groups are parts of one class. Moodle
    /// is known by its heading in the plural, since there a student can be in several groups.
    pub fn is_of_one_course(&self, sheet: &Worksheet) -> bool {
        let heading = self.header(sheet).zip(self.position(Group));
        let heading = heading.map_or(String::new(), |(row, at)| key(row.cell(at)));
        self.position(CanvasId).is_some() || ["groups", "grupos", "grups"].contains(&&*heading)
    }

    pub fn header<'a>(&self, sheet: &'a Worksheet) -> Option<&'a Row> {
        sheet.rows.iter().find(|row| row.line == self.header_line)
    }

    pub fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&c| c == column)
    }

    pub fn values<'a>(&self, sheet: &'a Worksheet, column: usize) -> impl Iterator<Item = &'a str> {
        let header_line = self.header_line;
        let data = sheet.rows.iter().filter(move |row| row.line > header_line);
        data.map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    fn read_headings(&mut self, sheet: &Worksheet, header: &Row) {
        let headings: Vec<_> = (0..self.columns.len())
            .map(|at| Heading::read(header.cell(at)))
            .collect();
        let label = |(at, heading): (usize, &Heading)| {
            Some((key(header.cell(at)), heading.meaning()?.column))
        };
        let labels: Vec<_> = headings.iter().enumerate().map(label).collect();
        let mut lists = side_by_side(&labels);
        // Under "Student" and "Guardian", the same headings twice are not two lists of students.
        if let Some(above) = sheet.rows.iter().rfind(|row| row.line + 1 == header.line) {
            let second = lists.get(1).map_or(usize::MAX, |list| list.start);
            let mut over_the_others = above.cells.iter().skip(second);
            if over_the_others.any(|cell| Heading::read(cell).is_about_another_person()) {
                lists.truncate(1);
            }
        }
        for list in lists {
            self.read_list(sheet, header, &headings, list);
        }
    }

    fn read_list(
        &mut self,
        sheet: &Worksheet,
        header: &Row,
        headings: &[Heading],
        list: Range<usize>,
    ) {
        let from_canvas = headings.iter().any(Heading::is_from_sis);
        let meaning = |at: usize| match self.meaning(sheet, at, &headings[at])? {
            // Beside the school's own SIS ids, a plain "ID" is Canvas's.
            _ if from_canvas && key(header.cell(at)) == "id" => Some((0, at, CanvasId)),
            Meaning { column, rank } => Some((rank, at, column)),
        };
        let mut ranked: Vec<_> = list.clone().filter_map(meaning).collect();
        ranked.sort_by_key(|&(rank, at, _)| (rank, at));
        for (_, at, column) in ranked {
            let taken = self.columns[list.clone()].contains(&column);
            // A list may have both a status and a date of leaving.
            let taken = taken && !(column == Status && headings[at].is_about_leaving());
            self.columns[at] = if taken { Ignore } else { column };
        }
        let find = |column| list.clone().find(|&at| self.columns[at] == column);
        let [whole, given, second_given, family] =
            [Name, GivenName, SecondGivenName, FamilyName].map(find);
        match (whole, given, family) {
            (Some(whole), Some(_), Some(_)) => self.columns[whole] = Ignore,
            (Some(_), Some(given), None) => self.columns[given] = Ignore,
            (Some(whole), None, Some(family)) if headings[whole].is_whole_name() => {
                self.columns[family] = Ignore;
            }
            (Some(given), None, Some(_)) => self.columns[given] = GivenName,
            (None, Some(whole), None) => match second_given {
                // In Britain, a second name with no surname beside it is the surname.
                Some(second) => self.columns[second] = FamilyName,
                None => self.columns[whole] = Name,
            },
            _ => {}
        }
        self.surname_first |= list
            .clone()
            .any(|at| self.columns[at] == Name && headings[at].puts_surname_first());
    }

    /// A heading with a word that is not known counts only if the values fit it, and ranks last.
    fn meaning(&self, sheet: &Worksheet, at: usize, heading: &Heading) -> Option<Meaning> {
        heading.meaning().or_else(|| {
            let column = heading.likely_meaning()?.column;
            let values: Vec<_> = self.values(sheet, at).collect();
            let fits = match column {
                Email => mostly(&values, names::is_email),
                ExternalId => {
                    mostly(&values, is_id) && BTreeSet::from_iter(&values).len() == values.len()
                }
                Status => values.iter().any(|value| has_left(value)),
                _ => column.names_someone() && heading.starts_with_a_name(),
            };
            fits.then_some(Meaning {
                column,
                rank: u8::MAX,
            })
        })
    }

    fn guess_from_content(&mut self, sheet: &Worksheet) {
        let mut name_columns = Vec::new();
        let longest = (0..self.columns.len())
            .map(|at| self.values(sheet, at).count())
            .max()
            .unwrap_or(0);
        for at in 0..self.columns.len() {
            let values: Vec<_> = self.values(sheet, at).collect();
            if self.columns[at] != Ignore || values.is_empty() {
                continue;
            }
            let distinct = BTreeSet::from_iter(&values).len();
            let has_name = |v: &str| {
                v.split([' ', ','])
                    .any(|word| word.chars().count() > 1 && names::is_words(word))
            };
            let is_group = |v: &str| {
                v.starts_with(|c: char| c.is_ascii_digit()) && names::without_bullet(v) == v
            };
            if mostly(&values, names::is_email) {
                self.claim(at, Email);
            } else if self.columns.len() == 1 && !mostly(&values, is_group) {
                name_columns.push((at, 0));
            } else if mostly(&values, is_id) && distinct == values.len() {
                self.claim(at, ExternalId);
            } else if mostly(&values, has_name)
                && !mostly(&values, is_group)
                && 2 * values.len() > longest
                && (distinct > 1 || values.len() < 3 || name_columns.is_empty())
            {
                let words: usize = values.iter().map(|v| v.split(' ').count()).sum();
                name_columns.push((at, 10 * words / values.len()));
            }
        }
        let inverted = |at: usize| {
            self.values(sheet, at)
                .all(|v| names::split_inverted(v).is_some())
        };
        let parts: &[Column] = match name_columns[..] {
            [] => &[],
            [_] => &[Name],
            [(first, _), ..] if inverted(first) => &[Name],
            // The column with clearly more words is taken to hold the two surnames.
            // Two long columns, or two with a gap between them, may instead be two lists of whole names.
            [(left, first), (right, second)] => {
                let apart = (left + 1..right).any(|at| self.values(sheet, at).next().is_none());
                self.order_unsure = first.abs_diff(second) < 5 || first.min(second) >= 20 || apart;
                if first >= second + 5 {
                    &[FamilyName, GivenName]
                } else {
                    &[GivenName, FamilyName]
                }
            }
            _ => {
                self.order_unsure = true;
                &[FamilyName, SecondFamilyName, GivenName]
            }
        };
        for ((at, _), part) in name_columns.into_iter().zip(parts) {
            self.columns[at] = *part;
        }
    }

    fn claim(&mut self, at: usize, column: Column) {
        if self.position(column).is_none() {
            self.columns[at] = column;
        }
    }

    pub fn doubt(&self, people: &[Person]) -> Option<Doubt> {
        if !self.columns.iter().any(|column| column.names_someone()) {
            Some(Doubt::NoNames)
        } else if self.order_unsure {
            Some(Doubt::NameOrder)
        } else if let Some(&at) = self.unexplained.first() {
            Some(Doubt::UnexplainedColumn(at))
        } else {
            let unsplit = people.iter().any(|person| person.family_name.is_none());
            (self.surname_first && unsplit).then_some(Doubt::SurnameFirst)
        }
    }

    pub fn preview(&self, sheet: &Worksheet) -> Vec<ColumnPreview> {
        let short = |text: &str| text.chars().take(60).collect::<String>();
        let preview = |(at, &meaning)| ColumnPreview {
            meaning,
            heading: short(self.header(sheet).map_or("", |row| row.cell(at))),
            samples: self.values(sheet, at).take(3).map(short).collect(),
            unexplained: self.unexplained.contains(&at),
        };
        self.columns.iter().enumerate().map(preview).collect()
    }
}
