//! Sign-ins, API tokens and failed guesses.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::db::{Db, StoredBool, WithTimeout};
use crate::error::{Error, Result};
use crate::id::{AccountId, ClassId, MemberId, SessionId};
use crate::identity::actor::AccountRole;
use crate::time::Time;

pub struct NewSession<'a> {
    pub id: &'a SessionId,
    pub token_hash: &'a str,
    pub account_id: Option<&'a AccountId>,
    pub enrolment_id: Option<&'a MemberId>,
    pub token_name: Option<&'a str>,
    pub is_read_only: bool,
    pub created_at: Time,
    pub expires_at: Option<Time>,
}

pub async fn insert(db: &mut Db, new: NewSession<'_>) -> Result<()> {
    let text = "INSERT INTO sessions (id, token_hash, account_id, enrolment_id, token_name,
                    created_at, expires_at, is_read_only)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let query = sqlx::query(text)
        .bind(new.id)
        .bind(new.token_hash)
        .bind(new.account_id)
        .bind(new.enrolment_id)
        .bind(new.token_name)
        .bind(new.created_at)
        .bind(new.expires_at)
        .bind(StoredBool(new.is_read_only));
    query.execute(db).with_timeout().await?;
    Ok(())
}

#[derive(FromRow)]
pub struct SessionOwner {
    pub session_id: SessionId,
    pub token_name: Option<String>,
    pub expires_at: Option<Time>,
    /// The account's id, or the pupil's member id.
    pub id: String,
    pub name: String,
    pub username: Option<String>,
    pub role: Option<AccountRole>,
    pub class_id: Option<ClassId>,
}

pub async fn owner(db: &mut Db, token_hash: &str) -> Result<Option<SessionOwner>> {
    let text = "SELECT s.id AS session_id, s.token_name, s.expires_at, COALESCE(a.id, e.id) AS id,
                    COALESCE(a.name, e.name) AS name, a.username, a.role, e.class_id
                FROM sessions s
                LEFT JOIN accounts a ON a.id = s.account_id
                LEFT JOIN enrolments e ON e.id = s.enrolment_id
                WHERE s.token_hash = $1 AND (s.expires_at IS NULL OR s.expires_at > $2)
                    AND a.locked_out_at IS NULL AND e.withdrawn_at IS NULL";
    let query = sqlx::query_as(text).bind(token_hash).bind(Time::now());
    query.fetch_optional(db).with_timeout().await
}

/// Refuses a session that has ended since its request arrived.
pub async fn require_current(db: &mut Db, id: &SessionId) -> Result<()> {
    let text = "SELECT id FROM sessions WHERE id = $1 AND (expires_at IS NULL OR expires_at > $2)";
    let query = sqlx::query(text).bind(id).bind(Time::now());
    let found = query.fetch_optional(db).with_timeout().await?;
    found.map(drop).ok_or_else(Error::sign_in_required)
}

pub async fn remove(db: &mut Db, id: &SessionId) -> Result<()> {
    let query = sqlx::query("DELETE FROM sessions WHERE id = $1").bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Signs a pupil out everywhere, as when their code is replaced.
pub async fn remove_of_pupil(db: &mut Db, enrolment_id: &MemberId) -> Result<()> {
    let query = sqlx::query("DELETE FROM sessions WHERE enrolment_id = $1").bind(enrolment_id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Signs an account out everywhere. Its API tokens stay.
pub async fn remove_sign_ins(db: &mut Db, account_id: &AccountId) -> Result<()> {
    let text = "DELETE FROM sessions WHERE account_id = $1 AND token_name IS NULL";
    let query = sqlx::query(text).bind(account_id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Ends an account's sign-ins and its API tokens.
pub async fn remove_of_account(
    db: &mut Db,
    account_id: &AccountId,
    except: Option<&SessionId>,
) -> Result<()> {
    let text = "DELETE FROM sessions WHERE account_id = $1 AND id <> $2";
    let except = except.map_or("", SessionId::as_str);
    let query = sqlx::query(text).bind(account_id).bind(except);
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn remove_expired(db: &mut Db) -> Result<()> {
    for text in [
        "DELETE FROM password_links WHERE expires_at < $1",
        "DELETE FROM sessions WHERE expires_at < $1",
    ] {
        let query = sqlx::query(text).bind(Time::now());
        query.execute(&mut *db).with_timeout().await?;
    }
    Ok(())
}

/// An API token, without its secret.
#[derive(FromRow, Serialize, ToSchema)]
pub struct ApiToken {
    pub id: SessionId,
    pub name: String,
    #[sqlx(try_from = "StoredBool")]
    pub read_only: bool,
    pub created_at: Time,
    /// Null if it lasts until it is revoked.
    pub expires_at: Option<Time>,
}

/// Those that have not expired, oldest first.
pub async fn api_tokens(db: &mut Db, account_id: &AccountId) -> Result<Vec<ApiToken>> {
    let text = "SELECT id, token_name AS name, is_read_only AS read_only, created_at, expires_at
                FROM sessions WHERE account_id = $1 AND token_name IS NOT NULL
                    AND (expires_at IS NULL OR expires_at > $2) ORDER BY id";
    let query = sqlx::query_as(text).bind(account_id).bind(Time::now());
    query.fetch_all(db).with_timeout().await
}

pub async fn remove_api_token(db: &mut Db, account_id: &AccountId, id: &SessionId) -> Result<bool> {
    let text = "DELETE FROM sessions WHERE account_id = $1 AND id = $2 AND token_name IS NOT NULL";
    let query = sqlx::query(text).bind(account_id).bind(id);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}

/// The failures counted against `subject` in a period that began after `start`.
pub async fn failures(db: &mut Db, subject: &str, start: Time) -> Result<i64> {
    let text = "SELECT failures FROM failed_sign_ins WHERE subject = $1 AND since > $2";
    let query = sqlx::query_scalar(text).bind(subject).bind(start);
    Ok(query.fetch_optional(db).with_timeout().await?.unwrap_or(0))
}

/// Counts one more, in a new period if the last began before `start`, and gives the count.
pub async fn count_failure(db: &mut Db, subject: &str, start: Time) -> Result<i64> {
    let text = "INSERT INTO failed_sign_ins AS f (subject, failures, since) VALUES ($1, 1, $3)
                ON CONFLICT (subject) DO UPDATE SET
                    failures = CASE WHEN f.since > $2 THEN f.failures + 1 ELSE 1 END,
                    since = CASE WHEN f.since > $2 THEN f.since ELSE $3 END";
    let now = Time::now();
    let query = sqlx::query(text).bind(subject).bind(start).bind(now);
    query.execute(&mut *db).with_timeout().await?;
    failures(db, subject, start).await
}

/// Forgets every subject that begins with `prefix`.
pub async fn forgive(db: &mut Db, prefix: &str) -> Result<()> {
    let text = "DELETE FROM failed_sign_ins WHERE SUBSTR(subject, 1, LENGTH($1)) = $1";
    let query = sqlx::query(text).bind(prefix);
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn forget_failures_before(db: &mut Db, time: Time) -> Result<()> {
    let query = sqlx::query("DELETE FROM failed_sign_ins WHERE since < $1").bind(time);
    query.execute(db).with_timeout().await?;
    Ok(())
}
