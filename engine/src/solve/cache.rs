//! Tables made on first use and shared between requests, within a bound on memory.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

const MOST_BYTES: usize = 96 << 20;
const MOST_TABLES: usize = 256;

struct CacheEntry {
    kind: TypeId,
    name: String,
    /// Marked work has used this table, so visitors' tables are evicted before it.
    is_reserved: bool,
    bytes: Arc<AtomicUsize>,
    table: Arc<OnceLock<Arc<dyn Any + Send + Sync>>>,
}

/// The most recently used comes last.
static CACHE: Mutex<Vec<CacheEntry>> = Mutex::new(Vec::new());

thread_local! {
    static IS_RESERVED: Cell<bool> = const { Cell::new(false) };
}

/// Runs marked work with its own copies of the growing tables. It then never waits for a visitor's
/// search, and visitors cannot evict its tables. Results are the same either way.
pub fn reserved<R>(work: impl FnOnce() -> R) -> R {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_RESERVED.set(self.0);
        }
    }
    let _restore = Restore(IS_RESERVED.replace(true));
    work()
}

/// Ignores poisoning. Tables only ever gain finished entries, so one is still valid after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The cached table of this type and name, built if necessary. `bytes` estimates its size. Other
/// callers wait while it is being built.
pub fn cached<T: Any + Send + Sync>(name: &str, bytes: usize, build: impl FnOnce() -> T) -> Arc<T> {
    fetch(name, bytes, build).0
}

fn fetch<T: Any + Send + Sync>(
    name: &str,
    bytes: usize,
    build: impl FnOnce() -> T,
) -> (Arc<T>, Arc<AtomicUsize>) {
    let kind = TypeId::of::<T>();
    let mut cache = lock(&CACHE);
    let place = cache
        .iter()
        .rposition(|it| it.kind == kind && it.name == name);
    let mut entry = match place {
        Some(place) => cache.remove(place),
        None => CacheEntry {
            kind,
            name: name.to_owned(),
            is_reserved: false,
            bytes: Arc::new(bytes.into()),
            table: Arc::default(),
        },
    };
    entry.is_reserved |= IS_RESERVED.get();
    let (table, bytes) = (entry.table.clone(), entry.bytes.clone());
    cache.push(entry);
    let weight = |it: &CacheEntry| it.bytes.load(Ordering::Relaxed);
    let mut total: usize = cache.iter().map(weight).sum();
    while total > MOST_BYTES || cache.len() > MOST_TABLES {
        let others = &cache[..cache.len() - 1];
        let a_visitors = others.iter().position(|it| !it.is_reserved);
        let any = (IS_RESERVED.get() && !others.is_empty()).then_some(0);
        let Some(oldest) = a_visitors.or(any) else {
            break;
        };
        total = total.saturating_sub(weight(&cache.remove(oldest)));
    }
    drop(cache);
    let table = table.get_or_init(|| Arc::new(build())).clone();
    (table.downcast().expect("the cache is keyed by type"), bytes)
}

/// A cached table that starts empty, and gains entries as positions are solved.
pub struct GrowingTable<T> {
    table: Arc<Mutex<T>>,
    bytes: Arc<AtomicUsize>,
}

pub trait MemoryUse: Default + Any + Send {
    fn bytes(&self) -> usize;
}

impl<T: MemoryUse> GrowingTable<T> {
    pub fn named(name: &str) -> Self {
        let name = format!("{name} {}", IS_RESERVED.get());
        let (table, bytes) = fetch(&name, 0, Mutex::default);
        Self { table, bytes }
    }

    /// An empty table that nobody else fills or reads.
    pub fn unshared() -> Self {
        Self {
            table: Arc::default(),
            bytes: Arc::default(),
        }
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut table = lock(&self.table);
        let result = work(&mut table);
        if table.bytes() > MOST_BYTES / 2 {
            *table = T::default();
        }
        self.bytes.store(table.bytes(), Ordering::Relaxed);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Counter(u8);

    impl MemoryUse for Counter {
        fn bytes(&self) -> usize {
            1
        }
    }

    #[test]
    fn marked_work_does_not_wait_for_the_table_that_a_visitor_is_filling() {
        GrowingTable::<Counter>::named("busy").with(|_| {
            let own = reserved(|| GrowingTable::<Counter>::named("busy"));
            assert!(own.table.try_lock().is_ok());
            assert!(
                GrowingTable::<Counter>::named("busy")
                    .table
                    .try_lock()
                    .is_err()
            );
        });
    }

    #[test]
    fn visitors_push_out_their_own_tables_and_not_those_of_marked_work() {
        reserved(|| cached("marked", 1, || Counter(1)));
        cached("a visitor's", 1, || Counter(1));
        for other in 0..MOST_TABLES {
            cached(&other.to_string(), 1, || Counter(1));
        }
        assert_eq!(cached("marked", 1, || Counter(2)).0, 1);
        assert_eq!(cached("a visitor's", 1, || Counter(2)).0, 2);
    }
}
