//! Marks an answer outside any transaction, and then records it inside one.

use siembra_engine::Refusal;
use siembra_engine::exercise::{Exercise, Kind, Problem, Verdict};

use crate::app::App;
use crate::assignments::standing::{self, PlayedLine};
use crate::assignments::store::submissions::{self, Submission};
use crate::assignments::store::tasks::DealtTask;
use crate::assignments::work::Work;
use crate::assignments::{attachments, store};
use crate::coursework::standing::Course;
use crate::coursework::submission::Status;
use crate::db::{Db, Json};
use crate::error::{Error, Result};
use crate::id::{AccountId, SubmissionId, TaskId};
use crate::record_entries::line::{self, RecordLine};
use crate::time::Time;
use crate::views::{ANSWER_LENGTH, exercise_of};
use crate::{input, secret};

/// The limit is for one student and item, and counts illegal answers and revisions.
const MOST_SUBMISSIONS: usize = 1000;

/// An answer that has been read and marked, but not yet recorded.
pub struct MarkedAnswer {
    answer: String,
    moves: String,
    verdict: Option<Verdict>,
    /// The line to enter on the record board, if the task is an open problem.
    entry: Option<RecordLine>,
    /// The answer as it was played, if it is one on screen against a defence.
    line: Option<PlayedLine>,
}

/// How an answer reached the site.
#[derive(Clone, Copy)]
pub enum Sender<'a> {
    Student,
    Paper {
        teacher: &'a AccountId,
    },
    Accepted {
        teacher: &'a AccountId,
        saved_at: Time,
    },
    /// It was saved when the student's exam ended.
    Collected {
        saved_at: Time,
    },
}

pub async fn mark(app: &App, task: &DealtTask, answer: String) -> Result<MarkedAnswer> {
    let marked = mark_by(app, task, answer, Exercise::check).await?;
    let line = PlayedLine::of(app, task, &marked.answer).await?;
    Ok(MarkedAnswer { line, ..marked })
}

pub async fn mark_sheet(app: &App, task: &DealtTask, answer: String) -> Result<MarkedAnswer> {
    mark_by(app, task, answer, Exercise::check_paper).await
}

/// Marks what the student has saved, if anything. Moves that stand are an exam's answer even if
/// they were never saved, or a student could try a line and then fall back on an earlier one.
pub async fn mark_saved(app: &App, work: &Work, task: &DealtTask) -> Result<Option<MarkedAnswer>> {
    let last_sent = work.submissions_to(task).last();
    let same_text = last_sent.map_or_else(String::new, |sent| sent.answer.clone());
    // A student who changed only the files left the text as they had last sent it.
    let has_more = task.draft_files.is_some() || work.terms.is_exam() && task.standing.is_some();
    let Some(saved) = task.draft.clone().or(has_more.then(|| same_text.clone())) else {
        return Ok(None);
    };
    // In other work, an answer that was sent has used its attempt and is not sent again.
    let fallback = if work.terms.is_exam() {
        same_text
    } else {
        String::new()
    };
    let saved = standing::latest_answer(app, task, saved, fallback).await?;
    // A half-finished quiz has blanks, as one on paper may.
    Ok(Some(match task.posed().map(|posed| posed.kind) {
        Some(Kind::Choices) => mark_sheet(app, task, saved).await?,
        _ => mark(app, task, saved).await?,
    }))
}

async fn mark_by(
    app: &App,
    task: &DealtTask,
    answer: String,
    check: fn(&Exercise, &Problem, &str) -> Result<Verdict, Refusal>,
) -> Result<MarkedAnswer> {
    let Some(posed) = task.posed().cloned() else {
        // Files may be the whole answer, so a blank one is refused only when it is recorded.
        let text = input::prose("answer", Some(&answer))?.unwrap_or_default();
        return Ok(MarkedAnswer {
            moves: secret::hash(&text),
            answer: text,
            verdict: None,
            entry: None,
            line: None,
        });
    };
    let answer = input::at_most("answer", answer, ANSWER_LENGTH)?;
    let (exercise, typed) = (exercise_of(&posed.exercise)?, answer.clone());
    let check = move || check(exercise, &posed.problem, &typed);
    let verdict = app.workers.class.run(check).await??;
    // An illegal answer's verdict holds only its legal beginning, which may be an answer too.
    let moves = match &verdict.first_mistake {
        Some(illegal) if Status::from(verdict.status) == Status::Illegal => {
            format!("{} !{}", verdict.answer, illegal.played)
        }
        _ => verdict.answer.clone(),
    };
    Ok(MarkedAnswer {
        answer,
        moves,
        entry: RecordLine::of(exercise, &verdict).ok(),
        verdict: Some(verdict),
        line: None,
    })
}

