//! What one student's work on one item depends on, in a single reading.

use sqlx::FromRow;

use super::assignments::{self, Assignment, Extension, Item, item_columns};
use super::audience::assignment_columns;
use super::marks::{self, Override};
use crate::classes::store::members::{Member, member_columns};
use crate::db::{Db, StoredBool, WithTimeout};
use crate::error::Result;
use crate::id::{ItemId, MemberId, TaskId};

/// It is read before the tasks and answers, so that its revisions are never newer than they are.
pub struct WorkContext {
    pub student: Member,
    pub assignment: Assignment,
    pub item: Item,
    pub extension: Option<Extension>,
    pub current_override: Option<Override>,
    pub is_in_team: bool,
    /// The student or a classmate has an extension of the assignment.
    pub is_anyone_extended: bool,
    /// The student has had an override on some item of the assignment.
    pub has_overrides: bool,
}

#[derive(FromRow)]
struct ContextRow {
    #[sqlx(flatten)]
    student: Member,
    #[sqlx(flatten)]
    assignment: Assignment,
    #[sqlx(flatten)]
    item: Item,
    has_extension: StoredBool,
    is_anyone_extended: StoredBool,
    has_overrides: StoredBool,
    is_in_team: StoredBool,
}

macro_rules! joined {
    ($rest:literal) => {
        concat!(
            "SELECT ",
            assignment_columns!(),
            ", ",
            member_columns!(),
            ", ",
            item_columns!(),
            ", (SELECT COUNT(*) FROM extensions x
                WHERE x.assignment_id = a.id AND x.enrolment_id = e.id) AS has_extension,
               (SELECT COUNT(*) FROM extensions x WHERE x.assignment_id = a.id) AS is_anyone_extended,
               (SELECT COUNT(*) FROM overrides o WHERE o.enrolment_id = e.id
                AND a.id = (SELECT assignment_id FROM items WHERE id = o.item_id)) AS has_overrides,
               (SELECT COUNT(*) FROM team_members m
                WHERE m.assignment_id = a.id AND m.enrolment_id = e.id) AS is_in_team
             FROM items i JOIN assignments a ON a.id = i.assignment_id
             JOIN enrolments e ON e.class_id = a.class_id JOIN classes c ON c.id = e.class_id ",
            $rest
        )
    };
}

pub async fn of_item(db: &mut Db, student_id: &MemberId, item_id: &ItemId) -> Result<WorkContext> {
    let text = joined!("WHERE e.id = $1 AND i.id = $2");
    let query = sqlx::query_as(text).bind(student_id).bind(item_id);
    let row = query.fetch_one(&mut *db).with_timeout().await?;
    complete(db, row).await
}

/// For a team's task, the student is its holder.
pub async fn of_task(db: &mut Db, task_id: &TaskId) -> Result<WorkContext> {
    let text =
        joined!("JOIN tasks t ON t.item_id = i.id AND t.enrolment_id = e.id WHERE t.id = $1");
    let query = sqlx::query_as(text).bind(task_id);
    let row = query.fetch_one(&mut *db).with_timeout().await?;
    complete(db, row).await
}

async fn complete(db: &mut Db, row: ContextRow) -> Result<WorkContext> {
    let extension = match row.has_extension {
        StoredBool(true) => assignments::extension(db, &row.assignment.id, &row.student.id).await?,
        StoredBool(false) => None,
    };
    let mut overrides = match row.has_overrides {
        StoredBool(true) => marks::overrides_of_item(db, &row.student.id, &row.item.id).await?,
        StoredBool(false) => Vec::new(),
    };
    Ok(WorkContext {
        current_override: overrides.pop().filter(Override::is_in_force),
        is_in_team: row.is_in_team.0,
        is_anyone_extended: row.is_anyone_extended.0,
        has_overrides: row.has_overrides.0,
        student: row.student,
        assignment: row.assignment,
        item: row.item,
        extension,
    })
}

/// Locks the student's work and raises its revision, unless it or the assignment has changed since
/// these were read. A team's work is never taken to be unchanged.
pub async fn lock_if_unchanged(
    db: &mut Db,
    student: &Member,
    assignment: &Assignment,
) -> Result<bool> {
    let text = "UPDATE enrolments SET work_revision = work_revision + 1
        WHERE id = $1 AND work_revision = $2
        AND $4 = (SELECT revision FROM assignments WHERE id = $3)
        AND 0 = (SELECT COUNT(*) FROM team_members WHERE assignment_id = $3 AND enrolment_id = $1)";
    let query = sqlx::query(text)
        .bind(&student.id)
        .bind(student.work_revision)
        .bind(&assignment.id)
        .bind(assignment.revision);
    Ok(query.execute(db).with_timeout().await?.rows_affected() == 1)
}
