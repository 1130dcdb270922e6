//! Class work: what a teacher sets, and what a student does with it.

mod agenda;
mod builder;
mod extensions;
mod overview;
mod paper;
mod pictures;
mod ready_made;
pub(super) mod task;
mod times;
mod type_in;
mod written;

use actix_web::web::ServiceConfig;
use jiff::tz::TimeZone;
use siembra_engine::catalog::{self, Family};
use siembra_engine::exercise::Exercise;

use super::Page;
use crate::error::{Error, Result};
use crate::service::assignments::{self, AssignmentView, Phase};
use crate::store::assignments::Delivery;
use crate::store::submissions::Status;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(agenda::routes)
        .configure(builder::routes)
        .configure(extensions::routes)
        .configure(overview::routes)
        .configure(paper::routes)
        .configure(pictures::routes)
        .configure(ready_made::routes)
        .configure(type_in::routes)
        .configure(written::routes);
}

/// The assignment, for a page that only its teachers may see.
pub async fn taught(page: &Page, id: &str) -> Result<AssignmentView> {
    let assignment = assignments::get(page.app(), &page.actor()?, id).await?;
    assignment
        .is_taught
        .then_some(assignment)
        .ok_or_else(Error::not_found)
}

/// The parts of the course, in order.
fn exercises_by_family() -> Vec<(Family, Vec<&'static Exercise>)> {
    let of = |family| {
        let belongs = move |one: &&Exercise| {
            catalog::game(one.game).is_some_and(|game| game.family == family)
        };
        (
            family,
            catalog::exercises()
                .iter()
                .filter(belongs)
                .collect::<Vec<_>>(),
        )
    };
    Family::ALL
        .into_iter()
        .map(of)
        .filter(|(_, exercises)| !exercises.is_empty())
        .collect()
}

/// The tone and the message of a verdict's badge.
fn badge_of(status: Status) -> (&'static str, &'static str) {
    match status {
        Status::Correct => ("good", "own-work-correct"),
        Status::Partial => ("warn", "own-work-partial"),
        Status::Incorrect => ("bad", "own-work-incorrect"),
        Status::Illegal => ("bad", "own-work-illegal"),
        Status::Pending => ("info", "own-work-pending"),
    }
}

/// What templates ask of an assignment.
impl AssignmentView {
    pub(super) fn zone(&self) -> TimeZone {
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    pub(super) fn is_on_paper(&self) -> bool {
        self.delivery == Delivery::Paper
    }

    pub(super) fn has_written(&self) -> bool {
        self.items.iter().any(|item| item.exercise.is_none())
    }

    /// The tone and the message of its badge.
    pub(super) fn badge(&self) -> (&'static str, &'static str) {
        match self.state {
            Phase::Scheduled => ("info", "set-state-scheduled"),
            Phase::Open if self.is_on_paper() => ("info", "set-state-paper"),
            Phase::Open => ("good", "set-state-open"),
            Phase::Closed => ("", "set-state-closed"),
        }
    }
}
