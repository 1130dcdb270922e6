//! How to play an exercise: its rules, one example move, and its chapter.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use askama::Template;
use siembra_engine::Scene;
use siembra_engine::exercise::Exercise;
use siembra_engine::scene::Mark;

use super::{Html, Picture, is_fragment};
use crate::book;
use crate::error::Result;
use crate::web::Page;

struct Example {
    played: String,
    before: Scene,
    after: Scene,
}

#[derive(Template)]
#[template(path = "board/guide.html")]
struct Guide<'a> {
    page: &'a Page,
    exercise: &'a Exercise,
    example: Option<(&'a str, Picture, Picture)>,
    chapter: String,
}

/// A card for the side of a task's page. It takes a task posed and solved, and never changes.
pub async fn how_to_play(page: &Page, exercise: &'static Exercise) -> Result<Html> {
    static DRAWN: Mutex<BTreeMap<(&str, &str), Html>> = Mutex::new(BTreeMap::new());
    let drawn = || DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
    if is_fragment(page) {
        return Ok(Html::default());
    }
    if let Some(card) = drawn().get(&(exercise.id, page.lang())) {
        return Ok(card.clone());
    }
    let workers = &page.app().workers;
    let lane = page.reader().map_or(&workers.open, |_| &workers.class);
    let example = lane.run(move || work_out(exercise)).await?;
    let card = Html::of(&Guide {
        page,
        exercise,
        example: example.as_ref().map(|example| {
            let draw = |scene| Picture::of(page, scene);
            (
                example.played.as_str(),
                draw(&example.before),
                draw(&example.after),
            )
        }),
        chapter: chapter_link(page, book::chapter_of(exercise)),
    })?;
    drawn().insert((exercise.id, page.lang()), card.clone());
    Ok(card)
}

pub fn chapter_link(page: &Page, chapter: &str) -> String {
    format!("{}/book/{}/{chapter}.html", page.root(), page.lang())
}

fn work_out(exercise: &Exercise) -> Option<Example> {
    let mut play = exercise.example()?;
    let (played, after) = (play.line().pop()?.text, play.scene());
    play.undo();
    let mut before = play.scene();
    for site in &mut before.sites {
        site.mark = site.mark.filter(|mark| *mark == Mark::Highlight);
    }
    for pick in play.picks_of(&played)? {
        before.mark(pick.name(), Mark::Last);
    }
    Some(Example {
        played,
        before,
        after,
    })
}
