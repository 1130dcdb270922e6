//! Links by which adults join.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::db::{Db, WithTimeout};
use crate::error::Result;
use crate::id::{AccountId, ClassId, InvitationId, MemberId};
use crate::identity::actor::{AccountRole, ClassRole};
use crate::time::Time;

/// An invitation, without its secret.
#[derive(Clone, FromRow, Serialize, ToSchema)]
pub struct Invitation {
    pub id: InvitationId,
    /// Null in an invitation to the site alone.
    pub class_id: Option<ClassId>,
    pub class_name: Option<String>,
    /// In a personal invitation, the student whose membership and work go to whoever accepts.
    pub student_id: Option<MemberId>,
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
    created_by: &AccountId,
) -> Result<()> {
    let text = "INSERT INTO invitations (id, token_hash, class_id, class_role, account_role,
                    uses_left, created_by, created_at, expires_at, enrolment_id)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
    let query = sqlx::query(text)
        .bind(&new.id)
        .bind(token_hash)
        .bind(&new.class_id)
        .bind(new.role)
        .bind(new.account_role)
        .bind(new.uses_left)
        .bind(created_by)
        .bind(new.created_at)
        .bind(new.expires_at)
        .bind(&new.student_id);
    query.execute(db).with_timeout().await?;
    Ok(())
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
    let text = usable!("i.token_hash = $1 AND c.archived_at IS NULL");
    let query = sqlx::query_as(text).bind(token_hash).bind(Time::now());
    query.fetch_optional(db).with_timeout().await
}

pub async fn by_id(db: &mut Db, id: &InvitationId) -> Result<Invitation> {
    let text = usable!("i.id = $1");
    let query = sqlx::query_as(text).bind(id).bind(Time::now());
    query.fetch_one(db).with_timeout().await
}

/// A class's usable invitations or, with no class, the site's.
pub async fn of_class(db: &mut Db, class_id: Option<&ClassId>) -> Result<Vec<Invitation>> {
    let text = usable!("COALESCE(i.class_id, '') = $1 ORDER BY i.id");
    let class_id = class_id.map_or("", ClassId::as_str);
    let query = sqlx::query_as(text).bind(class_id).bind(Time::now());
    query.fetch_all(db).with_timeout().await
}

/// False if someone else took the last use first.
pub async fn use_once(db: &mut Db, id: &InvitationId) -> Result<bool> {
    let text = "UPDATE invitations SET uses_left = uses_left - 1
                WHERE id = $1 AND COALESCE(uses_left, 1) > 0";
    let query = sqlx::query(text).bind(id);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}

pub async fn remove(db: &mut Db, id: &InvitationId) -> Result<()> {
    let query = sqlx::query("DELETE FROM invitations WHERE id = $1").bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn remove_personal(db: &mut Db, student_id: &MemberId) -> Result<()> {
    let query = sqlx::query("DELETE FROM invitations WHERE enrolment_id = $1").bind(student_id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Removes an account's invitations to a class or, with no class, those that make teachers.
pub async fn remove_made_by(
    db: &mut Db,
    account_id: &AccountId,
    class_id: Option<&ClassId>,
) -> Result<()> {
    let text = "DELETE FROM invitations WHERE created_by = $1
                    AND (class_id = $2 OR ($2 = '' AND account_role <> 'student'))";
    let class_id = class_id.map_or("", ClassId::as_str);
    let query = sqlx::query(text).bind(account_id).bind(class_id);
    query.execute(db).with_timeout().await?;
    Ok(())
}
