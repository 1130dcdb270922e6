//! What the computer counts in a position of Kiarabu.

use super::board::{COLUMNS, KiarabuBoard, RING};
use super::{End, Kiarabu};
use crate::game::evaluation::Tally;

#[inline]
pub fn count(game: &Kiarabu, board: KiarabuBoard, tally: &mut impl Tally) {
    // The two endings reward opposite things, so each has its own cases.
    let ending = usize::from(game.ending == End::LastMover);
    let sides = [board.mover, board.mover.other()];
    let [own, other] = sides.map(|side| board.in_ring(side));
    let stage = 2 * usize::from((own + other) / 12) + ending;
    tally.times(i32::from(own) - i32::from(other), stage);
    tally.times(1, stage);
    for (side, seeds) in sides.into_iter().zip([own, other]) {
        let ring = &board.rings[side.index()];
        let (mut open_columns, mut richest, mut at_the_front) = (0, 0, 0);
        for column in 0..COLUMNS {
            // A back pit is safe while the one in front of it is empty.
            let (back, front) = (ring[column], ring[RING - 1 - column]);
            let at_risk = if front > 0 { front + back } else { 0 };
            tally.times(1, 2 * usize::from(at_risk.min(15)) + ending);
            at_the_front += i32::from(front);
            open_columns += usize::from(front > 0);
            richest = richest.max(at_risk);
        }
        tally.times(1, 2 * usize::from(seeds.min(24)) + ending);
        tally.times(1, 2 * board.pits_to_lift(side).min(10) + ending);
        tally.times(at_the_front, stage);
        let holding = |seeds| ring.iter().filter(|&&it| it == seeds).count() as i32;
        tally.times(holding(0), stage);
        tally.times(holding(1), stage);
        tally.times(1, 2 * open_columns + ending);
        tally.times(i32::from(richest), stage);
    }
}
