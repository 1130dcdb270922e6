//! The answer that a student has not sent: saving it, and showing it for what it is.

use actix_web::web::Path;
use actix_web::{HttpResponse, post};
use serde_json::json;

use super::{TaskPage, refuse};
use crate::error::{Error, Result};
use crate::service::drafts::{self, is_same};
use crate::store::submissions::Status;
use crate::time::Time;
use crate::web::board::{self, Html};
use crate::web::{Fields, Page, PageResult, Posted};

/// A page knows the draft that it was given, and perhaps one more whose saving was not confirmed.
const MOST_SEEN: usize = 2;

/// An answer that was never sent, on the page of a task that is over.
pub struct Unsent {
    /// The message that introduces it.
    pub label: &'static str,
    pub answer: String,
    /// Empty for a written question.
    pub board: Html,
}

/// The versions of the draft that the sender of this form has seen.
pub fn versions_seen(form: &Fields) -> Result<Vec<String>> {
    let answers_sent = form.number("answers-sent")?.unwrap_or_default();
    let texts = form.all("seen").into_iter().take(MOST_SEEN);
    Ok(texts
        .map(|text| drafts::version(answers_sent, text))
        .collect())
}

/// The script sends `quietly`, and stays where it is.
#[post("/tasks/{id}/draft")]
pub async fn save(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let (answer, seen) = (form.text("answer"), versions_seen(&form)?);
    match drafts::save(page.app(), &page.actor()?, &id, answer, &seen).await {
        Ok(_) if form.has("quietly") => Ok(HttpResponse::NoContent().finish()),
        Ok(_) => Ok(page.redirect_saying(format!("/tasks/{id}"), page.t("task-draft-saved"))),
        Err(error) if form.has("quietly") => tell_the_script(&page, &id, error).await,
        Err(error) => refuse(&page, &id, Fields::clone(&form), error).await,
    }
}

async fn tell_the_script(page: &Page, id: &str, error: Error) -> PageResult {
    let body = if error.code == drafts::CHANGED {
        let draft = drafts::get(page.app(), &page.actor()?, id).await?;
        json!({
            "saved": draft.answer.as_deref().unwrap_or_default(),
            "lastSent": draft.last_sent.as_deref().unwrap_or_default(),
            "answersSent": draft.answers_sent,
        })
    } else {
        json!({ "message": error.text(page.language()) })
    };
    Ok(HttpResponse::build(error.status).json(body))
}

impl TaskPage {
    pub(super) fn saved(&self) -> &str {
        self.task.draft.as_deref().unwrap_or_default()
    }

    pub(super) fn last_sent(&self) -> &str {
        self.sent.last().map_or("", |sent| &sent.answer)
    }

    /// What the student last saved or sent, from any device.
    pub(super) fn latest(&self) -> &str {
        self.task.draft.as_deref().unwrap_or(self.last_sent())
    }

    /// Whether the box of a written answer differs from what the teacher has.
    pub(super) fn has_unsent_edit(&self) -> bool {
        !is_same(self.form.text("answer"), self.last_sent())
    }

    pub(super) fn awaits_marking(&self) -> bool {
        self.verdict()
            .is_some_and(|sent| sent.verdict.status == Status::Pending)
    }

    /// In milliseconds, so that the script does not depend on the device's clock.
    pub(super) fn closes_in(&self) -> Option<i64> {
        Some(self.task.closes_at?.millis() - Time::now().millis())
    }

    /// What the site had saved when the task ended, and what the student's screen had beyond that.
    pub(super) async fn never_sent(&self) -> Result<Vec<Unsent>> {
        let on_screen = match &self.task.posed {
            _ if self.is_practice() => String::new(),
            Some(posed) => board::answer_so_far(posed, &self.form),
            None => self.form.text("answer").to_owned(),
        };
        let mut found: Vec<Unsent> = Vec::new();
        for (label, answer) in [
            ("task-draft-unsent", self.saved()),
            ("draft-never-saved", on_screen.as_str()),
        ] {
            let is_known = answer.trim().is_empty()
                || self.sent.iter().any(|sent| is_same(&sent.answer, answer))
                || found.iter().any(|other| is_same(&other.answer, answer));
            if is_known {
                continue;
            }
            let board = match &self.task.posed {
                Some(posed) => board::unmarked(&self.page, posed, answer).await?,
                None => Html::default(),
            };
            found.push(Unsent {
                label,
                answer: answer.to_owned(),
                board,
            });
        }
        Ok(found)
    }
}
