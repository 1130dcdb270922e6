//! Kalah, with its options.

mod board;
mod bounds;
pub mod exercises;
mod explain;
mod margins;
mod order;
mod proof;
mod table;
mod terms;
mod waiting;

use serde::Deserialize;

use self::board::{KalahBoard, Landing, MOST_PITS, OwnPit, SOWINGS};
use super::frames::Frames;
use super::rows::{self, STORES, TwoRows};
use crate::entry::{Family, GameEntry, RuleOption, typed};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::game::tables::{Table, TableMaker};
use crate::solve::{Solver, Step};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

pub const ENTRY: GameEntry = GameEntry {
    id: "kalah",
    family: Family::Mancala,
    section: "5.2",
    sides: rows::SIDES,
    options: &[
        RuleOption::number("pits", 6, 1, MOST_PITS as u32),
        RuleOption::number("seeds", 6, 1, 12),
        RuleOption::flag("empty_capture", false),
        RuleOption::flag("early_stop", true),
    ],
    build: |rules| Ok(Box::new(typed::<Kalah>(rules)?)),
};

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Kalah {
    pits: u8,
    seeds: u8,
    empty_capture: bool,
    early_stop: bool,
}

impl Kalah {
    #[inline]
    fn pits(&self) -> usize {
        self.pits.into()
    }

    #[inline]
    fn half(&self) -> u8 {
        self.pits * self.seeds
    }

    #[inline]
    fn sown(&self, board: KalahBoard, pit: OwnPit) -> (KalahBoard, Landing) {
        board.sown(pit, &SOWINGS[self.pits() - 1])
    }

    /// The board after sowing and capturing, with the same mover, and whether they move again.
    #[inline]
    fn sow_and_capture(&self, board: KalahBoard, pit: OwnPit) -> (KalahBoard, bool) {
        match self.sown(board, pit) {
            (sown, Landing::Empty(last)) => {
                let facing = self.pits() - 1 - usize::from(last);
                (sown.captured(last, facing, self.empty_capture), false)
            }
            (sown, landing) => (sown, landing == Landing::Store),
        }
    }

    /// A move as the solvers see it: the seeds that it stores, and the pits that it leaves.
    #[inline(always)]
    fn solver_step(&self, board: KalahBoard, pit: OwnPit) -> Step<KalahBoard> {
        let (sown, again) = self.sow_and_capture(board, pit);
        let next = sown.swept();
        Step {
            node: if again { next } else { next.turned() }.pits_only(),
            gain: next.lead(),
            again,
        }
    }

    #[inline]
    fn is_stopped(&self, board: KalahBoard) -> bool {
        let [own, other] = board.stores();
        self.early_stop && own.max(other) > self.half()
    }

    fn stores(&self, board: KalahBoard) -> [u32; 2] {
        let board = if board.mover() == Side::First {
            board
        } else {
            board.turned()
        };
        board.stores().map(u32::from)
    }
}

impl GameRules for Kalah {
    type Position = KalahBoard;
    type Move = OwnPit;

    fn sides(&self) -> &'static [&'static str] {
        rows::SIDES
    }

    fn start(&self) -> KalahBoard {
        KalahBoard::packed(&TwoRows {
            rows: Side::BOTH.map(|_| vec![self.seeds; self.pits()]),
            stores: [0, 0],
            mover: Side::First,
        })
    }

    #[inline]
    fn mover(&self, board: &KalahBoard) -> Side {
        board.mover()
    }

    #[inline]
    fn moves(&self, &board: &KalahBoard, moves: &mut Vec<OwnPit>) {
        if !board.has_an_empty_row() && !self.is_stopped(board) {
            rows::push_sowable(board.rows()[0], 0, moves);
        }
    }

    #[inline]
    fn play(&self, &board: &KalahBoard, pit: OwnPit) -> KalahBoard {
        let (harvested, again) = self.sow_and_capture(board, pit);
        if again { harvested } else { harvested.turned() }.swept()
    }

    #[inline]
    fn outcome(&self, &board: &KalahBoard) -> Option<Outcome> {
        let reason = match board.has_an_empty_row() {
            true => "rows_taken",
            false => self.is_stopped(board).then_some("majority")?,
        };
        let [south, north] = self.stores(board.swept());
        Some(Outcome::by_score(south, north, reason))
    }

    fn material(&self, &board: &KalahBoard) -> u32 {
        u32::from(board.in_play()) + self.stores(board).iter().sum::<u32>()
    }

    fn takings(&self, board: &KalahBoard, pit: OwnPit) -> [u32; 2] {
        let (before, after) = (self.stores(*board), self.stores(self.play(board, pit)));
        [after[0] - before[0], after[1] - before[1]]
    }
}

