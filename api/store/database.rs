//! Connections and transactions.

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use sqlx::any::AnyPoolOptions;
use sqlx::error::DatabaseError;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgDatabaseError;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};
use tokio::time::timeout;

use super::home::Home;
use super::location::{self, Location};
use super::query::{Outcome, Query, Statements};
use super::{idempotency, schema, sql, sqlite};
use crate::error::{Error, Result};

/// A machine that vanishes in a transaction must not keep its locks from the others for long.
const POSTGRES_WRITER: &str = "SET idle_in_transaction_session_timeout = '60s'";
/// A connection can fall silent without closing, as when the server fails over.
const POSTGRES_PATIENCE: Duration = Duration::from_secs(20);

/// Readers and writers have separate connections, so a transaction never waits for its own.
#[derive(Clone)]
pub struct Database(Arc<Backend>);

enum Backend {
    Sqlite {
        readers: sqlite::Readers,
        writer: sqlite::Writer,
    },
    Postgres {
        readers: AnyPool,
        writers: AnyPool,
        home: Home,
    },
}

/// Where a query runs.
pub struct Db(Handle);

enum Handle {
    /// Each query borrows a reader.
    Unattached(Database),
    SqliteReader(sqlite::Lent),
    SqliteWriter(sqlite::Turn),
    PostgresReader(PoolConnection<Any>),
    PostgresWriter(Transaction<'static, Any>),
}

/// Dropping it without [`Tx::commit`] undoes its work. What it has read may not be on disk, nor
/// seen by readers, until it commits or its request is [`super::settled`].
pub struct Tx(Db);

impl Database {
    /// Connects, creating a SQLite file if need be, and migrates.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let backend = match location {
            Location::Sqlite(file) => Self::sqlite(location, file).await,
            Location::Postgres(url) => Self::postgres(location, url).await,
        }?;
        Ok(Self(Arc::new(backend)))
    }

    async fn sqlite(location: &Location, file: &Path) -> anyhow::Result<Backend> {
        let unopened = || format!("cannot open {}", file.display());
        sqlite::create_private(file).with_context(unopened)?;
        let url = location::sqlite_url(file, "rw");
        let mut connection = sqlite::Writer::connect(&url).await.with_context(unopened)?;
        if let Err(error) = schema::migrate(&mut connection, location).await {
            connection.close().await.ok();
            return Err(error);
        }
        Ok(Backend::Sqlite {
            readers: sqlite::Readers::new(url),
            writer: sqlite::Writer::new(connection),
        })
    }

    async fn postgres(location: &Location, url: &str) -> anyhow::Result<Backend> {
        // A pool would report only that it had given up.
        let mut first = location.connect().await?;
        schema::migrate(&mut first, location).await?;
        first.close().await?;
        let pool = || {
            AnyPoolOptions::new()
                .max_connections(8)
                // While the server is down, sqlx goes on trying for the whole of this time.
                .acquire_timeout(Duration::from_secs(10))
                // sqlx's own checks would wait on a silent connection, and on its return for ever.
                .test_before_acquire(false)
                .before_acquire(|connection, _| Box::pin(answers(connection)))
                .after_release(|connection, _| Box::pin(answers(connection)))
        };
        let writers = pool()
            .after_connect(|connection, _| {
                Box::pin(async move { connection.execute(POSTGRES_WRITER).await.map(drop) })
            })
            .connect_lazy(url)?;
        Ok(Backend::Postgres {
            readers: pool().connect_lazy(url)?,
            writers,
            home: Home::here(),
        })
    }

    pub fn read(&self) -> Db {
        Db(Handle::Unattached(self.clone()))
    }

    /// Cheaper than [`Database::read`] for a run of queries. Readers are few, so drop it before
    /// waiting for anything else.
    pub async fn reader(&self) -> Result<Db> {
        Ok(Db(match &*self.0 {
            Backend::Sqlite { readers, .. } => Handle::SqliteReader(readers.lend().await?),
            Backend::Postgres { readers, home, .. } => {
                Handle::PostgresReader(home.run(readers.acquire()).await?)
            }
        }))
    }

    /// SQLite has one writer, so do slow work before this, and check again inside.
    pub async fn write(&self) -> Result<Tx> {
        Ok(Tx(Db(match &*self.0 {
            Backend::Sqlite { writer, .. } => Handle::SqliteWriter(writer.turn().await?),
            Backend::Postgres { writers, home, .. } => {
                Handle::PostgresWriter(patiently(home.run(writers.begin())).await?)
            }
        })))
    }

    /// SQLite overwrites what is deleted, but its log still holds the rows as they were.
    pub async fn forget_deleted(&self) {
        if let Backend::Sqlite { writer, .. } = &*self.0 {
            let writer = writer.clone();
            // A caller who hangs up must not leave the connection impatient.
            tokio::spawn(async move { writer.empty_log().await })
                .await
                .ok();
        }
    }

    pub async fn check(&self) -> Result<()> {
        sql!("SELECT COUNT(*) FROM settings")
            .value::<i64>(&mut self.read())
            .await
            .map(drop)
    }

    pub async fn close(&self) {
        match &*self.0 {
            Backend::Sqlite { readers, writer } => {
                readers.close().await;
                writer.close().await;
            }
            Backend::Postgres {
                readers, writers, ..
            } => {
                readers.close().await;
                writers.close().await;
            }
        }
    }
}

