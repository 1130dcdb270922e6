//! A morris position in one word.

use crate::Side;
use crate::games::three_in_a_row::rows::Points;

const POINTS: u32 = 24;
const HANDS_AT: u32 = 2 * POINTS;
const QUIET_AT: u32 = HANDS_AT + 8;
const QUIET: u64 = 0x7f << QUIET_AT;
const MOVER: u64 = 1 << 63;

/// From the lowest bit: each side's points, each side's hand, the moves since a removal, the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MorrisPosition(u64);

impl MorrisPosition {
    pub fn new(points: [Points; 2], hands: [u32; 2], quiet: u32, mover: Side) -> Self {
        Self(
            u64::from(points[0])
                | u64::from(points[1]) << POINTS
                | u64::from(hands[0] | hands[1] << 4) << HANDS_AT
                | u64::from(quiet) << QUIET_AT
                | (mover.index() as u64 * MOVER),
        )
    }

    #[inline]
    pub fn mover(self) -> Side {
        if self.0 & MOVER == 0 {
            Side::First
        } else {
            Side::Second
        }
    }

    #[inline]
    pub fn points(self, side: Side) -> Points {
        (self.0 >> (POINTS * side.index() as u32)) as Points & ((1 << POINTS) - 1)
    }

    #[inline]
    pub fn hand(self, side: Side) -> u32 {
        (self.0 >> (HANDS_AT + 4 * side.index() as u32)) as u32 & 0xf
    }

    /// How many pieces a side has, on the board and in hand together.
    #[inline]
    pub fn left(self, side: Side) -> u32 {
        self.points(side).count_ones() + self.hand(side)
    }

    /// Moves, by either side, since a piece was removed.
    #[inline]
    pub fn quiet(self) -> u32 {
        ((self.0 & QUIET) >> QUIET_AT) as u32
    }

    pub fn without_counter(self) -> Self {
        Self(self.0 & !QUIET)
    }

    /// The position after the mover takes a piece from `from` (or from hand, if `from` is empty),
    /// puts it on `to` and removes `taken`.
    #[inline]
    pub fn after(self, from: Points, to: Points, taken: Points) -> Self {
        let side = self.mover().index() as u32;
        let moved =
            u64::from(from | to) << (POINTS * side) | u64::from(taken) << (POINTS * (1 - side));
        let placed = u64::from(from == 0) << (HANDS_AT + 4 * side);
        let next = (self.0 ^ moved ^ MOVER) - placed;
        Self(if taken == 0 {
            next + (1 << QUIET_AT)
        } else {
            next & !QUIET
        })
    }
}
