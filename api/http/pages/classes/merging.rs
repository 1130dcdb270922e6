//! Merging the two records of a student who is in a class twice.

use super::people::details;
use crate::classes::duplicates::{self, Merge, MergePlan};
use crate::classes::store::classes::Class;
use crate::classes::store::people::Student;
use crate::classes::students;
use crate::http::pages::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config.service((choose, preview, merge, dismiss));
}

#[derive(Template)]
#[template(path = "classes/merge_choice.html")]
struct ChoicePage {
    page: Page,
    class: Class,
    student: Student,
    classmates: Vec<Student>,
}

#[get("/students/{id}/duplicate")]
async fn choose(page: Page, id: Path<MemberId>) -> PageResult {
    let (app, actor) = (page.app(), page.actor()?);
    let (class_id, student) = students::get(app, &actor, &id).await?;
    let mut classmates = students::list(app, &actor, &class_id).await?;
    classmates.extend(students::withdrawn(app, &actor, &class_id).await?);
    classmates.retain(|other| other.id != student.id);
    render(&ChoicePage {
        class: taught::class(&page, &class_id).await?,
        page,
        student,
        classmates,
    })
}

impl ChoicePage {
    /// The record from the class list is the one kept, because it has the name as the school writes it.
    fn preview_link(&self, other: &Student) -> String {
        let (kept, duplicate) = if self.student.username.is_some() && other.username.is_none() {
            (other, &self.student)
        } else {
            (&self.student, other)
        };
        format!("/students/{}/merge/{}", kept.id, duplicate.id)
    }
}

#[derive(Template)]
#[template(path = "classes/merge.html")]
struct MergePage {
    page: Page,
    class: Class,
    plan: MergePlan,
}

#[get("/students/{id}/merge/{duplicate_id}")]
async fn preview(page: Page, path: Path<(MemberId, MemberId)>) -> PageResult {
    let (id, duplicate_id) = path.into_inner();
    let plan =
        duplicates::preview(page.app(), &page.actor()?, &id, &Merge { duplicate_id }).await?;
    render(&MergePage {
        class: taught::class(&page, &plan.class_id).await?,
        page,
        plan,
    })
}

#[post("/students/{id}/merge/{duplicate_id}")]
async fn merge(page: Page, path: Path<(MemberId, MemberId)>, _: Posted) -> PageResult {
    let (id, duplicate_id) = path.into_inner();
    let merged =
        duplicates::merge(page.app(), &page.actor()?, &id, &Merge { duplicate_id }).await?;
    let done = page.t("merge-done").with("name", merged.person.name);
    Ok(page.redirect_saying(format!("/students/{id}"), done))
}

#[post("/classes/{id}/possible-duplicates/{student_id}/dismiss")]
async fn dismiss(page: Page, path: Path<(ClassId, MemberId)>, _: Posted) -> PageResult {
    let (class_id, student_id) = path.into_inner();
    duplicates::dismiss(page.app(), &page.actor()?, &class_id, &student_id).await?;
    let done = page.t("classes-saved");
    Ok(page.redirect_saying(format!("/classes/{class_id}/people"), done))
}
