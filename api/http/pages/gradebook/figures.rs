//! Marks as they are written for the reader.

use std::borrow::Borrow;

use crate::coursework::tally::Hundredths;
use crate::http::pages::page::Page;

/// Writes a percentage for the reader's language, or a dash if there is no mark.
pub fn figure(page: &Page, percent: impl Borrow<Option<i64>>) -> String {
    percent.borrow().map_or("–".to_owned(), |percent| {
        let phrase = page.t("language-percent").with("number", percent);
        phrase.to_string()
    })
}

pub fn out_of_ten(page: &Page, percent: impl Borrow<Option<i64>>) -> String {
    let point = page.language().conventions().decimal_separator;
    percent.borrow().map_or("–".to_owned(), |percent| {
        Hundredths::out_of_ten(percent).written(point)
    })
}
