//! A solver for the final margin of a game that keeps a score. The score is left out of positions,
//! so that more of them transpose.

use std::fmt::Debug;

use super::cache::GrowingTable;
use super::retrograde::Retrograde;
use super::{Solve, Solver, Tree, Value};
use crate::{Budget, Exhausted, Game};

/// No request has a budget this large, so only the command line uses much memory or every core.
pub const LONG_SEARCH: u64 = 40_000_000;

/// A tree of a game's positions without their score.
pub trait Scored<G: Game>: Tree {
    /// The position without its score, and the mover's lead so far.
    fn unscored(&self, position: &G::Position) -> (Self::Node, i32);
}

/// A solver by retrograde analysis, for the nodes that `is_endgame` accepts.
pub fn margins_of_endgames<G: Game, T: Scored<G>>(
    tree: T,
    options: impl Debug,
    is_endgame: fn(&T::Node) -> bool,
) -> Solver<G> {
    Box::new(EndgameSolver {
        tree,
        table: GrowingTable::named(&format!("{options:?}")),
        is_endgame,
    })
}

struct EndgameSolver<T: Tree> {
    tree: T,
    table: GrowingTable<Retrograde<T>>,
    is_endgame: fn(&T::Node) -> bool,
}

impl<G: Game, T: Scored<G>> Solve<G> for EndgameSolver<T> {
    fn value(&mut self, position: &G::Position, _: &mut Budget) -> Result<Value, Exhausted> {
        let (node, lead) = self.tree.unscored(position);
        if !(self.is_endgame)(&node) {
            return Err(Exhausted);
        }
        let solved = self.table.with(|table| table.solve(&self.tree, node))?;
        Ok(Value {
            remaining: solved.distance.into(),
            ..Value::by_margin(lead + i32::from(solved.value))
        })
    }
}
