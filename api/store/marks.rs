//! What marks are worked out from, and the teacher's records that change them.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use utoipa::ToSchema;

use super::submissions::{Status, Submission, retyped_as, select_submissions};
use super::tasks::DealtTask;
use super::{Db, sql, text_enum};
use crate::error::{Error, Result};
use crate::time::Time;

/// How much of a class's work to read.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Class(&'a str),
    Assignment(&'a str),
    Student(&'a str),
}

/// The same query for each scope, where `a` is the assignment and `w` a row of someone's work.
macro_rules! scoped {
    ($scope:expr, $start:expr, $end:literal) => {
        match $scope {
            Scope::Class(id) => sql!(concat!($start, " a.class_id = $1 ", $end), id),
            Scope::Assignment(id) => sql!(concat!($start, " a.id = $1 ", $end), id),
            Scope::Student(id) => sql!(concat!($start, " w.enrolment_id = $1 ", $end), id),
        }
    };
}

/// A submission that counts, with only what its credit depends on.
#[derive(Deserialize)]
pub struct Attempt {
    pub hint_penalty: i64,
    /// `None` if it cannot be late, whatever extension the student has.
    pub sent_millis: Option<i64>,
    /// The submission's id, for a written answer.
    pub version: Option<String>,
    pub score: Option<i64>,
    pub status: Status,
    pub from_paper: bool,
}

impl Attempt {
    /// `None` if it does not count.
    pub fn of(submission: &Submission) -> Option<Self> {
        submission.counts().then(|| Self {
            hint_penalty: submission.hint_penalty,
            sent_millis: submission.sent_at().map(Time::millis),
            version: submission.verdict.is_none().then(|| submission.id.clone()),
            score: submission.score,
            status: submission.status,
            from_paper: submission.typed_by.is_some(),
        })
    }

    pub fn sent_at(&self) -> Option<Time> {
        self.sent_millis.and_then(Time::from_millis)
    }
}

/// Gives each submission that [counts](Submission::counts) to `take`, with its student's and its item's ids.
///
/// They come as one value of CSV: a large class has tens of thousands, and passing each as a row
/// takes longer than finding them. No field holds text of a user's.
pub async fn attempts(
    db: &mut Db,
    scope: Scope<'_>,
    mut take: impl FnMut(&str, &str, Attempt),
) -> Result<()> {
    let query = scoped!(
        scope,
        concat!(
            "SELECT COALESCE(STRING_AGG(CONCAT(w.enrolment_id, ',', w.item_id, ',', w.hint_penalty, ',',
                CASE WHEN w.typed_by IS NULL AND w.created_at > a.due_at THEN w.created_at END, ',',
                CASE WHEN w.verdict IS NULL THEN w.id END, ',', w.score, ',', w.status, ',',
                CASE WHEN w.typed_by IS NULL THEN 'false' ELSE 'true' END), '\n'), '')
             FROM marked_submissions w JOIN assignments a ON a.id = w.assignment_id
             WHERE (w.attempt IS NOT NULL OR w.typed_by IS NOT NULL OR w.status <> 'illegal') AND ",
            retyped_as!(),
            " IS NULL AND"
        ),
        ""
    );
    let text: String = query.value(db).await?;
    let mut lines = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes());
    let mut line = csv::StringRecord::new();
    while lines.read_record(&mut line).map_err(Error::internal)? {
        let (student_id, item_id, attempt) = line.deserialize(None).map_err(Error::internal)?;
        take(student_id, item_id, attempt);
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OverrideKind {
    /// The teacher's own mark.
    Credit,
    /// The item does not count for this student.
    Excused,
    /// Withdraws the last override.
    Cleared,
}
text_enum!(OverrideKind { Credit = "credit", Excused = "excused", Cleared = "cleared" });

/// A teacher's word on one student's item. The latest stands, whatever is submitted or re-marked.
#[derive(Clone, FromRow, Serialize, ToSchema)]
pub struct Override {
    pub id: String,
    #[serde(rename = "student_id")]
    pub enrolment_id: String,
    pub item_id: String,
    pub kind: OverrideKind,
    pub credit: Option<i64>,
    pub comment: Option<String>,
    /// The teacher's name.
    pub made_by: String,
    pub created_at: Time,
}

/// Oldest first.
pub async fn overrides(db: &mut Db, scope: Scope<'_>) -> Result<Vec<Override>> {
    let query = scoped!(
        scope,
        "SELECT w.id, w.enrolment_id, w.item_id, w.kind, w.credit, w.comment, t.name AS made_by, w.created_at
         FROM overrides w JOIN items i ON i.id = w.item_id JOIN assignments a ON a.id = i.assignment_id
         JOIN accounts t ON t.id = w.made_by WHERE",
        "ORDER BY w.id"
    );
    query.all(db).await
}

/// The overrides in force for one student in one assignment.
pub async fn teachers_marks(
    db: &mut Db,
    student_id: &str,
    assignment_id: &str,
) -> Result<Vec<Override>> {
    let text = "SELECT w.id, w.enrolment_id, w.item_id, w.kind, w.credit, w.comment, t.name AS made_by, w.created_at
                FROM overrides w JOIN items i ON i.id = w.item_id JOIN accounts t ON t.id = w.made_by
                WHERE w.enrolment_id = $1 AND i.assignment_id = $2 AND w.kind <> 'cleared'
                  AND w.id = (SELECT MAX(id) FROM overrides WHERE enrolment_id = $1 AND item_id = w.item_id)";
    sql!(text, student_id, assignment_id).all(db).await
}

/// Changes whenever a teacher marks or overrides this student's item.
pub async fn version(db: &mut Db, student_id: &str, item_id: &str) -> Result<String> {
    let text = "SELECT COALESCE(MAX(id), $2) FROM (
                    SELECT id FROM overrides WHERE enrolment_id = $1 AND item_id = $2
                    UNION SELECT r.id FROM remarks r JOIN submissions s ON s.id = r.submission_id
                    WHERE s.enrolment_id = $1 AND s.item_id = $2) AS changes";
    sql!(text, student_id, item_id).value(db).await
}

