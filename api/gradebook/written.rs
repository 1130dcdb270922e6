//! Written answers, which the teacher marks.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ledger::Ledger;
use crate::app::App;
use crate::assignments;
use crate::assignments::store::scope::Scope;
use crate::assignments::store::submissions::{self as store, Remark};
use crate::assignments::submissions::{self, SubmissionView};
use crate::classes::access;
use crate::classes::store::members;
use crate::coursework::item_mark::ItemMark;
use crate::coursework::submission::{Status, versions_by_penalty};
use crate::error::{Error, Result};
use crate::id::{AssignmentId, SubmissionId};
use crate::identity::actor::Actor;
use crate::input::{self, given};

#[derive(Serialize, ToSchema)]
pub struct WrittenAnswer {
    pub student_name: String,
    #[serde(flatten)]
    pub submission: SubmissionView,
    /// The student's mark for the question, as in the gradebook.
    pub mark: ItemMark,
    /// Earlier versions that bear a smaller late penalty, oldest first. Each still counts, with a
    /// mark of its own if it is given one, and otherwise with that of the version after it.
    pub less_late: Vec<SubmissionView>,
}

/// Each student's latest answer to each written question, by item and then as in the class list.
pub async fn answers(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
) -> Result<Vec<WrittenAnswer>> {
    let db = &mut app.db.read().await?;
    let (_, teacher) = assignments::taught(db, actor, assignment_id).await?;
    let ledger = Ledger::load(db, Scope::Assignment(assignment_id)).await?;
    let work = ledger.only_work()?;
    let sent = store::written(db, assignment_id).await?;
    let sent: HashMap<_, _> = sent.iter().map(|one| (&one.id, one)).collect();
    let students = members::students(db, &teacher.class_id).await?;
    let mut answers = Vec::new();
    for item in work.items.iter().filter(|item| item.is_written()) {
        for student in &students {
            let terms = ledger.terms(student, &work.assignment);
            let runs = versions_by_penalty(ledger.record(student, item).submissions, &terms);
            let versions: Vec<_> = runs
                .iter()
                .filter_map(|run| sent.get(&run.last()?.id))
                .collect();
            let view = |one: &&&_| SubmissionView::new(one, &terms, true, actor.language);
            let Some((latest, less_late)) = versions.split_last() else {
                continue;
            };
            answers.push(WrittenAnswer {
                student_name: student.name.clone(),
                submission: view(latest),
                mark: ledger.mark(student, work, item),
                less_late: less_late.iter().map(view).collect(),
            });
        }
    }
    Ok(answers)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WrittenMark {
    /// From 0 to 100.
    pub score: i64,
    /// The student reads it. Left out, the answer keeps the comment that it has; null clears it.
    #[serde(default, deserialize_with = "given")]
    pub comment: Option<Option<String>>,
    /// The submission's `version` as you read it. If it has been marked since, this is a 409 `stale_mark`.
    pub version: Option<String>,
}

/// Marking again adds a record, and the latest stands.
pub async fn mark(
    app: &App,
    actor: &Actor,
    submission_id: &SubmissionId,
    mark: WrittenMark,
) -> Result<SubmissionView> {
    let mut tx = app.db.write().await?;
    let submission = store::by_id(&mut tx, submission_id).await?;
    access::teacher(&mut tx, actor, &submission.class_id)
        .await?
        .active()?;
    if submission.verdict.is_some() {
        return Err(Error::conflict("marked_by_the_engine"));
    }
    let score = input::within("score", mark.score, 0..=100)?;
    members::lock(&mut tx, &submission.enrolment_id).await?;
    let submission = store::by_id(&mut tx, submission_id).await?;
    if mark
        .version
        .is_some_and(|seen| seen != submission.version())
    {
        return Err(Error::conflict("stale_mark"));
    }
    let comment = match mark.comment {
        Some(comment) => input::prose("comment", comment.as_deref())?,
        None => submission.comment,
    };
    let remark = Remark {
        submission_id,
        verdict: None,
        status: match score {
            100 => Status::Correct,
            0 => Status::Incorrect,
            _ => Status::Partial,
        },
        score,
        comment: comment.as_deref(),
        made_by: actor.account()?,
    };
    store::add_remark(&mut tx, remark).await?;
    app.commit(tx).await?;
    submissions::one(app, actor, submission_id).await
}
