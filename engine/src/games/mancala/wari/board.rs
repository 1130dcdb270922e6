//! A Wari position in one word, and the sowing and capturing that the game and its exercises share.

use crate::games::mancala::frames::Frames;
use crate::games::mancala::rows::{self, TwoRows, seeds_in};
use crate::{Message, Side};

pub const PITS: usize = 6;
pub const SEEDS: u8 = 48;
const RING: usize = 2 * PITS;
const ROW: u64 = (1 << (8 * PITS)) - 1;
const MOVER_BYTE: usize = RING + 2;

/// One byte each for pits a to F, the two stores and the mover. No count exceeds 48, so additions
/// never carry between bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WariBoard(u128);

/// A pit's place on the ring, from a (0) to F (11).
pub type Pit = u8;

/// For each pit and count: what sowing adds to the board, and where the last seed falls.
static SOWINGS: [[(u128, Pit); 64]; RING] = {
    let mut table = [[(0, 0); 64]; RING];
    let mut from = 0;
    while from < RING {
        let (mut added, mut at, mut seeds) = (0_u128, from, 1);
        while seeds < 64 {
            at = (at + 1) % RING;
            if at == from {
                at = (at + 1) % RING;
            }
            added += 1 << (8 * at);
            table[from][seeds] = (added.wrapping_sub((seeds as u128) << (8 * from)), at as Pit);
            seeds += 1;
        }
        from += 1;
    }
    table
};

pub fn owner(pit: Pit) -> Side {
    if usize::from(pit) < PITS {
        Side::First
    } else {
        Side::Second
    }
}

pub fn pits_of(side: Side) -> std::ops::Range<Pit> {
    let first = (side.index() * PITS) as Pit;
    first..first + PITS as Pit
}

pub fn name(pit: Pit) -> String {
    rows::pit_name(owner(pit), usize::from(pit) % PITS)
}

impl WariBoard {
    pub fn new(rows: [[u8; PITS]; 2], stores: [u8; 2], mover: Side) -> Self {
        let mut bytes = [0; 16];
        bytes[..RING].copy_from_slice(rows.as_flattened());
        bytes[RING..MOVER_BYTE].copy_from_slice(&stores);
        bytes[MOVER_BYTE] = mover.index() as u8;
        Self(u128::from_le_bytes(bytes))
    }

    /// A board with no stores and South to move, from [`Self::rows`].
    #[inline]
    pub fn of_rows([south, north]: [u64; 2]) -> Self {
        Self(u128::from(south) | u128::from(north) << (8 * PITS))
    }

    #[inline]
    pub fn rows(self) -> [u64; 2] {
        Side::BOTH.map(|side| self.row(side))
    }

    pub fn read(text: &str) -> Result<Self, Message> {
        let read = TwoRows::read(text, PITS, SEEDS)?;
        Ok(Self::new(
            read.rows.map(|row| std::array::from_fn(|pit| row[pit])),
            read.stores,
            read.mover,
        ))
    }

    pub fn unpacked(self) -> TwoRows {
        TwoRows {
            rows: Side::BOTH.map(|side| pits_of(side).map(|pit| self.seeds(pit)).collect()),
            stores: Side::BOTH.map(|side| self.store(side)),
            mover: self.mover(),
        }
    }

    #[inline]
    pub fn seeds(self, pit: Pit) -> u8 {
        (self.0 >> (8 * (pit % 16))) as u8
    }

    /// A side's six pits, a byte each.
    #[inline]
    pub fn row(self, side: Side) -> u64 {
        let (south, north) = (self.0 as u64, (self.0 >> (8 * PITS)) as u64);
        std::hint::select_unpredictable(side == Side::First, south, north) & ROW
    }

    #[inline]
    pub fn store(self, side: Side) -> u8 {
        ((self.0 >> (8 * RING)) as u16 >> (8 * side.index())) as u8
    }

    #[inline]
    pub fn mover(self) -> Side {
        if self.0 >> (8 * MOVER_BYTE) == 0 {
            Side::First
        } else {
            Side::Second
        }
    }

    #[inline]
    pub fn total(self) -> u32 {
        Side::BOTH
            .iter()
            .map(|&side| u32::from(seeds_in(self.row(side)) + self.store(side)))
            .sum()
    }

    /// The mover's pits that hold seeds, from the left.
    #[inline]
    pub fn sowable(self) -> impl DoubleEndedIterator<Item = Pit> {
        pits_of(self.mover()).filter(move |&pit| self.seeds(pit) > 0)
    }

