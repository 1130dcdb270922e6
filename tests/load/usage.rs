//! The CPU time and memory of processes, as Linux reports them.

use std::fs;

use crate::harness::TestDatabase;

/// Linux counts a process's time in hundredths of a second.
const TICK_MS: f64 = 10.0;

struct Stat {
    parent: u32,
    /// With that of its children that have ended.
    cpu_ms: f64,
}

fn stat(pid: u32) -> Option<Stat> {
    let text = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields: Vec<_> = text.rsplit_once(')')?.1.split_whitespace().collect();
    let ticks = fields[11..15].iter().map(|n| n.parse::<f64>().unwrap());
    Some(Stat {
        parent: fields[1].parse().unwrap(),
        cpu_ms: TICK_MS * ticks.sum::<f64>(),
    })
}

pub fn cpu_ms(pid: u32) -> f64 {
    stat(pid).expect("it needs Linux").cpu_ms
}

pub fn cpu_ms_with_children(pid: u32) -> f64 {
    let entries = fs::read_dir("/proc").unwrap();
    let all = entries.filter_map(|entry| stat(entry.ok()?.file_name().to_str()?.parse().ok()?));
    let children = all.filter(|one| one.parent == pid);
    children.map(|one| one.cpu_ms).sum::<f64>() + cpu_ms(pid)
}

/// `VmRSS` is the memory in use, and `VmHWM` the most so far.
pub fn megabytes(pid: u32, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).expect("it needs Linux");
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    let kilobytes: u64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    kilobytes >> 10
}

/// The parent of all PostgreSQL's processes, if that is the database and it runs on this machine.
pub fn postmaster(database: &TestDatabase) -> Option<u32> {
    if !database.url.starts_with("postgres") {
        return None;
    }
    let found = database
        .sql("SELECT CAST(pid AS TEXT) FROM pg_stat_activity WHERE backend_type = 'checkpointer'");
    let pid = found.first()?.parse().ok()?;
    let name = fs::read_to_string(format!("/proc/{pid}/comm")).ok()?;
    Some(stat(pid).filter(|_| name.trim() == "postgres")?.parent)
}
