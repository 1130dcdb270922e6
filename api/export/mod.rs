//! Writes marks as files: for a spreadsheet, and in the layouts that Moodle and Canvas import.

mod canvas;
mod gradebook;
mod moodle;
mod table;

pub use canvas::unidentified_in_canvas;
pub use gradebook::{Headings, Mark, MarkColumn, Marks};
pub use moodle::MoodleKey;
pub use table::{Dialect, Table};
