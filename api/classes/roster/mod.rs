//! Reads a class list as schools save it. No I/O: bytes go in, and people come out, with every row
//! that was left out and the reason.

mod column;
mod groups;
mod headings;
mod layout;
mod limits;
mod list;
mod markup;
mod matching;
mod names;
mod ods;
mod padding;
mod person;
mod rows;
mod status;
#[cfg(test)]
mod tests;
mod text;
mod unexplained;
mod workbook;
mod worksheet;
mod xls;

pub use self::column::Column;
pub use self::groups::{Group, GroupChoice, all_in_class};
use self::layout::Layout;
pub use self::limits::*;
pub use self::list::*;
pub use self::matching::{Cause, Match, drop_row_numbers, drop_taken_ids, match_people, merge};
pub use self::names::{clean, fold, is_email};
pub use self::person::Person;
pub use self::rows::identifies;
use self::worksheet::Worksheet;

pub fn read(bytes: &[u8], corrections: &Corrections) -> Result<Roster, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let sheets = if workbook::is_workbook(bytes) {
        workbook::sheets(bytes)?
    } else {
        vec![text::read(bytes)?]
    };
    let sheet = choose(&sheets, corrections.sheet.as_deref())?;
    let mut layout = Layout::of(sheet, corrections);
    if corrections.columns.is_none() {
        layout.unexplained = unexplained::columns(sheet, &layout);
    }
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
    let sheet = Worksheet::new(None, (1..).zip(records))?;
    let mut groups = groups::Groups::new(choice);
    let mut roster = rows::read(&sheet, &Layout::exact(columns), &mut groups)?;
    let missing = groups.missing(choice).cloned();
    roster.doubts.extend(missing.map(Doubt::NoSuchGroup));
    roster.groups = groups.into_list();
    Ok(roster)
}

/// The sheet asked for; else the first with headings that name people; else the longest.
fn choose<'a>(sheets: &'a [Worksheet], name: Option<&str>) -> Result<&'a Worksheet, Unreadable> {
    if let Some(name) = name {
        return sheets
            .iter()
            .find(|sheet| sheet.name.as_deref() == Some(name))
            .ok_or_else(|| Unreadable::NoSuchSheet(name.to_owned()));
    }
    let filled = || sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    filled()
        .find(|sheet| layout::headings(sheet).is_some())
        .or_else(|| filled().rev().max_by_key(|sheet| sheet.rows.len()))
        .ok_or(Unreadable::Empty)
}
