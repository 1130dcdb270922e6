//! More time, or more attempts, for one student.

use serde::Deserialize;
use utoipa::ToSchema;

use super::store::assignments::{self as store, Assignment, Extension};
use super::store::scope::Scope;
use super::store::submissions::Submission;
use super::when;
use crate::app::App;
use crate::assignments;
use crate::classes::access;
use crate::coursework::terms::Terms;
use crate::error::{Error, Result};
use crate::id::{AssignmentId, MemberId};
use crate::identity::actor::Actor;
use crate::time::Time;
use crate::{classes, db, input};

const MOST_EXTRA_ATTEMPTS: i64 = 100;

/// Times are given as for an assignment.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExtensionFields {
    /// Moves the due and closing times by whole days on the class's clock.
    pub days: Option<i64>,
    pub due_at: Option<String>,
    /// It never closes before it is due.
    pub closes_at: Option<String>,
    /// For each item. After a solution was shown, the next attempt is at a new task.
    pub extra_attempts: Option<i64>,
    /// By default, `keep`.
    pub earlier: Option<Earlier>,
    /// Gives the extension that would result, and stores nothing.
    pub preview: Option<bool>,
}

/// What becomes of an extension that the student already has.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Earlier {
    /// Days and attempts are counted from the class's, and the student keeps anything more that they had.
    #[default]
    Keep,
    /// Days and attempts are added to what the student has.
    Add,
    /// It is dropped, even if that leaves the student with less.
    Replace,
}

pub struct Grant {
    pub extension: Extension,
    pub before: Terms,
    pub after: Terms,
}

pub async fn grant(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
    student_id: &MemberId,
    fields: ExtensionFields,
) -> Result<Grant> {
    let mut tx = app.db.write().await?;
    let (_, teacher) = assignments::taught(&mut tx, actor, assignment_id).await?;
    let student = access::student_of(&mut tx, &teacher, student_id).await?;
    let student = student.active()?;
    store::lock(&mut tx, assignment_id).await?;
    let assignment = store::by_id(&mut tx, assignment_id).await?;
    let existing = store::extension(&mut tx, assignment_id, student_id).await?;
    let terms = |extension| assignment.terms(extension, teacher.zone());
    let (for_all, before) = (terms(None), terms(existing.as_ref()));
    let replaces = fields.earlier == Some(Earlier::Replace);
    let kept = existing.clone().filter(|_| !replaces);
    let kept = kept.map(|earlier| still_running(earlier, &assignment));
    let kept = kept.as_ref();
    let (due_at, closes_at) = fields.dates(&for_all, &terms(kept))?;
    let now = Time::now();
    let extension = Extension {
        due_at: due_at.max(kept.and_then(|kept| kept.due_at)),
        closes_at: closes_at.max(kept.and_then(|kept| kept.closes_at)),
        extra_attempts: fields.attempts(kept.map_or(0, |kept| kept.extra_attempts))?,
        assignment_id: assignment.id.clone(),
        enrolment_id: student.id.clone(),
        made_by: actor.account()?.clone(),
        created_at: now,
    };
    let after = terms(Some(&extension));
    let gives_time = due_at.or(closes_at).is_some();
    // Attempts alone must not revive dates that closing by hand has ended.
    if (if gives_time { &after } else { &before }).is_closed(now) {
        // It is still worth giving if it makes work that was sent less late.
        let scope = Scope::StudentIn(&student, assignment_id);
        let sent = scope.submissions(&mut tx).await?;
        let is_less_late =
            |one: &Submission| one.facts().late_days(&after) < one.facts().late_days(&before);
        if fields.extra_attempts > Some(0) || !sent.iter().any(is_less_late) {
            return Err(Error::invalid("extension_needs_time").at("days"));
        }
    }
    if fields.preview != Some(true) {
        store::save_extension(&mut tx, &extension).await?;
        app.commit(tx).await?;
    }
    Ok(Grant {
        extension,
        before,
        after,
    })
}

/// Drops the time that closing by hand has ended, so that a new grant does not bring it back.
fn still_running(mut earlier: Extension, assignment: &Assignment) -> Extension {
    let has_ended = |&at: &Time| !assignment.keeps_extensions && earlier.created_at <= at;
    if let Some(at) = assignment.closed_at.filter(has_ended) {
        (earlier.due_at, earlier.closes_at) = (earlier.due_at.min(Some(at)), None);
    }
    earlier
}

