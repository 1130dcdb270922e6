//! The transposition table. It grows with the search up to a limit, and then replaces the entries
//! that were cheapest to find.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy)]
struct Slot<K, V> {
    key: K,
    value: V,
    /// How costly the entry was to find; never 0, so that an empty slot takes no extra room.
    work: std::num::NonZeroU8,
}

/// The first slot keeps the costlier entry, and the second the newer.
type Bucket<K, V> = [Option<Slot<K, V>>; 2];

pub struct TranspositionTable<K, V> {
    buckets: Vec<Bucket<K, V>>,
    filled: usize,
    most_bytes: usize,
}

impl<K: Copy + Eq + Hash, V: Copy> TranspositionTable<K, V> {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            buckets: vec![[None; 2]; 32],
            filled: 0,
            most_bytes,
        }
    }

    #[inline]
    fn place(&self, key: &K) -> usize {
        // Packed boards differ in few bits, which the fast hash spreads badly, so its result is
        // mixed again.
        let hash = FxBuildHasher.hash_one(key);
        let hash = (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        let mut slots = self.buckets[self.place(key)].iter().flatten();
        slots.find(|slot| slot.key == *key).map(|slot| slot.value)
    }

    #[inline]
    pub fn set(&mut self, key: K, value: V, nodes: u64) {
        if self.filled > self.buckets.len() && 2 * size_of_val(&*self.buckets) <= self.most_bytes {
            self.grow();
        }
        let work = std::num::NonZeroU8::MIN.saturating_add((nodes | 1).ilog2() as u8);
        self.put(Slot { key, value, work });
    }

    #[inline]
    fn put(&mut self, new: Slot<K, V>) {
        let place = self.place(&new.key);
        let [first, second] = &mut self.buckets[place];
        match *first {
            Some(old) if old.key == new.key => {
                let work = old.work.max(new.work);
                *first = Some(Slot { work, ..new });
            }
            Some(old) => {
                self.filled += usize::from(second.is_none());
                let (kept, other) = if old.work > new.work {
                    (old, new)
                } else {
                    (new, old)
                };
                (*first, *second) = (Some(kept), Some(other));
            }
            None => {
                self.filled += 1;
                *first = Some(new);
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[None; 2]; 2 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, larger);
        self.filled = 0;
        old.into_iter()
            .flatten()
            .flatten()
            .for_each(|slot| self.put(slot));
    }
}