impl MarkedAnswer {
    /// The submission that this one repeats. Going back to an earlier wording is a new revision,
    /// and in an exam so is going back to any answer.
    pub fn earlier<'a>(&self, work: &'a Work, task: &'a DealtTask) -> Option<&'a Submission> {
        let same = |one: &&Submission| one.moves == self.moves && one.retyped_as.is_none();
        match self.verdict {
            // Only the text is compared, since how the moves were read would tell of an illegal one.
            Some(_) if work.terms.is_exam() => {
                let last = work.submissions_to(task).last();
                last.filter(|one| same(one) && self.repeats(one))
            }
            Some(_) => work.submissions_to(task).find(same),
            None if task.draft_files.is_some() => None,
            None => work.submissions_to(task).last().filter(same),
        }
    }

    /// It is the student's last answer, however it is written.
    pub fn changes_nothing(&self, work: &Work, task: &DealtTask) -> bool {
        let last = work.submissions_to(task).last();
        task.draft_files.is_none()
            && last.is_some_and(|one| one.moves == self.moves && one.retyped_as.is_none())
    }

    pub fn repeats(&self, earlier: &Submission) -> bool {
        self.answer == earlier.answer
    }

    /// `work` must have been locked in this transaction.
    pub async fn record(
        self,
        tx: &mut Db,
        work: &Work,
        task: &DealtTask,
        sender: Sender<'_>,
    ) -> Result<Submission> {
        if work.submissions.len() >= MOST_SUBMISSIONS {
            return Err(Error::conflict("too_many_submissions").with("max", MOST_SUBMISSIONS));
        }
        let files = match sender {
            Sender::Paper { .. } => &[],
            Sender::Student | Sender::Accepted { .. } | Sender::Collected { .. } => {
                work.files_of(task)
            }
        };
        let verdict = self.verdict.as_ref();
        if verdict.is_none() && self.answer.is_empty() && files.is_empty() {
            return Err(Error::invalid("blank").at("answer"));
        }
        // Merging two students can leave more in a draft than either of them could add.
        if files.len() > attachments::MOST_FILES && matches!(sender, Sender::Student) {
            return Err(attachments::too_many());
        }
        let status = verdict.map_or(Status::Pending, |verdict| verdict.status.into());
        let last_attempt = work.submissions.iter().filter_map(|one| one.attempt).max();
        let (typed_by, accepted_by, created_at) = match sender {
            Sender::Student => (None, None, work.now),
            Sender::Paper { teacher } => (Some(teacher), None, work.now),
            Sender::Accepted { teacher, saved_at } => (None, Some(teacher), saved_at),
            Sender::Collected { saved_at } => (None, None, saved_at),
        };
        let is_exam = work.terms.is_exam();
        let is_attempt = status != Status::Illegal || typed_by.is_some() || is_exam;
        match &self.line {
            // An exam's answer is shown no reply, so it neither makes a move stand nor frees one.
            Some(line) if is_exam => line.require_continuation(task)?,
            Some(line) => line.note_sent(tx, task, is_attempt).await?,
            None => {}
        }
        let submission = Submission {
            id: SubmissionId::generate(),
            task_id: task.id.clone(),
            class_id: work.assignment.class_id.clone(),
            assignment_id: work.assignment.id.clone(),
            item_id: work.item.id.clone(),
            enrolment_id: work.student.id.clone(),
            answer: self.answer,
            files: (!files.is_empty()).then(|| Json(files.to_vec())),
            moves: self.moves,
            attempt: is_attempt.then(|| last_attempt.unwrap_or(0) + 1),
            status,
            score: verdict.map(|verdict| verdict.score.into()),
            verdict: self.verdict.map(Json),
            comment: None,
            rubric: None,
            hint_penalty: task.hint_penalty,
            typed_by: typed_by.cloned(),
            accepted_by: accepted_by.cloned(),
            remark_id: None,
            created_at,
            retyped_as: None,
        };
        submissions::insert(tx, &submission).await?;
        if task.draft_files.is_some() && typed_by.is_none() {
            store::attachments::save_draft(tx, &task.id, None).await?;
        }
        // A place on a record board would be a verdict.
        if let Some(line) = self.entry.filter(|_| !work.student.teaches() && !is_exam) {
            line::add_for(tx, &work.student, line).await?;
        }
        Ok(submission)
    }
}

/// Stores a student's answer unless it repeats an earlier one. The flag says whether it does.
pub(super) async fn record_once(
    tx: &mut Db,
    work: &mut Work,
    task_id: &TaskId,
    marked: MarkedAnswer,
) -> Result<(Submission, bool)> {
    let task = work.task(task_id)?;
    if let Some(earlier) = marked.earlier(work, task) {
        // A student who has played a marked line again has seen nothing new, and may start afresh.
        let replayed = marked.line.as_ref().filter(|_| earlier.attempt.is_some());
        if let Some(line) = replayed.filter(|_| work.terms.is_exam()) {
            line.require_continuation(task)?;
        } else if let Some(line) = replayed.filter(|it| it.course(task) == Course::Continues) {
            line.note_sent(tx, task, true).await?;
        }
        return Ok((earlier.clone(), true));
    }
    work.require_open(task)?;
    let submission = marked.record(tx, work, task, Sender::Student).await?;
    work.submissions.push(submission.clone());
    Ok((submission, false))
}
