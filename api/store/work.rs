//! What one student's work on one item depends on, in a single reading.

use sqlx::FromRow;

use super::assignments::{self, Assignment, Extension, Item, item_columns};
use super::marks::{self, Override};
use super::members::{Member, member_columns};
use super::{Db, Flag, Query, sql};
use crate::error::Result;

/// Read before the tasks and answers, so that its revisions are never newer than they are.
pub struct Setting {
    pub student: Member,
    pub assignment: Assignment,
    pub item: Item,
    pub extension: Option<Extension>,
    pub teachers_mark: Option<Override>,
}

#[derive(FromRow)]
struct Joined {
    #[sqlx(flatten)]
    student: Member,
    #[sqlx(flatten)]
    assignment: Assignment,
    #[sqlx(flatten)]
    item: Item,
    has_extension: Flag,
    has_override: Flag,
}

macro_rules! joined {
    ($rest:literal) => {
        concat!(
            "SELECT a.*, ",
            member_columns!(),
            ", ",
            item_columns!(),
            ", (SELECT COUNT(*) FROM extensions x
                WHERE x.assignment_id = a.id AND x.enrolment_id = e.id) AS has_extension,
               (SELECT COUNT(*) FROM overrides o WHERE o.item_id = i.id AND o.enrolment_id = e.id) AS has_override
             FROM items i JOIN assignments a ON a.id = i.assignment_id
             JOIN enrolments e ON e.class_id = a.class_id JOIN classes c ON c.id = e.class_id ",
            $rest
        )
    };
}

pub async fn of_item(db: &mut Db, student_id: &str, item_id: &str) -> Result<Setting> {
    let text = joined!("WHERE e.id = $1 AND i.id = $2");
    read(db, sql!(text, student_id, item_id)).await
}

pub async fn of_task(db: &mut Db, task_id: &str) -> Result<Setting> {
    let text =
        joined!("JOIN tasks t ON t.item_id = i.id AND t.enrolment_id = e.id WHERE t.id = $1");
    read(db, sql!(text, task_id)).await
}

async fn read(db: &mut Db, query: Query) -> Result<Setting> {
    let row: Joined = query.one(db).await?;
    let extension = match row.has_extension {
        Flag(true) => assignments::extension(db, &row.assignment.id, &row.student.id).await?,
        Flag(false) => None,
    };
    let teachers_marks = match row.has_override {
        Flag(true) => marks::teachers_marks(db, &row.student.id, &row.assignment.id).await?,
        Flag(false) => Vec::new(),
    };
    Ok(Setting {
        teachers_mark: teachers_marks
            .into_iter()
            .find(|one| one.item_id == row.item.id),
        student: row.student,
        assignment: row.assignment,
        item: row.item,
        extension,
    })
}

/// Locks the student's work and raises its revision, unless it or the assignment has changed since
/// these were read.
pub async fn lock_if_unchanged(
    db: &mut Db,
    student: &Member,
    assignment: &Assignment,
) -> Result<bool> {
    let query = sql!(
        "UPDATE enrolments SET work_revision = work_revision + 1
         WHERE id = $1 AND work_revision = $2 AND $4 = (SELECT revision FROM assignments WHERE id = $3)",
        student.id,
        student.work_revision,
        assignment.id,
        assignment.revision
    );
    Ok(query.run(db).await? == 1)
}
