//! The dates, attempts and penalties of one assignment, as they apply to one student.

use jiff::SignedDuration;
use jiff::tz::TimeZone;

use crate::store::assignments::{Assignment, Delivery, Extension};
use crate::store::submissions::Submission;
use crate::time::Time;

#[derive(Clone, Debug)]
pub struct Terms {
    pub opens_at: Time,
    pub due_at: Option<Time>,
    /// When it closes or was closed, by its date or by the teacher.
    pub closes_at: Option<Time>,
    /// For each item; `None` is unlimited.
    pub attempts: Option<i64>,
    /// Per cent of the score for each day begun after it is due.
    pub late_penalty: i64,
    pub delivery: Delivery,
    /// When the teacher handed back the results of work on paper.
    pub handed_back_at: Option<Time>,
    /// The teacher gave this student dates of their own.
    pub has_own_dates: bool,
    pub zone: TimeZone,
}

impl Terms {
    /// An extension only ever gives more. Closing by hand ends those granted before it, unless the
    /// teacher chose to keep them.
    pub fn new(assignment: &Assignment, extension: Option<&Extension>, zone: &TimeZone) -> Self {
        let later = |own: Option<Time>, all: Option<Time>| {
            all.map(|all| own.map_or(all, |own| own.max(all)))
        };
        let own_end = extension.and_then(|extension| extension.closes_at.max(extension.due_at));
        let mut closes_at = later(own_end, assignment.closes_at);
        if let Some(closed_at) = assignment.closed_at {
            let goes_on = assignment.keeps_extensions
                || extension.is_some_and(|extension| extension.created_at > closed_at);
            let by_hand = later(own_end.filter(|_| goes_on), Some(closed_at));
            closes_at = closes_at.into_iter().chain(by_hand).min();
        }
        let extra = extension.map_or(0, |extension| extension.extra_attempts);
        Self {
            opens_at: assignment.opens_at,
            due_at: later(
                extension.and_then(|extension| extension.due_at),
                assignment.due_at,
            ),
            closes_at,
            attempts: (assignment.max_attempts > 0).then_some(assignment.max_attempts + extra),
            late_penalty: assignment.late_penalty,
            delivery: assignment.delivery,
            handed_back_at: assignment.handed_back_at,
            has_own_dates: own_end.is_some(),
            zone: zone.clone(),
        }
    }

    /// A teacher's trial is always on screen, and no date holds it back.
    #[must_use]
    pub fn for_trial(self, now: Time) -> Self {
        Self {
            opens_at: self.opens_at.min(now),
            due_at: None,
            closes_at: None,
            delivery: Delivery::Online,
            ..self
        }
    }

    pub fn has_opened(&self, now: Time) -> bool {
        self.opens_at <= now
    }

    pub fn is_closed(&self, now: Time) -> bool {
        self.closes_at.is_some_and(|time| last_moment(time) <= now)
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.due_at.is_some_and(|time| last_moment(time) < now)
    }

    /// The due time, or the closing time if there is none or the teacher closed it sooner.
    pub fn deadline(&self) -> Option<Time> {
        self.due_at.into_iter().chain(self.closes_at).min()
    }

    pub fn is_past_deadline(&self, now: Time) -> bool {
        self.is_overdue(now) || self.is_closed(now)
    }

    /// The due time; with none, the closing time; with neither, the opening time.
    pub fn counts_from(&self) -> Time {
        self.deadline()
            .map_or(self.opens_at, |time| time.max(self.opens_at))
    }

    /// The calendar decides this, and never what a student did, so doing more cannot lower a mark.
    pub fn counts_in_term(&self, now: Time) -> bool {
        self.has_opened(now) && (self.deadline().is_none() || self.is_past_deadline(now))
    }

    pub fn is_on_paper(&self) -> bool {
        self.delivery == Delivery::Paper
    }

    /// Students see nothing of work on paper until the teacher hands it back.
    pub fn is_held_back(&self) -> bool {
        self.is_on_paper() && self.handed_back_at.is_none()
    }

    /// Days begun since it was due, by the class's calendar: one of 25 hours is still one day.
    pub fn late_days(&self, sent_at: Time) -> i64 {
        let Some(due_at) = self.due_at.filter(|_| self.is_overdue(sent_at)) else {
            return 0;
        };
        let due = last_moment(due_at).in_zone(&self.zone);
        let sent = sent_at.in_zone(&self.zone);
        let dates_apart = due.date().duration_until(sent.date()).as_hours() / 24;
        (dates_apart + i64::from(sent.time() > due.time())).max(1)
    }

    /// In per cent of the score.
    pub fn penalty_for(&self, late_days: i64) -> i64 {
        (self.late_penalty * late_days).min(100)
    }

    /// The score less its hint and late penalties, which are percentages of it, rounded down.
    pub fn credit(&self, score: i64, hint_penalty: i64, late_days: i64) -> i64 {
        score * (100 - hint_penalty - self.penalty_for(late_days)).max(0) / 100
    }

    /// `None` for an answer that counts for nothing, and for a written one that awaits marking.
    pub fn credit_of(&self, submission: &Submission) -> Option<i64> {
        let score = submission.score.filter(|_| submission.counts())?;
        let late_days = self.late_days_of(submission);
        Some(self.credit(score, submission.hint_penalty, late_days))
    }

    pub fn late_days_of(&self, submission: &Submission) -> i64 {
        submission.sent_at().map_or(0, |time| self.late_days(time))
    }
}

/// A deadline given to the minute is stored as that minute's 59th second, and includes all of it.
fn last_moment(deadline: Time) -> Time {
    match deadline.millis() % 60_000 {
        59_000 => deadline.plus(SignedDuration::from_millis(999)),
        _ => deadline,
    }
}

#[cfg(test)]
impl Terms {
    /// Open since 1970, with no deadline and a late penalty of 10 a day.
    pub fn example() -> Self {
        Self {
            opens_at: jiff::Timestamp::UNIX_EPOCH.into(),
            due_at: None,
            closes_at: None,
            attempts: Some(3),
            late_penalty: 10,
            delivery: Delivery::Online,
            handed_back_at: None,
            has_own_dates: false,
            zone: TimeZone::UTC,
        }
    }
}
