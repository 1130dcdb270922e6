//! What a game's history adds to its rules: a position that comes up for the third time ends it.

use rustc_hash::FxHashMap;

use super::{GameResult, Value};
use crate::{Game, Outcome, Play};

/// The positions that would end the game if they came up once more, by their repetition keys.
pub fn repeats<G: Game>(play: &Play<G>) -> FxHashMap<G::Position, Outcome> {
    let game = play.game();
    let seen = play.history().iter().map(|(position, _)| position);
    seen.filter(|position| play.times_seen(position) >= 2)
        .filter_map(|position| {
            let outcome = game.on_third_repetition(position)?;
            Some((game.repetition_key(position), outcome))
        })
        .collect()
}

/// The value of each move that ends the game by repetition.
pub fn ended_by_repetition<G: Game>(play: &Play<G>, moves: &[G::Move]) -> Vec<Option<Value>> {
    let (game, position, repeats) = (play.game(), play.now(), repeats(play));
    let value_of = |&played: &G::Move| {
        let outcome = repeats.get(&game.repetition_key(&game.play(position, played)))?;
        Some(Value::new(GameResult::of_ending(outcome.ending, game.mover(position))).in_plies(1))
    };
    moves.iter().map(value_of).collect()
}
