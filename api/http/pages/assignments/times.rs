//! A time in a form is a date box and a clock box, because most teachers give only a date.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::http::pages::fields::filled;
use crate::time::Time;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Times {
    opens_at: String,
    #[serde(rename = "opens_at.clock")]
    opens_clock: String,
    due_at: String,
    #[serde(rename = "due_at.clock")]
    due_clock: String,
    closes_at: String,
    #[serde(rename = "closes_at.clock")]
    closes_clock: String,
}

impl Times {
    pub fn of(opens: Time, due: Option<Time>, closes: Option<Time>, zone: &TimeZone) -> Self {
        let boxes = |time: Option<Time>| {
            let local = time?.in_zone(zone);
            Some((
                local.date().to_string(),
                local.strftime("%H:%M").to_string(),
            ))
        };
        let mut times = Self::default();
        (times.opens_at, times.opens_clock) = boxes(Some(opens)).unwrap_or_default();
        (times.due_at, times.due_clock) = boxes(due).unwrap_or_default();
        (times.closes_at, times.closes_clock) = boxes(closes).unwrap_or_default();
        times
    }

    pub fn opens_at(&self) -> Option<String> {
        join(&self.opens_at, &self.opens_clock)
    }

    pub fn due_at(&self) -> Option<String> {
        join(&self.due_at, &self.due_clock)
    }

    pub fn closes_at(&self) -> Option<String> {
        join(&self.closes_at, &self.closes_clock)
    }

    pub fn has_no_deadline(&self) -> bool {
        self.due_at.trim().is_empty() && self.closes_at.trim().is_empty()
    }
}

/// Joins the two boxes into the text that use cases read, or gives `None` if both are blank.
fn join(date: &str, clock: &str) -> Option<String> {
    filled(clock)
        .map(|clock| format!("{date}T{clock}"))
        .or(filled(date))
}
