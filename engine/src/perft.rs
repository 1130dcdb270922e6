//! Counts of lines and positions, for comparing the rules with figures that other programs have
//! published.

use rustc_hash::FxHashSet;

use crate::{Game, Random};

/// Counts the lines of exactly `depth` moves. `stack` holds the moves of every depth, so that no
/// node allocates.
pub fn count_lines<G: Game>(
    game: &G,
    position: &G::Position,
    depth: u32,
    stack: &mut Vec<G::Move>,
) -> u64 {
    if depth == 0 {
        return 1;
    }
    let base = stack.len();
    game.moves(position, stack);
    let mut count = 0;
    if depth == 1 {
        for played in &stack[base..] {
            std::hint::black_box(game.play(position, *played));
            count += 1;
        }
    } else {
        for index in base..stack.len() {
            count += count_lines(game, &game.play(position, stack[index]), depth - 1, stack);
        }
    }
    stack.truncate(base);
    count
}

/// Plays whole games at random, and counts their moves. It ignores repetition, so it cuts off a long one.
pub fn count_random_moves<G: Game>(game: &G, seed: u64, games: u32) -> u64 {
    const LONGEST: usize = 1_000;
    let (mut random, mut moves, mut count) = (Random::new(seed), Vec::new(), 0);
    for _ in 0..games {
        let mut position = game.start();
        for _ in 0..LONGEST {
            moves.clear();
            game.moves(&position, &mut moves);
            let Some(&played) = random.choose(&moves) else {
                break;
            };
            position = game.play(&position, played);
            count += 1;
        }
    }
    count
}

pub fn count_positions<G: Game>(game: &G, most: usize) -> Option<usize> {
    let mut seen: FxHashSet<_> = [game.repetition_key(&game.start())].into_iter().collect();
    let mut unexplored = vec![game.start()];
    let mut moves = Vec::new();
    while let Some(position) = unexplored.pop() {
        game.moves(&position, &mut moves);
        for played in moves.drain(..) {
            let next = game.repetition_key(&game.play(&position, played));
            if seen.insert(next) {
                unexplored.push(next);
            }
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(seen.len())
}
