//! What a student has to do. Looking at it deals no task.

use serde::Serialize;
use utoipa::ToSchema;

use super::access;
use super::assignments::{self, AssignmentView};
use super::marks::own::OwnAssignmentMarks;
use super::submissions::{self, SubmissionView};
use super::tasks::{self, AssignedTask};
use super::work::{self, State, Viewer, Work};
use crate::app::App;
use crate::auth::Actor;
use crate::coursework::item_mark::MarkStatus;
use crate::error::{Error, Result};
use crate::store::Db;
use crate::store::assignments::{self as store, Assignment, Extension};
use crate::store::members::Member;
use crate::store::submissions::Status;

#[derive(Serialize, ToSchema)]
pub struct OwnAssignment {
    #[serde(flatten)]
    pub assignment: AssignmentView,
    /// One for each of `items`.
    pub progress: Vec<ItemProgress>,
    /// Nothing in it is waiting for the student.
    pub done: bool,
    pub marks: OwnAssignmentMarks,
}

#[derive(Serialize, ToSchema)]
pub struct ItemProgress {
    pub item_id: String,
    /// The task to answer next, or the last one; null while a new one is yet to be dealt.
    pub task_id: Option<String>,
    /// Every task dealt for the item, oldest first.
    pub task_ids: Vec<String>,
    /// `open`, `correct`, `no_attempts_left`, `closed`, `on_paper` or `marked_on_paper`.
    #[schema(value_type = String)]
    pub state: State,
    pub attempts_used: i64,
    pub attempts_left: Option<i64>,
    /// The status of the latest attempt.
    #[schema(value_type = Option<String>)]
    pub status: Option<Status>,
    /// The student has an answer to give, and it would count.
    pub to_do: bool,
}

/// In every class where the caller studies, but for archived ones. The soonest due comes first.
pub async fn mine(app: &App, actor: &Actor) -> Result<Vec<OwnAssignment>> {
    let (db, mut all) = (&mut app.db.read(), Vec::new());
    for place in access::places(db, actor).await? {
        if place.teaches() || place.archived_at.is_some() {
            continue;
        }
        for assignment in store::of_class(db, &place.class_id).await? {
            if assignments::is_visible(&assignment, &place) {
                all.push(load(db, actor, &place, assignment).await?);
            }
        }
    }
    all.sort_by_key(|own| {
        let deadline = own.assignment.due_at.or(own.assignment.closes_at);
        (deadline.is_none(), deadline)
    });
    Ok(all)
}

/// For a teacher, their trial.
pub async fn one(app: &App, actor: &Actor, assignment_id: &str) -> Result<OwnAssignment> {
    let db = &mut app.db.reader().await?;
    let (assignment, place) = assignments::visible(db, actor, assignment_id).await?;
    load(db, actor, &place, assignment).await
}

/// A task with the answers to it, and the rest of its assignment.
pub struct TaskInPlace {
    pub task: AssignedTask,
    pub sent: Vec<SubmissionView>,
    pub own: OwnAssignment,
}

pub async fn around_task(app: &App, actor: &Actor, task_id: &str) -> Result<TaskInPlace> {
    let mut db = app.db.reader().await?;
    let (setting, viewer) = work::setting_of_task(&mut db, actor, task_id).await?;
    let (student, extension) = (&setting.student, setting.extension.as_ref());
    let mut all_work =
        Work::of_every_item(&mut db, student, &setting.assignment, extension).await?;
    drop(db);
    let work = all_work.iter().find(|work| work.item.id == setting.item.id);
    let work = work.ok_or_else(Error::not_found)?;
    let dealt = work.task_for(viewer, task_id)?;
    if viewer == Viewer::Owner {
        tasks::note_opened(app, dealt).await?;
    }
    let task = tasks::show(app, work, dealt, viewer, actor.language).await?;
    let in_full = viewer == Viewer::Teacher || work.has_earned_solution(dealt);
    let sent = submissions::views(work, dealt, viewer, in_full, actor.language);
    all_work.retain(|work| work.item.removed_at.is_none());
    let own = summary(actor, student, setting.assignment, extension, &all_work);
    Ok(TaskInPlace { task, sent, own })
}

async fn load(
    db: &mut Db,
    actor: &Actor,
    place: &Member,
    assignment: Assignment,
) -> Result<OwnAssignment> {
    let extension = store::extension(db, &assignment.id, &place.id).await?;
    let mut all_work = Work::of_every_item(db, place, &assignment, extension.as_ref()).await?;
    all_work.retain(|work| work.item.removed_at.is_none());
    Ok(summary(
        actor,
        place,
        assignment,
        extension.as_ref(),
        &all_work,
    ))
}

fn summary(
    actor: &Actor,
    place: &Member,
    assignment: Assignment,
    extension: Option<&Extension>,
    all_work: &[Work],
) -> OwnAssignment {
    let terms = work::terms_of(place, &assignment, extension);
    let marks = OwnAssignmentMarks::new(place, &assignment, &terms, all_work, actor.language);
    let items: Vec<_> = all_work.iter().map(|work| work.item.clone()).collect();
    let progress = |work: &Work| {
        let mark = &marks.of_item(&work.item.id)?.mark;
        let shown = || work.tasks.iter().filter(|task| work.is_shown(task));
        let is_settled = mark.overridden
            || mark.status == MarkStatus::Excused
            || work.item.is_written() && mark.attempts > 0;
        Some(ItemProgress {
            item_id: work.item.id.clone(),
            task_id: shown()
                .next_back()
                .filter(|_| !work.needs_task())
                .map(|task| task.id.clone()),
            task_ids: shown().map(|task| task.id.clone()).collect(),
            state: work.state(),
            attempts_used: work.attempts_used(),
            attempts_left: work.attempts_left(),
            status: work
                .standing()
                .filter(|one| one.attempt.is_some())
                .last()
                .map(|one| one.status),
            to_do: work.state() == State::Open && !is_settled,
        })
    };
    let progress: Vec<_> = all_work.iter().filter_map(progress).collect();
    OwnAssignment {
        assignment: AssignmentView::new(assignment, &items, extension, place, actor.language),
        done: !progress.iter().any(|item| item.to_do),
        progress,
        marks,
    }
}
