use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, get, post};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::app::App;
use crate::assignments::submissions::{self, Receipt, SubmissionView};
use crate::assignments::tasks::{self, AssignedTask, HintRequest, TaskFilter};
use crate::error::Result;
use crate::gradebook::unsent::{self, UnsentAnswer};
use crate::gradebook::written::{self, WrittenAnswer, WrittenMark};
use crate::http::rest::{Body, List, Paging, Query, created, ok};
use crate::id::{AssignmentId, ClassId, SubmissionId, TaskId};
use crate::identity::actor::Actor;
use crate::views::{Answer, StepView};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// Only those sent at or after this time.
    since: Option<String>,
}

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_tasks)
        .service(start_trial)
        .service(get_task)
        .service(step_task)
        .service(take_hint)
        .service(submit)
        .service(list_task_submissions)
        .service(list_class_submissions)
        .service(get_submission)
        .service(list_written_answers)
        .service(mark_written_answer)
        .service(list_unsent_answers)
        .service(accept_unsent_answer);
}

/// List my tasks for an assignment
///
/// A task whose solution is given here can never be answered again.
#[utoipa::path(tag = "tasks", operation_id = "list_tasks", params(TaskFilter, Paging),
    responses((status = 200, description = "The current task for each item", body = List<AssignedTask>)))]
#[get("/assignments/{id}/tasks")]
async fn list_tasks(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    which: Query<TaskFilter>,
    paging: Paging,
) -> Result<HttpResponse> {
    paging
        .of(
            tasks::list(&app, &actor, &id, which.read()?).await?,
            |task| &task.id,
        )
        .map(ok)
}

/// Try an assignment as a student
///
/// Starts afresh. The teacher answers these tasks as a student would, and they count for nothing.
#[utoipa::path(tag = "tasks", operation_id = "start_trial",
    responses((status = 201, description = "The teacher's own tasks", body = List<AssignedTask>)))]
#[post("/assignments/{id}/trial")]
async fn start_trial(app: Data<App>, actor: Actor, id: Path<AssignmentId>) -> Result<HttpResponse> {
    let items = tasks::start_trial(&app, &actor, &id).await?;
    Ok(created(List { items, next: None }))
}

/// Get a task
#[utoipa::path(tag = "tasks", operation_id = "get_task",
    responses((status = 200, description = "The task", body = AssignedTask)))]
#[get("/tasks/{id}")]
async fn get_task(app: Data<App>, actor: Actor, id: Path<TaskId>) -> Result<HttpResponse> {
    tasks::get(&app, &actor, &id).await.map(ok)
}

/// See the board after an answer so far, at no cost
#[utoipa::path(tag = "tasks", operation_id = "step_task", request_body = Answer,
    responses((status = 200, description = "The board, with the defence played in", body = StepView)))]
#[post("/tasks/{id}/step")]
async fn step_task(
    app: Data<App>,
    actor: Actor,
    id: Path<TaskId>,
    body: Body<Answer>,
) -> Result<HttpResponse> {
    let progress = tasks::step(&app, &actor, &id, body.read()?.answer).await?;
    Ok(ok(StepView::from(&progress)))
}

/// Take the next hint, at its cost
#[utoipa::path(tag = "tasks", operation_id = "take_hint", request_body = HintRequest,
    responses((status = 201, description = "The task, with the hints taken", body = AssignedTask)))]
#[post("/tasks/{id}/hints")]
async fn take_hint(
    app: Data<App>,
    actor: Actor,
    id: Path<TaskId>,
    body: Body<HintRequest>,
) -> Result<HttpResponse> {
    tasks::take_hint(&app, &actor, &id, body.read()?)
        .await
        .map(created)
}

/// Submit an answer
///
/// The same moves again return the first submission. Anything else sent to a finished task is a 409:
/// `task_replaced`, `already_correct`, `no_attempts_left`, `closed`, `on_paper` or `marked_on_paper`.
#[utoipa::path(tag = "tasks", operation_id = "submit", request_body = Answer,
    responses((status = 201, description = "The submission, which is on disk", body = Receipt)))]
