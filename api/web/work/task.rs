//! A student's page for one task: answering it, and looking back at the answers.

use actix_web::web::{Path, ServiceConfig};
use actix_web::{HttpResponse, get, post};
use askama::Template;
use siembra_engine::exercise::Task;

use super::badge_of;
use crate::error::{Error, Result};
use crate::service::agenda::{self, ItemProgress, OwnAssignment, TaskInPlace};
use crate::service::drafts;
use crate::service::submissions::{self, SubmissionView};
use crate::service::tasks::{self, AssignedTask, HintRequest};
use crate::service::work::{State, exercise_of};
use crate::store::submissions::Status;
use crate::web::board::{self, Html, Sending};
use crate::web::{Fields, FormState, Page, PageResult, Phrase, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, submit, save_draft, take_hint));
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
    /// The board to answer on or, once the task is over, the review.
    board: Html,
    guide: Html,
}

impl TaskPage {
    /// `refused` is an answer that was sent and not taken.
    async fn load(page: &Page, found: TaskInPlace, refused: Option<FormState>) -> Result<Self> {
        let TaskInPlace { task, sent, own } = found;
        let mut shown = Self {
            page: page.clone(),
            index: own
                .progress
                .iter()
                .position(|progress| progress.item_id == task.item_id),
            form: refused.unwrap_or_else(|| unsent(page, &task, &sent).into()),
            board: Html::default(),
            guide: Html::default(),
            own,
            task,
            sent,
        };
        if let Some(posed) = &shown.task.posed {
            shown.guide = board::how_to_play(page, exercise_of(&posed.exercise)?).await?;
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
        let marked = self
            .chosen()
            .filter(|sent| sent.attempt.is_some())
            .and_then(|sent| sent.whole.as_ref());
        match (marked, &self.task.solution) {
            (Some(verdict), _) => board::review(page, posed, verdict, true).await,
            (None, Some(_)) => board::practising(page, posed).await,
            (None, None) => {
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

    /// What was saved and never sent, unless the page shows those words anyway.
    fn unsent_draft(&self) -> Option<&str> {
        let refused = self.form.problem().map(|_| self.form.text("answer").trim());
        let sent = self.sent.last().map(|sent| sent.answer.as_str());
        self.task
            .draft
            .as_deref()
            .filter(|&draft| ![refused, sent].contains(&Some(draft)))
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
            State::Replaced if self.sent.is_empty() => Some("error-task-replaced"),
            State::Open | State::Correct | State::Replaced => None,
        }
    }
}

/// The answer so far: from the address, else as last saved, else, for a written question, as last sent.
fn unsent(page: &Page, task: &AssignedTask, sent: &[SubmissionView]) -> Fields {
    let revised = sent
        .last()
        .filter(|_| task.posed.is_none())
        .map(|sent| &sent.answer);
    match task.draft.as_ref().or(revised) {
        Some(saved) if !page.query().has("answer") => page.query().clone().with("answer", saved),
        _ => page.query().clone(),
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
    render(&TaskPage::load(&page, found, None).await?)
}

async fn refuse(page: &Page, id: &str, form: &Posted, error: Error) -> PageResult {
    let refused = form.refused(page, error)?;
    let found = agenda::around_task(page.app(), &page.actor()?, id).await?;
    render(&TaskPage::load(page, found, Some(refused)).await?)
}

#[post("/tasks/{id}")]
async fn submit(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let answer = board::answer_of(&form);
    let receipt = match submissions::submit(page.app(), &page.actor()?, &id, answer.clone()).await {
        Ok(receipt) => receipt,
        Err(error) => return refuse(&page, &id, &form, error).await,
    };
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

/// The script sends `quietly`, and stays where it is.
#[post("/tasks/{id}/draft")]
async fn save_draft(page: Page, id: Path<String>, form: Posted) -> PageResult {
    match drafts::save(page.app(), &page.actor()?, &id, form.text("answer")).await {
        Ok(()) if form.has("quietly") => Ok(HttpResponse::NoContent().finish()),
        Ok(()) => Ok(page.redirect_saying(format!("/tasks/{id}"), page.t("task-draft-saved"))),
        Err(error) => refuse(&page, &id, &form, error).await,
    }
}

#[post("/tasks/{id}/hints")]
async fn take_hint(page: Page, id: Path<String>, form: Posted) -> PageResult {
    tasks::take_hint(
        page.app(),
        &page.actor()?,
        &id,
        HintRequest {
            number: form.number("number")?,
        },
    )
    .await?;
    // The page that held the form has the moves so far in its address.
    let query = page
        .here()
        .split_once('?')
        .map(|(_, query)| Fields::read(query.as_bytes()));
    Ok(page.redirect(query.unwrap_or_default().link(&format!("/tasks/{id}")) + "#hints"))
}
