//! One student's mark for a whole assignment, and whether it counts in the term.

use serde::Serialize;
use utoipa::ToSchema;

use super::item_mark::{ItemMark, ItemRecord, MarkStatus};
use super::terms::Terms;
use crate::marks::Tally;
use crate::store::assignments::Assignment;
use crate::store::members::Member;
use crate::time::Time;

/// Whether an assignment is part of a student's term mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InTerm {
    Counts,
    /// It will count from `counts_from`.
    NotYet,
    /// It was due before the student joined, and the teacher has given them no time or mark for it.
    JoinedLater,
}

pub struct AssignmentMarks {
    pub items: Vec<ItemMark>,
    pub in_term: InTerm,
    pub counts_from: Time,
}

impl AssignmentMarks {
    pub fn new(
        student: &Member,
        assignment: &Assignment,
        terms: &Terms,
        records: &[ItemRecord],
        now: Time,
    ) -> Self {
        let mut items: Vec<_> = records.iter().map(|item| item.mark(terms, now)).collect();
        let was_given_a_chance =
            terms.has_own_dates || records.iter().any(ItemRecord::was_marked_by_a_teacher);
        let in_term = if joined_too_late(student, assignment, terms) && !was_given_a_chance {
            InTerm::JoinedLater
        } else if terms.counts_in_term(now) {
            InTerm::Counts
        } else {
            InTerm::NotYet
        };
        if in_term == InTerm::JoinedLater {
            for untouched in items.iter_mut().filter(|item| item.attempts == 0) {
                (untouched.status, untouched.credit) = (MarkStatus::Excused, None);
            }
        }
        Self {
            items,
            in_term,
            counts_from: terms.counts_from(),
        }
    }

    /// What its own column shows: the mark once it counts, and the progress until then.
    pub fn shown(&self) -> Tally {
        let has_begun = || self.items.iter().any(|item| item.credit.is_some());
        match self.in_term {
            InTerm::Counts => self.tally(),
            InTerm::NotYet if has_begun() => self.tally(),
            InTerm::NotYet | InTerm::JoinedLater => Tally::default(),
        }
    }

    /// What it adds to the term mark.
    pub fn in_term_mark(&self, weight: i64) -> Tally {
        match self.in_term {
            InTerm::Counts => self.tally().times(weight),
            InTerm::NotYet | InTerm::JoinedLater => Tally::default(),
        }
    }

    fn tally(&self) -> Tally {
        self.items.iter().map(ItemMark::tally).sum()
    }
}

fn joined_too_late(student: &Member, assignment: &Assignment, terms: &Terms) -> bool {
    let Some(deadline) = terms.deadline().filter(|_| !student.teaches()) else {
        return false;
    };
    // A deadline from before the class was made here records work done elsewhere. Everyone joined
    // after it, so it applies to those who were on the list when the teacher set it.
    let is_backdated = deadline < student.class_created_at;
    terms.is_past_deadline(student.joined_at)
        && (!is_backdated || student.joined_at > assignment.created_at)
}
