//! A list of moves, and the buttons that step through it.

use std::borrow::Borrow;

use siembra_engine::exercise::Progress;
use siembra_engine::{AnyPlay, Ply};

use super::notation::Notation;
use crate::http::pages::page::Page;

pub struct ListedMove {
    /// The number of plies played, including this one.
    pub ply: usize,
    /// The number written before it; a reply has none.
    pub number: Option<usize>,
    pub text: String,
    pub tone: &'static str,
}

impl ListedMove {
    pub fn is_at(&self, ply: impl Borrow<usize>) -> bool {
        self.ply == *ply.borrow()
    }

    pub fn of_game(play: &dyn AnyPlay, notation: &Notation) -> Vec<Self> {
        let texts = notation.spell(play);
        let chip = |(index, ply): (usize, Ply)| Self {
            ply: index + 1,
            number: Some(index + 1),
            text: texts[index].clone(),
            tone: ["", "reply"][ply.side.index()],
        };
        play.line().into_iter().enumerate().map(chip).collect()
    }

    /// Numbers only the student's moves, as verdicts do. `singled_out` is a ply and its CSS class.
    pub(super) fn of_answer(
        page: &Page,
        progress: &Progress,
        singled_out: Option<(usize, &'static str)>,
    ) -> Vec<Self> {
        let (mut steps, texts) = (1.., Notation::of(page).spell(progress.play.as_ref()));
        let chip = |(index, ply): (usize, Ply)| {
            let is_own = ply.side == progress.student;
            Self {
                ply: index + 1,
                number: is_own.then(|| steps.next()).flatten(),
                text: texts[index].clone(),
                tone: match singled_out {
                    Some((ply, tone)) if ply == index + 1 => tone,
                    _ if is_own => "",
                    _ => "reply",
                },
            }
        };
        let line = progress.play.line();
        line.into_iter().enumerate().map(chip).collect()
    }
}

pub struct Steps {
    pub at: usize,
    pub last: usize,
}

impl Steps {
    /// Each button's name, and the ply that it leads to.
    pub fn buttons(&self) -> [(&'static str, usize); 4] {
        [
            ("first", 0),
            ("back", self.at.saturating_sub(1)),
            ("forward", self.last.min(self.at + 1)),
            ("last", self.last),
        ]
    }
}
