//! What is legal in a game, and who wins.

use std::fmt::Debug;
use std::hash::Hash;

use super::Outcome;
use crate::Side;

/// The rules of a game under one choice of options.
pub trait GameRules: Clone + Send + Sync + 'static {
    /// A position is small, has no history, and says who moves. Any counter that a rule needs
    /// belongs in it.
    type Position: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    /// A move is a whole decision, such as a mill with its removal, or a full chain of jumps.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// Stable ids, in the order of [`Side`], each named by the message `side-ID`.
    fn sides(&self) -> &'static [&'static str];

    /// The starting position.
    fn start(&self) -> Self::Position;

    /// The side to move.
    fn mover(&self, position: &Self::Position) -> Side;

    /// Appends the legal moves. This is the only definition of legality. A finished game has none.
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after a move, which is always one that [`GameRules::moves`] listed.
    fn play(&self, position: &Self::Position, played: Self::Move) -> Self::Position;

    /// How the game ended. It must be `Some` exactly when there is no legal move.
    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// The seeds or pieces still in play, on the board, in hand or in a store. Tests use it to
    /// check that nothing appears or vanishes.
    fn material(&self, position: &Self::Position) -> u32;

    // The rest are optional.

    /// The position without whatever does not count towards repeating it, such as move counters.
    fn repetition_key(&self, position: &Self::Position) -> Self::Position {
        *position
    }

    /// What happens when a position comes up for the third time.
    fn on_third_repetition(&self, _position: &Self::Position) -> Option<Outcome> {
        (self.sides().len() == 2).then(|| Outcome::draw("repetition"))
    }

    /// How much material a move takes out of play.
    fn removes(&self, _position: &Self::Position, _played: Self::Move) -> u32 {
        0
    }

    /// What each side captures by a move. By default, the mover captures whatever the move removes.
    fn takings(&self, position: &Self::Position, played: Self::Move) -> [u32; 2] {
        let mut takings = [0; 2];
        takings[self.mover(position).index()] = self.removes(position, played);
        takings
    }

    /// [`GameRules::moves`] as a new list. There is no need to override it.
    fn legal_moves(&self, position: &Self::Position) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.moves(position, &mut moves);
        moves
    }
}
