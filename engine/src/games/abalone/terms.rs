//! What the computer counts in a position of Abalone.

use super::TO_WIN;
use super::cells::{Heading, HexSet, RIM, RINGS};
use super::marbles::Marbles;
use crate::game::evaluation::Tally;

#[inline]
pub fn count(marbles: &Marbles, tally: &mut impl Tally) {
    let size = |cells: HexSet| cells.count_ones() as i32;
    for side in [marbles.mover, marbles.mover.other()] {
        let (own, seen) = (marbles.side(side), marbles.with_mover(side));
        tally.each_up_to(marbles.score[side.index()], TO_WIN.into());
        for ring in [RINGS[0] | RINGS[1], RINGS[2], RIM] {
            tally.times(size(own & ring), 0);
        }
        let pairs = Heading::AXES.map(|axis| size(own & axis.shift(own)));
        tally.times(pairs.iter().sum(), 0);
        let pushable = Heading::ALL
            .iter()
            .fold(0, |all, &it| all | seen.pushable(it));
        tally.each_up_to(pushable.count_ones(), 4);
        tally.each_up_to((pushable & RIM).count_ones(), 2);
    }
}
