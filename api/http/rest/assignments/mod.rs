pub mod drafts;
pub mod tasks;

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, delete, get, patch, post, put};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Body, List, Paging, Query, created, no_content, ok};
use crate::app::App;
use crate::assignments;
use crate::assignments::agenda::{self, OwnAssignment};
use crate::assignments::extensions::{self, ExtensionFields};
use crate::assignments::paper::{self, PaperAnswers, Sheet, SheetOptions};
use crate::assignments::store::assignments::Extension;
use crate::assignments::submissions::SubmissionView;
use crate::assignments::{AssignmentFields, AssignmentView, CopyRequest, ReadyMade};
use crate::error::Result;
use crate::id::{AssignmentId, ClassId, MemberId};
use crate::identity::actor::Actor;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create_assignment)
        .service(list_assignments)
        .service(list_my_assignments)
        .service(list_ready_made_assignments)
        .service(get_assignment)
        .service(edit_assignment)
        .service(delete_assignment)
        .service(copy_assignment)
        .service(list_extensions)
        .service(grant_extension)
        .service(withdraw_extension)
        .service(list_sheets)
        .service(discard_sheets)
        .service(type_in_answers);
}

/// Set an assignment
#[utoipa::path(tag = "assignments", operation_id = "create_assignment", request_body = AssignmentFields,
    responses((status = 201, description = "The assignment", body = AssignmentView)))]
#[post("/classes/{id}/assignments")]
async fn create_assignment(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    body: Body<AssignmentFields>,
) -> Result<HttpResponse> {
    assignments::create(&app, &actor, &id, body.read()?)
        .await
        .map(created)
}

/// List a class's assignments
#[utoipa::path(tag = "assignments", operation_id = "list_assignments", params(Paging),
    responses((status = 200, description = "Oldest first; for a student, those that have opened", body = List<AssignmentView>)))]
#[get("/classes/{id}/assignments")]
async fn list_assignments(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    paging: Paging,
) -> Result<HttpResponse> {
    paging
        .of(assignments::of_class(&app, &actor, &id).await?, |one| {
            &one.id
        })
        .map(ok)
}

/// List what I have to do
#[utoipa::path(tag = "assignments", operation_id = "list_my_assignments", params(Paging),
    responses((status = 200, description = "The soonest due first", body = List<OwnAssignment>)))]
#[get("/assignments")]
async fn list_my_assignments(app: Data<App>, actor: Actor, paging: Paging) -> Result<HttpResponse> {
    paging
        .of(agenda::mine(&app, &actor).await?, |own| &own.assignment.id)
        .map(ok)
}

/// List the ready-made assignments
#[utoipa::path(tag = "assignments", operation_id = "list_ready_made_assignments", params(Paging),
    responses((status = 200, description = "In the order of the course", body = List<ReadyMade>)))]
#[get("/ready-made-assignments")]
async fn list_ready_made_assignments(actor: Actor, paging: Paging) -> Result<HttpResponse> {
    paging
        .of(assignments::ready_made(actor.language), |set| set.id)
        .map(ok)
}

/// Get an assignment
#[utoipa::path(tag = "assignments", operation_id = "get_assignment",
    responses((status = 200, description = "The assignment", body = AssignmentView)))]
#[get("/assignments/{id}")]
async fn get_assignment(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
) -> Result<HttpResponse> {
    assignments::get(&app, &actor, &id).await.map(ok)
}

/// Edit, close or reopen an assignment
///
/// An item left out of `items` keeps its work and can be brought back by its id. One that has work,
/// or is on sheets, cannot be made to ask something else (409 `item_has_work`).
#[utoipa::path(tag = "assignments", operation_id = "edit_assignment", request_body = AssignmentFields,
    responses((status = 200, description = "The assignment", body = AssignmentView)))]
#[patch("/assignments/{id}")]
async fn edit_assignment(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    body: Body<AssignmentFields>,
) -> Result<HttpResponse> {
    assignments::edit(&app, &actor, &id, body.read()?)
        .await
        .map(ok)
}

