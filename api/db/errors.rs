//! What a user is told when a query fails.

use sqlx::error::DatabaseError;
use sqlx::postgres::PgDatabaseError;

use crate::error::Error;

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
        match &cause {
            sqlx::Error::RowNotFound => Self::not_found(),
            // PostgreSQL refuses a NUL in any text, even in an id that is only looked up.
            Database(error) if error.code().is_some_and(|code| code == "22021") => {
                Self::invalid("nul_character")
            }
            // Another request added or removed the same thing a moment before.
            Database(error) if error.is_unique_violation() || error.is_foreign_key_violation() => {
                tracing::warn!(%cause, "conflicting change");
                Self::conflict("conflict")
            }
            Database(error) if !is_outage(error.as_ref()) => Self::internal(cause),
            Database(_) | Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed
            | WorkerCrashed => {
                tracing::error!(%cause, "the database failed");
                Self::unavailable("storage_unavailable")
            }
            _ => Self::internal(cause),
        }
    }
}

/// Whether the same query may work later. Any other error is a fault in the query or the schema,
/// and telling people to try again would only hide it.
fn is_outage(error: &dyn DatabaseError) -> bool {
    // A lost connection, a server that is read-only or ended an idle transaction, a refused
    // sign-in, a missing database, a deadlock, no resources, a lock not granted, a shutdown, and I/O.
    const POSTGRES: [&str; 10] = [
        "08", "25006", "25P03", "28", "3D", "40", "53", "55P03", "57", "58",
    ];
    // PERM, ABORT, BUSY, LOCKED, NOMEM, READONLY, INTERRUPT, IOERR, FULL, CANTOPEN and PROTOCOL.
    const SQLITE: [i32; 11] = [3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 15];
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<PgDatabaseError>().is_some() {
        return POSTGRES.iter().any(|start| code.starts_with(start));
    }
    // The low byte of an extended code is the primary one.
    code.parse()
        .is_ok_and(|code: i32| SQLITE.contains(&(code & 0xff)))
}