pub async fn add_override(db: &mut Db, new: &Override, account_id: &str) -> Result<u64> {
    let query = sql!(
        "INSERT INTO overrides (id, item_id, enrolment_id, kind, credit, comment, made_by, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        new.id, new.item_id, new.enrolment_id, new.kind, new.credit, new.comment, account_id, new.created_at
    );
    query.run(db).await
}

/// A later mark for one submission: the engine's on re-marking, or the teacher's for a written answer.
#[derive(FromRow, Serialize, ToSchema)]
pub struct LaterMark {
    pub id: String,
    pub submission_id: String,
    #[schema(value_type = String)]
    pub status: Status,
    pub score: Option<i64>,
    /// What the submission scored when it was sent.
    pub first_score: Option<i64>,
    pub comment: Option<String>,
    /// The teacher's name.
    pub made_by: String,
    pub created_at: Time,
}

pub async fn later_marks(db: &mut Db, student_id: &str) -> Result<Vec<LaterMark>> {
    let text = "SELECT r.id, r.submission_id, r.status, r.score, s.score AS first_score, r.comment,
                       t.name AS made_by, r.created_at
                FROM submissions s JOIN remarks r ON r.submission_id = s.id JOIN accounts t ON t.id = r.made_by
                WHERE s.enrolment_id = $1 ORDER BY r.id";
    sql!(text, student_id).all(db).await
}

/// Oldest first, without teachers' trials.
pub async fn submissions(db: &mut Db, scope: Scope<'_>) -> Result<Vec<Submission>> {
    let query = scoped!(
        scope,
        select_submissions!(
            "JOIN assignments a ON a.id = w.assignment_id
             JOIN enrolments e ON e.id = w.enrolment_id WHERE e.role = 'student' AND"
        ),
        "ORDER BY w.id"
    );
    query.all(db).await
}

pub async fn tasks(db: &mut Db, scope: Scope<'_>) -> Result<Vec<DealtTask>> {
    let query = scoped!(
        scope,
        "SELECT w.* FROM tasks w JOIN items i ON i.id = w.item_id JOIN assignments a ON a.id = i.assignment_id WHERE",
        "ORDER BY w.id"
    );
    query.all(db).await
}

/// The tasks that hold a saved answer which was never sent.
pub async fn drafted_tasks(db: &mut Db, scope: Scope<'_>) -> Result<Vec<DealtTask>> {
    let query = scoped!(
        scope,
        "SELECT w.* FROM tasks w JOIN items i ON i.id = w.item_id JOIN assignments a ON a.id = i.assignment_id
         WHERE w.draft IS NOT NULL AND w.draft NOT IN (SELECT answer FROM submissions WHERE task_id = w.id) AND",
        "ORDER BY w.id"
    );
    query.all(db).await
}

/// When a student last opened a task of an item, sent anything to one, or saved a draft.
#[derive(FromRow)]
pub struct Activity {
    pub enrolment_id: String,
    pub item_id: String,
    pub opened_at: Option<Time>,
    pub sent_at: Option<Time>,
    pub drafted_at: Option<Time>,
}

pub async fn activity(db: &mut Db, assignment_id: &str) -> Result<Vec<Activity>> {
    let text = "SELECT t.enrolment_id, t.item_id, MAX(t.opened_at) AS opened_at, MAX(s.created_at) AS sent_at,
                       MAX(t.drafted_at) AS drafted_at
                FROM items i JOIN tasks t ON t.item_id = i.id LEFT JOIN submissions s ON s.task_id = t.id
                WHERE i.assignment_id = $1 GROUP BY 1, 2";
    sql!(text, assignment_id).all(db).await
}
