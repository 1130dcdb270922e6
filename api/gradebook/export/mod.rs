//! Writes marks as files: for a spreadsheet, and in the layouts that Moodle and Canvas import.

mod canvas;
mod gradebook;
mod moodle;
mod table;

pub use self::canvas::unidentified_in_canvas;
pub use self::gradebook::{Mark, Marks};
pub use self::moodle::MoodleKey;
pub use self::table::{Dialect, Table};
