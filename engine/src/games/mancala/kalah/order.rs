//! Which moves the solver tries first. Nothing here can change a value, only the work of proving it.
//!
//! Extra moves always come first, and those nearest the store before the rest, which spoils none of
//! them. The weights for other moves were tuned to shorten proofs, so they favour emptying the board
//! more than a good player would.

use std::cmp::Reverse;

use super::Kalah;
use super::board::{KalahBoard, MOST_PITS, OwnPit};
use crate::solve::Step;
use crate::{Budget, Exhausted};

/// More than any board is worth.
const ENDLESS: i32 = 1 << 20;
/// What a forecast gives for each seed stored.
const SEED: i32 = 10;

impl Kalah {
    /// Adds up `worth(seeds, room)` over a row. A pit's room is how many seeds just reach the store.
    #[inline]
    fn sum_over(&self, row: u64, worth: impl Fn(i32, i32) -> i32) -> i32 {
        let pits = row.to_le_bytes().into_iter().take(MOST_PITS).zip(0..);
        pits.map(|(seeds, pit)| worth(seeds.into(), i32::from(self.pits) - pit))
            .sum()
    }

    /// The most that the mover could capture by sowing within their own row.
    #[inline]
    fn threat(&self, board: KalahBoard) -> i32 {
        let [own, other] = board.rows();
        // The other row as the mover sees it, so that facing pits have the same place.
        let facing = other.swap_bytes() >> (8 * (8 - self.pits));
        let byte = |row: u64, pit: u32| row.unbounded_shr(8 * pit) as u8;
        let captured = |pit| {
            let last = pit + u32::from(byte(own, pit));
            let captures = (last > pit) & (byte(own, last) == 0);
            i32::from(captures) * i32::from(byte(facing, last))
        };
        (0..MOST_PITS as u32 - 1).map(captured).fold(0, i32::max)
    }

    /// The priority of a move that ends the turn, at a glance. It likes a move that leaves the other
    /// side few replies and few seeds that could stay in their row, and that invites captures.
    #[inline]
    pub(super) fn glance(&self, pit: OwnPit, step: Step<KalahBoard>) -> i32 {
        let [other, own] = step.node.rows();
        let own = self.sum_over(own, |seeds, room| {
            let unless_it_spills = 2 * i32::from(seeds == room) - seeds;
            4 * seeds.min(1)
                + if seeds > room {
                    seeds - 6
                } else {
                    unless_it_spills
                }
        });
        let other = self.sum_over(other, |seeds, room| {
            4 * seeds.min(1) + if seeds > room { 0 } else { 2 * seeds }
        });
        let threats = 2 * self.threat(step.node.turned()) + self.threat(step.node);
        8 * step.gain + 2 * i32::from(pit) + threats + own - other
    }

    /// The priority of a move that ends the turn, from looking some turns ahead.
    pub(super) fn forecast(
        &self,
        pit: OwnPit,
        step: Step<KalahBoard>,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let reply = self.look_ahead(step.node, turns, (-ENDLESS, ENDLESS), budget)?;
        Ok((SEED + 4) * step.gain + i32::from(pit) - reply)
    }

    /// Plain alpha-beta, with a guess at each leaf.
    fn look_ahead(
        &self,
        board: KalahBoard,
        turns: u8,
        (mut floor, ceiling): (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        if turns == 0 || board.has_an_empty_row() {
            let [own, other] = board.rows().map(|row| self.row_worth(row));
            return Ok(own - other + 8 * self.threat(board));
        }
        budget.spend()?;
        let mut steps = [None; MOST_PITS];
        for (slot, pit) in steps.iter_mut().zip(board.sowable()) {
            *slot = Some(self.solver_step(board, pit));
        }
        steps.sort_by_key(|step| {
            Reverse(step.map(|step| if step.again { ENDLESS } else { step.gain }))
        });
        for step in steps.into_iter().flatten() {
            let gain = SEED * step.gain;
            floor = floor.max(if step.again {
                gain + self.look_ahead(step.node, turns, (floor - gain, ceiling - gain), budget)?
            } else {
                gain - self.look_ahead(
                    step.node,
                    turns - 1,
                    (gain - ceiling, gain - floor),
                    budget,
                )?
            });
            if floor >= ceiling {
                break;
            }
        }
        Ok(floor)
    }

    /// Seeds are worth most while they can be sown without reaching the other row.
    #[inline]
    fn row_worth(&self, row: u64) -> i32 {
        self.sum_over(row, |seeds, room| {
            let spilt = (seeds - room.max(0)).max(0);
            11 * seeds + 4 * seeds.min(1) - 7 * spilt - 41 * spilt.min(1)
        })
    }
}
