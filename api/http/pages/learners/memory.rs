//! Where the reader's practice is kept: in the database if they are signed in, or else in a cookie.

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use siembra_engine::catalog;
use siembra_engine::exercise::{Kind, Source, Status, Task};

use super::hints;
use crate::http::cookie;
use crate::http::pages::cookies;
use crate::http::pages::prelude::*;
use crate::identity::actor::ActorId;
use crate::learners::history::{self, Meeting};
use crate::learners::progress::Progress;
use crate::learners::visitor::Visitor;
use crate::time::Time;
use crate::views::ANSWER_LENGTH;

const KEPT_FOR: Duration = Duration::days(180);

pub fn visitor(page: &Page, request: &HttpRequest) -> Visitor {
    let packed = cookies::read(request, cookies::PRACTICE);
    let unpacked = packed.and_then(|packed| Visitor::unpack(&packed, &page.app().key));
    unpacked.unwrap_or_default()
}

pub fn forget_visitor(page: &Page) {
    let mut spent = cookie::build(page.app(), cookies::PRACTICE, String::new());
    spent.make_removal();
    page.set_cookie(spent);
}

pub async fn progress(page: &Page, request: &HttpRequest) -> Result<Progress> {
    match page.reader() {
        Some(actor) => history::progress(page.app(), actor).await,
        None => Ok(visitor(page, request).progress),
    }
}

/// Remembers that a practice page showed hints or checked an answer. Only generated tasks count,
/// since a preset's answer is in the book.
pub async fn note(page: &Page, request: &HttpRequest, task: &Task) -> Result<()> {
    let Source::Seeded { seed, level, .. } = task.source else {
        return Ok(());
    };
    let Some(level) = catalog::graded_level(&task.exercise, level) else {
        return Ok(());
    };
    // An address holds its answer, so a link on another site could otherwise answer for the reader.
    let origin = request.headers().get("sec-fetch-site");
    let is_from_elsewhere = origin.is_some_and(|site| site == "cross-site");
    let is_checked = page.query().iter().any(|field| field == ("do", "check"));
    let answer = board::answer_of(page.query());
    let mut is_correct = None;
    if is_checked && !is_from_elsewhere && answer.len() <= ANSWER_LENGTH {
        let (problem, typed) = (task.problem.clone(), answer.clone());
        let check = move || level.exercise.mark(&problem, &typed).ok();
        let verdict = page.app().workers.open.run(check).await?;
        // A board hands an illegal move back to be corrected, with no verdict, so it is no miss.
        let is_played = !matches!(task.kind, Kind::Choices | Kind::Text);
        let verdict = verdict.filter(|it| !(is_played && it.status == Status::Illegal));
        is_correct = verdict.map(|verdict| verdict.status == Status::Correct);
    }
    let is_helped = hints::are_wanted(page) || is_checked && is_from_elsewhere;

    if let Some(actor) = page.reader() {
        let meeting = Meeting {
            learner: ActorId::of(actor),
            level,
            seed,
        };
        if is_helped {
            meeting.note_help(page.app()).await?;
        }
        if let Some(is_correct) = is_correct {
            meeting.note_answer(page.app(), &answer, is_correct).await?;
        }
    } else if is_helped || is_correct.is_some() {
        let mut visitor = visitor(page, request);
        if is_helped {
            visitor.note_help(level, seed);
        }
        if let Some(is_correct) = is_correct {
            visitor.note_answer(level, seed, is_correct, Time::now());
        }
        let packed = visitor.pack(&page.app().key)?;
        let mut kept = cookie::build(page.app(), cookies::PRACTICE, packed);
        kept.set_max_age(KEPT_FOR);
        page.set_cookie(kept);
    }
    Ok(())
}
