//! Codes and links that have just been made, encrypted.

use super::{Db, sql};
use crate::error::Result;
use crate::time::Time;

pub async fn insert(db: &mut Db, key_hash: &str, class_id: &str, secrets: &str) -> Result<u64> {
    let text =
        "INSERT INTO handouts (key_hash, class_id, secrets, created_at) VALUES ($1, $2, $3, $4)";
    sql!(text, key_hash, class_id, secrets, Time::now())
        .run(db)
        .await
}

pub async fn secrets(
    db: &mut Db,
    key_hash: &str,
    class_id: &str,
    made_after: Time,
) -> Result<Option<String>> {
    let text =
        "SELECT secrets FROM handouts WHERE key_hash = $1 AND class_id = $2 AND created_at > $3";
    let query = sql!(text, key_hash, class_id, made_after);
    Ok(query.values(db).await?.pop())
}

/// Each student's id, with the hash of a login code or of a personal invitation that still works.
pub async fn working(db: &mut Db, class_id: &str) -> Result<Vec<(String, String)>> {
    let text = "SELECT id, code_hash FROM enrolments WHERE class_id = $1 AND code_hash IS NOT NULL
                UNION ALL SELECT enrolment_id, token_hash FROM invitations
                WHERE class_id = $1 AND enrolment_id IS NOT NULL AND expires_at > $2";
    sql!(text, class_id, Time::now()).all(db).await
}

pub async fn forget_before(db: &mut Db, time: Time) -> Result<u64> {
    sql!("DELETE FROM handouts WHERE created_at < $1", time)
        .run(db)
        .await
}
