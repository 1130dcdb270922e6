//! The tasks dealt to each student.

use siembra_engine::exercise::Task;
use sqlx::FromRow;

use super::attachments::Attachment;
use super::shared::{ForMember, Owned};
use crate::classes::store::members;
use crate::classes::store::teams::holder_of;
use crate::coursework::attempts::TaskFacts;
use crate::coursework::standing::Standing;
use crate::db::{Db, Json, StoredBool, WithTimeout};
use crate::error::Result;
use crate::explanations::hints::BoardHint;
use crate::id::{AssignmentId, ItemId, MemberId, TaskId};
use crate::time::Time;

#[derive(Clone, Debug, FromRow)]
pub struct DealtTask {
    pub id: TaskId,
    pub item_id: ItemId,
    pub enrolment_id: MemberId,
    /// Counts this student's tasks for the item, from 1.
    pub number: i64,
    pub body: Option<Json<Task>>,
    pub fingerprint: Option<String>,
    #[sqlx(try_from = "StoredBool")]
    pub shared: bool,
    /// How many of `all_hints` were taken.
    pub hints: i64,
    pub all_hints: Option<Json<Vec<BoardHint>>>,
    pub hint_penalty: i64,
    pub draft: Option<String>,
    /// `None` while its files are those last sent.
    pub draft_files: Option<Json<Vec<Attachment>>>,
    pub drafted_at: Option<Time>,
    pub standing: Option<Json<Standing>>,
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

    /// The moves of the attempt in progress that cannot be taken back.
    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref().map(|standing| &standing.0)
    }

    pub fn unsent_files(&self) -> Option<Vec<Attachment>> {
        self.draft_files.clone().map(|files| files.0)
    }

    pub fn hints_taken(&self) -> impl Iterator<Item = &BoardHint> {
        let all = self.all_hints.iter().flat_map(|hints| &hints.0);
        all.take(self.hints.try_into().unwrap_or_default())
    }

    pub fn facts(&self) -> TaskFacts<'_> {
        TaskFacts {
            id: &self.id,
            dealt_at: self.created_at,
            has_solution: self.body.is_some(),
            was_solution_shown: self.revealed_at.is_some(),
            is_shared: self.shared,
            is_replaced: self.replaced_at.is_some(),
        }
    }

    /// An old draft has no time of its own, so it takes the time when its task was dealt.
    pub fn draft_saved_at(&self) -> Time {
        self.drafted_at.unwrap_or(self.created_at)
    }
}

impl Owned for DealtTask {
    fn owner(&mut self) -> &mut MemberId {
        &mut self.enrolment_id
    }
}

pub async fn by_id(db: &mut Db, id: &TaskId) -> Result<DealtTask> {
    let query = sqlx::query_as("SELECT * FROM tasks WHERE id = $1").bind(id);
    query.fetch_one(db).with_timeout().await
}

/// Lists a student's or their team's tasks for an item, oldest first.
pub async fn of_item(db: &mut Db, student: &MemberId, item: &ItemId) -> Result<Vec<DealtTask>> {
    let text = concat!(
        "SELECT w.*, CAST($1 AS TEXT) AS member_id FROM tasks w WHERE enrolment_id = ",
        holder_of!("$1", "$2"),
        " AND item_id = $2 ORDER BY number"
    );
    let query = sqlx::query_as(text).bind(student).bind(item);
    let rows = query.fetch_all(db).with_timeout().await?;
    Ok(ForMember::unwrap_all(rows))
}

/// The fingerprints of what a student has been asked about a game, with spaces between them.
pub async fn posed_to(db: &mut Db, student_id: &MemberId, game: &str) -> Result<String> {
    // Their own tasks are asked for apart from their teams', so that an index alone can give them.
    let text = "SELECT COALESCE(STRING_AGG(fingerprint, ' '), '') FROM (
            SELECT fingerprint FROM tasks WHERE enrolment_id = $1 AND game = $2
            UNION ALL
            SELECT w.fingerprint FROM team_members m
            JOIN items i ON i.assignment_id = m.assignment_id
            JOIN tasks w ON w.enrolment_id = m.holder_id AND w.item_id = i.id
            WHERE m.enrolment_id = $1 AND m.holder_id <> $1 AND w.game = $2
        ) posed";
    let query = sqlx::query_scalar(text).bind(student_id).bind(game);
    query.fetch_one(db).with_timeout().await
}

/// Each problem that students were dealt for an item, and how often. Teachers' trials do not count.
pub async fn dealt(db: &mut Db, item_id: &ItemId) -> Result<Vec<(Json<Task>, i64)>> {
    let text = "SELECT MAX(t.body), COUNT(*)
        FROM tasks t JOIN enrolments e ON e.id = t.enrolment_id
        WHERE t.item_id = $1 AND e.role = 'student' AND t.body IS NOT NULL
        GROUP BY t.fingerprint";
    let query = sqlx::query_as(text).bind(item_id);
    query.fetch_all(db).with_timeout().await
}

/// The students' tasks for an item that pose the same problem.
#[derive(Default, FromRow)]
pub struct Twins {
    pub count: i64,
    /// Those that are not this student's or their team's.
    pub classmates: i64,
    pub not_marked_shared: i64,
}

