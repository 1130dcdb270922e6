//! What reading a class list gives, and the corrections that a teacher can make to it.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use utoipa::ToSchema;

use super::column::Column;
use super::groups::{Group, GroupChoice};
use super::person::Person;

/// A teacher's corrections to what was guessed.
#[derive(Debug, Clone, Default)]
pub struct Corrections {
    /// The meaning of each column, from the left.
    pub columns: Option<Vec<Column>>,
    /// The line of the headings; 0 when there are none.
    pub header_line: Option<usize>,
    /// The workbook's sheet, by name.
    pub sheet: Option<String>,
    pub groups: GroupChoice,
    /// Which student a row refers to, by its place in the list.
    pub links: BTreeMap<Place, Link>,
}

/// A teacher's answer to "who is this row?".
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// The student of the class who has this id.
    Student(String),
    New,
    Skip,
}

impl From<&str> for Link {
    fn from(answer: &str) -> Self {
        match answer {
            "new" => Self::New,
            "skip" => Self::Skip,
            id => Self::Student(id.to_owned()),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Roster {
    pub people: Vec<Person>,
    /// Where each of `people` is in the file.
    pub places: Vec<Place>,
    pub left_out: Vec<LeftOut>,
    pub groups: Vec<Group>,
    /// How many lists stand side by side.
    pub lists: usize,
    pub columns: Vec<ColumnPreview>,
    /// This is 0 when the list has no headings.
    pub header_line: usize,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    pub doubts: Vec<Doubt>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = RosterColumn)]
pub struct ColumnPreview {
    pub meaning: Column,
    pub heading: String,
    pub samples: Vec<String>,
    /// It seems to hold names that no heading explains, so `columns` must say what it is.
    pub unexplained: bool,
}

/// Something that the file leaves unclear, so that the teacher must be asked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    /// No column is known to hold names.
    NoNames,
    /// Several columns without headings could each be the given name.
    NameOrder,
    /// The heading says that surnames come first, but no comma says where they end.
    SurnameFirst,
    /// This column, counted from 0, seems to hold names that would be lost.
    UnexplainedColumn(usize),
    /// The list may be a whole school's, and no group has been chosen.
    SeveralGroups,
    NoGroupChosen,
    NoSuchGroup(String),
}

/// Where a person is in a file. It is written `7` for line 7, and `7.2` for that line of the second
/// of several lists side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub(super) list: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.list {
            1 => write!(out, "{}", self.line),
            list => write!(out, "{}.{list}", self.line),
        }
    }
}

impl FromStr for Place {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (line, list) = text.split_once('.').unwrap_or((text, "1"));
        Ok(Self {
            line: line.parse()?,
            list: list.parse()?,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeftOut {
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

/// Why a row of a class list was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RosterRowReason)]
pub enum Reason {
    AboveHeadings,
    NotAStudent,
    NoName,
    TooLong,
    Repeated,
    IdTaken,
    Withdrawn,
    OtherGroup,
    AnothersId,
    Skipped,
}

impl Reason {
    pub fn id(self) -> &'static str {
        match self {
            Self::AboveHeadings => "above_headings",
            Self::NotAStudent => "not_a_student",
            Self::NoName => "no_name",
            Self::TooLong => "too_long",
            Self::Repeated => "repeated",
            Self::IdTaken => "id_taken",
            Self::Withdrawn => "withdrawn",
            Self::OtherGroup => "other_group",
            Self::AnothersId => "anothers_id",
            Self::Skipped => "skipped",
        }
    }
}
