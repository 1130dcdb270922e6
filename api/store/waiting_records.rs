//! How many of the record boards' entries wait for an admin.

use sqlx::FromRow;

use super::{Db, sql};
use crate::error::Result;

#[derive(FromRow)]
pub struct Waiting {
    pub exercise: String,
    pub entries: i64,
}

/// Only the boards that have any.
pub async fn by_board(db: &mut Db) -> Result<Vec<Waiting>> {
    sql!(
        "SELECT exercise, COUNT(*) AS entries FROM record_entries
         WHERE enrolment_id IS NULL AND is_cleared = 0 GROUP BY exercise ORDER BY exercise"
    )
    .all(db)
    .await
}
