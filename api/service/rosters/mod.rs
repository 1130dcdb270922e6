//! Importing a class list.

mod plan;

use actix_web::http::StatusCode;
use serde::{Deserialize, Serialize};
use siembra_engine::Message;
use utoipa::ToSchema;

use self::plan::plan;
use super::access;
use crate::app::App;
use crate::auth::{Actor, ClassRole, code};
use crate::error::{Error, Result};
use crate::roster::{
    self, Cause, Column, ColumnPreview, Corrections, Group, Person, Reason, Roster, Unreadable,
};
use crate::store::people::{self, Entry};
use crate::store::{classes, text_enum};

/// A class list in JSON. Give one of the three.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterFields {
    pub students: Option<Vec<NewStudent>>,
    pub names: Option<Vec<String>>,
    /// Read as a file would be.
    pub text: Option<String>,
}

/// Give `name`, or `given_name` and `family_name`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewStudent {
    pub name: Option<String>,
    pub given_name: Option<String>,
    pub family_name: Option<String>,
    pub email: Option<String>,
    pub external_id: Option<String>,
    pub canvas_id: Option<String>,
    pub login: Option<String>,
    pub group: Option<String>,
}

pub enum ClassList {
    File(Vec<u8>),
    Students(Vec<NewStudent>),
}

impl TryFrom<RosterFields> for ClassList {
    type Error = Error;

    fn try_from(fields: RosterFields) -> Result<Self> {
        let named = |name| NewStudent {
            name: Some(name),
            ..NewStudent::default()
        };
        match (fields.students, fields.names, fields.text) {
            (Some(students), None, None) => Ok(Self::Students(students)),
            (None, Some(names), None) => Ok(Self::Students(names.into_iter().map(named).collect())),
            (None, None, Some(text)) => Ok(Self::File(text.into_bytes())),
            _ => Err(Error::invalid("roster_fields").at("students")),
        }
    }
}

