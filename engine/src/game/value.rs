//! What a position is worth to the side to move.

use super::Ending;
use crate::{Message, Side};

/// The result of a game for one side. In a one-player game, a win means that the goal can still be
/// reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameResult {
    Loss,
    Draw,
    Win,
}

impl GameResult {
    pub fn of_margin(margin: i32) -> Self {
        match margin {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }

    pub fn of_ending(ending: Ending, side: Side) -> Self {
        match ending {
            Ending::Win(winner) if winner == side => Self::Win,
            Ending::Solved => Self::Win,
            Ending::Draw => Self::Draw,
            Ending::Win(_) | Ending::Failed => Self::Loss,
        }
    }

    pub fn sign(self) -> i32 {
        self as i32 - 1
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        Self::of_margin(-self.sign())
    }
}

pub fn result_code(result: Option<GameResult>) -> &'static str {
    match result {
        Some(GameResult::Win) => "win",
        Some(GameResult::Draw) => "draw",
        Some(GameResult::Loss) => "loss",
        None => "unknown",
    }
}

pub fn result_name(result: Option<GameResult>) -> Message {
    Message::new(format!("fate-{}", result_code(result)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub result: GameResult,
    /// Moves by both sides to the end, when the winner hurries and the loser delays.
    pub plies: Option<u32>,
    /// The final lead, in a game that keeps a score.
    pub margin: Option<i32>,
    /// Where `plies` is unknown, some other measure of what is left to play. The winner makes
    /// progress by lowering it.
    pub remaining: u32,
}

impl Value {
    pub fn new(result: GameResult) -> Self {
        Self {
            result,
            plies: None,
            margin: None,
            remaining: 0,
        }
    }

    pub fn by_margin(margin: i32) -> Self {
        Self {
            margin: Some(margin),
            ..Self::new(GameResult::of_margin(margin))
        }
    }

    /// Sets the distance, except on a draw, which has none.
    #[must_use]
    pub fn in_plies(self, plies: u32) -> Self {
        Self {
            plies: (self.result != GameResult::Draw).then_some(plies),
            ..self
        }
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            result: self.result.reversed(),
            margin: self.margin.map(|margin| -margin),
            ..self
        }
    }

    /// The value for whoever made the move that led here; `again` if they are still to move.
    #[must_use]
    pub fn one_ply_earlier(self, again: bool) -> Self {
        Self {
            plies: self.plies.map(|plies| plies + 1),
            ..if again { self } else { self.reversed() }
        }
    }

    /// A key for comparing values, where higher is better: the result, then the margin, then a
    /// quick win or a slow loss.
    pub fn merit(self) -> (GameResult, i32, i64) {
        const BEYOND_ANY_DISTANCE: i64 = 1 << 20;
        let length = match self.plies {
            Some(plies) => plies.into(),
            None => BEYOND_ANY_DISTANCE + i64::from(self.remaining),
        };
        let hurry = -i64::from(self.result.sign());
        (self.result, self.margin.unwrap_or(0), hurry * length)
    }
}
