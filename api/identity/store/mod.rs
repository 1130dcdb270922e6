//! The SQL for accounts and sessions.

pub mod accounts;
pub mod pupils;
pub mod sessions;
