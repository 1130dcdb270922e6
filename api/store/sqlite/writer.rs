//! Transactions that arrive together share one commit, and so one wait for the disk.
//!
//! Each has a turn at the connection, inside a savepoint. The first of a batch queues the commit
//! behind those already waiting. None is told that it succeeded until that commit has.

use std::cell::RefCell;
use std::sync::Arc;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use super::{PATIENCE, connect};
use crate::error::{Error, Result};
use crate::store::query::{Outcome, Query, Statements};
use crate::store::sql;

/// Savepoints keep their undo pages in `temp_store`.
const PRAGMAS: &str = "PRAGMA busy_timeout = 20000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; \
    PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000";

tokio::task_local! {
    /// The batches in which this request read others' work and then kept nothing of its own.
    static RELIED_ON: RefCell<Vec<oneshot::Receiver<()>>>;
}

/// Runs a request, and then waits until what it read is on disk. An error means that its reply may
/// be false, as when it refused a second answer because of a first that the disk then did not take.
pub async fn settled<T>(request: impl Future<Output = T>) -> (T, Result<()>) {
    let noting = async { (request.await, RELIED_ON.with(RefCell::take)) };
    let (reply, batches) = RELIED_ON.scope(RefCell::default(), noting).await;
    for batch in batches {
        if batch.await.is_err() {
            return (reply, Err(Error::unavailable("storage_unavailable")));
        }
    }
    (reply, Ok(()))
}

#[derive(Clone)]
pub struct Writer {
    state: Arc<Mutex<State>>,
    /// Commits run here, since a request may be dropped and its worker stopped at any moment.
    home: Handle,
}

struct State {
    /// `None` once closed.
    connection: Option<AnyConnection>,
    batch: Option<Batch>,
}

#[derive(Default)]
struct Batch {
    /// The latest turn began its savepoint and has not released it. No other is ever open, so an
    /// undoing cannot reach work that was kept.
    must_undo: bool,
    /// Dropped unsent if the batch fails.
    waiting: Vec<oneshot::Sender<()>>,
}

/// Dropping it without [`Turn::commit`] undoes its work.
pub struct Turn {
    state: OwnedMutexGuard<State>,
    unsent: Statements,
}

impl Writer {
    pub async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
        connect(url, PRAGMAS).await
    }

    pub fn new(connection: AnyConnection) -> Self {
        Self {
            state: Arc::new(Mutex::new(State {
                connection: Some(connection),
                batch: None,
            })),
            home: Handle::current(),
        }
    }

    pub async fn turn(&self) -> Result<Turn> {
        let mut state = tokio::time::timeout(PATIENCE, self.state.clone().lock_owned())
            .await
            .map_err(|_| sqlx::Error::PoolTimedOut)?;
        if let Err(cause) = state.undo_if_abandoned().await {
            state.give_up(cause).await;
        }
        if state.batch.is_none() {
            let shared = self.state.clone();
            self.home
                .spawn(async move { shared.lock().await.commit().await });
            // If it is not known to have begun, whoever comes next gives it up.
            state.batch = Some(Batch {
                must_undo: true,
                waiting: Vec::new(),
            });
            state.run("BEGIN IMMEDIATE").await?;
            state.set_must_undo(false);
        }
        let unsent = Statements::of(sql!("SAVEPOINT turn"))?;
        Ok(Turn { state, unsent })
    }

    /// Empties the write-ahead log, unless a long reading such as a backup needs it.
    pub async fn empty_log(&self) {
        let mut state = self.state.lock().await;
        state.commit().await;
        let briefly = "PRAGMA busy_timeout = 250; PRAGMA wal_checkpoint(TRUNCATE)";
        for statements in [briefly, "PRAGMA busy_timeout = 20000"] {
            if let Err(cause) = state.run(statements).await {
                tracing::warn!(%cause, "the write-ahead log was not emptied");
            }
        }
    }

    pub async fn close(&self) {
        let mut state = self.state.lock().await;
        state.commit().await;
        if let Some(connection) = state.connection.take() {
            connection.close().await.ok();
        }
    }
}

impl Turn {
    pub fn defer(&mut self, query: Query) -> Result<()> {
        self.unsent.push(query)
    }

    pub async fn send(&mut self, query: Query) -> Result<Outcome> {
        self.defer(query)?;
        self.state.set_must_undo(true);
        let statements = std::mem::take(&mut self.unsent);
        statements.send(self.state.connection()?).await
    }

    pub async fn connection(&mut self) -> Result<&mut AnyConnection> {
        self.send(sql!("SELECT 1")).await?;
        Ok(self.state.connection()?)
    }

    pub async fn commit(mut self) -> Result<()> {
        let (sender, is_durable) = oneshot::channel();
        // Were a caller who hangs up to stop this halfway, the whole batch would be given up.
        let keep = tokio::spawn(async move {
            self.send(sql!("RELEASE turn")).await?;
            if let Some(batch) = &mut self.state.batch {
                batch.must_undo = false;
                batch.waiting.push(sender);
            }
            Ok::<_, Error>(())
        });
        keep.await.map_err(Error::internal)??;
        is_durable
            .await
            .map_err(|_| Error::unavailable("storage_unavailable"))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some(batch) = self
            .state
            .batch
            .as_mut()
            .filter(|batch| !batch.waiting.is_empty())
        {
            let note = |batches: &RefCell<Vec<_>>| {
                let (sender, is_durable) = oneshot::channel();
                batch.waiting.push(sender);
                batches.borrow_mut().push(is_durable);
            };
            RELIED_ON.try_with(note).ok();
        }
    }
}

impl State {
    fn connection(&mut self) -> sqlx::Result<&mut AnyConnection> {
        self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)
    }

    fn set_must_undo(&mut self, must_undo: bool) {
        if let Some(batch) = &mut self.batch {
            batch.must_undo = must_undo;
        }
    }

    async fn run(&mut self, statements: &'static str) -> sqlx::Result<()> {
        self.connection()?.execute(statements).await.map(drop)
    }

    /// It fails if SQLite has undone the whole batch, as it may when the disk is full.
    async fn undo_if_abandoned(&mut self) -> sqlx::Result<()> {
        if self.batch.as_ref().is_some_and(|batch| batch.must_undo) {
            self.run("ROLLBACK TO turn; RELEASE turn").await?;
            self.set_must_undo(false);
        }
        Ok(())
    }

    async fn commit(&mut self) {
        if self.batch.is_none() {
            return;
        }
        let commit = async {
            self.undo_if_abandoned().await?;
            self.run("COMMIT").await
        };
        match commit.await {
            Ok(()) => {
                for sender in self.batch.take().unwrap_or_default().waiting {
                    sender.send(()).ok();
                }
            }
            Err(cause) => self.give_up(cause).await,
        }
    }

    async fn give_up(&mut self, cause: sqlx::Error) {
        tracing::error!(%cause, "the database failed");
        if let Some(batch) = &mut self.batch {
            batch.waiting.clear();
        }
        // There may be nothing left to undo.
        self.run("ROLLBACK").await.ok();
        self.batch = None;
    }
}
