//! Marks stored answers again, as after a release that corrects an exercise.

use std::collections::HashMap;

use serde::Serialize;
use siembra_engine::exercise::{self, Exercise, Kind, Verdict};
use utoipa::ToSchema;

use super::ledger::{self, Ledger};
use crate::app::App;
use crate::auth::Actor;
use crate::error::Result;
use crate::service::assignments::taught;
use crate::store::marks::{self, Scope};
use crate::store::submissions::{self, Remark, Status, Submission};
use crate::store::{assignments, members};

/// Answers marked in one turn at the engine, so that students' own answers get theirs in between.
const BATCH: usize = 16;

#[derive(Serialize, ToSchema)]
pub struct Remarking {
    /// How many answers the engine marked again.
    pub checked: usize,
    /// The ids of submissions that it can no longer read. They keep their marks.
    pub unreadable: Vec<String>,
    pub changes: Vec<MarkChange>,
}

#[derive(Serialize, ToSchema)]
pub struct MarkChange {
    pub submission_id: String,
    pub student_id: String,
    pub name: String,
    pub item_id: String,
    pub title: String,
    pub answer: String,
    pub before: Marked,
    pub after: Marked,
}

#[derive(Serialize, ToSchema)]
pub struct Marked {
    #[schema(value_type = String)]
    pub status: Status,
    /// The submission's.
    pub score: Option<i64>,
    /// The student's for the item, which a better attempt or an override may hold where it is.
    pub credit: Option<i64>,
}

pub async fn remark(
    app: &App,
    actor: &Actor,
    assignment_id: &str,
    preview: bool,
) -> Result<Remarking> {
    let scope = Scope::Assignment(assignment_id);
    let teacher = taught(&mut app.db.read(), actor, assignment_id)
        .await?
        .1
        .active()?;
    let (mut outcome, changed) = check_again(app, scope).await?;
    if changed.is_empty() {
        return Ok(outcome);
    }
    // A preview makes the very same changes, and then rolls them back.
    let mut tx = app.db.write().await?;
    assignments::lock(&mut tx, assignment_id).await?;
    let before = Ledger::load(&mut tx, &teacher, scope).await?;
    for (old, verdict) in &changed {
        if differs(&submissions::by_id(&mut tx, &old.id).await?, verdict) {
            let remark = Remark {
                submission_id: &old.id,
                verdict: Some(verdict),
                status: verdict.status.into(),
                score: verdict.score.into(),
                comment: None,
                made_by: actor.account()?,
            };
            submissions::add_remark(&mut tx, remark).await?;
        }
    }
    let after = Ledger::load(&mut tx, &teacher, scope).await?;
    for (old, verdict) in changed {
        let item = assignments::item(&mut tx, &old.item_id).await?;
        let student = members::by_id(&mut tx, &old.enrolment_id).await?;
        let credit = |ledger: &Ledger| ledger.mark(&student, ledger.work.first()?, &item).credit;
        outcome.changes.push(MarkChange {
            before: Marked {
                status: old.status,
                score: old.score,
                credit: credit(&before),
            },
            after: Marked {
                status: verdict.status.into(),
                score: Some(verdict.score.into()),
                credit: credit(&after),
            },
            title: ledger::title(&item, actor.language),
            submission_id: old.id,
            student_id: student.id,
            name: student.name,
            item_id: item.id,
            answer: old.answer,
        });
    }
    if !preview {
        tx.commit().await?;
    }
    Ok(outcome)
}

fn differs(stored: &Submission, verdict: &Verdict) -> bool {
    (stored.status, stored.score) != (verdict.status.into(), Some(verdict.score.into()))
}

async fn check_again(
    app: &App,
    scope: Scope<'_>,
) -> Result<(Remarking, Vec<(Submission, Verdict)>)> {
    let db = &mut app.db.read();
    let answers = marks::submissions(db, scope).await?;
    let tasks = marks::tasks(db, scope).await?;
    let tasks: HashMap<_, _> = tasks
        .iter()
        .filter_map(|task| Some((task.id.as_str(), task.posed()?)))
        .collect();
    let answers: Vec<_> = answers
        .into_iter()
        .filter_map(|answer| Some(((*tasks.get(answer.task_id.as_str())?).clone(), answer)))
        .collect();
    let mut outcome = Remarking {
        checked: 0,
        unreadable: Vec::new(),
        changes: Vec::new(),
    };
    let mut changed = Vec::new();
    for batch in answers.chunks(BATCH).map(<[_]>::to_vec) {
        let check = |(task, answer): (exercise::Task, Submission)| {
            let check = match answer.typed_by.is_some() || task.kind == Kind::Choices {
                true => Exercise::check_paper,
                false => Exercise::check,
            };
            let verdict = exercise::find(&task.exercise)
                .and_then(|exercise| check(exercise, &task.problem, &answer.answer).ok());
            (answer, verdict)
        };
        for (answer, verdict) in app
            .workers
            .class
            .run(move || batch.into_iter().map(check).collect::<Vec<_>>())
            .await?
        {
            outcome.checked += usize::from(verdict.is_some());
            match verdict {
                Some(verdict) if differs(&answer, &verdict) => changed.push((answer, verdict)),
                Some(_) => {}
                None => outcome.unreadable.push(answer.id),
            }
        }
    }
    Ok((outcome, changed))
}
