//! Each student's mark for each item. Nothing here is stored, since a deadline may move.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use serde::Serialize;
use siembra_engine::{Language, Message, exercise};
use utoipa::ToSchema;

use crate::error::Result;
use crate::marks::Tally;
use crate::service::terms::Terms;
use crate::store::assignments::{self, Assignment, Extension, Item};
use crate::store::marks::{self, Attempt, Override, OverrideKind, Scope};
use crate::store::members::Member;
use crate::store::submissions::Status;
use crate::store::{Db, text_enum};
use crate::{time::Time, words};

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

    /// The stylesheet's class for it.
    pub fn tone(self) -> &'static str {
        match self {
            Self::Correct => "good",
            Self::Partial => "warn",
            Self::Incorrect | Self::Missing => "bad",
            Self::Pending => "info",
            Self::Open | Self::Excused => "",
        }
    }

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
    /// From 0 to 100: the best attempt after penalties, or the teacher's mark. Null if it does not count.
    pub credit: Option<i64>,
    pub points: i64,
    pub attempts: i64,
    /// Of the attempt that counts.
    pub late_days: i64,
    /// Whether a teacher set this mark or excused the item.
    pub overridden: bool,
}

impl ItemMark {
    pub fn tally(&self) -> Tally {
        Tally::of(self.credit, self.points)
    }
}

/// An item, as a column of marks.
#[derive(Clone, Serialize, ToSchema)]
pub struct ItemHeading {
    pub id: String,
    /// Its place in the assignment, from 1.
    pub number: usize,
    pub title: String,
    /// Null for a written question.
    pub exercise: Option<String>,
    pub points: i64,
}

pub struct SetWork {
    pub assignment: Assignment,
    /// Without the removed ones.
    pub items: Vec<Item>,
}

impl SetWork {
    pub fn headings(&self, language: Language) -> Vec<ItemHeading> {
        let heading = |(number, item): (usize, &Item)| ItemHeading {
            id: item.id.clone(),
            number,
            title: title(item, language),
            exercise: item.exercise.clone(),
            points: item.points,
        };
        (1..).zip(&self.items).map(heading).collect()
    }
}

pub fn title(item: &Item, language: Language) -> String {
    let exercise = item.exercise.as_deref().and_then(exercise::find);
    words::text(
        &exercise.map_or(Message::new("marks-written-question"), |e| e.title()),
        language,
    )
}

/// Keyed by student, and then by item or assignment.
type ByStudent<T> = HashMap<String, HashMap<String, T>>;

pub struct Ledger {
    /// Oldest first.
    pub work: Vec<SetWork>,
    pub now: Time,
    zone: TimeZone,
    attempts: ByStudent<Vec<Attempt>>,
    overrides: ByStudent<Override>,
    extensions: ByStudent<Extension>,
}

impl Ledger {
    /// `member` is anyone of the class; the caller has checked what they may see.
    pub async fn load(db: &mut Db, member: &Member, scope: Scope<'_>) -> Result<Self> {
        let class_id = &member.class_id;
        let (all, mut items) = match scope {
            Scope::Assignment(id) => (
                vec![assignments::by_id(db, id).await?],
                assignments::items(db, id).await?,
            ),
            _ => (
                assignments::of_class(db, class_id).await?,
                assignments::items_of_class(db, class_id).await?,
            ),
        };
        let extensions = match scope {
            Scope::Class(id) => assignments::extensions_of_class(db, id).await?,
            Scope::Assignment(id) => assignments::extensions(db, id).await?,
            Scope::Student(id) => assignments::extensions_of_student(db, id).await?,
        };
        items.retain(|item| item.removed_at.is_none());
        let work = all.into_iter().map(|assignment| SetWork {
            items: items
                .extract_if(.., |item| item.assignment_id == assignment.id)
                .collect(),
            assignment,
        });
        let mut ledger = Self {
            work: work.collect(),
            now: Time::now(),
            zone: member.zone(),
            attempts: HashMap::new(),
            overrides: HashMap::new(),
            extensions: HashMap::new(),
        };
        marks::attempts(db, scope, |student_id, item_id, attempt| {
            let own = ledger.attempts.entry(student_id.to_owned()).or_default();
            own.entry(item_id.to_owned()).or_default().push(attempt);
        })
        .await?;
        for row in marks::overrides(db, scope).await? {
            ledger
                .overrides
                .entry(row.enrolment_id.clone())
                .or_default()
                .insert(row.item_id.clone(), row);
        }
        for row in extensions {
            ledger
                .extensions
                .entry(row.enrolment_id.clone())
                .or_default()
                .insert(row.assignment_id.clone(), row);
        }
        Ok(ledger)
    }

