//! The rules under which the displacement exercises are played: only South sows, and nothing is captured.

use super::board::{self, PITS, Pit, WariBoard};
use crate::games::mancala::rows;
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, games};

#[derive(Clone, Copy)]
pub struct SowingAlone;

impl GameRules for SowingAlone {
    type Position = WariBoard;
    type Move = Pit;

    fn sides(&self) -> &'static [&'static str] {
        games::ALONE
    }

    fn start(&self) -> WariBoard {
        south_only([3, 0, 0, 0, 0, 0])
    }

    fn mover(&self, _: &WariBoard) -> Side {
        Side::First
    }

    fn moves(&self, board: &WariBoard, moves: &mut Vec<Pit>) {
        moves.extend(board.sowable());
    }

    fn play(&self, board: &WariBoard, pit: Pit) -> WariBoard {
        board.sown(pit).0
    }

    fn outcome(&self, board: &WariBoard) -> Option<Outcome> {
        (board.row(Side::First) == 0).then(|| Outcome::solved("row_emptied"))
    }

    fn material(&self, board: &WariBoard) -> u32 {
        board.total()
    }
}

impl Drawing for SowingAlone {
    fn picks(&self, _: &WariBoard, pit: Pit) -> Vec<Pick> {
        vec![Pick::site(board::name(pit))]
    }

    fn scene(&self, board: &WariBoard) -> Scene {
        board.unpacked().scene()
    }

    fn trace(&self, board: &WariBoard, pit: Pit) -> Vec<Scene> {
        board.frames(pit, board.sown(pit).0).finish()
    }
}

impl Notation for SowingAlone {
    fn read_position(&self, text: &str) -> Result<WariBoard, Message> {
        let board = WariBoard::read(text)?;
        if board.mover() == Side::First {
            Ok(board)
        } else {
            Err(Message::new("displacement-south-moves"))
        }
    }

    fn write_position(&self, board: &WariBoard) -> String {
        board.unpacked().write()
    }

    /// North never moves, so capitals carry no meaning.
    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        rows::split_line(&text.to_lowercase(), PITS)
    }

    fn read_move(&self, board: &WariBoard, word: &str) -> Result<Pit, Message> {
        board.pit_to_sow(word)
    }
}

impl Search for SowingAlone {}

pub fn south_only(row: [u8; PITS]) -> WariBoard {
    WariBoard::new([row, [0; PITS]], [0, 0], Side::First)
}
