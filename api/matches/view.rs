//! A match as one person sees it.

use serde::Serialize;
use siembra_engine::catalog::{GameEntry, Rules};
use siembra_engine::solve::Strength;
use siembra_engine::{AnyPlay, Language, Message, Side};
use utoipa::ToSchema;

use super::lookup::Viewer;
use super::setup::ClockFields;
use super::state::{Decision, DrawOffer, Phase, Reason, State};
use super::store::Match;
use crate::app::App;
use crate::error::{Error, Result};
use crate::i18n;
use crate::id::{ClassId, MatchId, MemberId, TournamentId};
use crate::identity::actor::Actor;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchStatus {
    /// It is waiting to be accepted.
    Challenge,
    Playing,
    Over,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchView {
    pub id: MatchId,
    pub class_id: ClassId,
    pub game: &'static str,
    /// Every option of the game.
    #[schema(value_type = BTreeMap<String, Value>)]
    pub rules: Rules,
    pub status: MatchStatus,
    /// Opaque. It changes whenever the match does, and is the `id` of its events.
    pub version: String,
    /// The students' ids, in the order of the game's `sides`. One that is hidden is null, as is the computer.
    #[schema(value_type = Vec<Option<String>>)]
    pub players: Vec<Option<MemberId>>,
    /// In the same order.
    pub seats: Vec<Seat>,
    /// The side that the caller plays; null for a teacher.
    #[schema(required)]
    pub side: Option<&'static str>,
    /// The side that made the challenge, while it is waiting.
    #[schema(required)]
    pub challenger: Option<&'static str>,
    pub start_position: String,
    pub position: String,
    /// One of the game's `sides`; null unless it is being played.
    #[schema(required)]
    pub to_move: Option<&'static str>,
    pub legal_moves: Vec<String>,
    /// The moves played, as the game writes them. Their number is the next move's `ply`.
    pub moves: Vec<String>,
    /// The side whose offer of a draw is waiting for an answer.
    #[schema(required)]
    pub draw_offered_by: Option<&'static str>,
    /// Null until the end.
    #[schema(required)]
    pub outcome: Option<MatchOutcome>,
    #[schema(required)]
    pub clock: Option<ClockFields>,
    /// A rematch that has begun, or that is waiting to be accepted.
    pub rematch_id: Option<MatchId>,
    pub tournament_id: Option<TournamentId>,
    /// Once a tournament's match is over, the latest that the caller has been given since.
    pub next_match_id: Option<MatchId>,
    pub created_at: Time,
    pub started_at: Option<Time>,
    /// When it ended. Until then, when the running clock runs out or the challenge expires.
    pub ends_at: Option<Time>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MatchSeat)]
pub struct Seat {
    pub side: &'static str,
    /// Null if it is hidden, or if the computer plays this side.
    #[schema(required)]
    pub name: Option<String>,
    /// The computer's strength, from 0 to 3, if it plays this side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<u8>,
    /// Their time when this was sent; null without a clock.
    #[schema(required)]
    pub millis_left: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct MatchOutcome {
    /// `win`, `draw`, or `void` for no result.
    pub result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<&'static str>,
    /// One of the game's own codes, or `resignation`, `agreement`, `time`, `move_limit`, `teacher`,
    /// `declined`, `cancelled` or `expired`.
    pub reason: &'static str,
    pub message: String,
}

/// A match with its game replayed, from which pages draw it and the API describes it.
pub struct Table {
    pub(super) stored: Match,
    pub viewer: Viewer,
    pub play: Box<dyn AnyPlay>,
}

impl Match {
    pub(super) fn status(&self) -> MatchStatus {
        match self.state.phase {
            Phase::Challenge { .. } => MatchStatus::Challenge,
            Phase::Playing { .. } => MatchStatus::Playing,
            Phase::Over { .. } => MatchStatus::Over,
        }
    }

    /// A clock that runs out, an offer of a rematch and a later round all leave the revision as it was.
    pub(super) fn version(&self) -> String {
        let over = if self.state.is_over() { "-over" } else { "" };
        let next = self.fixture.iter().flat_map(|it| it.next.iter().flatten());
        let later = self.rematch_id.iter().chain(next);
        later.fold(format!("{}{over}", self.revision), |version, id| {
            format!("{version}-{id}")
        })
    }

    pub(super) fn changes_at(&self) -> Option<Time> {
        self.state.ends_at().filter(|_| !self.state.is_over())
    }
}

impl Table {
    pub(super) fn new(stored: Match, viewer: Viewer) -> Result<Self> {
        let play = stored.record.play(stored.game).map_err(Error::internal)?;
        Ok(Self {
            stored,
            viewer,
            play,
        })
    }

    pub(super) async fn of(app: &App, stored: Match, viewer: Viewer) -> Result<Self> {
        let replay = move || Self::new(stored, viewer);
        app.workers.class.run(replay).await?
    }

