//! Remembers which tasks were dealt for each item in use, so that dealing need not read them again.
//! The database still decides who shares a task.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use siembra_engine::Refusal;
use siembra_engine::exercise::{Deck, Exercise, Task};
use tokio::sync::OwnedMutexGuard;

use crate::id::ItemId;

const MOST_ITEMS: usize = 256;

pub struct Decks(Mutex<LruCache<ItemId, Shared>>);

type Shared = Arc<tokio::sync::Mutex<CachedDeck>>;

struct CachedDeck {
    deck: Deck,
    /// The item's count of tasks dealt, as far as the deck accounts for it; `None` until it is read.
    tasks_dealt: Option<i64>,
}

/// Each task is chosen in the light of those before it, so a class that arrives at once queues here.
pub struct LockedDeck(OwnedMutexGuard<CachedDeck>);

impl Default for Decks {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MOST_ITEMS)))
    }
}

impl Decks {
    pub async fn take(
        &self,
        item_id: &ItemId,
        exercise: &'static Exercise,
        level: u8,
    ) -> LockedDeck {
        let unread = || CachedDeck {
            deck: Deck::new(exercise, level),
            tasks_dealt: None,
        };
        let mut kept = self.of(item_id, unread).lock_owned().await;
        if !kept.deck.is_of(exercise, level) {
            *kept = unread();
        }
        LockedDeck(kept)
    }

    pub fn forget(&self, item_id: &ItemId) {
        self.all().remove(item_id);
    }

    fn of(&self, item_id: &ItemId, unread: impl Fn() -> CachedDeck) -> Shared {
        let mut all = self.all();
        let kept = all.remove(item_id);
        let kept = kept.unwrap_or_else(|| Arc::new(unread().into()));
        all.insert(item_id.to_owned(), kept.clone());
        kept
    }

    fn all(&self) -> MutexGuard<'_, LruCache<ItemId, Shared>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl LockedDeck {
    /// Whether tasks have been dealt that it does not know of, as by another instance.
    pub fn is_behind(&self, tasks_dealt: i64) -> bool {
        self.0.tasks_dealt < Some(tasks_dealt)
    }

    /// Replaces its contents with these problems, each with the number of times that it was dealt.
    pub fn refill<'a>(&mut self, dealt: impl Iterator<Item = (&'a Task, i64)>, tasks_dealt: i64) {
        self.0.deck.clear();
        for (task, count) in dealt {
            self.0.deck.add(task, count.try_into().unwrap_or(1));
        }
        self.0.tasks_dealt = Some(tasks_dealt);
    }

    pub fn copies_of(&self, task: &Task) -> usize {
        self.0.deck.copies_of(task)
    }

    pub fn deal(&mut self, seed: u32, has_seen: impl Fn(&Task) -> bool) -> Result<Task, Refusal> {
        self.0.deck.deal(seed, has_seen)
    }

    /// Counts a task before it is stored, so that the next student need not wait for the disk.
    pub fn hand_out(&mut self, task: &Task) {
        self.0.deck.add(task, 1);
        self.0.tasks_dealt = self.0.tasks_dealt.map(|count| count + 1);
    }
}
