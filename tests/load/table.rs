//! The table that the benchmark prints.

use crate::drive::Run;

/// One row: what was measured, the seconds that one request took, and the aim with whether it was met.
pub struct Row {
    work: String,
    measured: String,
    seconds: Option<f64>,
    aim: Option<(String, bool)>,
}

impl Row {
    pub fn of<T>(work: &str, run: &Run<T>) -> Self {
        Self {
            work: work.to_owned(),
            measured: run.to_string(),
            seconds: Some(1.0 / run.rate()),
            aim: None,
        }
    }

    pub fn timed(work: &str, seconds: f64, most: f64) -> Self {
        Self {
            work: work.to_owned(),
            measured: format!("{seconds:.3} s"),
            seconds: Some(seconds),
            aim: Some((format!("{most} s"), seconds <= most)),
        }
    }

    #[must_use]
    pub fn without_aim(self) -> Self {
        Self { aim: None, ..self }
    }

    pub fn memory(work: &str, megabytes: u64, most: u64) -> Self {
        Self {
            work: work.to_owned(),
            measured: format!("{megabytes} MB"),
            seconds: None,
            aim: Some((format!("{most} MB"), megabytes <= most)),
        }
    }

    pub fn against<T>(
        work: &str,
        run: &Run<T>,
        bare: &Run<()>,
        percent: f64,
        p99_ms: Option<f64>,
    ) -> Self {
        let share = 100.0 * run.rate() / bare.rate();
        let wait = p99_ms.map_or(String::new(), |ms| format!(", p99 {ms} ms"));
        let is_met = share >= percent && p99_ms.is_none_or(|ms| run.p99_ms < ms);
        Self {
            measured: format!("{share:.0}% of bare: {run}"),
            aim: Some((format!("{percent}%{wait}"), is_met)),
            ..Self::of(work, run)
        }
    }
}

pub fn print(small: &[Row], large: Option<&[Row]>, schools: usize) {
    println!(
        "| Work | One school | Aim | Met | Time with {schools} schools (aim: 1.5×) |\n|---|---|---|---|---|"
    );
    for (index, row) in small.iter().enumerate() {
        let (aim, met) = row.aim.as_ref().map_or(("", ""), |(aim, is_met)| {
            (aim, if *is_met { "yes" } else { "no" })
        });
        let larger = large.map_or(String::new(), |rows| {
            match (rows[index].seconds, row.seconds) {
                (Some(large), Some(small)) => format!("{:.2}×", large / small),
                _ => rows[index].measured.clone(),
            }
        });
        println!(
            "| {} | {} | {aim} | {met} | {larger} |",
            row.work, row.measured
        );
    }
}
