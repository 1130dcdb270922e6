//! The exact value of a position or a move, from whichever solver its game names.

use super::{GameResult, OnePlayer, Solver, Value};
use crate::game::tables::Table;
use crate::{Budget, Exhausted, Game, Outcome, Play};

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

    /// An oracle that uses a stored table.
    pub fn with_table(game: &G, table: &Table) -> Self {
        Self {
            solver: game.solver_with(table.clone()),
            ..Self::new(game)
        }
    }

    /// An oracle whose results within a budget do not depend on what earlier requests have cached.
    /// It uses the stored table that `play` consults.
    pub fn repeatable(play: &Play<G>) -> Self {
        let mut oracle = Self::new(play.game());
        if let Some(table) = play.table() {
            oracle.solver = play.game().solver_with(table.clone());
        }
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
            let ended = final_value(&self.game, position, outcome);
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
    let search = oracle
        .alone
        .as_mut()
        .filter(|_| value.result == GameResult::Win);
    let fewest = search.and_then(|search| search.fewest(position, budget).ok()?);
    Some(fewest.map_or(value, |moves| value.in_plies(moves)))
}

/// A position's value for its mover, if a small budget proves it.
pub fn value<G: Game>(game: &G, position: &G::Position) -> Option<Value> {
    let budget = &mut Budget::new(500_000);
    Oracle::new(game).value(position, budget).ok()
}

/// The value of a finished position, for the side that would move next.
pub fn final_value<G: Game>(game: &G, position: &G::Position, outcome: Outcome) -> Value {
    Value {
        margin: game.lead(position),
        ..Value::new(GameResult::of_ending(outcome.ending, game.mover(position))).in_plies(0)
    }
}
