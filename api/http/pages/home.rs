//! The front page: what this is, with a problem to try.

use siembra_engine::catalog::{self, Family, GameEntry};
use siembra_engine::exercise::{Exercise, Task};

use super::board::Html;
use super::games::gallery::{self, thumbnail};
use super::prelude::*;
use crate::practice::{Practice, TaskSource};

pub fn routes(config: &mut ServiceConfig) {
    config.service(home);
}

#[derive(Template)]
#[template(path = "home.html")]
struct FrontPage {
    page: Page,
    exercise: &'static Exercise,
    task: Task,
    board: Html,
    families: Vec<(Family, Vec<&'static GameEntry>)>,
}

#[get("/")]
async fn home(page: Page) -> PageResult {
    let (exercise, preset) = catalog::first_problem().ok_or_else(Error::not_found)?;
    let source = TaskSource {
        preset: Some(preset.to_owned()),
        ..TaskSource::default()
    };
    let practice = Practice::new(page.app(), None, exercise.id, page.language())?;
    let task = practice.task(source).await?;
    render(&FrontPage {
        board: board::practising(&page, &task).await?,
        families: gallery::by_family(|_| true),
        page,
        exercise,
        task,
    })
}
