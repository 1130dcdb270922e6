//! Reads the column that says whether a student is still enrolled.

use super::names::fold;

/// The beginnings of words which say that a student has left. The Spanish "suspendido" is not among
/// them, because it means failed.
const LEFT: &str = "anulad anullad anullat anulat trasladad traslladad traslladat transferid baja baixa \
    retirad retirat cancelad desistente inactiv inativ baliogabe withdrawn withdrew dropped \
    transferred cancelled canceled unenrolled suspended deleted";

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
