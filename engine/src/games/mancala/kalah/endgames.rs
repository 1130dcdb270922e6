//! The value of every Kalah position with few seeds. Each takes one byte, at an index computed from
//! the position.

use super::Kalah;
use super::board::{KalahBoard, MOST_PITS, OwnPit};

const UNSOLVED: i8 = i8::MIN;
const MOST_SEEDS: usize = 31;

/// `FEWER[pits - 1][seeds]` counts the ways to put fewer than `seeds` seeds in `pits` pits.
static FEWER: [[u32; MOST_SEEDS + 1]; 2 * MOST_PITS] = {
    let mut ways = [[0; MOST_SEEDS + 1]; 2 * MOST_PITS];
    let mut case = 0;
    while case < 2 * MOST_PITS * MOST_SEEDS {
        let (pit, seeds) = (case / MOST_SEEDS, case % MOST_SEEDS + 1);
        ways[pit][seeds] = u32::saturating_add(
            ways[pit][seeds - 1],
            if pit == 0 { 1 } else { ways[pit - 1][seeds] },
        );
        case += 1;
    }
    ways
};

pub struct Endgames {
    game: Kalah,
    pub seeds: u8,
    values: Vec<i8>,
}

impl Endgames {
    /// Builds the table for as many seeds as fit in `bytes`.
    pub fn build(game: Kalah, bytes: usize) -> Self {
        let sizes = &FEWER[2 * game.pits() - 1];
        let seeds = sizes
            .iter()
            .take_while(|&&size| size as usize <= bytes)
            .count()
            - 2;
        let mut table = Self {
            game,
            seeds: seeds as u8,
            values: vec![UNSOLVED; sizes[seeds + 1] as usize],
        };
        // A board with an empty row has its seeds stored at once, so it is looked up as the empty
        // board.
        table.values[0] = 0;
        for seeds in 0..=table.seeds {
            table.fill([0, 0], 2 * game.pits() - 1, seeds);
        }
        table
    }

    /// The board must have no more seeds than the table covers.
    #[inline]
    pub fn value(&self, board: KalahBoard) -> i32 {
        self.values[self.rank(board)].into()
    }

    /// The board's index. Boards are ordered by total seeds, then by the seeds in all pits but the
    /// last, and so on.
    #[inline]
    fn rank(&self, board: KalahBoard) -> usize {
        const RUNNING_TOTALS: u64 = 0x0101_0101_0101_0101;
        let ([own, other], pits) = (board.rows(), self.game.pits());
        let own = own.wrapping_mul(RUNNING_TOTALS);
        let other = (other + (own >> 56)).wrapping_mul(RUNNING_TOTALS);
        let before = |totals: u64, pit: usize, first: usize| {
            FEWER[first + pit][(totals >> (8 * pit)) as usize & MOST_SEEDS]
        };
        let rank = |pits: usize| {
            (0..pits)
                .map(|pit| before(own, pit, 0) + before(other, pit, pits))
                .sum::<u32>()
        };
        // A constant lets the usual board's loop be unrolled.
        (if pits == MOST_PITS {
            rank(MOST_PITS)
        } else {
            rank(pits)
        }) as usize
    }

    /// Solves every board made by adding `seeds` seeds to the pits up to `pit`.
    fn fill(&mut self, rows: [u64; 2], pit: usize, seeds: u8) {
        let pits = self.game.pits();
        let with = |count: u8| {
            let mut rows = rows;
            rows[pit / pits] |= u64::from(count) << (8 * (pit % pits));
            rows
        };
        let board = KalahBoard::of_rows(with(seeds));
        if pit > 0 {
            (0..=seeds)
                .rev()
                .for_each(|count| self.fill(with(count), pit - 1, seeds - count));
        } else if !board.has_an_empty_row() {
            self.solve(board);
        }
    }

    /// The recursion ends, because every move either stores a seed or brings seeds nearer to their
    /// store.
    fn solve(&mut self, board: KalahBoard) -> i32 {
        let rank = self.rank(board);
        if self.values[rank] == UNSOLVED {
            let mut best = i32::MIN;
            for pit in (0..self.game.pits as OwnPit).filter(|&pit| board.seeds(pit) > 0) {
                let step = self.game.solver_step(board, pit);
                let known = self.values[self.rank(step.node)];
                best = best.max(step.worth(if known == UNSOLVED {
                    self.solve(step.node)
                } else {
                    known.into()
                }));
            }
            self.values[rank] = best as i8;
        }
        self.values[rank].into()
    }
}
