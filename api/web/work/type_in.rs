//! The form on which a teacher types in the answers from paper.

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;
use siembra_engine::exercise::BLANK;

use super::taught;
use crate::error::Result;
use crate::service::assignments::AssignmentView;
use crate::service::paper::{self, NOTHING_TYPED, PaperAnswer, PaperAnswers, Sheet, SheetOptions};
use crate::service::submissions::SubmissionView;
use crate::service::tasks::AssignedTask;
use crate::web::rows::{Saving, Shown};
use crate::web::{Fields, FormState, Page, PageResult, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, save));
}

#[derive(Template)]
#[template(path = "work/type_in.html")]
struct TypeInPage {
    page: Page,
    assignment: AssignmentView,
    sheets: Vec<Sheet>,
    /// Each box is named by its task's id. A task of several parts has a box for each.
    form: FormState,
    saving: Saving,
}

impl TypeInPage {
    fn is_chosen(&self, task: &AssignedTask, part: &usize, option: &str) -> bool {
        self.form.all(&task.id).get(*part) == Some(&option)
    }
}

fn typed_for<'a>(sheet: &'a Sheet, task: &AssignedTask) -> Option<&'a SubmissionView> {
    sheet.typed.iter().find(|one| one.task_id == task.id)
}

fn shown_field(task_id: &str) -> String {
    format!("{task_id}.shown")
}

/// The answer in a task's boxes. A part that the student left blank keeps its place.
fn answer_in(boxes: &[&str]) -> String {
    if boxes.iter().all(|text| text.trim().is_empty()) {
        return String::new();
    }
    let parts = boxes
        .iter()
        .map(|&text| if text.is_empty() { BLANK } else { text });
    parts.collect::<Vec<_>>().join(" ")
}

/// Opening this page makes no sheets, since that would fix what each item asks.
async fn made_sheets(page: &Page, id: &str) -> Result<Vec<Sheet>> {
    let options = SheetOptions {
        existing: true,
        ..SheetOptions::default()
    };
    paper::sheets(page.app(), &page.actor()?, id, options).await
}

/// A box that was refused keeps what was `typed`. The others show what is stored.
async fn draw(page: Page, id: &str, typed: &Fields, saving: Saving) -> PageResult {
    let (sheets, mut boxes) = (made_sheets(&page, id).await?, Vec::new());
    for sheet in &sheets {
        for task in &sheet.tasks {
            let stored = typed_for(sheet, task);
            // A quiz's lists hold its options as the engine writes them, however they were typed.
            let answer = stored.map_or("", |one| match (&task.task.parts, &one.whole) {
                (Some(_), Some(verdict)) => &verdict.answer,
                _ => &one.answer,
            });
            let mut shown = Shown::write(stored.map_or(NOTHING_TYPED, |one| &one.id), &[answer]);
            let mut texts = match task.task.parts {
                Some(_) => answer.split_whitespace().collect(),
                None => vec![answer],
            };
            if saving.refusal(&task.id).is_some() {
                texts = typed.all(&task.id);
                // Only a teacher who has been shown their colleague's answer may replace it.
                if !saving.is_stale(&task.id) {
                    shown = typed.text(&shown_field(&task.id)).to_owned();
                }
            }
            boxes.push((shown_field(&task.id), shown));
            boxes.extend(
                texts
                    .into_iter()
                    .map(|text| (task.id.clone(), text.to_owned())),
            );
        }
    }
    render(&TypeInPage {
        assignment: taught(&page, id).await?,
        form: Fields::from_iter(boxes).into(),
        page,
        sheets,
        saving,
    })
}

#[get("/assignments/{id}/paper/answers")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    draw(page, &id, &Fields::default(), Saving::default()).await
}

#[post("/assignments/{id}/paper/answers")]
async fn save(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let (actor, mut saving) = (page.actor()?, Saving::default());
    taught(&page, &id).await?;
    let mut task_ids: Vec<_> = form.iter().map(|(name, _)| name).collect();
    task_ids.retain(|name| !name.contains('.'));
    task_ids.dedup();
    for task_id in task_ids {
        let answer = answer_in(&form.all(task_id));
        let shown = Shown::read(form.text(&shown_field(task_id)));
        if shown.is_changed_by(&[&answer]) {
            let answers = vec![PaperAnswer {
                task_id: task_id.to_owned(),
                answer,
                replaces: shown.version,
            }];
            let typed = paper::type_in(page.app(), &actor, &id, PaperAnswers { answers });
            saving.note(task_id, typed.await)?;
        }
    }
    if !saving.is_complete() {
        return draw(page, &id, &form, saving).await;
    }
    let done = page.t("paper-recorded").with("count", saving.saved);
    Ok(page.redirect_saying(format!("/assignments/{id}/paper/answers"), done))
}
