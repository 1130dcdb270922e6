//! Routes for students who are in a class twice, and for admins to manage a class's teachers.

use crate::admin::accounts::{self, NewTeacher, SiteClass};
use crate::classes::duplicates::{self, Merge, PossibleDuplicate};
use crate::classes::store::people::{Student, Teacher};
use crate::http::rest::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_duplicates)
        .service(dismiss)
        .service(merge)
        .service(list_site_classes)
        .service(add_teacher);
}

/// List those who joined by link and may be on the class list too
#[utoipa::path(tag = "classes", operation_id = "list_possible_duplicates", params(Paging),
    responses((status = 200, description = "By surname", body = List<PossibleDuplicate>)))]
#[get("/classes/{id}/possible-duplicates")]
async fn list_duplicates(app: Data<App>, actor: Actor, id: Path<ClassId>, paging: Paging) -> Reply {
    let all = duplicates::list(&app, &actor, &id).await?;
    paging.reply(all, |offer| &offer.student.id)
}

/// Say that a student is nobody else on the class list
#[utoipa::path(tag = "classes", operation_id = "dismiss_possible_duplicate",
    responses((status = 204, description = "They stay in the class, and are not offered again")))]
#[delete("/classes/{id}/possible-duplicates/{student_id}")]
async fn dismiss(app: Data<App>, actor: Actor, path: Path<(ClassId, MemberId)>) -> Reply {
    duplicates::dismiss(&app, &actor, &path.0, &path.1).await?;
    no_content()
}

/// Merge a student's two memberships into one
///
/// This student keeps their id and name, and gains the duplicate's work, marks and extensions, and any
/// details that they lack. An account replaces a card. It cannot be undone.
#[utoipa::path(tag = "classes", operation_id = "merge_students", request_body = Merge,
    responses((status = 200, description = "The student as they are now", body = Student)))]
#[post("/students/{id}/merge")]
async fn merge(app: Data<App>, actor: Actor, id: Path<MemberId>, body: Body<Merge>) -> Reply {
    ok(duplicates::merge(&app, &actor, &id, &body.read()?).await?)
}

/// List the site's classes and their teachers (admins)
#[utoipa::path(tag = "classes", operation_id = "list_site_classes", params(Paging),
    responses((status = 200, description = "Oldest first", body = List<SiteClass>)))]
#[get("/site/classes")]
async fn list_site_classes(app: Data<App>, actor: Actor, paging: Paging) -> Reply {
    let all = accounts::classes(&app, &actor).await?;
    paging.reply(all, |class| &class.id)
}

/// Put a teacher in a class (admins)
#[utoipa::path(tag = "classes", operation_id = "add_teacher", request_body = NewTeacher,
    responses((status = 201, description = "Their membership of the class", body = Teacher)))]
#[post("/classes/{id}/teachers")]
async fn add_teacher(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    body: Body<NewTeacher>,
) -> Reply {
    created(accounts::add_teacher(&app, &actor, &id, body.read()?).await?)
}
