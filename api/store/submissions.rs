//! Submissions, which are only ever added, and the later marks given to them.

use serde::{Deserialize, Serialize};
use siembra_engine::exercise::{self, Verdict};
use sqlx::FromRow;

use super::{Db, Json, sql, text_enum};
use crate::error::Result;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Correct,
    Partial,
    Incorrect,
    Illegal,
    Pending,
}
text_enum!(Status {
    Correct = "correct",
    Partial = "partial",
    Incorrect = "incorrect",
    Illegal = "illegal",
    Pending = "pending",
});

impl From<exercise::Status> for Status {
    fn from(status: exercise::Status) -> Self {
        match status {
            exercise::Status::Correct => Self::Correct,
            exercise::Status::Partial => Self::Partial,
            exercise::Status::Incorrect => Self::Incorrect,
            exercise::Status::Illegal => Self::Illegal,
        }
    }
}

/// A submission with its latest mark.
#[derive(Clone, Debug, FromRow)]
pub struct Submission {
    pub id: String,
    pub task_id: String,
    pub class_id: String,
    pub assignment_id: String,
    pub item_id: String,
    pub enrolment_id: String,
    pub answer: String,
    pub moves: String,
    /// `None` if it cost none.
    pub attempt: Option<i64>,
    /// `None` for a written answer.
    pub verdict: Option<Json<Verdict>>,
    pub status: Status,
    pub score: Option<i64>,
    pub comment: Option<String>,
    pub hint_penalty: i64,
    /// The teacher who typed it in from paper.
    pub typed_by: Option<String>,
    /// The teacher who accepted it, if its student saved it and did not send it.
    pub accepted_by: Option<String>,
    /// The id of its latest mark, if it has been marked since it was sent.
    pub remark_id: Option<String>,
    pub created_at: Time,
    /// The id of what the teacher typed in its place. Only the latest typing of a sheet counts.
    pub retyped_as: Option<String>,
}

impl Submission {
    /// Whether it is an attempt. An illegal answer on screen is free, unless re-marking finds it
    /// legal after all; on paper it is the student's answer, and a wrong one.
    pub fn counts(&self) -> bool {
        let is_free = self.attempt.is_none() && self.status == Status::Illegal;
        self.retyped_as.is_none() && (self.typed_by.is_some() || !is_free)
    }

    /// It was typed in from paper, and has not been typed again or taken back.
    pub fn is_standing_sheet(&self) -> bool {
        self.typed_by.is_some() && self.retyped_as.is_none()
    }

    /// `None` for an answer on paper, which is never late.
    pub fn sent_at(&self) -> Option<Time> {
        self.typed_by.is_none().then_some(self.created_at)
    }

    /// Changes whenever it is marked.
    pub fn version(&self) -> &str {
        self.remark_id.as_ref().unwrap_or(&self.id)
    }
}

/// [`Submission::retyped_as`], for the submission `w`.
macro_rules! retyped_as {
    () => {
        "CASE WHEN w.typed_by IS NOT NULL THEN (SELECT MAX(later.id) FROM submissions later
             WHERE later.task_id = w.task_id AND later.typed_by IS NOT NULL AND later.id > w.id) END"
    };
}

/// A query for whole submissions, in which each is `w`.
macro_rules! select_submissions {
    ($rest:literal) => {
        concat!(
            "SELECT w.*, ",
            retyped_as!(),
            " AS retyped_as FROM marked_submissions w ",
            $rest
        )
    };
}
pub(super) use {retyped_as, select_submissions};

pub async fn insert(db: &mut Db, new: &Submission) -> Result<()> {
    let query = sql!(
        "INSERT INTO submissions (id, task_id, class_id, assignment_id, item_id, enrolment_id, answer,
             moves, attempt, verdict, status, score, hint_penalty, typed_by, created_at, accepted_by)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        new.id,
        new.task_id,
        new.class_id,
        new.assignment_id,
        new.item_id,
        new.enrolment_id,
        new.answer,
        new.moves,
        new.attempt,
        new.verdict,
        new.status,
        new.score,
        new.hint_penalty,
        new.typed_by,
        new.created_at,
        new.accepted_by
    );
    query.defer(db).await
}

