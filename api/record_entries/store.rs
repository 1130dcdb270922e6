//! The entries of the record boards.

use sqlx::FromRow;

use crate::db::{Db, StoredBool, WithTimeout};
use crate::error::Result;
use crate::id::{ClassId, MemberId, RecordId};
use crate::time::Time;

/// A verified line, from a member of a class or else from a visitor.
#[derive(Clone, FromRow)]
pub struct Entry {
    pub id: RecordId,
    pub exercise: String,
    pub enrolment_id: Option<MemberId>,
    pub class_id: Option<ClassId>,
    /// The member's name, or the visitor's nickname.
    pub name: String,
    pub answer: String,
    pub achieved: i64,
    /// The name may be shown to the whole site.
    #[sqlx(try_from = "StoredBool")]
    pub is_cleared: bool,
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
    let text = "INSERT INTO record_entries (id, exercise, enrolment_id, nickname, answer,
        fingerprint, achieved, is_cleared, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (fingerprint) DO NOTHING";
    let query = sqlx::query(text)
        .bind(&entry.id)
        .bind(&entry.exercise)
        .bind(&entry.enrolment_id)
        .bind(nickname)
        .bind(&entry.answer)
        .bind(fingerprint)
        .bind(entry.achieved)
        .bind(StoredBool(entry.is_cleared))
        .bind(entry.created_at);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}

pub async fn by_id(db: &mut Db, id: &RecordId) -> Result<Entry> {
    let query = sqlx::query_as(entries!("r.id = $1")).bind(id);
    query.fetch_one(db).with_timeout().await
}

pub async fn by_fingerprint(db: &mut Db, fingerprint: &str) -> Result<Entry> {
    let query = sqlx::query_as(entries!("r.fingerprint = $1")).bind(fingerprint);
    query.fetch_one(db).with_timeout().await
}

/// Each member's best, and the visitors' that are approved: the best first, then the earliest.
pub async fn of_site(db: &mut Db, exercise: &str, most: i64) -> Result<Vec<Entry>> {
    let text = entries!(
        "r.exercise = $1 AND e.withdrawn_at IS NULL AND (r.enrolment_id IS NULL AND r.is_cleared = 1 OR r.id =
            (SELECT b.id FROM record_entries b WHERE b.enrolment_id = r.enrolment_id AND b.exercise = $1
             ORDER BY b.achieved, b.id LIMIT 1))
         ORDER BY r.achieved, r.id LIMIT $2"
    );
    let query = sqlx::query_as(text).bind(exercise).bind(most);
    query.fetch_all(db).with_timeout().await
}

pub async fn of_class(db: &mut Db, exercise: &str, class_id: &ClassId) -> Result<Vec<Entry>> {
    let text = entries!(
        "r.exercise = $1 AND e.class_id = $2 AND e.withdrawn_at IS NULL AND r.id =
            (SELECT b.id FROM record_entries b WHERE b.enrolment_id = r.enrolment_id AND b.exercise = $1
             ORDER BY b.achieved, b.id LIMIT 1)
         ORDER BY r.achieved, r.id"
    );
    let query = sqlx::query_as(text).bind(exercise).bind(class_id);
    query.fetch_all(db).with_timeout().await
}

pub async fn awaiting_approval(db: &mut Db, exercise: &str) -> Result<Vec<Entry>> {
    let text = entries!(
        "r.exercise = $1 AND r.enrolment_id IS NULL AND r.is_cleared = 0 ORDER BY r.achieved, r.id"
    );
    let query = sqlx::query_as(text).bind(exercise);
    query.fetch_all(db).with_timeout().await
}

/// Visitors' lines of so many moves, approved or not, the earliest first.
pub async fn from_visitors(db: &mut Db, exercise: &str, achieved: i64) -> Result<Vec<Entry>> {
    let text =
        entries!("r.exercise = $1 AND r.enrolment_id IS NULL AND r.achieved = $2 ORDER BY r.id");
    let query = sqlx::query_as(text).bind(exercise).bind(achieved);
    query.fetch_all(db).with_timeout().await
}

pub async fn set_cleared(db: &mut Db, id: &RecordId, is_cleared: bool) -> Result<()> {
    let text = "UPDATE record_entries SET is_cleared = $2 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(StoredBool(is_cleared));
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn remove(db: &mut Db, id: &RecordId) -> Result<()> {
    let query = sqlx::query("DELETE FROM record_entries WHERE id = $1").bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

#[derive(FromRow)]
pub struct Waiting {
    pub exercise: String,
    pub entries: i64,
}

/// Counts the entries that await approval, for each board that has any.
pub async fn waiting_by_board(db: &mut Db) -> Result<Vec<Waiting>> {
    let query = sqlx::query_as(
        "SELECT exercise, COUNT(*) AS entries FROM record_entries
         WHERE enrolment_id IS NULL AND is_cleared = 0 GROUP BY exercise ORDER BY exercise",
    );
    query.fetch_all(db).with_timeout().await
}
