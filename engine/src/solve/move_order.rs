//! The order in which a lookahead tries moves. The sooner it tries the best, the less it searches.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::{Game, Side};

/// Below this depth, evaluating every move would cost more than the better order saves.
pub const SORTED_FROM_DEPTH: u8 = 3;
const HISTORY_BITS: u32 = 12;

/// The moves of every position on the line being searched, in one stack, so that no node allocates.
pub struct MoveStack<G: Game> {
    moves: Vec<G::Move>,
    /// A sort key and a place among the position's moves. It holds no moves itself, so every game
    /// shares one compiled copy of the sort.
    order: Vec<(i32, u16)>,
    /// For each ply, the move that last caused a cut-off.
    killers: Box<[Option<G::Move>; 256]>,
    /// How well each move has done lately, in any position, by its hash.
    history: Box<[i16; 1 << HISTORY_BITS]>,
}

#[inline]
fn history_slot<G: Game>(side: Side, played: G::Move) -> usize {
    let hash = FxBuildHasher.hash_one((side.index(), played));
    (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HISTORY_BITS)) as usize
}

impl<G: Game> MoveStack<G> {
    pub fn new() -> Self {
        Self {
            moves: Vec::new(),
            order: Vec::new(),
            killers: Box::new([None; 256]),
            history: Box::new([0; 1 << HISTORY_BITS]),
        }
    }

    /// Pushes a position's moves: the remembered best, then the killer, then the rest by their
    /// evaluation or their history. Returns their turns, for [`Self::get`].
    pub fn push(
        &mut self,
        game: &G,
        position: &G::Position,
        (depth, ply): (u8, u8),
        remembered: Option<u16>,
    ) -> Range<usize> {
        let (base, mover) = (self.order.len(), game.mover(position));
        game.moves(position, &mut self.moves);
        for (place, &played) in self.moves[base..].iter().enumerate() {
            let priority = if remembered == Some(place as u16) {
                i32::MAX
            } else if depth >= SORTED_FROM_DEPTH {
                let next = game.play(position, played);
                let sign = if game.mover(&next) == mover { 1 } else { -1 };
                let history = self.history[history_slot::<G>(mover, played)];
                sign * game.evaluate(&next) + i32::from(history) / 16
            } else if self.killers[usize::from(ply)] == Some(played) {
                i32::MAX - 1
            } else {
                self.history[history_slot::<G>(mover, played)].into()
            };
            self.order.push((-priority, place as u16));
        }
        self.order[base..].sort_unstable();
        base..self.order.len()
    }

    /// The move whose turn it is, and its place in the game's own list.
    #[inline]
    pub fn get(&self, turns: &Range<usize>, turn: usize) -> (G::Move, u16) {
        let (_, place) = self.order[turn];
        (self.moves[turns.start + usize::from(place)], place)
    }

    /// Notes that the move of this turn caused a cut-off, and that those before it did not.
    pub fn reward(&mut self, turns: &Range<usize>, turn: usize, mover: Side, ply: u8) {
        const LIMIT: i16 = 1024;
        self.killers[usize::from(ply)] = Some(self.get(turns, turn).0);
        for tried in turns.start..=turn {
            let history = &mut self.history[history_slot::<G>(mover, self.get(turns, tried).0)];
            *history += (if tried == turn { LIMIT } else { -LIMIT } - *history) / 32;
        }
    }

    /// Forgets the moves from this turn on.
    #[inline]
    pub fn truncate(&mut self, turn: usize) {
        self.moves.truncate(turn);
        self.order.truncate(turn);
    }
}
