//! Runs slow work off the threads that serve requests.

use std::sync::Arc;
use std::time::Duration;

use siembra_engine::solve;
use tokio::sync::Semaphore;

use crate::error::{Error, Result};

/// Separate lanes, so that no crowd in one can make another wait.
pub struct Workers {
    /// Posing and marking assigned work.
    pub class: Lane,
    /// Whatever a visitor can ask of the engine.
    pub open: Lane,
    /// The computer's moves and analysis, which take long enough to hold up a board.
    pub search: Lane,
    pub passwords: Lane,
}

impl Default for Workers {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            class: Lane {
                is_reserved: true,
                ..Lane::new(cores, Duration::from_secs(60))
            },
            open: Lane::new(cores.div_ceil(2), Duration::from_secs(10)),
            search: Lane::new(cores.div_ceil(2), Duration::from_secs(20)),
            passwords: Lane::new(cores.min(4), Duration::from_secs(30)),
        }
    }
}

impl Workers {
    /// Enough for every lane to be full at once, and for compressing replies besides.
    pub fn threads(&self) -> usize {
        self.lanes()
            .iter()
            .map(|(_, lane)| lane.width)
            .sum::<usize>()
            + 2
    }

    pub fn lanes(&self) -> [(&'static str, &Lane); 4] {
        [
            ("class", &self.class),
            ("open", &self.open),
            ("search", &self.search),
            ("passwords", &self.passwords),
        ]
    }
}

pub struct Lane {
    width: usize,
    permits: Arc<Semaphore>,
    patience: Duration,
    /// Its solvers have tables of their own.
    is_reserved: bool,
    /// Each caller holds a clone while it waits, which counts it even if it hangs up.
    queue: Arc<()>,
}

impl Lane {
    fn new(width: usize, patience: Duration) -> Self {
        Self {
            width,
            permits: Arc::new(Semaphore::new(width)),
            patience,
            is_reserved: false,
            queue: Arc::default(),
        }
    }

    pub fn waiting(&self) -> i64 {
        i64::try_from(Arc::strong_count(&self.queue) - 1).unwrap_or(i64::MAX)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let place = self.queue.clone();
        let permit = tokio::time::timeout(self.patience, self.permits.clone().acquire_owned())
            .await
            .map_err(|_| Error::unavailable("busy"))?
            .map_err(Error::internal)?;
        drop(place);
        // The work holds the permit, as it goes on even if the caller hangs up.
        let is_reserved = self.is_reserved;
        let holding = move || {
            let _permit = permit;
            if is_reserved {
                solve::reserved(work)
            } else {
                work()
            }
        };
        tokio::task::spawn_blocking(holding)
            .await
            .map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[actix_web::test]
    async fn a_job_that_gets_no_thread_in_its_lanes_time_is_told_that_the_site_is_busy() {
        let refused = Lane::new(0, Duration::ZERO).run(|| ()).await;
        assert_eq!(refused.map_err(|error| error.code), Err("busy"));
    }
}
