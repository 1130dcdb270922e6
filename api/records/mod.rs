//! Record boards: for each open problem, one for the site and one for each class.

mod entering;

use serde::{Deserialize, Serialize};
use siembra_engine::Language;
use siembra_engine::catalog;
use siembra_engine::exercise::{Exercise, OpenProblem};
use utoipa::{IntoParams, ToSchema};

pub use self::entering::{NewEntry, enter};
use crate::app::App;
use crate::assignments::evaluation;
use crate::classes::access;
use crate::classes::store::members::Member;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ClassId, RecordId};
use crate::identity::actor::{AccountRole, Actor};
use crate::record_entries::store::{self, Entry, Waiting};
use crate::time::Time;

const PLACES_ON_THE_SITE: i64 = 100;

/// An open problem, with its published record.
#[derive(Serialize, ToSchema)]
pub struct RecordBoard {
    pub exercise: &'static str,
    pub preset: &'static str,
    pub title: String,
    /// The fewest moves in print, which nobody has proved to be the least.
    pub best_known: i32,
    pub holder: &'static str,
    pub year: u16,
}

#[derive(Serialize, ToSchema)]
pub struct RecordEntry {
    pub id: RecordId,
    pub exercise: String,
    /// Null on the site's board for a student whose teacher has not allowed it.
    pub name: Option<String>,
    /// The number of moves.
    pub achieved: i64,
    pub beats_best_known: bool,
    /// Null for another's line where `name` is, and while the caller has this problem as open work.
    pub answer: Option<String>,
    pub from_visitor: bool,
    /// Whether the site's board shows its name and line. A visitor's entry is not on the board until it does.
    pub public: bool,
    pub is_own: bool,
    pub created_at: Time,
}

/// Without either, the site's board.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BoardFilter {
    /// That class's board, for its members.
    pub class_id: Option<ClassId>,
    /// The visitors' entries that wait for approval, for an admin.
    pub pending: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntryChange {
    /// A teacher allows a student's name and line on the site's board; an admin approves a visitor's entry.
    pub public: bool,
}

fn find(id: &str) -> Result<(&'static Exercise, &'static OpenProblem)> {
    catalog::exercise(id)
        .and_then(|exercise| Some((exercise, exercise.open_problem?)))
        .ok_or_else(Error::not_found)
}

pub fn board(id: &str, language: Language) -> Result<RecordBoard> {
    let (exercise, open) = find(id)?;
    Ok(RecordBoard {
        exercise: exercise.id,
        preset: open.preset,
        title: exercise.title().text(language),
        best_known: open.best_known,
        holder: open.holder,
        year: open.year,
    })
}

pub fn boards(language: Language) -> Vec<RecordBoard> {
    catalog::exercises()
        .iter()
        .filter_map(|exercise| board(exercise.id, language).ok())
        .collect()
}

impl RecordEntry {
    /// The entry with nothing hidden, as its sender or whoever manages it sees it.
    fn in_full(entry: Entry, open: &OpenProblem, is_own: bool) -> Self {
        Self {
            id: entry.id,
            exercise: entry.exercise,
            name: Some(entry.name),
            achieved: entry.achieved,
            beats_best_known: entry.achieved < open.best_known.into(),
            answer: Some(entry.answer),
            from_visitor: entry.enrolment_id.is_none(),
            public: entry.is_cleared,
            is_own,
            created_at: entry.created_at,
        }
    }
}

/// Lists entries, the best first and then the earliest. Each member appears once, with their best.
pub async fn entries(
    app: &App,
    actor: Option<&Actor>,
    id: &str,
    which: &BoardFilter,
) -> Result<Vec<RecordEntry>> {
    let (exercise, open) = find(id)?;
    let db = &mut *app.db.read().await?;
    let signed_in = || actor.ok_or_else(Error::sign_in_required);
    let (entries, shows_names) = match (&which.class_id, which.pending) {
        (Some(class_id), _) => {
            access::member(db, signed_in()?, class_id).await?;
            (store::of_class(db, id, class_id).await?, true)
        }
        (None, Some(true)) => {
            signed_in()?.admin()?;
            (store::awaiting_approval(db, id).await?, true)
        }
        (None, _) => (store::of_site(db, id, PLACES_ON_THE_SITE).await?, false),
    };
    let (mut members, mut hides_lines) = (Vec::new(), false);
    if let Some(actor) = actor {
        members = access::memberships(db, actor).await?;
        let position = exercise.preset(open.preset)?.position;
        hides_lines = evaluation::is_set(db, actor, &members, exercise, position).await?;
    }
    let view = |entry: Entry| {
        let is_own = is_among(&entry, &members);
        let mut view = RecordEntry::in_full(entry, open, is_own);
        let is_private = !shows_names && !view.public;
        view.name.take_if(|_| is_private);
        view.answer
            .take_if(|_| (is_private || hides_lines) && !is_own);
        view
    };
    Ok(entries.into_iter().map(view).collect())
}

fn is_among(entry: &Entry, members: &[Member]) -> bool {
    let sender = entry.enrolment_id.as_ref();
    members.iter().any(|member| Some(&member.id) == sender)
}

/// A member's entry is in the care of their class's teachers, and a visitor's of the admins.
async fn check_may_manage(db: &mut Db, actor: &Actor, entry: &Entry) -> Result<()> {
    match &entry.class_id {
        Some(class_id) => access::teacher(db, actor, class_id).await.map(drop),
        None => actor.admin().map(drop).map_err(|_| Error::not_found()),
    }
}

pub async fn change(
    app: &App,
    actor: &Actor,
    id: &RecordId,
    change: EntryChange,
) -> Result<RecordEntry> {
    let mut tx = app.db.write().await?;
    let mut entry = store::by_id(&mut tx, id).await?;
    check_may_manage(&mut tx, actor, &entry).await?;
    store::set_cleared(&mut tx, id, change.public).await?;
    let is_own = is_among(&entry, &access::memberships(&mut tx, actor).await?);
    app.commit(tx).await?;
    let (_, open) = find(&entry.exercise)?;
    entry.is_cleared = change.public;
    Ok(RecordEntry::in_full(entry, open, is_own))
}

/// Its sender may take an entry down too, and so may an admin, since the site's board shows it.
pub async fn remove(app: &App, actor: &Actor, id: &RecordId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let entry = store::by_id(&mut tx, id).await?;
    if actor.role() != AccountRole::Admin
        && !is_among(&entry, &access::memberships(&mut tx, actor).await?)
    {
        check_may_manage(&mut tx, actor, &entry).await?;
    }
    store::remove(&mut tx, id).await?;
    app.commit(tx).await
}

/// The boards with visitors' entries for this person to approve. It costs anyone but an admin no query.
pub async fn for_approval_by(app: &App, actor: Option<&Actor>) -> Result<Vec<Waiting>> {
    match actor.map(Actor::role) {
        Some(AccountRole::Admin) => store::waiting_by_board(&mut *app.db.read().await?).await,
        _ => Ok(Vec::new()),
    }
}
