//! The computer's move. The same play, strength and seed give the same one.

use super::lookahead::{DEEPEST, Lookahead};
use super::repetition::ended_by_repetition;
use super::{GameResult, Oracle, Value, learner};
use crate::{Budget, Game, Message, Play, Random};

const SOLVER_NODES: u64 = 400_000;
const SEARCH_NODES: u64 = 600_000;
const TABLE_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Beginner,
    Easy,
    Medium,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard];

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|strength| strength.number() == number)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn name(self) -> Message {
        Message::new(format!("strength-{}", self.number()))
    }
}

/// The computer's move, or `None` once the game is over.
pub fn reply<G: Game>(play: &Play<G>, strength: Strength, seed: u64) -> Option<G::Move> {
    let mut random = Random::new(seed ^ (play.history().len() as u64) << 40);
    let mut moves = play.moves();
    random.shuffle(&mut moves);
    let (mut search, depth) = match strength {
        _ if moves.len() <= 1 => return moves.pop(),
        Strength::Beginner => return learner::choose(play, moves, &mut random),
        Strength::Easy => (Lookahead::new(play, 0), random.below(3).min(1) as u8),
        Strength::Medium => (Lookahead::new(play, TABLE_BYTES), 3),
        Strength::Hard => {
            keep_the_best(play, &mut moves);
            (Lookahead::selective(play, TABLE_BYTES), DEEPEST)
        }
    };
    if moves.len() > 1 {
        let budget = &mut Budget::new(SEARCH_NODES);
        search.bring_best_forward(play.now(), &mut moves, depth, budget);
    }
    moves.first().copied()
}

/// Drops the moves that the game's solver proves worse than another.
fn keep_the_best<G: Game>(play: &Play<G>, moves: &mut Vec<G::Move>) {
    let position = play.now();
    let (mut oracle, mut budget) = (Oracle::repeatable(play), Budget::new(SOLVER_NODES));
    let mut values = ended_by_repetition(play, moves);
    for (value, &played) in values.iter_mut().zip(&*moves) {
        *value = value.or_else(|| oracle.value_of_move(position, played, &mut budget).ok());
    }
    let rank = |value: Option<Value>| match value {
        // An unknown move may be better than a draw, but is no match for a proved win.
        None => (GameResult::Draw, 0, 0),
        // Winning at once beats any margin.
        Some(value) if value.result == GameResult::Win && value.plies == Some(1) => {
            (GameResult::Win, i32::MAX, 0)
        }
        Some(value) => value.merit(),
    };
    let best = values.iter().copied().map(rank).max();
    let mut values = values.into_iter();
    moves.retain(|_| values.next().map(rank) == best);
    if values_are_all_drawn(&mut oracle, play, moves) {
        set_the_most_traps(&mut oracle, play, moves);
    }
}

fn values_are_all_drawn<G: Game>(
    oracle: &mut Oracle<G>,
    play: &Play<G>,
    moves: &[G::Move],
) -> bool {
    moves.iter().all(|&played| {
        let value = oracle.value_of_move(play.now(), played, &mut Budget::new(0));
        value.is_ok_and(|value| value.result == GameResult::Draw)
    })
}

/// Of equally good moves, keeps the one after which the largest share of replies loses.
fn set_the_most_traps<G: Game>(oracle: &mut Oracle<G>, play: &Play<G>, moves: &mut Vec<G::Move>) {
    let game = play.game();
    moves.sort_by_cached_key(|&played| {
        let next = game.play(play.now(), played);
        let replies = game.legal_moves(&next);
        let loses = |&&reply: &&G::Move| {
            let value = oracle.value_of_move(&next, reply, &mut Budget::new(0));
            value.is_ok_and(|value| value.result == GameResult::Loss)
        };
        let is_theirs = game.mover(&next) != game.mover(play.now());
        let traps = replies.iter().filter(loses).count() * usize::from(is_theirs);
        // A first move is left to chance, so that games differ.
        std::cmp::Reverse(100 * traps * play.history().len().min(1) / replies.len().max(1))
    });
    moves.truncate(1);
}

/// The strongest search's move and its score for the mover, with only `nodes` and no solver.
pub fn opinion<G: Game>(play: &Play<G>, nodes: u64) -> Option<(G::Move, i32)> {
    let (mut moves, budget) = (play.moves(), &mut Budget::new(nodes));
    let mut search = Lookahead::selective(play, TABLE_BYTES);
    let score = search.bring_best_forward(play.now(), &mut moves, DEEPEST, budget);
    Some((*moves.first()?, score))
}
