//! A request's `Idempotency-Key` is claimed by the transaction that does its work, so the work is
//! never done twice, even if the server dies before it replies.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::FromRow;

use super::{Db, sql};
use crate::error::{Error, Result};
use crate::time::Time;

tokio::task_local! {
    static CLAIM: Arc<Claim>;
}

pub struct Claim {
    pub key_hash: String,
    pub request_hash: String,
    held: AtomicBool,
}

#[derive(FromRow)]
pub struct Earlier {
    pub request_hash: String,
    pub reply: Option<String>,
}

impl Claim {
    pub fn new(key_hash: String, request_hash: String) -> Arc<Self> {
        Arc::new(Self {
            key_hash,
            request_hash,
            held: AtomicBool::new(false),
        })
    }

    /// The first transaction that `work` commits makes the claim, or fails if another has.
    pub async fn during<T>(self: &Arc<Self>, work: impl Future<Output = T>) -> T {
        CLAIM.scope(self.clone(), work).await
    }

    pub fn is_held(&self) -> bool {
        self.held.load(Ordering::Relaxed)
    }

    pub(super) fn committed(&self) {
        self.held.store(true, Ordering::Relaxed);
    }
}

pub(super) async fn claim_pending(db: &mut Db) -> Result<Option<Arc<Claim>>> {
    let Some(claim) = CLAIM
        .try_with(Arc::clone)
        .ok()
        .filter(|claim| !claim.is_held())
    else {
        return Ok(None);
    };
    let query = sql!(
        "INSERT INTO idempotency_keys (key_hash, request_hash, created_at) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING",
        claim.key_hash,
        claim.request_hash,
        Time::now()
    );
    match query.run(db).await? {
        0 => Err(Error::conflict("already_received")),
        _ => Ok(Some(claim)),
    }
}

pub async fn earlier(db: &mut Db, key_hash: &str) -> Result<Option<Earlier>> {
    sql!(
        "SELECT request_hash, reply FROM idempotency_keys WHERE key_hash = $1",
        key_hash
    )
    .optional(db)
    .await
}

pub async fn keep_reply(db: &mut Db, key_hash: &str, reply: &str) -> Result<u64> {
    sql!(
        "UPDATE idempotency_keys SET reply = $2 WHERE key_hash = $1",
        key_hash,
        reply
    )
    .run(db)
    .await
}

pub async fn forget_before(db: &mut Db, time: Time) -> Result<u64> {
    sql!("DELETE FROM idempotency_keys WHERE created_at < $1", time)
        .run(db)
        .await
}
