//! Helpers for samplers, which pick positions of a solved game by how hard they are.

use std::ops::RangeInclusive;

use crate::exercise::Problem;
use crate::exercise::kinds::sample;
use crate::solve::{self, GameResult, Oracle};
use crate::{Budget, Game, Random};

/// The entry for a level, from a list that begins with level 1.
pub fn by_level<T: Clone>(level: u8, choices: &[T]) -> T {
    choices[usize::from(level).clamp(1, choices.len()) - 1].clone()
}

/// How many turns of its own the mover needs to win, if it can.
pub fn turns_to_win<G: Game>(game: &G, position: &G::Position) -> Option<u32> {
    let value = solve::value(game, position).filter(|value| value.result == GameResult::Win)?;
    Some(value.plies?.div_ceil(2))
}

/// A random position, if the mover wins it in exactly `turns` turns.
pub fn won_in<G: Game>(game: &G, random: &mut Random, turns: u32) -> Option<Problem> {
    let position = sample::reachable(game, random)?;
    (turns_to_win(game, &position)? == turns).then(|| Problem::at(game, &position))
}

/// A random drawn position, if its slowest losing move loses within this range of plies, counting
/// that move.
pub fn drawn_with_a_trap<G: Game>(
    game: &G,
    random: &mut Random,
    plies: RangeInclusive<u32>,
) -> Option<G::Position> {
    let position = sample::reachable(game, random)?;
    let (mut oracle, budget) = (Oracle::new(game), &mut Budget::new(0));
    oracle
        .value(&position, budget)
        .ok()
        .filter(|value| value.result == GameResult::Draw)?;
    let moves = game.legal_moves(&position).into_iter();
    let losses =
        moves.filter_map(|played| oracle.value_of_move(&position, played, budget).ok()?.plies);
    plies.contains(&losses.max()?).then_some(position)
}

/// [`drawn_with_a_trap`], as a problem.
pub fn to_defend<G: Game>(
    game: &G,
    random: &mut Random,
    plies: RangeInclusive<u32>,
) -> Option<Problem> {
    Some(Problem::at(game, &drawn_with_a_trap(game, random, plies)?))
}
