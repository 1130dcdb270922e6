//! What the computer counts in a position of cat and mice.

use super::{CAT, CatAndMicePosition, FIELD, around};
use crate::board::{bit, spots};
use crate::game::evaluation::Tally;

#[inline]
pub fn count(chase: CatAndMicePosition, tally: &mut impl Tally) {
    let (board, hunt) = (&FIELD.board, chase.hunt_of(CAT));
    // The sides want opposite things, so each mover has its own cases.
    let mover = chase.mover.index();
    let (mice, (column, row)) = (chase.mice.count_ones(), board.place(chase.cat));
    let (mut spread, mut company, mut ways) = (0, 0, 0);
    for mouse in spots(chase.mice) {
        let (its_column, its_row) = board.place(mouse);
        spread += i32::from(its_column.abs_diff(column) + its_row.abs_diff(row));
        company += (board.neighbours(mouse) & chase.mice).count_ones() as i32;
        ways += board.neighbours(mouse).count_ones() as i32;
    }
    let stage = 2 * usize::from(mice > 8) + mover;
    tally.times(spread, stage);
    tally.times(company, stage);
    tally.times(ways, stage);
    let steps = board.neighbours(chase.cat) & !chase.mice;
    let jumps_from = |spot| FIELD.jumps_from(hunt, spot).count() as u32;
    let forks = spots(steps).map(jumps_from).max().unwrap_or(0);
    let near = around(around(bit(chase.cat))) & chase.mice;
    for count in [
        chase.captures_needed(),
        chase.cats_ground().count_ones().min(24),
        steps.count_ones(),
        jumps_from(chase.cat).min(2),
        forks.min(3),
        near.count_ones(),
    ] {
        tally.times(1, 2 * count as usize + mover);
    }
    // The board is the same when turned or mirrored.
    let (across, along) = (column.abs_diff(3), row.abs_diff(3));
    let point = usize::from(2 * across.max(along) + across.min(along));
    tally.times(1, 2 * point + mover);
}
