//! Links by which adults join, and the accounts that an admin looks after.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::{Db, sql};
use crate::auth::{AccountRole, ClassRole};
use crate::error::Result;
use crate::time::Time;

/// An invitation, without its secret.
#[derive(Clone, FromRow, Serialize, ToSchema)]
pub struct Invitation {
    pub id: String,
    /// Null in an invitation to the site alone.
    pub class_id: Option<String>,
    pub class_name: Option<String>,
    /// In a personal invitation, the student whose place and work go to whoever accepts.
    pub student_id: Option<String>,
    pub student_name: Option<String>,
    /// What whoever accepts becomes in the class.
    pub role: Option<ClassRole>,
    /// `teacher` also lets them create classes of their own.
    pub account_role: AccountRole,
    /// Null if any number of people may use it.
    pub uses_left: Option<i64>,
    pub invited_by: String,
    pub created_at: Time,
    pub expires_at: Time,
}

pub async fn insert(
    db: &mut Db,
    new: &Invitation,
    token_hash: &str,
    created_by: &str,
) -> Result<u64> {
    let query =
        sql!(
        "INSERT INTO invitations (id, token_hash, class_id, class_role, account_role, uses_left,
                                  created_by, created_at, expires_at, enrolment_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        new.id, token_hash, new.class_id, new.role, new.account_role, new.uses_left, created_by,
        new.created_at, new.expires_at, new.student_id
    );
    query.run(db).await
}

macro_rules! usable {
    ($rest:literal) => {
        concat!(
            "SELECT i.id, i.class_id, c.name AS class_name, i.class_role AS role, i.account_role,
                    i.uses_left, a.name AS invited_by, i.created_at, i.expires_at,
                    e.id AS student_id, e.name AS student_name
             FROM invitations i JOIN accounts a ON a.id = i.created_by
             LEFT JOIN classes c ON c.id = i.class_id LEFT JOIN enrolments e ON e.id = i.enrolment_id
             WHERE i.expires_at > $2 AND a.locked_out_at IS NULL AND e.withdrawn_at IS NULL
               AND COALESCE(i.uses_left, 1) > 0 AND ",
            $rest
        )
    };
}

pub async fn by_token(db: &mut Db, token_hash: &str) -> Result<Option<Invitation>> {
    sql!(
        usable!("i.token_hash = $1 AND c.archived_at IS NULL"),
        token_hash,
        Time::now()
    )
    .optional(db)
    .await
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Invitation> {
    sql!(usable!("i.id = $1"), id, Time::now()).one(db).await
}

/// A class's, or the site's own.
pub async fn of_class(db: &mut Db, class_id: Option<&str>) -> Result<Vec<Invitation>> {
    let text = usable!("COALESCE(i.class_id, '') = $1 ORDER BY i.id");
    sql!(text, class_id.unwrap_or_default(), Time::now())
        .all(db)
        .await
}

/// False if someone else took the last use first.
pub async fn use_once(db: &mut Db, id: &str) -> Result<bool> {
    let text = "UPDATE invitations SET uses_left = uses_left - 1 WHERE id = $1 AND COALESCE(uses_left, 1) > 0";
    Ok(sql!(text, id).run(db).await? == 1)
}

pub async fn remove(db: &mut Db, id: &str) -> Result<u64> {
    sql!("DELETE FROM invitations WHERE id = $1", id)
        .run(db)
        .await
}

pub async fn remove_personal(db: &mut Db, student_id: &str) -> Result<u64> {
    sql!(
        "DELETE FROM invitations WHERE enrolment_id = $1",
        student_id
    )
    .run(db)
    .await
}

/// Those that this account made for a class or, with no class, those that make teachers.
pub async fn remove_made_by(db: &mut Db, account_id: &str, class_id: Option<&str>) -> Result<u64> {
    let text = "DELETE FROM invitations WHERE created_by = $1
                AND (class_id = $2 OR ($2 = '' AND account_role <> 'student'))";
    sql!(text, account_id, class_id.unwrap_or_default())
        .run(db)
        .await
}

#[derive(FromRow, Serialize, ToSchema)]
pub struct SiteAccount {
    pub id: String,
    pub username: String,
    pub name: String,
    pub role: AccountRole,
    /// Null unless an admin has locked them out.
    pub locked_out_at: Option<Time>,
    pub created_at: Time,
}

pub async fn accounts(db: &mut Db) -> Result<Vec<SiteAccount>> {
    sql!("SELECT id, username, name, role, locked_out_at, created_at FROM accounts ORDER BY id")
        .all(db)
        .await
}

pub async fn set_account_role(db: &mut Db, id: &str, role: AccountRole) -> Result<u64> {
    sql!("UPDATE accounts SET role = $2 WHERE id = $1", id, role)
        .run(db)
        .await
}

/// Gives how many can sign in, and makes other changes to them wait.
pub async fn lock_admins(db: &mut Db) -> Result<u64> {
    sql!("UPDATE accounts SET role = role WHERE role = 'admin' AND locked_out_at IS NULL")
        .run(db)
        .await
}

/// Removes a student's account once it has no place in any class and has signed no record.
pub async fn remove_account_if_unused(db: &mut Db, id: &str) -> Result<u64> {
    let text = "DELETE FROM accounts WHERE id = $1 AND role = 'student' AND 0 =
        (SELECT COUNT(*) FROM enrolments WHERE account_id = $1)
        + (SELECT COUNT(*) FROM invitations WHERE created_by = $1)
        + (SELECT COUNT(*) FROM extensions WHERE made_by = $1)
        + (SELECT COUNT(*) FROM submissions WHERE typed_by = $1 OR accepted_by = $1)
        + (SELECT COUNT(*) FROM remarks WHERE made_by = $1)
        + (SELECT COUNT(*) FROM overrides WHERE made_by = $1)";
    sql!(text, id).run(db).await
}
