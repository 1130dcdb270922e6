//! The laboratory's page: choose a sweep, make a conjecture, and watch the table fill.

use std::borrow::Borrow;

use actix_web::get;
use actix_web::web::ServiceConfig;
use askama::Template;
use siembra_engine::Message;
use siembra_engine::catalog::{self, GameEntry};
use siembra_engine::lab::{self as engine, Dial, Tick};

use super::options::{RULE, as_field, rules_in};
use super::{Fields, FormState, Page, PageResult, render};
use crate::error::{Error, Result};
use crate::server::download::download;
use crate::server::request::refuse_unknown_parameters;
use crate::service::games;
use crate::service::lab::{
    self, AxisFields, CellView, Experiment, PublishedView, SweepRequest, SweepView,
};
use crate::service::records::{self, RecordBoard};

/// The fields that say what to do with a sweep, rather than which it is.
const ACTIONS: [&str; 4] = ["conjecture", "win", "run", "lang"];
/// The fields that say which sweep it is, besides the game's rules.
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

/// How the formula, or the ticks, fared over the whole table.
struct Tally {
    /// `formula` or `ticks`, which chooses the wording.
    part: &'static str,
    right: usize,
    wrong: Vec<usize>,
    /// The cells in which the formula has no value.
    undefined: Vec<usize>,
}

/// No public page offers a control that ends in a refusal.
fn may_choose(page: &Page) -> bool {
    page.reader().is_some() || page.app().config.open_analysis
}

/// The page's query, with one of the book's sweeps spelt out if it names one.
fn fields_of(page: &Page) -> Result<(Fields, Option<PublishedView>)> {
    let Some(id) = page.query().optional("sweep") else {
        return Ok((page.query().clone(), None));
    };
    let published = lab::published(page.language())
        .into_iter()
        .find(|it| it.id == id);
    let published = published.ok_or_else(Error::not_found)?;
    let request = &published.request;
    let rules = request.rules.iter().flatten().map(as_field);
    let mut fields = rules.fold(page.query().clone(), |fields, (name, value)| {
        fields.with(&name, value)
    });
    for (name, axis) in [
        ("across", Some(&request.across)),
        ("down", request.down.as_ref()),
    ] {
        let Some(axis) = axis else { continue };
        fields = fields.with(&format!("{name}.option"), &axis.option);
        for (end, number) in [("from", axis.from), ("to", axis.to)] {
            fields = fields.with(
                &format!("{name}.{end}"),
                number.map(|it| it.to_string()).unwrap_or_default(),
            );
        }
    }
    Ok((fields.with("game", published.game), Some(published)))
}

fn request_in(fields: &Fields) -> Result<SweepRequest> {
    let axis = |name: &str| -> Result<_> {
        Ok(AxisFields {
            option: fields.text(&format!("{name}.option")).to_owned(),
            from: fields.number(&format!("{name}.from"))?,
            to: fields.number(&format!("{name}.to"))?,
        })
    };
    let ticked = fields
        .all("win")
        .into_iter()
        .filter_map(|cell| cell.parse().ok());
    Ok(SweepRequest {
        rules: Some(rules_in(fields)),
        across: axis("across")?,
        down: Some(axis("down")?).filter(|down| !down.option.is_empty()),
        conjecture: fields.optional("conjecture"),
        expected_wins: fields.has("win").then(|| ticked.collect()),
    })
}

#[get("/lab")]
async fn show(page: Page) -> PageResult {
    let (mut fields, published) = fields_of(&page)?;
    let Some(id) = fields.optional("game") else {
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
    let first_dial = engine::dials(game)
        .first()
        .map(Dial::id)
        .ok_or_else(Error::not_found)?;
    let defaults = game.complete(&Default::default())?;
    for (name, value) in defaults
        .iter()
        .map(as_field)
        .chain([("across.option".to_owned(), first_dial)])
    {
        if !fields.has(&name) {
            fields = fields.with(&name, value);
        }
    }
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
        Ok(request) if fields.has("run") => lab::run(page.app(), page.reader(), &id, request)
            .await
            .map(|it| grid(it, false)),
        _ => blank().map(|it| grid(it, true)),
    };
    let (form, table) = match outcome {
        Ok(table) => (FormState::from(fields), Some(table)),
        Err(error) => {
            let table = blank().ok().map(|it| grid(it, true));
            (FormState::from(fields).refused(&page, error)?, table)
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
    let file = lab::export(
        page.app(),
        page.reader(),
        fields.text("game"),
        request_in(&fields)?,
        Some(page.language()),
    );
    Ok(download(file.await?))
}

impl SweepPage {
    /// The fields that name this sweep, for another form to carry.
    fn identity(&self) -> Fields {
        ACTIONS
            .iter()
            .fold(self.page.query().clone(), |fields, name| {
                fields.without(name)
            })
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

    /// A message that reads differently where there is nobody to play against.
    fn wording(&self, code: &str) -> Message {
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

impl Tally {
    fn code(&self, outcome: &str) -> String {
        format!("lab-{}-{outcome}", self.part)
    }
}

impl Grid {
    fn columns(&self) -> &[Tick] {
        &self.experiment.sweep.across.1
    }

    /// Each row's heading, and its cells with their numbers.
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
        let is_shown = |result: &&str| self.view.cells.iter().any(|cell| cell.result == *result);
        ["win", "draw", "loss", "unknown", "impossible"]
            .into_iter()
            .filter(is_shown)
            .collect()
    }

    fn cells_where(&self, is_so: impl Fn(&CellView) -> bool) -> Vec<usize> {
        (0..self.view.cells.len())
            .filter(|&index| is_so(&self.view.cells[index]))
            .collect()
    }

    /// One for each part of the conjecture that was given.
    fn tallies(&self) -> Vec<Tally> {
        let tally = |part, holds: fn(&CellView) -> Option<bool>| Tally {
            part,
            right: self.cells_where(|cell| holds(cell) == Some(true)).len(),
            wrong: self.cells_where(|cell| holds(cell) == Some(false)),
            undefined: Vec::new(),
        };
        let conjecture = &self.experiment.conjecture;
        let formula = conjecture.has_formula().then(|| Tally {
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
            (_, plies) => plies.map(|plies| plies.to_string()).unwrap_or_default(),
        }
    }
}
