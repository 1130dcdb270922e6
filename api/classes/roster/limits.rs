//! The limits on a class list, and the reasons for refusing a whole file.

pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_UNPACKED_BYTES: u64 = 32 << 20;
pub const MAX_STUDENTS: usize = 5_000;
pub const MAX_FIELD_CHARS: usize = 200;
pub const MAX_ROWS: usize = 4 * MAX_STUDENTS;
pub const MAX_CELLS: usize = 1_000_000;
/// As many as a spreadsheet has. A longer line of text is refused.
pub const MAX_FIELDS_IN_A_LINE: usize = 16_384;
/// Columns further to the right are not read.
pub const MAX_COLUMNS: usize = 256;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    NotATable,
    /// A web page or an XML file with no table to read.
    WebPage,
    BrokenWorkbook,
    TooLarge,
    TooManyStudents,
    TooManyCells,
    TooWide {
        line: usize,
    },
    NoSuchSheet(String),
    Garbled {
        line: usize,
        text: String,
    },
    OpenQuote {
        line: usize,
    },
}

pub(super) fn broken<E>(_: E) -> Unreadable {
    Unreadable::BrokenWorkbook
}