impl ClassList {
    fn read(self, corrections: &Corrections) -> Result<Roster, Unreadable> {
        match self {
            Self::File(bytes) => roster::read(&bytes, corrections),
            Self::Students(students) => {
                use Column::*;
                let cells = |s: NewStudent| {
                    [
                        s.name,
                        s.given_name,
                        s.family_name,
                        s.email,
                        s.external_id,
                        s.canvas_id,
                        s.login,
                        s.group,
                    ]
                    .map(Option::unwrap_or_default)
                    .to_vec()
                };
                let columns = [
                    Name,
                    GivenName,
                    FamilyName,
                    Email,
                    ExternalId,
                    CanvasId,
                    Login,
                    Column::Group,
                ];
                let records = students.into_iter().map(cells).collect();
                roster::from_fields(&columns, records, &corrections.groups)
            }
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ImportedRoster {
    /// The whole class: those in the list, in its order, and then the others.
    pub students: Vec<ImportedStudent>,
    pub left_out: Vec<RowLeftOut>,
    /// Rows that may be a student of the class under another name. `link` answers them, and until
    /// then such a row is not among `students`.
    pub questions: Vec<RosterQuestion>,
    /// The groups that the list has.
    pub groups: Vec<Group>,
    /// Whether `group` or `all_groups` must say which of them to import.
    pub needs_group: bool,
    /// How each of the file's columns was read.
    pub columns: Vec<ColumnPreview>,
    /// The line of the headings; 0 if there are none.
    pub header_line: usize,
    /// The sheet that was read, out of `sheets`.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// What the file leaves in doubt, for the teacher to check.
    pub warning: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ImportedStudent {
    /// Null in a preview, for someone new.
    pub id: Option<String>,
    #[serde(flatten)]
    pub person: Person,
    /// Their name before this import, if it changes.
    pub previous_name: Option<String>,
    /// Their place in the list, as `link` takes it. Null if they are not in it.
    pub row: Option<String>,
    /// Null unless just made. It is never shown again.
    pub login_code: Option<String>,
    pub change: RosterChange,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterChange {
    Added,
    Updated,
    Unchanged,
    /// In the class but not in this list. Nobody is removed.
    Absent,
}
text_enum!(RosterChange { Added = "added", Updated = "updated", Unchanged = "unchanged", Absent = "absent" });

#[derive(Serialize, ToSchema)]
pub struct RowLeftOut {
    pub line: usize,
    pub text: String,
    pub reason: Reason,
    pub message: String,
}

#[derive(Serialize, ToSchema)]
pub struct RosterQuestion {
    /// The row's place in the list, as `link` takes it.
    pub row: String,
    pub line: usize,
    /// As the list has it.
    pub name: String,
    pub cause: Cause,
    /// The students that it may be. The first is the one that `cause` speaks of.
    pub candidates: Vec<Candidate>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RosterCandidate)]
pub struct Candidate {
    pub id: String,
    pub name: String,
}

/// What importing would do. Nothing is stored.
pub async fn preview(
    app: &App,
    actor: &Actor,
    class_id: &str,
    list: ClassList,
    corrections: Corrections,
) -> Result<ImportedRoster> {
    let roster = read(app, actor, class_id, list, corrections.clone()).await?;
    let db = &mut app.db.read();
    Ok(
        plan(db, class_id, roster, &corrections.links, actor.language)
            .await?
            .roster,
    )
}

pub async fn import(
    app: &App,
    actor: &Actor,
    class_id: &str,
    list: ClassList,
    corrections: Corrections,
) -> Result<ImportedRoster> {
    let roster = read(app, actor, class_id, list, corrections.clone()).await?;
    let no_students = roster.people.is_empty().then(|| nobody(&roster));
    let mut tx = app.db.write().await?;
    classes::lock(&mut tx, class_id).await?;
    access::teacher(&mut tx, actor, class_id).await?.active()?;
    let plan = plan(
        &mut tx,
        class_id,
        roster,
        &corrections.links,
        actor.language,
    )
    .await?;
    if let Some(error) = plan.objection.or(no_students) {
        return Err(error);
    }
    let mut imported = plan.roster;
    for student in &mut imported.students {
        match (&student.id, student.change) {
            (None, _) => {
                let code = code::generate();
                let entry = Entry::CodeHash(&code.hash);
                student.id = Some(
                    people::enrol(
                        &mut tx,
                        class_id,
                        ClassRole::Student,
                        entry,
                        &student.person,
                    )
                    .await?,
                );
                student.login_code = Some(code.text);
            }
            (Some(id), RosterChange::Updated) => {
                people::describe(&mut tx, id, &student.person).await?;
            }
            _ => {}
        }
    }
    tx.commit().await?;
    Ok(imported)
}

async fn read(
    app: &App,
    actor: &Actor,
    class_id: &str,
    list: ClassList,
    corrections: Corrections,
) -> Result<Roster> {
    access::teacher(&mut app.db.read(), actor, class_id)
        .await?
        .active()?;
    app.workers
        .class
        .run(move || list.read(&corrections))
        .await?
        .map_err(refusal)
}

fn why(reason: Reason) -> Message {
    Message::new(format!("roster-left-out-{}", reason.id())).with("max", roster::MAX_FIELD_CHARS)
}

fn nobody(roster: &Roster) -> Error {
    let error = Error::invalid("roster_empty").at("students");
    match roster.left_out.last() {
        Some(row) => error.saying(
            Message::new("roster-all-left-out")
                .with("line", row.line)
                .with("why", why(row.reason)),
        ),
        None => error,
    }
}

pub fn refusal(why: Unreadable) -> Error {
    match why {
        Unreadable::Empty => Error::invalid("roster_empty"),
        Unreadable::NotATable => Error::invalid("roster_not_a_table"),
        Unreadable::WebPage => Error::invalid("roster_web_page"),
        Unreadable::TooManyCells => {
            Error::invalid("roster_too_many_cells").with("max", roster::MAX_CELLS)
        }
        Unreadable::TooWide { line } => Error::invalid("roster_too_wide")
            .with("line", line)
            .with("max", roster::MAX_FIELDS_IN_A_LINE),
        Unreadable::BrokenWorkbook => Error::invalid("roster_broken_workbook"),
        Unreadable::TooLarge => Error::new(StatusCode::PAYLOAD_TOO_LARGE, "roster_too_large")
            .with("megabytes", roster::MAX_BYTES >> 20)
            .with("unpacked", roster::MAX_UNPACKED_BYTES >> 20),
        Unreadable::TooManyStudents => {
            Error::invalid("roster_too_many").with("max", roster::MAX_STUDENTS)
        }
        Unreadable::NoSuchSheet(name) => Error::invalid("roster_no_such_sheet")
            .at("sheet")
            .with("name", name),
        Unreadable::Garbled { line, text } => Error::invalid("roster_garbled")
            .with("line", line)
            .with("text", text),
        Unreadable::OpenQuote { line } => Error::invalid("roster_open_quote").with("line", line),
    }
}
