//! A teacher starts a tournament, pauses it, finishes it or deletes it.

use serde::Deserialize;
use siembra_engine::Random;
use siembra_engine::catalog::Rules;
use utoipa::ToSchema;

use super::state::{Heading, Plan, Settings, Status, Tournament};
use super::view::{Audience, Format, TournamentView};
use super::{players, running, store};
use crate::app::App;
use crate::classes::store::members::Member;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId, TournamentId};
use crate::identity::actor::Actor;
use crate::matches::setup::Setup;
use crate::matches::{ClockFields, lookup, starting};
use crate::time::Time;
use crate::{events, input, secret};

pub const USUAL_MINUTES: i64 = 30;
pub const MOST_TEAMS: i64 = 8;
const MOST_IN_A_CLASS: usize = 200;
const MOST_UNFINISHED: usize = 10;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    pub game: String,
    pub format: Format,
    /// For `swiss`. By default, one more than a knock-out would take, if each has that many opponents.
    #[schema(minimum = 1, maximum = 20)]
    pub rounds: Option<i64>,
    /// For `arena`: how long it goes on pairing. By default, 30.
    #[schema(minimum = 1, maximum = 180)]
    pub minutes: Option<i64>,
    /// The ids of those who are to play; by default, the whole class. More can be added later.
    #[schema(value_type = Option<Vec<String>>)]
    pub students: Option<Vec<MemberId>>,
    /// Deals the players into this many teams by lot, named `A`, `B` and so on.
    #[schema(minimum = 2, maximum = 8)]
    pub teams: Option<i64>,
    /// In place of `teams`: each group of the class is a team.
    #[serde(default)]
    pub teams_by_group: bool,
    /// The strength at which the computer plays whoever is left over. Without it, they sit out.
    #[schema(minimum = 0, maximum = 3)]
    pub computer: Option<i64>,
    /// Students see no name in the standings but their own.
    #[serde(default)]
    pub private_standings: bool,
    /// Starts no match until it is resumed.
    #[serde(default)]
    pub paused: bool,
    /// The game's options; those left out have their defaults.
    #[schema(value_type = Option<BTreeMap<String, Value>>)]
    pub rules: Option<Rules>,
    /// A position in the book, by the name in its link.
    pub preset: Option<String>,
    pub clock: Option<ClockFields>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Matches in play go on, and no more begin.
    Pause,
    Resume,
    /// Matches in play end with no result.
    Finish,
}

impl NewTournament {
    fn plan(&self, players: usize) -> Result<Plan> {
        let misplaced = |field| Err(Error::of_field("not_for_this_format", field));
        let knock_out = players.next_power_of_two().ilog2();
        let usual_rounds = i64::from(knock_out + 1).min(players as i64 - 1);
        match (self.format, self.rounds, self.minutes) {
            (Format::AllPlayAll, None, None) => Ok(Plan::AllPlayAll),
            (Format::Swiss, rounds, None) => Ok(Plan::Swiss {
                rounds: input::within("rounds", rounds.unwrap_or(usual_rounds), 1..=20)?,
            }),
            (Format::Arena, None, minutes) => Ok(Plan::Arena {
                minutes: input::within("minutes", minutes.unwrap_or(USUAL_MINUTES), 1..=180)?,
            }),
            (Format::AllPlayAll | Format::Arena, Some(_), _) => misplaced("rounds"),
            _ => misplaced("minutes"),
        }
    }

    fn team_names(&self, students: &[Member]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        match (self.teams, self.teams_by_group) {
            (None, false) => return Ok(names),
            (Some(_), true) => return Err(Error::invalid("two_kinds_of_team").at("teams")),
            (Some(count), false) => {
                let count = input::within("teams", count, 2..=MOST_TEAMS)?;
                names.extend(('A'..='Z').take(count as usize).map(String::from));
            }
            (None, true) => {
                for group in students.iter().filter_map(|it| it.group_name.as_ref()) {
                    if players::team_called(&names, group).is_none() {
                        names.push(group.clone());
                    }
                }
            }
        }
        match (2..=students.len()).contains(&names.len()) {
            true => Ok(names),
            false if self.teams_by_group => {
                Err(Error::invalid("too_few_groups").at("teams_by_group"))
            }
            false => Err(Error::invalid("more_teams_than_players").at("teams")),
        }
    }
}

