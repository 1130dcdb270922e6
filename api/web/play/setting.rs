//! Who plays what, as a link and the form for a new game say it.

use serde_json::Value;
use siembra_engine::catalog::{GameEntry, Rules};
use siembra_engine::solve::Strength;
use siembra_engine::{Message, Side};

use crate::error::Result;
use crate::service::games::{self, Computer, Record};
use crate::web::options::{RULE, as_field, rules_in};
use crate::web::{Fields, FormState, Page};

#[derive(Clone)]
pub struct Setting {
    pub game: &'static GameEntry,
    pub record: Record,
    pub players: Players,
    origin: Origin,
}

/// The choices that began this game and cannot be read from it, for the form for the next one.
#[derive(Clone, Default)]
struct Origin {
    /// `me` or `other`; `None` if lots were drawn.
    starts: Option<String>,
    /// The name of a position in the book.
    preset: Option<String>,
}

impl Origin {
    fn in_form(form: &Fields) -> Self {
        let is_known = |starts: &String| ["me", "other"].contains(&starts.as_str());
        Self {
            starts: form.optional("starts").filter(is_known),
            preset: form.optional("preset"),
        }
    }

    /// A game's own links say `from`, which sets nothing up, where the book's say `preset`.
    fn in_link(query: &Fields) -> Self {
        let Self { starts, preset } = Self::in_form(query);
        Self {
            // The book poses a position to the side that is to move.
            starts: starts.or_else(|| preset.is_some().then(|| "me".to_owned())),
            preset: preset.or_else(|| query.optional("from")),
        }
    }

    fn added_to(&self, mut fields: Fields, preset_field: &str) -> Fields {
        for (name, value) in [("starts", &self.starts), (preset_field, &self.preset)] {
            if let Some(value) = value {
                fields = fields.with(name, value);
            }
        }
        fields
    }
}

#[derive(Clone, Copy)]
pub enum Players {
    Alone,
    Two { left: Side },
    Against(Computer),
}

impl Setting {
    fn for_people(game: &'static GameEntry, record: Record, left: Side, origin: Origin) -> Self {
        let players = match game.sides.len() {
            1 => Players::Alone,
            _ => Players::Two { left },
        };
        Self {
            game,
            record,
            players,
            origin,
        }
    }

    pub fn usual(game: &'static GameEntry) -> Result<Self> {
        let record = Record::begin(game, Rules::new(), None)?;
        Ok(Self::for_people(
            game,
            record,
            games::draw_lots(),
            Origin::default(),
        ))
    }

    /// From the form for a new game. The computer takes no position but the book's, since a
    /// visitor's could be homework.
    pub fn chosen(game: &'static GameEntry, form: &Fields) -> Result<Self> {
        let origin = Origin::in_form(form);
        let strength = form.number("strength")?.filter(|_| game.sides.len() > 1);
        let mut record = Record::begin(game, rules_in(form), origin.preset.as_deref())?;
        if strength.is_none() {
            record.position = form.optional("position").or(record.position);
        }
        let starter = record.play(game)?.mover().unwrap_or(Side::First);
        let mine = match form.text("starts") {
            "me" => starter,
            "other" => starter.other(),
            _ => games::draw_lots(),
        };
        Ok(match strength {
            Some(strength) => Self {
                game,
                record,
                players: Players::Against(Computer::new(strength, mine.other())?),
                origin,
            },
            None => Self::for_people(game, record, mine, origin),
        })
    }

    pub fn in_link(page: &Page, game: &'static GameEntry) -> Result<Self> {
        let query = page.query();
        let origin = Origin::in_link(query);
        if let Some(state) = query.optional("state") {
            let (computer, record) = Computer::unseal(page.app(), game, &state)?;
            let players = Players::Against(computer);
            return Ok(Self {
                game,
                record,
                players,
                origin,
            });
        }
        let mut record = Record::begin(game, rules_in(query), query.optional("preset").as_deref())?;
        record.position = query.optional("position").or(record.position);
        record.moves = words(query.text("moves"));
        let left = games::side_named(game, query.text("left")).unwrap_or_else(games::draw_lots);
        Ok(Self::for_people(game, record, left, origin))
    }

    /// The moves so far as one text, which [`Setting::resume`] reads.
    pub fn progress(&self, page: &Page) -> Result<String> {
        match self.computer() {
            Some(computer) => computer.seal(page.app(), self.game, &self.record),
            None => Ok(self.record.moves.join(" ")),
        }
    }

