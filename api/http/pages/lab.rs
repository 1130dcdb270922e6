//! The laboratory's page: choose a sweep, make a conjecture, and watch the table fill.

use std::borrow::Borrow;

use siembra_engine::Message;
use siembra_engine::catalog::{self, GameEntry};
use siembra_engine::lab::{self as engine, Dial, Tick};

use super::options::{RULE, as_field, rules_in};
use super::prelude::*;
use crate::http::download::download;
use crate::http::request::refuse_unknown_parameters;
use crate::lab::{AxisFields, CellView, Experiment, PublishedView, SweepRequest, SweepView};
use crate::records::RecordBoard;
use crate::{games, lab, records};

/// These fields say what to do with a sweep.
const ACTIONS: [&str; 4] = ["conjecture", "win", "run", "lang"];
/// These fields, with the game's rules, identify a sweep.
const SWEEP: [&str; 8] = [
    "sweep",
    "game",
    "across.option",
    "across.from",
    "across.to",
    "down.option",
    "down.from",
    "down.to",
];

type NumberedCells<'a> = Vec<(usize, &'a CellView)>;

pub fn routes(config: &mut ServiceConfig) {
    config.service(show).service(export);
}

#[derive(Template)]
#[template(path = "lab/index.html")]
struct IndexPage {
    page: Page,
    published: Vec<PublishedView>,
    games: Vec<&'static GameEntry>,
    open_problems: Vec<RecordBoard>,
}

#[derive(Template)]
#[template(path = "lab/sweep.html")]
struct SweepPage {
    page: Page,
    game: &'static GameEntry,
    published: Option<PublishedView>,
    form: FormState,
    table: Option<Grid>,
}

struct Grid {
    experiment: Experiment,
    view: SweepView,
    is_blank: bool,
}

/// Counts the cells in which the formula, or the ticked cells, were right and wrong.
struct CellCounts {
    /// `formula` or `ticks`, which chooses the wording.
    part: &'static str,
    right: usize,
    wrong: Vec<usize>,
    undefined: Vec<usize>,
}

/// Visitors are offered a choice of sweep only where the site would let them run it.
fn may_choose(page: &Page) -> bool {
    page.reader().is_some() || page.app().config.open_analysis
}

/// A sweep, and what to do with it. The game's rules come in fields of their own.
#[derive(Default, Deserialize)]
#[serde(default)]
struct SweepQuery {
    sweep: String,
    game: String,
    conjecture: String,
    win: Vec<String>,
    run: Flag,
}

/// The fields that begin with `across.` or `down.`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct AxisQuery {
    option: Option<String>,
    from: String,
    to: String,
}

/// The page's query, with one of the book's sweeps written out in full if it names one.
fn fields_of(page: &Page) -> Result<(Fields, Option<PublishedView>)> {
    let Some(id) = filled(&page.query().parse::<SweepQuery>()?.sweep) else {
        return Ok((page.query().clone(), None));
    };
    let mut all = lab::published(page.language()).into_iter();
    let published = all.find(|it| it.id == id).ok_or_else(Error::not_found)?;
    let request = &published.request;
    let rules = request.rules.iter().flatten().map(as_field);
    let mut fields = rules.fold(page.query().clone(), |fields, (name, value)| {
        fields.with(&name, value)
    });
    let down = request.down.as_ref();
    for (name, axis) in [("across", Some(&request.across)), ("down", down)] {
        let Some(axis) = axis else { continue };
        fields = fields
            .with(&format!("{name}.option"), &axis.option)
            .with(&format!("{name}.from"), or_blank(axis.from))
            .with(&format!("{name}.to"), or_blank(axis.to));
    }
    Ok((fields.with("game", published.game), Some(published)))
}

fn request_in(fields: &Fields) -> Result<SweepRequest> {
    let axis = |name: &str| -> Result<_> {
        let axis: AxisQuery = fields.under(&format!("{name}.")).parse()?;
        Ok(AxisFields {
            option: axis.option.unwrap_or_default(),
            from: number(&axis.from, &format!("{name}.from"))?,
            to: number(&axis.to, &format!("{name}.to"))?,
        })
    };
    let query: SweepQuery = fields.parse()?;
    let ticked = query.win.iter().filter_map(|cell| cell.parse().ok());
    Ok(SweepRequest {
        rules: Some(rules_in(fields)),
        across: axis("across")?,
        down: Some(axis("down")?).filter(|down| !down.option.is_empty()),
        conjecture: filled(&query.conjecture),
        expected_wins: (!query.win.is_empty()).then(|| ticked.collect()),
    })
}

#[get("/lab")]
async fn show(page: Page) -> PageResult {
    let (fields, published) = fields_of(&page)?;
    let query: SweepQuery = fields.parse()?;
    let Some(id) = filled(&query.game) else {
        return render(&IndexPage {
            published: lab::published(page.language()),
            open_problems: records::boards(page.language()),
            games: catalog::games()
                .filter(|game| !game.options.is_empty())
                .collect(),
            page,
        });
    };
    let game = games::find(&id)?;
    let first_dial = engine::dials(game).first().map(Dial::id);
    let first_dial = first_dial.ok_or_else(Error::not_found)?;
    let defaults = game.complete(&Default::default())?;
    let defaults = defaults.iter().map(as_field);
    let mut form = FormState::from(fields);
    for (name, value) in defaults.chain([("across.option".to_owned(), first_dial)]) {
        if !form.has(&name) {
            form = form.with(&name, value);
        }
    }
    let fields = Fields::clone(&form);
    let grid = |experiment: Experiment, is_blank| Grid {
        view: experiment.view(),
        experiment,
        is_blank,
    };
    let blank = || {
        request_in(&fields.clone().without("conjecture"))
            .and_then(|request| lab::plan(&id, request))
    };
    let outcome = match request_in(&fields) {
        Ok(request) if query.run.is_some() => lab::run(page.app(), page.reader(), &id, request)
            .await
            .map(|it| grid(it, false)),
        _ => blank().map(|it| grid(it, true)),
    };
    let (form, table) = match outcome {
        Ok(table) => (form, Some(table)),
        Err(error) => {
            let table = blank().ok().map(|it| grid(it, true));
            (form.refused(&page, error)?, table)
        }
    };
    render(&SweepPage {
        page,
        game,
        published,
        form,
        table,
    })
}

