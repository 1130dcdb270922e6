//! A student's page for one task: answering it, and looking back at the answers.

mod draft;

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;
use siembra_engine::exercise::{Task, Verdict};

use self::draft::Unsent;
use super::badge_of;
use crate::coursework::item_mark::MarkStatus;
use crate::error::{Error, Result};
use crate::service::agenda::{self, ItemProgress, OwnAssignment, TaskInPlace};
use crate::service::drafts;
use crate::service::marks::own::OwnMark;
use crate::service::submissions::{self, SubmissionView};
use crate::service::tasks::{self, AssignedTask, HintRequest};
use crate::service::work::{State, exercise_of};
use crate::store::submissions::Status;
use crate::web::board::{self, Html, Sending};
use crate::web::{Fields, FormState, Page, PageResult, Phrase, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, submit, draft::save, take_hint));
}

#[derive(Template)]
#[template(path = "work/task.html")]
struct TaskPage {
    page: Page,
    own: OwnAssignment,
    task: AssignedTask,
    /// The place of the task's item in the assignment; `None` if the teacher has removed it.
    index: Option<usize>,
    sent: Vec<SubmissionView>,
    form: FormState,
    /// The form was refused because another tab or device has changed the answer.
    is_disputed: bool,
    /// Empty while the task is open.
    unsent: Vec<Unsent>,
    /// The board to answer on or, once the task is over, the review.
    board: Html,
    guide: Html,
}

impl TaskPage {
    /// `form` is the page's query, or a form that was refused.
    async fn load(page: &Page, found: TaskInPlace, form: FormState) -> Result<Self> {
        let TaskInPlace { task, sent, own } = found;
        let mut shown = Self {
            page: page.clone(),
            index: own
                .progress
                .iter()
                .position(|progress| progress.item_id == task.item_id),
            form: with_answer_so_far(form, &task, &sent),
            is_disputed: false,
            unsent: Vec::new(),
            board: Html::default(),
            guide: Html::default(),
            own,
            task,
            sent,
        };
        if !shown.is_open() {
            shown.unsent = shown.never_sent().await?;
        }
        if let Some(posed) = &shown.task.posed {
            shown.guide =
                board::how_to_play(page, exercise_of(&posed.exercise)?, &posed.problem.rules)
                    .await?;
            shown.board = shown.draw_board(posed).await?;
        }
        Ok(shown)
    }

    async fn draw_board(&self, posed: &Task) -> Result<Html> {
        let page = &self.page;
        if self.is_open() {
            let action = format!("/tasks/{}", self.task.id);
            return board::answering(
                page,
                posed,
                &self.form,
                Sending {
                    action,
                    label: page.t("task-send").to_string(),
                },
            )
            .await;
        }
        match self.marked() {
            Some(verdict) => board::review(page, posed, verdict, true).await,
            None if self.is_practice() => board::practising(page, posed).await,
            None if !self.unsent.is_empty() => Ok(Html::default()),
            None => {
                let play = super::pictures::open(
                    &posed.game,
                    &posed.problem.rules,
                    posed.problem.positions().next(),
                )?;
                board::still(page, &play.scene())
            }
        }
    }

    fn is_open(&self) -> bool {
        self.task.state == State::Open
    }

    /// The verdict to replay on the board, once the reader may see all of it.
    fn marked(&self) -> Option<&Verdict> {
        let attempt = self.chosen().filter(|sent| sent.attempt.is_some());
        attempt?.whole.as_ref()
    }

    fn may_practise(&self) -> bool {
        !self.is_open() && self.task.solution.is_some() && self.marked().is_none()
    }

    /// Only a link starts practice, so a board that was open at closing time never turns into it.
    fn is_practice(&self) -> bool {
        self.may_practise() && self.page.query().has("practice")
    }

    /// The answer that the reader asked to see, or else the latest.
    fn chosen(&self) -> Option<&SubmissionView> {
        let asked = self
            .sent
            .iter()
            .find(|sent| sent.id == self.page.query().text("sent"));
        asked.or(self.sent.last())
    }

    /// Under a refusal, an earlier answer's would read as the refused one's.
    fn verdict(&self) -> Option<&SubmissionView> {
        let was_refused = self.is_open() && self.form.problem().is_some();
        self.chosen().filter(|_| !was_refused)
    }

