//! A teacher's view of marks: the gradebook, one student's attempts, and the class at work.

mod attempts;
mod gradebook;
mod reasons;
mod remarking;
mod scale;
mod watching;

use std::borrow::Borrow;

use actix_web::web::ServiceConfig;

use super::Page;
use crate::marks::Hundredths;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(gradebook::routes)
        .configure(attempts::routes)
        .configure(remarking::routes)
        .configure(watching::routes);
}

/// A percentage as the reader writes it; a dash while nothing counts.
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
