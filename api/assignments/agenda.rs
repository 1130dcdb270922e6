//! What a student has to do. Looking at it deals no task.

use serde::Serialize;
use siembra_engine::Language;
use utoipa::ToSchema;

use super::AssignmentView;
use super::exams::{self, Whose};
use super::own_marks::OwnAssignmentMarks;
use super::submissions::{self, SubmissionView};
use super::tasks::{self, AssignedTask};
use super::teams::{self, TeamMember};
use super::work::{self, AssignmentWork, Viewer, Work};
use crate::app::App;
use crate::assignments;
use crate::classes::access;
use crate::coursework::attempts::State;
use crate::coursework::submission::Status;
use crate::error::{Error, Result};
use crate::id::{AssignmentId, ItemId, TaskId};
use crate::identity::actor::Actor;
use crate::time::Time;

#[derive(Serialize, ToSchema)]
pub struct OwnAssignment {
    #[serde(flatten)]
    pub assignment: AssignmentView,
    /// One for each of `items`.
    pub progress: Vec<ItemProgress>,
    /// Nothing in it is waiting for the student.
    pub done: bool,
    pub marks: OwnAssignmentMarks,
    /// For the pages of one assignment. The API has `GET /assignments/{id}/teams`.
    #[serde(skip)]
    pub teammates: Vec<TeamMember>,
}

#[derive(Serialize, ToSchema)]
pub struct ItemProgress {
    pub item_id: ItemId,
    /// The task to answer next, or the last one; null while a new one is yet to be dealt.
    pub task_id: Option<TaskId>,
    /// Every task dealt for the item, oldest first.
    pub task_ids: Vec<TaskId>,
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

/// Lists the caller's assignments in every class that is not archived, the soonest due first.
pub async fn mine(app: &App, actor: &Actor) -> Result<Vec<OwnAssignment>> {
    let mut db = app.db.read().await?;
    let members = access::memberships(&mut db, actor).await?;
    let mut all = AssignmentWork::of_caller(&mut db, actor, &members).await?;
    drop(db);
    all.retain(|work| work.student.archived_at.is_none());
    all.sort_by_key(|work| {
        let deadline = work.terms.due_at.or(work.terms.closes_at);
        (deadline.is_none(), deadline)
    });
    let view = |work| OwnAssignment::new(work, actor.language);
    Ok(all.iter().map(view).collect())
}

/// A teacher who asks is given their own trial.
pub async fn one(app: &App, actor: &Actor, assignment_id: &AssignmentId) -> Result<OwnAssignment> {
    let db = &mut app.db.read().await?;
    let (assignment, member) = assignments::visible(db, actor, assignment_id).await?;
    let work = AssignmentWork::of_student(db, &member, &assignment).await?;
    Ok(OwnAssignment {
        teammates: teams::teammates(db, &assignment, &member).await?,
        ..OwnAssignment::new(&work, actor.language)
    })
}

/// A task with the answers to it, and the rest of its assignment.
pub struct TaskInAssignment {
    pub task: AssignedTask,
    pub sent: Vec<SubmissionView>,
    pub own: OwnAssignment,
}

pub async fn around_task(app: &App, actor: &Actor, task_id: &TaskId) -> Result<TaskInAssignment> {
    let mut db = app.db.read().await?;
    let (context, viewer) = work::context_of_task(&mut db, actor, task_id).await?;
    let (student, assignment) = (&context.student, &context.assignment);
    let mut own = AssignmentWork::around(&mut db, &context).await?;
    let teammates = match context.is_in_team {
        true => teams::teammates(&mut db, assignment, student).await?,
        false => Vec::new(),
    };
    drop(db);
    // The page opens again as the time runs out, and must show what was sent.
    let has_ended = own.terms.is_exam() && own.terms.is_closed(Time::now());
    if has_ended && exams::collect(app, Whose::Student(&student.id)).await {
        own = AssignmentWork::of_student(&mut *app.db.read().await?, student, assignment).await?;
    }
    let mut items = own.items.iter().chain(&own.removed);
    let work = items.find(|work| work.item.id == context.item.id);
    let work = work.ok_or_else(Error::not_found)?;
    let dealt = work.task_for(viewer, task_id)?;
    if viewer == Viewer::Owner {
        tasks::note_opened(app, dealt).await?;
    }
    let in_full = viewer == Viewer::Teacher || work.rules().may_see_solution(dealt.facts());
    Ok(TaskInAssignment {
        task: tasks::show(app, work, dealt, viewer, actor.language).await?,
        sent: submissions::views(work, dealt, viewer, in_full, actor.language),
        own: OwnAssignment {
            teammates,
            ..OwnAssignment::new(&own, actor.language)
        },
    })
}

impl OwnAssignment {
    fn new(own: &AssignmentWork, language: Language) -> Self {
        let marks = OwnAssignmentMarks::new(own, language);
        let progress = |work: &Work| {
            let (rules, keeps_verdicts) = (work.rules(), work.terms.keeps_verdicts());
            let task_ids: Vec<_> = work.visible_tasks().map(|task| task.id.clone()).collect();
            let needs_nothing = match marks.of_item(&work.item.id) {
                Some(own) => own.mark.needs_no_answer(work.item.is_written()),
                None if work.terms.hides_questions() => return None,
                None => rules.attempts_used() > 0 || work.is_excused(),
            };
            let latest = rules.attempts().last();
            let latest = latest.and_then(|it| work.submissions.iter().find(|one| one.id == it.id));
            Some(ItemProgress {
                item_id: work.item.id.clone(),
                task_id: task_ids.last().filter(|_| !rules.needs_task()).cloned(),
                task_ids,
                state: rules.state(),
                attempts_used: rules.attempts_used(),
                attempts_left: rules.attempts_left(),
                status: latest.map(|one| match keeps_verdicts {
                    true => Status::Pending,
                    false => one.status,
                }),
                to_do: rules.state() == State::Open && !needs_nothing,
            })
        };
        let progress: Vec<_> = own.items.iter().filter_map(progress).collect();
        let items: Vec<_> = own.items.iter().map(|work| work.item.clone()).collect();
        let (assignment, student) = (own.assignment.clone(), &own.student);
        let assignment = match student.teaches() {
            true => AssignmentView::new(assignment, &items, student, language),
            false => AssignmentView::with_terms(assignment, &items, &own.terms, student, language),
        };
        Self {
            done: !assignment.awaits_start && !progress.iter().any(|item| item.to_do),
            assignment,
            progress,
            marks,
            teammates: Vec::new(),
        }
    }
}
