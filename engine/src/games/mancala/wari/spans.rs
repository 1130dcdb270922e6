//! The fewest and the most moves that empty South's row, when South alone sows.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::board::{PITS, Pit, WariBoard};
use crate::games::mancala::rows::seeds_in;
use crate::{Budget, Exhausted, Side};

/// Rows with up to this many seeds are in a table, which covers every generated task.
const TABULATED: usize = 21;
/// How many rows beyond the table may be searched for one task.
const BUDGET: u64 = 1_500_000;

#[derive(Clone, Copy, Default)]
pub struct Span {
    pub fewest: u16,
    pub most: u16,
}

impl Span {
    /// Computes a row's span from the spans after each move. The recursion ends, because a sowing
    /// either moves seeds rightwards or leaves at least six on North's side.
    fn over<E>(
        board: WariBoard,
        mut after: impl FnMut(WariBoard) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let mut span: Option<Self> = None;
        for pit in board.sowable() {
            let Self { fewest, most } = after(board.sown(pit).0)?;
            span = Some(Self {
                fewest: span.map_or(u16::MAX, |span| span.fewest).min(fewest + 1),
                most: span.map_or(0, |span| span.most).max(most + 1),
            });
        }
        Ok(span.unwrap_or_default())
    }
}

/// `FEWER[pits - 1][seeds]` counts the ways to put fewer than `seeds` seeds in `pits` pits.
static FEWER: [[usize; TABULATED + 2]; PITS] = {
    let mut fewer = [[0; TABULATED + 2]; PITS];
    let mut index = 0;
    while index < PITS * (TABULATED + 1) {
        let (pits, seeds) = (index / (TABULATED + 1), index % (TABULATED + 1) + 1);
        let exactly = if pits == 0 { 1 } else { fewer[pits - 1][seeds] };
        fewer[pits][seeds] = fewer[pits][seeds - 1] + exactly;
        index += 1;
    }
    fewer
};

/// A row's index in the table. Rows are ordered by total seeds, then by the seeds in the first five
/// pits, and so on. Sowing always lowers the index, so the table can be filled in order.
fn rank(board: WariBoard) -> usize {
    let totals = (0..PITS).scan(0, |total, pit| {
        *total += usize::from(board.seeds(pit as Pit));
        Some(FEWER[pit][*total])
    });
    totals.sum()
}

fn unrank(mut rank: usize) -> WariBoard {
    let mut totals = [0; PITS + 1];
    for pit in (0..PITS).rev() {
        let total = FEWER[pit].partition_point(|&fewer| fewer <= rank) - 1;
        rank -= FEWER[pit][total];
        totals[pit + 1] = total as u8;
    }
    let row = std::array::from_fn(|pit| totals[pit + 1] - totals[pit]);
    WariBoard::new([row, [0; PITS]], [0, 0], Side::First)
}

static TABLE: LazyLock<Vec<Span>> = LazyLock::new(|| {
    let mut table = Vec::new();
    for row in 0..FEWER[PITS - 1][TABULATED + 1] {
        let known = |next| Ok::<_, std::convert::Infallible>(table[rank(next)]);
        let Ok(span) = Span::over(unrank(row), known);
        table.push(span);
    }
    table
});

pub struct Spans {
    /// Results for rows beyond the table. The key is South's row, since North's never matters.
    larger: FxHashMap<u64, Span>,
    budget: Budget,
}

impl Default for Spans {
    fn default() -> Self {
        Self {
            larger: FxHashMap::default(),
            budget: Budget::new(BUDGET),
        }
    }
}

impl Spans {
    pub fn of(&mut self, board: WariBoard) -> Result<Span, Exhausted> {
        let row = board.row(Side::First);
        if usize::from(seeds_in(row)) <= TABULATED {
            return Ok(TABLE[rank(board)]);
        }
        if let Some(span) = self.larger.get(&row) {
            return Ok(*span);
        }
        self.budget.spend()?;
        let span = Span::over(board, |next| self.of(next))?;
        self.larger.insert(row, span);
        Ok(span)
    }
}
