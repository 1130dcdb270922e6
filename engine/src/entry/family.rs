//! The families into which the course groups its games.

use crate::Message;

/// In the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    ThreeInARow,
    Blocking,
    Jumping,
    Mancala,
    Nim,
    Pushing,
}

impl Family {
    pub const ALL: [Self; 6] = [
        Self::ThreeInARow,
        Self::Blocking,
        Self::Jumping,
        Self::Mancala,
        Self::Nim,
        Self::Pushing,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::ThreeInARow => "three-in-a-row",
            Self::Blocking => "blocking",
            Self::Jumping => "jumping",
            Self::Mancala => "mancala",
            Self::Nim => "nim",
            Self::Pushing => "pushing",
        }
    }

    pub fn name(self) -> Message {
        Message::new(format!("family-{}", self.id()))
    }
}
