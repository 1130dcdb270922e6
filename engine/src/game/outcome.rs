//! How a game ends, and why.

use crate::{Message, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win(Side),
    Draw,
    Solved,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    /// A stable code in snake case, explained by the message `reason-CODE`.
    pub reason: &'static str,
}

impl Outcome {
    pub fn win(winner: Side, reason: &'static str) -> Self {
        Self {
            ending: Ending::Win(winner),
            reason,
        }
    }

    pub fn draw(reason: &'static str) -> Self {
        Self {
            ending: Ending::Draw,
            reason,
        }
    }

    pub fn solved(reason: &'static str) -> Self {
        Self {
            ending: Ending::Solved,
            reason,
        }
    }

    pub fn failed(reason: &'static str) -> Self {
        Self {
            ending: Ending::Failed,
            reason,
        }
    }

    /// The higher score wins.
    pub fn by_score(first: u32, second: u32, reason: &'static str) -> Self {
        match first.cmp(&second) {
            std::cmp::Ordering::Greater => Self::win(Side::First, reason),
            std::cmp::Ordering::Less => Self::win(Side::Second, reason),
            std::cmp::Ordering::Equal => Self::draw(reason),
        }
    }

    pub fn explanation(&self) -> Message {
        Message::new(format!("reason-{}", self.reason))
    }
}
