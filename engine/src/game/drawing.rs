//! How a game looks, and how a player makes a move by touching it.

use super::GameRules;
use crate::scene::Piece;
use crate::{Scene, Side};

/// One touch in making a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Pick {
    /// A site of the scene, by name.
    Site(String),
    /// A button beside the board, such as a direction, labelled by the message `choice-CODE`.
    Choice(&'static str),
}

impl Pick {
    pub fn site(name: impl Into<String>) -> Self {
        Self::Site(name.into())
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Site(name) => name,
            Self::Choice(code) => code,
        }
    }
}

/// A game on the screen. Searches never call these methods, so they may allocate freely.
pub trait Drawing: GameRules {
    /// The position as things on a board, from which come its picture, its buttons and its
    /// description.
    fn scene(&self, position: &Self::Position) -> Scene;

    /// The touches that make a move. No two moves have the same list, though one list may be the
    /// beginning of another.
    fn picks(&self, position: &Self::Position, played: Self::Move) -> Vec<Pick>;

    // The rest are optional.

    /// Every list of touches that makes a move, for games where their order or route is free.
    fn pick_paths(&self, position: &Self::Position, played: Self::Move) -> Vec<Vec<Pick>> {
        vec![self.picks(position, played)]
    }

    /// The frames that animate a move. The last one shows the new position.
    fn trace(&self, position: &Self::Position, played: Self::Move) -> Vec<Scene> {
        let after = self.scene(&self.play(position, played));
        vec![after.reached_from(&self.scene(position))]
    }

    /// The pieces that a teacher cycles through on a site when setting a position up. Seeds need no
    /// entry.
    fn pieces(&self) -> &'static [Piece] {
        &[]
    }

    /// The position that an edited scene shows, as text. It need not be valid, since it is checked
    /// when it is read. With `None`, teachers must type positions.
    fn position_shown(&self, _scene: &Scene, _mover: Side) -> Option<String> {
        None
    }
}
