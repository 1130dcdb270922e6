//! Sign-ins, API tokens and failed guesses.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::{Db, sql};
use crate::auth::AccountRole;
use crate::error::Result;
use crate::time::Time;

pub struct NewSession<'a> {
    pub id: &'a str,
    pub token_hash: &'a str,
    pub account_id: Option<&'a str>,
    pub enrolment_id: Option<&'a str>,
    pub token_name: Option<&'a str>,
    pub created_at: Time,
    pub expires_at: Option<Time>,
}

pub async fn insert(db: &mut Db, new: NewSession<'_>) -> Result<()> {
    let query = sql!(
        "INSERT INTO sessions (id, token_hash, account_id, enrolment_id, token_name, created_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        new.id,
        new.token_hash,
        new.account_id,
        new.enrolment_id,
        new.token_name,
        new.created_at,
        new.expires_at
    );
    query.defer(db).await
}

#[derive(FromRow)]
pub struct Holder {
    pub session_id: String,
    /// The account's id, or the pupil's enrolment's.
    pub id: String,
    pub name: String,
    pub username: Option<String>,
    pub role: Option<AccountRole>,
    pub class_id: Option<String>,
}

pub async fn holder(db: &mut Db, token_hash: &str) -> Result<Option<Holder>> {
    let query = sql!(
        "SELECT s.id AS session_id, COALESCE(a.id, e.id) AS id, COALESCE(a.name, e.name) AS name,
                a.username, a.role, e.class_id
         FROM sessions s
         LEFT JOIN accounts a ON a.id = s.account_id
         LEFT JOIN enrolments e ON e.id = s.enrolment_id
         WHERE s.token_hash = $1 AND (s.expires_at IS NULL OR s.expires_at > $2)
           AND a.locked_out_at IS NULL AND e.withdrawn_at IS NULL",
        token_hash,
        Time::now()
    );
    query.optional(db).await
}

pub async fn exists(db: &mut Db, id: &str) -> Result<bool> {
    let query = sql!("SELECT COUNT(*) FROM sessions WHERE id = $1", id);
    Ok(query.value::<i64>(db).await? > 0)
}

pub async fn remove(db: &mut Db, id: &str) -> Result<u64> {
    sql!("DELETE FROM sessions WHERE id = $1", id).run(db).await
}

/// Signs a pupil out everywhere, as when their code is replaced.
pub async fn remove_of_pupil(db: &mut Db, enrolment_id: &str) -> Result<u64> {
    sql!("DELETE FROM sessions WHERE enrolment_id = $1", enrolment_id)
        .run(db)
        .await
}

/// Signs an account out everywhere. Its API tokens stay.
pub async fn remove_sign_ins(db: &mut Db, account_id: &str) -> Result<u64> {
    let text = "DELETE FROM sessions WHERE account_id = $1 AND token_name IS NULL";
    sql!(text, account_id).run(db).await
}

/// Ends an account's sign-ins and its API tokens.
pub async fn remove_of_account(db: &mut Db, account_id: &str, except: Option<&str>) -> Result<u64> {
    let text = "DELETE FROM sessions WHERE account_id = $1 AND id <> $2";
    sql!(text, account_id, except.unwrap_or_default())
        .run(db)
        .await
}

pub async fn remove_expired(db: &mut Db) -> Result<u64> {
    sql!(
        "DELETE FROM password_links WHERE expires_at < $1",
        Time::now()
    )
    .run(db)
    .await?;
    sql!("DELETE FROM sessions WHERE expires_at < $1", Time::now())
        .run(db)
        .await
}

/// An API token, without its secret.
#[derive(FromRow, Serialize, ToSchema)]
pub struct ApiToken {
    pub id: String,
    pub name: String,
    pub created_at: Time,
}

pub async fn api_tokens(db: &mut Db, account_id: &str) -> Result<Vec<ApiToken>> {
    let text = "SELECT id, token_name AS name, created_at FROM sessions
                WHERE account_id = $1 AND token_name IS NOT NULL ORDER BY id";
    sql!(text, account_id).all(db).await
}

pub async fn remove_api_token(db: &mut Db, account_id: &str, id: &str) -> Result<bool> {
    let text = "DELETE FROM sessions WHERE account_id = $1 AND id = $2 AND token_name IS NOT NULL";
    Ok(sql!(text, account_id, id).run(db).await? == 1)
}

/// The failures counted against `subject` in a period that began after `start`.
pub async fn failures(db: &mut Db, subject: &str, start: Time) -> Result<i64> {
    let text = "SELECT failures FROM failed_sign_ins WHERE subject = $1 AND since > $2";
    Ok(sql!(text, subject, start)
        .values(db)
        .await?
        .pop()
        .unwrap_or(0))
}

/// Counts one more, in a new period if the last began before `start`, and gives the count.
pub async fn count_failure(db: &mut Db, subject: &str, start: Time) -> Result<i64> {
    let query = sql!(
        "INSERT INTO failed_sign_ins AS f (subject, failures, since) VALUES ($1, 1, $3)
         ON CONFLICT (subject) DO UPDATE SET
             failures = CASE WHEN f.since > $2 THEN f.failures + 1 ELSE 1 END,
             since = CASE WHEN f.since > $2 THEN f.since ELSE $3 END",
        subject,
        start,
        Time::now()
    );
    query.run(db).await?;
    failures(db, subject, start).await
}

/// Forgets every subject that begins with `prefix`.
pub async fn forgive(db: &mut Db, prefix: &str) -> Result<u64> {
    let text = "DELETE FROM failed_sign_ins WHERE SUBSTR(subject, 1, LENGTH($1)) = $1";
    sql!(text, prefix).run(db).await
}

pub async fn forget_failures_before(db: &mut Db, time: Time) -> Result<u64> {
    sql!("DELETE FROM failed_sign_ins WHERE since < $1", time)
        .run(db)
        .await
}
