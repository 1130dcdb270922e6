//! Turns each row into a person, or into the reason why it is not one.

use std::collections::HashMap;

use super::column::Column;
use super::groups::Groups;
use super::headings::Heading;
use super::layout::Layout;
use super::limits::{MAX_FIELD_CHARS, MAX_ROWS, MAX_STUDENTS, Unreadable};
use super::list::{LeftOut, Place, Reason, Roster};
use super::names::{self, fold, key};
use super::person::Person;
use super::status::{confirms_leaving, has_left};
use super::worksheet::{Row, Worksheet};

/// Labels that gradebooks put in the name column in place of a person, as [`key`] writes it.
const NOBODY: &str = "pointspossible puntosposibles date fecha points puntos classaverage mediadelaclase \
    promediodelaclase notamediadelaclase average media promedio overallaverage promediogeneral total totales \
    totals teststudent estudiantedeprueba alumnodeprueba";
/// What offices write where an id is not known yet, as [`key`] writes it.
const NO_ID: &str = "pendiente pte pdte provisional nuevo nueva desconocido ninguno no notiene noconsta sinid \
    sinnia sindni sincorreo sinemail sinusuario note notinc nonten naotem ezdu \
     sinasignar sindatos sn nd na none null unknown pending new tbd tba tbc x xx xxx";
const TITLE_WORDS: &str =
    "lista listado relacion total clase curso grupo class course list roster pagina";

/// The people of every list in the sheet, and the rows left out.
pub fn read(sheet: &Worksheet, layout: &Layout, groups: &mut Groups) -> Result<Roster, Unreadable> {
    let (mut roster, mut seen) = (Roster::default(), Seen::default());
    for (columns, layout) in layout.lists() {
        roster.lists += 1;
        let rows: Vec<_> = sheet
            .rows
            .iter()
            .filter_map(|row| row.within(&columns))
            .collect();
        let remarks = Remarks::of(&rows, &layout);
        let header = layout.header(sheet);
        let says_left = |row: &Row, at| match header {
            Some(header) if Heading::read(header.cell(at)).is_about_leaving() => {
                confirms_leaving(row.cell(at))
            }
            _ => has_left(row.cell(at)),
        };
        let statuses = (0..layout.columns.len()).filter(|&at| layout.columns[at] == Column::Status);
        for row in rows.iter().filter(|row| row.line != layout.header_line) {
            let person = person(row, &layout);
            let reason = if row.line < layout.header_line {
                Some(Reason::AboveHeadings)
            } else if layout.has_remarks && remarks.includes(row, &person) {
                Some(Reason::NotAStudent)
            } else if person
                .name
                .chars()
                .all(|c| c.is_ascii_digit() || " .,-".contains(c))
            {
                Some(Reason::NoName)
            } else if statuses.clone().any(|at| says_left(row, at)) {
                Some(Reason::Withdrawn)
            } else if is_too_long(&person) {
                Some(Reason::TooLong)
            } else if !groups.count(&person) {
                Some(Reason::OtherGroup)
            } else if names::is_garbled(&person.name) {
                return Err(Unreadable::Garbled {
                    line: row.line,
                    text: person.name,
                });
            } else {
                seen.add(&person)
            };
            let line = row.line;
            if let Some(reason) = reason {
                let cells = row.filled().collect::<Vec<_>>().join(", ");
                let text = cells.chars().take(120).collect();
                roster.left_out.push(LeftOut { line, text, reason });
            } else {
                let list = roster.lists;
                roster.places.push(Place { line, list });
                roster.people.push(person);
            }
            if roster.people.len() > MAX_STUDENTS || roster.left_out.len() > MAX_ROWS {
                return Err(Unreadable::TooManyStudents);
            }
        }
    }
    Ok(roster)
}

/// The row's filled cells in the columns of one meaning.
fn cells<'a>(row: &'a Row, layout: &Layout, wanted: Column) -> impl Iterator<Item = &'a str> {
    let columns = layout.columns.iter().enumerate();
    columns
        .filter(move |(_, column)| **column == wanted)
        .map(|(at, _)| names::unguarded(row.cell(at)))
        .filter(|cell| !["", "-"].contains(cell))
}

fn person(row: &Row, layout: &Layout) -> Person {
    let field = |wanted: Column| {
        let cells = cells(row, layout, wanted).map(str::to_owned);
        cells.reduce(|a, b| format!("{a} {b}"))
    };
    let id = |wanted: Column| {
        let id = field(wanted)?;
        let id = if layout.has_remarks {
            unwrapped(&id)
        } else {
            &id
        };
        identifies(id).then(|| whole_number(id).to_owned())
    };
    let join = |a: Option<String>, b: Option<String>| {
        a.into_iter().chain(b).reduce(|a, b| format!("{a} {b}"))
    };
    // An office writes "no tiene" where there is no address, which must not replace a real one.
    let mut email = field(Column::Email).filter(|text| !layout.has_remarks || text.contains('@'));
    let mut family_name = join(field(Column::FamilyName), field(Column::SecondFamilyName));
    let mut given = field(Column::GivenName);
    if given.is_none()
        && let Some(whole) = field(Column::Name)
    {
        let (whole, address) = names::split_address(names::without_bullet(&whole));
        let whole = whole.trim_end_matches([',', ';', ' ']);
        email = email.or(address.map(str::to_owned));
        given = Some(whole.to_owned());
        if family_name.is_none()
            && let Some((first, family)) = names::split_inverted(whole)
        {
            (given, family_name) = (Some(first.to_owned()), Some(family.to_owned()));
        }
    }
    let given = join(given, field(Column::SecondGivenName));
    Person {
        name: join(given, family_name.clone()).unwrap_or_default(),
        family_name,
        email,
        external_id: id(Column::ExternalId),
        canvas_id: id(Column::CanvasId),
        login: id(Column::Login),
        group: field(Column::Group),
    }
}

