//! The board of a game in progress, with its moves.

use askama::Template;
use siembra_engine::{AnyPlay, Message};

use super::setting::{Players, Setting};
use super::values::Values;
use crate::error::Result;
use crate::service::games;
use crate::web::board::{self, Chip, Controls, Html, Making, Notation, Picture, Steps};
use crate::web::{Fields, Page};

/// The game after whichever button was pressed.
struct Turn {
    setting: Setting,
    /// As far as the reader has stepped; the record may go further.
    shown: Box<dyn AnyPlay>,
    notation: Notation,
    chips: Vec<Chip>,
    making: Making,
    has_moved: bool,
    refusal: Option<Message>,
}

impl Turn {
    fn after(mut setting: Setting, controls: &Controls, notation: Notation) -> Result<Self> {
        let mut play = setting.record.play(setting.game)?;
        let chips = Chip::of_game(play.as_ref(), &notation);
        let is_brought_back = controls.text("do") == "bring-back";
        let at = controls.number("ply").or(controls.number("shown"));
        let at = at.filter(|_| !is_brought_back);
        while at.is_some_and(|at| play.plies() > at) && play.undo() {}

        let computer = setting.computer();
        let waits = |play: &dyn AnyPlay| {
            computer.is_some_and(|computer| play.mover() == Some(computer.side()))
        };
        let (before, mut refusal) = (play.plies(), None);
        let mut making = Making::default();
        let mut is_rewritten = true;
        if controls.text("do") == "restart" {
            while play.undo() {}
            setting.players = computer.map_or(setting.players, |computer| {
                Players::Against(computer.afresh())
            });
        } else if Making::undoes_a_move(controls) {
            while play.undo() && waits(play.as_ref()) {}
        } else {
            if !waits(play.as_ref()) && controls.number("ply").is_none() && !is_brought_back {
                making = Making::read(play.as_ref(), controls);
                let is_typed =
                    controls.text("pick").is_empty() && ["", "show"].contains(&controls.text("do"));
                let typed =
                    Some(controls.text("move").trim()).filter(|text| is_typed && !text.is_empty());
                let made = match (typed, making.made(controls)) {
                    // People may type a whole line, but never the computer's replies.
                    (Some(line), _) if computer.is_none() => play.play_line(line),
                    (Some(played), _) | (None, Some(played)) => play.play_move(played),
                    (None, None) => Ok(()),
                };
                refusal = made.err().map(|refusal| refusal.message);
                while refusal.is_some() && play.plies() > before && play.undo() {}
            }
            is_rewritten = play.plies() > before;
        }
        let mut turn = Self {
            has_moved: play.plies() > before,
            shown: play,
            setting,
            notation,
            chips,
            making,
            refusal,
        };
        if is_rewritten {
            turn.end_here();
        }
        Ok(turn)
    }

    /// Makes what is shown the whole game.
    fn end_here(&mut self) {
        self.setting.record = std::mem::take(&mut self.setting.record).at(self.shown.as_ref());
        self.chips = Chip::of_game(self.shown.as_ref(), &self.notation);
        self.making = Making::default();
    }

    fn is_computers(&self) -> bool {
        self.setting
            .computer()
            .is_some_and(|computer| self.shown.mover() == Some(computer.side()))
    }

    fn awaits_reply(&self) -> bool {
        self.is_computers() && self.shown.plies() == self.chips.len()
    }

    fn can_undo(&self) -> bool {
        let computer = self.setting.computer().map(|computer| computer.side());
        self.making.is_under_way()
            || self
                .shown
                .line()
                .iter()
                .any(|ply| Some(ply.side) != computer)
    }
}

#[derive(Template)]
#[template(path = "games/table.html")]
struct Table<'a> {
    page: &'a Page,
    controls: Controls,
    turn: Turn,
    state: Fields,
    address: String,
    picture: Picture,
    steps: Steps,
    who_plays: Option<Message>,
    status: Message,
    notes: Vec<Message>,
    notation: Option<Message>,
    typed: String,
    wiped: String,
    may_analyse: bool,
    values: Option<Values>,
    say: Message,
}