    pub fn resume(&mut self, page: &Page, progress: &str) -> Result<()> {
        if self.computer().is_some() {
            let (computer, record) = Computer::unseal(page.app(), self.game, progress)?;
            (self.players, self.record) = (Players::Against(computer), record);
        } else {
            self.record.moves = words(progress);
        }
        Ok(())
    }

    /// Whether a person has moved: the computer's opening move is nothing to lose.
    pub fn has_begun(&self) -> Result<bool> {
        let computer = self.computer().map(Computer::side);
        let line = self.record.play(self.game)?.line();
        Ok(line.iter().any(|ply| Some(ply.side) != computer))
    }

    /// Every field that [`Setting::fields`] may set.
    pub fn names(&self) -> Vec<String> {
        let options = self
            .game
            .options
            .iter()
            .map(|option| format!("{RULE}{}", option.key));
        let names = ["state", "position", "moves", "left", "starts", "from"].map(str::to_owned);
        options.chain(names).collect()
    }

    /// What [`Setting::in_link`] reads.
    pub fn fields(&self, page: &Page) -> Result<Fields> {
        Ok(self.origin.added_to(self.game_fields(page)?, "from"))
    }

    fn game_fields(&self, page: &Page) -> Result<Fields> {
        let left = match self.players {
            Players::Against(_) => return Ok(Fields::default().with("state", self.progress(page)?)),
            Players::Two { left } => self.game.sides.get(left.index()).copied(),
            Players::Alone => None,
        };
        let is_changed = |(key, value): &(&String, &Value)| {
            let mut options = self.game.options.iter();
            !options.any(|option| option.key == *key && option.default_value() == **value)
        };
        let others = [
            ("position", self.record.position.clone()),
            ("left", left.map(str::to_owned)),
            (
                "moves",
                Some(self.record.moves.join(" ")).filter(|moves| !moves.is_empty()),
            ),
        ];
        let others = others
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_owned(), value?)));
        Ok(self
            .record
            .rules
            .iter()
            .filter(is_changed)
            .map(as_field)
            .chain(others)
            .collect())
    }

    pub fn address(&self, page: &Page) -> Result<String> {
        Ok(self.fields(page)?.link(&format!("/games/{}", self.game.id)))
    }

    /// What the form for another game like this one would send.
    fn another(&self) -> Fields {
        let options = self.record.rules.iter().map(as_field).collect();
        let fields = self.origin.added_to(options, "preset");
        match self.own_position() {
            Some(position) => fields.with("position", position),
            None => fields,
        }
    }

    /// Where people began, if it was neither the start nor a position in the book.
    fn own_position(&self) -> Option<&str> {
        let is_own = self.origin.preset.is_none() && self.computer().is_none();
        self.record.position.as_deref().filter(|_| is_own)
    }

    pub fn form(&self) -> FormState {
        let form = FormState::from(self.another());
        match self.players {
            Players::Against(computer) => form.with("strength", computer.strength().number()),
            _ => form,
        }
    }

    /// For each strength, the address that gives the computer a side in this game, if it has not begun.
    pub fn challenges(&self) -> Vec<(Strength, String)> {
        let is_offered = matches!(self.players, Players::Two { .. })
            && self.record.moves.is_empty()
            && self.own_position().is_none();
        let challenge = |strength: Strength| {
            let fields = self.another().with("strength", strength.number());
            let path = format!("/games/{}", self.game.id);
            (strength, fields.with("new", "game").link(&path))
        };
        let strengths = Strength::ALL.into_iter().filter(|_| is_offered);
        strengths.map(challenge).collect()
    }

    pub fn computer(&self) -> Option<Computer> {
        match self.players {
            Players::Against(computer) => Some(computer),
            _ => None,
        }
    }

    pub fn who_plays(&self, name: impl Fn(Side) -> Message) -> Option<Message> {
        match self.players {
            Players::Alone => None,
            Players::Two { left } => Some(
                Message::new("play-two-sides")
                    .with("left", name(left))
                    .with("right", name(left.other())),
            ),
            Players::Against(computer) => Some(
                Message::new("play-computer-sides")
                    .with("you", name(computer.side().other()))
                    .with("computer", name(computer.side()))
                    .with("strength", computer.strength().name()),
            ),
        }
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}
