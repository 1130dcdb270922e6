//! One student's work on one item, and the rules that follow from it: whether they may answer,
//! what they may see, and when they need a new task.

use serde::Serialize;
use siembra_engine::exercise::{self, Exercise};

use super::access;
use super::assignments::is_visible;
use super::terms::Terms;
use crate::auth::Actor;
use crate::error::{Error, Result};
use crate::store::Db;
use crate::store::assignments::{self, Assignment, Extension, Item, Retry};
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
    /// Of a task only: another has taken its place.
    Replaced,
}

/// Whose eyes a task or a submission is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Owner,
    Teacher,
}

fn terms_of(student: &Member, assignment: &Assignment, extension: Option<&Extension>) -> Terms {
    let terms = Terms::new(assignment, extension, &student.zone());
    if student.teaches() {
        terms.at_any_time()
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
        } = setting;
        Ok(Self {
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
        let work = items.into_iter().map(|item| Self {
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
        let task = work.task(task_id)?.clone();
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

    /// Without the slips that the teacher has typed again.
    pub fn standing(&self) -> impl Iterator<Item = &Submission> {
        self.submissions
            .iter()
            .filter(|one| one.retyped_as.is_none())
    }

    pub fn attempts_used(&self) -> i64 {
        self.standing()
            .map(|one| i64::from(one.attempt.is_some()))
            .sum()
    }

    /// `None` is unlimited, as revisions of a written answer always are.
    pub fn attempts_left(&self) -> Option<i64> {
        let attempts = self.terms.attempts.filter(|_| !self.item.is_written())?;
        Some((attempts - self.attempts_used()).max(0))
    }

    pub fn state(&self) -> State {
        let left_at = self.student.withdrawn_at.or(self.student.archived_at);
        let withdrawn = self.item.removed_at.or(left_at).is_some();
        if !self.item.is_written() && self.standing().any(|one| one.status == Status::Correct) {
            State::Correct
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
        }))
    }

    /// Its solution has been shown or is owed, so it takes no more answers.
    pub fn is_spent(&self, task: &DealtTask) -> bool {
        let attempted = || self.submissions_to(task).any(|one| one.attempt.is_some());
        task.posed().is_some()
            && (task.revealed_at.is_some() || self.item.retry == Retry::Fresh && attempted())
    }

    /// Whether the student may see this task's solution and its whole verdicts.
    pub fn has_earned_solution(&self, task: &DealtTask) -> bool {
        let finished = match self.state() {
            State::Correct => true,
            State::NoAttemptsLeft => !task.shared,
            _ => false,
        };
        task.posed().is_some()
            && (finished || self.terms.is_closed(self.now) || self.is_spent(task))
    }

    pub fn needs_task(&self) -> bool {
        self.current()
            .is_none_or(|task| self.state_of(task) == State::Replaced)
    }
}
