//! One student's work on one item, and the rules that follow from it: whether they may answer,
//! what they may see, and when they need a new task.

use serde::Serialize;
use siembra_engine::exercise::{self, Exercise};

use super::access;
use super::assignments::is_visible;
use crate::auth::Actor;
use crate::coursework::terms::Terms;
use crate::error::{Error, Result};
use crate::store::Db;
use crate::store::assignments::{self, Assignment, Extension, Item, Retry};
use crate::store::marks::{self, Override};
use crate::store::members::{self, Member};
use crate::store::submissions::{self, Status, Submission};
use crate::store::tasks::{self, DealtTask};
use crate::store::work::{self, Setting};
use crate::time::Time;

#[derive(Clone)]
pub struct Work {
    /// A teacher, in a trial.
    pub student: Member,
    pub assignment: Assignment,
    pub terms: Terms,
    pub item: Item,
    pub tasks: Vec<DealtTask>,
    pub submissions: Vec<Submission>,
    /// The teacher's own mark or excusal, if one is in force.
    pub teachers_mark: Option<Override>,
    /// When the request arrived: time spent waiting to be marked makes nobody late.
    pub now: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Open,
    Correct,
    NoAttemptsLeft,
    Closed,
    /// It is set on paper, and no answer has been typed in.
    OnPaper,
    /// An answer that is not correct was typed in from paper, which ends the item.
    MarkedOnPaper,
    /// Of a task only: another has taken its place.
    Replaced,
}

/// Whose eyes a task or a submission is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Owner,
    Teacher,
}

pub fn terms_of(student: &Member, assignment: &Assignment, extension: Option<&Extension>) -> Terms {
    let terms = Terms::new(assignment, extension, &student.zone());
    if student.teaches() {
        terms.for_trial(Time::now())
    } else {
        terms
    }
}

/// A stored task outlives releases, and so does its exercise.
pub fn exercise_of(id: &str) -> Result<&'static Exercise> {
    exercise::find(id).ok_or_else(|| Error::internal(format!("the exercise {id} is gone")))
}

/// If the caller is the task's student or their teacher.
pub async fn setting_of_task(
    db: &mut Db,
    actor: &Actor,
    task_id: &str,
) -> Result<(Setting, Viewer)> {
    let setting = work::of_task(db, task_id).await?;
    let student = &setting.student;
    if actor.id() != student.account_id.as_ref().unwrap_or(&student.id) {
        access::teacher(db, actor, &student.class_id).await?;
        Ok((setting, Viewer::Teacher))
    } else if student.withdrawn_at.is_none() && is_visible(&setting.assignment, student) {
        Ok((setting, Viewer::Owner))
    } else {
        Err(Error::not_found())
    }
}

impl Work {
    pub async fn of_item(db: &mut Db, student_id: &str, item_id: &str) -> Result<Self> {
        let setting = work::of_item(db, student_id, item_id).await?;
        Self::in_setting(db, setting).await
    }

    async fn in_setting(db: &mut Db, setting: Setting) -> Result<Self> {
        let Setting {
            student,
            assignment,
            item,
            extension,
            teachers_mark,
        } = setting;
        Ok(Self {
            teachers_mark,
            terms: terms_of(&student, &assignment, extension.as_ref()),
            tasks: tasks::of_item(db, &student.id, &item.id).await?,
            submissions: submissions::of_item(db, &student.id, &item.id).await?,
            now: Time::now(),
            student,
            assignment,
            item,
        })
    }

    /// One for each item that has not been removed.
    pub async fn of_assignment(
        db: &mut Db,
        student: &Member,
        assignment: &Assignment,
    ) -> Result<Vec<Self>> {
        let extension = assignments::extension(db, &assignment.id, &student.id).await?;
        let mut all = Self::of_every_item(db, student, assignment, extension.as_ref()).await?;
        all.retain(|work| work.item.removed_at.is_none());
        Ok(all)
    }

