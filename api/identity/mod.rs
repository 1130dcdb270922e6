//! Who is calling: accounts, login codes, passwords and sessions.

pub mod accounts;
pub mod actor;
pub mod code;
pub mod passwords;
pub mod sessions;
pub mod sign_in;
pub mod store;
pub mod throttle;
