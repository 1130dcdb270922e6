//! Works out what importing a list would do to a class, and what the teacher must decide first.

use std::collections::{BTreeMap, HashSet};

use siembra_engine::{Language, Message};

use super::report::{
    Candidate, ImportedRoster, ImportedStudent, RosterChange, RosterQuestion, RowLeftOut, refusal,
    why,
};
use crate::classes::roster;
use crate::classes::roster::{
    Cause, Doubt, LeftOut, Link, Match, Person, Place, Reason, Roster, Unreadable,
};
use crate::classes::store::people::{self, Student};
use crate::db::Db;
use crate::error::{Error, Result};
use crate::i18n;
use crate::id::{ClassId, MemberId};

pub struct Plan {
    pub roster: ImportedRoster,
    /// Why the list cannot be imported until the teacher has made a choice.
    pub objection: Option<Error>,
}

/// Who a row turns out to be, once the teacher's answers are applied.
#[derive(Clone, Copy)]
enum Outcome {
    Student(usize),
    New,
    LeftOut(Reason),
    Undecided,
}

/// What the teacher is told, in the order in which it was found.
#[derive(Default)]
struct Notes {
    objections: Vec<Error>,
    warnings: Vec<Message>,
}

pub async fn plan(
    db: &mut Db,
    class_id: &ClassId,
    mut list: Roster,
    links: &BTreeMap<Place, Link>,
    language: Language,
) -> Result<Plan> {
    let register = people::students_with_withdrawn(db, class_id).await?;
    // Namesakes are matched in the order of joining, which is that of their ids.
    let mut enrolled = register.clone();
    enrolled.sort_by(|a, b| a.id.cmp(&b.id));
    let known: Vec<_> = enrolled.iter().map(|s| s.person.clone()).collect();
    let mut notes = Notes::of(&list, &known);
    if roster::drop_row_numbers(&mut list.people, &known) {
        notes.warnings.push(Message::new("roster-row-numbers"));
    }
    let matches = roster::match_people(&list.people, &known);
    let outcomes = decide(&list, &matches, links, &enrolled, &mut notes);
    let questions = questions(&list, &matches, links, &enrolled, &mut notes);

    let imported = list.people.iter_mut().zip(&outcomes);
    let imported = imported.filter_map(|(row, outcome)| match outcome {
        Outcome::Student(at) => Some((row, Some(*at))),
        Outcome::New => Some((row, None)),
        Outcome::LeftOut(_) | Outcome::Undecided => None,
    });
    for (listed, holder) in roster::drop_taken_ids(imported, &known) {
        let warning = Message::new("roster-id-kept").with("listed", listed);
        notes
            .warnings
            .push(warning.with("enrolled", known[holder].name.as_str()));
    }

    let mut students = Vec::new();
    for ((row, place), outcome) in list.people.into_iter().zip(list.places).zip(outcomes) {
        match outcome {
            Outcome::Student(at) => students.push(updated(enrolled[at].clone(), &row, place)),
            Outcome::New => students.push(entry(None, row, Some(place), RosterChange::Added)),
            Outcome::LeftOut(reason) => list.left_out.push(LeftOut {
                line: place.line,
                text: row.name,
                reason,
            }),
            Outcome::Undecided => {}
        }
    }
    let listed: HashSet<_> = students.iter().filter_map(|s| s.id.clone()).collect();
    let absent = register
        .into_iter()
        .filter(|s| !s.withdrawn && !listed.contains(&s.id));
    students.extend(absent.map(|s| entry(Some(s.id), s.person, None, RosterChange::Absent)));
    if students.len() > roster::MAX_STUDENTS {
        return Err(refusal(Unreadable::TooManyStudents));
    }

    list.left_out.sort_by_key(|row| row.line);
    let explained = |row: LeftOut| RowLeftOut {
        message: i18n::text(&why(row.reason), language),
        line: row.line,
        text: row.text,
        reason: row.reason,
    };
    let roster = ImportedRoster {
        students,
        left_out: list.left_out.into_iter().map(explained).collect(),
        questions,
        groups: list.groups,
        columns: list.columns,
        header_line: list.header_line,
        sheet: list.sheet,
        sheets: list.sheets,
        warning: notes.text(language),
        needs_group: notes
            .objections
            .iter()
            .any(|error| error.field.as_deref() == Some("group")),
    };
    let objection = notes.objections.into_iter().next();
    Ok(Plan { roster, objection })
}

/// Applies the teacher's links to what was matched. No student is given to two rows.
fn decide(
    list: &Roster,
    matches: &[Match],
    links: &BTreeMap<Place, Link>,
    enrolled: &[Student],
    notes: &mut Notes,
) -> Vec<Outcome> {
    let mut object = |code, place: &Place| {
        let error = Error::invalid(code).at("link").with("line", place.line);
        notes.objections.push(error);
        Outcome::Undecided
    };
    let is_left_out = |place: &Place| list.left_out.iter().any(|row| row.line == place.line);
    if let Some(place) = links
        .keys()
        .find(|place| !list.places.contains(place) && !is_left_out(place))
    {
        object("roster_link_no_row", place);
    }
    let mut taken = vec![false; enrolled.len()];
    for (found, place) in matches.iter().zip(&list.places) {
        if let (Match::Student(at), None) = (found, links.get(place)) {
            taken[*at] = true;
        }
    }
    let outcome = |(found, place): (&Match, &Place)| match (links.get(place), found) {
        (Some(Link::Student(id)), _) => {
            match enrolled.binary_search_by(|s| s.id.as_str().cmp(id)) {
                Err(_) => object("roster_link_no_student", place),
                Ok(at) if taken[at] => object("roster_link_taken", place),
                Ok(at) => {
                    taken[at] = true;
                    Outcome::Student(at)
                }
            }
        }
        (Some(Link::Skip), _) => Outcome::LeftOut(Reason::Skipped),
        (Some(Link::New), _) | (None, Match::Nobody) => Outcome::New,
        (None, Match::Student(at)) => Outcome::Student(*at),
        (None, Match::Unsure(Cause::AnothersId, _)) => Outcome::LeftOut(Reason::AnothersId),
        (None, Match::Unsure(..)) => Outcome::Undecided,
    };
    matches.iter().zip(&list.places).map(outcome).collect()
}

