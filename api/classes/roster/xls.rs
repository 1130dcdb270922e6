//! Looks over an old Excel file before calamine reads it, for two things that calamine does not
//! tell: how large the file would grow in memory, and which cells show leading zeros.
//!
//! The records and their layouts are those of Microsoft's specification, [MS-XLS].

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::limits::{MAX_BYTES, MAX_UNPACKED_BYTES, Unreadable, broken};
use super::padding::{Padding, digits_shown};

const FORMULA: usize = 0x0006;
const END: usize = 0x000a;
const DEFINED_NAME: usize = 0x0018;
const CONTINUE: usize = 0x003c;
const SHEET: usize = 0x0085;
const SHORT_NUMBERS: usize = 0x00bd;
const CELL_STYLE: usize = 0x00e0;
const SHARED_STRINGS: usize = 0x00fc;
const SHARED_STRING_CELL: usize = 0x00fd;
const NUMBER: usize = 0x0203;
const ARRAY_FORMULA: usize = 0x0221;
const SHORT_NUMBER: usize = 0x027e;
const NUMBER_FORMAT: usize = 0x041e;
const SHARED_FORMULA: usize = 0x04bc;
const BEGINNING: usize = 0x0809;

/// Refuses a file that would grow too large, and otherwise gives its padded cells.
pub fn scan(bytes: &[u8]) -> Result<Padding, Unreadable> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(broken)?;
    let part = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
        .map_err(broken)?;
    if part.len() > MAX_BYTES as u64 {
        return Err(Unreadable::BrokenWorkbook);
    }
    let mut stream = Vec::new();
    part.take(MAX_BYTES as u64)
        .read_to_end(&mut stream)
        .map_err(broken)?;
    let book = Globals::read(&stream);
    let (mut padding, mut size) = (Padding::new(), 0u64);
    for (sheet, &start) in book.sheet_starts.iter().enumerate() {
        let records = || section(stream.get(start..).unwrap_or_default());
        let shared = records().filter(|(kind, _)| matches!(*kind, SHARED_FORMULA | ARRAY_FORMULA));
        let longest_shared = shared.map(|(_, data)| data.len()).max().unwrap_or(0);
        for (kind, data) in records() {
            // Each cell gets its own copy of a shared string, or of a shared formula with every name
            // in it written out.
            let copied = match kind {
                SHARED_STRING_CELL => book.string_sizes.get(u32_at(data, 6)).map_or(0, |&n| n),
                FORMULA => (data.len() + longest_shared).saturating_mul(1 + book.longest_name / 8),
                _ => 0,
            };
            size = size.saturating_add(copied as u64 + data.len() as u64 + 4);
            if size > MAX_UNPACKED_BYTES {
                return Err(Unreadable::TooLarge);
            }
            let count = match kind {
                NUMBER | SHORT_NUMBER => 1,
                SHORT_NUMBERS => data.len().saturating_sub(6) / 6,
                _ => 0,
            };
            for at in 0..count {
                if let Some(digits) = book.digits_of_style(u16_at(data, 4 + 6 * at)) {
                    padding.insert((sheet, u16_at(data, 0), u16_at(data, 2) + at), digits);
                }
            }
        }
    }
    Ok(padding)
}

/// What the first section of the file says about all of its sheets.
#[derive(Default)]
struct Globals {
    sheet_starts: Vec<usize>,
    format_of_style: Vec<usize>,
    digits_of_format: HashMap<usize, usize>,
    string_sizes: Vec<usize>,
    longest_name: usize,
}

impl Globals {
    fn read(stream: &[u8]) -> Self {
        let mut book = Self::default();
        let mut records = section(stream).peekable();
        while let Some((kind, data)) = records.next() {
            match kind {
                SHEET => {
                    book.sheet_starts.push(u32_at(data, 0));
                    book.longest_name = book.longest_name.max(data.len());
                }
                DEFINED_NAME => book.longest_name = book.longest_name.max(data.len()),
                CELL_STYLE => book.format_of_style.push(u16_at(data, 2)),
                NUMBER_FORMAT => {
                    let code = String::from_utf8_lossy(data.get(5..).unwrap_or_default());
                    let digits = digits_shown(&code.replace('\0', ""));
                    book.digits_of_format
                        .extend(digits.map(|digits| (u16_at(data, 0), digits)));
                }
                SHARED_STRINGS => {
                    let more = std::iter::from_fn(|| records.next_if(|r| r.0 == CONTINUE));
                    let first = data.get(8..).unwrap_or_default();
                    book.string_sizes = string_sizes(first, more.map(|(_, data)| data));
                }
                _ => {}
            }
        }
        book
    }

    fn digits_of_style(&self, style: usize) -> Option<usize> {
        let format = self.format_of_style.get(style)?;
        self.digits_of_format.get(format).copied()
    }
}

/// The number of characters in each shared string. A string may run on into the next record, which
/// then starts by saying whether its characters take one byte or two.
fn string_sizes<'a>(mut data: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut sizes = Vec::new();
    let mut read_one = || {
        while data.is_empty() {
            data = more.next()?;
        }
        let (mut characters, mut flags) = (u16_at(data, 0), *data.get(2)?);
        sizes.push(characters);
        data = &data[3..];
        let mut trailing = 0;
        if flags & 8 != 0 {
            trailing += 4 * u16_at(data, 0);
            data = data.get(2..)?;
        }
        if flags & 4 != 0 {
            trailing = trailing.saturating_add(u32_at(data, 0));
            data = data.get(4..)?;
        }
        loop {
            let width = 1 + usize::from(flags & 1);
            let here = characters.min(data.len() / width);
            (characters, data) = (characters - here, &data[here * width..]);
            if characters == 0 {
                break;
            }
            let (first, rest) = more.next()?.split_first()?;
            (flags, data) = (*first, rest);
        }
        while trailing > data.len() {
            trailing -= data.len();
            data = more.next()?;
        }
        data = &data[trailing..];
        Some(())
    };
    while read_one().is_some() {}
    sizes
}

/// The kind and the data of each record, up to the end of the section that starts the stream. A
/// chart is a section within its sheet's.
fn section(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (u16_at(stream, 0), u16_at(stream, 2));
        let (data, rest) = stream.get(4..)?.split_at_checked(length)?;
        stream = rest;
        match kind {
            BEGINNING => depth += 1,
            END if depth <= 1 => stream = &[],
            END => depth -= 1,
            _ => {}
        }
        Some((kind, data))
    })
}

/// The number in two bytes, or 0 past the end.
fn u16_at(data: &[u8], at: usize) -> usize {
    match data.get(at..at + 2) {
        Some(&[low, high]) => usize::from(u16::from_le_bytes([low, high])),
        _ => 0,
    }
}

fn u32_at(data: &[u8], at: usize) -> usize {
    u16_at(data, at) | (u16_at(data, at + 2) << 16)
}
