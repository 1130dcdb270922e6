//! Solvers, each written once over [`Game`]. A value is either proved or unknown.

mod analysis;
mod cache;
mod estimate;
mod heaps;
mod learner;
mod lookahead;
mod margins;
mod minimax;
mod move_order;
mod opponent;
mod oracle;
mod repetition;
mod retrograde;
mod solitaire;
mod table;
mod transposition;
mod tree;

pub use analysis::{Analysis, Effort, MoveAnalysis, SearchProgress, analyse};
pub use cache::{GrowingTable, MemoryUse, cached, reserved};
pub use estimate::Estimate;
pub use heaps::{Impartial, grundy, heaps};
pub use margins::{LONG_SEARCH, Scored, margins_of_endgames};
pub use minimax::Minimax;
pub use opponent::{Strength, opinion, reply};
pub use oracle::{Oracle, value, value_within};
pub use solitaire::OnePlayer;
pub use table::table;
pub use tree::{Step, Tree};

pub use crate::game::{GameResult, Solve, Solver, Value, result_code, result_name};
use crate::{Budget, Exhausted, Game};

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

/// A solver that asks `second` whatever `first` does not know.
pub fn either<G: Game>(first: Solver<G>, second: Solver<G>) -> Solver<G> {
    struct Either<G>(Solver<G>, Solver<G>);
    impl<G: Game> Solve<G> for Either<G> {
        fn value(&mut self, at: &G::Position, budget: &mut Budget) -> Result<Value, Exhausted> {
            (self.0.value(at, budget)).or_else(|_| self.1.value(at, budget))
        }
    }
    Box::new(Either(first, second))
}
