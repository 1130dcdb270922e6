//! Codes and links that have just been made, encrypted.

use crate::db::{Db, WithTimeout};
use crate::error::Result;
use crate::id::{ClassId, MemberId};
use crate::time::Time;

pub async fn insert(db: &mut Db, key_hash: &str, class_id: &ClassId, secrets: &str) -> Result<()> {
    let text = "INSERT INTO handouts (key_hash, class_id, secrets, created_at)
                VALUES ($1, $2, $3, $4)";
    let query = sqlx::query(text)
        .bind(key_hash)
        .bind(class_id)
        .bind(secrets)
        .bind(Time::now());
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn secrets(
    db: &mut Db,
    key_hash: &str,
    class_id: &ClassId,
    made_after: Time,
) -> Result<Option<String>> {
    let text = "SELECT secrets FROM handouts
                WHERE key_hash = $1 AND class_id = $2 AND created_at > $3";
    let query = sqlx::query_scalar(text)
        .bind(key_hash)
        .bind(class_id)
        .bind(made_after);
    query.fetch_optional(db).with_timeout().await
}

/// Each student's id, with the hash of a login code or of a personal invitation that still works.
pub async fn working(db: &mut Db, class_id: &ClassId) -> Result<Vec<(MemberId, String)>> {
    let text = "SELECT id, code_hash FROM enrolments
                WHERE class_id = $1 AND code_hash IS NOT NULL
                UNION ALL SELECT enrolment_id, token_hash FROM invitations
                WHERE class_id = $1 AND enrolment_id IS NOT NULL AND expires_at > $2";
    let query = sqlx::query_as(text).bind(class_id).bind(Time::now());
    query.fetch_all(db).with_timeout().await
}

pub async fn forget_before(db: &mut Db, time: Time) -> Result<()> {
    let query = sqlx::query("DELETE FROM handouts WHERE created_at < $1").bind(time);
    query.execute(db).with_timeout().await?;
    Ok(())
}
