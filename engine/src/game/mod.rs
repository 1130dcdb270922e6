//! What a game must say about itself, as five traits. Everything else is written once, over these.
//!
//! | Trait | Required | Optional |
//! |---|---|---|
//! | [`GameRules`] | Positions, moves and how the game ends | Repetition and captures |
//! | [`Drawing`] | The scene, and the touches that make a move | Animation, and setting a position up |
//! | [`Notation`] | Positions as text | Moves as text, and why one is illegal |
//! | [`Search`] | Nothing | A solver, symmetry and a heuristic |
//! | [`Explain`] | Nothing | Its own method, for explanations and hints |

mod drawing;
pub mod evaluation;
mod explain;
mod misconception;
mod notation;
mod outcome;
mod rules;
mod search;
pub mod tables;
mod value;

pub use self::drawing::{Drawing, Pick};
pub use self::explain::{Aim, Case, Explain, Fact};
pub use self::misconception::Misconception;
pub use self::notation::Notation;
pub use self::outcome::{Ending, Outcome};
pub use self::rules::GameRules;
pub use self::search::{Search, Solve, Solver};
pub use self::value::{GameResult, Value, result_code, result_name};

/// A whole game. Any type that implements the five traits is one.
pub trait Game: GameRules + Drawing + Notation + Search + Explain {}

impl<G: GameRules + Drawing + Notation + Search + Explain> Game for G {}
