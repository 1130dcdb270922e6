//! Wari, with its options.

mod alone;
pub mod board;
pub mod capture_max;
pub mod displacement;
mod endgames;
mod explain;
pub mod finish;
mod limited;
mod loaded;
mod spans;
mod squeeze;
mod table;
mod terms;

use serde::Deserialize;

use self::board::{PITS, Pit, SEEDS, WariBoard};
use super::rows;
use crate::entry::{Family, GameEntry, RuleOption, typed};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::game::tables::{Table, TableMaker};
use crate::solve::{self, Scored, Solver, Value};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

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
    fn sow_and_capture(&self, board: WariBoard, pit: Pit) -> WariBoard {
        let (sown, last) = board.sown(pit);
        let captured = sown.captured(last, self.capture == Capture::BothWays);
        let is_spared =
            self.starving == Starving::NoCapture && captured.row(board.mover().other()) == 0;
        if is_spared { sown } else { captured }
    }

    /// The slow path of `play`. It is not inlined, so that a move that only sows takes a few
    /// instructions.
    #[inline(never)]
    fn play_in_full(&self, board: WariBoard, pit: Pit) -> WariBoard {
        let next = self.sow_and_capture(board, pit).turned();
        if self.is_stuck(next) {
            next.swept()
        } else {
            next
        }
    }

    #[inline]
    fn leaves_a_seed(&self, board: WariBoard, pit: Pit) -> bool {
        self.sow_and_capture(board, pit).row(board.mover().other()) != 0
    }

    #[inline]
    fn is_stuck(&self, board: WariBoard) -> bool {
        let must_feed =
            self.starving == Starving::NoCapture && board.row(board.mover().other()) == 0;
        board.row(board.mover()) == 0
            || must_feed && !board.sowable().any(|pit| self.leaves_a_seed(board, pit))
    }
}

#[inline]
fn has_majority(board: WariBoard) -> bool {
    Side::BOTH.iter().any(|&side| board.store(side) > SEEDS / 2)
}

fn by_stores(board: WariBoard, reason: &'static str) -> Outcome {
    Outcome::by_score(
        board.store(Side::First).into(),
        board.store(Side::Second).into(),
        reason,
    )
}

impl GameRules for Wari {
    type Position = WariBoard;
    type Move = Pit;

    fn sides(&self) -> &'static [&'static str] {
        rows::SIDES
    }

    fn start(&self) -> WariBoard {
        WariBoard::new([[4; PITS]; 2], [0, 0], Side::First)
    }

    #[inline]
    fn mover(&self, board: &WariBoard) -> Side {
        board.mover()
    }

    #[inline]
    fn moves(&self, &board: &WariBoard, moves: &mut Vec<Pit>) {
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
    fn play(&self, &board: &WariBoard, pit: Pit) -> WariBoard {
        let (sown, last) = board.sown(pit);
        if sown.is_quiet(last) {
            sown.turned()
        } else {
            self.play_in_full(board, pit)
        }
    }

    fn outcome(&self, &board: &WariBoard) -> Option<Outcome> {
        if self.is_stuck(board) {
            Some(by_stores(board.swept(), "rows_taken"))
        } else {
            has_majority(board).then(|| by_stores(board, "majority"))
        }
    }

    fn on_third_repetition(&self, &board: &WariBoard) -> Option<Outcome> {
        Some(by_stores(
            if self.cycle == Cycle::OwnRow {
                board.swept()
            } else {
                board
            },
            "repetition",
        ))
    }

    fn material(&self, board: &WariBoard) -> u32 {
        board.total()
    }

    fn takings(&self, board: &WariBoard, pit: Pit) -> [u32; 2] {
        let after = self.play(board, pit);
        Side::BOTH.map(|side| (after.store(side) - board.store(side)).into())
    }
}

impl Drawing for Wari {
    fn picks(&self, _: &WariBoard, pit: Pit) -> Vec<Pick> {
        vec![Pick::site(board::name(pit))]
    }

    fn scene(&self, board: &WariBoard) -> Scene {
        board.unpacked().scene()
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        Some(rows::TwoRows::shown(scene, PITS, mover).write())
    }

    fn trace(&self, &before: &WariBoard, pit: Pit) -> Vec<Scene> {
        let harvested = self.sow_and_capture(before, pit);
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

impl Notation for Wari {
    fn read_position(&self, text: &str) -> Result<WariBoard, Message> {
        WariBoard::read(text)
    }

    fn write_position(&self, board: &WariBoard) -> String {
        board.unpacked().write()
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        rows::split_line(text, PITS)
    }

    fn read_move(&self, board: &WariBoard, word: &str) -> Result<Pit, Message> {
        let pit = board.pit_to_sow(word)?;
        if self.legal_moves(board).contains(&pit) {
            Ok(pit)
        } else {
            Err(Message::new("pit-starves").with("pit", word))
        }
    }
}

impl Search for Wari {
    fn images(&self, board: &WariBoard) -> Vec<WariBoard> {
        let seen = board.unpacked().seen_by_the_mover();
        let pits = seen.rows.map(|row| std::array::from_fn(|pit| row[pit]));
        vec![WariBoard::new(pits, seen.stores, seen.mover)]
    }

    fn solver(&self) -> Option<Solver<Self>> {
        (self.cycle == Cycle::Split).then(|| endgames::solver(self))
    }

    fn table_maker(&self) -> Option<&dyn TableMaker> {
        (self.cycle == Cycle::Split).then_some(self)
    }

    /// The small solver comes first, because it also knows how to make progress.
    fn solver_with(&self, table: Table) -> Option<Solver<Self>> {
        let game = *self;
        let stored = solve::own(move |board: &WariBoard| {
            let (pits, lead) = game.unscored(board);
            Some(Value::by_margin(lead + table::look_up(&table, pits)?))
        });
        Some(solve::either(self.solver()?, stored))
    }

    fn lead(&self, board: &WariBoard) -> Option<i32> {
        Some(self.unscored(board).1)
    }

    #[inline]
    fn count_terms(&self, board: &WariBoard, tally: &mut impl Tally) {
        terms::count(*board, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("wari")
    }
}
