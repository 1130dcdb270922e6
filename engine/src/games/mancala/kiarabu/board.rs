//! Kiarabu's two rings of sixteen pits, each in one word, and relay sowing round them.

use crate::Side;

pub const COLUMNS: usize = 8;
pub const RING: usize = 2 * COLUMNS;
const MOST_SOWINGS: usize = 1_000;
const ONE_EACH: u128 = u128::MAX / 0xff;

/// One side's two rows, a byte for each pit: the back row from column a to h, then the front row
/// from h to a. The two sides' pits with the same number face each other.
pub type Ring = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KiarabuBoard {
    pub rings: [[u8; RING]; 2],
    pub stores: [u8; 2],
    pub mover: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sowing {
    pub pit: u8,
    /// Whether the sowing goes towards pits with higher numbers.
    pub onwards: bool,
}

impl Sowing {
    #[inline]
    pub fn pit_after(self, from: usize, steps: usize) -> usize {
        let steps = if self.onwards {
            steps
        } else {
            steps.wrapping_neg()
        };
        from.wrapping_add(steps) % RING
    }
}

/// What sowing less than a full lap adds to a ring, by direction, pit and number of seeds.
static PART_LAPS: [[[Ring; RING]; RING]; 2] = {
    let mut table = [[[0; RING]; RING]; 2];
    let mut case = 0;
    while case < RING * RING {
        let (from, seeds) = (case / RING, case % RING);
        let run = ONE_EACH & ((1 << (8 * seeds)) - 1);
        table[0][from][seeds] = run.rotate_left(8 * ((from + RING - seeds) % RING) as u32);
        table[1][from][seeds] = run.rotate_left(8 * ((from + 1) % RING) as u32);
        case += 1;
    }
    table
};

pub fn column(pit: usize) -> usize {
    if pit < COLUMNS { pit } else { RING - 1 - pit }
}

/// The board row of a pit, from 0 (South's back row) to 3 (North's).
pub fn row(side: Side, pit: usize) -> usize {
    if side == Side::First {
        pit / COLUMNS
    } else {
        3 - pit / COLUMNS
    }
}

/// The side and pit at a row and column.
pub fn place(row: usize, column: usize) -> (Side, usize) {
    let is_front = row == 1 || row == 2;
    (
        Side::BOTH[row / 2],
        if is_front { RING - 1 - column } else { column },
    )
}

pub fn name(side: Side, pit: usize) -> String {
    format!(
        "{}{}",
        char::from(b'a' + column(pit) as u8),
        row(side, pit) + 1
    )
}

impl KiarabuBoard {
    /// Plays a relay, calling `on_lift` for each pit lifted. Returns the mover's ring and the last
    /// pit, or `None` if the relay exceeds the limit on sowings.
    #[inline]
    pub fn relay(
        &self,
        sowing: Sowing,
        mut on_lift: impl FnMut(usize),
    ) -> Option<([u8; RING], usize)> {
        let mut ring = Ring::from_le_bytes(self.rings[self.mover.index()]);
        let mut at = usize::from(sowing.pit);
        let mut lifted = usize::from((ring >> (8 * at)) as u8);
        for _ in 0..MOST_SOWINGS {
            on_lift(at);
            ring &= !(0xff << (8 * at));
            ring += PART_LAPS[usize::from(sowing.onwards)][at][lifted % RING];
            if lifted >= RING {
                ring += ONE_EACH * (lifted / RING) as u128;
            }
            at = sowing.pit_after(at, lifted);
            lifted = usize::from((ring >> (8 * at)) as u8);
            if lifted == 1 {
                return Some((ring.to_le_bytes(), at));
            }
        }
        None
    }

    #[inline]
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> {
        let pits =
            (0..RING as u8).filter(|&pit| self.rings[self.mover.index()][usize::from(pit)] >= 2);
        pits.flat_map(|pit| [true, false].map(|onwards| Sowing { pit, onwards }))
            .filter(|&sowing| self.relay(sowing, |_| {}).is_some())
    }

    /// The board after sowing and capturing, with the other side to move.
    #[inline]
    #[must_use]
    pub fn harvested(mut self, sowing: Sowing) -> Self {
        let (own, other) = (self.mover.index(), self.mover.other().index());
        if let Some((ring, last)) = self.relay(sowing, |_| {}) {
            self.rings[own] = ring;
            let enemy = &mut self.rings[other];
            if last >= COLUMNS && enemy[last] > 0 {
                self.stores[own] +=
                    std::mem::take(&mut enemy[last]) + std::mem::take(&mut enemy[column(last)]);
            }
        }
        self.mover = self.mover.other();
        self
    }

    #[inline]
    pub fn in_ring(&self, side: Side) -> u8 {
        self.rings[side.index()].iter().sum()
    }

    #[inline]
    pub fn pits_to_lift(&self, side: Side) -> usize {
        self.rings[side.index()]
            .iter()
            .filter(|&&seeds| seeds >= 2)
            .count()
    }
}
