//! Reads xlsx, xls and ods, within limits: a small file can describe a vast sheet.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions};

use super::limits::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, Unreadable, broken};
use super::padding::{Padding, digits_shown};
use super::worksheet::Worksheet;
use super::{ods, xls};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The visible sheets, in order.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Unreadable> {
    // calamine can panic on a damaged file.
    std::panic::catch_unwind(|| {
        let (mut book, padding) = open(bytes)?;
        let shown = |(_, s): &(usize, calamine::Sheet)| {
            s.visible == SheetVisible::Visible && s.typ == SheetType::WorkSheet
        };
        let all = book.sheets_metadata().to_vec();
        let mut room = MAX_UNPACKED_BYTES as usize;
        all.into_iter()
            .enumerate()
            .filter(shown)
            .map(|(at, s)| {
                let digits = |row, column| padding.get(&(at, row, column)).copied();
                sheet(&mut book, s.name, digits, &mut room)
            })
            .collect()
    })
    .map_err(broken)?
}

fn open(bytes: &[u8]) -> Result<(Workbook<'_>, Padding), Unreadable> {
    if bytes.starts_with(ZIP) {
        let padding = scan_archive(bytes)?;
        let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(broken)?;
        return Ok((book, padding));
    }
    let padding = xls::scan(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => Ok((Sheets::Xls(book), padding)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Unreadable::TooManyCells),
        Err(_) => Err(Unreadable::BrokenWorkbook),
    }
}

/// A cell as the teacher sees it.
fn text(value: &Data, digits: Option<usize>) -> String {
    let text = value.to_string();
    let is_number = matches!(value, Data::Int(_) | Data::Float(_));
    match digits {
        Some(digits) if is_number && text.bytes().all(|b| b.is_ascii_digit()) => {
            format!("{text:0>digits$}")
        }
        _ => text,
    }
}

/// `room` is how many bytes this sheet and the later ones may still take.
fn sheet(
    book: &mut Workbook,
    name: String,
    digits_at: impl Fn(usize, usize) -> Option<usize>,
    room: &mut usize,
) -> Result<Worksheet, Unreadable> {
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    let mut put = |row: usize, column: usize, value: &Data, digits: Option<usize>| {
        if column >= MAX_COLUMNS || matches!(value, Data::Empty | Data::Error(_)) {
            return Ok(());
        }
        let text = text(value, digits);
        let cells = rows.entry(row + 1).or_default();
        let new_cells = (column + 1).saturating_sub(cells.len());
        *room = room
            .checked_sub(text.len() + new_cells * size_of::<String>())
            .ok_or(Unreadable::TooLarge)?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if rows.len() > MAX_ROWS {
            Err(Unreadable::TooManyStudents)
        } else {
            Ok(())
        }
    };
    match book {
        // Reading cell by cell means that a stray value far down the sheet takes no extra memory.
        Sheets::Xlsx(book) => {
            let mut cells = book.worksheet_cells_reader(&name).map_err(broken)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(broken)? {
                let (row, column) = cell.get_position();
                let style = cells.styles().get(style);
                let format = style.and_then(|style| style.number_format.as_ref());
                put(
                    row as usize,
                    column as usize,
                    &cell.get_value().clone().into(),
                    format.and_then(|format| digits_shown(&format.format_code)),
                )?;
            }
        }
        Sheets::Xlsb(_) => return Err(Unreadable::NotATable),
        book => {
            let range = book.worksheet_range(&name).map_err(broken)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let (row, column) = (top as usize + row, left as usize + column);
                put(row, column, value, digits_at(row, column))?;
            }
        }
    }
    Worksheet::new(Some(name), rows)
}

/// Refuses an archive that would grow too large, and otherwise gives the padded cells of an ods file.
/// It unpacks every part, since the sizes that an archive declares may be false.
fn scan_archive(bytes: &[u8]) -> Result<Padding, Unreadable> {
    let mut padding = Padding::new();
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        let is_ods = part.name().is_ok_and(|name| name == "content.xml");
        let mut content = Vec::new();
        part.take(room + 1)
            .read_to_end(&mut content)
            .map_err(broken)?;
        room = room
            .checked_sub(content.len() as u64)
            .ok_or(Unreadable::TooLarge)?;
        if is_ods {
            padding = ods::scan(&String::from_utf8_lossy(&content))?;
        }
    }
    Ok(padding)
}
