//! Written answers, which the teacher marks.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::assignments::given;
use super::marks::ledger::Ledger;
use super::submissions::{self, SubmissionView};
use super::{access, assignments, input};
use crate::app::App;
use crate::auth::Actor;
use crate::coursework::item_mark::ItemMark;
use crate::coursework::terms::Terms;
use crate::error::{Error, Result};
use crate::store::marks::Scope;
use crate::store::members;
use crate::store::submissions::{self as store, Remark, Status, Submission};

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
pub async fn answers(app: &App, actor: &Actor, assignment_id: &str) -> Result<Vec<WrittenAnswer>> {
    let db = &mut app.db.read();
    let (_, teacher) = assignments::taught(db, actor, assignment_id).await?;
    let ledger = Ledger::load(db, &teacher, Scope::Assignment(assignment_id)).await?;
    let work = ledger.work.first().ok_or_else(Error::not_found)?;
    let mut sent = store::written(db, assignment_id).await?;
    let students = members::students(db, &teacher.class_id).await?;
    let mut answers = Vec::new();
    for item in work.items.iter().filter(|item| item.is_written()) {
        for student in &students {
            let is_theirs =
                |one: &mut Submission| one.item_id == item.id && one.enrolment_id == student.id;
            let terms = ledger.terms(&student.id, &work.assignment);
            let versions = to_mark(sent.extract_if(.., is_theirs).collect(), &terms);
            let view = |one| SubmissionView::new(one, &terms, true, actor.language);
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

/// The versions whose marks can count: the last at each late penalty, or else the sheet's.
fn to_mark(mut versions: Vec<Submission>, terms: &Terms) -> Vec<Submission> {
    let has_sheet = versions.iter().any(Submission::is_standing_sheet);
    versions.retain(|one| one.counts() && one.typed_by.is_some() == has_sheet);
    let penalty = |one: &Submission| terms.penalty_for(terms.late_days_of(one));
    let groups = versions.chunk_by(|a, b| penalty(a) == penalty(b));
    groups.filter_map(<[_]>::last).cloned().collect()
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
    submission_id: &str,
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
        made_by: actor.id(),
    };
    store::add_remark(&mut tx, remark).await?;
    tx.commit().await?;
    submissions::one(app, actor, submission_id).await
}
