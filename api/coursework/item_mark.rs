//! One student's mark for one item: which answer counts, and what it earns.

use serde::Serialize;
use utoipa::ToSchema;

use super::terms::Terms;
use crate::marks::Tally;
use crate::store::marks::{Attempt, Override};
use crate::store::submissions::Status;
use crate::store::text_enum;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MarkStatus {
    Correct,
    Partial,
    Incorrect,
    /// A written answer waits for the teacher.
    Pending,
    /// Closed with no attempt, and so 0.
    Missing,
    /// No attempt yet, and still time for one.
    Open,
    Excused,
}
text_enum!(MarkStatus {
    Correct = "correct", Partial = "partial", Incorrect = "incorrect", Pending = "pending",
    Missing = "missing", Open = "open", Excused = "excused",
});

impl MarkStatus {
    pub const ALL: [Self; 7] = [
        Self::Correct,
        Self::Partial,
        Self::Incorrect,
        Self::Pending,
        Self::Missing,
        Self::Open,
        Self::Excused,
    ];

    pub fn of_score(score: i64) -> Self {
        match score {
            100.. => Self::Correct,
            1..100 => Self::Partial,
            _ => Self::Incorrect,
        }
    }
}

#[derive(Clone, Serialize, ToSchema)]
pub struct ItemMark {
    pub item_id: String,
    pub status: MarkStatus,
    /// From 0 to 100: the attempt that counts after penalties, or the teacher's mark. Null while
    /// there is none. An `open` item earns nothing in its assignment's mark until it is answered.
    pub credit: Option<i64>,
    pub points: i64,
    pub attempts: i64,
    /// Of the attempt that counts.
    pub late_days: i64,
    /// What lateness took from the attempt that counts, in per cent of its score.
    pub late_penalty: i64,
    /// What hints took from it, likewise.
    pub hint_penalty: i64,
    /// Whether a teacher set this mark or excused the item.
    pub overridden: bool,
    /// An answer typed in from paper is its mark, and has ended it.
    pub from_paper: bool,
    /// The student saved an answer and did not send it in time. A teacher may accept it.
    pub unsent: bool,
    /// For a written answer, the id of the version whose mark this is.
    #[serde(skip)]
    pub marked_version: Option<String>,
}

impl ItemMark {
    /// Only an excused item, and a written answer that has never been marked, are left out.
    pub fn tally(&self) -> Tally {
        let unanswered = (self.status == MarkStatus::Open).then_some(0);
        Tally::of(self.credit.or(unanswered), self.points)
    }
}

/// All that one student's mark for one item depends on.
pub struct ItemRecord<'a> {
    pub item_id: &'a str,
    pub points: i64,
    pub attempts: &'a [Attempt],
    /// The teacher's own mark or excusal, if one is in force.
    pub teachers_mark: Option<&'a Override>,
    pub has_draft: bool,
}

/// A score that could be the item's, with the penalties that it would bear.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    scored: &'a Attempt,
    score: i64,
    late_days: i64,
}

impl ItemRecord<'_> {
    pub fn mark(&self, terms: &Terms, now: Time) -> ItemMark {
        let attempts = self.eligible_attempts();
        let candidates = match attempts.iter().any(|one| one.version.is_some()) {
            true => written_candidates(&attempts, terms),
            false => attempts
                .iter()
                .filter_map(|one| Candidate::of(one, terms))
                .collect(),
        };
        let credit =
            |one: &Candidate| terms.credit(one.score, one.scored.hint_penalty, one.late_days);
        let best = candidates
            .iter()
            .max_by_key(|one| (credit(one), -one.late_days, &one.scored.version))
            .filter(|_| self.teachers_mark.is_none());
        let latest = attempts.iter().max_by_key(|one| &one.version);
        let best_score = candidates.iter().map(|one| one.score).max();
        let (status, earned) = match (self.teachers_mark, best_score) {
            (Some(given), _) => (
                given
                    .credit
                    .map_or(MarkStatus::Excused, MarkStatus::of_score),
                given.credit,
            ),
            _ if latest.is_some_and(|one| one.score.is_none()) => {
                (MarkStatus::Pending, best.map(credit))
            }
            // Reaching the goal short of the best can score 0.
            (None, Some(0))
                if candidates
                    .iter()
                    .any(|one| one.scored.status == Status::Partial) =>
            {
                (MarkStatus::Partial, Some(0))
            }
            (None, Some(score)) => (MarkStatus::of_score(score), best.map(credit)),
            _ if terms.has_opened(now) && terms.is_closed(now) => (MarkStatus::Missing, Some(0)),
            _ => (MarkStatus::Open, None),
        };
        let late_days = best.map_or(0, |one| one.late_days);
        let from_paper = attempts.iter().any(|one| one.from_paper);
        ItemMark {
            item_id: self.item_id.to_owned(),
            status,
            credit: earned,
            points: self.points,
            attempts: self.attempts.len().try_into().unwrap_or(i64::MAX),
            late_days,
            late_penalty: terms.penalty_for(late_days),
            hint_penalty: best.map_or(0, |one| one.scored.hint_penalty),
            overridden: self.teachers_mark.is_some(),
            from_paper,
            unsent: self.has_draft && terms.is_past_deadline(now) && !from_paper,
            marked_version: best.and_then(|one| one.scored.version.clone()),
        }
    }

    /// A teacher set its mark, marked a written answer, or typed one in from paper.
    pub fn was_marked_by_a_teacher(&self) -> bool {
        let is_theirs =
            |one: &Attempt| one.from_paper || one.version.is_some() && one.score.is_some();
        self.teachers_mark
            .is_some_and(|given| given.credit.is_some())
            || self.attempts.iter().any(is_theirs)
    }

    /// An answer typed in from paper is the item's mark, whatever was sent on screen.
    fn eligible_attempts(&self) -> Vec<&Attempt> {
        let has_sheet = self.attempts.iter().any(|one| one.from_paper);
        let all = self.attempts.iter();
        all.filter(|one| one.from_paper == has_sheet).collect()
    }
}