impl Drawing for Kalah {
    fn picks(&self, board: &KalahBoard, pit: OwnPit) -> Vec<Pick> {
        vec![Pick::site(rows::pit_name(board.mover(), pit.into()))]
    }

    fn scene(&self, board: &KalahBoard) -> Scene {
        board.unpacked(self.pits()).scene()
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        Some(TwoRows::shown(scene, self.pits(), mover).write())
    }

    fn trace(&self, board: &KalahBoard, pit: OwnPit) -> Vec<Scene> {
        let (mover, pits) = (board.mover(), self.pits());
        let row = |side| (0..pits).map(move |pit| rows::pit_name(side, pit));
        let store = STORES[mover.index()];
        let ring = row(mover)
            .chain([store.to_owned()])
            .chain(row(mover.other()));
        let mut frames = Frames::new(self.scene(board));
        let from = usize::from(pit);
        frames.sow(&rows::pit_name(mover, from), ring.cycle().skip(from + 1));
        let (harvested, _) = self.sow_and_capture(*board, pit);
        for left in [harvested, harvested.swept()].map(|board| board.unpacked(pits)) {
            for side in Side::BOTH {
                let is_swept =
                    left.rows.iter().flatten().all(|&seeds| seeds == 0) && harvested.in_play() > 0;
                let store = if is_swept {
                    STORES[side.index()]
                } else {
                    store
                };
                let emptied = row(side)
                    .zip(&left.rows[side.index()])
                    .filter(|(_, seeds)| **seeds == 0);
                emptied.for_each(|(name, _)| frames.capture(&name, store));
            }
            frames.end_frame();
        }
        frames.finish()
    }
}

impl Notation for Kalah {
    fn read_position(&self, text: &str) -> Result<KalahBoard, Message> {
        Ok(KalahBoard::packed(&TwoRows::read(
            text,
            self.pits(),
            2 * self.half(),
        )?))
    }

    fn write_position(&self, board: &KalahBoard) -> String {
        board.unpacked(self.pits()).write()
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        rows::split_line(text, self.pits())
    }

    fn read_move(&self, board: &KalahBoard, word: &str) -> Result<OwnPit, Message> {
        Ok(board.unpacked(self.pits()).pit_to_sow(word)? as OwnPit)
    }
}

impl Search for Kalah {
    fn images(&self, board: &KalahBoard) -> Vec<KalahBoard> {
        let seen = board.unpacked(self.pits()).seen_by_the_mover();
        vec![KalahBoard::packed(&seen)]
    }

    fn solver(&self) -> Option<Solver<Self>> {
        self.solver_with(Table::default())
    }

    fn table_maker(&self) -> Option<&dyn TableMaker> {
        Some(self)
    }

    fn solver_with(&self, table: Table) -> Option<Solver<Self>> {
        Some(margins::solver(self, table))
    }

    fn lead(&self, board: &KalahBoard) -> Option<i32> {
        Some(board.swept().lead())
    }

    #[inline]
    fn count_terms(&self, board: &KalahBoard, tally: &mut impl Tally) {
        terms::count(self, *board, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("kalah")
    }
}
