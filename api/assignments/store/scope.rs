//! Reads a class's work in bulk, with one query for each table however many rows there are.

use siembra_engine::catalog;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, FromRow};

use super::assignments::{Assignment, Extension, Item, item_columns};
use super::audience::assignment_columns;
use super::marks::{OVERRIDES, Override};
use super::shared::{ForMember, Owned};
use super::sittings::{Sitting, StartTimes};
use super::submissions::{Submission, SubmissionSummary, retyped_as, submission_columns};
use super::tasks::DealtTask;
use crate::classes::store::members::Member;
use crate::db::{Db, WithTimeout};
use crate::error::Result;
use crate::id::{AccountId, AssignmentId, ClassId, ItemId, MemberId};

/// How much work to read. Every list is oldest first.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Class(&'a ClassId),
    /// A class's work on the exercises of the game with this id.
    ClassOn(&'a ClassId, &'a str),
    Assignment(&'a AssignmentId),
    /// A class's work on one item.
    Item(&'a ItemId),
    Student(&'a Member),
    StudentIn(&'a Member, &'a AssignmentId),
    /// Every class that this account teaches, but for archived ones.
    TaughtBy(&'a AccountId),
    /// The work that the person with this `Actor::id` has done, in all their classes.
    DoneBy(&'a str),
    /// The same, but only on the exercises of the game with this id.
    DoneOn(&'a str, &'a str),
}

/// Whose rows a query reads, where its scope names students.
#[derive(Clone, Copy)]
enum Rows {
    All,
    /// The rows `w` of those students.
    Own,
    /// Those and their teams', which are joined to `team_members m`.
    Shared,
}

impl Rows {
    /// `students` is a query for their ids, or empty for everyone.
    fn only_of(self, students: &str) -> String {
        match self {
            _ if students.is_empty() => String::new(),
            Self::All => String::new(),
            Self::Own => format!("AND w.enrolment_id IN ({students})"),
            // The second condition would do alone, but only the first can use an index.
            Self::Shared => format!(
                "AND w.enrolment_id IN ({students}
                     UNION SELECT holder_id FROM team_members WHERE enrolment_id IN ({students}))
                 AND COALESCE(m.enrolment_id, w.enrolment_id) IN ({students})"
            ),
        }
    }
}

/// [`Rows::Shared`] for the student `$2` in the assignment `$1`. There they have only one holder,
/// which spares SQLite a temporary table for each `IN`.
const SHARED_BY_ONE: &str = "AND w.enrolment_id = COALESCE(
        (SELECT holder_id FROM team_members WHERE assignment_id = $1 AND enrolment_id = $2), $2)
    AND COALESCE(m.enrolment_id, w.enrolment_id) = $2";
const EXTENSIONS: &str =
    "SELECT w.* FROM extensions w JOIN assignments a ON a.id = w.assignment_id";
/// Joins a row `w` of work on an item to its assignment `a`.
const THROUGH_ITEM: &str =
    "JOIN items i ON i.id = w.item_id JOIN assignments a ON a.id = i.assignment_id";

/// A query for a column of the items that set one of a game's exercises.
fn of_items_on(game: &str, column: &str) -> String {
    // The ids are the catalogue's own, so they are safe to write into a query.
    let exercises = catalog::exercises().iter().filter(|it| it.game == game);
    let ids: Vec<_> = exercises.map(|exercise| exercise.id).collect();
    format!(
        "SELECT {column} FROM items WHERE assignment_id = a.id AND exercise IN ('{}')",
        ids.join("', '")
    )
}

impl Scope<'_> {
    /// The condition on a column of items' ids, for a scope that leaves some items out.
    fn only_items(self, column: &str) -> String {
        match self {
            Self::Item(_) => format!("AND {column} = $1"),
            Self::ClassOn(_, game) | Self::DoneOn(_, game) => {
                format!("AND {column} IN ({})", of_items_on(game, "id"))
            }
            _ => String::new(),
        }
    }

    /// `from` must name the assignment `a`, and whatever else `rows` needs.
    async fn select<T>(self, db: &mut Db, from: &str, rows: Rows, rest: &str) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        const OWN: &str = "FROM enrolments WHERE id = $1 OR account_id = $1";
        const ONE: &str = "SELECT CAST($2 AS TEXT)";
        let (assignments, students, keys): (&str, &str, [&str; 2]) = match self {
            Self::Class(id) => ("a.class_id = $1", "", [id, ""]),
            Self::ClassOn(id, game) => (
                &format!(
                    "a.class_id = $1 AND a.id IN ({})",
                    of_items_on(game, "assignment_id")
                ),
                "",
                [id, ""],
            ),
            Self::Assignment(id) => ("a.id = $1", "", [id, ""]),
            Self::Item(id) => (
                "a.id IN (SELECT assignment_id FROM items WHERE id = $1)",
                "",
                [id, ""],
            ),
            Self::Student(one) => ("a.class_id = $1", ONE, [&one.class_id, &one.id]),
            Self::StudentIn(one, id) => ("a.id = $1", ONE, [id, &one.id]),
            Self::TaughtBy(id) => (
                "a.class_id IN (SELECT c.id FROM classes c JOIN enrolments e ON e.class_id = c.id
                     WHERE e.account_id = $1 AND e.role = 'teacher' AND c.archived_at IS NULL)",
                "",
                [id, ""],
            ),
            Self::DoneBy(id) => (
                &format!("a.class_id IN (SELECT class_id {OWN})"),
                &format!("SELECT id {OWN}"),
                [id, ""],
            ),
            Self::DoneOn(id, game) => (
                &format!(
                    "a.class_id IN (SELECT class_id {OWN}) AND a.id IN ({})",
                    of_items_on(game, "assignment_id")
                ),
                &format!("SELECT id {OWN}"),
                [id, ""],
            ),
        };
        let whose = match (self, rows) {
            (Self::StudentIn(..), Rows::Shared) => SHARED_BY_ONE.to_owned(),
            _ => rows.only_of(students),
        };
        let text = AssertSqlSafe(format!("{from} WHERE {assignments} {whose} {rest}"));
        let query = sqlx::query_as(text).bind(keys[0]).bind(keys[1]);
        query.fetch_all(db).with_timeout().await
    }

    /// Reads tasks or submissions, as `w`. A team's are given once for each member, as their own.
    async fn select_work<T>(
        self,
        db: &mut Db,
        columns: &str,
        tables: &str,
        rest: &str,
    ) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Owned + Send + Unpin,
    {
        let from = format!(
            "SELECT {columns}, m.enrolment_id AS member_id FROM {tables}
             LEFT JOIN team_members m ON m.holder_id = w.enrolment_id AND m.assignment_id = a.id"
        );
        let rows = self.select(db, &from, Rows::Shared, rest).await?;
        Ok(ForMember::unwrap_all(rows))
    }

    pub async fn assignments(self, db: &mut Db) -> Result<Vec<Assignment>> {
        let from = concat!("SELECT ", assignment_columns!(), " FROM assignments a");
        self.select(db, from, Rows::All, "ORDER BY a.id").await
    }

    /// The items in order, including those that were removed.
    pub async fn items(self, db: &mut Db) -> Result<Vec<Item>> {
        let tables = "items i JOIN assignments a ON a.id = i.assignment_id";
        let from = format!("SELECT {} FROM {tables}", item_columns!());
        let rest = self.only_items("i.id") + " ORDER BY a.id, i.position, i.id";
        self.select(db, &from, Rows::All, &rest).await
    }

    pub async fn extensions(self, db: &mut Db) -> Result<Vec<Extension>> {
        self.select(db, EXTENSIONS, Rows::Own, "ORDER BY w.enrolment_id")
            .await
    }

    /// The extensions of the scope's assignments, whoever has them.
    pub async fn everyones_extensions(self, db: &mut Db) -> Result<Vec<Extension>> {
        self.select(db, EXTENSIONS, Rows::All, "").await
    }

    pub async fn sittings(self, db: &mut Db) -> Result<Vec<Sitting>> {
        let from = "SELECT w.* FROM sittings w JOIN assignments a ON a.id = w.assignment_id";
        self.select(db, from, Rows::Own, "ORDER BY w.started_at")
            .await
    }

    /// Makes no query unless one of `assignments`, which are the scope's, has a time limit.
    pub async fn start_times(self, db: &mut Db, assignments: &[Assignment]) -> Result<StartTimes> {
        if assignments.iter().all(|it| it.time_limit_minutes.is_none()) {
            return Ok(StartTimes::default());
        }
        self.sittings(db).await.map(StartTimes::new)
    }

    pub async fn tasks(self, db: &mut Db) -> Result<Vec<DealtTask>> {
        if let Self::StudentIn(..) = self {
            // SQLite keeps the order of a `CROSS JOIN`. It would begin with all the student's tasks.
            let tables = "assignments a JOIN items i ON i.assignment_id = a.id CROSS JOIN tasks w";
            let rest = "AND w.item_id = i.id ORDER BY w.number, w.id";
            return self.select_work(db, "w.*", tables, rest).await;
        }
        let tables = format!("tasks w {THROUGH_ITEM}");
        let rest = self.only_items("w.item_id") + " ORDER BY w.number, w.id";
        self.select_work(db, "w.*", &tables, &rest).await
    }

    /// The tasks that hold a saved answer, or moves that stand, which were never sent.
    pub async fn drafted_tasks(self, db: &mut Db) -> Result<Vec<DealtTask>> {
        let tables = format!("tasks w {THROUGH_ITEM}");
        // SQLite uses the index `tasks_drafted` only if its condition is repeated word for word.
        let rest = "AND (w.draft IS NOT NULL OR w.draft_files IS NOT NULL)
                    AND (w.draft_files IS NOT NULL
                         OR w.draft NOT IN (SELECT answer FROM submissions WHERE task_id = w.id)) ORDER BY w.id";
        let mut tasks: Vec<DealtTask> = self.select_work(db, "w.*", &tables, rest).await?;
        tasks.extend(self.with_unsent_moves(db).await?);
        let key = |task: &DealtTask| (task.id.clone(), task.enrolment_id.clone());
        tasks.sort_by_cached_key(key);
        tasks.dedup_by_key(|task| key(task));
        Ok(tasks)
    }

    async fn with_unsent_moves(self, db: &mut Db) -> Result<Vec<DealtTask>> {
        #[derive(FromRow)]
        struct Played {
            #[sqlx(flatten)]
            task: DealtTask,
            /// The moves of each attempt, one to a line.
            attempts: String,
        }
        impl Owned for Played {
            fn owner(&mut self) -> &mut MemberId {
                self.task.owner()
            }
        }
        let columns = "w.*, (SELECT COALESCE(STRING_AGG(s.moves, '\n'), '') FROM submissions s
                             WHERE s.task_id = w.id AND s.attempt IS NOT NULL) AS attempts";
        let tables = format!("tasks w {THROUGH_ITEM}");
        let rest = "AND w.standing IS NOT NULL";
        let played: Vec<Played> = self.select_work(db, columns, &tables, rest).await?;
        let unsent = played.into_iter().filter(|one| {
            let standing = one.task.standing();
            standing.is_some_and(|it| !it.was_sent(one.attempts.lines()))
        });
        Ok(unsent.map(|one| one.task).collect())
    }

    pub async fn submissions(self, db: &mut Db) -> Result<Vec<Submission>> {
        self.select_submissions(db, submission_columns!()).await
    }

    /// Leaves out answers and verdicts, since a large class has tens of thousands of them.
    pub async fn submission_summaries(self, db: &mut Db) -> Result<Vec<SubmissionSummary>> {
        let columns = "w.id, w.task_id, w.item_id, w.enrolment_id, w.attempt, w.status, w.score, w.hint_penalty,
                       w.typed_by, w.created_at, CAST(CASE WHEN w.verdict IS NULL THEN 1 ELSE 0 END AS BIGINT) AS is_written";
        self.select_submissions(db, columns).await
    }

    async fn select_submissions<T>(self, db: &mut Db, columns: &str) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Owned + Send + Unpin,
    {
        let columns = format!("{columns}, {} AS retyped_as", retyped_as!());
        let tables = "marked_submissions w JOIN assignments a ON a.id = w.assignment_id";
        let rest = self.only_items("w.item_id") + " ORDER BY w.id";
        self.select_work(db, &columns, tables, &rest).await
    }

    /// Includes the overrides that were later replaced or withdrawn.
    pub async fn overrides(self, db: &mut Db) -> Result<Vec<Override>> {
        let from = format!("{OVERRIDES} {THROUGH_ITEM}");
        let rest = self.only_items("w.item_id") + " ORDER BY w.id";
        self.select(db, &from, Rows::Own, &rest).await
    }
}