impl<'a> Candidate<'a> {
    fn of(attempt: &'a Attempt, terms: &Terms) -> Option<Self> {
        Some(Self {
            scored: attempt,
            score: attempt.score?,
            late_days: late_days(attempt, terms),
        })
    }
}

fn late_days(attempt: &Attempt, terms: &Terms) -> i64 {
    attempt.sent_at().map_or(0, |time| terms.late_days(time))
}

/// A revision replaces the versions before it once it is marked, but not those that bear a smaller
/// late penalty: correcting a comma after the due time must cost nothing.
///
/// So the versions are grouped by penalty, and each group offers one score: the mark of its last
/// version; failing that, the next mark given to a later one; failing that, its own latest mark.
fn written_candidates<'a>(versions: &[&'a Attempt], terms: &Terms) -> Vec<Candidate<'a>> {
    let mut versions = versions.to_vec();
    versions.sort_by_key(|one| &one.version);
    let penalty = |one: &Attempt| terms.penalty_for(late_days(one, terms));
    let marked = |one: &&'a Attempt| Candidate::of(one, terms);
    let (mut candidates, mut later) = (Vec::new(), None::<Candidate>);
    for group in versions.chunk_by(|a, b| penalty(a) == penalty(b)).rev() {
        let Some(last) = group.last() else { continue };
        let borrowed = later.map(|later| Candidate {
            late_days: late_days(last, terms),
            ..later
        });
        later = marked(last)
            .or(borrowed)
            .or_else(|| group.iter().rev().find_map(marked));
        candidates.extend(later);
    }
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 24 * 60 * 60 * 1000;

    /// Each version is its days late and its mark, at a penalty of 10 a day.
    fn written(versions: &[(i64, Option<i64>)]) -> (MarkStatus, Option<i64>) {
        let attempts: Vec<_> = (0..)
            .zip(versions)
            .map(|(number, &(late_days, score))| Attempt {
                hint_penalty: 0,
                sent_millis: Some((1 + late_days) * DAY),
                version: Some(format!("{number}")),
                score,
                status: Status::Pending,
                from_paper: false,
            })
            .collect();
        let record = ItemRecord {
            item_id: "",
            points: 1,
            attempts: &attempts,
            teachers_mark: None,
            has_draft: false,
        };
        let terms = Terms {
            due_at: Time::from_millis(DAY),
            ..Terms::example()
        };
        let mark = record.mark(&terms, Time::from_millis(9 * DAY).unwrap());
        (mark.status, mark.credit)
    }

    #[test]
    fn which_version_of_a_written_answer_counts() {
        use MarkStatus::*;
        for (versions, expected) in [
            (&[(0, None)][..], (Pending, None)),
            (&[(0, Some(0)), (0, None)], (Pending, Some(0))),
            (&[(0, Some(90)), (0, Some(20))], (Partial, Some(20))),
            (&[(0, Some(80)), (1, None)], (Pending, Some(80))),
            (&[(0, Some(80)), (1, Some(80))], (Partial, Some(80))),
            (&[(0, None), (2, Some(80))], (Partial, Some(80))),
            (&[(0, Some(10)), (2, Some(100))], (Correct, Some(80))),
            (
                &[(0, Some(40)), (0, None), (1, Some(90))],
                (Partial, Some(90)),
            ),
            (&[(1, None), (3, Some(100))], (Correct, Some(90))),
        ] {
            assert_eq!(written(versions), expected, "{versions:?}");
        }
    }
}
