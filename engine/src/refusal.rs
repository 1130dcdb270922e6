//! Why the engine turned down what it was given.

use crate::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// An option is unknown or out of range. If `key` is `None`, several options clash.
    Rules {
        key: Option<String>,
    },
    Position,
    /// The position is valid but cannot be set as a problem, because it is over or has no solution.
    UnsoundPosition,
    Turns,
    Level,
    Preset,
    StaleTask,
    UnreadableAnswer,
    /// `step` counts from 1.
    IllegalMove {
        step: usize,
        played: String,
    },
    /// The proof does not fit the budget of nodes.
    TooHard,
}

impl Refusal {
    pub fn new(kind: RefusalKind, message: Message) -> Self {
        Self { kind, message }
    }

    pub fn position(message: Message) -> Self {
        Self::new(RefusalKind::Position, message)
    }

    pub fn unsound(message: Message) -> Self {
        Self::new(RefusalKind::UnsoundPosition, message)
    }

    pub fn unreadable(message: Message) -> Self {
        Self::new(RefusalKind::UnreadableAnswer, message)
    }

    pub fn illegal_move(step: usize, played: &str, why: Message) -> Self {
        let played = crate::notation::excerpt(played);
        let message = Message::new("illegal-at-step")
            .with("step", step)
            .with("move", played.as_str())
            .with("why", why);
        Self::new(RefusalKind::IllegalMove { step, played }, message)
    }

    /// The stable error code that the REST API reports.
    pub fn code(&self) -> &'static str {
        match self.kind {
            RefusalKind::Rules { .. } => "invalid_rules",
            RefusalKind::Position => "invalid_position",
            RefusalKind::UnsoundPosition => "unsound_position",
            RefusalKind::Turns => "invalid_turns",
            RefusalKind::Level => "invalid_level",
            RefusalKind::Preset => "unknown_preset",
            RefusalKind::StaleTask => "stale_task",
            RefusalKind::UnreadableAnswer => "unreadable_answer",
            RefusalKind::IllegalMove { .. } => "illegal_move",
            RefusalKind::TooHard => "too_hard",
        }
    }

    /// The request field at fault. An illegal move has a step instead.
    pub fn field(&self) -> Option<String> {
        let field = match &self.kind {
            RefusalKind::Rules { key: Some(key) } => return Some(format!("rules.{key}")),
            RefusalKind::Rules { key: None } => "rules",
            RefusalKind::Position | RefusalKind::UnsoundPosition | RefusalKind::TooHard => {
                "position"
            }
            RefusalKind::Turns => "turns",
            RefusalKind::Level => "level",
            RefusalKind::Preset => "preset",
            RefusalKind::StaleTask => "generator",
            RefusalKind::UnreadableAnswer => "answer",
            RefusalKind::IllegalMove { .. } => return None,
        };
        Some(field.to_owned())
    }

    pub fn step(&self) -> Option<usize> {
        match self.kind {
            RefusalKind::IllegalMove { step, .. } => Some(step),
            _ => None,
        }
    }
}

/// Shows the English text, for the command line and for build errors.
impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message.text(crate::Language::default()))
    }
}

impl std::error::Error for Refusal {}
