//! A student's own marks. Every page of theirs takes a mark, and the reason for it, from here.

use serde::Serialize;
use siembra_engine::Language;
use utoipa::ToSchema;

use super::ledger;
use crate::app::App;
use crate::auth::Actor;
use crate::coursework::assignment_mark::{AssignmentMarks, InTerm};
use crate::coursework::item_mark::{ItemMark, ItemRecord, MarkStatus};
use crate::coursework::terms::Terms;
use crate::error::{Error, Result};
use crate::marks::{Hundredths, Tally};
use crate::service::work::Work;
use crate::service::{access, assignments};
use crate::store::assignments::{self as store, Assignment};
use crate::store::marks::Attempt;
use crate::store::members::Member;
use crate::time::Time;

#[derive(Serialize, ToSchema)]
pub struct OwnMarks {
    /// The gradebook's. Null, like an assignment's, while a credit that counts in it is hidden.
    pub percent: Option<i64>,
    pub out_of_ten: Option<f64>,
    /// Why `percent` is hidden, if it is.
    pub held_back: Option<HeldBack>,
    /// Those that have opened, oldest first.
    pub assignments: Vec<OwnAssignmentMarks>,
}

/// Why a student may not see a mark yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HeldBack {
    /// A partial mark would tell how far off the best answer is.
    UntilSolution,
    /// The teacher has not handed back the work on paper.
    UntilHandedBack,
}

#[derive(Serialize, ToSchema)]
pub struct OwnAssignmentMarks {
    pub assignment_id: String,
    pub title: String,
    /// Over all its items. Until it counts in the term, the progress so far.
    pub percent: Option<i64>,
    pub held_back: Option<HeldBack>,
    pub in_term: InTerm,
    pub counts_from: Time,
    /// Empty for work on paper that has not been handed back.
    pub items: Vec<OwnMark>,
    #[serde(skip)]
    in_term_mark: Tally,
}

#[derive(Serialize, ToSchema)]
pub struct OwnMark {
    #[serde(flatten)]
    pub mark: ItemMark,
    /// Why `credit` is hidden, if it is.
    pub held_back: Option<HeldBack>,
    pub title: String,
    /// The one that the teacher gave with this mark.
    pub comment: Option<String>,
}

impl OwnAssignmentMarks {
    /// `all_work` has one entry for each of the assignment's items.
    pub fn new(
        student: &Member,
        assignment: &Assignment,
        terms: &Terms,
        all_work: &[Work],
        language: Language,
    ) -> Self {
        let attempts = |work: &Work| work.submissions.iter().filter_map(Attempt::of).collect();
        let attempts: Vec<Vec<_>> = all_work.iter().map(attempts).collect();
        let records = all_work
            .iter()
            .zip(&attempts)
            .map(|(work, attempts)| ItemRecord {
                item_id: &work.item.id,
                points: work.item.points,
                attempts,
                teachers_mark: work.teachers_mark.as_ref(),
                has_draft: work.has_unsent_draft(),
            });
        let records: Vec<_> = records.collect();
        let marks = AssignmentMarks::new(student, assignment, terms, &records, Time::now());
        let (shown, in_term_mark) = (marks.shown(), marks.in_term_mark(assignment.weight));
        let items = marks.items.into_iter().zip(all_work);
        let mut items: Vec<_> = items
            .map(|(mark, work)| OwnMark::new(mark, work, language))
            .collect();
        let held_back = if terms.is_held_back() {
            items.clear();
            Some(HeldBack::UntilHandedBack)
        } else {
            let with_points = items.iter().filter(|item| item.mark.points > 0);
            with_points.filter_map(|item| item.held_back).next()
        };
        Self {
            assignment_id: assignment.id.clone(),
            title: assignment.title.clone(),
            percent: shown.percent().filter(|_| held_back.is_none()),
            held_back,
            in_term: marks.in_term,
            counts_from: marks.counts_from,
            items,
            in_term_mark,
        }
    }

    pub fn of_item(&self, item_id: &str) -> Option<&OwnMark> {
        self.items.iter().find(|own| own.mark.item_id == item_id)
    }
}

impl OwnMark {
    fn new(mut mark: ItemMark, work: &Work, language: Language) -> Self {
        let is_unsolved = |task| {
            work.submissions_to(task).any(|sent| sent.counts()) && !work.has_earned_solution(task)
        };
        let would_tell = mark.status == MarkStatus::Partial
            && !mark.overridden
            && !work.item.is_written()
            && work.tasks.iter().any(is_unsolved);
        let held_back = would_tell.then_some(HeldBack::UntilSolution);
        mark.credit = mark.credit.filter(|_| held_back.is_none());
        let comment = match &work.teachers_mark {
            Some(given) => given.comment.clone(),
            None => work
                .submissions
                .iter()
                .find(|sent| Some(&sent.id) == mark.marked_version.as_ref())
                .and_then(|sent| sent.comment.clone()),
        };
        Self {
            mark,
            held_back,
            title: ledger::title(&work.item, language),
            comment,
        }
    }
}

pub async fn of_class(app: &App, actor: &Actor, class_id: &str) -> Result<OwnMarks> {
    let db = &mut app.db.read();
    let student = access::member(db, actor, class_id).await?;
    if student.teaches() {
        return Err(Error::not_found());
    }
    let extensions = store::extensions_of_student(db, &student.id).await?;
    let mut all = Vec::new();
    for assignment in store::of_class(db, class_id).await? {
        if !assignments::is_visible(&assignment, &student) {
            continue;
        }
        let extension = extensions
            .iter()
            .find(|one| one.assignment_id == assignment.id);
        let terms = Terms::new(&assignment, extension, &student.zone());
        let mut all_work = Work::of_every_item(db, &student, &assignment, extension).await?;
        all_work.retain(|work| work.item.removed_at.is_none());
        all.push(OwnAssignmentMarks::new(
            &student,
            &assignment,
            &terms,
            &all_work,
            actor.language,
        ));
    }
    let counting = all.iter().filter(|one| one.in_term_mark.possible > 0);
    let held_back = counting.filter_map(|one| one.held_back).next();
    let term: Tally = all.iter().map(|one| one.in_term_mark).sum();
    let percent = term.percent().filter(|_| held_back.is_none());
    Ok(OwnMarks {
        percent,
        out_of_ten: percent.map(|percent| Hundredths::out_of_ten(percent).as_f64()),
        held_back,
        assignments: all,
    })
}
