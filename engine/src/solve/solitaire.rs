//! Search for one player, in games where no position can come up twice.

use rustc_hash::FxHashMap;

use super::{GameResult, Value};
use crate::{Budget, Ending, Exhausted, Game};

/// When the table reaches this size, further positions are searched again rather than remembered.
const MOST_BYTES: usize = 256 << 20;

/// What is known of the fewest moves that reach the goal.
#[derive(Clone, Copy)]
enum FewestMoves {
    Lost,
    Solvable,
    Fewest(u16),
}

pub struct OnePlayer<G: Game> {
    game: G,
    known: FxHashMap<G::Position, FewestMoves>,
    /// One stack holds the moves of every depth, so that no node allocates.
    stack: Vec<G::Move>,
}

impl<G: Game> OnePlayer<G> {
    pub fn new(game: &G) -> Self {
        Self {
            game: game.clone(),
            known: FxHashMap::default(),
            stack: Vec::new(),
        }
    }

    pub fn is_solvable(
        &mut self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.stack.clear();
        Ok(!matches!(
            self.search(position, false, budget)?,
            FewestMoves::Lost
        ))
    }

    /// The fewest moves that reach the goal, or `None` if it cannot be reached.
    pub fn fewest(
        &mut self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Exhausted> {
        self.stack.clear();
        Ok(match self.search(position, true, budget)? {
            FewestMoves::Fewest(moves) => Some(moves.into()),
            _ => None,
        })
    }

    pub(super) fn value(
        &mut self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<Value, Exhausted> {
        let is_solvable = self.is_solvable(position, budget)?;
        Ok(Value::new(if is_solvable {
            GameResult::Win
        } else {
            GameResult::Loss
        }))
    }

    fn search(
        &mut self,
        position: &G::Position,
        wants_fewest: bool,
        budget: &mut Budget,
    ) -> Result<FewestMoves, Exhausted> {
        let key = self.game.canonical(position);
        match self.known.get(&key) {
            Some(FewestMoves::Solvable) if wants_fewest => {}
            Some(known) => return Ok(*known),
            None if self.game.is_hopeless(position) => return Ok(FewestMoves::Lost),
            None => {}
        }
        let base = self.stack.len();
        self.game.moves(position, &mut self.stack);
        if self.stack.len() == base {
            return Ok(match self.game.outcome(position) {
                Some(outcome) if outcome.ending == Ending::Solved => FewestMoves::Fewest(0),
                _ => FewestMoves::Lost,
            });
        }
        let mut best = FewestMoves::Lost;
        for index in base..self.stack.len() {
            budget.spend()?;
            let next = self.game.play(position, self.stack[index]);
            best = match (best, self.search(&next, wants_fewest, budget)?) {
                (_, FewestMoves::Lost) => continue,
                (FewestMoves::Fewest(least), FewestMoves::Fewest(rest)) => {
                    FewestMoves::Fewest(least.min(rest + 1))
                }
                (_, FewestMoves::Fewest(rest)) if wants_fewest => FewestMoves::Fewest(rest + 1),
                _ => FewestMoves::Solvable,
            };
            if !wants_fewest {
                break;
            }
        }
        self.stack.truncate(base);
        if 2 * self.known.len() * size_of::<(G::Position, FewestMoves)>() < MOST_BYTES {
            self.known.insert(key, best);
        }
        Ok(best)
    }
}
