//! The rules under which the capture exercise is played.

use super::board::{self, PITS, Pit, WariBoard};
use crate::games::mancala::rows;
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

pub const SOUTH: Side = Side::First;

/// Wari for a number of South's turns, in which nobody may leave the other without a seed.
#[derive(Clone, Copy)]
pub struct LimitedWari {
    pub turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LimitedWariPosition {
    pub board: WariBoard,
    pub turns_left: u8,
}

impl LimitedWariPosition {
    pub fn after(self, pit: Pit) -> Self {
        let (sown, last) = self.board.sown(pit);
        let turns_left = self.turns_left - u8::from(self.board.mover() == SOUTH);
        Self {
            board: sown.captured(last, false).turned(),
            turns_left,
        }
    }

    /// Each legal move, with where it leads.
    pub fn options(self) -> impl Iterator<Item = (Pit, Self)> {
        let pits = self.board.sowable().filter(move |_| self.turns_left > 0);
        pits.map(move |pit| (pit, self.after(pit)))
            .filter(|(_, next)| next.board.row(next.board.mover()) != 0)
    }

    pub fn gain(self, next: Self) -> u8 {
        next.board.store(SOUTH) - self.board.store(SOUTH)
    }

    /// The move that takes the most now, the leftmost on a tie.
    pub fn greediest(self) -> Option<(Pit, Self)> {
        self.options()
            .min_by_key(|&(_, next)| std::cmp::Reverse(self.gain(next)))
    }
}

impl GameRules for LimitedWari {
    type Position = LimitedWariPosition;
    type Move = Pit;

    fn sides(&self) -> &'static [&'static str] {
        rows::SIDES
    }

    fn start(&self) -> LimitedWariPosition {
        LimitedWariPosition {
            board: super::Wari::default().start(),
            turns_left: self.turns,
        }
    }

    fn mover(&self, state: &LimitedWariPosition) -> Side {
        state.board.mover()
    }

    fn moves(&self, state: &LimitedWariPosition, moves: &mut Vec<Pit>) {
        moves.extend(state.options().map(|(pit, _)| pit));
    }

    fn play(&self, state: &LimitedWariPosition, pit: Pit) -> LimitedWariPosition {
        state.after(pit)
    }

    fn outcome(&self, state: &LimitedWariPosition) -> Option<Outcome> {
        let reason = if state.turns_left == 0 {
            "turns_spent"
        } else {
            "nothing_to_sow"
        };
        state
            .options()
            .next()
            .is_none()
            .then(|| Outcome::solved(reason))
    }

    fn material(&self, state: &LimitedWariPosition) -> u32 {
        state.board.total()
    }
}

impl Drawing for LimitedWari {
    fn picks(&self, _: &LimitedWariPosition, pit: Pit) -> Vec<Pick> {
        vec![Pick::site(board::name(pit))]
    }

    fn scene(&self, state: &LimitedWariPosition) -> Scene {
        with_turns_left(state.board.unpacked().scene(), state.turns_left)
    }

    fn trace(&self, state: &LimitedWariPosition, pit: Pit) -> Vec<Scene> {
        let next = state.after(pit);
        let frames = state.board.frames(pit, next.board).finish();
        frames
            .into_iter()
            .map(|frame| with_turns_left(frame, next.turns_left))
            .collect()
    }
}

impl Notation for LimitedWari {
    fn read_position(&self, text: &str) -> Result<LimitedWariPosition, Message> {
        Ok(LimitedWariPosition {
            board: WariBoard::read(text)?,
            turns_left: self.turns,
        })
    }

    fn write_position(&self, state: &LimitedWariPosition) -> String {
        state.board.unpacked().write()
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        rows::split_line(text, PITS)
    }

    fn read_move(&self, state: &LimitedWariPosition, word: &str) -> Result<Pit, Message> {
        let pit = state.board.pit_to_sow(word)?;
        let legal = state.options().any(|(option, _)| option == pit);
        if legal {
            Ok(pit)
        } else {
            Err(Message::new("pit-starves").with("pit", word))
        }
    }
}

impl Search for LimitedWari {}

fn with_turns_left(mut scene: Scene, turns: u8) -> Scene {
    scene
        .notes
        .push(Message::new("turns-left").with("turns", turns));
    scene
}
