//! Marking written answers: the whole class on one page, saved together.

use crate::assignments::submissions::SubmissionView;
use crate::assignments::{AssignmentView, ItemView};
use crate::classes::store::people::Student;
use crate::classes::students;
use crate::gradebook::files::Scale;
use crate::gradebook::unsent::{self, UnsentAnswer};
use crate::gradebook::written::{self, WrittenAnswer, WrittenMark};
use crate::http::pages::prelude::*;
use crate::http::pages::rows::{RowResults, RowVersion};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, mark));
}

#[derive(Template)]
#[template(path = "assignments/written.html")]
struct WrittenPage {
    page: Page,
    assignment: AssignmentView,
    students: Vec<Student>,
    answers: Vec<WrittenAnswer>,
    unsent: Vec<UnsentAnswer>,
    scale: Scale,
    form: FormState,
    results: RowResults,
}

impl WrittenPage {
    fn answers_to(&self, item: &ItemView) -> Vec<&WrittenAnswer> {
        let all = self.answers.iter();
        all.filter(|it| it.submission.item_id == item.id).collect()
    }

    fn unsent_to(&self, item: &ItemView) -> Vec<&UnsentAnswer> {
        let all = self.unsent.iter();
        all.filter(|it| it.item_id == item.id).collect()
    }
}

fn versions(answer: &WrittenAnswer) -> impl Iterator<Item = &SubmissionView> {
    [&answer.submission]
        .into_iter()
        .chain(answer.less_late.iter().rev())
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MarksForm {
    scale: String,
    /// The id of each row.
    submission: Vec<SubmissionId>,
}

/// The fields that begin with a submission's id.
#[derive(Default, Deserialize)]
#[serde(default)]
struct MarkRow {
    shown: String,
    score: String,
    comment: String,
}

fn row_of(form: &Fields, submission_id: &SubmissionId) -> MarkRow {
    let row = form.under(&field(submission_id, ""));
    row.parse().unwrap_or_default()
}

fn field(submission_id: &str, name: &str) -> String {
    format!("{submission_id}.{name}")
}

/// A row that was refused keeps what was `typed`. The others show what is stored.
async fn draw(
    page: Page,
    id: &AssignmentId,
    scale: Scale,
    typed: &Fields,
    results: RowResults,
) -> PageResult {
    let (actor, assignment) = (page.actor()?, taught::assignment(&page, id).await?);
    let answers = written::answers(page.app(), &actor, id).await?;
    let boxes = answers.iter().flat_map(versions).flat_map(|sent| {
        let mut score = scale.typed(&page, sent.verdict.score);
        let mut comment = sent.comment.clone().unwrap_or_default();
        let mut shown = RowVersion::write(&sent.version, &[&score, &comment]);
        if results.refusal(&sent.id).is_some() {
            let row = row_of(typed, &sent.id);
            (score, comment) = (row.score, row.comment);
            // Only a teacher who has been shown their colleague's mark may replace it.
            if !results.is_stale(&sent.id) {
                shown = row.shown;
            }
        }
        let boxes = [("shown", shown), ("score", score), ("comment", comment)];
        boxes.map(|(name, value)| (field(&sent.id, name), value))
    });
    render(&WrittenPage {
        form: boxes.collect::<Fields>().into(),
        students: students::list(page.app(), &actor, &assignment.class_id).await?,
        unsent: unsent::of_assignment(page.app(), &actor, id).await?,
        page,
        assignment,
        answers,
        scale,
        results,
    })
}

#[get("/assignments/{id}/written")]
async fn show(page: Page, id: Path<AssignmentId>, scale: Scale) -> PageResult {
    draw(page, &id, scale, &Fields::default(), RowResults::default()).await
}

async fn save(page: &Page, form: &Posted<MarksForm>, scale: Scale) -> Result<RowResults> {
    let (actor, mut results) = (page.actor()?, RowResults::default());
    for id in &form.submission {
        let row = row_of(&form.fields, id);
        let shown = RowVersion::read(&row.shown);
        if !shown.is_changed_by(&[&row.score, &row.comment]) {
            continue;
        }
        let marked = async {
            let given = WrittenMark {
                score: scale.read(&row.score, &field(id, "score"))?,
                comment: Some(Some(row.comment.clone())),
                version: shown.version,
            };
            written::mark(page.app(), &actor, id, given).await
        };
        results.note(id, marked.await)?;
    }
    Ok(results)
}

#[post("/assignments/{id}/written")]
async fn mark(
    page: Page,
    id: Path<AssignmentId>,
    scale: Scale,
    form: Posted<MarksForm>,
) -> PageResult {
    taught::assignment(&page, &id).await?;
    let scale = scale.or_named(&form.scale);
    let results = save(&page, &form, scale).await?;
    if !results.is_complete() {
        return draw(page, &id, scale, &form.fields, results).await;
    }
    let done = page.t("written-saved").with("count", results.saved);
    Ok(page.redirect_saying(format!("/assignments/{id}/written"), done))
}
