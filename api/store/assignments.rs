//! Assignments, their items and each student's extension.

use serde::{Deserialize, Serialize};
use siembra_engine::exercise::Task;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::{Db, Flag, Json, sql, text_enum};
use crate::error::Result;
use crate::time::Time;

#[derive(Clone, Debug, FromRow)]
pub struct Assignment {
    pub id: String,
    pub class_id: String,
    pub title: String,
    pub instructions: Option<String>,
    pub opens_at: Time,
    pub due_at: Option<Time>,
    pub closes_at: Option<Time>,
    pub closed_at: Option<Time>,
    /// Whether extensions granted before `closed_at` go on after it.
    #[sqlx(try_from = "Flag")]
    pub keeps_extensions: bool,
    pub delivery: Delivery,
    pub handed_back_at: Option<Time>,
    pub max_attempts: i64,
    pub late_penalty: i64,
    pub hint_cost: Option<i64>,
    #[sqlx(try_from = "Flag")]
    pub allow_analysis: bool,
    pub weight: i64,
    pub ready_made: Option<String>,
    pub revision: i64,
    pub created_at: Time,
}

/// On `paper`, students see nothing of the work until it is handed back, and can send no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Online,
    Paper,
}
text_enum!(Delivery { Online = "online", Paper = "paper" });

/// What follows a wrong attempt: the solution and a `fresh` task, or the `same` task and no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Retry {
    Fresh,
    Same,
}
text_enum!(Retry { Fresh = "fresh", Same = "same" });

#[derive(Clone, Debug, FromRow)]
pub struct Item {
    #[sqlx(rename = "item_id")]
    pub id: String,
    pub assignment_id: String,
    pub position: i64,
    /// `None` for a written question.
    pub exercise: Option<String>,
    pub level: Option<i64>,
    pub preset: Option<String>,
    /// The teacher's own problems, already posed.
    pub positions: Option<Json<Vec<Task>>>,
    pub prompt: Option<String>,
    pub points: i64,
    pub retry: Retry,
    pub tasks_dealt: i64,
    pub removed_at: Option<Time>,
}

impl Item {
    pub fn is_written(&self) -> bool {
        self.exercise.is_none()
    }

    pub fn own_problems(&self) -> &[Task] {
        self.positions.as_ref().map_or(&[], |tasks| &tasks.0)
    }
}

#[derive(Clone, Debug, FromRow, Serialize, ToSchema)]
pub struct Extension {
    pub assignment_id: String,
    #[serde(rename = "student_id")]
    pub enrolment_id: String,
    /// Null keeps the assignment's.
    pub due_at: Option<Time>,
    pub closes_at: Option<Time>,
    /// For each item.
    pub extra_attempts: i64,
    pub made_by: String,
    pub created_at: Time,
}

/// For the item `i`. Its names differ from those of an assignment, so that one row can hold both.
macro_rules! item_columns {
    () => {
        "i.id AS item_id, i.assignment_id, i.position, i.exercise, i.level, i.preset, i.positions,
         i.prompt, i.points, i.retry, i.tasks_dealt, i.removed_at"
    };
}
pub(super) use item_columns;

