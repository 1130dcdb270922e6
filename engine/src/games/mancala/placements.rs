//! Numbers the ways to put seeds in two rows of pits, so that a table needs no keys. Placements are
//! ordered by their seeds, then by the seeds in all pits but the last, and so on.

use std::ops::Range;

/// The mover's row and the other, with a byte for each pit.
pub type Rows = [u64; 2];

const MOST_PITS: usize = 6;
/// The most for a table. With more, it would have over 2³² entries.
pub const MOST_SEEDS: usize = 27;
const COUNTS: usize = 128;

/// `FEWER[pits - 1][seeds]` counts the ways to put fewer than `seeds` seeds in `pits` pits.
static FEWER: [[u64; COUNTS]; 2 * MOST_PITS] = {
    let mut ways = [[0; COUNTS]; 2 * MOST_PITS];
    let mut case = 0;
    while case < 2 * MOST_PITS * (COUNTS - 1) {
        let (pit, seeds) = (case / (COUNTS - 1), case % (COUNTS - 1) + 1);
        ways[pit][seeds] = ways[pit][seeds - 1] + if pit == 0 { 1 } else { ways[pit - 1][seeds] };
        case += 1;
    }
    ways
};

/// For each number of seeds, how many placements in two rows of `pits` have fewer.
pub fn fewer(pits: usize) -> &'static [u64; COUNTS] {
    &FEWER[2 * pits - 1]
}

/// How many placements have exactly `seeds`.
pub fn count(pits: usize, seeds: usize) -> usize {
    (fewer(pits)[seeds + 1] - fewer(pits)[seeds]) as usize
}

/// A placement's number among all of them. It means nothing with `COUNTS` seeds or more.
#[inline(always)]
pub fn rank([own, other]: Rows, pits: usize) -> u64 {
    const RUNNING_TOTALS: u64 = 0x0101_0101_0101_0101;
    let own = own.wrapping_mul(RUNNING_TOTALS);
    let other = (other + (own >> 56)).wrapping_mul(RUNNING_TOTALS);
    let before = |totals: u64, pit: usize, first: usize| {
        FEWER[first + pit][(totals >> (8 * pit)) as usize % COUNTS]
    };
    let rank = |pits: usize| {
        (0..pits)
            .map(|pit| before(own, pit, 0) + before(other, pit, pits))
            .sum::<u64>()
    };
    // A constant lets the usual board's loop be unrolled.
    if pits == MOST_PITS {
        rank(MOST_PITS)
    } else {
        rank(pits)
    }
}

/// A placement's number among those with as many seeds, which must be `seeds`.
#[inline]
pub fn index(rows: Rows, pits: usize, seeds: usize) -> usize {
    (rank(rows, pits) - fewer(pits)[seeds]) as usize
}

/// The placement of `seeds` that has this index.
pub fn at(pits: usize, seeds: usize, index: usize) -> Rows {
    let (mut rows, mut left, mut index) = ([0; 2], seeds, index as u64);
    for pit in (1..2 * pits).rev() {
        let ways = &FEWER[pit - 1];
        let before = ways[1..=left].partition_point(|&fewer| fewer <= index);
        rows[pit / pits] |= ((left - before) as u64) << (8 * (pit % pits));
        (left, index) = (before, index - ways[before]);
    }
    [rows[0] | left as u64, rows[1]]
}

/// The placements of `seeds` that have these indices, each with its own.
pub fn each(pits: usize, seeds: usize, run: Range<usize>) -> impl Iterator<Item = (usize, Rows)> {
    let row_bits = 8 * pits as u32;
    let [own, other] = at(pits, seeds, run.start).map(u128::from);
    // The first pit after pit 0 that has seeds passes one back, and pit 0's join it.
    let next = |&ring: &u128| {
        let (first, rest) = (ring & 0xff, ring & !0xff);
        let giver = (rest != 0).then(|| rest.trailing_zeros() & !7)?;
        Some(rest - (1 << giver) + ((first + 1) << (giver - 8)))
    };
    let rings = std::iter::successors(Some(own | other << row_bits), next);
    run.zip(rings.map(move |ring| {
        [
            ring as u64 & ((1 << row_bits) - 1),
            (ring >> row_bits) as u64,
        ]
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walking_ranking_and_unranking_agree() {
        for (pits, seeds) in [(1, 0), (1, 9), (3, 7), (6, 0), (6, 5)] {
            let all: Vec<_> = each(pits, seeds, 0..count(pits, seeds)).collect();
            assert_eq!(all.len(), count(pits, seeds));
            for (number, rows) in all {
                assert_eq!(index(rows, pits, seeds), number);
                assert_eq!(at(pits, seeds, number), rows);
            }
        }
        let last = count(6, MOST_SEEDS) - 1;
        assert_eq!(index(at(6, MOST_SEEDS, last), 6, MOST_SEEDS), last);
    }
}
