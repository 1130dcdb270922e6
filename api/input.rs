//! Checks on what people send. Each error names its field.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};

pub const NAME_LENGTH: usize = 200;
pub const PROSE_LENGTH: usize = 20_000;

/// A name or a title: one line, not blank, with single spaces.
pub fn line(field: &str, text: &str) -> Result<String> {
    let parts = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = parts.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(Error::invalid("blank").at(field));
    }
    at_most(field, words.join(" ").nfc().collect(), NAME_LENGTH)
}

/// Several lines, trimmed; `None` if blank.
pub fn prose(field: &str, text: Option<&str>) -> Result<Option<String>> {
    let text = text.map(str::trim).filter(|text| !text.is_empty());
    text.map(|text| at_most(field, text.replace("\r\n", "\n"), PROSE_LENGTH))
        .transpose()
}

pub fn within(field: &str, number: i64, range: RangeInclusive<i64>) -> Result<i64> {
    if range.contains(&number) {
        return Ok(number);
    }
    let error = Error::invalid("out_of_range").at(field);
    Err(error.with("min", *range.start()).with("max", *range.end()))
}

pub fn at_most(field: &str, text: String, length: usize) -> Result<String> {
    // SQLite would keep a NUL, and PostgreSQL would refuse it.
    if text.contains('\0') {
        return Err(Error::invalid("nul_character").at(field));
    }
    if text.chars().count() > length {
        return Err(Error::invalid("too_long").at(field).with("max", length));
    }
    Ok(text)
}

/// Lets serde tell a field that is null from one that was left out.
pub fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    value: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}
