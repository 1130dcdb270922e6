//! Games against the computer. The state is signed, so nobody can swap in a homework position.

use serde::{Deserialize, Serialize};
use siembra_engine::catalog::{GameEntry, Rules};
use siembra_engine::solve::Strength;
use siembra_engine::{AnyPlay, Language, Side};
use utoipa::ToSchema;

use super::{Record, Replay, find, side_named};
use crate::app::App;
use crate::assignments::evaluation;
use crate::error::{Error, Result};
use crate::identity::actor::Actor;
use crate::secret;

const PURPOSE: &str = "opponent";

/// `{rules?, preset?, strength, side?}` begins a game, and `{state, move}` goes on with it.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OpponentRequest {
    #[schema(value_type = Option<BTreeMap<String, Value>>)]
    pub rules: Option<Rules>,
    /// A position in the book, by the name in its link.
    pub preset: Option<String>,
    /// From 0, which plays like a beginner, to 3.
    #[schema(minimum = 0, maximum = 3)]
    pub strength: Option<u32>,
    /// The side that you play, one of the game's `sides`. By default, lots decide.
    pub side: Option<String>,
    /// From an earlier reply. Send an older one to take moves back.
    pub state: Option<String>,
    #[serde(rename = "move")]
    pub played: Option<String>,
    /// The touches of a move in the making. With it, even empty, the reply has `board`.
    pub picked: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
pub struct OpponentReply {
    #[serde(flatten)]
    pub replay: Replay,
    /// The side that you play.
    pub side: &'static str,
    /// The moves that the computer has just made.
    pub replies: Vec<String>,
    /// Opaque: send it back with your move.
    pub state: String,
}

/// Links contain this, so its fields must not change.
#[derive(Clone, Serialize, Deserialize)]
struct GameInProgress {
    game: String,
    record: Record,
    computer: Computer,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Computer {
    strength: u8,
    is_first: bool,
    seed: u32,
}

pub fn draw_lots() -> Side {
    Side::BOTH[usize::from(secret::random::<1>()[0] & 1)]
}

impl Computer {
    pub fn new(strength: u32, side: Side) -> Result<Self> {
        let known = u8::try_from(strength).ok().and_then(Strength::from_number);
        let out_of_range = Error::invalid("out_of_range").with("min", 0).with("max", 3);
        Ok(Self {
            strength: known.ok_or(out_of_range.at("strength"))?.number(),
            is_first: side == Side::First,
            seed: u32::from_le_bytes(secret::random()),
        })
    }

    pub fn side(self) -> Side {
        if self.is_first {
            Side::First
        } else {
            Side::Second
        }
    }

    pub fn strength(self) -> Strength {
        Strength::from_number(self.strength).unwrap_or(Strength::Hard)
    }

    /// The same player, who will not repeat the last game move for move.
    #[must_use]
    pub fn afresh(self) -> Self {
        let seed = self.seed.wrapping_add(1);
        Self { seed, ..self }
    }

    /// Plays until it is the person's turn, which in some games takes several moves. It will not play
    /// on from a position of the person's marked work, or while they have a match of this game.
    pub async fn reply(
        self,
        app: &App,
        actor: Option<&Actor>,
        entry: &GameEntry,
        mut play: Box<dyn AnyPlay>,
    ) -> Result<Box<dyn AnyPlay>> {
        if play.mover() != Some(self.side()) {
            return Ok(play);
        }
        if actor.is_some() {
            let passed = evaluation::along(play.as_ref());
            evaluation::allow_opponent(app, actor, entry.id, &passed).await?;
        }
        play.consult(&app.config.tables);
        let think = move || {
            while play.mover() == Some(self.side())
                && let Some(reply) = play.reply(self.strength(), self.seed.into())
            {
                play.play_move(&reply)?;
            }
            Ok(play)
        };
        app.workers.search.run(think).await?
    }

    /// Signs the game. It must have begun at the start or in the book, with the computer's replies.
    pub fn seal(self, app: &App, entry: &GameEntry, record: &Record) -> Result<String> {
        let state = GameInProgress {
            game: entry.id.to_owned(),
            record: record.clone(),
            computer: self,
        };
        let text = serde_json::to_string(&state).map_err(Error::internal)?;
        Ok(app.key.seal(PURPOSE, &text))
    }

    pub fn unseal(app: &App, entry: &GameEntry, sealed: &str) -> Result<(Self, Record)> {
        let text = app.key.unseal(PURPOSE, sealed);
        let state = text.and_then(|text| serde_json::from_str::<GameInProgress>(&text).ok());
        let state = state.filter(|state| state.game == entry.id);
        let state = state.ok_or_else(|| Error::invalid("invalid_state").at("state"))?;
        Ok((state.computer, state.record))
    }
}

impl OpponentRequest {
    fn resume(&self, app: &App, entry: &GameEntry, state: &str) -> Result<(Computer, Record)> {
        let settings = [
            ("rules", self.rules.is_some()),
            ("preset", self.preset.is_some()),
            ("strength", self.strength.is_some()),
            ("side", self.side.is_some()),
        ];
        match settings.into_iter().find(|(_, is_given)| *is_given) {
            Some((field, _)) => Err(Error::invalid("game_under_way").at(field)),
            None => Computer::unseal(app, entry, state),
        }
    }

    fn begin(&self, entry: &GameEntry) -> Result<(Computer, Record)> {
        if self.played.is_some() {
            return Err(Error::missing("state"));
        }
        let unknown = || Error::invalid("unknown_side").with("sides", entry.sides.join(", "));
        let side = match &self.side {
            None => draw_lots(),
            Some(id) => side_named(entry, id).ok_or_else(|| unknown().at("side"))?,
        };
        let strength = self.strength.ok_or_else(|| Error::missing("strength"))?;
        let rules = self.rules.clone().unwrap_or_default();
        let record = Record::begin(entry, rules, self.preset.as_deref())?;
        Ok((Computer::new(strength, side.other())?, record))
    }
}

pub async fn opponent(
    app: &App,
    actor: Option<&Actor>,
    game: &str,
    request: OpponentRequest,
    language: Language,
) -> Result<OpponentReply> {
    let entry = find(game)?;
    if entry.sides.len() < 2 {
        return Err(Error::invalid("no_opponent"));
    }
    let (computer, record) = match &request.state {
        Some(state) => request.resume(app, entry, state)?,
        None => request.begin(entry)?,
    };
    let (so_far, played) = (record.clone(), request.played);
    let make_the_move = move || -> Result<_> {
        let mut play = so_far.play(entry)?;
        if let Some(played) = played {
            // A page seals a game before the computer replies, and nobody may move in its place.
            if play.mover() == Some(computer.side()) {
                return Err(Error::invalid("invalid_state").at("state"));
            }
            play.play_move(&played)
                .map_err(|refusal| Error::from(refusal).at("move"))?;
        }
        Ok(play)
    };
    let play = app.workers.open.run(make_the_move).await??;
    let before = play.plies();
    let play = computer.reply(app, actor, entry, play).await?;
    let record = record.at(play.as_ref());
    Ok(OpponentReply {
        replay: Replay::new(play.as_ref(), request.picked.as_deref(), language),
        side: play.side_id(computer.side().other()),
        replies: record.moves[before..].to_vec(),
        state: computer.seal(app, entry, &record)?,
    })
}