/// Types a blank in the place of an answer from paper, which then counts for nothing.
pub async fn take_back(db: &mut Db, typed: &Submission, teacher_id: &str) -> Result<u64> {
    let text = "INSERT INTO submissions (id, task_id, class_id, assignment_id, item_id, enrolment_id,
                    answer, moves, status, hint_penalty, typed_by, created_at)
                SELECT $2, task_id, class_id, assignment_id, item_id, enrolment_id, '', '', 'blank', 0, $3, $4
                FROM submissions WHERE id = $1";
    sql!(text, typed.id, crate::id::new(), teacher_id, Time::now())
        .run(db)
        .await
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Submission> {
    sql!(select_submissions!("WHERE w.id = $1"), id)
        .one(db)
        .await
}

/// Oldest first, like every list here.
pub async fn of_item(db: &mut Db, student_id: &str, item_id: &str) -> Result<Vec<Submission>> {
    let text = select_submissions!("WHERE enrolment_id = $1 AND item_id = $2 ORDER BY id");
    sql!(text, student_id, item_id).all(db).await
}

pub async fn of_assignment(
    db: &mut Db,
    student_id: &str,
    assignment_id: &str,
) -> Result<Vec<Submission>> {
    let text = select_submissions!(
        "WHERE enrolment_id = $1
         AND item_id IN (SELECT id FROM items WHERE assignment_id = $2) ORDER BY id"
    );
    sql!(text, student_id, assignment_id).all(db).await
}

/// Up to `rows` of the students' submissions made from `since` on, with ids after `after`.
pub async fn of_class(
    db: &mut Db,
    class_id: &str,
    since: Option<Time>,
    (after, rows): (&str, usize),
) -> Result<Vec<Submission>> {
    let text = select_submissions!(
        "JOIN enrolments e ON e.id = w.enrolment_id
         WHERE w.class_id = $1 AND e.role = 'student' AND e.withdrawn_at IS NULL
           AND w.created_at >= $2 AND w.id > $3
         ORDER BY w.id LIMIT $4"
    );
    sql!(text, class_id, since.map_or(0, Time::millis), after, rows)
        .all(db)
        .await
}

/// Every version of every written answer.
pub async fn written(db: &mut Db, assignment_id: &str) -> Result<Vec<Submission>> {
    let text =
        select_submissions!("WHERE w.assignment_id = $1 AND w.verdict IS NULL ORDER BY w.id");
    sql!(text, assignment_id).all(db).await
}

/// The items for which a student has sent or begun an answer, or has a mark from the teacher.
pub async fn items_with_work(db: &mut Db, assignment_id: &str) -> Result<Vec<String>> {
    let text = "SELECT s.item_id FROM submissions s JOIN enrolments e ON e.id = s.enrolment_id
                WHERE s.assignment_id = $1 AND e.role = 'student'
                UNION SELECT i.id FROM items i JOIN tasks t ON t.item_id = i.id
                JOIN enrolments e ON e.id = t.enrolment_id
                WHERE i.assignment_id = $1 AND e.role = 'student' AND t.draft IS NOT NULL
                UNION SELECT i.id FROM items i JOIN overrides o ON o.item_id = i.id
                WHERE i.assignment_id = $1";
    sql!(text, assignment_id).values(db).await
}

pub struct Remark<'a> {
    pub submission_id: &'a str,
    pub verdict: Option<&'a Verdict>,
    pub status: Status,
    pub score: i64,
    pub comment: Option<&'a str>,
    /// An account's id.
    pub made_by: &'a str,
}

pub async fn add_remark(db: &mut Db, remark: Remark<'_>) -> Result<u64> {
    let query = sql!(
        "INSERT INTO remarks (id, submission_id, verdict, status, score, comment, made_by, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        crate::id::new(),
        remark.submission_id,
        remark.verdict.map(Json),
        remark.status,
        remark.score,
        remark.comment,
        remark.made_by,
        Time::now()
    );
    query.run(db).await
}
