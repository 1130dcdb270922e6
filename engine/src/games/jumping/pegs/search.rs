//! Values for positions with too many pegs to search in full.

use super::boards::PegBoard;
use super::{Pegs, hunt, winnable};
use crate::board::{Mask, spots};
use crate::solve::{GameResult, Value};
use crate::{GameRules, Search};

/// With fewer pegs than this, exhaustive search is faster than the methods here.
const MANY_PEGS: u32 = 16;
const BEAM_WIDTHS: [usize; 2] = [100, 2_000];

/// The position's value, or `None` to leave it to exhaustive search.
pub fn value(game: &Pegs, pegs: Mask) -> Option<Value> {
    if game.is_hopeless(&pegs) {
        return Some(Value::new(GameResult::Loss));
    }
    if pegs.count_ones() < MANY_PEGS {
        return None;
    }
    let from_table = game
        .is_the_central_game()
        .then(|| winnable::table().judge(pegs))
        .flatten();
    // Exchanging pegs and holes turns a game into its reverse, which may be easier to solve.
    let all = game.holes.field.board.all();
    let backwards = Pegs {
        goal: Some(all ^ pegs),
        ..*game
    };
    if game
        .goal
        .is_some_and(|goal| backwards.is_hopeless(&(all ^ goal)))
    {
        return Some(Value::new(GameResult::Loss));
    }
    let finds = |&width: &usize| {
        beam_finds(game, pegs, width)
            || game
                .goal
                .is_some_and(|goal| beam_finds(&backwards, all ^ goal, width))
    };
    let is_winnable = from_table.or_else(|| BEAM_WIDTHS.iter().any(finds).then_some(true))?;
    Some(Value::new(if is_winnable {
        GameResult::Win
    } else {
        GameResult::Loss
    }))
}

/// A heuristic for how hard the pegs are to clear. Pegs on the rim and isolated pegs count most.
pub fn untidiness(holes: &PegBoard, pegs: Mask) -> i32 {
    let board = &holes.field.board;
    let cost = |spot| {
        let (column, row) = board.place(spot);
        let remoteness = column.abs_diff(3).pow(2) + row.abs_diff(3).pow(2);
        i32::from(remoteness) + 2 * (4 - (board.neighbours(spot) & pegs).count_ones() as i32)
    };
    spots(pegs).map(cost).sum()
}

/// A beam search. It keeps only the most promising positions after each jump, so it can prove a win
/// but never a loss.
fn beam_finds(game: &Pegs, start: Mask, width: usize) -> bool {
    let (field, goal) = (&game.holes.field, game.goal.unwrap_or(0));
    let mut beam = vec![start];
    for _ in game.pegs_at_the_end()..start.count_ones() {
        let jumped = |&pegs: &Mask| {
            spots(pegs)
                .flat_map(move |from| field.jumps_from(hunt(pegs), from))
                .map(move |jump| game.play(&pegs, jump))
        };
        beam = beam.iter().flat_map(jumped).collect();
        beam.sort_unstable();
        beam.dedup();
        beam.sort_by_cached_key(|&pegs| untidiness(game.holes, pegs & !goal));
        beam.truncate(width);
    }
    beam.into_iter().any(|pegs| game.is_goal(pegs))
}
