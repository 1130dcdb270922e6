//! A student's tasks: seeing them, and taking hints.

use serde::{Deserialize, Serialize};
use siembra_engine::Language;
use siembra_engine::exercise::{Kind, Task};
use utoipa::{IntoParams, ToSchema};

use super::dealing::{self, DealtFor};
use super::hints::{self, HintRequest};
use super::store::assignments::Item;
use super::store::attachments::Attachment;
use super::store::tasks::{self, DealtTask};
use super::work::{AssignmentWork, Viewer, Work};
use crate::app::App;
use crate::assignments;
use crate::classes::access;
use crate::coursework::attempts::{Retry, State};
use crate::coursework::hints::MOST_HINTS;
use crate::coursework::submission::Status;
use crate::error::{Error, Result};
use crate::explanations::Explainer;
use crate::explanations::hints::HintView;
use crate::id::{AssignmentId, ItemId, MemberId, TaskId};
use crate::identity::actor::Actor;
use crate::time::Time;
use crate::views::{SolutionView, TaskView, exercise_of};

#[derive(Clone, Serialize, ToSchema)]
pub struct AssignedTask {
    pub id: TaskId,
    pub item_id: ItemId,
    pub assignment_id: AssignmentId,
    pub student_id: MemberId,
    /// Counts this student's tasks for the item, from 1.
    pub number: i64,
    #[serde(flatten)]
    pub task: TaskView,
    pub points: i64,
    pub retry: Retry,
    /// `open`, `correct`, `no_attempts_left`, `closed`, `replaced`, `on_paper` or `marked_on_paper`.
    #[schema(value_type = String)]
    pub state: State,
    /// For the item; null is unlimited.
    pub attempts_left: Option<i64>,
    /// This student's own, with any extension.
    pub due_at: Option<Time>,
    /// In a timed exam, it is no later than when their time runs out.
    pub closes_at: Option<Time>,
    /// What lateness would take from an answer sent now, in per cent of its score.
    pub late_penalty: i64,
    /// The hints taken so far.
    pub hints: Vec<String>,
    /// The same hints, each with the board that it is about.
    pub hint_details: Vec<HintView>,
    /// What another hint would cost, in per cent of the score; null if there is none to take.
    pub hint_cost: Option<i64>,
    /// The answer so far, as last saved.
    pub draft: Option<String>,
    /// Against a defence, the moves of this attempt that cannot be taken back. Any answer must
    /// begin with them.
    pub standing_answer: Option<String>,
    /// The files of a written answer, if they differ from those last sent.
    #[serde(skip)]
    pub draft_files: Option<Vec<Attachment>>,
    /// Given once the student has earned it, and always to their teacher.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SolutionView>,
    /// For drawing its board; `None` for a written question.
    #[serde(skip)]
    pub posed: Option<Task>,
    /// The caller is its student, rather than their teacher.
    #[serde(skip)]
    pub is_own: bool,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TaskFilter {
    /// Adds the tasks that have been replaced.
    #[serde(default)]
    pub all: bool,
    /// For a teacher: whose tasks. Without it, those of the teacher's own trial.
    pub student_id: Option<MemberId>,
}

/// Lists tasks in item order. A student is dealt any that they lack, unless the work is on paper.
pub async fn list(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
    which: TaskFilter,
) -> Result<Vec<AssignedTask>> {
    let (all_work, viewer) = load(app, actor, assignment_id, which.student_id).await?;
    let must_start = |work: &Work| work.terms.is_unstarted() && !work.terms.is_closed(work.now);
    if viewer == Viewer::Owner && all_work.iter().any(must_start) {
        return Err(Error::conflict("exam_not_started"));
    }
    show_all(app, all_work, which.all, viewer, actor.language).await
}

/// The caller's own work on each item or, for a teacher, that of the student named.
async fn load(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
    student_id: Option<MemberId>,
) -> Result<(Vec<Work>, Viewer)> {
    let db = &mut app.db.read().await?;
    let (assignment, caller) = assignments::visible(db, actor, assignment_id).await?;
    let (student, viewer) = match student_id.filter(|id| *id != caller.id) {
        None => (caller, Viewer::Owner),
        Some(id) if caller.teaches() => {
            (access::student_of(db, &caller, &id).await?, Viewer::Teacher)
        }
        Some(_) => return Err(Error::not_found()),
    };
    let all_work = AssignmentWork::of_student(db, &student, &assignment).await?;
    let all_work = all_work.items;
    if student.teaches() && all_work.iter().all(|work| work.tasks.is_empty()) {
        return Err(Error::forbidden("no_trial"));
    }
    Ok((all_work, viewer))
}

/// Starts afresh a teacher's own try at an assignment, which counts for nothing.
pub async fn start_trial(app: &App, actor: &Actor, id: &AssignmentId) -> Result<Vec<AssignedTask>> {
    let mut tx = app.db.write().await?;
    let (assignment, teacher) = assignments::taught(&mut tx, actor, id).await?;
    let teacher = teacher.active()?;
    tasks::remove_trial(&mut tx, &teacher.id, id).await?;
    let trial = AssignmentWork::of_student(&mut tx, &teacher, &assignment).await?;
    app.commit(tx).await?;
    show_all(app, trial.items, false, Viewer::Owner, actor.language).await
}

async fn show_all(
    app: &App,
    all_work: Vec<Work>,
    earlier_too: bool,
    viewer: Viewer,
    language: Language,
) -> Result<Vec<AssignedTask>> {
    let (mut shown, mut has_begun) = (Vec::new(), false);
    let mut own_locks = 0;
    for mut work in all_work {
        // Dealing an earlier item changed nothing in this one, so it need not be read again.
        work.student.work_revision += own_locks;
        let revision = work.student.work_revision;
        // Only the first open task counts as opened, or the live view would show them all as begun.
        let begins = viewer == Viewer::Owner && !has_begun && work.rules().state() == State::Open;
        has_begun |= begins;
        if begins {
            work = dealing::up_to_date(app, work, DealtFor::Screen).await?;
        } else if viewer == Viewer::Owner {
            work = dealing::up_to_date(app, work, DealtFor::Later).await?;
        }
        // Had anyone else locked the student meanwhile, the revision would have risen by more.
        own_locks += i64::from(work.student.work_revision == revision + 1);
        let is_listed = |task: &&DealtTask| {
            (earlier_too || task.replaced_at.is_none())
                && (viewer == Viewer::Teacher || work.rules().may_see_task(task.facts()))
        };
        for task in work.tasks.iter().filter(is_listed) {
            if begins {
                note_opened(app, task).await?;
            }
            shown.push(show(app, &work, task, viewer, language).await?);
        }
    }
    Ok(shown)
}

/// The id of the caller's task for one item, which is dealt if they lack one. `None` on paper,
/// unless a sheet of theirs has been handed back.
pub async fn open_item(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
    item_id: &ItemId,
) -> Result<Option<TaskId>> {
    let (all_work, _) = load(app, actor, assignment_id, None).await?;
    let work = all_work.into_iter().find(|work| work.item.id == *item_id);
    let work =
        dealing::up_to_date(app, work.ok_or_else(Error::not_found)?, DealtFor::Screen).await?;
    Ok(work.visible_tasks().last().map(|task| task.id.clone()))
}

pub async fn get(app: &App, actor: &Actor, id: &TaskId) -> Result<AssignedTask> {
    let (work, task, viewer) = Work::of_task(&mut *app.db.read().await?, actor, id).await?;
    if viewer == Viewer::Owner {
        note_opened(app, &task).await?;
    }
    show(app, &work, &task, viewer, actor.language).await
}

/// Records that the student has looked at the task, which the live view shows.
pub(super) async fn note_opened(app: &App, task: &DealtTask) -> Result<()> {
    if task.opened_at.is_none() {
        let mut tx = app.db.write().await?;
        tasks::note_opened(&mut tx, &task.id).await?;
        app.commit(tx).await?;
    }
    Ok(())
}

/// Whether this viewer may see the solution. That a student saw it is recorded before it is sent,
/// so that a crash cannot let them answer afterwards.
pub(super) async fn may_see_solution(
    app: &App,
    work: &Work,
    task: &DealtTask,
    viewer: Viewer,
) -> Result<bool> {
    if viewer == Viewer::Teacher {
        return Ok(true);
    }
    let earned = work.rules().may_see_solution(task.facts());
    if earned && task.revealed_at.is_none() {
        let mut tx = app.db.write().await?;
        tasks::note_revealed(&mut tx, task).await?;
        app.commit(tx).await?;
    }
    Ok(earned)
}

pub(super) async fn show(
    app: &App,
    work: &Work,
    task: &DealtTask,
    viewer: Viewer,
    language: Language,
) -> Result<AssignedTask> {
    let earned = may_see_solution(app, work, task, viewer).await?;
    Ok(AssignedTask {
        solution: solution_if(earned, app, work, task, language).await?,
        is_own: viewer == Viewer::Owner,
        ..unsolved(work, task, language)
    })
}

pub(super) fn unsolved(work: &Work, task: &DealtTask, language: Language) -> AssignedTask {
    let rules = work.rules();
    let taken: Vec<_> = task.hints_taken().map(|hint| hint.view(language)).collect();
    AssignedTask {
        id: task.id.clone(),
        item_id: work.item.id.clone(),
        assignment_id: work.assignment.id.clone(),
        student_id: work.student.id.clone(),
        number: task.number,
        task: question(&work.item, task.posed(), language),
        points: work.item.points,
        retry: work.item.retry,
        state: rules.state_of(task.facts()),
        attempts_left: rules.attempts_left(),
        due_at: work.terms.due_at,
        closes_at: work.terms.ends_at(),
        late_penalty: work.terms.penalty_for(work.terms.late_days(work.now)),
        hints: taken.iter().map(|hint| hint.text.clone()).collect(),
        hint_details: taken,
        hint_cost: hint_cost(work, task).ok(),
        draft: task.draft.clone(),
        standing_answer: task.standing().map(|it| it.answer.clone()),
        draft_files: task.unsent_files(),
        solution: None,
        posed: task.posed().cloned(),
        is_own: false,
    }
}

fn question(item: &Item, posed: Option<&Task>, language: Language) -> TaskView {
    let Some(posed) = posed else {
        return TaskView {
            exercise: None,
            game: None,
            rules: Default::default(),
            kind: Kind::Text,
            position: None,
            turns: None,
            parts: None,
            instructions: None,
            title: item.title(language),
            prompt: item.prompt.clone().unwrap_or_default(),
        };
    };
    let view = TaskView::new(posed, language);
    TaskView {
        prompt: after_teachers_words(item, view.prompt),
        ..view
    }
}

pub(super) fn after_teachers_words(item: &Item, prompt: String) -> String {
    match &item.prompt {
        Some(own) => format!("{own}\n\n{prompt}"),
        None => prompt,
    }
}

/// An earned solution is the student's own correct answer, or else the engine's.
pub(super) async fn solution_if(
    earned: bool,
    app: &App,
    work: &Work,
    task: &DealtTask,
    language: Language,
) -> Result<Option<SolutionView>> {
    let Some(posed) = task.posed().filter(|_| earned).cloned() else {
        return Ok(None);
    };
    let mut explainer = Explainer::new(app, language);
    let correct = work
        .submissions_to(task)
        // A sheet may ask for less than a whole line.
        .find(|one| one.status == Status::Correct && one.typed_by.is_none());
    if let Some(verdict) = correct.and_then(|one| one.verdict.as_ref()) {
        let (answer, best, proved) = (verdict.0.answer.clone(), verdict.0.best, verdict.0.proved);
        return Ok(Some(SolutionView {
            answer,
            best,
            proved: proved.unwrap_or(true),
            explanation: explainer.of(&posed, &verdict.0).await,
        }));
    }
    let exercise = exercise_of(&posed.exercise)?;
    let solve = move || exercise.solution(&posed.problem);
    let solution = app.workers.class.run(solve).await??;
    Ok(Some(explainer.solution(exercise, solution)))
}

/// Takes the next hint, about the board as it now stands. Its cost falls on every later answer to this task.
pub async fn take_hint(
    app: &App,
    actor: &Actor,
    id: &TaskId,
    request: HintRequest,
) -> Result<AssignedTask> {
    let (work, task) = Work::of_own_task(&mut *app.db.read().await?, actor, id).await?;
    let number = request.number.unwrap_or(task.hints + 1);
    if number > task.hints {
        hint_cost(&work, &task)?;
        let steps = hints::for_task(app, &task, request).await?;
        let mut tx = app.db.write().await?;
        let work = work.locked(&mut tx).await?;
        let task = work.task(id)?;
        if number > task.hints {
            let mut taken: Vec<_> = task.hints_taken().cloned().collect();
            taken.extend(steps.get(taken.len()).or(steps.last()).cloned());
            tasks::take_hint(&mut tx, id, taken, hint_cost(&work, task)?).await?;
        }
        app.commit(tx).await?;
    }
    get(app, actor, id).await
}

fn hint_cost(work: &Work, task: &DealtTask) -> Result<i64> {
    work.require_open(task)?;
    let cost = work.assignment.hint_cost.filter(|_| task.posed().is_some());
    let cost = cost.ok_or_else(|| Error::forbidden("hints_not_allowed"))?;
    match task.hints < MOST_HINTS {
        true => Ok(cost),
        false => Err(Error::conflict("no_hints_left")),
    }
}
