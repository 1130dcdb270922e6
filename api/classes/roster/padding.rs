//! Keeps the leading zeros of an id that a spreadsheet stores as a number and shows as `007`.

use std::collections::HashMap;

use super::limits::MAX_FIELD_CHARS;

/// How many digits a cell's format shows, leading zeros included, by sheet, row and column from 0.
pub type Padding = HashMap<(usize, usize, usize), usize>;

/// The digits of a number format such as `000000`, with which an id keeps its leading zeros.
pub fn digits_shown(format: &str) -> Option<usize> {
    let zeros = format.split(';').next()?.trim_start_matches('#');
    let pads = (2..=MAX_FIELD_CHARS).contains(&zeros.len()) && zeros.bytes().all(|b| b == b'0');
    pads.then_some(zeros.len())
}
