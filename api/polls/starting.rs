//! Putting a game or a task to a class.

use serde::{Deserialize, Serialize};
use siembra_engine::Side;
use siembra_engine::catalog::{self, GameEntry, Rules};
use utoipa::ToSchema;

use super::store::{self, Poll};
use super::subject::{PolledGame, PolledTask, Seating, Subject};
use super::{leading, lookup, tally};
use crate::app::App;
use crate::assignments::projecting::{ClassSecrets, MARKED_TASK, Showing};
use crate::classes::access;
use crate::classes::store::{classes, members};
use crate::db::Json;
use crate::error::{Error, Result};
use crate::games::{Computer, Record};
use crate::id::{ClassId, PollId};
use crate::identity::actor::Actor;
use crate::practice::{Practice, TaskSource};

pub const USUAL_STRENGTH: u32 = 2;
/// A small exercise shares its tasks with marked work, so a random one may have to be drawn again.
const MOST_DRAWS: usize = 20;

/// `everyone` votes for every side's moves, `halves` take a side each, and against the `computer`
/// the class has one side.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PollMode {
    #[default]
    Everyone,
    Halves,
    Computer,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGamePoll {
    pub game: String,
    /// By default `everyone`, which is the only one for a puzzle.
    pub mode: Option<PollMode>,
    /// The game's options; those left out have their defaults.
    #[schema(value_type = Option<BTreeMap<String, Value>>)]
    pub rules: Option<Rules>,
    /// A position in the book, by the name in its link.
    pub preset: Option<String>,
    /// A position of your own, which takes the place of the preset's.
    pub position: Option<String>,
    /// Against the computer: from 0, the easiest, to 3. By default, 2.
    #[schema(minimum = 0, maximum = 3)]
    pub strength: Option<u32>,
    /// Against the computer: whether it has the side that is to move. By default, the class has.
    pub computer_starts: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTaskPoll {
    pub exercise: String,
    /// By default, a random task of level 1. With only a `level`, a random one of that level.
    pub source: Option<TaskSource>,
}

impl NewGamePoll {
    fn seating(&self, entry: &GameEntry, opener: Side) -> Result<Seating> {
        match self.mode.unwrap_or_default() {
            PollMode::Everyone => Ok(Seating::Everyone),
            _ if entry.sides.len() < 2 => Err(Error::invalid("no_opponent").at("mode")),
            PollMode::Halves => Ok(Seating::Halves),
            PollMode::Computer => {
                let side = match self.computer_starts {
                    Some(true) => opener,
                    _ => opener.other(),
                };
                Computer::new(self.strength.unwrap_or(USUAL_STRENGTH), side).map(Seating::Against)
            }
        }
    }
}

async fn require_teacher(app: &App, actor: &Actor, class_id: &ClassId) -> Result<()> {
    let teacher = access::teacher(&mut *app.db.read().await?, actor, class_id).await?;
    teacher.active().map(drop)
}

pub async fn game(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    new: NewGamePoll,
) -> Result<PollId> {
    require_teacher(app, actor, class_id).await?;
    let entry = catalog::game(&new.game);
    let entry = entry.ok_or_else(|| Error::invalid("unknown_game").at("game"))?;
    let rules = new.rules.clone().unwrap_or_default();
    let mut record = Record::begin(entry, rules, new.preset.as_deref())?;
    record.position = new.position.clone().or(record.position);
    let opening = record.clone();
    let play = app.workers.class.run(move || opening.play(entry)).await??;
    // It is stored as the game writes it, and not as it was typed.
    record.position = record.position.map(|_| play.position());
    let opener = play.mover();
    let opener = opener.ok_or_else(|| Error::invalid("nothing_to_play"))?;
    let game = PolledGame {
        game: entry.id.to_owned(),
        seating: new.seating(entry, opener)?,
        is_revealed: false,
        record,
    };
    let secrets = ClassSecrets::load(app, class_id, entry.id).await?;
    let showing = Showing::Position(play.position());
    secrets.allow(app, showing).await?;
    let game = leading::after_reply(app, actor, class_id, game, play).await?;
    open(app, actor, class_id, Subject::Game(game)).await
}

pub async fn task(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    new: NewTaskPoll,
) -> Result<PollId> {
    require_teacher(app, actor, class_id).await?;
    let exercise = catalog::exercise(&new.exercise);
    let exercise = exercise.ok_or_else(|| Error::of_field("invalid_field", "exercise"))?;
    let practice = Practice::new(app, Some(actor), exercise.id, actor.language)?;
    let secrets = ClassSecrets::load(app, class_id, exercise.game).await?;
    let source = new.source.unwrap_or_default();
    let is_random = source.seed.is_none() && source.preset.is_none() && source.position.is_none();
    let mut draws = 0;
    let task = loop {
        let posed = practice.task(source.clone().or_random()).await;
        let task = posed.map_err(|error| match error.field {
            Some(_) => error.within("source"),
            None => error,
        })?;
        draws += 1;
        let showing = Showing::Task(Box::new(task.clone()));
        match secrets.allow(app, showing).await {
            Ok(()) => break task,
            Err(error) if error.code == MARKED_TASK && is_random && draws < MOST_DRAWS => {}
            Err(error) => return Err(error),
        }
    };
    let solution = None;
    let subject = Subject::Task(Box::new(PolledTask { task, solution }));
    open(app, actor, class_id, subject).await
}

async fn open(app: &App, actor: &Actor, class_id: &ClassId, subject: Subject) -> Result<PollId> {
    let mut tx = app.db.write().await?;
    classes::lock(&mut tx, class_id).await?;
    access::teacher(&mut tx, actor, class_id).await?.active()?;
    let halves = match &subject {
        Subject::Game(game) if matches!(game.seating, Seating::Halves) => {
            let students = members::students(&mut tx, class_id).await?;
            let ids = students.into_iter().map(|student| student.id).collect();
            tally::split(ids, &mut lookup::lots())
        }
        _ => Vec::new(),
    };
    let poll = Poll {
        id: PollId::generate(),
        class_id: class_id.clone(),
        subject: Json(subject),
        revision: 0,
    };
    store::insert(&mut tx, &poll, &halves).await?;
    lookup::announce_to_all(&mut tx, class_id).await?;
    app.commit(tx).await?;
    Ok(poll.id)
}
