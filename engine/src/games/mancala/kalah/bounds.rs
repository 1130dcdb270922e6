//! What a search has proved about each board so far. An entry is one word, so threads share the
//! table without locks, and it holds the board's whole rank, so no board is mistaken for another.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A board with more seeds has a rank too large for an entry, and is not remembered.
pub const MOST_SEEDS: u8 = 72;

/// From the lowest bit up, an entry has the least and the most seeds that the mover will store, the
/// rank, and the logarithm of the work that it took.
const SHARE_BITS: u32 = 7;
const RANK_SHIFT: u32 = 2 * SHARE_BITS;
const WORK_SHIFT: u32 = 61;

/// The least and the most that a board can be worth to its mover.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    #[inline]
    pub fn exactly(value: i32) -> Self {
        let (least, most) = (value, value);
        Self { least, most }
    }

    /// Either side might take every seed.
    #[inline]
    pub fn widest(seeds: u8) -> Self {
        let (least, most) = (-i32::from(seeds), seeds.into());
        Self { least, most }
    }
}

/// Aligned, so that it is read from memory in one piece.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

#[derive(Default)]
pub struct BoundsTable(Vec<Bucket>);

#[inline]
fn is_about(entry: u64, rank: u64) -> bool {
    (entry % (1 << WORK_SHIFT)) >> RANK_SHIFT == rank
}

impl BoundsTable {
    /// Makes room for about `entries`. A table that has to grow forgets what it held.
    pub fn reserve(&mut self, entries: u64) {
        let buckets = 1 << (entries / 4).max(1).ilog2();
        if buckets > self.0.len() {
            self.0 = Vec::new();
            self.0.resize_with(buckets, Bucket::default);
        }
    }

    #[inline]
    fn bucket(&self, rank: u64) -> &[AtomicU64; 4] {
        let hash = rank.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        &self.0[((hash * self.0.len() as u64) >> 32) as usize].0
    }

    /// No branch depends on what is read, so the processor can wait for several boards at once.
    #[inline]
    pub fn get(&self, rank: u64, seeds: u8) -> Bounds {
        let unknown = u64::from(seeds) << SHARE_BITS;
        let entry = self.bucket(rank).iter().fold(unknown, |found, entry| {
            let entry = entry.load(Relaxed);
            select_unpredictable(is_about(entry, rank), entry, found)
        });
        let value = |share: u64| 2 * (share % (1 << SHARE_BITS)) as i32 - i32::from(seeds);
        Bounds {
            least: value(entry),
            most: value(entry >> SHARE_BITS),
        }
    }

    /// Replaces the board's own entry, or else the one that took least work.
    #[inline]
    pub fn set(&self, rank: u64, seeds: u8, bounds: Bounds, nodes: u64) {
        let share = |value: i32| (value + i32::from(seeds)) as u64 / 2;
        let work = u64::from((nodes | 1).ilog2() / 2).clamp(1, 7);
        let shares = share(bounds.most) << SHARE_BITS | share(bounds.least);
        let worth_keeping = |slot: &&AtomicU64| {
            let entry = slot.load(Relaxed);
            (!is_about(entry, rank), entry >> WORK_SHIFT)
        };
        if let Some(slot) = self.bucket(rank).iter().min_by_key(worth_keeping) {
            slot.store(work << WORK_SHIFT | rank << RANK_SHIFT | shares, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::placements;

    #[test]
    fn the_last_board_that_is_remembered_fits_in_an_entry() {
        let rank = placements::fewer(6)[usize::from(MOST_SEEDS) + 1] - 1;
        let (mut table, bounds) = (BoundsTable::default(), Bounds::exactly(MOST_SEEDS.into()));
        table.reserve(1);
        table.set(rank, MOST_SEEDS, bounds, u64::MAX);
        assert_eq!(table.get(rank, MOST_SEEDS), bounds);
        assert_eq!(table.get(rank - 1, MOST_SEEDS), Bounds::widest(MOST_SEEDS));
    }
}
