//! A student sends an answer, and gets a receipt.

use serde::Serialize;
use siembra_engine::Language;
use utoipa::ToSchema;

use super::marking::{mark, record_once};
use super::view::SubmissionView;
use crate::app::App;
use crate::assignments::dealing::{self, DealtFor};
use crate::assignments::store;
use crate::assignments::tasks::{self, AssignedTask};
use crate::assignments::work::{Viewer, Work};
use crate::error::{Error, Result};
use crate::explanations::Explainer;
use crate::id::TaskId;
use crate::identity::actor::Actor;
use crate::time::Time;
use crate::views::SolutionView;

#[derive(Serialize, ToSchema)]
pub struct Receipt {
    #[serde(flatten)]
    pub submission: SubmissionView,
    /// Null is unlimited.
    pub attempts_left: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SolutionView>,
    /// The task for the next attempt, when it is a new one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_task: Option<AssignedTask>,
    /// The same moves had been sent before, and this is that submission.
    #[serde(skip)]
    pub repeated: bool,
}

pub async fn submit(app: &App, actor: &Actor, task_id: &TaskId, answer: String) -> Result<Receipt> {
    let now = Time::now();
    let (work, task) = Work::of_own_task(&mut *app.db.read().await?, actor, task_id).await?;
    let work = Work { now, ..work };
    if work.terms.is_on_paper() {
        return Err(Error::conflict("on_paper"));
    }
    // A closed task is not refused yet, because a repeated answer still gets its first receipt.
    let marked = mark(app, &task, answer).await;
    let marked = marked.or_else(|unreadable| work.require_open(&task).and(Err(unreadable)))?;

    let mut tx = app.db.write().await?;
    let mut work = work.locked(&mut tx).await?;
    let (submission, repeated) = record_once(&mut tx, &mut work, task_id, marked).await?;
    let earned = work.reveal_if_earned(task_id)?;
    let task = work.task(task_id)?.clone();
    // An exam's draft would be collected in the place of the answer that the student went back to.
    let goes_back = work.terms.is_exam() && work.require_open(&task).is_ok();
    let clears_draft = (!repeated || goes_back) && submission.attempt.is_some();
    store::tasks::note_answered(&mut tx, task_id, task.revealed_at, clears_draft).await?;
    app.commit(tx).await?;

    // The answer is stored. The rest can be fetched again, so a failure there is not reported.
    let solution = tasks::solution_if(earned, app, &work, &task, actor.language).await;
    let mut submission = SubmissionView::for_student(&submission, &work, earned, actor.language);
    let mut explainer = Explainer::new(app, actor.language);
    submission.explain(&mut explainer, &task).await;
    Ok(Receipt {
        submission,
        attempts_left: work.rules().attempts_left(),
        solution: solution.ok().flatten(),
        next_task: next_task(app, work, task_id, actor.language).await,
        repeated,
    })
}

/// The task for the next attempt, if it is not the one that was just answered.
async fn next_task(app: &App, work: Work, id: &TaskId, language: Language) -> Option<AssignedTask> {
    let work = dealing::up_to_date(app, work, DealtFor::Screen).await;
    let work = work.ok()?;
    let next = work.current().filter(|current| current.id != *id)?;
    let shown = tasks::show(app, &work, next, Viewer::Owner, language).await;
    shown.ok()
}
