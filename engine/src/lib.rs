//! The rules, solvers and exercises behind Siembra. It has no I/O, clock or ambient randomness.
//!
//! Start at [`catalog`], which lists every game and exercise. Imports run down this table, never up:
//!
//! | Modules | Hold |
//! |---|---|
//! | `lab`, `catalog` | What the application asks for: games, exercises and sweeps, found by id |
//! | `games` | Each game, with its exercises |
//! | `exercise` | Generating tasks, and marking and explaining answers, for any game |
//! | `tutorial` | The steps by which a beginner learns a game, for any game |
//! | `entry`, `any_play` | A game's options, and a game with its type erased |
//! | `solve`, `play` | Solvers, the computer opponent and a game's history, for any game |
//! | `board`, `game` | Grids of points, and the traits that a game implements |
//! | `scene`, `notation`, `message` | Pictures, typed answers and translated text |
//!
//! Every item here is internal to Siembra and may change in any release: use the REST API or the
//! command line instead.

mod any_play;
pub mod board;
mod budget;
pub mod catalog;
mod entry;
pub mod exercise;
mod game;
mod games;
pub mod lab;
mod laws;
mod message;
pub mod notation;
mod perft;
mod play;
mod random;
mod refusal;
pub mod scene;
pub mod set_up;
mod side;
pub mod solve;
pub mod tutorial;

pub use any_play::{AnyPlay, Picking, Ply};
pub use budget::{Budget, Exhausted};
pub use entry::{Hindsight, Moment, Outlook};
pub use game::{
    Aim, Case, Drawing, Ending, Explain, Fact, Game, GameRules, Misconception, Notation, Outcome,
    Pick, Search,
};
pub use game::{evaluation, tables};
pub use message::{Arg, Language, Message};
pub use play::Play;
pub use random::Random;
pub use refusal::{Refusal, RefusalKind};
pub use scene::Scene;
pub use side::Side;
