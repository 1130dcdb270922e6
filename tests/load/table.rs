//! The table that the benchmark prints.

use crate::drive::Run;

/// What was measured, and the result.
pub struct Row {
    work: String,
    measured: String,
}

impl Row {
    fn new(work: &str, measured: String) -> Self {
        let work = work.to_owned();
        Self { work, measured }
    }

    pub fn of<T>(work: &str, run: &Run<T>) -> Self {
        Self::new(work, run.to_string())
    }

    pub fn timed(work: &str, seconds: f64) -> Self {
        Self::new(work, format!("{seconds:.3} s"))
    }

    /// For work whose time matters more than its rate.
    pub fn took<T>(work: &str, seconds: f64, run: &Run<T>) -> Self {
        Self::new(work, format!("{seconds:.2} s, {}", run.cpu))
    }

    pub fn memory(work: &str, megabytes: u64) -> Self {
        Self::new(work, format!("{megabytes} MB"))
    }

    pub fn against<T>(work: &str, run: &Run<T>, bare: &Run<()>) -> Self {
        let share = 100.0 * run.rate() / bare.rate();
        Self::new(work, format!("{share:.0}% of bare: {run}"))
    }
}

pub fn print(heading: &str, rows: &[Row]) {
    println!("| Work | {heading} |\n|---|---|");
    for row in rows {
        println!("| {} | {} |", row.work, row.measured);
    }
    println!();
}
