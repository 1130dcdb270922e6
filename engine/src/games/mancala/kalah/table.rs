//! The table of Kalah's endgames, stored or made in memory: for each placement, what the mover will
//! still store less what the other side will.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use rayon::prelude::*;

use super::Kalah;
use super::board::KalahBoard;
use crate::game::tables::{Extent, Progress, Table, TableMaker, runs};
use crate::games::mancala::placements;

const UNSOLVED: i8 = i8::MIN;

impl TableMaker for Kalah {
    fn name(&self) -> String {
        let capture = if self.empty_capture { "-empty" } else { "" };
        format!("kalah-{}{capture}", self.pits)
    }

    fn extent(&self) -> Extent {
        Extent::Seeds {
            usual: 20,
            most: placements::MOST_SEEDS,
        }
    }

    fn positions(&self, seeds: usize) -> usize {
        placements::count(self.pits(), seeds)
    }

    fn solve_next(&self, earlier: &Table, progress: Progress) -> Vec<u8> {
        self.next_part(earlier, |count, solve| {
            runs(count).for_each(|run| {
                solve(run.clone());
                progress(run.len() as f64 / count as f64);
            });
        })
    }

    fn count_wrong(&self, table: &Table, seeds: usize) -> usize {
        let is_wrong = |&(_, rows): &(usize, _)| {
            let board = KalahBoard::of_rows(rows);
            let best = self.best(board, |next| self.look_up(table, next).unwrap_or_default());
            self.look_up(table, board) != Some(best)
        };
        let wrong_in = |run| {
            placements::each(self.pits(), seeds, run)
                .filter(is_wrong)
                .count()
        };
        runs(self.positions(seeds)).map(wrong_in).sum()
    }
}

impl Kalah {
    /// The table's first `parts`, made on every core or on this thread alone.
    pub(super) fn table_in_memory(&self, parts: usize, on_every_core: bool) -> Table {
        let mut table = Table::default();
        while table.parts() < parts {
            table.push(Arc::new(match on_every_core {
                true => self.solve_next(&table, &|_| ()),
                false => self.next_part(&table, |count, solve| solve(0..count)),
            }));
        }
        table
    }

    /// `share_out` is given the number of placements, and must have each of them solved.
    fn next_part(
        &self,
        earlier: &Table,
        share_out: impl FnOnce(usize, &(dyn Fn(Range<usize>) + Sync)),
    ) -> Vec<u8> {
        let seeds = earlier.parts();
        let count = self.positions(seeds);
        let values: Vec<_> = (0..count).map(|_| AtomicI8::new(UNSOLVED)).collect();
        share_out(count, &|run| {
            for (_, rows) in placements::each(self.pits(), seeds, run) {
                self.solve_into(&values, earlier, KalahBoard::of_rows(rows));
            }
        });
        let byte = |value: AtomicI8| value.into_inner().cast_unsigned();
        values.into_iter().map(byte).collect()
    }

    /// The value of a board that has no stores, if the table has it.
    #[inline]
    pub(super) fn look_up(&self, table: &Table, board: KalahBoard) -> Option<i32> {
        let seeds = usize::from(board.in_play());
        let index = (seeds < table.parts()).then(|| self.index(board))?;
        table.get(seeds, index).map(i32::from)
    }

    #[inline]
    fn index(&self, board: KalahBoard) -> usize {
        placements::index(board.rows(), self.pits(), board.in_play().into())
    }

    /// A board's value, from the values of the boards that its moves lead to.
    #[inline]
    fn best(&self, board: KalahBoard, mut value: impl FnMut(KalahBoard) -> i32) -> i32 {
        if board.has_an_empty_row() {
            return board.swept().lead();
        }
        let steps = board.sowable().map(|pit| self.solver_step(board, pit));
        steps.fold(i32::MIN, |best, step| {
            best.max(step.worth(value(step.node)))
        })
    }

    /// The recursion ends, because every move either stores a seed or brings seeds nearer to their
    /// store. Two threads that meet at one board only do the same work twice.
    fn solve_into(&self, values: &[AtomicI8], earlier: &Table, board: KalahBoard) -> i32 {
        let cell = &values[self.index(board)];
        if cell.load(Relaxed) == UNSOLVED {
            let best = self.best(board, |next| {
                self.look_up(earlier, next)
                    .unwrap_or_else(|| self.solve_into(values, earlier, next))
            });
            cell.store(best as i8, Relaxed);
        }
        cell.load(Relaxed).into()
    }
}
