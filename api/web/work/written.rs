//! Marking written answers: the whole class on one page, saved together.

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;

use super::taught;
use crate::error::Result;
use crate::service::assignments::{AssignmentView, ItemView};
use crate::service::marks::files::Scale;
use crate::service::submissions::SubmissionView;
use crate::service::unsent::{self, UnsentAnswer};
use crate::service::written::{self, WrittenAnswer, WrittenMark};
use crate::web::rows::{Saving, Shown};
use crate::web::{Fields, FormState, Page, PageResult, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, mark));
}

#[derive(Template)]
#[template(path = "work/written.html")]
struct WrittenPage {
    page: Page,
    assignment: AssignmentView,
    answers: Vec<WrittenAnswer>,
    unsent: Vec<UnsentAnswer>,
    scale: Scale,
    form: FormState,
    saving: Saving,
}

impl WrittenPage {
    fn answers_to(&self, item: &ItemView) -> Vec<&WrittenAnswer> {
        self.answers
            .iter()
            .filter(|answer| answer.submission.item_id == item.id)
            .collect()
    }

    fn unsent_to(&self, item: &ItemView) -> Vec<&UnsentAnswer> {
        self.unsent
            .iter()
            .filter(|one| one.item_id == item.id)
            .collect()
    }
}

/// The latest comes first.
fn versions(answer: &WrittenAnswer) -> impl Iterator<Item = &SubmissionView> {
    [&answer.submission]
        .into_iter()
        .chain(answer.less_late.iter().rev())
}

fn field(submission_id: &str, name: &str) -> String {
    format!("{submission_id}.{name}")
}

/// A row that was refused keeps what was `typed`. The others show what is stored.
async fn draw(page: Page, id: &str, scale: Scale, typed: &Fields, saving: Saving) -> PageResult {
    let (actor, assignment) = (page.actor()?, taught(&page, id).await?);
    let answers = written::answers(page.app(), &actor, id).await?;
    let boxes = answers.iter().flat_map(versions).flat_map(|sent| {
        let mut score = scale.typed(&page, sent.verdict.score);
        let mut comment = sent.comment.clone().unwrap_or_default();
        let mut shown = Shown::write(&sent.version, &[&score, &comment]);
        if saving.refusal(&sent.id).is_some() {
            let kept = |name| typed.text(&field(&sent.id, name)).to_owned();
            (score, comment) = (kept("score"), kept("comment"));
            // Only a teacher who has been shown their colleague's mark may replace it.
            if !saving.is_stale(&sent.id) {
                shown = kept("shown");
            }
        }
        let boxes = [("shown", shown), ("score", score), ("comment", comment)];
        boxes.map(|(name, value)| (field(&sent.id, name), value))
    });
    render(&WrittenPage {
        form: boxes.collect::<Fields>().into(),
        unsent: unsent::of_assignment(page.app(), &actor, id).await?,
        page,
        assignment,
        answers,
        scale,
        saving,
    })
}

#[get("/assignments/{id}/written")]
async fn show(page: Page, id: Path<String>, scale: Scale) -> PageResult {
    draw(page, &id, scale, &Fields::default(), Saving::default()).await
}

async fn save(page: &Page, form: &Fields, scale: Scale) -> Result<Saving> {
    let (actor, mut saving) = (page.actor()?, Saving::default());
    for id in form.all("submission") {
        let text = |name| form.text(&field(id, name));
        let shown = Shown::read(text("shown"));
        if !shown.is_changed_by(&[text("score"), text("comment")]) {
            continue;
        }
        let marked = async {
            let given = WrittenMark {
                score: scale.read(form, &field(id, "score"))?,
                comment: Some(Some(text("comment").to_owned())),
                version: shown.version,
            };
            written::mark(page.app(), &actor, id, given).await
        };
        saving.note(id, marked.await)?;
    }
    Ok(saving)
}

#[post("/assignments/{id}/written")]
async fn mark(page: Page, id: Path<String>, scale: Scale, form: Posted) -> PageResult {
    taught(&page, &id).await?;
    let scale = scale.or_named(form.text("scale"));
    let saving = save(&page, &form, scale).await?;
    if !saving.is_complete() {
        return draw(page, &id, scale, &form, saving).await;
    }
    let done = page.t("written-saved").with("count", saving.saved);
    Ok(page.redirect_saying(format!("/assignments/{id}/written"), done))
}
