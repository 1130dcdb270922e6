//! Wari, with its options.

pub mod board;
pub mod capture_max;
pub mod displacement;
mod endgames;
mod spans;

use serde::Deserialize;

use self::board::{Board, PITS, Pit, SEEDS};
use super::rows;
use crate::catalog::{Family, GameEntry, RuleOption, typed};
use crate::solve::{Scored, Solver};
use crate::{Game, Message, Outcome, Pick, Scene, Side};

pub const ENTRY: GameEntry = GameEntry {
    id: "wari",
    family: Family::Mancala,
    section: "5.1",
    sides: rows::SIDES,
    options: &[
        RuleOption::choice("starving", &["forbidden", "allowed", "no-capture"]),
        RuleOption::choice("cycle", &["split", "own-row"]),
        RuleOption::choice("capture", &["backward", "both-ways"]),
    ],
    build: |rules| Ok(Box::new(typed::<Wari>(rules)?)),
};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Wari {
    starving: Starving,
    cycle: Cycle,
    capture: Capture,
}

/// What becomes of a move that would leave the opponent no seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Starving {
    #[default]
    Forbidden,
    Allowed,
    NoCapture,
}

/// Who has the seeds on the board when a position comes up for the third time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cycle {
    #[default]
    Split,
    OwnRow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Capture {
    #[default]
    Backward,
    BothWays,
}

impl Wari {
    /// The board after sowing and capturing, before the turn passes.
    #[inline]
    fn harvest(&self, board: Board, pit: Pit) -> Board {
        let (sown, last) = board.sown(pit);
        let captured = sown.captured(last, self.capture == Capture::BothWays);
        let is_spared =
            self.starving == Starving::NoCapture && captured.row(board.mover().other()) == 0;
        if is_spared { sown } else { captured }
    }

    /// The slow path of `play`. It is not inlined, so that a move that only sows takes a few
    /// instructions.
    #[inline(never)]
    fn play_in_full(&self, board: Board, pit: Pit) -> Board {
        let next = self.harvest(board, pit).turned();
        if self.is_stuck(next) {
            next.swept()
        } else {
            next
        }
    }

    #[inline]
    fn leaves_a_seed(&self, board: Board, pit: Pit) -> bool {
        self.harvest(board, pit).row(board.mover().other()) != 0
    }

    #[inline]
    fn is_stuck(&self, board: Board) -> bool {
        let must_feed =
            self.starving == Starving::NoCapture && board.row(board.mover().other()) == 0;
        board.row(board.mover()) == 0
            || must_feed && !board.sowable().any(|pit| self.leaves_a_seed(board, pit))
    }
}

#[inline]
fn has_majority(board: Board) -> bool {
    Side::BOTH.iter().any(|&side| board.store(side) > SEEDS / 2)
}

fn by_stores(board: Board, reason: &'static str) -> Outcome {
    Outcome::by_score(
        board.store(Side::First).into(),
        board.store(Side::Second).into(),
        reason,
    )
}

impl Game for Wari {
    type Position = Board;
    type Move = Pit;

    fn sides(&self) -> &'static [&'static str] {
        rows::SIDES
    }

    fn start(&self) -> Board {
        Board::new([[4; PITS]; 2], [0, 0], Side::First)
    }

    #[inline]
    fn mover(&self, board: &Board) -> Side {
        board.mover()
    }

    #[inline]
    fn moves(&self, &board: &Board, moves: &mut Vec<Pit>) {
        if has_majority(board) {
            return;
        }
        let enemy = board.row(board.mover().other());
        let may_starve = match self.starving {
            // A pit of four or more cannot be captured.
            Starving::Forbidden => enemy & 0xfcfc_fcfc_fcfc == 0,
            Starving::Allowed => false,
            Starving::NoCapture => enemy == 0,
        };
        if may_starve {
            let before = moves.len();
            moves.extend(
                board
                    .sowable()
                    .filter(|&pit| self.leaves_a_seed(board, pit)),
            );
            if moves.len() > before || self.starving == Starving::NoCapture {
                return;
            }
        }
        let first = board::pits_of(board.mover()).start;
        rows::push_sowable(board.row(board.mover()), first, moves);
    }

    #[inline]
    fn play(&self, &board: &Board, pit: Pit) -> Board {
        let (sown, last) = board.sown(pit);
        if sown.is_quiet(last) {
            sown.turned()
        } else {
            self.play_in_full(board, pit)
        }
    }

    fn outcome(&self, &board: &Board) -> Option<Outcome> {
        if self.is_stuck(board) {
            Some(by_stores(board.swept(), "rows_taken"))
        } else {
            has_majority(board).then(|| by_stores(board, "majority"))
        }
    }

    fn on_third_repetition(&self, &board: &Board) -> Option<Outcome> {
        Some(by_stores(
            if self.cycle == Cycle::OwnRow {
                board.swept()
            } else {
                board
            },
            "repetition",
        ))
    }

    fn material(&self, board: &Board) -> u32 {
        board.total()
    }

    fn takings(&self, board: &Board, pit: Pit) -> [u32; 2] {
        let after = self.play(board, pit);
        Side::BOTH.map(|side| (after.store(side) - board.store(side)).into())
    }

    fn solver(&self) -> Option<Solver<Self>> {
        (self.cycle == Cycle::Split).then(|| endgames::solver(self))
    }

    fn lead(&self, board: &Board) -> Option<i32> {
        Some(self.unscored(board).1)
    }

    fn evaluate(&self, board: &Board) -> i32 {
        let worth =
            |side| 16 * i32::from(board.store(side)) + i32::from(rows::seeds_in(board.row(side)));
        worth(board.mover()) - worth(board.mover().other())
    }

    fn read_position(&self, text: &str) -> Result<Board, Message> {
        Board::read(text)
    }

    fn write_position(&self, board: &Board) -> String {
        board.unpacked().write()
    }

    fn picks(&self, _: &Board, pit: Pit) -> Vec<Pick> {
        vec![Pick::site(board::name(pit))]
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        rows::split_line(text, PITS)
    }

    fn read_move(&self, board: &Board, word: &str) -> Result<Pit, Message> {
        let pit = board.pit_to_sow(word)?;
        if self.legal_moves(board).contains(&pit) {
            Ok(pit)
        } else {
            Err(Message::new("pit-starves").with("pit", word))
        }
    }

    fn scene(&self, board: &Board) -> Scene {
        board.unpacked().scene()
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        Some(rows::Rows::shown(scene, PITS, mover).write())
    }

    fn trace(&self, &before: &Board, pit: Pit) -> Vec<Scene> {
        let harvested = self.harvest(before, pit);
        let mut frames = before.frames(pit, harvested);
        if self.is_stuck(harvested.turned()) {
            for side in Side::BOTH {
                board::pits_of(side)
                    .for_each(|own| frames.capture(&board::name(own), rows::STORES[side.index()]));
            }
        }
        frames.finish()
    }
}
