//! Reads xlsx, xls and ods, within limits: a small file can describe a vast sheet.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions};

use super::sheet::Sheet;
use super::{
    MAX_CELLS, MAX_COLUMNS, MAX_FIELD_CHARS, MAX_ROWS, MAX_UNPACKED_BYTES, Unreadable, xls,
};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

/// How many digits a cell's format shows, leading zeros included, by sheet, row and column from 0.
pub type Padding = HashMap<(usize, usize, usize), usize>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The visible sheets, in order.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    // The library indexes freely into damaged files.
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

fn open(bytes: &[u8]) -> Result<(Book<'_>, Padding), Unreadable> {
    if bytes.starts_with(ZIP) {
        let padding = survey_archive(bytes)?;
        let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(broken)?;
        return Ok((book, padding));
    }
    let padding = xls::survey(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => Ok((Sheets::Xls(book), padding)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Unreadable::TooManyCells),
        Err(_) => Err(Unreadable::BrokenWorkbook),
    }
}

pub fn broken<E>(_: E) -> Unreadable {
    Unreadable::BrokenWorkbook
}

/// The digits of a number format such as `000000`, with which an id keeps its leading zeros.
pub fn digits_shown(format: &str) -> Option<usize> {
    let zeros = format.split(';').next()?.trim_start_matches('#');
    let pads = (2..=MAX_FIELD_CHARS).contains(&zeros.len()) && zeros.bytes().all(|b| b == b'0');
    pads.then_some(zeros.len())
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
    book: &mut Book,
    name: String,
    digits_at: impl Fn(usize, usize) -> Option<usize>,
    room: &mut usize,
) -> Result<Sheet, Unreadable> {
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
        // Cell by cell, so that one stray value far down costs nothing.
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
    Sheet::new(Some(name), rows)
}

/// Refuses an archive that would grow too large, and otherwise gives the padded cells of an ods file.
/// It unpacks every part, since the sizes that an archive declares may be false.
fn survey_archive(bytes: &[u8]) -> Result<Padding, Unreadable> {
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
            let xml = String::from_utf8_lossy(&content);
            if ods_cells(&xml) > MAX_CELLS as u64 || ods_text(&xml) > MAX_UNPACKED_BYTES {
                return Err(Unreadable::TooLarge);
            }
            padding = ods_padding(&xml);
        }
    }
    Ok(padding)
}

/// An ods file keeps the text that a cell shows beside its number, and calamine gives the number.
fn ods_padding(xml: &str) -> Padding {
    let mut padding = Padding::new();
    let (mut sheets, mut rows, mut columns) = (0, 0..0, 0..0);
    let after = |last: usize, count: u64| last..last.saturating_add(count as usize);
    for tag in xml.split('<') {
        match name_of(tag) {
            "table:table" => (sheets, rows) = (sheets + 1, 0..0),
            "table:table-row" => {
                (rows, columns) = (after(rows.end, repeats(tag, "number-rows-repeated")), 0..0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = after(columns.end, repeats(tag, "number-columns-repeated"));
            }
            "text:p" if sheets > 0 && rows.start < MAX_ROWS && columns.start < MAX_COLUMNS => {
                let shown = tag.split_once('>').map_or("", |(_, text)| text);
                if shown.starts_with('0')
                    && shown.len() <= MAX_FIELD_CHARS
                    && shown.bytes().all(|b| b.is_ascii_digit())
                {
                    padding.insert((sheets - 1, rows.start, columns.start), shown.len());
                }
            }
            _ => {}
        }
    }
    padding
}

/// How many cells an ods file spans once its repeated rows and columns are written out.
fn ods_cells(xml: &str) -> u64 {
    let (mut total, mut row, mut column, mut height, mut width) = (0u64, 0, 0, 0u64, 0);
    for tag in xml.split('<') {
        match name_of(tag) {
            "table:table" => {
                total = total.saturating_add(height.saturating_mul(width));
                (row, height, width) = (0, 0, 0);
            }
            "table:table-row" => (row, column) = (row + repeats(tag, "number-rows-repeated"), 0),
            "table:table-cell" | "table:covered-table-cell" => {
                column += repeats(tag, "number-columns-repeated");
                if is_filled(tag) {
                    (height, width) = (row, width.max(column));
                }
            }
            _ => {}
        }
    }
    total.saturating_add(height.saturating_mul(width))
}

/// How many bytes its cells hold once repeated cells and runs of spaces are written out.
fn ods_text(xml: &str) -> u64 {
    let (mut total, mut rows, mut copies) = (0u64, 1, 0);
    for tag in xml.split('<') {
        let mut bytes = tag.len() as u64;
        match name_of(tag) {
            "table:table-row" => (rows, copies) = (repeats(tag, "number-rows-repeated"), 0),
            "table:table-cell" | "table:covered-table-cell" => {
                copies = u64::from(is_filled(tag)) * rows * repeats(tag, "number-columns-repeated");
            }
            "text:s" => bytes += repeats(tag, "text:c"),
            _ => {}
        }
        total = total.saturating_add(bytes.saturating_mul(copies));
    }
    total
}

fn name_of(tag: &str) -> &str {
    tag.split([' ', '>', '\n', '\r', '\t'])
        .next()
        .unwrap_or_default()
}

fn is_filled(cell: &str) -> bool {
    cell.contains("value") || cell.contains("formula")
}

fn repeats(tag: &str, attribute: &str) -> u64 {
    let value = tag
        .split_once(attribute)
        .and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    value.map_or(1, |number| number.parse().unwrap_or(u64::MAX).min(1 << 21))
}
