//! Students who sign in with a card's code, and so have no account.

use sqlx::FromRow;

use crate::db::{Db, WithTimeout};
use crate::error::Result;
use crate::id::{ClassId, MemberId};
use crate::time::Time;

#[derive(FromRow)]
pub struct Pupil {
    pub id: MemberId,
    pub name: String,
    pub class_id: ClassId,
    /// The class's language.
    pub language: String,
    pub withdrawn_at: Option<Time>,
}

pub async fn by_code(db: &mut Db, code_hash: &str) -> Result<Option<Pupil>> {
    let text = "SELECT e.*, c.language FROM enrolments e JOIN classes c ON c.id = e.class_id
                WHERE e.code_hash = $1";
    let query = sqlx::query_as(text).bind(code_hash);
    query.fetch_optional(db).with_timeout().await
}

/// False if the code has been replaced, or its student withdrawn.
pub async fn lock_if_code_is(db: &mut Db, code_hash: &str) -> Result<bool> {
    let text = "UPDATE enrolments SET position = position
                WHERE code_hash = $1 AND withdrawn_at IS NULL";
    let query = sqlx::query(text).bind(code_hash);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}
