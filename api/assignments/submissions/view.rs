//! A submission, with as much of its verdict as the reader may see.

use serde::Serialize;
use siembra_engine::Language;
use siembra_engine::exercise::Verdict;
use utoipa::ToSchema;

use crate::assignments::store::assignments::Item;
use crate::assignments::store::attachments::Attachment;
use crate::assignments::store::submissions::Submission;
use crate::assignments::store::tasks::DealtTask;
use crate::assignments::work::Work;
use crate::coursework::rubric::CriterionResult;
use crate::coursework::submission::Status;
use crate::coursework::terms::Terms;
use crate::explanations::Explainer;
use crate::i18n;
use crate::id::{AssignmentId, ItemId, MemberId, SubmissionId, TaskId};
use crate::time::Time;
use crate::views::VerdictView;

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = Submission)]
pub struct SubmissionView {
    pub id: SubmissionId,
    pub task_id: TaskId,
    pub item_id: ItemId,
    pub assignment_id: AssignmentId,
    pub student_id: MemberId,
    /// As it was typed.
    pub answer: String,
    /// The images and PDFs of a written answer.
    pub files: Vec<Attachment>,
    /// Counts the student's attempts at the item, from 1; null for an answer that cost none.
    pub attempt: Option<i64>,
    pub verdict: VerdictView,
    /// The score after hint and late penalties; null where it is hidden or counts for nothing yet.
    pub credit: Option<i64>,
    pub late: bool,
    /// Days begun since it was due.
    pub late_days: i64,
    /// In per cent of the score.
    pub hint_penalty: i64,
    /// The teacher's.
    pub comment: Option<String>,
    /// What it earned for each criterion, if it was marked by a rubric.
    pub rubric: Option<Vec<CriterionResult>>,
    /// The teacher typed it in.
    pub from_paper: bool,
    /// The student saved it and did not send it, and a teacher accepted it.
    pub accepted: bool,
    pub submitted_at: Time,
    /// Changes whenever it is marked.
    pub version: String,
    /// For replaying it beside a best line; `None` unless the reader may see the solution.
    #[serde(skip)]
    pub whole: Option<Verdict>,
}

impl SubmissionView {
    pub fn new(submission: &Submission, terms: &Terms, in_full: bool, language: Language) -> Self {
        let stored = submission.verdict.as_ref().map(|verdict| &verdict.0);
        let verdict = match stored {
            // An illegal answer's verdict gives nothing away.
            Some(verdict) if in_full || submission.status == Status::Illegal => {
                VerdictView::whole(verdict, language)
            }
            Some(verdict) => VerdictView::guarded(verdict, language),
            None => {
                let (status, score) = (submission.status, submission.score);
                let code = score.map_or("work-awaiting-marking", |_| "work-marked");
                VerdictView::bare(status, score, i18n::plain(code, language))
            }
        };
        let facts = submission.facts();
        let late_days = facts.late_days(terms);
        Self {
            id: submission.id.clone(),
            task_id: submission.task_id.clone(),
            item_id: submission.item_id.clone(),
            assignment_id: submission.assignment_id.clone(),
            student_id: submission.enrolment_id.clone(),
            answer: submission.answer.clone(),
            files: submission.files().to_vec(),
            attempt: submission.attempt,
            credit: facts.credit(terms).filter(|_| verdict.score.is_some()),
            verdict,
            late: late_days > 0,
            late_days,
            hint_penalty: submission.hint_penalty,
            comment: submission.comment.clone(),
            rubric: submission.rubric_results(),
            from_paper: submission.typed_by.is_some(),
            accepted: submission.accepted_by.is_some(),
            submitted_at: submission.created_at,
            version: submission.version().to_owned(),
            whole: stored.filter(|_| in_full).cloned(),
        }
    }

    /// Adds the explanation, if the reader may see the solution.
    pub async fn explain(&mut self, explainer: &mut Explainer<'_>, task: &DealtTask) {
        if let Some((posed, verdict)) = task.posed().zip(self.whole.as_ref()) {
            self.verdict.explanation = explainer.of(posed, verdict).await;
        }
    }

    /// Like [`SubmissionView::explain`], for a long list: it works none out.
    #[must_use]
    pub fn with_stored_explanation(mut self, explainer: &Explainer, item: &Item) -> Self {
        let judged = item.exercise.as_deref().zip(self.whole.as_ref());
        self.verdict.explanation = judged.and_then(|(id, verdict)| explainer.stored(id, verdict));
        self
    }

    /// The student's own view. Under an override it shows no figure that they could take for
    /// their mark.
    pub(super) fn for_student(
        sent: &Submission,
        work: &Work,
        in_full: bool,
        language: Language,
    ) -> Self {
        if work.terms.keeps_verdicts() {
            let mut view = Self::new(&sent.unmarked(), &work.terms, false, language);
            view.verdict.message = i18n::plain("exam-answer-kept", language);
            return view;
        }
        let mut view = Self::new(sent, &work.terms, in_full, language);
        if work.current_override.is_some() {
            view.credit = None;
            view.rubric = None;
            view.verdict.score = view.verdict.score.filter(|_| sent.verdict.is_some());
        }
        view
    }
}
