//! Reads a class list as schools save it. No I/O: bytes go in, and people come out, with every row
//! that was left out and the reason.

mod columns;
mod groups;
mod headings;
mod markup;
mod matching;
mod names;
mod rows;
mod sheet;
#[cfg(test)]
mod tests;
mod unexplained;
mod workbook;
mod xls;

pub use columns::Column;
pub use groups::{Group, GroupChoice, all_in_class};
pub use matching::{Cause, Match, drop_row_numbers, drop_taken_ids, match_people, merge};
pub use names::{clean, fold, is_email};
pub use rows::{LeftOut, Place, Reason, identifies};

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use columns::Layout;
use sheet::Sheet;

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_UNPACKED_BYTES: u64 = 32 << 20;
pub const MAX_STUDENTS: usize = 5_000;
pub const MAX_FIELD_CHARS: usize = 200;
const MAX_ROWS: usize = 4 * MAX_STUDENTS;
pub const MAX_CELLS: usize = 1_000_000;
/// As many as a spreadsheet has. A longer line of text is refused.
pub const MAX_FIELDS_IN_A_LINE: usize = 16_384;
/// Columns further to the right are not read.
const MAX_COLUMNS: usize = 256;

/// What a class list says about one student.
#[derive(Debug, Clone, Default, PartialEq, Eq, FromRow, Serialize, ToSchema)]
pub struct Person {
    /// Given name first.
    pub name: String,
    /// The end of `name`, where the list told the two apart.
    pub family_name: Option<String>,
    pub email: Option<String>,
    /// The school's own id: Moodle's ID number, or Canvas's SIS User ID.
    pub external_id: Option<String>,
    pub canvas_id: Option<String>,
    /// Their user name in the school's system: Canvas's SIS Login ID.
    pub login: Option<String>,
    #[sqlx(rename = "group_name")]
    pub group: Option<String>,
}

impl Person {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }
}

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
    /// Who a row is, by its place in the list.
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
    /// 0 when the list has no headings.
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

/// Something that the file does not settle.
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    NotATable,
    /// A web page or an XML file with no table to read.
    WebPage,
    BrokenWorkbook,
    TooLarge,
    TooManyStudents,
    TooManyCells,
    TooWide {
        line: usize,
    },
    NoSuchSheet(String),
    Garbled {
        line: usize,
        text: String,
    },
    OpenQuote {
        line: usize,
    },
}

pub fn read(bytes: &[u8], corrections: &Corrections) -> Result<Roster, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let sheets = if workbook::is_workbook(bytes) {
        workbook::sheets(bytes)?
    } else {
        vec![sheet::from_text(bytes)?]
    };
    let sheet = choose(&sheets, corrections.sheet.as_deref())?;
    let layout = Layout::of(sheet, corrections);
    let mut groups = groups::Groups::new(&corrections.groups);
    let mut roster = Roster {
        columns: layout.preview(sheet),
        header_line: layout.header_line,
        sheet: sheet.name.clone(),
        sheets: sheets.iter().filter_map(|s| s.name.clone()).collect(),
        ..rows::read(sheet, &layout, &mut groups)?
    };
    roster.doubts.extend(layout.doubt(&roster.people));
    let named_groups = groups.all.iter().filter(|group| !group.name.is_empty());
    if let Some(name) = groups.missing(&corrections.groups) {
        roster.doubts.push(Doubt::NoSuchGroup(name.clone()));
    } else if corrections.groups == GroupChoice::Only(Vec::new()) && groups.all.len() > 1 {
        roster.doubts.push(Doubt::NoGroupChosen);
    } else if corrections.groups == GroupChoice::NotMade
        && named_groups.count() > 1
        && !layout.is_of_one_course(sheet)
    {
        roster.doubts.push(Doubt::SeveralGroups);
    }
    roster.groups = groups.into_list();
    Ok(roster)
}

/// Reads people who were given field by field, under the same rules as the rows of a file.
pub fn from_fields(
    columns: &[Column],
    records: Vec<Vec<String>>,
    choice: &GroupChoice,
) -> Result<Roster, Unreadable> {
    let sheet = Sheet::new(None, (1..).zip(records))?;
    let mut groups = groups::Groups::new(choice);
    let mut roster = rows::read(&sheet, &Layout::exact(columns), &mut groups)?;
    let missing = groups.missing(choice).cloned();
    roster.doubts.extend(missing.map(Doubt::NoSuchGroup));
    roster.groups = groups.into_list();
    Ok(roster)
}

/// The sheet asked for; else the first with headings that name people; else the longest.
fn choose<'a>(sheets: &'a [Sheet], name: Option<&str>) -> Result<&'a Sheet, Unreadable> {
    if let Some(name) = name {
        return sheets
            .iter()
            .find(|sheet| sheet.name.as_deref() == Some(name))
            .ok_or_else(|| Unreadable::NoSuchSheet(name.to_owned()));
    }
    let filled = || sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    filled()
        .find(|sheet| columns::headings(sheet).is_some())
        .or_else(|| filled().rev().max_by_key(|sheet| sheet.rows.len()))
        .ok_or(Unreadable::Empty)
}
