//! How a game's positions and moves are written and read.

use super::{Drawing, Pick};
use crate::scene::Label;
use crate::{Message, Scene, notation};

/// A game as text. It builds on [`Drawing`], because by default a move is written as the sites touched.
pub trait Notation: Drawing {
    /// Reads a position. One that the rules do not allow is refused, with the cause.
    fn read_position(&self, text: &str) -> Result<Self::Position, Message>;

    /// Writes a position, so that [`Notation::read_position`] reads it back.
    fn write_position(&self, position: &Self::Position) -> String;

    // The rest are optional.

    /// Writes a move as one word, without spaces, commas or semicolons. By default, it is the
    /// move's picks joined by hyphens.
    fn write_move(&self, position: &Self::Position, played: Self::Move) -> String {
        join_picks(&self.picks(position, played))
    }

    /// Whether a word looks like a move, legal or not. Any other word makes an answer unreadable
    /// rather than wrong.
    fn is_move_text(&self, word: &str) -> bool {
        names_sites(&self.scene(&self.start()), word)
    }

    /// Splits a line, as people type it, into one word for each move.
    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        notation::readable_words(notation::words(text)?, |word| self.is_move_text(word))
    }

    /// The legal move that a word of [`Notation::split_line`] names, or why there is none.
    fn read_move(&self, position: &Self::Position, word: &str) -> Result<Self::Move, Message> {
        find_move(self, position, word).ok_or_else(|| Message::new("move-not-legal"))
    }

    /// The ids of the game's notations, if it has several, each named by the message `notation-ID`.
    /// The first is the one that [`Notation::write_move`] and the scene's labels use.
    fn notations(&self) -> &'static [&'static str] {
        &[]
    }

    /// Writes a move for display in one of those notations. It may end with a remark in brackets.
    fn write_move_in(
        &self,
        _notation: &str,
        position: &Self::Position,
        played: Self::Move,
    ) -> String {
        self.write_move(position, played)
    }

    /// The labels round the board that go with one of those notations.
    fn labels_in(&self, _notation: &str) -> Vec<Label> {
        self.scene(&self.start()).labels
    }
}

/// Whether a word is names of sites joined by `-` or `x`.
fn names_sites(scene: &Scene, word: &str) -> bool {
    let word = word.to_lowercase();
    word.split(['-', 'x']).all(|name| {
        scene
            .sites
            .iter()
            .any(|site| site.name.eq_ignore_ascii_case(name))
    })
}

/// The legal move written as `word`, or as one of its ways of being picked, in any letter case.
fn find_move<G: Notation>(game: &G, position: &G::Position, word: &str) -> Option<G::Move> {
    let moves = game.legal_moves(position);
    let is_written = |played: &&G::Move| {
        game.write_move(position, **played)
            .eq_ignore_ascii_case(word)
    };
    let is_picked = |played: &&G::Move| {
        game.pick_paths(position, **played)
            .iter()
            .any(|path| join_picks(path).eq_ignore_ascii_case(word))
    };
    moves
        .iter()
        .find(is_written)
        .or_else(|| moves.iter().find(is_picked))
        .copied()
}

fn join_picks(picks: &[Pick]) -> String {
    picks.iter().map(Pick::name).collect::<Vec<_>>().join("-")
}