pub async fn create(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    mut new: NewTournament,
) -> Result<TournamentView> {
    let mut tx = app.db.write().await?;
    let students = starting::lock_students(&mut tx, actor, class_id).await?;
    let setup = Setup::read(
        &new.game,
        new.rules.take(),
        new.preset.as_deref(),
        new.clock,
    )?;
    let mut students = starting::chosen(students, new.students.as_deref())?;
    if students.len() < 2 {
        return Err(Error::invalid("too_few_players").at("students"));
    }
    let (plan, teams) = (new.plan(students.len())?, new.team_names(&students)?);
    players::require_room(plan, students.len()).map_err(|error| error.at("students"))?;
    let strength = |number| input::within("computer", number, 0..=3).map(|it| it as u32);
    let computer = new.computer.map(strength).transpose()?;
    require_room(&store::of_class(&mut tx, class_id).await?)?;

    let (seed, now) = (u32::from_le_bytes(secret::random()), Time::now());
    let heading = Heading {
        id: TournamentId::generate(),
        class_id: class_id.clone(),
        game: setup.game,
        settings: Settings {
            plan,
            record: setup.record,
            control: setup.control,
            computer,
            private_standings: new.private_standings,
            seed,
        },
        status: if new.paused {
            Status::Paused
        } else {
            Status::Running
        },
        round: 0,
        created_at: now,
        ends_at: None,
    };
    store::save(&mut tx, &heading).await?;
    Random::new(seed.into()).shuffle(&mut students);
    // Those with no group are placed last, so that they even the teams out.
    students.sort_by_key(|student| new.teams_by_group && student.group_name.is_none());
    let mut entered = Vec::new();
    for student in &students {
        let group = student.group_name.as_deref().filter(|_| new.teams_by_group);
        let player = players::newcomer(&entered, student, (&teams, group), now);
        store::save_player(&mut tx, &heading.id, &player).await?;
        entered.push(player);
    }
    let begun = running::advance(app, tx, &heading.id).await?;
    Ok(for_teacher(&begun, actor))
}

fn require_room(others: &[Heading]) -> Result<()> {
    let unfinished = others.iter().filter(|it| it.status != Status::Finished);
    if unfinished.count() >= MOST_UNFINISHED {
        return Err(Error::conflict("too_many_unfinished_tournaments").with("max", MOST_UNFINISHED));
    }
    if others.len() >= MOST_IN_A_CLASS {
        return Err(Error::conflict("too_many_tournaments").with("max", MOST_IN_A_CLASS));
    }
    Ok(())
}

fn for_teacher(tournament: &Tournament, actor: &Actor) -> TournamentView {
    TournamentView::of(tournament, Audience::Teacher, actor.language)
}

pub async fn act(app: &App, actor: &Actor, id: &TournamentId, act: Act) -> Result<TournamentView> {
    let mut tx = app.db.write().await?;
    let mut heading = players::lock(&mut tx, actor, id).await?;
    match act {
        Act::Finish => running::finish(&mut tx, &mut heading).await?,
        _ if heading.status == Status::Finished => return Err(Error::conflict("tournament_over")),
        Act::Pause => heading.status = Status::Paused,
        Act::Resume => heading.status = Status::Running,
    }
    store::save(&mut tx, &heading).await?;
    Ok(for_teacher(&running::advance(app, tx, id).await?, actor))
}

/// Deletes its matches too, and gives its class.
pub async fn delete(app: &App, actor: &Actor, id: &TournamentId) -> Result<ClassId> {
    let mut tx = app.db.write().await?;
    let mut heading = players::lock(&mut tx, actor, id).await?;
    // Ending its matches tells those who are playing them.
    running::finish(&mut tx, &mut heading).await?;
    store::remove(&mut tx, id).await?;
    let topics = [
        lookup::tournament_topic(id),
        lookup::class_topic(&heading.class_id),
    ];
    events::announce(&mut tx, &topics).await?;
    app.commit(tx).await?;
    Ok(heading.class_id)
}
