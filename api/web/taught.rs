//! Loads a class or an assignment for a page that only its teachers may see.

use super::page::Page;
use crate::auth::ClassRole;
use crate::error::{Error, Result};
use crate::service::assignments::{self, AssignmentView};
use crate::service::classes;
use crate::store::classes::Class;

pub async fn class(page: &Page, id: &str) -> Result<Class> {
    let class = classes::get(page.app(), &page.actor()?, id).await?;
    let is_taught = class.role == ClassRole::Teacher;
    is_taught.then_some(class).ok_or_else(Error::not_found)
}

pub async fn assignment(page: &Page, id: &str) -> Result<AssignmentView> {
    let found = assignments::get(page.app(), &page.actor()?, id).await?;
    found
        .is_taught
        .then_some(found)
        .ok_or_else(Error::not_found)
}