macro_rules! items {
    ($rest:literal) => {
        concat!("SELECT ", item_columns!(), " FROM items i ", $rest)
    };
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Assignment> {
    sql!("SELECT * FROM assignments WHERE id = $1", id)
        .one(db)
        .await
}

/// Oldest first.
pub async fn of_class(db: &mut Db, class_id: &str) -> Result<Vec<Assignment>> {
    sql!(
        "SELECT * FROM assignments WHERE class_id = $1 ORDER BY id",
        class_id
    )
    .all(db)
    .await
}

/// Waits for the edits and the students' work in flight. Those that follow wait for this
/// transaction, and read the assignment again.
pub async fn lock(db: &mut Db, id: &str) -> Result<u64> {
    let text = "SELECT 1 FROM pg_advisory_xact_lock(hashtextextended($1, 0))";
    advisory_lock(db, text, id).await?;
    let text = "UPDATE assignments SET revision = revision + 1 WHERE id = $1";
    sql!(text, id).run(db).await
}

/// Keeps it from being edited during this transaction. It comes before any other lock.
pub async fn hold(db: &mut Db, id: &str) -> Result<()> {
    let text = "SELECT 1 FROM pg_advisory_xact_lock_shared(hashtextextended($1, 0))";
    advisory_lock(db, text, id).await
}

/// A row's lock would not do: a stream of answers that shared it could keep an edit out for ever.
async fn advisory_lock(db: &mut Db, text: &'static str, id: &str) -> Result<()> {
    if !db.has_one_writer() {
        sql!(text, id).run(db).await?;
    }
    Ok(())
}

pub async fn save(db: &mut Db, assignment: &Assignment) -> Result<u64> {
    let query = sql!(
        "INSERT INTO assignments (id, class_id, title, instructions, opens_at, due_at, closes_at,
             closed_at, max_attempts, late_penalty, hint_cost, allow_analysis, weight, ready_made, created_at,
             keeps_extensions, delivery, handed_back_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
         ON CONFLICT (id) DO UPDATE SET title = $3, instructions = $4, opens_at = $5, due_at = $6,
             closes_at = $7, closed_at = $8, max_attempts = $9, late_penalty = $10, hint_cost = $11,
             allow_analysis = $12, weight = $13, keeps_extensions = $16, delivery = $17, handed_back_at = $18",
        assignment.id,
        assignment.class_id,
        assignment.title,
        assignment.instructions,
        assignment.opens_at,
        assignment.due_at,
        assignment.closes_at,
        assignment.closed_at,
        assignment.max_attempts,
        assignment.late_penalty,
        assignment.hint_cost,
        assignment.allow_analysis,
        assignment.weight,
        assignment.ready_made,
        assignment.created_at,
        assignment.keeps_extensions,
        assignment.delivery,
        assignment.handed_back_at
    );
    query.run(db).await
}

pub async fn remove(db: &mut Db, id: &str) -> Result<u64> {
    sql!("DELETE FROM assignments WHERE id = $1", id)
        .run(db)
        .await
}

pub async fn item(db: &mut Db, id: &str) -> Result<Item> {
    sql!(items!("WHERE id = $1"), id).one(db).await
}

/// In order, the removed ones included.
pub async fn items(db: &mut Db, assignment_id: &str) -> Result<Vec<Item>> {
    let text = items!("WHERE assignment_id = $1 ORDER BY position, id");
    sql!(text, assignment_id).all(db).await
}

/// In order, the removed ones included.
pub async fn items_of_class(db: &mut Db, class_id: &str) -> Result<Vec<Item>> {
    let text = items!(
        "JOIN assignments a ON a.id = i.assignment_id
         WHERE a.class_id = $1 ORDER BY a.id, i.position, i.id"
    );
    sql!(text, class_id).all(db).await
}

/// Makes other dealing of this item wait for this transaction, which is to deal `tasks` to students.
pub async fn lock_item(db: &mut Db, id: &str, tasks: i64) -> Result<()> {
    let text = "UPDATE items SET tasks_dealt = tasks_dealt + $2 WHERE id = $1";
    sql!(text, id, tasks).defer(db).await
}

pub async fn save_item(db: &mut Db, item: &Item) -> Result<u64> {
    let query = sql!(
        "INSERT INTO items (id, assignment_id, position, exercise, level, preset, positions, prompt,
             points, retry, removed_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
         ON CONFLICT (id) DO UPDATE SET position = $3, exercise = $4, level = $5, preset = $6,
             positions = $7, prompt = $8, points = $9, retry = $10, removed_at = $11",
        item.id,
        item.assignment_id,
        item.position,
        item.exercise,
        item.level,
        item.preset,
        item.positions,
        item.prompt,
        item.points,
        item.retry,
        item.removed_at
    );
    query.run(db).await
}

pub async fn extension(
    db: &mut Db,
    assignment_id: &str,
    student_id: &str,
) -> Result<Option<Extension>> {
    let text = "SELECT * FROM extensions WHERE assignment_id = $1 AND enrolment_id = $2";
    sql!(text, assignment_id, student_id).optional(db).await
}

pub async fn extensions(db: &mut Db, assignment_id: &str) -> Result<Vec<Extension>> {
    let text = "SELECT * FROM extensions WHERE assignment_id = $1 ORDER BY enrolment_id";
    sql!(text, assignment_id).all(db).await
}

pub async fn extensions_of_student(db: &mut Db, student_id: &str) -> Result<Vec<Extension>> {
    sql!(
        "SELECT * FROM extensions WHERE enrolment_id = $1",
        student_id
    )
    .all(db)
    .await
}

pub async fn extensions_of_class(db: &mut Db, class_id: &str) -> Result<Vec<Extension>> {
    let text = "SELECT x.* FROM extensions x JOIN assignments a ON a.id = x.assignment_id
                WHERE a.class_id = $1";
    sql!(text, class_id).all(db).await
}

/// The assignment must be locked.
pub async fn save_extension(db: &mut Db, extension: &Extension) -> Result<u64> {
    let query = sql!(
        "INSERT INTO extensions (assignment_id, enrolment_id, due_at, closes_at, extra_attempts,
             made_by, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (assignment_id, enrolment_id) DO UPDATE SET due_at = $3, closes_at = $4,
             extra_attempts = $5, made_by = $6, created_at = $7",
        extension.assignment_id,
        extension.enrolment_id,
        extension.due_at,
        extension.closes_at,
        extension.extra_attempts,
        extension.made_by,
        extension.created_at
    );
    query.run(db).await
}

pub async fn remove_extension(db: &mut Db, assignment_id: &str, student_id: &str) -> Result<u64> {
    lock(db, assignment_id).await?;
    let text = "DELETE FROM extensions WHERE assignment_id = $1 AND enrolment_id = $2";
    sql!(text, assignment_id, student_id).run(db).await
}