    /// The mover's pit that `word` names, if it has seeds to sow.
    pub fn pit_to_sow(self, word: &str) -> Result<Pit, Message> {
        Ok(pits_of(self.mover()).start + self.unpacked().pit_to_sow(word)? as Pit)
    }

    /// The board after sowing, with the same mover, and the pit of the last seed.
    #[inline]
    pub fn sown(self, pit: Pit) -> (Self, Pit) {
        let (change, last) = SOWINGS[usize::from(pit)][usize::from(self.seeds(pit) & 63)];
        (Self(self.0.wrapping_add(change)), last)
    }

    /// Each board that sowing `pit` turns into this one, with the pit of the last seed.
    #[inline]
    pub fn unsown(self, pit: Pit) -> impl Iterator<Item = (Self, Pit)> {
        let sowings = match self.seeds(pit) {
            0 => &SOWINGS[usize::from(pit)][1..],
            _ => &[],
        };
        sowings.iter().scan(self, move |before, &(change, last)| {
            let has_a_seed = before.seeds(last) > 0;
            *before = Self(self.0.wrapping_sub(change));
            has_a_seed.then_some((*before, last))
        })
    }

    /// Whether a sowing that ended at `last` captures nothing, and left seeds in both rows.
    #[inline]
    pub fn is_quiet(self, last: Pit) -> bool {
        let is_ripe = (owner(last) != self.mover()) & (self.seeds(last) & !1 == 2);
        !is_ripe & (self.row(Side::First) != 0) & (self.row(Side::Second) != 0)
    }

    /// Captures the run of enemy pits with two or three seeds that ends at `last`. With `onwards`,
    /// it also captures the run after `last`.
    #[inline]
    #[must_use]
    pub fn captured(self, last: Pit, onwards: bool) -> Self {
        const TOPS: u64 = 0x8080_8080_8080;
        let (mover, enemy) = (self.mover(), self.mover().other());
        if owner(last) != enemy || self.seeds(last) & !1 != 2 {
            return self;
        }
        let (row, at) = (self.row(enemy), 8 * u32::from(last - pits_of(enemy).start));
        // The top bit of each pit that has neither two seeds nor three. The run lies between them.
        let stops = (((row & !(TOPS >> 7)) ^ (TOPS >> 6)) + (TOPS - (TOPS >> 7))) & TOPS;
        let start = u64::BITS - (stops % (1 << at)).leading_zeros();
        let end = match onwards {
            true => ((stops | 1 << (8 * PITS)) >> at << at).trailing_zeros() & !7,
            false => at + 8,
        };
        let taken = row & ((1 << end) - (1 << start));
        let stored = u64::from(seeds_in(taken)) << (8 * mover.index());
        Self(
            self.0 - (u128::from(taken) << (8 * pits_of(enemy).start))
                + (u128::from(stored) << (8 * RING)),
        )
    }

    /// Moves each side's remaining seeds to its own store.
    #[must_use]
    pub fn swept(self) -> Self {
        (0..RING as Pit).fold(self, |board, pit| board.banked(pit, owner(pit)))
    }

    #[inline]
    #[must_use]
    pub fn turned(self) -> Self {
        Self(self.0 ^ (1 << (8 * MOVER_BYTE)))
    }

    #[inline]
    #[must_use]
    pub fn without_stores(self) -> Self {
        Self(self.0 & !(0xffff << (8 * RING)))
    }

    /// The position without its stores, turned so that South is to move.
    #[must_use]
    pub fn pits_only(self) -> Self {
        Self::of_rows([self.row(self.mover()), self.row(self.mover().other())])
    }

    /// Animates the sowing of `pit`, and then the capture of each enemy pit that is empty in
    /// `captured`.
    pub fn frames(self, pit: Pit, captured: Self) -> Frames {
        let mut frames = Frames::new(self.unpacked().scene());
        let ring = (1..RING as Pit).map(|step| name((pit + step) % RING as Pit));
        frames.sow(&name(pit), ring.cycle());
        for emptied in pits_of(self.mover().other()).filter(|&enemy| captured.seeds(enemy) == 0) {
            frames.capture(&name(emptied), rows::STORES[self.mover().index()]);
        }
        frames.end_frame();
        frames
    }

    #[inline]
    fn banked(self, pit: Pit, side: Side) -> Self {
        let seeds = u128::from(self.seeds(pit));
        Self(self.0 - (seeds << (8 * pit)) + (seeds << (8 * (RING + side.index()))))
    }
}
