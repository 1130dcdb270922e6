//! Reads all that a class's marks depend on. Marks are not stored, since a deadline may move.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use serde::Serialize;
use siembra_engine::catalog;
use siembra_engine::{Language, Message};
use utoipa::ToSchema;

use crate::coursework::assignment_mark::AssignmentMarks;
use crate::coursework::item_mark::{ItemMark, ItemRecord};
use crate::coursework::terms::Terms;
use crate::error::Result;
use crate::store::Db;
use crate::store::assignments::{self, Assignment, Extension, Item};
use crate::store::marks::{self, Attempt, Override, OverrideKind, Scope};
use crate::store::members::Member;
use crate::{time::Time, words};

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
    let exercise = item.exercise.as_deref().and_then(catalog::exercise);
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
    drafts: ByStudent<()>,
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
            drafts: HashMap::new(),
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
        for task in marks::drafted_tasks(db, scope).await? {
            let own = ledger.drafts.entry(task.enrolment_id).or_default();
            own.insert(task.item_id, ());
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

    pub fn marks(&self, student: &Member, work: &SetWork) -> AssignmentMarks {
        let terms = self.terms(&student.id, &work.assignment);
        let records: Vec<_> = work
            .items
            .iter()
            .map(|item| self.record(&student.id, item))
            .collect();
        AssignmentMarks::new(student, &work.assignment, &terms, &records, self.now)
    }

    /// `item` may be one that has been removed from `work`.
    pub fn mark(&self, student: &Member, work: &SetWork, item: &Item) -> ItemMark {
        let mut marks = self.marks(student, work).items.into_iter();
        marks
            .find(|mark| mark.item_id == item.id)
            .unwrap_or_else(|| {
                let terms = self.terms(&student.id, &work.assignment);
                self.record(&student.id, item).mark(&terms, self.now)
            })
    }

    fn record<'a>(&'a self, student_id: &str, item: &'a Item) -> ItemRecord<'a> {
        let latest = find(&self.overrides, student_id, &item.id);
        ItemRecord {
            item_id: &item.id,
            points: item.points,
            attempts: find(&self.attempts, student_id, &item.id).map_or(&[], Vec::as_slice),
            teachers_mark: latest.filter(|given| given.kind != OverrideKind::Cleared),
            has_draft: find(&self.drafts, student_id, &item.id).is_some(),
        }
    }
}

fn find<'a, T>(all: &'a ByStudent<T>, student_id: &str, id: &str) -> Option<&'a T> {
    all.get(student_id)?.get(id)
}
