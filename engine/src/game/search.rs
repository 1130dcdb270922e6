//! What a game can tell the solvers and the computer opponent.

use super::evaluation::{Sum, Tally, Weights};
use super::tables::{Table, TableMaker};
use super::{GameRules, Value};
use crate::{Budget, Exhausted};

/// Help for searches. Every method is optional, so `impl Search for MyGame {}` is enough to begin with.
pub trait Search: GameRules {
    /// The solver that gives exact values. Without one, they come only from search.
    fn solver(&self) -> Option<Solver<Self>> {
        None
    }

    /// How to make a table that is too large for a request, if this variant has one.
    fn table_maker(&self) -> Option<&dyn TableMaker> {
        None
    }

    /// The solver to use when some of that table is at hand.
    fn solver_with(&self, _table: Table) -> Option<Solver<Self>> {
        self.solver()
    }

    /// One position to stand for all that are equivalent by symmetry. It makes tables smaller.
    fn canonical(&self, position: &Self::Position) -> Self::Position {
        *position
    }

    /// Every position that poses the same problem: its mirror images and rotations, and those with
    /// the colours exchanged. Each of them must give the same set. Practice and marked work are
    /// kept apart by it. A game may list only some, such as those seen from the first side, or a
    /// single one to stand for them all.
    fn images(&self, position: &Self::Position) -> Vec<Self::Position> {
        vec![*position]
    }

    /// The position that decides whether this one is for practice or for marked work. Where
    /// solutions keep passing through positions that are tasks themselves, it can be one that they
    /// all lead to, so that no solution crosses from one pool to the other.
    fn pooled_with(&self, position: &Self::Position) -> Self::Position {
        *position
    }

    /// A heuristic score for the mover, within ±10,000, for searches that cannot reach the end.
    /// Write it by hand, or leave it to weigh [`Search::count_terms`].
    #[inline]
    fn evaluate(&self, position: &Self::Position) -> i32 {
        let mut sum = Sum::new(self.weights());
        self.count_terms(position, &mut sum);
        sum.total
    }

    /// Counts what may matter in a position, as the mover sees it: always the same terms, in the
    /// same order.
    fn count_terms(&self, _position: &Self::Position, _tally: &mut impl Tally) {}

    /// What those terms are worth.
    fn weights(&self) -> Weights {
        &[]
    }

    /// Whether the mover has a capture, and no sensible move but to make one.
    fn must_capture(&self, _position: &Self::Position) -> bool {
        false
    }

    /// The mover's lead, in a game that keeps a score.
    fn lead(&self, _position: &Self::Position) -> Option<i32> {
        None
    }

    /// A quick test that a one-player game can no longer be solved, which prunes the search.
    fn is_hopeless(&self, _position: &Self::Position) -> bool {
        false
    }
}

/// A way of finding exact values. It may remember what it has worked out.
pub trait Solve<G: GameRules> {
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
