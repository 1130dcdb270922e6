//! Reads the column that says whether a student is still enrolled.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::names::{fold, key};
use crate::time::Time;

/// The beginnings of words which say that a student has left. The Spanish "suspendido" is not among
/// them, because it means failed.
const LEFT: &str = "anulad anullad anullat anulat trasladad traslladad traslladat transferid baja baixa \
    retirad retirat cancelad desistente inactiv inativ baliogabe withdrawn withdrew dropped \
    transferred cancelled canceled unenrolled suspended deleted";

const YES: &str = "si s sim bai yes y x 1 true verdadero cert";

/// Whether a cell in the column of enrolment says that the student is no longer in the class.
pub fn has_left(status: &str) -> bool {
    let status = fold(status).replace('·', "");
    let is_not_enrolled = ["no matriculad", "not enrolled"]
        .iter()
        .any(|words| status.starts_with(words));
    let says_so = status
        .split(|c: char| !c.is_alphabetic())
        .any(|word| LEFT.split(' ').any(|start| word.starts_with(start)));
    let is_denied = ["no ", "not ", "non ", "sin ", "sense "]
        .iter()
        .any(|word| status.starts_with(word));
    // In Mexico, a column headed "Estado" is part of the address, and may say Baja California.
    is_not_enrolled || (says_so && !is_denied && !status.contains("california"))
}

/// Whether a cell under "Baja" or "Fecha de baja" says so, with a yes, a word for it or a past date.
pub fn confirms_leaving(cell: &str) -> bool {
    let today = Time::now().in_zone(&TimeZone::UTC).date();
    let day = cell
        .split([' ', 'T'])
        .next()
        .unwrap_or(cell)
        .replace(['/', '.'], "-");
    let formats = ["%d-%m-%Y", "%d-%m-%y", "%Y-%m-%d"].into_iter();
    let latest_reading = formats
        .filter_map(|format| Date::strptime(format, &day).ok())
        .max();
    // A workbook holds a date as a count of days.
    let days = jiff::civil::date(1899, 12, 30)
        .duration_until(today)
        .as_hours()
        / 24;
    YES.split(' ').any(|yes| yes == key(cell))
        || has_left(cell)
        || latest_reading.is_some_and(|date| date <= today)
        || day
            .parse()
            .is_ok_and(|count: i64| (30_000..=days).contains(&count))
}
