//! Checks who may enter a class. Anyone else, even an admin, is told that it does not exist.

use super::store::members::{self, Member};
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId};
use crate::identity::actor::{Actor, Who};

/// The caller's membership of the class.
pub async fn member(db: &mut Db, actor: &Actor, class_id: &ClassId) -> Result<Member> {
    let found = match &actor.who {
        Who::Account { id, .. } => {
            let member = members::by_account(db, class_id, id).await?;
            member.filter(|member| member.withdrawn_at.is_none())
        }
        Who::Pupil { enrolment_id, .. } => Some(members::by_id(db, enrolment_id).await?),
    };
    let found = found.filter(|member| member.class_id == *class_id);
    found.ok_or_else(Error::not_found)
}

/// The caller's membership, if they teach the class. A student gets "not found".
pub async fn teacher(db: &mut Db, actor: &Actor, class_id: &ClassId) -> Result<Member> {
    Some(member(db, actor, class_id).await?)
        .filter(Member::teaches)
        .ok_or_else(Error::not_found)
}

/// One of the students of a teacher's class.
pub async fn student_of(db: &mut Db, teacher: &Member, student_id: &MemberId) -> Result<Member> {
    Some(members::by_id(db, student_id).await?)
        .filter(|student| student.class_id == teacher.class_id && !student.teaches())
        .ok_or_else(Error::not_found)
}

/// The caller's memberships, in archived classes too, except those they were withdrawn from.
pub async fn memberships(db: &mut Db, actor: &Actor) -> Result<Vec<Member>> {
    match &actor.who {
        Who::Account { id, .. } => members::of_account(db, id).await,
        Who::Pupil { enrolment_id, .. } => Ok(vec![members::by_id(db, enrolment_id).await?]),
    }
}
