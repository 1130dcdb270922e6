//! The class at work on one assignment: live, and its results with the mistakes to discuss.

use siembra_engine::exercise::{Task, Verdict};

use crate::assignments::AssignmentView;
use crate::classes::store::classes::Class;
use crate::gradebook::insight::{self, Insight};
use crate::gradebook::live::{self, LiveGrid, LiveState, LiveStudent};
use crate::http::pages::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config.service((show_live, show_results, show_example));
}

#[derive(Template)]
#[template(path = "gradebook/live.html")]
struct LivePage {
    page: Page,
    assignment: AssignmentView,
    grid: LiveGrid,
    hide_names: bool,
}

impl LivePage {
    /// The item that a student is stuck on, or else working on, or else the first.
    fn item_in_hand(&self, student: &LiveStudent) -> Option<&str> {
        let first = |wanted| student.items.iter().position(|&state| state == wanted);
        let at = first(LiveState::Stuck)
            .or(first(LiveState::Working))
            .unwrap_or(0);
        Some(&self.grid.items.get(at)?.id)
    }

    fn count(&self, state: &LiveState) -> usize {
        let students = self.grid.students.iter();
        students.filter(|student| student.state == *state).count()
    }
}

#[derive(Deserialize)]
struct LiveQuery {
    hide_names: Option<bool>,
}

#[get("/assignments/{id}/live")]
async fn show_live(page: Page, id: Path<AssignmentId>) -> PageResult {
    let assignment = taught::assignment(&page, &id).await?;
    let hide_names = page.query().parse::<LiveQuery>()?.hide_names == Some(true);
    let grid = live::grid(page.app(), &page.actor()?, &id, hide_names).await?;
    render(&LivePage {
        page,
        assignment,
        grid,
        hide_names,
    })
}

#[derive(Template)]
#[template(path = "gradebook/results.html")]
struct ResultsPage {
    page: Page,
    class: Class,
    assignment: AssignmentView,
    insight: Insight,
}

#[get("/assignments/{id}/results")]
async fn show_results(page: Page, id: Path<AssignmentId>) -> PageResult {
    let assignment = taught::assignment(&page, &id).await?;
    let class = taught::class(&page, &assignment.class_id).await?;
    let insight = insight::of_assignment(page.app(), &page.actor()?, &id).await?;
    render(&ResultsPage {
        page,
        class,
        assignment,
        insight,
    })
}

/// One answer to discuss in class. It is anonymous, and hides the best line until asked.
#[derive(Template)]
#[template(path = "gradebook/example.html")]
struct ExamplePage {
    page: Page,
    assignment: AssignmentView,
    submission_id: SubmissionId,
    task: Task,
    verdict: Verdict,
    show_best: bool,
    replay: board::Html,
}

#[derive(Deserialize)]
struct ExampleQuery {
    reveal: Flag,
}

#[get("/assignments/{id}/results/{submission_id}")]
async fn show_example(page: Page, path: Path<(AssignmentId, SubmissionId)>) -> PageResult {
    let (id, submission_id) = path.into_inner();
    let assignment = taught::assignment(&page, &id).await?;
    let (task, verdict) = insight::example(page.app(), &page.actor()?, &id, &submission_id).await?;
    let show_best = page.query().parse::<ExampleQuery>()?.reveal.is_some();
    let replay = board::review(&page, &task, &verdict, show_best).await?;
    render(&ExamplePage {
        page,
        assignment,
        submission_id,
        task,
        verdict,
        show_best,
        replay,
    })
}
