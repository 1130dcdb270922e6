//! A request's `Idempotency-Key` is claimed by the transaction that does its work, so the work is
//! never done twice, even if the server dies before it replies.

use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::FromRow;

use super::{Database, Db, Tx, WithTimeout, commit};
use crate::error::{Error, Result};
use crate::time::Time;

pub struct Claim {
    pub key_hash: String,
    pub request_hash: String,
    pub is_held: AtomicBool,
}

#[derive(FromRow)]
pub struct EarlierRequest {
    pub request_hash: String,
    pub reply: Option<String>,
}

impl Claim {
    /// The request's first transaction takes the key, or fails if a copy of the request has it.
    pub async fn commit(&self, mut tx: Tx) -> Result<()> {
        if !self.is_held.load(Ordering::Relaxed) {
            let text = "INSERT INTO idempotency_keys (key_hash, request_hash, created_at)
                VALUES ($1, $2, $3)
                ON CONFLICT DO NOTHING";
            let query = sqlx::query(text).bind(&self.key_hash);
            let query = query.bind(&self.request_hash).bind(Time::now());
            let added = query.execute(&mut *tx).with_timeout().await?;
            if added.rows_affected() == 0 {
                return Err(Error::conflict("already_received"));
            }
        }
        commit(tx).await?;
        self.is_held.store(true, Ordering::Relaxed);
        Ok(())
    }
}

pub async fn earlier(database: &Database, key_hash: &str) -> Result<Option<EarlierRequest>> {
    let db = &mut *database.read().await?;
    let text = "SELECT request_hash, reply FROM idempotency_keys WHERE key_hash = $1";
    let query = sqlx::query_as(text).bind(key_hash);
    query.fetch_optional(db).with_timeout().await
}

pub async fn keep_reply(database: &Database, key_hash: &str, reply: &str) -> Result<()> {
    let mut tx = database.write().await?;
    let text = "UPDATE idempotency_keys SET reply = $2 WHERE key_hash = $1";
    let query = sqlx::query(text).bind(key_hash).bind(reply);
    query.execute(&mut *tx).with_timeout().await?;
    commit(tx).await
}

pub async fn forget_before(db: &mut Db, time: Time) -> Result<()> {
    let text = "DELETE FROM idempotency_keys WHERE created_at < $1";
    let query = sqlx::query(text).bind(time);
    query.execute(db).with_timeout().await?;
    Ok(())
}
