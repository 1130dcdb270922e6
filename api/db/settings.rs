//! The site's settings, stored by name.

use super::{Db, WithTimeout};
use crate::error::Result;

/// The stored value, which is `first` unless there already was one.
pub async fn get_or_set(db: &mut Db, name: &str, first: &str) -> Result<String> {
    let text = "INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    let query = sqlx::query(text).bind(name).bind(first);
    query.execute(&mut *db).with_timeout().await?;
    let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = $1").bind(name);
    query.fetch_one(db).with_timeout().await
}

pub async fn get(db: &mut Db, name: &str) -> Result<Option<String>> {
    let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = $1").bind(name);
    query.fetch_optional(db).with_timeout().await
}

pub async fn set(db: &mut Db, name: &str, value: &str) -> Result<()> {
    let text = "INSERT INTO settings (name, value) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET value = excluded.value";
    let query = sqlx::query(text).bind(name).bind(value);
    query.execute(db).with_timeout().await?;
    Ok(())
}