/// Carries out "Bring back", and gives what it would bring back next.
async fn swap_wiped(page: &Page, setting: &mut Setting, controls: &Controls) -> Result<String> {
    let mut before = String::new();
    if ["restart", "bring-back"].contains(&controls.text("do")) {
        let (lane, so_far) = (&page.app().workers.open, setting.clone());
        if lane.run(move || so_far.has_begun()).await?? {
            before = setting.progress(page)?;
        }
    }
    if controls.text("do") == "bring-back" {
        setting.resume(page, controls.text("wiped"))?;
    }
    Ok(controls.wiped(&before).to_owned())
}

pub async fn draw(page: &Page, mut setting: Setting) -> Result<Html> {
    let (app, game) = (page.app(), setting.game);
    let mut names = setting.names();
    let own = ["ply", "shown", "move", "values", "preset", "new", "wiped"];
    names.extend(own.into_iter().chain(Making::FIELDS).map(str::to_owned));
    let controls = Controls::new(page, page.query(), "", "board", &names);
    let wiped = swap_wiped(page, &mut setting, &controls).await?;
    let (pressed, notation) = (controls.clone(), Notation::of(page));
    let mut turn = app
        .workers
        .open
        .run(move || Turn::after(setting, &pressed, notation))
        .await??;

    // The script shows the person's move while it fetches the reply.
    let replies_later = board::is_fragment(page) && turn.has_moved;
    if let Some(computer) = turn
        .setting
        .computer()
        .filter(|_| turn.awaits_reply() && !replies_later)
    {
        turn.shown = computer.reply(app, turn.shown).await?;
        turn.end_here();
    }
    if !turn.making.is_under_way() && !turn.is_computers() {
        turn.making = Making::begin(turn.shown.as_ref());
    }

    let may_analyse = games::may_analyse(app, page.reader(), game.id, turn.shown.as_ref())
        .await
        .is_ok();
    let wants_values = (controls.text("values") == "on") != (controls.text("do") == "values");
    let mut values = (may_analyse && wants_values).then(Values::default);
    if values.is_some() && !turn.awaits_reply() {
        let (play, analysis) = games::analyse(app, page.reader(), game.id, turn.shown).await?;
        values = Some(Values::new(analysis, play.as_ref(), &turn.making));
        turn.shown = play;
    }

    let play = turn.shown.as_ref();
    let (scene, at, was_at) = (
        board::labelled(page, play, play.scene()),
        play.plies(),
        controls.number("shown"),
    );
    let was_at = match controls.text("do") {
        "restart" => Some(0),
        "bring-back" => None,
        _ => was_at,
    };
    let leaps = controls.number("ply").is_some()
        && was_at.is_none_or(|was_at| at > was_at.saturating_add(1));
    let from = was_at.filter(|_| !leaps);
    let picture = Picture::to_move_on(page, &scene, &turn.making, &controls)
        .animating(page, play, from.unwrap_or(at)..at)
        .valued(|site| values.as_ref()?.of_pick(page, site));
    let announcement = || turn.making.announcement(play, from, page.language());
    Html::of(&Table {
        state: turn.setting.fields(page)?,
        address: turn.setting.address(page)?,
        steps: Steps {
            at,
            last: turn.chips.len(),
        },
        who_plays: turn.setting.who_plays(|side| play.side_name(side)),
        status: match turn.awaits_reply() {
            true => Message::new("play-thinking"),
            false => turn.making.status(play),
        },
        say: match turn.awaits_reply() {
            true => Message::sentences(board::moves_since(play, from)),
            false => turn.refusal.clone().unwrap_or_else(announcement),
        },
        typed: turn
            .refusal
            .as_ref()
            .map_or("", |_| controls.text("move"))
            .to_owned(),
        notes: scene.notes,
        notation: Some(game.notation()),
        page,
        controls,
        turn,
        picture,
        wiped,
        may_analyse,
        values,
    })
}
