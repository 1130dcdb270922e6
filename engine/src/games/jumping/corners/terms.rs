//! What the computer counts in a position of Chinese corners.

use super::{CAMPS, CornersPosition, shifted};
use crate::Side;
use crate::board::{Mask, spots};
use crate::game::evaluation::Tally;

#[inline]
pub fn count(stones: CornersPosition, tally: &mut impl Tally) {
    let occupied = stones.occupied();
    // Each side's board is turned, if need be, so that it heads for a1.
    let views = [stones.mover, stones.mover.other()].map(|side| {
        let view = [stones.of[side.index()], occupied];
        match side {
            Side::First => view.map(Mask::reverse_bits),
            Side::Second => view,
        }
    });
    let [own, other] = views.map(|[pieces, _]| distance(pieces));
    let stage = (own + other) as usize / 32;
    tally.times(other - own, stage);
    tally.times(1, 2 * stage + stones.mover.index());
    for [pieces, occupied] in views {
        count_side(pieces, occupied, stage, tally);
        let at_home = (pieces & CAMPS[1]).count_ones() as i32;
        tally.times(at_home, usize::from(stones.rounds / 5));
    }
}

#[inline]
fn distance(pieces: Mask) -> i32 {
    spots(pieces)
        .map(|spot| i32::from(spot % 8 + spot / 8))
        .sum()
}

#[inline]
fn count_side(pieces: Mask, occupied: Mask, stage: usize, tally: &mut impl Tally) {
    let (mut hindmost, mut squares, mut wide) = (0, 0, 0);
    for spot in spots(pieces & !CAMPS[0]) {
        let (column, row) = (i32::from(spot % 8), i32::from(spot / 8));
        hindmost = hindmost.max(column + row);
        squares += (column + row) * (column + row);
        wide += (column - row).abs();
    }
    let onwards = |cells: [Mask; 4]| cells[1] | cells[3];
    let jumps =
        |from: Mask| onwards(shifted(shifted([from; 4]).map(|it| it & occupied))) & !occupied;
    let (mut landings, outside) = (pieces, pieces & !CAMPS[0]);
    for _ in 0..3 {
        landings = jumps(landings);
        tally.times(landings.count_ones() as i32, stage);
    }
    let alone = outside & !super::union(shifted([pieces; 4]));
    tally.times(alone.count_ones() as i32, stage);
    tally.times(outside.count_ones() as i32, stage);
    tally.times(hindmost, stage);
    tally.times(squares / 8, stage);
    tally.times(wide, stage);
}
