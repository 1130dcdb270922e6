//! The one check before anything evaluates a position of the caller's choosing.

use siembra_engine::catalog::{self, Rules};
use siembra_engine::exercise::{Exercise, Task};

use super::access;
use super::work::Work;
use crate::app::App;
use crate::auth::{AccountRole, Actor};
use crate::coursework::terms::Terms;
use crate::error::{Error, Result};
use crate::store::members::Member;
use crate::store::tasks::{self, DealtTask};
use crate::store::{Db, assignments};
use crate::time::Time;

pub async fn allow(app: &App, actor: Option<&Actor>, game: &str, position: &str) -> Result<()> {
    allow_line(app, actor, game, position, position).await
}

/// For a position `reached` by playing moves from `start`.
pub async fn allow_line(
    app: &App,
    actor: Option<&Actor>,
    game: &str,
    start: &str,
    reached: &str,
) -> Result<()> {
    let Some(actor) = actor else {
        return if app.config.open_analysis {
            Ok(())
        } else {
            Err(Error::unauthorized("sign_in_to_evaluate"))
        };
    };
    let db = &mut app.db.read();
    let (teaching, studying): (Vec<_>, Vec<_>) = access::places(db, actor)
        .await?
        .into_iter()
        .partition(Member::teaches);
    let is_teacher = actor.role() >= AccountRole::Teacher || !teaching.is_empty();

    let (mut open, mut own) = (Vec::new(), Vec::new());
    for place in &studying {
        let work = open_work(db, place, game).await?.into_iter();
        open.extend(work.filter(|work| !work.assignment.allow_analysis));
        own.extend(tasks::of_game(db, &place.id, game).await?);
    }
    let is_at = |task: &DealtTask, position| task.posed().is_some_and(|task| poses(task, position));
    let was_shown = |position| {
        own.iter()
            .any(|task| task.revealed_at.is_some() && is_at(task, position))
    };
    if was_shown(reached) {
        return Ok(());
    }
    let is_theirs =
        |work: &&Work| asks(work, game, reached) || asks(work, game, start) && !was_shown(start);
    let obstacle = if is_teacher || was_shown(start) {
        open.iter().find(is_theirs)
    } else {
        open.first()
    };
    if let Some(work) = obstacle {
        return Err(
            Error::forbidden("open_task").with("assignment", work.assignment.title.as_str())
        );
    }
    for task in own
        .iter()
        .filter(|task| task.revealed_at.is_none() && (is_at(task, start) || is_at(task, reached)))
    {
        spend_if_finished(app, task).await?;
    }
    Ok(())
}

/// Having a finished task evaluated is seeing its solution: more time or attempts bring a new one.
async fn spend_if_finished(app: &App, task: &DealtTask) -> Result<()> {
    let mut tx = app.db.write().await?;
    let work = Work::of_item(&mut tx, &task.enrolment_id, &task.item_id).await?;
    if !work.is_in_progress() {
        tasks::note_revealed(&mut tx, task).await?;
    }
    tx.commit().await
}

/// Whether this very problem is open work in one of someone's places.
pub(super) async fn is_set(
    db: &mut Db,
    places: &[Member],
    exercise: &Exercise,
    position: &str,
) -> Result<bool> {
    let is_it = |work: &Work| {
        work.item.exercise.as_deref() == Some(exercise.id) && asks(work, exercise.game, position)
    };
    for place in places.iter().filter(|place| !place.teaches()) {
        if open_work(db, place, exercise.game).await?.iter().any(is_it) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Items count even before their task is dealt.
async fn open_work(db: &mut Db, student: &Member, game: &str) -> Result<Vec<Work>> {
    let mut items = assignments::items_of_class(db, &student.class_id).await?;
    items.retain(|item| {
        item.exercise
            .as_deref()
            .and_then(catalog::exercise)
            .is_some_and(|found| found.game == game)
    });
    let extensions = assignments::extensions_of_student(db, &student.id).await?;
    let (now, mut open) = (Time::now(), Vec::new());
    for assignment in assignments::of_class(db, &student.class_id).await? {
        let extension = extensions
            .iter()
            .find(|one| one.assignment_id == assignment.id);
        let terms = Terms::new(&assignment, extension, &student.zone());
        if !terms.has_opened(now) || terms.is_closed(now) {
            continue;
        }
        for item in items
            .iter()
            .filter(|item| item.assignment_id == assignment.id)
        {
            open.push(Work::of_item(db, &student.id, &item.id).await?);
        }
    }
    open.retain(Work::is_in_progress);
    Ok(open)
}

/// Whether this is the position of the student's task, or of one that they may be dealt.
fn asks(work: &Work, game: &str, position: &str) -> bool {
    if let Some(task) = work
        .current()
        .filter(|_| !work.needs_task())
        .and_then(|task| task.posed())
    {
        return poses(task, position);
    }
    let exercise = work.item.exercise.as_deref().and_then(catalog::exercise);
    let preset = exercise
        .zip(work.item.preset.as_deref())
        .and_then(|(exercise, id)| exercise.preset(id).ok());
    preset.is_some_and(|preset| same(game, &Rules::new(), preset.position, position))
        || work
            .item
            .own_problems()
            .iter()
            .any(|task| poses(task, position))
}

fn poses(task: &Task, position: &str) -> bool {
    task.problem
        .positions()
        .any(|own| same(&task.game, &task.problem.rules, own, position))
}

/// However each is written.
fn same(game: &str, rules: &Rules, one: &str, other: &str) -> bool {
    let game = catalog::game(game).and_then(|entry| entry.with_rules(rules).ok());
    let written = |text: &str| {
        let play = game.as_ref().and_then(|game| game.open(Some(text)).ok());
        play.map_or_else(|| text.to_owned(), |play| play.position())
    };
    written(one) == written(other)
}