impl ExtensionFields {
    /// The due and closing times asked for, given the class's terms and the student's own.
    fn dates(&self, for_all: &Terms, own: &Terms) -> Result<(Option<Time>, Option<Time>)> {
        let zone = &for_all.zone;
        let days = self.days.map(|days| input::within("days", days, 1..=366));
        let days = days.transpose()?;
        if days.is_some() && for_all.deadline().is_none() {
            return Err(Error::invalid("nothing_to_extend").at("days"));
        }
        let date = |field, text: &Option<String>, of: &dyn Fn(&Terms) -> Option<Time>| {
            let Some(text) = text else {
                let adds = self.earlier == Some(Earlier::Add);
                let start = of(if adds { own } else { for_all });
                let moved = |(start, days)| when::days_later(start, days, zone);
                return start.zip(days).map(moved).transpose();
            };
            let asked = Some(when::end(field, text, zone)?);
            let refusal = match of(for_all) {
                None => "nothing_to_extend",
                usual if asked < usual => "extension_too_early",
                _ if asked < of(own) => "extension_reduces",
                _ => return Ok(asked),
            };
            Err(Error::invalid(refusal).at(field))
        };
        // Where there is only a closing time, a due time that is asked for extends that.
        let due = |terms: &Terms| {
            let has_due = terms.due_at.is_some() || self.due_at.is_some();
            terms.deadline().filter(|_| has_due)
        };
        Ok((
            date("due_at", &self.due_at, &due)?,
            date("closes_at", &self.closes_at, &|terms| terms.closes_at)?,
        ))
    }

    fn attempts(&self, had: i64) -> Result<i64> {
        let checked = |count| input::within("extra_attempts", count, 0..=MOST_EXTRA_ATTEMPTS);
        let asked = checked(self.extra_attempts.unwrap_or(0))?;
        match self.earlier.unwrap_or_default() {
            Earlier::Add => checked(had + asked),
            Earlier::Keep | Earlier::Replace => Ok(had.max(asked)),
        }
    }
}

pub async fn withdraw(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
    student_id: &MemberId,
) -> Result<()> {
    let mut tx = app.db.write().await?;
    assignments::active_teacher(&mut tx, actor, assignment_id).await?;
    store::lock(&mut tx, assignment_id).await?;
    if !store::remove_extension(&mut tx, assignment_id, student_id).await? {
        return Err(Error::not_found());
    }
    app.commit(tx).await
}

pub async fn list(app: &App, actor: &Actor, id: &AssignmentId) -> Result<Vec<Extension>> {
    let db = &mut app.db.read().await?;
    assignments::taught(db, actor, id).await?;
    Scope::Assignment(id).extensions(db).await
}

/// A student who has an extension, with the terms that it now gives them.
pub struct Extended {
    pub student_id: MemberId,
    pub name: String,
    pub terms: Terms,
}

impl Extended {
    /// They can still answer by dates of their own, which closing by hand would end.
    pub fn has_time_left(&self, now: Time) -> bool {
        let deadline = self.terms.closes_at.or(self.terms.due_at);
        self.terms.own_end.is_some() && deadline.is_some_and(|time| time > now)
    }
}

/// The students who have an extension, in the order of the class list.
pub async fn extended(app: &App, actor: &Actor, id: &AssignmentId) -> Result<Vec<Extended>> {
    let db = &mut app.db.read().await?;
    let (assignment, _) = assignments::taught(db, actor, id).await?;
    extended_in(db, &assignment).await
}

pub(super) async fn extended_in(db: &mut db::Db, assignment: &Assignment) -> Result<Vec<Extended>> {
    let extensions = Scope::Assignment(&assignment.id).extensions(db).await?;
    let students = classes::store::members::students(db, &assignment.class_id).await?;
    let extended = students.into_iter().filter_map(|student| {
        let own = extensions.iter().find(|e| e.enrolment_id == student.id)?;
        Some(Extended {
            terms: assignment.terms(Some(own), student.zone()),
            student_id: student.id,
            name: student.name,
        })
    });
    Ok(extended.collect())
}
