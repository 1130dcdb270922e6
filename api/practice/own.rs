//! A signed-in learner's own practice: how far they have come, the next task, and its answer.

use serde::{Deserialize, Serialize};
use siembra_engine::catalog::{self, GradedLevel};
use siembra_engine::{Language, Message, notation};
use utoipa::ToSchema;

use super::{CheckRequest, PosedTask, Practice, TaskSource};
use crate::app::App;
use crate::coursework::submission::Status;
use crate::error::{Error, Result};
use crate::id::PracticeTaskId;
use crate::identity::actor::{Actor, ActorId};
use crate::learners::history::{self, Meeting, ProgressView};
use crate::learners::next::{self, Next, Reason};
use crate::learners::progress::{Outcome, Progress};
use crate::learners::store::{self, StoredTask};
use crate::time::Time;
use crate::views::{ANSWER_LENGTH, VerdictView};
use crate::{book, i18n, input, secret};

#[derive(Serialize, ToSchema)]
pub struct OwnPractice {
    #[serde(flatten)]
    pub progress: ProgressView,
    pub next: NextView,
}

#[derive(Serialize, ToSchema)]
#[schema(as = NextPractice)]
pub struct NextView {
    pub exercise: &'static str,
    pub title: String,
    pub level: u32,
    /// Why this one, in a sentence or two for the learner.
    pub reason: String,
    /// The same, as a code.
    pub kind: Reason,
    /// The address of the place in the book that teaches it.
    pub chapter: String,
}

impl NextView {
    pub fn new(app: &App, progress: &Progress, language: Language) -> Self {
        let Next { level, reason } = next::next(progress, Time::now());
        let why = Message::new(format!("next-reason-{}", reason.as_str()))
            .with("level", i64::from(level.level))
            .with("skill", level.skills[0].name());
        let root = app.config.public_url.prefix();
        Self {
            exercise: level.exercise.id,
            title: level.exercise.title().text(language),
            level: level.level.into(),
            reason: i18n::text(&why, language),
            kind: reason,
            chapter: format!("{root}{}", book::section_of(level.exercise, language)),
        }
    }
}

pub async fn overview(app: &App, actor: &Actor) -> Result<OwnPractice> {
    let progress = history::progress(app, actor).await?;
    Ok(OwnPractice {
        progress: ProgressView::new(&progress, actor.language),
        next: NextView::new(app, &progress, actor.language),
    })
}

pub async fn tasks(app: &App, actor: &Actor) -> Result<Vec<StoredTask>> {
    store::tasks(&mut *app.db.read().await?, ActorId::of(actor)).await
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPracticeTask {
    /// By default, the next one.
    pub exercise: Option<String>,
    /// By default, the next one's or, for another exercise, the first that is not done.
    pub level: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct PracticeTask {
    pub id: PracticeTaskId,
    pub level: u32,
    #[serde(flatten)]
    pub posed: PosedTask,
}

/// The task comes from a seed, so it is never one that is kept for marked work.
pub async fn pose(app: &App, actor: &Actor, wanted: NewPracticeTask) -> Result<PracticeTask> {
    let level = chosen_level(&history::progress(app, actor).await?, wanted)?;
    let seed = u32::from_le_bytes(secret::random());
    let source = TaskSource {
        seed: Some(seed),
        level: Some(level.level.into()),
        ..TaskSource::default()
    };
    let practice = Practice::new(app, None, level.exercise.id, actor.language)?;
    let posed = practice.pose(source).await?;
    let meeting = Meeting {
        learner: ActorId::of(actor),
        level,
        seed,
    };
    Ok(PracticeTask {
        id: meeting.note_posed(app).await?,
        level: level.level.into(),
        posed,
    })
}

fn chosen_level(progress: &Progress, wanted: NewPracticeTask) -> Result<&'static GradedLevel> {
    let next = next::next(progress, Time::now()).level;
    let id = wanted.exercise.as_deref().unwrap_or(next.exercise.id);
    let unknown = Error::invalid("no_such_exercise").at("exercise");
    let unknown = unknown.with("exercise", notation::excerpt(id));
    let exercise = catalog::exercise(id).ok_or_else(|| unknown.clone())?;
    let level = match wanted.level {
        Some(level) => u8::try_from(level).unwrap_or(u8::MAX),
        None if exercise.id == next.exercise.id => next.level,
        None => (progress.levels_done(exercise) + 1).min(exercise.levels),
    };
    exercise.check_level(level)?;
    catalog::graded_level(id, level).ok_or(unknown)
}

#[derive(Serialize, ToSchema)]
pub struct PracticeReceipt {
    pub verdict: VerdictView,
    /// Null unless this was the task's first answer, which is the only one that counts.
    pub outcome: Option<Outcome>,
    #[serde(flatten)]
    pub practice: OwnPractice,
}

pub async fn answer(
    app: &App,
    actor: &Actor,
    id: &PracticeTaskId,
    answer: String,
) -> Result<PracticeReceipt> {
    let learner = ActorId::of(actor);
    let task = store::task(&mut *app.db.read().await?, learner, id).await?;
    let answer = input::at_most("answer", answer, ANSWER_LENGTH)?;
    let seed = u32::try_from(task.seed).map_err(Error::internal)?;
    let level = u8::try_from(task.level).map_err(Error::internal)?;
    let request = CheckRequest {
        seed: Some(seed),
        level: Some(level.into()),
        generator: task.generator.try_into().ok(),
        answer: answer.clone(),
        ..CheckRequest::default()
    };
    // It is checked as a visitor's would be, since the learner's own check would count as help.
    let practice = Practice::new(app, None, &task.exercise, actor.language)?;
    let verdict = practice.check(request).await?;
    let meeting = Meeting {
        learner,
        level: catalog::graded_level(&task.exercise, level).ok_or_else(Error::not_found)?,
        seed,
    };
    let is_correct = verdict.status == Status::Correct;
    Ok(PracticeReceipt {
        outcome: meeting.note_answer(app, &answer, is_correct).await?,
        practice: overview(app, actor).await?,
        verdict,
    })
}
