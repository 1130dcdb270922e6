//! Finds columns that would not be imported although they seem to hold students' names.

use std::collections::HashSet;

use super::column::Column;
use super::headings::Heading;
use super::layout::Layout;
use super::names;
use super::worksheet::Worksheet;

/// The rows that are looked at: enough to tell what a column holds.
const SAMPLE_ROWS: usize = 200;

pub fn columns(sheet: &Worksheet, layout: &Layout) -> Vec<usize> {
    let is_name = |at: &usize| {
        layout
            .columns
            .get(*at)
            .is_some_and(|c| c.is_part_of_a_name())
    };
    let name_columns: Vec<_> = (0..layout.columns.len()).filter(is_name).collect();
    let rows: Vec<_> = sheet
        .rows
        .iter()
        .filter(|row| row.line > layout.header_line)
        .take(SAMPLE_ROWS)
        .map(|row| {
            let parts = name_columns.iter().map(|&at| names::words(row.cell(at)));
            (row, parts.flatten().collect::<HashSet<_>>())
        })
        .collect();
    let named = rows.iter().filter(|(_, name)| !name.is_empty()).count();
    let most_have = |words| 2 * rows.iter().filter(|row| row.1.len() >= words).count() > named;
    let lacks_given_names = [Column::Name, Column::GivenName]
        .iter()
        .all(|&column| layout.position(column).is_none());
    let has_both_surnames = match layout.position(Column::FamilyName) {
        Some(at) => {
            let is_double = |cell: &&str| names::words(cell).len() > 1;
            let double = rows.iter().map(|(row, _)| row.cell(at)).filter(is_double);
            layout.position(Column::SecondFamilyName).is_some() || 2 * double.count() > named
        }
        None => most_have(3),
    };

    let is_unexplained = |&at: &usize| {
        let text = layout.header(sheet).map_or("", |header| header.cell(at));
        let heading = Heading::read(text);
        let holds_a_detail = heading
            .meaning()
            .is_some_and(|meaning| !meaning.column.is_part_of_a_name());
        if layout.columns[at] != Column::Ignore
            || holds_a_detail
            || heading.is_about_something_else()
            || is_under_another_person(sheet, layout, at)
        {
            return false;
        }
        let filled = rows.iter().filter(|(row, _)| !row.cell(at).is_empty());
        // A column that only repeats the names that are read loses nothing.
        let lost: Vec<_> = filled
            .clone()
            .map(|(row, name)| (row.cell(at), name))
            .filter(|(cell, name)| {
                looks_like_a_name(cell) && names::words(cell).iter().any(|w| !name.contains(w))
            })
            .map(|(cell, _)| cell)
            .collect();
        if lost.is_empty() {
            return false;
        }
        if heading.mentions_a_name() || heading.meaning().is_some() {
            return true;
        }
        let varied = 2 * HashSet::<_>::from_iter(&lost).len() > filled.count();
        let whole_names = 2 * lost.iter().filter(|cell| is_whole_name(cell)).count() > lost.len();
        let beside_the_name =
            is_name(&(at + 1)) || at.checked_sub(1).is_some_and(|at| is_name(&at));
        let may_be_a_part = 3 * lost.len() >= named
            && (lacks_given_names || !most_have(2) || (beside_the_name && !has_both_surnames));
        varied && (whole_names || may_be_a_part)
    };
    (0..layout.columns.len()).filter(is_unexplained).collect()
}

/// Whether the row above the headings gives the column to a guardian or a teacher.
fn is_under_another_person(sheet: &Worksheet, layout: &Layout, at: usize) -> bool {
    let above = sheet
        .rows
        .iter()
        .find(|row| row.line + 1 == layout.header_line);
    above
        .and_then(|row| {
            row.cells
                .iter()
                .take(at + 1)
                .skip(1)
                .rfind(|c| !c.is_empty())
        })
        .is_some_and(|cell| Heading::read(cell).is_about_another_person())
}

fn looks_like_a_name(cell: &str) -> bool {
    let cell = names::without_bullet(cell);
    cell.chars().count() > 2 && cell.split(' ').count() <= 8 && cell.split(',').all(names::is_words)
}

/// Several words with capitals, which a remark does not have.
fn is_whole_name(cell: &str) -> bool {
    let capitalised = |word: &&str| word.len() > 2 && word.starts_with(char::is_uppercase);
    cell.split(' ').filter(capitalised).count() > 1
}