    /// The caller must be allowed to see each of them.
    pub(super) async fn of_all(app: &App, actor: &Actor, all: Vec<Match>) -> Result<Vec<Self>> {
        if all.is_empty() {
            return Ok(Vec::new());
        }
        let actor = actor.clone();
        let table = move |one: Match| {
            let viewer = Viewer::of(&one, &actor);
            Self::new(one, viewer)
        };
        let replay = move || all.into_iter().map(table).collect();
        app.workers.class.run(replay).await?
    }

    /// Forgets who the players are, but for the one on the side that is `kept`.
    pub fn hide_names(&mut self, kept: Option<Side>) {
        for side in Side::BOTH.into_iter().filter(|side| Some(*side) != kept) {
            self.stored.players[side.index()] = None;
        }
    }

    pub fn id(&self) -> &MatchId {
        &self.stored.id
    }

    pub fn class_id(&self) -> &ClassId {
        &self.stored.class_id
    }

    pub fn game(&self) -> &'static GameEntry {
        self.stored.game
    }

    pub fn rules(&self) -> &Rules {
        &self.stored.record.rules
    }

    pub fn state(&self) -> &State {
        &self.stored.state
    }

    pub fn version(&self) -> String {
        self.stored.version()
    }

    pub fn rematch_id(&self) -> Option<&MatchId> {
        self.stored.rematch_id.as_ref()
    }

    pub fn tournament_id(&self) -> Option<&TournamentId> {
        self.stored.tournament_id()
    }

    /// The viewer's latest match in the same tournament, once this one is over.
    pub fn next_match_id(&self) -> Option<&MatchId> {
        self.stored.fixture.as_ref()?.next[self.viewer.side()?.index()].as_ref()
    }

    /// The computer's strength, if it plays this side.
    pub fn computer(&self, side: Side) -> Option<Strength> {
        let computer = self.stored.computer.filter(|it| it.side() == side)?;
        Some(computer.strength())
    }

    pub fn is_archived(&self) -> bool {
        self.stored.is_archived
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        Some(&self.stored.player(side)?.name)
    }

    pub fn shares_a_player_with(&self, other: &Self) -> bool {
        let mut players = self.stored.players.iter().flatten();
        players.any(|player| other.stored.side_of(&player.id).is_some())
    }

    pub fn is_viewers_turn(&self) -> bool {
        let to_move = self.state().to_move();
        to_move.is_some() && to_move == self.viewer.side() && !self.is_archived()
    }

    /// Why it ended, in a sentence.
    pub fn why(&self, reason: Reason) -> Message {
        match self.play.outcome() {
            Some(outcome) if reason == Reason::Rules => outcome.explanation(),
            _ => Message::new(format!("match-why-{}", reason.as_str().replace('_', "-"))),
        }
    }

    fn outcome(&self, language: Language) -> Option<MatchOutcome> {
        let Phase::Over { result, reason, .. } = self.state().phase else {
            return None;
        };
        let (result, winner, headline) = match result {
            Decision::Win(side) => {
                let headline = Message::new("status-win").with("side", self.play.side_name(side));
                ("win", Some(self.play.side_id(side)), headline)
            }
            Decision::Draw => ("draw", None, Message::new("status-draw")),
            Decision::Void => ("void", None, Message::new("match-void")),
        };
        let by_rules = self.play.outcome().filter(|_| reason == Reason::Rules);
        Some(MatchOutcome {
            result,
            winner,
            reason: by_rules.map_or(reason.as_str(), |outcome| outcome.reason),
            message: i18n::text(&Message::sentences([headline, self.why(reason)]), language),
        })
    }

    pub fn view(&self, language: Language) -> MatchView {
        let (stored, state, now) = (&self.stored, self.state(), Time::now());
        let id_of = |side| self.play.side_id(side);
        let seat = |side| Seat {
            side: id_of(side),
            name: self.name(side).map(str::to_owned),
            computer: self.computer(side).map(Strength::number),
            millis_left: state.millis_left(side, now),
        };
        let player = |side| stored.player(side).map(|player| player.id.clone());
        MatchView {
            id: stored.id.clone(),
            class_id: stored.class_id.clone(),
            game: stored.game.id,
            rules: stored.record.rules.clone(),
            status: stored.status(),
            version: stored.version(),
            players: Side::BOTH.map(player).into(),
            seats: Side::BOTH.map(seat).into(),
            side: self.viewer.side().map(id_of),
            challenger: match state.phase {
                Phase::Challenge { by, .. } => Some(id_of(by)),
                _ => None,
            },
            start_position: self.play.position_at(0),
            position: self.play.position(),
            to_move: state.to_move().map(id_of),
            legal_moves: match state.to_move() {
                Some(_) => self.play.legal_moves(),
                None => Vec::new(),
            },
            moves: stored.record.moves.clone(),
            draw_offered_by: match state.phase {
                Phase::Playing {
                    draw: DrawOffer::By(side),
                    ..
                } => Some(id_of(side)),
                _ => None,
            },
            outcome: self.outcome(language),
            clock: state.control().map(ClockFields::from),
            rematch_id: stored.rematch_id.clone(),
            tournament_id: self.tournament_id().cloned(),
            next_match_id: self.next_match_id().cloned(),
            created_at: stored.created_at,
            started_at: state.started_at,
            ends_at: state.ends_at(),
        }
    }
}
