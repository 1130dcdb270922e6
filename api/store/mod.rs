//! All the SQL, in one dialect for SQLite and PostgreSQL.
//!
//! Use `$n` placeholders, `CAST` every `SUM` to `BIGINT`, and avoid `BOOLEAN`, bare `EXISTS` and
//! case folding. Before reading in order to write, lock a row by updating it.

pub mod accounts;
pub mod assignments;
pub mod backup;
pub mod classes;
mod database;
pub mod demo;
pub mod drafts;
pub mod handouts;
mod home;
pub mod idempotency;
pub mod invitations;
mod location;
pub mod marks;
pub mod members;
pub mod merging;
pub mod people;
mod query;
pub mod records;
mod schema;
pub mod sessions;
pub mod settings;
mod sqlite;
pub mod submissions;
pub mod tasks;
mod types;
pub mod waiting_records;
pub mod work;

pub use database::{Database, Db, Tx};
pub use location::Location;
pub(crate) use query::sql;
pub use query::{Param, Query};
pub use sqlite::settled;
pub(crate) use types::text_enum;
pub use types::{Bind, Flag, Json};
