use sqlx::FromRow;

use super::{Db, sql};
use crate::auth::AccountRole;
use crate::error::Result;
use crate::time::Time;

#[derive(Clone, FromRow)]
pub struct Account {
    pub id: String,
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
    let query = sql!(
        "INSERT INTO accounts (id, username, username_key, name, role, password_hash, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        account.id,
        account.username,
        account.username_key,
        account.name,
        account.role,
        account.password_hash,
        account.created_at
    );
    Ok(query.run(db).await? == 1)
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Account> {
    sql!("SELECT * FROM accounts WHERE id = $1", id)
        .one(db)
        .await
}

pub async fn by_username_key(db: &mut Db, key: &str) -> Result<Option<Account>> {
    sql!("SELECT * FROM accounts WHERE username_key = $1", key)
        .optional(db)
        .await
}

pub async fn has_admin(db: &mut Db) -> Result<bool> {
    Ok(sql!("SELECT COUNT(*) FROM accounts WHERE role = 'admin'")
        .value::<i64>(db)
        .await?
        > 0)
}

/// Makes a change of password wait for this transaction, or this transaction for it.
pub async fn lock(db: &mut Db, id: &str) -> Result<u64> {
    let text = "UPDATE accounts SET role = role WHERE id = $1";
    sql!(text, id).run(db).await
}

/// Locks the account, unless its password has changed or it was locked out since it was read.
pub async fn lock_if_unchanged(db: &mut Db, account: &Account) -> Result<bool> {
    let text = "UPDATE accounts SET role = role
                WHERE id = $1 AND COALESCE(password_hash, '') = $2 AND locked_out_at IS NULL";
    let hash = account.password_hash.as_deref().unwrap_or_default();
    Ok(sql!(text, account.id, hash).run(db).await? == 1)
}

/// It lets someone who was locked out back in.
pub async fn set_password(db: &mut Db, id: &str, hash: &str) -> Result<u64> {
    sql!(
        "UPDATE accounts SET password_hash = $2, locked_out_at = NULL WHERE id = $1",
        id,
        hash
    )
    .run(db)
    .await
}

#[derive(FromRow)]
pub struct PasswordLink {
    /// `None` in the link that makes the first admin.
    pub account_id: Option<String>,
}

pub async fn add_link(
    db: &mut Db,
    token_hash: &str,
    account_id: Option<&str>,
    made_by: Option<&str>,
    expires_at: Time,
) -> Result<u64> {
    let text = "INSERT INTO password_links (token_hash, account_id, made_by, expires_at) VALUES ($1, $2, $3, $4)";
    sql!(text, token_hash, account_id, made_by, expires_at)
        .run(db)
        .await
}

/// One made by someone who no longer runs the site does not count.
pub async fn link(db: &mut Db, token_hash: &str) -> Result<Option<PasswordLink>> {
    let text =
        "SELECT l.account_id FROM password_links l LEFT JOIN accounts maker ON maker.id = l.made_by
                WHERE l.token_hash = $1 AND l.expires_at > $2
                  AND COALESCE(maker.role, 'admin') = 'admin' AND maker.locked_out_at IS NULL";
    sql!(text, token_hash, Time::now()).optional(db).await
}

/// Gives the number removed: of two requests that race for one link, only one sees any.
pub async fn remove_links(db: &mut Db, account_id: Option<&str>) -> Result<u64> {
    let text = "DELETE FROM password_links WHERE COALESCE(account_id, '') = $1";
    sql!(text, account_id.unwrap_or_default()).run(db).await
}

/// Takes away every way in that the account has, or has made for anyone.
pub async fn lock_out(db: &mut Db, id: &str) -> Result<()> {
    let text = "UPDATE accounts SET password_hash = NULL, locked_out_at = $2 WHERE id = $1";
    sql!(text, id, Time::now()).run(db).await?;
    for text in [
        "DELETE FROM sessions WHERE account_id = $1",
        "DELETE FROM password_links WHERE account_id = $1 OR made_by = $1",
        "DELETE FROM invitations WHERE created_by = $1",
    ] {
        sql!(text, id).run(db).await?;
    }
    Ok(())
}