    pub fn terms(&self, student_id: &str, assignment: &Assignment) -> Terms {
        Terms::new(
            assignment,
            find(&self.extensions, student_id, &assignment.id),
            &self.zone,
        )
    }

    pub fn terms_for_all(&self, assignment: &Assignment) -> Terms {
        Terms::new(assignment, None, &self.zone)
    }

    pub fn standing_override(&self, student_id: &str, item_id: &str) -> Option<&Override> {
        find(&self.overrides, student_id, item_id).filter(|told| told.kind != OverrideKind::Cleared)
    }

    /// One for each item.
    pub fn marks(&self, student_id: &str, work: &SetWork) -> Vec<ItemMark> {
        let terms = self.terms(student_id, &work.assignment);
        work.items
            .iter()
            .map(|item| self.mark(student_id, item, &terms))
            .collect()
    }

    pub fn mark(&self, student_id: &str, item: &Item, terms: &Terms) -> ItemMark {
        let attempts = find(&self.attempts, student_id, &item.id).map_or(&[][..], Vec::as_slice);
        let credited = |one: &Attempt| {
            let credit = terms.credit(one.score?, one.hint_penalty, one.sent_at());
            Some((
                credit,
                -one.sent_at().map_or(0, |time| terms.late_days(time)),
            ))
        };
        // Of a written answer, only the latest version that has a mark counts.
        let marked = || attempts.iter().filter(|one| one.score.is_some());
        let last_marked = marked().filter_map(|one| one.version.as_ref()).max();
        let last_sent = attempts.iter().filter_map(|one| one.version.as_ref()).max();
        let counted = || marked().filter(|one| one.version.as_ref() == last_marked);
        let best = counted().filter_map(credited).max();
        let best_score = counted().filter_map(|one| one.score).max();
        let told = self.standing_override(student_id, &item.id);
        let earned = best.map(|(credit, _)| credit);
        let (status, credit) = match (told, best_score) {
            (Some(told), _) => (
                told.credit
                    .map_or(MarkStatus::Excused, MarkStatus::of_score),
                told.credit,
            ),
            _ if last_sent > last_marked => {
                (MarkStatus::Pending, earned.filter(|&credit| credit > 0))
            }
            // Reaching the goal short of the best can score 0.
            (None, Some(0)) if counted().any(|one| one.status == Status::Partial) => {
                (MarkStatus::Partial, earned)
            }
            (None, Some(score)) => (MarkStatus::of_score(score), earned),
            _ if terms.has_opened(self.now) && terms.is_closed(self.now) => {
                (MarkStatus::Missing, Some(0))
            }
            _ => (MarkStatus::Open, None),
        };
        ItemMark {
            item_id: item.id.clone(),
            status,
            credit,
            points: item.points,
            attempts: attempts.len().try_into().unwrap_or(i64::MAX),
            late_days: best.filter(|_| told.is_none()).map_or(0, |(_, days)| -days),
            overridden: told.is_some(),
        }
    }
}

fn find<'a, T>(all: &'a ByStudent<T>, student_id: &str, id: &str) -> Option<&'a T> {
    all.get(student_id)?.get(id)
}