/// Delete an assignment that has no work and no sheets
#[utoipa::path(tag = "assignments", operation_id = "delete_assignment",
    responses((status = 204, description = "Deleted")))]
#[delete("/assignments/{id}")]
async fn delete_assignment(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
) -> Result<HttpResponse> {
    assignments::remove(&app, &actor, &id)
        .await
        .map(|()| no_content())
}

/// Copy an assignment to a class
#[utoipa::path(tag = "assignments", operation_id = "copy_assignment", request_body = CopyRequest,
    responses((status = 201, description = "The copy", body = AssignmentView)))]
#[post("/assignments/{id}/copies")]
async fn copy_assignment(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    body: Body<CopyRequest>,
) -> Result<HttpResponse> {
    assignments::copy(&app, &actor, &id, body.read()?)
        .await
        .map(created)
}

/// List an assignment's extensions
#[utoipa::path(tag = "assignments", operation_id = "list_extensions", params(Paging),
    responses((status = 200, description = "At most one for each student", body = List<Extension>)))]
#[get("/assignments/{id}/extensions")]
async fn list_extensions(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    paging: Paging,
) -> Result<HttpResponse> {
    paging
        .of(extensions::list(&app, &actor, &id).await?, |one| {
            &one.enrolment_id
        })
        .map(ok)
}

/// Give one student more time or attempts
#[utoipa::path(tag = "assignments", operation_id = "grant_extension", request_body = ExtensionFields,
    responses((status = 200, description = "All that the student now has", body = Extension)))]
#[put("/assignments/{id}/extensions/{student_id}")]
async fn grant_extension(
    app: Data<App>,
    actor: Actor,
    ids: Path<(AssignmentId, MemberId)>,
    body: Body<ExtensionFields>,
) -> Result<HttpResponse> {
    let grant = extensions::grant(&app, &actor, &ids.0, &ids.1, body.read()?).await?;
    Ok(ok(grant.extension))
}

/// Withdraw an extension
#[utoipa::path(tag = "assignments", operation_id = "withdraw_extension",
    responses((status = 204, description = "Withdrawn")))]
#[delete("/assignments/{id}/extensions/{student_id}")]
async fn withdraw_extension(
    app: Data<App>,
    actor: Actor,
    ids: Path<(AssignmentId, MemberId)>,
) -> Result<HttpResponse> {
    extensions::withdraw(&app, &actor, &ids.0, &ids.1)
        .await
        .map(|()| no_content())
}

/// Get a paper sheet for each student, or the key
#[utoipa::path(tag = "assignments", operation_id = "list_sheets", params(SheetOptions, Paging),
    responses((status = 200, description = "In the order of the class list", body = List<Sheet>)))]
#[get("/assignments/{id}/sheets")]
async fn list_sheets(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    options: Query<SheetOptions>,
    paging: Paging,
) -> Result<HttpResponse> {
    paging
        .of(
            paper::sheets(&app, &actor, &id, options.read()?).await?,
            |sheet| &sheet.student_id,
        )
        .map(ok)
}

/// Discard sheets that were never handed out
///
/// The assignment can then be changed or deleted again. Once an answer is typed in, this is a 409.
#[utoipa::path(tag = "assignments", operation_id = "discard_sheets",
    responses((status = 204, description = "Discarded")))]
#[delete("/assignments/{id}/sheets")]
async fn discard_sheets(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
) -> Result<HttpResponse> {
    paper::discard_sheets(&app, &actor, &id).await?;
    Ok(no_content())
}

/// Type in answers from paper
///
/// Each is its item's mark, and ends the item for that student. They are never late. If one is
/// refused, none in that request is recorded.
#[utoipa::path(tag = "assignments", operation_id = "type_in_answers", request_body = PaperAnswers,
    responses((status = 201, description = "A submission for each answer that is not blank", body = List<SubmissionView>)))]
#[post("/assignments/{id}/paper-answers")]
async fn type_in_answers(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    body: Body<PaperAnswers>,
) -> Result<HttpResponse> {
    let items = paper::type_in(&app, &actor, &id, body.read()?).await?;
    Ok(created(List { items, next: None }))
}