/// Drops what a program puts round an id to keep spreadsheets from reading it as a number:
/// Brightspace's `#007`, Excel's `'007`, or `="007"`.
fn unwrapped(id: &str) -> &str {
    let quoted = id.strip_prefix("=\"").and_then(|id| id.strip_suffix('"'));
    quoted.or(id.strip_prefix(['#', '\''])).unwrap_or(id)
}

/// A spreadsheet may write the id 1234 as 1234.0.
fn whole_number(id: &str) -> &str {
    id.strip_suffix(".0")
        .filter(|digits| digits.chars().all(|c| c.is_ascii_digit()))
        .unwrap_or(id)
}

/// A placeholder is nobody's id. Nor is a spreadsheet's error such as `#REF!`, or a long number
/// that it cut to `1,23457E+11`.
pub fn identifies(id: &str) -> bool {
    let is_number = |text: &str| {
        has_digit(text) && text.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
    };
    let is_rounded = fold(id)
        .split_once("e+")
        .is_some_and(|(digits, power)| is_number(digits) && is_number(power));
    let compact = key(id);
    !is_rounded
        && !id.ends_with(['!', '?'])
        && compact.chars().any(|c| c != '0')
        && NO_ID.split(' ').all(|word| word != compact)
}

fn is_too_long(person: &Person) -> bool {
    let others = [
        &person.email,
        &person.external_id,
        &person.canvas_id,
        &person.login,
        &person.group,
    ];
    others
        .into_iter()
        .flatten()
        .chain([&person.name])
        .any(|text| text.chars().count() > MAX_FIELD_CHARS)
}

/// Tells titles, totals and repeated headings from people.
struct Remarks<'a> {
    header: Option<&'a Row>,
    /// The line where a list without headings would have its title.
    top_line: Option<usize>,
    /// Where most names hold a digit, as in "Pupil 12", one more is no sign of a remark.
    digits_are_usual: bool,
}

impl<'a> Remarks<'a> {
    fn of(rows: &'a [Row], layout: &Layout) -> Self {
        let data: Vec<_> = rows
            .iter()
            .filter(|row| row.line > layout.header_line)
            .collect();
        let with_digits = data
            .iter()
            .filter(|row| has_digit(&person(row, layout).name))
            .count();
        Self {
            header: rows.iter().find(|row| row.line == layout.header_line),
            top_line: data
                .first()
                .filter(|_| layout.header_line == 0)
                .map(|row| row.line),
            digits_are_usual: 2 * with_digits > data.len(),
        }
    }

    fn includes(&self, row: &Row, person: &Person) -> bool {
        let name = fold(&person.name);
        let compact = key(&name);
        if self.header.is_some_and(|header| header.cells == row.cells) {
            return true;
        }
        let identified = person.email.is_some() || person.external_id.is_some();
        if identified {
            return false;
        }
        let words: Vec<_> = name
            .split(|c: char| !c.is_alphanumeric())
            .filter(|w| !w.is_empty())
            .collect();
        let titled = words
            .first()
            .is_some_and(|first| TITLE_WORDS.split(' ').any(|word| word == *first));
        let dated = words.len() > 2
            && words.iter().any(|w| {
                w.parse()
                    .is_ok_and(|year: u32| (1990..2100).contains(&year))
            });
        let labelled = name.contains(": ") || name.ends_with(':') || name.starts_with("# ");
        // A surname such as Lista or Class stands beside a given name, in a row like the others.
        let alone = row.filled().count() == 1 || has_digit(&name);
        let title =
            titled && (has_digit(&name) || words.iter().any(|w| ["de", "list", "of"].contains(w)));
        let names_the_class = self.top_line == Some(row.line)
            && row.filled().count() == 1
            && has_digit(&name)
            && name.contains(char::is_alphabetic);
        // A form heads its column of names with the question that it asked.
        let is_a_question = self.top_line == Some(row.line) && name.ends_with('?');
        is_a_question
            || NOBODY.split(' ').any(|word| word == compact)
            || (alone
                && (labelled || (!self.digits_are_usual && (title || dated || names_the_class))))
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Catches a person listed twice. A name alone never proves that, since namesakes are two people,
/// and nor does an address alone, since siblings share their parents'.
#[derive(Default)]
struct Seen(HashMap<(&'static str, String), String>);

impl Seen {
    fn add(&mut self, person: &Person) -> Option<Reason> {
        let name = fold(&person.name);
        let identity = match (&person.external_id, &person.canvas_id, &person.email) {
            (Some(id), ..) => ("id", fold(id)),
            (_, Some(id), _) => ("canvas", fold(id)),
            (.., Some(email)) => ("email", format!("{} {name}", fold(email))),
            _ => return None,
        };
        match self.0.get(&identity) {
            Some(earlier) if *earlier == name => Some(Reason::Repeated),
            Some(_) => Some(Reason::IdTaken),
            None => {
                self.0.insert(identity, name);
                None
            }
        }
    }
}
