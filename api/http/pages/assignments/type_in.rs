//! The form on which a teacher types in the answers from paper.

use std::collections::BTreeMap;

use siembra_engine::exercise::BLANK;

use crate::assignments::AssignmentView;
use crate::assignments::paper::{
    self, NOTHING_TYPED, PaperAnswer, PaperAnswers, Sheet, SheetOptions,
};
use crate::assignments::submissions::SubmissionView;
use crate::assignments::tasks::AssignedTask;
use crate::http::pages::prelude::*;
use crate::http::pages::rows::{RowResults, RowVersion};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, save));
}

#[derive(Template)]
#[template(path = "assignments/type_in.html")]
struct TypeInPage {
    page: Page,
    assignment: AssignmentView,
    sheets: Vec<Sheet>,
    /// Each box is named by its task's id. A task of several parts has a box for each.
    form: FormState,
    results: RowResults,
}

impl TypeInPage {
    fn is_chosen(&self, task: &AssignedTask, part: &usize, option: &str) -> bool {
        self.form.all(&task.id).get(*part) == Some(&option)
    }
}

/// Holds the boxes of each task under its id, and its version under `ID.shown`.
type AnswersForm = BTreeMap<String, Vec<String>>;

fn shown_in<'a>(form: &'a AnswersForm, task_id: &str) -> &'a str {
    let shown = form.get(&shown_field(task_id)).and_then(|all| all.first());
    shown.map_or("", String::as_str)
}

fn typed_for<'a>(sheet: &'a Sheet, task: &AssignedTask) -> Option<&'a SubmissionView> {
    sheet.typed.iter().find(|one| one.task_id == task.id)
}

fn shown_field(task_id: &str) -> String {
    format!("{task_id}.shown")
}

/// The answer in a task's boxes. A part that the student left blank keeps its place.
fn answer_in(boxes: &[String]) -> String {
    if boxes.iter().all(|text| text.trim().is_empty()) {
        return String::new();
    }
    let parts = boxes
        .iter()
        .map(|text| if text.is_empty() { BLANK } else { text });
    parts.collect::<Vec<_>>().join(" ")
}

/// Loads only existing sheets, because making them would stop the teacher from editing the items.
async fn made_sheets(page: &Page, id: &AssignmentId) -> Result<Vec<Sheet>> {
    let options = SheetOptions {
        existing: true,
        ..SheetOptions::default()
    };
    paper::sheets(page.app(), &page.actor()?, id, options).await
}

/// A box that was refused keeps what was `typed`. The others show what is stored.
async fn draw(
    page: Page,
    id: &AssignmentId,
    typed: &AnswersForm,
    results: RowResults,
) -> PageResult {
    let (sheets, mut boxes) = (made_sheets(&page, id).await?, Vec::new());
    for sheet in &sheets {
        for task in &sheet.tasks {
            let stored = typed_for(sheet, task);
            // A quiz's lists hold its options as the engine writes them, however they were typed.
            let answer = stored.map_or("", |one| match (&task.task.parts, &one.whole) {
                (Some(_), Some(verdict)) => &verdict.answer,
                _ => &one.answer,
            });
            let mut shown =
                RowVersion::write(stored.map_or(NOTHING_TYPED, |one| &one.id), &[answer]);
            let mut texts = match task.task.parts {
                Some(_) => answer.split_whitespace().collect(),
                None => vec![answer],
            };
            if results.refusal(&task.id).is_some() {
                texts = typed[task.id.as_str()].iter().map(String::as_str).collect();
                // Only a teacher who has been shown their colleague's answer may replace it.
                if !results.is_stale(&task.id) {
                    shown = shown_in(typed, &task.id).to_owned();
                }
            }
            boxes.push((shown_field(&task.id), shown));
            boxes.extend(
                texts
                    .iter()
                    .map(|&text| (task.id.to_string(), text.to_owned())),
            );
        }
    }
    render(&TypeInPage {
        assignment: taught::assignment(&page, id).await?,
        form: Fields::from_iter(boxes).into(),
        page,
        sheets,
        results,
    })
}

#[get("/assignments/{id}/paper/answers")]
async fn show(page: Page, id: Path<AssignmentId>) -> PageResult {
    draw(page, &id, &AnswersForm::new(), RowResults::default()).await
}

#[post("/assignments/{id}/paper/answers")]
async fn save(page: Page, id: Path<AssignmentId>, form: Posted<AnswersForm>) -> PageResult {
    let (actor, mut results) = (page.actor()?, RowResults::default());
    taught::assignment(&page, &id).await?;
    for (task_id, boxes) in form.iter().filter(|(name, _)| !name.contains('.')) {
        let answer = answer_in(boxes);
        let shown = RowVersion::read(shown_in(&form, task_id));
        if shown.is_changed_by(&[&answer]) {
            let answers = vec![PaperAnswer {
                task_id: task_id.as_str().into(),
                answer,
                replaces: shown.version,
            }];
            let typed = paper::type_in(page.app(), &actor, &id, PaperAnswers { answers });
            results.note(task_id, typed.await)?;
        }
    }
    if !results.is_complete() {
        return draw(page, &id, &form, results).await;
    }
    let done = page.t("paper-recorded").with("count", results.saved);
    Ok(page.redirect_saying(format!("/assignments/{id}/paper/answers"), done))
}
