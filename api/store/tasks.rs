//! The tasks dealt to each student.

use siembra_engine::Message;
use siembra_engine::exercise::Task;
use sqlx::FromRow;

use super::{Db, Flag, Json, members, sql};
use crate::error::Result;
use crate::time::Time;

#[derive(Clone, Debug, FromRow)]
pub struct DealtTask {
    pub id: String,
    pub item_id: String,
    pub enrolment_id: String,
    /// Counts this student's tasks for the item, from 1.
    pub number: i64,
    pub body: Option<Json<Task>>,
    pub fingerprint: Option<String>,
    #[sqlx(try_from = "Flag")]
    pub shared: bool,
    /// How many of `all_hints` were taken.
    pub hints: i64,
    pub all_hints: Option<Json<Vec<Message>>>,
    pub hint_penalty: i64,
    pub draft: Option<String>,
    pub drafted_at: Option<Time>,
    pub created_at: Time,
    pub opened_at: Option<Time>,
    pub printed_at: Option<Time>,
    pub revealed_at: Option<Time>,
    pub replaced_at: Option<Time>,
}

impl DealtTask {
    /// `None` for a written question.
    pub fn posed(&self) -> Option<&Task> {
        self.body.as_ref().map(|body| &body.0)
    }

    /// Drafts from before their time was recorded date from the task itself.
    pub fn draft_saved_at(&self) -> Time {
        self.drafted_at.unwrap_or(self.created_at)
    }
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<DealtTask> {
    sql!("SELECT * FROM tasks WHERE id = $1", id).one(db).await
}

/// Oldest first, like every list here.
pub async fn of_item(db: &mut Db, student_id: &str, item_id: &str) -> Result<Vec<DealtTask>> {
    let text = "SELECT * FROM tasks WHERE enrolment_id = $1 AND item_id = $2 ORDER BY number";
    sql!(text, student_id, item_id).all(db).await
}

pub async fn of_assignment(
    db: &mut Db,
    student_id: &str,
    assignment_id: &str,
) -> Result<Vec<DealtTask>> {
    let text = "SELECT * FROM tasks WHERE enrolment_id = $1
                AND item_id IN (SELECT id FROM items WHERE assignment_id = $2) ORDER BY item_id, number";
    sql!(text, student_id, assignment_id).all(db).await
}

pub async fn of_game(db: &mut Db, student_id: &str, game: &str) -> Result<Vec<DealtTask>> {
    let text = "SELECT * FROM tasks WHERE enrolment_id = $1 AND game = $2 ORDER BY id";
    sql!(text, student_id, game).all(db).await
}

/// The fingerprints of what a student has been asked about a game, with spaces between them.
pub async fn posed_to(db: &mut Db, student_id: &str, game: &str) -> Result<String> {
    let text = "SELECT COALESCE(STRING_AGG(fingerprint, ' '), '') FROM tasks
                WHERE enrolment_id = $1 AND game = $2";
    sql!(text, student_id, game).value(db).await
}

/// Each problem that students were dealt for an item, and how often. Teachers' trials do not count.
pub async fn dealt(db: &mut Db, item_id: &str) -> Result<Vec<(Json<Task>, i64)>> {
    let text =
        "SELECT MAX(t.body), COUNT(*) FROM tasks t JOIN enrolments e ON e.id = t.enrolment_id
                WHERE t.item_id = $1 AND e.role = 'student' AND t.body IS NOT NULL
                GROUP BY t.fingerprint";
    sql!(text, item_id).all(db).await
}

/// The students' tasks for an item that are one same problem.
#[derive(Default, FromRow)]
pub struct Twins {
    pub count: i64,
    /// Those that are not this student's.
    pub classmates: i64,
    pub not_marked_shared: i64,
}

pub async fn twins(
    db: &mut Db,
    item_id: &str,
    fingerprint: &str,
    student_id: &str,
) -> Result<Twins> {
    let text = "SELECT COUNT(*) AS count, COUNT(NULLIF(e.id, $3)) AS classmates,
                       COUNT(NULLIF(t.shared, 1)) AS not_marked_shared
                FROM tasks t JOIN enrolments e ON e.id = t.enrolment_id
                WHERE t.item_id = $1 AND t.fingerprint = $2 AND e.role = 'student'";
    sql!(text, item_id, fingerprint, student_id).one(db).await
}

pub async fn share(db: &mut Db, item_id: &str, fingerprint: &str) -> Result<()> {
    let text = "UPDATE tasks SET shared = 1 WHERE item_id = $1 AND fingerprint = $2 AND shared = 0";
    sql!(text, item_id, fingerprint).defer(db).await
}

/// Adds a student's next task for an item, which replaces their others.
pub async fn insert(db: &mut Db, task: &DealtTask) -> Result<()> {
    let text = "UPDATE tasks SET replaced_at = $3
                WHERE enrolment_id = $1 AND item_id = $2 AND replaced_at IS NULL";
    if task.number > 1 {
        sql!(text, task.enrolment_id, task.item_id, task.created_at)
            .defer(db)
            .await?;
    }
    let query = sql!(
        "INSERT INTO tasks (id, item_id, enrolment_id, number, body, game, fingerprint, shared,
             created_at, opened_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        task.id,
        task.item_id,
        task.enrolment_id,
        task.number,
        task.body,
        task.posed().map(|posed| &posed.game),
        task.fingerprint,
        task.shared,
        task.created_at,
        task.opened_at
    );
    query.defer(db).await
}

/// Withdraws everyone's task for an item that now asks something else.
pub async fn replace_all(db: &mut Db, item_id: &str) -> Result<u64> {
    let text = "UPDATE tasks SET replaced_at = COALESCE(replaced_at, $2) WHERE item_id = $1";
    sql!(text, item_id, Time::now()).run(db).await
}

pub async fn remove_trial(db: &mut Db, teacher_id: &str, assignment_id: &str) -> Result<u64> {
    let text = "DELETE FROM tasks WHERE enrolment_id = $1
                AND item_id IN (SELECT id FROM items WHERE assignment_id = $2)";
    sql!(text, teacher_id, assignment_id).run(db).await
}

/// Records that the student has seen the task.
pub async fn note_opened(db: &mut Db, id: &str) -> Result<u64> {
    let text = "UPDATE tasks SET opened_at = COALESCE(opened_at, $2) WHERE id = $1";
    sql!(text, id, Time::now()).run(db).await
}

/// Records that they have seen its solution too.
pub async fn note_revealed(db: &mut Db, task: &DealtTask) -> Result<()> {
    members::lock(db, &task.enrolment_id).await?;
    note_answered(db, &task.id, Some(Time::now()), false).await
}

/// What follows from an answer. The student's work must be locked.
pub async fn note_answered(
    db: &mut Db,
    id: &str,
    revealed_at: Option<Time>,
    clears_draft: bool,
) -> Result<()> {
    let text = "UPDATE tasks SET opened_at = COALESCE(opened_at, $2),
                    revealed_at = COALESCE(revealed_at, $3), draft = CASE WHEN $4 = 0 THEN draft END
                WHERE id = $1";
    sql!(text, id, Time::now(), revealed_at, clears_draft)
        .defer(db)
        .await
}

pub async fn note_printed(db: &mut Db, id: &str) -> Result<u64> {
    sql!(
        "UPDATE tasks SET printed_at = $2 WHERE id = $1",
        id,
        Time::now()
    )
    .run(db)
    .await
}

pub async fn forget_printing(db: &mut Db, assignment_id: &str) -> Result<u64> {
    let text = "UPDATE tasks SET printed_at = NULL
                WHERE item_id IN (SELECT id FROM items WHERE assignment_id = $1)";
    sql!(text, assignment_id).run(db).await
}

pub async fn any_printed(db: &mut Db, item_id: &str) -> Result<bool> {
    let text = "SELECT id FROM tasks WHERE item_id = $1 AND printed_at IS NOT NULL LIMIT 1";
    let printed: Vec<String> = sql!(text, item_id).values(db).await?;
    Ok(!printed.is_empty())
}

pub async fn take_hint(db: &mut Db, id: &str, all: &[Message], cost: i64) -> Result<u64> {
    let text =
        "UPDATE tasks SET all_hints = $2, hints = hints + 1, hint_penalty = hint_penalty + $3
                WHERE id = $1";
    sql!(text, id, Json(all), cost).run(db).await
}
