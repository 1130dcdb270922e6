//! Sending many requests and timing them.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::harness::{Client, Reply, at_once};

pub const CONNECTIONS: usize = 64;
const ROUND: Duration = Duration::from_secs(1);
const ROUNDS: usize = 7;
/// Linux counts a process's time in hundredths of a second.
const TICK_MS: f64 = 10.0;

pub struct Run<T> {
    pub seconds: f64,
    pub p99_ms: f64,
    /// The server's CPU time for each request, which leaves out the share that the clients take.
    pub cpu_ms: f64,
    pub results: Vec<T>,
}

impl<T> Run<T> {
    pub fn rate(&self) -> f64 {
        self.results.len() as f64 / self.seconds
    }
}

impl<T> fmt::Display for Run<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rate, p99, cpu) = (self.rate(), self.p99_ms, self.cpu_ms);
        write!(f, "{rate:.0}/s, p99 {p99:.0} ms, {cpu:.2} ms of CPU")
    }
}

/// Gives each one's median round. They take turns, so that a slow spell of the machine falls on all.
pub fn in_turns<const N: usize>(rounds: [&dyn Fn() -> Run<()>; N]) -> [Run<()>; N] {
    let mut all = [(); N].map(|()| Vec::new());
    for _ in 0..ROUNDS {
        for (runs, round) in all.iter_mut().zip(rounds) {
            runs.push(round());
        }
    }
    all.map(|mut runs| {
        runs.sort_by(|one, other| one.rate().total_cmp(&other.rate()));
        runs.swap_remove(ROUNDS / 2)
    })
}

/// A server's process, and the way to reach it.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub pid: u32,
    pub client: &'a Client,
}

impl Target<'_> {
    /// Each connection takes the next number until `request` gives `None`.
    pub fn drive<T: Send>(
        self,
        connections: usize,
        request: impl Fn(&Client, usize) -> Option<T> + Sync,
    ) -> Run<T> {
        let (next, began, cpu) = (AtomicUsize::new(0), Instant::now(), self.cpu_ms());
        let done = at_once(connections, |_| {
            let client = self.client.apart();
            let timed = || {
                let sent = Instant::now();
                let result = request(&client, next.fetch_add(1, Ordering::Relaxed))?;
                Some((sent.elapsed(), result))
            };
            std::iter::from_fn(timed).collect::<Vec<_>>()
        });
        let seconds = began.elapsed().as_secs_f64();
        let (mut waits, results): (Vec<_>, Vec<_>) = done.into_iter().flatten().unzip();
        waits.sort();
        Run {
            seconds,
            p99_ms: 1e3 * waits[(waits.len() * 99).div_ceil(100) - 1].as_secs_f64(),
            cpu_ms: (self.cpu_ms() - cpu) / results.len() as f64,
            results,
        }
    }

    /// The same kind of request, again and again for one round. Any that fails stops the benchmark.
    pub fn repeat(self, request: impl Fn(&Client, usize) -> Reply + Sync) -> Run<()> {
        let began = Instant::now();
        self.drive(CONNECTIONS, |client, number| {
            (began.elapsed() < ROUND).then(|| {
                let reply = request(client, number);
                assert!(reply.status < 300, "{} {}", reply.status, reply.text());
            })
        })
    }

    fn cpu_ms(self) -> f64 {
        let stat = self.proc("stat");
        let user_and_system = stat.rsplit_once(')').unwrap().1.split_whitespace();
        let ticks = user_and_system.skip(11).take(2);
        TICK_MS * ticks.map(|n| n.parse::<f64>().unwrap()).sum::<f64>()
    }

    /// `VmRSS` is the memory in use, and `VmHWM` the most so far.
    pub fn megabytes(self, field: &str) -> u64 {
        let status = self.proc("status");
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
            >> 10
    }

    fn proc(self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.pid)).expect("it needs Linux")
    }
}
