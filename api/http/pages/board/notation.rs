//! The reader's choice of notation, in a game that has several. It belongs to the page, not to one widget.

use siembra_engine::{AnyPlay, Scene};

use super::controls::BoardQuery;
use crate::http::pages::page::Page;

#[derive(Clone)]
pub struct Notation(Option<String>);

impl Notation {
    pub fn of(page: &Page) -> Self {
        // Without the script, the button that was pressed comes after the choice that the form carried.
        Self(BoardQuery::of(page).notation.pop())
    }

    /// `None` in a game with one notation.
    pub fn among(&self, notations: &[&'static str]) -> Option<&'static str> {
        let asked = notations.iter().find(|id| Some(**id) == self.0.as_deref());
        asked.or(notations.first()).copied()
    }

    pub fn spell(&self, play: &dyn AnyPlay) -> Vec<String> {
        play.line_in(self.among(play.notations()).unwrap_or_default())
    }
}

/// A scene of the play, with the labels of the chosen notation.
pub fn labelled(page: &Page, play: &dyn AnyPlay, mut scene: Scene) -> Scene {
    if let Some(notation) = Notation::of(page).among(play.notations()) {
        scene.labels = play.labels_in(notation);
    }
    scene
}
