//! Runs slow work off the threads that serve requests.

use std::sync::Arc;
use std::time::Duration;

use siembra_engine::solve;
use tokio::sync::Semaphore;

use crate::error::{Error, Result};

/// Each kind of work has its own lane, so that a queue for one kind never delays another.
pub struct Workers {
    /// Posing and marking assigned work.
    pub class: Lane,
    /// Whatever a visitor can ask of the engine.
    pub open: Lane,
    /// The computer's moves and analysis, which are slow and would delay the drawing of boards.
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
    /// The threads needed to fill every lane at once, and two more for compressing replies.
    pub fn threads(&self) -> usize {
        let threads = self.lanes().map(|(_, lane)| lane.threads);
        threads.iter().sum::<usize>() + 2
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

/// A queue of jobs, of which only a fixed number run at once.
pub struct Lane {
    threads: usize,
    permits: Arc<Semaphore>,
    max_wait: Duration,
    /// Whether its searches use the engine's reserved tables, which other lanes cannot occupy.
    is_reserved: bool,
    /// Each waiting caller holds a clone, so the count of clones stays right if a client disconnects.
    queue: Arc<()>,
}

impl Lane {
    fn new(threads: usize, max_wait: Duration) -> Self {
        Self {
            threads,
            permits: Arc::new(Semaphore::new(threads)),
            max_wait,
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
        let permit = tokio::time::timeout(self.max_wait, self.permits.clone().acquire_owned())
            .await
            .map_err(|_| Error::unavailable("busy"))?
            .map_err(Error::internal)?;
        drop(place);
        let is_reserved = self.is_reserved;
        // The job keeps the permit, because it goes on running even if the client disconnects.
        let job = move || {
            let _permit = permit;
            if is_reserved {
                solve::reserved(work)
            } else {
                work()
            }
        };
        tokio::task::spawn_blocking(job)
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
