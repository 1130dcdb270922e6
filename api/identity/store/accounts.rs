//! Accounts, and the one-time links that set their passwords.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::db::{Db, WithTimeout};
use crate::error::Result;
use crate::id::AccountId;
use crate::identity::actor::AccountRole;
use crate::time::Time;

#[derive(Clone, FromRow)]
pub struct Account {
    pub id: AccountId,
    pub username: String,
    pub username_key: String,
    pub name: String,
    pub role: AccountRole,
    pub password_hash: Option<String>,
    pub locked_out_at: Option<Time>,
    pub created_at: Time,
}

/// False if the user name is taken.
pub async fn insert(db: &mut Db, account: &Account) -> Result<bool> {
    let text = "INSERT INTO accounts (id, username, username_key, name, role, password_hash,
                    created_at)
                VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    let query = sqlx::query(text)
        .bind(&account.id)
        .bind(&account.username)
        .bind(&account.username_key)
        .bind(&account.name)
        .bind(account.role)
        .bind(&account.password_hash)
        .bind(account.created_at);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}

pub async fn by_id(db: &mut Db, id: &AccountId) -> Result<Account> {
    let query = sqlx::query_as("SELECT * FROM accounts WHERE id = $1").bind(id);
    query.fetch_one(db).with_timeout().await
}

pub async fn by_username_key(db: &mut Db, key: &str) -> Result<Option<Account>> {
    let query = sqlx::query_as("SELECT * FROM accounts WHERE username_key = $1").bind(key);
    query.fetch_optional(db).with_timeout().await
}

pub async fn has_admin(db: &mut Db) -> Result<bool> {
    let query = sqlx::query("SELECT id FROM accounts WHERE role = 'admin' LIMIT 1");
    Ok(query.fetch_optional(db).with_timeout().await?.is_some())
}

/// Makes a change of password wait for this transaction, or this transaction for it.
pub async fn lock(db: &mut Db, id: &AccountId) -> Result<()> {
    let query = sqlx::query("UPDATE accounts SET role = role WHERE id = $1").bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Locks the account, unless its password has changed or it was locked out since it was read.
pub async fn lock_if_unchanged(db: &mut Db, account: &Account) -> Result<bool> {
    let text = "UPDATE accounts SET role = role
                WHERE id = $1 AND COALESCE(password_hash, '') = $2 AND locked_out_at IS NULL";
    let hash = account.password_hash.as_deref().unwrap_or_default();
    let query = sqlx::query(text).bind(&account.id).bind(hash);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}

/// Setting a password also lets someone who was locked out back in.
pub async fn set_password(db: &mut Db, id: &AccountId, hash: &str) -> Result<()> {
    let text = "UPDATE accounts SET password_hash = $2, locked_out_at = NULL WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(hash);
    query.execute(db).with_timeout().await?;
    Ok(())
}

#[derive(FromRow)]
pub struct PasswordLink {
    /// `None` in the link that makes the first admin.
    pub account_id: Option<AccountId>,
}

pub async fn add_link(
    db: &mut Db,
    token_hash: &str,
    account_id: Option<&AccountId>,
    made_by: Option<&AccountId>,
    expires_at: Time,
) -> Result<()> {
    let text = "INSERT INTO password_links (token_hash, account_id, made_by, expires_at)
                VALUES ($1, $2, $3, $4)";
    let query = sqlx::query(text)
        .bind(token_hash)
        .bind(account_id)
        .bind(made_by)
        .bind(expires_at);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Finds a link that still works. It stops working if its maker is no longer an admin.
pub async fn link(db: &mut Db, token_hash: &str) -> Result<Option<PasswordLink>> {
    let text = "SELECT l.account_id FROM password_links l
                LEFT JOIN accounts maker ON maker.id = l.made_by
                WHERE l.token_hash = $1 AND l.expires_at > $2
                    AND COALESCE(maker.role, 'admin') = 'admin' AND maker.locked_out_at IS NULL";
    let query = sqlx::query_as(text).bind(token_hash).bind(Time::now());
    query.fetch_optional(db).with_timeout().await
}

/// Gives the number removed: of two requests that race for one link, only one sees any.
pub async fn remove_links(db: &mut Db, account_id: Option<&AccountId>) -> Result<u64> {
    let text = "DELETE FROM password_links WHERE COALESCE(account_id, '') = $1";
    let query = sqlx::query(text).bind(account_id.map_or("", AccountId::as_str));
    Ok(query.execute(db).with_timeout().await?.rows_affected())
}

/// Removes the account's password and sessions, and the links and invitations that it made.
pub async fn lock_out(db: &mut Db, id: &AccountId) -> Result<()> {
    let text = "UPDATE accounts SET password_hash = NULL, locked_out_at = $2 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(Time::now());
    query.execute(&mut *db).with_timeout().await?;
    for text in [
        "DELETE FROM sessions WHERE account_id = $1",
        "DELETE FROM password_links WHERE account_id = $1 OR made_by = $1",
        "DELETE FROM invitations WHERE created_by = $1",
    ] {
        let query = sqlx::query(text).bind(id);
        query.execute(&mut *db).with_timeout().await?;
    }
    Ok(())
}

#[derive(FromRow, Serialize, ToSchema)]
pub struct SiteAccount {
    pub id: AccountId,
    pub username: String,
    pub name: String,
    pub role: AccountRole,
    /// Null unless an admin has locked them out.
    pub locked_out_at: Option<Time>,
    pub created_at: Time,
}

pub async fn all(db: &mut Db) -> Result<Vec<SiteAccount>> {
    let query = sqlx::query_as("SELECT * FROM accounts ORDER BY id");
    query.fetch_all(db).with_timeout().await
}

pub async fn site_account(db: &mut Db, id: &AccountId) -> Result<SiteAccount> {
    let query = sqlx::query_as("SELECT * FROM accounts WHERE id = $1").bind(id);
    query.fetch_one(db).with_timeout().await
}

pub async fn set_role(db: &mut Db, id: &AccountId, role: AccountRole) -> Result<()> {
    let text = "UPDATE accounts SET role = $2 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(role);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Counts the admins who can sign in, and makes other changes to them wait.
pub async fn lock_admins(db: &mut Db) -> Result<u64> {
    let text = "UPDATE accounts SET role = role WHERE role = 'admin' AND locked_out_at IS NULL";
    let query = sqlx::query(text);
    Ok(query.execute(db).with_timeout().await?.rows_affected())
}

/// Removes a student's account once it is in no class and nothing else refers to it.
pub async fn remove_if_unused(db: &mut Db, id: &AccountId) -> Result<()> {
    let text = "DELETE FROM accounts WHERE id = $1 AND role = 'student' AND 0 =
        (SELECT COUNT(*) FROM enrolments WHERE account_id = $1)
        + (SELECT COUNT(*) FROM invitations WHERE created_by = $1)
        + (SELECT COUNT(*) FROM extensions WHERE made_by = $1)
        + (SELECT COUNT(*) FROM submissions WHERE typed_by = $1 OR accepted_by = $1)
        + (SELECT COUNT(*) FROM remarks WHERE made_by = $1)
        + (SELECT COUNT(*) FROM overrides WHERE made_by = $1)";
    let query = sqlx::query(text).bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}
