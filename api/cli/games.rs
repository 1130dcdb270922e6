//! The commands that ask the engine about a game.

use std::io::Write;
use std::time::Instant;

use anyhow::Context;
use clap::{Args, value_parser};
use siembra_engine::catalog::{self, AnyGame};
use siembra_engine::solve::{Effort, SearchProgress};

use crate::games;
use crate::games::AnalysisView;

#[derive(Args)]
struct GameArguments {
    /// The game's id
    game: String,
    /// Set one of the game's options
    #[arg(long, value_name = "KEY=VALUE")]
    rule: Vec<String>,
}

impl GameArguments {
    fn game(&self) -> anyhow::Result<Box<dyn AnyGame>> {
        let entry = catalog::game(&self.game).with_context(|| {
            let known: Vec<_> = catalog::games().map(|entry| entry.id).collect();
            format!(
                "there is no game “{}”. The games are: {}",
                self.game,
                known.join(", ")
            )
        })?;
        Ok(entry.with_rules(&games::read_rules(&self.rule)?)?)
    }
}

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    choice: GameArguments,
    /// How many moves each line has
    #[arg(value_parser = value_parser!(u32).range(..=200))]
    depth: u32,
}

pub fn perft(options: &Perft) -> anyhow::Result<()> {
    let game = options.choice.game()?;
    let began = Instant::now();
    let count = game.perft(options.depth);
    eprintln!("{:.3} s", began.elapsed().as_secs_f64());
    println!("{count}");
    Ok(())
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    choice: GameArguments,
    /// The position, in the game's notation [default: the start]
    #[arg(long)]
    position: Option<String>,
}

pub fn solve(options: &Solve) -> anyhow::Result<()> {
    let play = options.choice.game()?.open(options.position.as_deref())?;
    let began = Instant::now();
    let mut report = |progress: SearchProgress| {
        let (proved, moves, nodes) = (progress.moves_proved, progress.moves, progress.nodes);
        let seconds = began.elapsed().as_secs_f64();
        eprintln!("{seconds:.1} s: {proved} of {moves} moves proved, {nodes} nodes searched");
    };
    let analysis = AnalysisView::new(play.position(), play.analyse(Effort::Command, &mut report));
    let json = serde_json::to_string_pretty(&analysis)?;
    Ok(writeln!(std::io::stdout(), "{json}")?)
}
