//! The rules, solvers and exercises behind Siembra. It has no I/O, clock or ambient randomness.
//!
//! Every item here is internal to Siembra and may change in any release: use the REST API or the
//! command line instead.

pub mod board;
mod budget;
pub mod catalog;
pub mod exercise;
mod game;
mod games;
pub mod lab;
mod language;
mod laws;
mod message;
pub mod notation;
mod perft;
mod play;
mod random;
mod refusal;
pub mod scene;
pub mod set_up;
pub mod solve;

pub use budget::{Budget, Exhausted};
pub use game::{Ending, Game, Outcome, Pick, Side};
pub use language::Language;
pub use message::{Arg, Message};
pub use play::{AnyPlay, Picking, Play, Ply};
pub use random::Random;
pub use refusal::{Refusal, RefusalKind};
pub use scene::Scene;
