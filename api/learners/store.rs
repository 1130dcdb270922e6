//! Signed-in learners' progress, and their latest practice tasks. An account has one record,
//! however many classes it is in.

use std::collections::HashMap;

use serde::Serialize;
use siembra_engine::catalog::GradedLevel;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::progress::{Outcome, Progress};
use crate::db::{Db, Json, WithTimeout, stored_as_text};
use crate::error::Result;
use crate::id::{ClassId, MemberId, PracticeTaskId};
use crate::identity::actor::ActorId;
use crate::time::Time;

/// Older tasks make way for new ones. What they taught stays in the learner's progress.
pub const MOST_TASKS: i64 = 200;

stored_as_text!(Outcome);

#[derive(Clone, FromRow, Serialize, ToSchema)]
#[schema(as = PractisedTask)]
pub struct StoredTask {
    pub id: PracticeTaskId,
    /// With `level`, `seed` and `generator`, it gives the task on the open routes.
    pub exercise: String,
    pub level: i64,
    pub seed: i64,
    pub generator: i64,
    pub created_at: Time,
    /// When a hint or the solution was given, if that was before any answer.
    pub helped_at: Option<Time>,
    /// The first answer, up to its 500th character.
    pub answer: Option<String>,
    pub outcome: Option<Outcome>,
    pub answered_at: Option<Time>,
}

pub async fn progress(db: &mut Db, learner: ActorId<'_>) -> Result<Progress> {
    let query = sqlx::query_scalar("SELECT progress FROM learners WHERE id = $1");
    let query = query.bind(learner.as_str());
    let found: Option<Json<Progress>> = query.fetch_optional(db).with_timeout().await?;
    Ok(found.map(|json| json.0).unwrap_or_default())
}

/// The progress of each of a class's members who has practised.
pub async fn of_class(db: &mut Db, class_id: &ClassId) -> Result<HashMap<MemberId, Progress>> {
    let text = "SELECT e.id, l.progress FROM enrolments e
                JOIN learners l ON l.id = COALESCE(e.account_id, e.id) WHERE e.class_id = $1";
    let query = sqlx::query_as(text).bind(class_id);
    let rows: Vec<(MemberId, Json<Progress>)> = query.fetch_all(db).with_timeout().await?;
    Ok(rows.into_iter().map(|(id, json)| (id, json.0)).collect())
}

/// Adds the learner if they are new, and makes other changes to their practice wait.
pub async fn lock(db: &mut Db, learner: ActorId<'_>) -> Result<()> {
    let text = match learner {
        ActorId::Account(_) => {
            "INSERT INTO learners (id, account_id, progress) VALUES ($1, $1, '{}')
             ON CONFLICT (id) DO UPDATE SET progress = learners.progress"
        }
        ActorId::Pupil(_) => {
            "INSERT INTO learners (id, enrolment_id, progress) VALUES ($1, $1, '{}')
             ON CONFLICT (id) DO UPDATE SET progress = learners.progress"
        }
    };
    let query = sqlx::query(text).bind(learner.as_str());
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// The learner must be locked.
pub async fn save_progress(db: &mut Db, learner: ActorId<'_>, progress: Progress) -> Result<()> {
    let query = sqlx::query("UPDATE learners SET progress = $2 WHERE id = $1");
    let query = query.bind(learner.as_str()).bind(Json(progress));
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Their tasks go with them.
pub async fn remove(db: &mut Db, learner: ActorId<'_>) -> Result<()> {
    let query = sqlx::query("DELETE FROM learners WHERE id = $1").bind(learner.as_str());
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Oldest first.
pub async fn tasks(db: &mut Db, learner: ActorId<'_>) -> Result<Vec<StoredTask>> {
    let text = "SELECT * FROM practice_tasks WHERE learner_id = $1 ORDER BY created_at, id";
    let query = sqlx::query_as(text).bind(learner.as_str());
    query.fetch_all(db).with_timeout().await
}

pub async fn task(db: &mut Db, learner: ActorId<'_>, id: &PracticeTaskId) -> Result<StoredTask> {
    let text = "SELECT * FROM practice_tasks WHERE learner_id = $1 AND id = $2";
    let query = sqlx::query_as(text).bind(learner.as_str()).bind(id);
    query.fetch_one(db).with_timeout().await
}

pub async fn task_from_seed(
    db: &mut Db,
    learner: ActorId<'_>,
    level: &GradedLevel,
    seed: u32,
) -> Result<Option<StoredTask>> {
    let text = "SELECT * FROM practice_tasks
                WHERE learner_id = $1 AND exercise = $2 AND level = $3 AND seed = $4 AND generator = $5";
    let query = sqlx::query_as(text)
        .bind(learner.as_str())
        .bind(level.exercise.id)
        .bind(i64::from(level.level))
        .bind(i64::from(seed))
        .bind(i64::from(level.exercise.generator));
    query.fetch_optional(db).with_timeout().await
}

/// Adds a task, or fills in what the learner's copy of it lacks. They must be locked.
pub async fn save_task(db: &mut Db, learner: ActorId<'_>, task: &StoredTask) -> Result<()> {
    let text = "INSERT INTO practice_tasks AS t (id, learner_id, exercise, level, seed, generator,
                    created_at, helped_at, answer, outcome, answered_at)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
                ON CONFLICT (learner_id, exercise, level, seed, generator) DO UPDATE SET
                    helped_at = COALESCE(t.helped_at, excluded.helped_at),
                    answer = COALESCE(t.answer, excluded.answer),
                    outcome = COALESCE(t.outcome, excluded.outcome),
                    answered_at = COALESCE(t.answered_at, excluded.answered_at)";
    let query = sqlx::query(text)
        .bind(PracticeTaskId::generate())
        .bind(learner.as_str())
        .bind(&task.exercise)
        .bind(task.level)
        .bind(task.seed)
        .bind(task.generator)
        .bind(task.created_at)
        .bind(task.helped_at)
        .bind(&task.answer)
        .bind(task.outcome)
        .bind(task.answered_at);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Keeps only the latest [`MOST_TASKS`].
pub async fn trim(db: &mut Db, learner: ActorId<'_>) -> Result<()> {
    let text = "DELETE FROM practice_tasks WHERE learner_id = $1 AND id NOT IN
                    (SELECT id FROM practice_tasks WHERE learner_id = $1
                     ORDER BY created_at DESC, id DESC LIMIT $2)";
    let query = sqlx::query(text).bind(learner.as_str()).bind(MOST_TASKS);
    query.execute(db).with_timeout().await?;
    Ok(())
}