    pub async fn of_every_item(
        db: &mut Db,
        student: &Member,
        assignment: &Assignment,
        extension: Option<&Extension>,
    ) -> Result<Vec<Self>> {
        let terms = terms_of(student, assignment, extension);
        let items = assignments::items(db, &assignment.id).await?;
        let mut tasks = tasks::of_assignment(db, &student.id, &assignment.id).await?;
        let mut sent = submissions::of_assignment(db, &student.id, &assignment.id).await?;
        let given = marks::teachers_marks(db, &student.id, &assignment.id).await?;
        let work = items.into_iter().map(|item| Self {
            teachers_mark: given.iter().find(|one| one.item_id == item.id).cloned(),
            student: student.clone(),
            assignment: assignment.clone(),
            terms: terms.clone(),
            tasks: tasks
                .extract_if(.., |task| task.item_id == item.id)
                .collect(),
            submissions: sent.extract_if(.., |one| one.item_id == item.id).collect(),
            item,
            now: Time::now(),
        });
        Ok(work.collect())
    }

    /// The work that a task belongs to, if the caller is its student or their teacher.
    pub async fn of_task(
        db: &mut Db,
        actor: &Actor,
        task_id: &str,
    ) -> Result<(Self, DealtTask, Viewer)> {
        let (setting, viewer) = setting_of_task(db, actor, task_id).await?;
        let work = Self::in_setting(db, setting).await?;
        let task = work.task_for(viewer, task_id)?.clone();
        Ok((work, task, viewer))
    }

    /// As [`Work::of_task`], for what only the student may do.
    pub async fn of_own_task(
        db: &mut Db,
        actor: &Actor,
        task_id: &str,
    ) -> Result<(Self, DealtTask)> {
        match Self::of_task(db, actor, task_id).await? {
            (work, task, Viewer::Owner) => Ok((work, task)),
            (_, _, Viewer::Teacher) => Err(Error::forbidden("students_only")),
        }
    }

    /// As it is inside a transaction, in which nothing else can change it.
    pub async fn locked(mut self, tx: &mut Db) -> Result<Self> {
        assignments::hold(tx, &self.assignment.id).await?;
        if work::lock_if_unchanged(tx, &self.student, &self.assignment).await? {
            self.student.work_revision += 1;
            return Ok(self);
        }
        members::lock(tx, &self.student.id).await?;
        Ok(Self {
            now: self.now,
            ..Self::of_item(tx, &self.student.id, &self.item.id).await?
        })
    }

    pub fn task(&self, id: &str) -> Result<&DealtTask> {
        self.tasks
            .iter()
            .find(|task| task.id == id)
            .ok_or_else(Error::not_found)
    }

    /// Refuses a student a task on paper that has not been handed back.
    pub fn task_for(&self, viewer: Viewer, id: &str) -> Result<&DealtTask> {
        Some(self.task(id)?)
            .filter(|task| viewer == Viewer::Teacher || self.is_shown(task))
            .ok_or_else(|| Error::conflict("on_paper"))
    }

    /// A sheet made after the others were handed back stays hidden until it is typed in.
    pub fn is_shown(&self, task: &DealtTask) -> bool {
        let was_included = |time| task.created_at <= time || self.typed_answer(task).is_some();
        !self.terms.is_on_paper() || self.terms.handed_back_at.is_some_and(was_included)
    }

    pub fn current(&self) -> Option<&DealtTask> {
        self.tasks.last().filter(|task| task.replaced_at.is_none())
    }

