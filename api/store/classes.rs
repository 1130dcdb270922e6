use jiff::tz::TimeZone;
use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::{Db, sql};
use crate::auth::ClassRole;
use crate::error::Result;
use crate::time::Time;

/// A class, as one of its members sees it.
#[derive(Clone, FromRow, Serialize, ToSchema)]
pub struct Class {
    pub id: String,
    pub name: String,
    /// As in `Europe/Madrid`.
    pub time_zone: String,
    /// Of its sign-in cards, and of its pupils' pages until they choose another.
    pub language: String,
    /// What the caller is in it.
    pub role: ClassRole,
    /// Without those who have been withdrawn.
    pub student_count: i64,
    pub created_at: Time,
    pub archived_at: Option<Time>,
}

impl Class {
    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    pub fn is_active(&self) -> bool {
        self.archived_at.is_none()
    }
}

/// Adds the class, or changes it.
pub async fn save(db: &mut Db, class: &Class) -> Result<u64> {
    let query = sql!(
        "INSERT INTO classes (id, name, time_zone, language, created_at, archived_at)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET name = $2, time_zone = $3, language = $4, archived_at = $6",
        class.id,
        class.name,
        class.time_zone,
        class.language,
        class.created_at,
        class.archived_at
    );
    query.run(db).await
}

pub async fn set_creator(db: &mut Db, id: &str, account_id: &str) -> Result<u64> {
    let text = "UPDATE classes SET created_by = $2 WHERE id = $1";
    sql!(text, id, account_id).run(db).await
}

/// The id and name of every class, oldest first.
pub async fn names(db: &mut Db) -> Result<Vec<(String, String)>> {
    sql!("SELECT id, name FROM classes ORDER BY id")
        .all(db)
        .await
}

/// The class in which this enrolment is a place.
pub async fn of_member(db: &mut Db, enrolment_id: &str) -> Result<Class> {
    let query = sql!(
        "SELECT c.*, e.role,
                (SELECT COUNT(*) FROM enrolments s WHERE s.class_id = c.id AND s.role = 'student'
                 AND s.withdrawn_at IS NULL) AS student_count
         FROM enrolments e JOIN classes c ON c.id = e.class_id WHERE e.id = $1",
        enrolment_id
    );
    query.one(db).await
}

/// Makes other transactions on this class and its people wait for this one.
pub async fn lock(db: &mut Db, id: &str) -> Result<u64> {
    sql!(
        "UPDATE classes SET created_at = created_at WHERE id = $1",
        id
    )
    .run(db)
    .await
}
