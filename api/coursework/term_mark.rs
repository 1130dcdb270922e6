//! A student's mark for the term. The gradebook, its files and the student's own page all use it.

use serde::Serialize;
use utoipa::ToSchema;

use super::tally::Tally;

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

/// What one assignment brings to the term.
#[derive(Clone, Copy, Debug)]
pub struct TermShare {
    pub mark: Tally,
    pub weight: i64,
    pub in_term: InTerm,
}

impl TermShare {
    pub fn counts(&self) -> bool {
        self.in_term == InTerm::Counts && self.mark.times(self.weight).possible > 0
    }
}

/// The weighted points earned out of those that count, in per cent. `None` while nothing counts.
pub fn term_mark(assignments: &[TermShare]) -> Option<i64> {
    let counting = assignments.iter().filter(|one| one.counts());
    let total: Tally = counting.map(|one| one.mark.times(one.weight)).sum();
    total.percent()
}

#[cfg(test)]
mod tests {
    use super::InTerm::*;
    use super::*;

    #[test]
    fn what_a_second_assignment_does_to_a_full_mark() {
        let share = |credit, weight, in_term| TermShare {
            mark: Tally::of(credit, 1),
            weight,
            in_term,
        };
        for (second, expected) in [
            (share(Some(0), 3, Counts), 25),
            (share(Some(0), 0, Counts), 100),
            (share(None, 1, Counts), 100),
            (share(Some(0), 1, NotYet), 100),
            (share(Some(0), 1, JoinedLater), 100),
        ] {
            assert_eq!(
                term_mark(&[share(Some(100), 1, Counts), second]),
                Some(expected)
            );
        }
    }
}
