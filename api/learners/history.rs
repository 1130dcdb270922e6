//! Keeps a signed-in learner's practice: the tasks that they are posed, helped with and answer.

use serde::Serialize;
use siembra_engine::Language;
use siembra_engine::catalog::{self, GradedLevel, Skill};
use utoipa::ToSchema;

use super::progress::{Outcome, Progress};
use super::store::{self, StoredTask};
use crate::app::App;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::PracticeTaskId;
use crate::identity::actor::{Actor, ActorId};
use crate::time::Time;

const ANSWER_KEPT: usize = 500;

#[derive(Serialize, ToSchema)]
#[schema(as = PracticeProgress)]
pub struct ProgressView {
    /// How many tasks have been answered.
    pub answered: u32,
    /// How many of those were right at the first answer, without help.
    pub solved: u32,
    pub skills: Vec<SkillProgress>,
    /// In the order of the course.
    pub exercises: Vec<ExerciseProgress>,
}

#[derive(Serialize, ToSchema)]
pub struct SkillProgress {
    pub id: &'static str,
    pub name: String,
    /// From 0 to 100.
    pub mastery: i32,
    /// A task has been solved of each skill that it needs, so Next may choose it.
    pub ready: bool,
}

#[derive(Serialize, ToSchema)]
pub struct ExerciseProgress {
    pub id: &'static str,
    pub levels: u32,
    /// The highest level solved without help, or 0.
    pub levels_done: u32,
}

impl ProgressView {
    pub fn new(progress: &Progress, language: Language) -> Self {
        let skills = Skill::ALL.map(|skill| SkillProgress {
            id: skill.id(),
            name: skill.name().text(language),
            mastery: progress.mastery(skill),
            ready: progress.is_ready_for(skill),
        });
        let exercises = catalog::exercises().iter().map(|one| ExerciseProgress {
            id: one.id,
            levels: one.levels.into(),
            levels_done: progress.levels_done(one).into(),
        });
        Self {
            answered: progress.answered,
            solved: progress.solved,
            skills: skills.into(),
            exercises: exercises.collect(),
        }
    }
}

/// A learner's practice, for an export of their data.
#[derive(Serialize, ToSchema)]
pub struct PracticeData {
    #[serde(flatten)]
    pub progress: ProgressView,
    /// The rating from which Next chooses, on the Elo scale.
    pub rating: i32,
    /// The latest 200, oldest first.
    pub tasks: Vec<StoredTask>,
}

pub async fn export(db: &mut Db, learner: ActorId<'_>, language: Language) -> Result<PracticeData> {
    let progress = store::progress(db, learner).await?;
    Ok(PracticeData {
        progress: ProgressView::new(&progress, language),
        rating: progress.rating(),
        tasks: store::tasks(db, learner).await?,
    })
}

pub async fn progress(app: &App, actor: &Actor) -> Result<Progress> {
    store::progress(&mut *app.db.read().await?, ActorId::of(actor)).await
}

/// One generated task, as one learner meets it.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub learner: ActorId<'a>,
    pub level: &'static GradedLevel,
    pub seed: u32,
}

impl Meeting<'_> {
    /// Stores the task, and gives its id.
    pub async fn note_posed(self, app: &App) -> Result<PracticeTaskId> {
        let mut tx = app.db.write().await?;
        let task = self.lock(&mut tx).await?;
        self.save(&mut tx, &task).await?;
        let stored = self.stored(&mut tx).await?;
        app.commit(tx).await?;
        Ok(stored.ok_or_else(Error::not_found)?.id)
    }

    /// After this, a right answer to the task does not count as solved.
    pub async fn note_help(self, app: &App) -> Result<()> {
        let known = self.stored(&mut *app.db.read().await?).await?;
        if known.is_some_and(|task| task.helped_at.or(task.answered_at).is_some()) {
            return Ok(());
        }
        let mut tx = app.db.write().await?;
        let mut task = self.lock(&mut tx).await?;
        if task.answered_at.is_none() {
            task.helped_at = Some(Time::now());
            self.save(&mut tx, &task).await?;
        }
        app.commit(tx).await
    }

    /// Gives what came of the answer, or `None` if it was not the first, and so changed nothing.
    pub async fn note_answer(
        self,
        app: &App,
        answer: &str,
        is_correct: bool,
    ) -> Result<Option<Outcome>> {
        let known = self.stored(&mut *app.db.read().await?).await?;
        if known.is_some_and(|task| task.answered_at.is_some()) {
            return Ok(None);
        }
        let mut tx = app.db.write().await?;
        let mut task = self.lock(&mut tx).await?;
        if task.answered_at.is_some() {
            return Ok(None);
        }
        let (outcome, now) = (
            Outcome::of(is_correct, task.helped_at.is_some()),
            Time::now(),
        );
        let kept = answer.chars().filter(|&c| c != '\0').take(ANSWER_KEPT);
        task.answer = Some(kept.collect());
        (task.outcome, task.answered_at) = (Some(outcome), Some(now));
        self.save(&mut tx, &task).await?;
        let mut progress = store::progress(&mut tx, self.learner).await?;
        progress.record(self.level, outcome, now);
        store::save_progress(&mut tx, self.learner, progress).await?;
        app.commit(tx).await?;
        Ok(Some(outcome))
    }

    async fn stored(self, db: &mut Db) -> Result<Option<StoredTask>> {
        store::task_from_seed(db, self.learner, self.level, self.seed).await
    }

    /// Locks the learner, and gives the task as it is stored or else a new one.
    async fn lock(self, tx: &mut Db) -> Result<StoredTask> {
        store::lock(tx, self.learner).await?;
        Ok(self.stored(tx).await?.unwrap_or_else(|| StoredTask {
            id: PracticeTaskId::default(),
            exercise: self.level.exercise.id.to_owned(),
            level: self.level.level.into(),
            seed: self.seed.into(),
            generator: self.level.exercise.generator.into(),
            created_at: Time::now(),
            helped_at: None,
            answer: None,
            outcome: None,
            answered_at: None,
        }))
    }

    async fn save(self, tx: &mut Db, task: &StoredTask) -> Result<()> {
        store::save_task(tx, self.learner, task).await?;
        store::trim(tx, self.learner).await
    }
}

/// Erases the caller's practice, so that they start again.
pub async fn forget(app: &App, actor: &Actor) -> Result<()> {
    let mut tx = app.db.write().await?;
    store::remove(&mut tx, ActorId::of(actor)).await?;
    app.commit(tx).await?;
    app.db.forget_deleted().await;
    Ok(())
}

/// Adds progress that was made elsewhere to a learner's own.
pub async fn add_progress(tx: &mut Db, learner: ActorId<'_>, other: Progress) -> Result<()> {
    store::lock(tx, learner).await?;
    let mut progress = store::progress(tx, learner).await?;
    progress.absorb(other);
    store::save_progress(tx, learner, progress).await
}

/// Gives `to` the practice of `from`, who is the same person. An account keeps its own too,
/// since it may be in other classes.
pub async fn carry_over(tx: &mut Db, to: ActorId<'_>, from: ActorId<'_>) -> Result<()> {
    let tasks = store::tasks(tx, from).await?;
    let progress = store::progress(tx, from).await?;
    if to == from || tasks.is_empty() && progress.answered == 0 {
        return Ok(());
    }
    add_progress(tx, to, progress).await?;
    for task in &tasks {
        store::save_task(tx, to, task).await?;
    }
    store::trim(tx, to).await?;
    match from {
        ActorId::Pupil(_) => store::remove(tx, from).await,
        ActorId::Account(_) => Ok(()),
    }
}
