//! Helpers for samplers, which draw random positions that are not yet over.

use rustc_hash::FxHashSet;

use crate::{Game, Random, solve};

const LONGEST_GAME: usize = 400;
const MOST_LISTED: usize = 100_000;

/// The positions of a random game, from `start` until it ends or has had `plies` moves.
pub fn random_game<G: Game>(
    game: &G,
    start: G::Position,
    random: &mut Random,
    plies: usize,
) -> Vec<G::Position> {
    let (mut positions, mut moves) = (vec![start], Vec::new());
    for ply in 0..plies {
        moves.clear();
        game.moves(&positions[ply], &mut moves);
        let Some(&played) = random.choose(&moves) else {
            break;
        };
        positions.push(game.play(&positions[ply], played));
    }
    positions
}

/// The position after `plies` random moves from the start.
pub fn playout<G: Game>(game: &G, random: &mut Random, plies: usize) -> Option<G::Position> {
    let last = random_game(game, game.start(), random, plies).pop();
    last.filter(|position| game.outcome(position).is_none())
}

/// The position `plies` moves before a random game ended.
pub fn before_the_end<G: Game>(game: &G, random: &mut Random, plies: usize) -> Option<G::Position> {
    let positions = random_game(game, game.start(), random, LONGEST_GAME);
    game.outcome(positions.last()?)?;
    positions.into_iter().rev().nth(plies.max(1))
}

/// A position drawn evenly from all that can come up in a small game. The list is cached by the
/// start and the solver's table name, so variants must differ in one of those.
pub fn reachable<G: Game>(game: &G, random: &mut Random) -> Option<G::Position> {
    struct Listed<G: Game>(Vec<G::Position>);
    let solver = game.solver();
    let variant = solver.as_ref().and_then(|solver| solver.variant());
    let name = format!("{variant:?} {:?}", game.start());
    let bytes = MOST_LISTED * size_of::<G::Position>();
    let listed = solve::cached(&name, bytes, || Listed::<G>(list(game)));
    random.choose(&listed.0).copied()
}

fn list<G: Game>(game: &G) -> Vec<G::Position> {
    let mut listed = vec![game.start()];
    let mut seen: FxHashSet<_> = listed.iter().copied().collect();
    let mut explored = 0;
    while let Some(&position) = listed.get(explored).filter(|_| listed.len() < MOST_LISTED) {
        let moves = game.legal_moves(&position).into_iter();
        let nexts = moves.map(|played| game.play(&position, played));
        listed.extend(nexts.filter(|next| seen.insert(*next) && game.outcome(next).is_none()));
        explored += 1;
    }
    listed
}
