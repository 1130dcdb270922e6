//! Win, draw or loss with its distance, for a game small enough to tabulate.

use std::fmt::Debug;

use super::cache::GrowingTable;
use super::retrograde::Retrograde;
use super::{GameResult, Solve, Solver, Step, Tree, Value};
use crate::{Budget, Exhausted, Game};

/// A solver by retrograde analysis. `options` names this variant's cached table, so it must differ
/// between variants.
pub fn table<G: Game>(game: &G, options: impl Debug) -> Solver<G> {
    let variant = format!("{options:?}");
    Box::new(Table {
        tree: Results(game.clone()),
        table: GrowingTable::named(&variant),
        variant,
        is_too_large: false,
    })
}

struct Results<G>(G);

impl<G: Game> Tree for Results<G> {
    type Node = G::Position;
    type Move = G::Move;

    fn moves(&self, position: &G::Position, moves: &mut Vec<G::Move>) {
        self.0.moves(position, moves);
    }

    fn step(&self, position: &G::Position, played: G::Move) -> Step<G::Position> {
        let next = self.0.play(position, played);
        Step {
            node: self.0.canonical(&next),
            gain: 0,
            again: self.0.mover(&next) == self.0.mover(position),
        }
    }

    fn last_value(&self, position: &G::Position) -> i32 {
        let (outcome, mover) = (self.0.outcome(position), self.0.mover(position));
        outcome.map_or(0, |outcome| {
            GameResult::of_ending(outcome.ending, mover).sign()
        })
    }
}

struct Table<G: Game> {
    tree: Results<G>,
    table: GrowingTable<Retrograde<Results<G>>>,
    variant: String,
    is_too_large: bool,
}

impl<G: Game> Solve<G> for Table<G> {
    fn variant(&self) -> Option<&str> {
        Some(&self.variant)
    }

    /// Building is not charged to the budget, so that no answer depends on what is cached.
    fn value(&mut self, position: &G::Position, _: &mut Budget) -> Result<Value, Exhausted> {
        if self.is_too_large {
            return Err(Exhausted);
        }
        let root = self.tree.0.canonical(position);
        let solved = self.table.with(|table| table.solve(&self.tree, root));
        let solved = solved.inspect_err(|_| self.is_too_large = true)?;
        Ok(Value::new(GameResult::of_margin(solved.value.into())).in_plies(solved.distance.into()))
    }
}
