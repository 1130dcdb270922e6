//! The commands that make and check tables, and the option that uses them.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use clap::{Args, Subcommand};
use siembra_engine::catalog::{self, AnyGame};
use siembra_engine::tables::{Extent, Table, TableMaker, Tables};

use super::game_choice::GameArguments;
use crate::tables::{self, TableFolder};

const BETWEEN_REPORTS: Duration = Duration::from_secs(10);

#[derive(Args)]
pub struct TablesOption {
    /// Prove more, with the tables that `siembra tables build` made in this folder
    #[arg(long, env = "SIEMBRA_TABLES", value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

impl TablesOption {
    pub fn open(&self) -> Tables {
        self.tables.as_deref().map(tables::open).unwrap_or_default()
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a game's table. Run it again to go on after a stop, or to mend a damaged file
    Build {
        #[command(flatten)]
        choice: TableChoice,
        /// For a sowing game, the most seeds on the board [default: 17 for Wari, 20 for Kalah]
        #[arg(long, value_name = "N")]
        seeds: Option<usize>,
    },
    /// Check every value in a game's table against the moves from its position
    Check(TableChoice),
}

#[derive(Args)]
pub struct TableChoice {
    #[command(flatten)]
    choice: GameArguments,
    /// Where the tables are kept
    #[arg(
        long,
        env = "SIEMBRA_TABLES",
        value_name = "FOLDER",
        default_value = "tables"
    )]
    tables: PathBuf,
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    let (Command::Build { choice, .. } | Command::Check(choice)) = command;
    let game = choice.choice.game()?;
    let maker = game.stored_table().with_context(no_table)?;
    let folder = TableFolder::new(&choice.tables, maker.name());
    match command {
        Command::Build { seeds, .. } => {
            build(maker, &folder, parts_wanted(maker.extent(), *seeds)?)?;
            let all = choice.tables.display();
            println!("The table is ready. To use it, start Siembra with --tables {all}");
            Ok(())
        }
        Command::Check(_) => check(maker, &folder),
    }
}

fn no_table() -> String {
    let has_one = |game: Box<dyn AnyGame>| game.stored_table().is_some();
    let games = catalog::games().filter(|it| it.with_rules(&Default::default()).is_ok_and(has_one));
    let ids: Vec<_> = games.map(|entry| entry.id).collect();
    format!(
        "this game has no table under these rules. Under their usual rules, these have one: {}",
        ids.join(", ")
    )
}

fn parts_wanted(extent: Extent, seeds: Option<usize>) -> anyhow::Result<usize> {
    match (extent, seeds) {
        (Extent::Seeds { most, .. }, Some(seeds)) if seeds > most => {
            bail!("--seeds may be at most {most}")
        }
        (Extent::Seeds { usual, .. }, _) => Ok(seeds.unwrap_or(usual) + 1),
        (Extent::Whole { parts }, None) => Ok(parts),
        (Extent::Whole { .. }, Some(_)) => bail!("this game is solved whole; leave out --seeds"),
    }
}

fn build(maker: &dyn TableMaker, folder: &TableFolder, parts: usize) -> anyhow::Result<()> {
    let (mut table, began) = (Table::default(), Instant::now());
    for part in 0..parts {
        let what = format!("part {part} of {}", parts - 1);
        if let Ok(values) = folder.read(part) {
            eprintln!("{what} is already made");
            table.push(values);
            continue;
        }
        let state = Mutex::new((0.0, Instant::now()));
        let report = |share: f64| {
            if let Ok((done, reported)) = state.lock().as_deref_mut() {
                *done += share;
                if reported.elapsed() >= BETWEEN_REPORTS {
                    *reported = Instant::now();
                    eprintln!("{what}: {:.0}%", 100.0 * *done);
                }
            }
        };
        let values = maker.solve_next(&table, &report);
        let stored = folder.write(part, &values).and_then(|()| folder.read(part));
        table
            .push(stored.with_context(|| format!("cannot write {}", folder.file(part).display()))?);
        let seconds = began.elapsed().as_secs_f64();
        eprintln!(
            "{what} is made: {} positions, {seconds:.1} s so far",
            values.len()
        );
    }
    Ok(())
}

fn check(maker: &dyn TableMaker, folder: &TableFolder) -> anyhow::Result<()> {
    let (table, fault) = folder.read_all();
    if let Some(fault) = fault {
        bail!("{fault}. `siembra tables build` makes it");
    }
    if let Extent::Whole { parts } = maker.extent() {
        let made = table.parts();
        ensure!(
            made == parts,
            "only {made} of the table's {parts} parts are made; `siembra tables build` makes the rest"
        );
    }
    for part in 0..table.parts() {
        let (wrong, file) = (maker.count_wrong(&table, part), folder.file(part));
        ensure!(wrong == 0, "{} has {wrong} wrong values", file.display());
        eprintln!("part {part}: {} positions checked", maker.positions(part));
    }
    println!("Every value agrees with its moves.");
    Ok(())
}