pub async fn twins(db: &mut Db, item: &ItemId, hash: &str, student: &MemberId) -> Result<Twins> {
    let text = concat!(
        "SELECT COUNT(*) AS count, COUNT(NULLIF(e.id, ",
        holder_of!("$3", "$1"),
        ")) AS classmates,
        COUNT(NULLIF(t.shared, 1)) AS not_marked_shared
        FROM tasks t JOIN enrolments e ON e.id = t.enrolment_id
        WHERE t.item_id = $1 AND t.fingerprint = $2 AND e.role = 'student'"
    );
    let query = sqlx::query_as(text).bind(item).bind(hash).bind(student);
    query.fetch_one(db).with_timeout().await
}

pub async fn share(db: &mut Db, item_id: &ItemId, fingerprint: &str) -> Result<()> {
    let text = "UPDATE tasks SET shared = 1 WHERE item_id = $1 AND fingerprint = $2 AND shared = 0";
    let query = sqlx::query(text).bind(item_id).bind(fingerprint);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Adds a student's next task for an item, which replaces their others.
pub async fn insert(db: &mut Db, task: &DealtTask) -> Result<()> {
    let text = concat!(
        "UPDATE tasks SET replaced_at = $3 WHERE enrolment_id = ",
        holder_of!("$1", "$2"),
        " AND item_id = $2 AND replaced_at IS NULL"
    );
    if task.number > 1 {
        let query = sqlx::query(text)
            .bind(&task.enrolment_id)
            .bind(&task.item_id)
            .bind(task.created_at);
        query.execute(&mut *db).with_timeout().await?;
    }
    let text = concat!(
        "INSERT INTO tasks (id, item_id, enrolment_id, number, body, game, fingerprint,
        shared, created_at, opened_at) VALUES ($1, $2, ",
        holder_of!("$3", "$2"),
        ", $4, $5, $6, $7, $8, $9, $10)"
    );
    let query = sqlx::query(text)
        .bind(&task.id)
        .bind(&task.item_id)
        .bind(&task.enrolment_id)
        .bind(task.number)
        .bind(&task.body)
        .bind(task.posed().map(|posed| &posed.game))
        .bind(&task.fingerprint)
        .bind(StoredBool(task.shared))
        .bind(task.created_at)
        .bind(task.opened_at);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Withdraws everyone's task for an item that now asks something else.
pub async fn replace_all(db: &mut Db, item_id: &ItemId) -> Result<()> {
    let text = "UPDATE tasks SET replaced_at = COALESCE(replaced_at, $2) WHERE item_id = $1";
    let query = sqlx::query(text).bind(item_id).bind(Time::now());
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn remove_trial(db: &mut Db, teacher_id: &MemberId, id: &AssignmentId) -> Result<()> {
    let text = "DELETE FROM tasks WHERE enrolment_id = $1
        AND item_id IN (SELECT id FROM items WHERE assignment_id = $2)";
    let query = sqlx::query(text).bind(teacher_id).bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Records that the student has seen the task.
pub async fn note_opened(db: &mut Db, id: &TaskId) -> Result<()> {
    let text = "UPDATE tasks SET opened_at = COALESCE(opened_at, $2) WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(Time::now());
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// Records that the student has seen the task and its solution.
pub async fn note_revealed(db: &mut Db, task: &DealtTask) -> Result<()> {
    members::lock(db, &task.enrolment_id).await?;
    note_answered(db, &task.id, Some(Time::now()), false).await
}

/// Records that the task was opened, and perhaps revealed. The student's work must be locked.
pub async fn note_answered(
    db: &mut Db,
    id: &TaskId,
    revealed_at: Option<Time>,
    clears_draft: bool,
) -> Result<()> {
    let text = "UPDATE tasks SET opened_at = COALESCE(opened_at, $2),
        revealed_at = COALESCE(revealed_at, $3), draft = CASE WHEN $4 = 0 THEN draft END
        WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(Time::now());
    let query = query.bind(revealed_at).bind(StoredBool(clears_draft));
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn note_printed(db: &mut Db, id: &TaskId) -> Result<()> {
    let text = "UPDATE tasks SET printed_at = $2 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(Time::now());
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn forget_printing(db: &mut Db, assignment_id: &AssignmentId) -> Result<()> {
    let text = "UPDATE tasks SET printed_at = NULL
        WHERE item_id IN (SELECT id FROM items WHERE assignment_id = $1)";
    let query = sqlx::query(text).bind(assignment_id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn any_printed(db: &mut Db, item_id: &ItemId) -> Result<bool> {
    let text = "SELECT id FROM tasks WHERE item_id = $1 AND printed_at IS NOT NULL LIMIT 1";
    let query = sqlx::query(text).bind(item_id);
    Ok(query.fetch_optional(db).with_timeout().await?.is_some())
}

pub async fn take_hint(db: &mut Db, id: &TaskId, all: Vec<BoardHint>, cost: i64) -> Result<()> {
    let text = "UPDATE tasks SET all_hints = $2, hints = hints + 1,
        hint_penalty = hint_penalty + $3 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(Json(all)).bind(cost);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// The student's work must be locked.
pub async fn save_standing(db: &mut Db, id: &TaskId, standing: Option<&Standing>) -> Result<()> {
    let text = "UPDATE tasks SET standing = $2, opened_at = COALESCE(opened_at, $3),
        drafted_at = $3, to_collect = 1 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(standing.cloned().map(Json));
    query.bind(Time::now()).execute(db).with_timeout().await?;
    Ok(())
}

pub async fn save_draft(db: &mut Db, id: &TaskId, draft: Option<&str>) -> Result<()> {
    let text = "UPDATE tasks SET draft = $2, drafted_at = $3, to_collect = 1 WHERE id = $1";
    let query = sqlx::query(text).bind(id).bind(draft).bind(Time::now());
    query.execute(db).with_timeout().await?;
    Ok(())
}
