//! Questions about a whole puzzle, such as which moves are best and how well guessing would score.

use rustc_hash::FxHashMap;

use super::walk;
use crate::exercise::{MoveOf, Objective, PositionOf, Puzzle, partial_score};
use crate::{Budget, Exhausted, GameRules};

/// The most positions visited in estimating a random answer's score. A larger puzzle is rejected.
const MOST_WAYS: u64 = 4_000;

pub fn value_every_move<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
) -> Result<(), Exhausted> {
    moves_that_keep_the_best(puzzle, position).map(drop)
}

pub fn moves_that_keep_the_best<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
) -> Result<Vec<MoveOf<P>>, Exhausted> {
    let (best, mut keeping) = (puzzle.best_count(position)?, Vec::new());
    for played in puzzle.game().legal_moves(position) {
        let count = walk::count_after(puzzle, position, played)?;
        let keeps = count.is_some() && (count == best || puzzle.objective() == Objective::Goal);
        keeping.extend(keeps.then_some(played));
    }
    Ok(keeping)
}

/// A first move, the defence to it, and the best that can follow.
pub fn line_after<P: Puzzle>(
    puzzle: &mut P,
    played: MoveOf<P>,
) -> Result<Vec<MoveOf<P>>, Exhausted> {
    let mut walk = walk::PlayedLine::through(puzzle, &[])?;
    walk.make(played);
    walk.defend(puzzle)?;
    super::finish(puzzle, &mut walk)?;
    Ok(walk
        .play
        .history()
        .iter()
        .map(|(_, played)| *played)
        .collect())
}

/// Whether an answer made of random legal moves scores at most `limit` on average.
pub fn is_beyond_luck<P: Puzzle>(puzzle: &mut P, limit: f64) -> Result<bool, Exhausted> {
    let start = puzzle.start();
    let mut guessing = RandomAnswers {
        best: puzzle.best_count(&start)?.unwrap_or(0),
        worst: puzzle.worst()?,
        puzzle,
        known: FxHashMap::default(),
        budget: Budget::new(MOST_WAYS),
    };
    // A few random moves followed by perfect play give an upper bound, which is cheaper and usually
    // enough.
    for plies in [1, 3, 7, u8::MAX] {
        if guessing.score(start, 0, plies)? <= limit {
            return Ok(true);
        }
    }
    Ok(false)
}

struct RandomAnswers<'a, P: Puzzle> {
    puzzle: &'a mut P,
    best: i32,
    worst: i32,
    known: FxHashMap<(PositionOf<P>, i32, u8), f64>,
    budget: Budget,
}

impl<P: Puzzle> RandomAnswers<'_, P> {
    fn marks(&self, count: i32) -> u8 {
        match self.puzzle.objective() == Objective::Goal || count == self.best {
            true => 100,
            false => partial_score(count, self.best, self.worst),
        }
    }

    fn score(&mut self, position: PositionOf<P>, so_far: i32, plies: u8) -> Result<f64, Exhausted> {
        let at_best = self
            .puzzle
            .best_count(&position)?
            .map_or(0, |rest| self.marks(so_far + rest));
        if at_best == 0 || plies == 0 {
            return Ok(at_best.into());
        }
        let plies_after = if plies == u8::MAX { plies } else { plies - 1 };
        if let Some(score) = self.known.get(&(position, so_far, plies)) {
            return Ok(*score);
        }
        self.budget.spend()?;
        let moves = match self.puzzle.game().mover(&position) == self.puzzle.student() {
            true => self.puzzle.game().legal_moves(&position),
            false => walk::best_replies(self.puzzle, &position)?
                .into_iter()
                .take(1)
                .collect(),
        };
        let mut score = if moves.is_empty() {
            at_best.into()
        } else {
            0.0
        };
        for &played in &moves {
            let next = self.puzzle.game().play(&position, played);
            score += self.score(
                next,
                so_far + self.puzzle.counts(&position, played),
                plies_after,
            )? / moves.len() as f64;
        }
        self.known.insert((position, so_far, plies), score);
        Ok(score)
    }
}
