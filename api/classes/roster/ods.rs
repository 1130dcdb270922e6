//! Scans an OpenDocument spreadsheet once before calamine reads it.
//!
//! calamine expands repeated rows and cells in memory, up to a fixed limit of 100 million cells, and
//! gives a cell's number but not the text that it shows. So the size and the leading zeros are
//! found here.

use super::limits::{
    MAX_CELLS, MAX_COLUMNS, MAX_FIELD_CHARS, MAX_ROWS, MAX_UNPACKED_BYTES, Unreadable,
};
use super::padding::Padding;

/// Refuses a `content.xml` that would grow too large, and otherwise gives its padded cells.
pub fn scan(xml: &str) -> Result<Padding, Unreadable> {
    let mut padding = Padding::new();
    // These say which sheet, rows and columns the current tag stands for.
    let (mut sheets, mut rows, mut columns) = (0, 0..0, 0..0);
    let (mut row_copies, mut cell_copies) = (1usize, 0);
    // These measure the file as it will be once everything repeated is written out.
    let (mut height, mut width, mut earlier_cells, mut bytes) = (0usize, 0, 0, 0usize);
    let after = |end: usize, count| end..end.saturating_add(count);
    for tag in xml.split('<') {
        let mut size = tag.len();
        match tag.split([' ', '>', '\n', '\r', '\t']).next() {
            Some("table:table") => {
                earlier_cells += height * width;
                (sheets, rows, height, width) = (sheets + 1, 0..0, 0, 0);
            }
            Some("table:table-row") => {
                (row_copies, cell_copies) = (repeats(tag, "number-rows-repeated"), 0);
                (rows, columns) = (after(rows.end, row_copies), 0..0);
            }
            Some("table:table-cell" | "table:covered-table-cell") => {
                columns = after(columns.end, repeats(tag, "number-columns-repeated"));
                cell_copies = 0;
                if tag.contains("value") || tag.contains("formula") {
                    cell_copies = row_copies.saturating_mul(columns.len());
                    (height, width) = (rows.end, width.max(columns.end));
                }
            }
            Some("text:s") => size += repeats(tag, "text:c"),
            Some("text:p")
                if sheets > 0 && rows.start < MAX_ROWS && columns.start < MAX_COLUMNS =>
            {
                let shown = tag.split_once('>').map_or("", |(_, text)| text);
                let is_number = shown.bytes().all(|byte| byte.is_ascii_digit());
                if is_number && shown.starts_with('0') && shown.len() <= MAX_FIELD_CHARS {
                    padding.insert((sheets - 1, rows.start, columns.start), shown.len());
                }
            }
            _ => {}
        }
        bytes = bytes.saturating_add(size.saturating_mul(cell_copies));
        let cells = height.saturating_mul(width).saturating_add(earlier_cells);
        if cells > MAX_CELLS || bytes as u64 > MAX_UNPACKED_BYTES {
            return Err(Unreadable::TooLarge);
        }
    }
    Ok(padding)
}

/// The count in an attribute of the tag: 1 if it is absent, and a huge one if it is not a number.
fn repeats(tag: &str, attribute: &str) -> usize {
    let value = tag
        .split_once(attribute)
        .and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    value.map_or(1, |count| count.parse().unwrap_or(usize::MAX).min(1 << 21))
}
