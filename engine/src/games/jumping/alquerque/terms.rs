//! What the computer counts in a position of alquerque.

use super::{AlquerquePosition, FIELD};
use crate::board::{Mask, spots};
use crate::game::evaluation::Tally;

/// Every second point, where the diagonals meet.
const ON_DIAGONALS: Mask = 0x155_5555;
/// The nine points that are not on the edge.
const INSIDE: Mask = 0b01110_01110_01110_00000;
const CENTRE: Mask = 1 << 12;
const CORNERS: Mask = 0b10001_00000_00000_00000_10001;

#[inline]
fn beside(points: Mask) -> Mask {
    spots(points).fold(0, |all, spot| all | FIELD.board.neighbours(spot))
}

#[inline]
pub fn count(stones: AlquerquePosition, tally: &mut impl Tally) {
    let (hunt, lead) = (stones.hunt(), stones.lead(stones.mover));
    let sides = [hunt.hunters, hunt.prey];
    let occupied = hunt.hunters | hunt.prey;
    // Position counts for little in the middle of an exchange, which has its own cases.
    let stage = 2 * (occupied.count_ones() as usize / 4) + usize::from(FIELD.can_jump(hunt));
    tally.times(lead, stage);
    // A lead is worth less as the draw by forty moves comes near.
    tally.times(lead.signum(), usize::from(stones.quiet) / 16);
    tally.times(1, stage);
    let reach = sides.map(beside);
    for (side, own) in sides.into_iter().enumerate() {
        tally.each_up_to(own.count_ones(), 6);
        let safe_steps = reach[side] & !reach[1 - side] & !occupied;
        let together = own & reach[side];
        for points in [
            own & INSIDE & ON_DIAGONALS,
            own & INSIDE & !ON_DIAGONALS,
            own & !INSIDE & !ON_DIAGONALS,
            own & CORNERS,
            own & CENTRE,
            together,
            own & reach[1 - side],
            reach[side] & !occupied,
        ] {
            tally.times(points.count_ones() as i32, stage);
        }
        // Room matters most to a side that is behind, and hopes to run until the draw.
        let is_behind = own.count_ones() < sides[1 - side].count_ones();
        let room = beside(safe_steps | own) & !reach[1 - side] & !occupied;
        for points in [safe_steps, room] {
            tally.times(
                1,
                2 * points.count_ones().min(10) as usize + usize::from(is_behind),
            );
        }
    }
}
