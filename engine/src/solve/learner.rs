//! A player with a beginner's habits. It takes a win, and always has a reason for its move. It errs
//! by overlooking moves, by grabbing what it can, and by forgetting the other side's reply.

use super::GameResult;
use crate::{Game, Play, Random};

/// How hard it is trying. Like any beginner it relaxes when ahead, which also keeps a game close.
struct Mood {
    /// How many moves of every six it thinks of, though never fewer than two in all.
    attention: usize,
    /// In how many turns of six it asks what the other side could do next.
    care: usize,
}

const KEEN: Mood = Mood {
    attention: 4,
    care: 1,
};
const RELAXED: Mood = Mood {
    attention: 1,
    care: 0,
};

/// What anyone can see that a move does for its maker: how it ends the game, and what it takes.
fn at_a_glance<G: Game>(game: &G, position: &G::Position, played: G::Move) -> (i32, i32) {
    let mover = game.mover(position);
    let ending = game.outcome(&game.play(position, played));
    let result = ending.map_or(0, |it| GameResult::of_ending(it.ending, mover).sign());
    let takings = game.takings(position, played).map(|taken| taken as i32);
    (
        result,
        takings[mover.index()] - takings[mover.other().index()],
    )
}

/// The same, less the most that the other side's reply does for them.
fn with_care<G: Game>(game: &G, position: &G::Position, played: G::Move) -> (i32, i32) {
    let ((result, gain), next) = (
        at_a_glance(game, position, played),
        game.play(position, played),
    );
    let is_theirs = game.mover(&next) != game.mover(position);
    let replies = game.legal_moves(&next).into_iter().filter(|_| is_theirs);
    let worst = replies.map(|reply| at_a_glance(game, &next, reply)).max();
    let (their_result, their_gain) = worst.unwrap_or_default();
    (result - their_result, gain - their_gain)
}

/// One of `moves`, which must be shuffled.
pub fn choose<G: Game>(
    play: &Play<G>,
    mut moves: Vec<G::Move>,
    random: &mut Random,
) -> Option<G::Move> {
    let (game, position) = (play.game(), play.now());
    let wins = |&played: &G::Move| at_a_glance(game, position, played).0 > 0;
    if let Some(winning) = moves.iter().copied().find(wins) {
        return Some(winning);
    }
    let is_ahead = game.evaluate(position) > 0;
    let mood = if is_ahead { RELAXED } else { KEEN };
    moves.truncate((moves.len() * mood.attention).div_ceil(6).max(2));
    let is_careful = random.below(6) < mood.care;
    let worth = |&played: &G::Move| match is_careful {
        true => with_care(game, position, played),
        false => at_a_glance(game, position, played),
    };
    let best = moves.iter().map(worth).max()?;
    moves.retain(|played| worth(played) == best);
    let looks = |&played: &G::Move| {
        let next = game.play(position, played);
        let is_own = game.mover(&next) == game.mover(position);
        game.evaluate(&next) * if is_own { 1 } else { -1 }
    };
    // Among moves that seem as good as each other, it compares only a few.
    let compared = moves.len().div_ceil(12).max(2);
    moves.into_iter().take(compared).max_by_key(looks)
}
