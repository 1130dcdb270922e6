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

const NOT_LEFT: &str = "no n non nao ez false falso fals na null alta activo activa active";

/// Whether a cell in the column of enrolment says that the student is no longer in the class.
pub fn has_left(status: &str) -> bool {
    let status = fold(status).replace('·', "");
    let is_not_enrolled = ["no matriculad", "not enrolled"]
        .iter()
        .any(|words| status.starts_with(words));
    let says_so = status
        .split(|c: char| !c.is_alphabetic())
        .any(|word| LEFT.split(' ').any(|start| word.starts_with(start)));
    // In Mexico, a column headed "Estado" is part of the address, and may say Baja California.
    is_not_enrolled || (says_so && !status.contains("california"))
}

/// Whether a cell under "Baja" or "Fecha de baja" says so: anything does but a no or a future date.
pub fn confirms_leaving(cell: &str) -> bool {
    let (today, word) = (Time::now().in_zone(&TimeZone::UTC).date(), key(cell));
    let day = cell
        .split([' ', 'T'])
        .next()
        .unwrap_or(cell)
        .replace(['/', '.'], "-");
    let is_future = |format| Date::strptime(format, &day).is_ok_and(|date| date > today);
    let is_no = NOT_LEFT.split(' ').any(|no| no == word) || word.chars().all(|c| c == '0');
    // A workbook holds a date as a count of days.
    let days = jiff::civil::date(1899, 12, 30)
        .duration_until(today)
        .as_hours()
        / 24;
    let is_later = day
        .parse()
        .is_ok_and(|count: i64| (days + 1..100_000).contains(&count));
    !is_no
        && !is_later
        && !["%d-%m-%Y", "%d-%m-%y", "%Y-%m-%d"]
            .into_iter()
            .any(is_future)
}
