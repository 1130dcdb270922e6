//! The entries of the record boards.

use sqlx::FromRow;

use super::{Db, Flag, sql};
use crate::error::Result;
use crate::time::Time;

/// A verified line, from a member of a class or else from a visitor.
#[derive(Clone, FromRow)]
pub struct Entry {
    pub id: String,
    pub exercise: String,
    pub enrolment_id: Option<String>,
    pub class_id: Option<String>,
    /// The member's name, or the visitor's nickname.
    pub name: String,
    pub answer: String,
    pub achieved: i64,
    /// The name may be shown to the whole site.
    pub is_cleared: Flag,
    pub created_at: Time,
}

macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT r.id, r.exercise, r.enrolment_id, e.class_id, COALESCE(e.name, r.nickname) AS name,
                    r.answer, r.achieved, r.is_cleared, r.created_at
             FROM record_entries r LEFT JOIN enrolments e ON e.id = r.enrolment_id WHERE ",
            $rest
        )
    };
}

/// Adds nothing if this member, or for a visitor any visitor, has sent the same line.
pub async fn insert(db: &mut Db, entry: &Entry, fingerprint: &str) -> Result<bool> {
    let nickname = entry.enrolment_id.is_none().then_some(&entry.name);
    let query = sql!(
        "INSERT INTO record_entries (id, exercise, enrolment_id, nickname, answer, fingerprint, achieved, is_cleared, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (fingerprint) DO NOTHING",
        entry.id, entry.exercise, entry.enrolment_id, nickname, entry.answer, fingerprint, entry.achieved,
        entry.is_cleared, entry.created_at
    );
    Ok(query.run(db).await? == 1)
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Entry> {
    sql!(entries!("r.id = $1"), id).one(db).await
}

pub async fn by_fingerprint(db: &mut Db, fingerprint: &str) -> Result<Entry> {
    sql!(entries!("r.fingerprint = $1"), fingerprint)
        .one(db)
        .await
}

/// Each member's best, and the visitors' that are approved: the best first, then the earliest.
pub async fn of_site(db: &mut Db, exercise: &str, most: usize) -> Result<Vec<Entry>> {
    let text = entries!(
        "r.exercise = $1 AND e.withdrawn_at IS NULL AND (r.enrolment_id IS NULL AND r.is_cleared = 1 OR r.id =
            (SELECT b.id FROM record_entries b WHERE b.enrolment_id = r.enrolment_id AND b.exercise = $1
             ORDER BY b.achieved, b.id LIMIT 1))
         ORDER BY r.achieved, r.id LIMIT $2"
    );
    sql!(text, exercise, most).all(db).await
}

pub async fn of_class(db: &mut Db, exercise: &str, class_id: &str) -> Result<Vec<Entry>> {
    let text = entries!(
        "r.exercise = $1 AND e.class_id = $2 AND e.withdrawn_at IS NULL AND r.id =
            (SELECT b.id FROM record_entries b WHERE b.enrolment_id = r.enrolment_id AND b.exercise = $1
             ORDER BY b.achieved, b.id LIMIT 1)
         ORDER BY r.achieved, r.id"
    );
    sql!(text, exercise, class_id).all(db).await
}

pub async fn awaiting_approval(db: &mut Db, exercise: &str) -> Result<Vec<Entry>> {
    let text = entries!(
        "r.exercise = $1 AND r.enrolment_id IS NULL AND r.is_cleared = 0 ORDER BY r.achieved, r.id"
    );
    sql!(text, exercise).all(db).await
}

/// Visitors' lines of so many moves, approved or not, the earliest first.
pub async fn from_visitors(db: &mut Db, exercise: &str, achieved: i64) -> Result<Vec<Entry>> {
    let text =
        entries!("r.exercise = $1 AND r.enrolment_id IS NULL AND r.achieved = $2 ORDER BY r.id");
    sql!(text, exercise, achieved).all(db).await
}

pub async fn set_cleared(db: &mut Db, id: &str, is_cleared: bool) -> Result<u64> {
    sql!(
        "UPDATE record_entries SET is_cleared = $2 WHERE id = $1",
        id,
        is_cleared
    )
    .run(db)
    .await
}

pub async fn remove(db: &mut Db, id: &str) -> Result<u64> {
    sql!("DELETE FROM record_entries WHERE id = $1", id)
        .run(db)
        .await
}
