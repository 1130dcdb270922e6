//! Marks as they are written for the reader.

use std::borrow::Borrow;

use siembra_engine::Language;

use crate::marks::Hundredths;
use crate::web::page::Page;

/// Writes a percentage for the reader's language, or a dash if there is no mark.
pub fn figure(page: &Page, percent: impl Borrow<Option<i64>>) -> String {
    match (percent.borrow(), page.language()) {
        (None, _) => "–".to_owned(),
        (Some(percent), Language::En) => format!("{percent}%"),
        (Some(percent), Language::Es) => format!("{percent}\u{a0}%"),
    }
}

pub fn out_of_ten(page: &Page, percent: impl Borrow<Option<i64>>) -> String {
    let point = if page.language() == Language::Es {
        ','
    } else {
        '.'
    };
    percent.borrow().map_or("–".to_owned(), |percent| {
        Hundredths::out_of_ten(percent).written(point)
    })
}
