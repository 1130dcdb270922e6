//! The table that the benchmark prints.

use crate::drive::Run;

/// One row: what was measured, and the seconds that one request took.
pub struct Row {
    work: String,
    measured: String,
    seconds: Option<f64>,
}

impl Row {
    pub fn of<T>(work: &str, run: &Run<T>) -> Self {
        Self {
            work: work.to_owned(),
            measured: run.to_string(),
            seconds: Some(1.0 / run.rate()),
        }
    }

    pub fn timed(work: &str, seconds: f64) -> Self {
        Self {
            work: work.to_owned(),
            measured: format!("{seconds:.3} s"),
            seconds: Some(seconds),
        }
    }

    pub fn memory(work: &str, megabytes: u64) -> Self {
        Self {
            work: work.to_owned(),
            measured: format!("{megabytes} MB"),
            seconds: None,
        }
    }

    pub fn against<T>(work: &str, run: &Run<T>, bare: &Run<()>) -> Self {
        let share = 100.0 * run.rate() / bare.rate();
        Self {
            measured: format!("{share:.0}% of bare: {run}"),
            ..Self::of(work, run)
        }
    }
}

pub fn print(small: &[Row], large: Option<&[Row]>, schools: usize) {
    println!("| Work | One school | Time with {schools} schools |\n|---|---|---|");
    for (index, row) in small.iter().enumerate() {
        let larger = large.map_or(String::new(), |rows| {
            match (rows[index].seconds, row.seconds) {
                (Some(large), Some(small)) => format!("{:.2}×", large / small),
                _ => rows[index].measured.clone(),
            }
        });
        println!("| {} | {} | {larger} |", row.work, row.measured);
    }
}
