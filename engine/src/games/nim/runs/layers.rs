//! The length under best play of every position on a small board, computed 64 positions at a time.
//!
//! A position's index is its mask of counters. A set of positions is then a bit string, and undoing
//! a move shifts that string. Each pass solves the positions that last one ply longer.

use super::{Last, Runs};
use crate::board::Mask;
use crate::solve::{GameResult, Value};

pub const MOST_COUNTERS: u32 = 24;
/// The lowest six counters select a bit within a word, and the others select the word.
const IN_A_WORD: u32 = 6;
/// The binary digits needed for the length of the longest game.
const DIGITS: usize = 5;

pub struct Layers {
    /// For each binary digit of the number of plies, the positions where it is 1.
    digits: [Vec<u64>; DIGITS],
    last: Last,
}

fn words(game: &Runs) -> usize {
    1 << game
        .layout
        .board
        .all()
        .count_ones()
        .saturating_sub(IN_A_WORD)
}

/// Sets `leading` to the positions that have a move into `targets`.
fn leading_to(game: &Runs, targets: &[u64], leading: &mut [u64]) {
    leading.fill(0);
    for run in &game.layout.runs {
        let (across, within) = ((run.counters >> IN_A_WORD) as usize, run.counters % 64);
        let without_it: u64 = (0..64)
            .filter(|low| low & within == 0)
            .map(|low| 1 << low)
            .sum();
        // Consecutive words that agree on all of the run's counters are handled as one slice.
        let stretch = 1 << (across | targets.len()).trailing_zeros();
        let mut from = 0;
        while from < targets.len() {
            let (sources, sinks) = (
                &targets[from..][..stretch],
                &mut leading[from | across..][..stretch],
            );
            for (sink, source) in sinks.iter_mut().zip(sources) {
                *sink |= (source & without_it) << within;
            }
            from = ((from | across) + stretch) & !across;
        }
    }
}

impl Layers {
    pub fn bytes(game: &Runs) -> usize {
        DIGITS * 8 * words(game)
    }

    pub fn build(game: &Runs) -> Self {
        let blank = vec![0_u64; words(game)];
        let mut digits = std::array::from_fn(|_| blank.clone());
        let (mut lost, mut not_won, mut leading) =
            (blank.clone(), vec![u64::MAX; blank.len()], blank);
        match game.last {
            Last::Wins => lost[0] = 1,
            Last::Loses => not_won[0] = !1,
        }
        for plies in 1..=game.layout.board.all().count_ones() {
            let is_win = result_for_mover(game.last, plies) == GameResult::Win;
            leading_to(game, if is_win { &lost } else { &not_won }, &mut leading);
            let mut any = 0;
            for (word, found) in leading.iter_mut().enumerate() {
                let open = not_won[word] & !lost[word];
                *found = open & if is_win { *found } else { !*found };
                *if is_win {
                    &mut not_won[word]
                } else {
                    &mut lost[word]
                } ^= *found;
                any |= *found;
            }
            if any == 0 {
                break;
            }
            Self::record(&mut digits, plies, &leading);
        }
        Self {
            digits,
            last: game.last,
        }
    }

    fn record(digits: &mut [Vec<u64>; DIGITS], plies: u32, positions: &[u64]) {
        for (_, digit) in digits
            .iter_mut()
            .enumerate()
            .filter(|(place, _)| plies >> place & 1 == 1)
        {
            digit
                .iter_mut()
                .zip(positions)
                .for_each(|(word, found)| *word |= found);
        }
    }

    pub fn value(&self, counters: Mask) -> Value {
        let digit = |place: usize| {
            (self.digits[place][(counters >> IN_A_WORD) as usize] >> (counters % 64) & 1) << place
        };
        let plies = (0..DIGITS).map(digit).sum::<u64>() as u32;
        Value::new(result_for_mover(self.last, plies)).in_plies(plies)
    }
}

/// After an odd number of plies, it is the mover who has taken the last counter.
fn result_for_mover(last: Last, plies: u32) -> GameResult {
    if (plies % 2 == 1) == (last == Last::Wins) {
        GameResult::Win
    } else {
        GameResult::Loss
    }
}
