//! What the teacher is told about a class list.

use serde::Serialize;
use siembra_engine::Message;
use utoipa::ToSchema;

use crate::classes::roster;
use crate::classes::roster::{Cause, ColumnPreview, Group, Person, Reason, Unreadable};
use crate::error::{Error, ErrorKind};
use crate::id::MemberId;
use crate::text_enum::text_enum;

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
    pub id: Option<MemberId>,
    #[serde(flatten)]
    pub person: Person,
    /// Their name before this import, if it changes.
    pub previous_name: Option<String>,
    /// Their place in the list, as `link` takes it. Null if they are not in it.
    pub row: Option<String>,
    /// Null unless just made. It is never shown again.
    pub login_code: Option<String>,
    pub change: RosterChange,
    /// They were withdrawn from the class, and an import does not bring them back.
    pub withdrawn: bool,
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
    pub id: MemberId,
    pub name: String,
}

pub(super) fn why(reason: Reason) -> Message {
    Message::new(format!("roster-left-out-{}", reason.id())).with("max", roster::MAX_FIELD_CHARS)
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
        Unreadable::TooLarge => Error::new(ErrorKind::TooLarge, "roster_too_large")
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
