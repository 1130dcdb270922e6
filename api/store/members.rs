//! A person's place in a class, as far as deciding what they may do needs it.

use jiff::tz::TimeZone;
use siembra_engine::Language;
use sqlx::FromRow;

use super::{Db, sql};
use crate::auth::ClassRole;
use crate::error::{Error, Result};
use crate::{register, time::Time};

#[derive(Clone, Debug, FromRow)]
pub struct Member {
    #[sqlx(rename = "enrolment_id")]
    pub id: String,
    pub role: ClassRole,
    pub name: String,
    family_name: Option<String>,
    pub account_id: Option<String>,
    pub class_id: String,
    pub class_name: String,
    pub time_zone: String,
    language: String,
    pub archived_at: Option<Time>,
    pub work_revision: i64,
    /// When they were added to the class.
    pub joined_at: Time,
    pub class_created_at: Time,
    /// When a student left the class.
    pub withdrawn_at: Option<Time>,
}

impl Member {
    pub fn teaches(&self) -> bool {
        self.role == ClassRole::Teacher
    }

    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    /// The class's language.
    pub fn language(&self) -> Language {
        Language::from_code(&self.language).unwrap_or_default()
    }

    /// Refuses a change to an archived class.
    pub fn active(self) -> Result<Self> {
        if self.archived_at.is_some() {
            Err(Error::conflict("class_archived"))
        } else {
            Ok(self)
        }
    }
}

/// For the enrolment `e` and its class `c`.
macro_rules! member_columns {
    () => {
        "e.id AS enrolment_id, e.role, e.name, e.family_name, e.account_id, e.class_id,
         e.work_revision, e.withdrawn_at,
         e.created_at AS joined_at, c.name AS class_name, c.time_zone, c.language, c.archived_at,
         c.created_at AS class_created_at"
    };
}
pub(super) use member_columns;

macro_rules! members {
    ($rest:literal) => {
        concat!(
            "SELECT ",
            member_columns!(),
            " FROM enrolments e JOIN classes c ON c.id = e.class_id ",
            $rest
        )
    };
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Member> {
    sql!(members!("WHERE e.id = $1"), id).one(db).await
}

pub async fn by_code(db: &mut Db, code_hash: &str) -> Result<Option<Member>> {
    sql!(members!("WHERE e.code_hash = $1"), code_hash)
        .optional(db)
        .await
}

/// A withdrawn student has no place.
pub async fn by_account(db: &mut Db, class_id: &str, account_id: &str) -> Result<Member> {
    sql!(
        members!("WHERE e.class_id = $1 AND e.account_id = $2 AND e.withdrawn_at IS NULL"),
        class_id,
        account_id
    )
    .one(db)
    .await
}

/// As [`by_account`], but it finds a withdrawn student too.
pub async fn any_by_account(
    db: &mut Db,
    class_id: &str,
    account_id: &str,
) -> Result<Option<Member>> {
    let text = members!("WHERE e.class_id = $1 AND e.account_id = $2");
    sql!(text, class_id, account_id).optional(db).await
}

pub async fn of_account(db: &mut Db, account_id: &str) -> Result<Vec<Member>> {
    sql!(
        members!("WHERE e.account_id = $1 AND e.withdrawn_at IS NULL ORDER BY c.id"),
        account_id
    )
    .all(db)
    .await
}

/// In the order of the register, without those who have been withdrawn.
pub async fn students(db: &mut Db, class_id: &str) -> Result<Vec<Member>> {
    let text = members!(
        "WHERE e.class_id = $1 AND e.role = 'student' AND e.withdrawn_at IS NULL ORDER BY e.id"
    );
    let mut all: Vec<Member> = sql!(text, class_id).all(db).await?;
    all.sort_by_cached_key(|one| {
        register::sort_key(&one.name, one.family_name.as_deref(), one.language())
    });
    Ok(all)
}

/// Makes other transactions on this person's work wait for this one, and read it again.
pub async fn lock(db: &mut Db, id: &str) -> Result<()> {
    let text = "UPDATE enrolments SET work_revision = work_revision + 1 WHERE id = $1";
    sql!(text, id).defer(db).await
}

/// The same for everyone in a class.
pub async fn lock_all(db: &mut Db, class_id: &str) -> Result<u64> {
    let text = "UPDATE enrolments SET work_revision = work_revision + 1 WHERE class_id = $1";
    sql!(text, class_id).run(db).await
}

/// False if the code has been replaced, or its student withdrawn.
pub async fn lock_if_code_is(db: &mut Db, code_hash: &str) -> Result<bool> {
    let text =
        "UPDATE enrolments SET position = position WHERE code_hash = $1 AND withdrawn_at IS NULL";
    Ok(sql!(text, code_hash).run(db).await? == 1)
}
