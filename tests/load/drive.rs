//! Sending many requests and timing them.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::harness::{Client, Reply, at_once};
use crate::usage;

pub const CONNECTIONS: usize = 64;
const ROUND: Duration = Duration::from_secs(1);
const ROUNDS: usize = 7;

/// In milliseconds. It leaves out the share of the cores that the clients take.
pub struct Cpu {
    server: f64,
    postgres: Option<f64>,
}

impl Cpu {
    fn each_since(self, before: &Self, requests: usize) -> Self {
        let each = |(now, before): (f64, f64)| (now - before) / requests as f64;
        Self {
            server: each((self.server, before.server)),
            postgres: self.postgres.zip(before.postgres).map(each),
        }
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.postgres {
            Some(postgres) => write!(f, "{:.2} + {postgres:.2} ms of CPU", self.server),
            None => write!(f, "{:.2} ms of CPU", self.server),
        }
    }
}

pub struct Run<T> {
    pub seconds: f64,
    pub p99_ms: f64,
    /// For each request.
    pub cpu: Cpu,
    pub results: Vec<T>,
}

impl<T> Run<T> {
    pub fn rate(&self) -> f64 {
        self.results.len() as f64 / self.seconds
    }
}

impl<T> fmt::Display for Run<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rate, p99, cpu) = (self.rate(), self.p99_ms, &self.cpu);
        write!(f, "{rate:.0}/s, p99 {p99:.0} ms, {cpu}")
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
pub struct Instance {
    pub pid: u32,
    pub client: Client,
}

/// Connections are shared out evenly among its instances.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub instances: &'a [Instance],
    pub postmaster: Option<u32>,
}

impl Target<'_> {
    /// Each connection takes the next number until `request` gives `None`.
    pub fn drive<T: Send>(
        self,
        connections: usize,
        request: impl Fn(&Client, usize) -> Option<T> + Sync,
    ) -> Run<T> {
        let (next, before, began) = (AtomicUsize::new(0), self.cpu_so_far(), Instant::now());
        let done = at_once(connections, |number| {
            let client = self.instances[number % self.instances.len()].client.apart();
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
            cpu: self.cpu_so_far().each_since(&before, results.len()),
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

    fn cpu_so_far(self) -> Cpu {
        Cpu {
            server: self.instances.iter().map(|it| usage::cpu_ms(it.pid)).sum(),
            postgres: self.postmaster.map(usage::cpu_ms_with_children),
        }
    }

    /// Of the instance that has the most.
    pub fn megabytes(self, field: &str) -> u64 {
        let each = self.instances.iter();
        each.map(|it| usage::megabytes(it.pid, field))
            .max()
            .unwrap()
    }
}