    /// The message that heads a verdict.
    fn heading(&self, sent: &SubmissionView) -> &'static str {
        match sent.verdict.status {
            Status::Pending => "task-received",
            _ if self.task.posed.is_none() => "task-marked",
            Status::Correct => "board-correct",
            Status::Partial => "board-partial",
            Status::Incorrect => "board-incorrect",
            Status::Illegal => "task-illegal",
        }
    }

    fn progress(&self) -> Option<&ItemProgress> {
        self.own.progress.get(self.index?)
    }

    /// The item's mark, once there is one to speak of.
    fn mark(&self) -> Option<&OwnMark> {
        let own = self.own.mark_of(self.progress()?)?;
        (own.mark.status != MarkStatus::Open).then_some(own)
    }

    /// What sending an answer now would cost, said before it is sent.
    fn late_warning(&self) -> Option<Phrase> {
        let percent = Some(self.task.late_penalty).filter(|&percent| percent > 0)?;
        let revises = self.task.posed.is_none() && !self.sent.is_empty();
        let warning = if revises {
            "task-late-revision"
        } else {
            "task-late-now"
        };
        Some(self.page.t(warning).with("percent", percent))
    }

    /// What to do once this task needs nothing more: a path, and the words of its button.
    fn onward(&self) -> Option<(String, Phrase)> {
        let waiting = self.own.waiting();
        if let Some(same) = waiting
            .iter()
            .find(|progress| progress.item_id == self.task.item_id)
        {
            return (!self.is_open())
                .then(|| (self.own.path_of(same), self.page.t("task-try-new")));
        }
        let later = self.own.progress.iter().skip(self.index.unwrap_or(0));
        let next = later
            .chain(&self.own.progress)
            .find(|one| waiting.iter().any(|other| other.item_id == one.item_id));
        Some(match next {
            Some(next) => (self.own.path_of(next), self.page.t("task-next")),
            None => (self.own.path(), self.page.t("task-finish")),
        })
    }

    /// Why no answer can be sent, where the verdict does not make it plain.
    fn ending(&self) -> Option<&'static str> {
        match self.task.state {
            State::NoAttemptsLeft if self.task.solution.is_none() => Some("task-solution-later"),
            State::NoAttemptsLeft => Some("error-no-attempts-left"),
            State::Closed => Some("error-closed"),
            State::OnPaper => Some("error-on-paper"),
            State::MarkedOnPaper => Some("error-marked-on-paper"),
            State::Replaced if self.sent.is_empty() => Some("error-task-replaced"),
            State::Open | State::Correct | State::Replaced => None,
        }
    }
}

/// A form that holds no answer gets the one last saved or, for a written question, last sent.
fn with_answer_so_far(form: FormState, task: &AssignedTask, sent: &[SubmissionView]) -> FormState {
    let revised = sent
        .last()
        .filter(|_| task.posed.is_none())
        .map(|sent| &sent.answer);
    match task.draft.as_ref().or(revised) {
        Some(saved) if !form.has("answer") => form.with("answer", saved),
        _ => form,
    }
}

#[get("/tasks/{id}")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    let found = agenda::around_task(page.app(), &page.actor()?, &id).await?;
    if !found.task.is_own {
        return Ok(page.redirect(format!(
            "/students/{}/items/{}",
            found.task.student_id, found.task.item_id
        )));
    }
    render(&TaskPage::load(&page, found, page.query().clone().into()).await?)
}

/// The task's page again, with the reason and with the answer that `form` held.
async fn refuse(page: &Page, id: &str, form: Fields, error: Error) -> PageResult {
    let is_disputed = error.code == drafts::CHANGED;
    let refused = FormState::from(form).refused(page, error)?;
    let found = agenda::around_task(page.app(), &page.actor()?, id).await?;
    if !found.task.is_own {
        return Err(Error::forbidden("students_only").into());
    }
    render(&TaskPage {
        is_disputed,
        ..TaskPage::load(page, found, refused).await?
    })
}

#[post("/tasks/{id}")]
async fn submit(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let (app, actor) = (page.app(), page.actor()?);
    let (answer, seen) = (board::answer_of(&form), draft::versions_seen(&form)?);
    let sending = async {
        drafts::require_seen(app, &actor, &id, &answer, &seen).await?;
        submissions::submit(app, &actor, &id, answer.clone()).await
    };
    let receipt = match sending.await {
        Ok(receipt) => receipt,
        Err(error) => return refuse(&page, &id, Fields::clone(&form), error).await,
    };
    if receipt.repeated {
        // The student has gone back to an earlier answer, so the draft is no longer wanted. The
        // answer stands whether or not the task still takes drafts.
        drafts::save(app, &actor, &id, "", &seen).await.ok();
    }
    let mut query = Fields::default().with("sent", &receipt.submission.id);
    // It cost nothing, and one move may be all that needs mending.
    if receipt.submission.verdict.status == Status::Illegal {
        query = query.with("answer", answer);
    }
    let path = query.link(&format!("/tasks/{id}"));
    let was_sent_before = receipt.repeated && receipt.solution.is_none();
    Ok(if was_sent_before {
        page.redirect_saying(path, page.t("task-repeated"))
    } else {
        page.redirect(path)
    })
}

#[post("/tasks/{id}/hints")]
async fn take_hint(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let request = HintRequest {
        number: form.number("number")?,
    };
    // Without scripts, the page that held the form has the moves so far in its address.
    let (_, query) = page.here().split_once('?').unwrap_or_default();
    let query = Fields::read(query.as_bytes());
    match tasks::take_hint(page.app(), &page.actor()?, &id, request).await {
        Ok(_) => Ok(page.redirect(query.link(&format!("/tasks/{id}")) + "#hints")),
        Err(error) => refuse(&page, &id, query, error).await,
    }
}
