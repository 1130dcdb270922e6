//! Who may enter a class. To anyone outside it, an admin included, it does not exist.

use super::store::members::{self, Member};
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId};
use crate::identity::actor::{Actor, Who};

/// The caller's place in the class.
pub async fn member(db: &mut Db, actor: &Actor, class_id: &ClassId) -> Result<Member> {
    match &actor.who {
        Who::Account { id, .. } => members::by_account(db, class_id, id).await,
        Who::Pupil {
            enrolment_id,
            class_id: own,
        } if own == class_id => members::by_id(db, enrolment_id).await,
        Who::Pupil { .. } => Err(Error::not_found()),
    }
}

/// The caller's place, if they teach the class. Its students may not see what its teachers do.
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

/// Every place that the caller has, in archived classes too, but none that they were withdrawn from.
pub async fn memberships(db: &mut Db, actor: &Actor) -> Result<Vec<Member>> {
    match &actor.who {
        Who::Account { id, .. } => members::of_account(db, id).await,
        Who::Pupil { enrolment_id, .. } => Ok(vec![members::by_id(db, enrolment_id).await?]),
    }
}
