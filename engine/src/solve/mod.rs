//! Solvers, each written once over [`Game`]. A value is either proved or unknown.

mod analysis;
mod cache;
mod heaps;
mod lookahead;
mod margins;
mod memory;
mod minimax;
mod opponent;
mod retrograde;
mod solitaire;
mod table;
mod tree;
mod value;

pub use analysis::{Analysis, Effort, MoveAnalysis, Progress, analyse};
pub use cache::{Growing, Weighed, cached, reserved};
pub use heaps::{Impartial, grundy, heaps};
pub use margins::{Scored, margins, margins_of_endgames};
pub use minimax::Minimax;
pub use opponent::{Strength, reply};
pub use solitaire::OnePlayer;
pub use table::table;
pub use tree::{Step, Tree};
pub use value::{Fate, Value, result_code, result_name};

use crate::{Budget, Exhausted, Game};

/// A way of finding exact values. It may remember what it has worked out.
pub trait Solve<G: Game> {
    /// The value for the side to move. It is called on a finished position only if the game keeps a
    /// score.
    fn value(&mut self, position: &G::Position, budget: &mut Budget) -> Result<Value, Exhausted>;

    /// The name of this variant's cached table, if it has one.
    fn variant(&self) -> Option<&str> {
        None
    }

    /// Stops using any shared table whose contents would change what a budget can prove.
    fn stop_sharing(&mut self) {}
}

pub type Solver<G> = Box<dyn Solve<G>>;

/// A solver from a function of the game's own, which returns `None` where it does not know.
pub fn own<G: Game>(knows: impl FnMut(&G::Position) -> Option<Value> + 'static) -> Solver<G> {
    struct Own<F>(F);
    impl<G: Game, F: FnMut(&G::Position) -> Option<Value>> Solve<G> for Own<F> {
        fn value(&mut self, position: &G::Position, _: &mut Budget) -> Result<Value, Exhausted> {
            (self.0)(position).ok_or(Exhausted)
        }
    }
    Box::new(Own(knows))
}

/// Exact values from whichever solver a game names, finished positions included.
pub struct Oracle<G: Game> {
    game: G,
    solver: Option<Solver<G>>,
    /// The search for a one-player game, used where its own solver does not know.
    alone: Option<OnePlayer<G>>,
}

impl<G: Game> Oracle<G> {
    pub fn new(game: &G) -> Self {
        Self {
            game: game.clone(),
            solver: game.solver(),
            alone: (game.sides().len() == 1).then(|| OnePlayer::new(game)),
        }
    }

    /// An oracle whose results within a budget do not depend on what earlier requests have cached.
    pub fn repeatable(game: &G) -> Self {
        let mut oracle = Self::new(game);
        if let Some(solver) = &mut oracle.solver {
            solver.stop_sharing();
        }
        oracle
    }

    pub fn value(
        &mut self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<Value, Exhausted> {
        if let Some(outcome) = self.game.outcome(position) {
            let ended = Value::at_the_end(&self.game, position, outcome);
            // If the game stopped at a majority, the margin is the one that playing on would give.
            let solver = self.solver.as_mut().filter(|_| ended.margin.is_some());
            let played_out = solver.and_then(|solver| solver.value(position, budget).ok());
            let margin = played_out.and_then(|value| value.margin);
            return Ok(Value { margin, ..ended });
        }
        let known = self.solver.as_mut().ok_or(Exhausted);
        let known = known.and_then(|solver| solver.value(position, budget));
        match (known, &mut self.alone) {
            (Err(_), Some(search)) => search.value(position, budget),
            _ => known,
        }
    }

    /// What a move is worth to the side that makes it.
    pub fn value_of_move(
        &mut self,
        position: &G::Position,
        played: G::Move,
        budget: &mut Budget,
    ) -> Result<Value, Exhausted> {
        let next = self.game.play(position, played);
        let again = self.game.mover(&next) == self.game.mover(position);
        Ok(self.value(&next, budget)?.one_ply_earlier(again))
    }

    /// The move that wins fastest or loses slowest, the first in alphabetical order on a tie.
    pub fn best_move(
        &mut self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<Option<G::Move>, Exhausted> {
        let mut moves = self.game.legal_moves(position);
        moves.sort_by_cached_key(|&played| self.game.write_move(position, played));
        let mut best = None;
        for played in moves {
            let merit = self.value_of_move(position, played, budget)?.merit();
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, played));
            }
        }
        Ok(best.map(|(_, played)| played))
    }
}

/// A position's value, if it can be proved within `nodes`. For a one-player game it includes the
/// fewest moves, if the budget allows.
pub fn value_within<G: Game>(game: &G, position: &G::Position, nodes: u64) -> Option<Value> {
    let (mut oracle, budget) = (Oracle::new(game), &mut Budget::new(nodes));
    let value = oracle.value(position, budget).ok()?;
    let search = oracle.alone.as_mut().filter(|_| value.fate == Fate::Win);
    let fewest = search.and_then(|search| search.fewest(position, budget).ok()?);
    Some(fewest.map_or(value, |moves| value.in_plies(moves)))
}

/// A position's value for its mover, if a small budget proves it.
pub fn value<G: Game>(game: &G, position: &G::Position) -> Option<Value> {
    let budget = &mut Budget::new(500_000);
    Oracle::new(game).value(position, budget).ok()
}