#[get("/lab.csv")]
async fn export(page: Page) -> PageResult {
    // The engine refuses a rule that the game does not have.
    let names = page.query().iter().map(|(name, _)| name);
    let names = names.filter(|name| !name.starts_with(RULE));
    refuse_unknown_parameters(names, &[&SWEEP[..], &ACTIONS].concat())?;
    let (fields, _) = fields_of(&page)?;
    let (game, request) = (fields.parse::<SweepQuery>()?.game, request_in(&fields)?);
    let language = Some(page.language());
    let file = lab::export(page.app(), page.reader(), &game, request, language);
    Ok(download(file.await?))
}

impl SweepPage {
    /// The fields that name this sweep, for another form to carry.
    fn identity(&self) -> Fields {
        let fields = self.page.query().iter();
        fields.filter(|(name, _)| !ACTIONS.contains(name)).collect()
    }

    /// Whether the reader has already chosen what the table varies.
    fn has_chosen_axis(&self) -> bool {
        let across = self.page.query().under("across.").parse();
        across.is_ok_and(|axis: AxisQuery| axis.option.is_some())
    }

    /// A link can bring a visitor to a sweep that is not one of the book's.
    fn needs_sign_in(&self, table: &Grid) -> bool {
        !may_choose(&self.page) && table.experiment.sweep.unpublished().next().is_some()
    }

    fn sign_in_link(&self) -> String {
        let back = Fields::default().with("next", self.page.query().link("/lab"));
        back.link(&format!("{}/sign-in", self.page.root()))
    }

    fn is_about_the_table(&self) -> bool {
        self.table.is_some() && self.form.field_at_fault().is_none()
    }

    fn board_link(&self, cell: &CellView) -> String {
        let fields: Fields = cell.rules.iter().map(as_field).collect();
        fields.link(&format!("{}/games/{}", self.page.root(), self.game.id))
    }

    /// Builds a message that has one wording for puzzles and another for games.
    fn wording(&self, code: impl std::fmt::Display) -> Message {
        Message::new(format!("lab-{code}")).with("players", self.game.sides.len())
    }

    fn cell_name(&self, table: &Grid, index: impl Borrow<usize>) -> Message {
        let cell = &table.experiment.sweep.cells[*index.borrow()];
        match &cell.down {
            Some(down) => Message::new("lab-cell-at-both").with("b", down.label.clone()),
            None => Message::new("lab-cell-at"),
        }
        .with("a", cell.across.label.clone())
    }
}

impl CellCounts {
    fn code(&self, outcome: &str) -> String {
        format!("lab-{}-{outcome}", self.part)
    }
}

impl Grid {
    fn columns(&self) -> &[Tick] {
        &self.experiment.sweep.across.1
    }

    fn rows(&self) -> Vec<(Option<&Tick>, NumberedCells<'_>)> {
        let cells: Vec<_> = self.view.cells.iter().enumerate().collect();
        let heading = |index: usize| self.experiment.sweep.cells[index].down.as_ref();
        cells
            .chunks(self.columns().len())
            .map(|row| (heading(row[0].0), row.to_vec()))
            .collect()
    }

    /// Whether a formula must use a number in place of this value's name.
    fn is_named(tick: &Tick) -> bool {
        !tick.value.is_number()
    }

    fn results(&self) -> Vec<&'static str> {
        let is_shown = |name: &&str| self.view.cells.iter().any(|it| it.result.as_str() == *name);
        ["win", "draw", "loss", "unknown", "impossible"]
            .into_iter()
            .filter(is_shown)
            .collect()
    }

    fn cells_where(&self, is_so: impl Fn(&CellView) -> bool) -> Vec<usize> {
        let cells = &self.view.cells;
        (0..cells.len()).filter(|&at| is_so(&cells[at])).collect()
    }

    /// Gives a tally for the formula and one for the ticks, if they were given.
    fn tallies(&self) -> Vec<CellCounts> {
        let tally = |part, holds: fn(&CellView) -> Option<bool>| CellCounts {
            part,
            right: self.cells_where(|cell| holds(cell) == Some(true)).len(),
            wrong: self.cells_where(|cell| holds(cell) == Some(false)),
            undefined: Vec::new(),
        };
        let conjecture = &self.experiment.conjecture;
        let formula = conjecture.has_formula().then(|| CellCounts {
            undefined: self.cells_where(|cell| cell.formula_undefined.is_some()),
            ..tally("formula", |cell| cell.formula_holds)
        });
        let ticks = (conjecture.has_ticks()).then(|| tally("ticks", |cell| cell.ticks_hold));
        formula.into_iter().chain(ticks).collect()
    }

    fn figure_note(&self) -> Option<&'static str> {
        let any = |has: fn(&CellView) -> bool| self.view.cells.iter().any(has);
        any(|cell| cell.margin.is_some())
            .then_some("margins")
            .or(any(|cell| cell.plies.is_some()).then_some("plies"))
    }

    fn figure(cell: &CellView) -> String {
        match (cell.margin, cell.plies) {
            (Some(0), _) => "0".to_owned(),
            (Some(margin), _) => format!("{margin:+}").replace('-', "−"),
            (_, plies) => or_blank(plies),
        }
    }
}
