//! The scale in which a teacher reads marks, and therefore types them.

use std::borrow::Borrow;
use std::future::{Ready, ready};

use actix_web::cookie::time::Duration;
use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

use super::figures::{figure, out_of_ten};
use crate::gradebook::files::Scale;
use crate::http::cookie;
use crate::http::pages::cookies;
use crate::http::pages::prelude::*;
use crate::http::pages::response::PageError;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ScaleQuery {
    scale: String,
}

/// Uses the scale in the address, or else the one last chosen in this browser's gradebook.
impl FromRequest for Scale {
    type Error = PageError;
    type Future = Ready<Result<Self, PageError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let query = Fields::read(request.query_string().as_bytes());
        let remembered = cookies::read(request, cookies::SCALE);
        let asked: ScaleQuery = query.parse().unwrap_or_default();
        let code = filled(&asked.scale).or(remembered);
        ready(Ok(Self::default().or_named(&code.unwrap_or_default())))
    }
}

impl Scale {
    pub fn code(self) -> &'static str {
        match self {
            Self::Percent => "percent",
            Self::Ten => "ten",
        }
    }

    /// A form names the scale that its labels showed, which another tab may have changed since.
    pub fn or_named(self, code: &str) -> Self {
        let named = [Self::Percent, Self::Ten]
            .into_iter()
            .find(|one| one.code() == code);
        named.unwrap_or(self)
    }

    pub fn remember(self, page: &Page) {
        let mut remembered = cookie::build(page.app(), cookies::SCALE, self.code().to_owned());
        remembered.set_max_age(Duration::days(365));
        page.set_cookie(remembered);
    }

    pub fn show(self, page: &Page, percent: impl Borrow<Option<i64>>) -> String {
        match self {
            Self::Percent => figure(page, percent),
            Self::Ten => out_of_ten(page, percent),
        }
    }

    /// Writes a mark for a box in which it can be edited.
    pub fn typed(self, page: &Page, percent: Option<i64>) -> String {
        match (self, percent) {
            (_, None) => String::new(),
            (Self::Percent, Some(percent)) => percent.to_string(),
            (Self::Ten, Some(_)) => out_of_ten(page, percent),
        }
    }

    /// The percentage that a field holds.
    pub fn read(self, typed: &str, field: &str) -> Result<i64> {
        let refusal = match self {
            Self::Percent => "not_a_mark_out_of_100",
            Self::Ten => "not_a_mark_out_of_10",
        };
        self.percent_of(typed)
            .ok_or_else(|| Error::invalid(refusal).at(field))
    }

    /// Spanish writes its decimals after a comma or an apostrophe. `75%` and `7,5/10` name their own scale.
    fn percent_of(self, typed: &str) -> Option<i64> {
        let typed: String = typed.split_whitespace().collect();
        let units = [
            ("%", Self::Percent),
            ("/100", Self::Percent),
            ("/10", Self::Ten),
        ];
        let (number, scale) = units
            .into_iter()
            .find_map(|(unit, scale)| Some((typed.strip_suffix(unit)?, scale)))
            .unwrap_or((&typed, self));
        let (whole, decimals) = number
            .split_once([',', '.', '\'', '’'])
            .unwrap_or((number, ""));
        let whole = i64::from(whole.parse::<u8>().ok()?);
        let percent = match (scale, decimals.trim_end_matches('0').as_bytes()) {
            (Self::Percent, []) => whole,
            (Self::Ten, []) => 10 * whole,
            (Self::Ten, &[tenths @ b'1'..=b'9']) => 10 * whole + i64::from(tenths - b'0'),
            _ => return None,
        };
        (percent <= 100).then_some(percent)
    }
}

#[cfg(test)]
mod tests {
    use super::Scale::*;

    #[test]
    fn a_mark_is_read_as_people_type_it() {
        for (scale, typed, percent) in [
            (Ten, "7,5", Some(75)),
            (Ten, " 7.50 ", Some(75)),
            (Ten, "7'5", Some(75)),
            (Ten, "10", Some(100)),
            (Ten, "75 %", Some(75)),
            (Ten, "75", None),
            (Ten, "7,25", None),
            (Percent, "7", Some(7)),
            (Percent, "7,5/10", Some(75)),
            (Percent, "7,5", None),
            (Percent, "-1", None),
            (Percent, "", None),
        ] {
            assert_eq!(scale.percent_of(typed), percent, "{typed}");
        }
    }
}
