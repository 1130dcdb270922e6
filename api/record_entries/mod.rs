//! Storing a line for a record board. It is apart from `records` because an answer to an assignment
//! can be an entry too, while `records` must ask `assignments` what it may show.

pub mod line;
pub mod store;
