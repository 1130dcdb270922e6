//! Loads a class or an assignment for a page that only its teachers may see.

use super::page::Page;
use crate::assignments;
use crate::assignments::AssignmentView;
use crate::classes::class;
use crate::classes::store::classes::Class;
use crate::classes::store::members::Member;
use crate::error::{Error, Result};
use crate::id::{AssignmentId, ClassId};
use crate::identity::actor::ClassRole;

pub async fn class(page: &Page, id: &ClassId) -> Result<Class> {
    let class = class::get(page.app(), &page.actor()?, id).await?;
    let is_taught = class.role == ClassRole::Teacher;
    is_taught.then_some(class).ok_or_else(Error::not_found)
}

pub fn membership(page: &Page, id: &ClassId) -> Result<Member> {
    page.actor()?;
    let found = page
        .places()
        .iter()
        .find(|one| one.class_id == *id && one.teaches());
    found.cloned().ok_or_else(Error::not_found)
}

pub async fn assignment(page: &Page, id: &AssignmentId) -> Result<AssignmentView> {
    let found = assignments::get(page.app(), &page.actor()?, id).await?;
    found
        .is_taught
        .then_some(found)
        .ok_or_else(Error::not_found)
}
