//! The board as an input, for any page to print.
//!
//! A widget's forms send its state to the address of the page that holds it, so it needs no route
//! and no script. `board.js` fetches that same page and swaps the widget for its twin.

mod answering;
mod choices;
mod controls;
mod guide;
mod making;
mod moves;
mod notation;
mod picture;
mod review;

use std::fmt;

use askama::Template;
use siembra_engine::Scene;
use siembra_engine::catalog;
use siembra_engine::exercise::{Exercise, Task};

pub use self::answering::{Sending, answer_of, answer_so_far, answering, practising, unmarked};
pub use self::controls::{Controls, is_fragment};
pub use self::guide::{chapter_link, how_to_play};
pub use self::making::{Making, moves_since};
pub use self::moves::{Chip, Steps};
pub use self::notation::{Notation, labelled};
pub use self::picture::{Picture, Worth};
pub use self::review::review;
use super::Page;
use crate::error::{Error, Result};

/// Markup that a template has made, which another prints as it is.
#[derive(Clone, Debug, Default)]
pub struct Html(String);

impl Html {
    pub fn of(template: &impl Template) -> Result<Self> {
        template.render().map(Self).map_err(Error::internal)
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}

/// A board to look at.
pub fn still(page: &Page, scene: &Scene) -> Result<Html> {
    Html::of(&Picture::of(page, scene))
}

/// A board with a submit button `field=SITE` on each of `sites`, for a form of the caller's.
pub fn touchable(page: &Page, scene: &Scene, field: &str, sites: &[&str]) -> Result<Html> {
    Html::of(&Picture::of(page, scene).with_buttons(page, scene, field, sites))
}

fn exercise_of(task: &Task) -> Result<&'static Exercise> {
    catalog::exercise(&task.exercise).ok_or_else(Error::not_found)
}