#[post("/tasks/{id}/submissions")]
async fn submit(
    app: Data<App>,
    actor: Actor,
    id: Path<TaskId>,
    body: Body<Answer>,
) -> Result<HttpResponse> {
    submissions::submit(&app, &actor, &id, body.read()?.answer)
        .await
        .map(created)
}

/// List a task's submissions
#[utoipa::path(tag = "tasks", operation_id = "list_task_submissions", params(Paging),
    responses((status = 200, description = "Oldest first", body = List<SubmissionView>)))]
#[get("/tasks/{id}/submissions")]
async fn list_task_submissions(
    app: Data<App>,
    actor: Actor,
    id: Path<TaskId>,
    paging: Paging,
) -> Result<HttpResponse> {
    paging
        .of(submissions::of_task(&app, &actor, &id).await?, |one| {
            &one.id
        })
        .map(ok)
}

/// List a class's submissions
#[utoipa::path(tag = "tasks", operation_id = "list_class_submissions", params(Since, Paging),
    responses((status = 200, description = "Oldest first", body = List<SubmissionView>)))]
#[get("/classes/{id}/submissions")]
async fn list_class_submissions(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    query: Query<Since>,
    paging: Paging,
) -> Result<HttpResponse> {
    let since = query.read()?.since;
    let found =
        submissions::of_class(&app, &actor, &id, since.as_deref(), paging.after_and_rows()).await?;
    Ok(ok(paging.cut(found, |one| &one.id)))
}

/// Get a submission
#[utoipa::path(tag = "tasks", operation_id = "get_submission",
    responses((status = 200, description = "The submission", body = SubmissionView)))]
#[get("/submissions/{id}")]
async fn get_submission(
    app: Data<App>,
    actor: Actor,
    id: Path<SubmissionId>,
) -> Result<HttpResponse> {
    submissions::one(&app, &actor, &id).await.map(ok)
}

/// List an assignment's written answers
#[utoipa::path(tag = "tasks", operation_id = "list_written_answers", params(Paging),
    responses((status = 200, description = "Each student's latest, marked or not", body = List<WrittenAnswer>)))]
#[get("/assignments/{id}/written-answers")]
async fn list_written_answers(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    paging: Paging,
) -> Result<HttpResponse> {
    paging
        .of(written::answers(&app, &actor, &id).await?, |one| {
            &one.submission.id
        })
        .map(ok)
}

/// Mark a written answer
#[utoipa::path(tag = "tasks", operation_id = "mark_written_answer", request_body = WrittenMark,
    responses((status = 201, description = "The submission, with its mark", body = SubmissionView)))]
#[post("/submissions/{id}/marks")]
async fn mark_written_answer(
    app: Data<App>,
    actor: Actor,
    id: Path<SubmissionId>,
    body: Body<WrittenMark>,
) -> Result<HttpResponse> {
    written::mark(&app, &actor, &id, body.read()?)
        .await
        .map(created)
}

/// List the answers that were saved and not sent in time
#[utoipa::path(tag = "tasks", operation_id = "list_unsent_answers", params(Paging),
    responses((status = 200, description = "Of students whose deadline has passed", body = List<UnsentAnswer>)))]
#[get("/assignments/{id}/unsent-answers")]
async fn list_unsent_answers(
    app: Data<App>,
    actor: Actor,
    id: Path<AssignmentId>,
    paging: Paging,
) -> Result<HttpResponse> {
    let found = unsent::of_assignment(&app, &actor, &id).await?;
    paging.of(found, |one| &one.task_id).map(ok)
}

/// Accept an answer that was saved and not sent in time
///
/// It counts as sent when it was last saved.
#[utoipa::path(tag = "tasks", operation_id = "accept_unsent_answer",
    responses((status = 201, description = "The submission", body = SubmissionView)))]
#[post("/tasks/{id}/draft/accept")]
async fn accept_unsent_answer(
    app: Data<App>,
    actor: Actor,
    id: Path<TaskId>,
) -> Result<HttpResponse> {
    unsent::accept(&app, &actor, &id).await.map(created)
}