    pub fn submissions_to<'a>(
        &'a self,
        task: &'a DealtTask,
    ) -> impl Iterator<Item = &'a Submission> {
        self.submissions
            .iter()
            .filter(|submission| submission.task_id == task.id)
    }

    /// What the teacher typed in for this task, unless they have taken it back.
    pub fn typed_answer<'a>(&'a self, task: &'a DealtTask) -> Option<&'a Submission> {
        self.submissions_to(task)
            .find(|one| one.is_standing_sheet())
    }

    pub fn has_unsent_draft(&self) -> bool {
        self.tasks
            .iter()
            .any(|task| self.unsent_draft(task).is_some())
    }

    pub fn unsent_draft<'a>(&self, task: &'a DealtTask) -> Option<&'a str> {
        let was_sent = |draft: &str| self.submissions_to(task).any(|one| one.answer == draft);
        task.draft.as_deref().filter(|draft| !was_sent(draft))
    }

    /// Without the slips that the teacher has typed again.
    pub fn standing(&self) -> impl Iterator<Item = &Submission> {
        self.submissions
            .iter()
            .filter(|one| one.retyped_as.is_none())
    }

    fn has_sheet(&self) -> bool {
        self.submissions.iter().any(Submission::is_standing_sheet)
    }

    pub fn attempts_used(&self) -> i64 {
        self.standing()
            .map(|one| i64::from(one.attempt.is_some()))
            .sum()
    }

    /// `None` is unlimited, as revisions of a written answer are.
    pub fn attempts_left(&self) -> Option<i64> {
        if self.terms.is_on_paper() || self.has_sheet() {
            return Some(0);
        }
        let attempts = self.terms.attempts.filter(|_| !self.item.is_written())?;
        Some((attempts - self.attempts_used()).max(0))
    }

    pub fn state(&self) -> State {
        let left_at = self.student.withdrawn_at.or(self.student.archived_at);
        let withdrawn = self.item.removed_at.or(left_at).is_some();
        let has_sheet = self.has_sheet();
        let mut answers = self
            .standing()
            .filter(|one| one.typed_by.is_some() == has_sheet);
        if !self.item.is_written() && answers.any(|one| one.status == Status::Correct) {
            State::Correct
        } else if has_sheet {
            State::MarkedOnPaper
        } else if self.terms.is_on_paper() {
            State::OnPaper
        } else if self.attempts_left() == Some(0) {
            State::NoAttemptsLeft
        } else if withdrawn || self.terms.is_closed(self.now) {
            State::Closed
        } else {
            State::Open
        }
    }

    pub fn state_of(&self, task: &DealtTask) -> State {
        match self.state() {
            _ if task.replaced_at.is_some() => State::Replaced,
            State::Open if self.is_spent(task) => State::Replaced,
            state => state,
        }
    }

    pub fn require_open(&self, task: &DealtTask) -> Result<()> {
        Err(Error::conflict(match self.state_of(task) {
            State::Open => return Ok(()),
            State::Replaced => "task_replaced",
            State::Correct => "already_correct",
            State::NoAttemptsLeft => "no_attempts_left",
            State::Closed => "closed",
            State::OnPaper => "on_paper",
            State::MarkedOnPaper => "marked_on_paper",
        }))
    }

    /// An answer may still be given, on screen or on a sheet, so the site must not solve it.
    pub fn is_in_progress(&self) -> bool {
        self.state() == State::Open || self.terms.is_held_back() && self.item.removed_at.is_none()
    }

    /// Its solution has been shown or is owed, so it takes no more answers.
    pub fn is_spent(&self, task: &DealtTask) -> bool {
        let is_attempt = |one: &Submission| one.attempt.is_some() && one.retyped_as.is_none();
        let attempted = || self.submissions_to(task).any(is_attempt);
        task.posed().is_some()
            && (task.revealed_at.is_some() || self.item.retry == Retry::Fresh && attempted())
    }

    /// Whether the student may see this task's solution and its whole verdicts.
    pub fn has_earned_solution(&self, task: &DealtTask) -> bool {
        if self.terms.is_on_paper() {
            return task.posed().is_some() && self.is_shown(task);
        }
        let finished = match self.state() {
            State::Correct => true,
            State::NoAttemptsLeft => !task.shared,
            State::MarkedOnPaper => !task.shared && self.typed_answer(task).is_some(),
            _ => false,
        };
        task.posed().is_some()
            && (finished || self.terms.is_closed(self.now) || self.is_spent(task))
    }

    /// Whether the student must be dealt a task before they can go on.
    pub fn needs_task(&self) -> bool {
        self.current()
            .is_none_or(|task| self.state_of(task) == State::Replaced)
    }

    /// Whether a new sheet must have a new task, because the last was answered or given away.
    pub fn needs_task_for_sheet(&self) -> bool {
        let is_used = |task| {
            self.is_spent(task) || task.posed().is_some() && self.typed_answer(task).is_some()
        };
        let is_on_paper = matches!(self.state(), State::OnPaper | State::MarkedOnPaper);
        self.needs_task() || is_on_paper && self.current().is_some_and(is_used)
    }
}
