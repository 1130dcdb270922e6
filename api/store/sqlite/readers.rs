//! Lends connections for reading. sqlx's own pool pings each one that comes back, which on SQLite
//! costs as much as a query and tells nothing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::{AnyConnection, Connection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{PATIENCE, connect};

const MOST: usize = 8;

pub struct Readers {
    url: String,
    permits: Arc<Semaphore>,
    idle: Arc<Idle>,
}

#[derive(Default)]
struct Idle(Mutex<Vec<AnyConnection>>);

pub struct Lent {
    /// `None` only while it is being dropped.
    connection: Option<AnyConnection>,
    idle: Arc<Idle>,
    _permit: OwnedSemaphorePermit,
}

impl Readers {
    pub fn new(url: String) -> Self {
        Self {
            url,
            permits: Arc::new(Semaphore::new(MOST)),
            idle: Arc::default(),
        }
    }

    pub async fn lend(&self) -> sqlx::Result<Lent> {
        let permit = tokio::time::timeout(PATIENCE, self.permits.clone().acquire_owned())
            .await
            .map_err(|_| sqlx::Error::PoolTimedOut)?
            .map_err(|_| sqlx::Error::PoolClosed)?;
        let spare = self.idle.all().pop();
        let connection = match spare {
            Some(connection) => connection,
            None => connect(&self.url, "PRAGMA query_only = ON").await?,
        };
        Ok(Lent {
            connection: Some(connection),
            idle: self.idle.clone(),
            _permit: permit,
        })
    }

    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle.all());
        for connection in idle {
            connection.close().await.ok();
        }
    }
}

impl Idle {
    fn all(&self) -> MutexGuard<'_, Vec<AnyConnection>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lent {
    pub fn connection(&mut self) -> sqlx::Result<&mut AnyConnection> {
        self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        self.idle.all().extend(self.connection.take());
    }
}
