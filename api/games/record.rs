//! A game as text: its options, where it began, and its moves.

use serde::{Deserialize, Serialize};
use siembra_engine::catalog::{GameEntry, Rules};
use siembra_engine::{AnyPlay, Message};

use crate::book;
use crate::error::{Error, Result};
use crate::views::line_of;

/// Far more than any game between people lasts.
const MOST_MOVES: usize = 5000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    pub rules: Rules,
    pub position: Option<String>,
    pub moves: Vec<String>,
}

impl Record {
    /// At the start, or at a position in the book, whose options `rules` may change.
    pub fn begin(entry: &GameEntry, rules: Rules, preset: Option<&str>) -> Result<Self> {
        let mut record = Self::default();
        if let Some(preset) = preset {
            let unknown = || Error::invalid("unknown_preset").at("preset");
            let found = book::position(entry.id, preset).ok_or_else(unknown)?;
            (record.rules, record.position) = (found.rules, Some(found.position));
        }
        record.rules.extend(rules);
        record.rules = entry.complete(&record.rules)?;
        Ok(record)
    }

    /// The same game, with the moves of `play`.
    #[must_use]
    pub fn at(self, play: &dyn AnyPlay) -> Self {
        let moves = line_of(play);
        Self { moves, ..self }
    }

    pub fn play(&self, entry: &GameEntry) -> Result<Box<dyn AnyPlay>> {
        if self.moves.len() > MOST_MOVES {
            let message = Message::new("too-many-moves").with("most", MOST_MOVES);
            return Err(Error::invalid("too_many_moves").saying(message).at("moves"));
        }
        let name_the_move = |error: Error| match error.step {
            Some(step) => error.at(format!("moves[{}]", step - 1)),
            None => error,
        };
        let game = entry.with_rules(&self.rules)?;
        game.replay(self.position.as_deref(), &self.moves)
            .map_err(|refusal| name_the_move(refusal.into()))
    }
}