/// One question for each row that may be a student of the class under another name.
fn questions(
    list: &Roster,
    matches: &[Match],
    links: &BTreeMap<Place, Link>,
    enrolled: &[Student],
    notes: &mut Notes,
) -> Vec<RosterQuestion> {
    let mut questions = Vec::new();
    let mut objection = None;
    for ((row, place), found) in list.people.iter().zip(&list.places).zip(matches) {
        let Match::Unsure(cause, students) = found else {
            continue;
        };
        let candidate = |&at: &usize| Candidate {
            id: enrolled[at].id.clone(),
            name: enrolled[at].person.name.clone(),
        };
        let candidates: Vec<_> = students.iter().map(candidate).collect();
        let both_names = |code| {
            Message::new(code)
                .with("line", place.line)
                .with("listed", row.name.as_str())
                .with("enrolled", candidates.first().map_or("", |c| &c.name))
        };
        match (links.get(place), cause) {
            (Some(_), _) => {}
            (None, Cause::AnothersId) => notes.warnings.push(both_names("roster-another-name")),
            (None, _) => {
                objection.get_or_insert_with(|| both_names("error-roster-who-is-this"));
            }
        }
        questions.push(RosterQuestion {
            row: place.to_string(),
            line: place.line,
            name: row.name.clone(),
            cause: *cause,
            candidates,
        });
    }
    let refused = |message| {
        Error::invalid("roster_who_is_this")
            .at("link")
            .saying(message)
    };
    notes.objections.extend(objection.map(refused));
    questions
}

fn entry(
    id: Option<MemberId>,
    person: Person,
    place: Option<Place>,
    change: RosterChange,
) -> ImportedStudent {
    ImportedStudent {
        id,
        person,
        previous_name: None,
        row: place.map(|place| place.to_string()),
        login_code: None,
        withdrawn: false,
        change,
    }
}

fn updated(student: Student, row: &Person, place: Place) -> ImportedStudent {
    let merged = roster::merge(&student.person, row);
    let change = if merged == student.person {
        RosterChange::Unchanged
    } else {
        RosterChange::Updated
    };
    ImportedStudent {
        previous_name: Some(student.person.name).filter(|old| *old != merged.name),
        withdrawn: student.withdrawn,
        ..entry(Some(student.id), merged, Some(place), change)
    }
}

impl Notes {
    /// What the file itself leaves in doubt.
    fn of(list: &Roster, enrolled: &[Person]) -> Self {
        let mut notes = Self::default();
        if list.lists > 1 {
            let warning = Message::new("roster-side-by-side").with("count", list.lists);
            notes.warnings.push(warning);
        }
        for doubt in &list.doubts {
            let objection = match doubt {
                Doubt::SurnameFirst => {
                    let warning = Message::new("error-roster-surname-first");
                    notes.warnings.push(warning);
                    continue;
                }
                Doubt::SeveralGroups if roster::all_in_class(&list.groups, enrolled) => continue,
                Doubt::SeveralGroups | Doubt::NoGroupChosen => {
                    Error::invalid("roster_several_groups")
                        .at("group")
                        .with("groups", group_names(list))
                }
                Doubt::NoSuchGroup(name) => Error::invalid("roster_no_such_group")
                    .at("group")
                    .with("name", name.as_str())
                    .with("groups", group_names(list)),
                Doubt::NoNames => Error::invalid("roster_no_names").at("columns"),
                Doubt::NameOrder => Error::invalid("roster_name_order").at("columns"),
                Doubt::UnexplainedColumn(at) => {
                    let column = &list.columns[*at];
                    let shown = std::iter::once(&column.heading).chain(&column.samples);
                    let shown: Vec<_> = shown.filter(|text| !text.is_empty()).cloned().collect();
                    Error::invalid("roster_unexplained_column")
                        .at("columns")
                        .with("number", at + 1)
                        .with("samples", shown.join("; "))
                }
            };
            notes.objections.push(objection);
        }
        notes
    }

    fn text(&self, language: Language) -> Option<String> {
        let objections = self.objections.iter().map(|error| error.text(language));
        let warnings = self.warnings.iter().map(|note| i18n::text(note, language));
        objections
            .chain(warnings)
            .reduce(|all, one| all + " " + &one)
    }
}

/// The first few, which are enough to recognise the list by.
fn group_names(list: &Roster) -> String {
    const SHOWN: usize = 8;
    let names = list.groups.iter().map(|group| group.name.as_str());
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    if names.len() > SHOWN {
        names.truncate(SHOWN);
        names.push("…");
    }
    names.join(", ")
}