impl Tx {
    /// Never commit after ignoring a query's error: PostgreSQL would roll back and report success.
    pub async fn commit(mut self) -> Result<()> {
        let claim = idempotency::claim_pending(&mut self).await?;
        match self.0.0 {
            Handle::SqliteWriter(turn) => turn.commit().await?,
            Handle::PostgresWriter(transaction) => patiently(transaction.commit()).await?,
            _ => return Err(Error::internal("a commit outside a transaction")),
        }
        if let Some(claim) = claim {
            claim.committed();
        }
        Ok(())
    }
}

impl Db {
    pub(super) async fn fetch(&mut self, query: Query) -> Result<Outcome> {
        let mut borrowed = match &self.0 {
            Handle::Unattached(database) => Some(database.reader().await?),
            _ => None,
        };
        match borrowed.as_mut().unwrap_or(self) {
            Self(Handle::SqliteReader(lent)) => {
                Statements::of(query)?.send(lent.connection()?).await
            }
            Self(Handle::PostgresReader(connection)) => {
                patiently(Statements::of(query)?.send(connection)).await
            }
            writer => writer.change(query).await,
        }
    }

    pub(super) async fn change(&mut self, query: Query) -> Result<Outcome> {
        match &mut self.0 {
            Handle::SqliteWriter(turn) => turn.send(query).await,
            _ => patiently(Statements::of(query)?.send(self.connection().await?)).await,
        }
    }

    pub(super) async fn defer(&mut self, query: Query) -> Result<()> {
        match &mut self.0 {
            Handle::SqliteWriter(turn) => turn.defer(query),
            _ => self.change(query).await.map(drop),
        }
    }

    pub(super) fn has_one_writer(&self) -> bool {
        matches!(self.0, Handle::SqliteWriter(_))
    }

    /// A transaction's.
    pub(super) async fn connection(&mut self) -> Result<&mut AnyConnection> {
        match &mut self.0 {
            Handle::SqliteWriter(turn) => turn.connection().await,
            Handle::PostgresWriter(transaction) => Ok(transaction),
            _ => Err(Error::internal("a write outside a transaction")),
        }
    }
}

async fn patiently<T, E: Into<Error>>(work: impl Future<Output = Result<T, E>>) -> Result<T> {
    let done = timeout(POSTGRES_PATIENCE, work).await;
    done.map_err(|_| silence())?.map_err(Into::into)
}

async fn answers(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let ping = timeout(Duration::from_secs(2), connection.ping()).await;
    ping.map_err(|_| silence())?.map(|()| true)
}

fn silence() -> sqlx::Error {
    std::io::Error::from(std::io::ErrorKind::TimedOut).into()
}

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.0
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
        match &cause {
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
