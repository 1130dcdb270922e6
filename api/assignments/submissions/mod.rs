//! Answers: marking them, recording them once, and showing as much as the reader may see.

mod marking;
mod reading;
mod sending;
mod view;

pub use marking::{Sender, mark_saved, mark_sheet};
pub(super) use reading::unexplained;
pub use reading::{of_class, of_task, one, views};
pub use sending::{Receipt, submit};
pub use view::SubmissionView;
