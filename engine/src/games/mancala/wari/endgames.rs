//! Wari's endgames, solved with their margins.

use super::Wari;
use super::board::{Pit, WariBoard};
use crate::solve::{self, Scored, Solver, Step, Tree};
use crate::{GameRules, Side};

const MOST_SEEDS: u32 = 8;

/// Valid only under `cycle=split`, where endless play gains neither side anything.
pub fn solver(game: &Wari) -> Solver<Wari> {
    solve::margins_of_endgames(*game, game, |board| board.total() <= MOST_SEEDS)
}

impl Tree for Wari {
    type Node = WariBoard;
    type Move = Pit;

    fn moves(&self, board: &WariBoard, moves: &mut Vec<Pit>) {
        GameRules::moves(self, board, moves);
    }

    fn step(&self, board: &WariBoard, pit: Pit) -> Step<WariBoard> {
        let (node, lead) = self.unscored(&self.play(board, pit));
        Step {
            node,
            gain: -lead,
            again: false,
        }
    }
}

impl Scored<Wari> for Wari {
    fn unscored(&self, &board: &WariBoard) -> (WariBoard, i32) {
        let board = if self.is_stuck(board) {
            board.swept()
        } else {
            board
        };
        let store = |side: Side| i32::from(board.store(side));
        (
            board.pits_only(),
            store(board.mover()) - store(board.mover().other()),
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn placements(seeds: u8, pits: usize) -> Vec<Vec<u8>> {
        if pits == 1 {
            return vec![vec![seeds]];
        }
        let with_last = |last| {
            placements(seeds - last, pits - 1)
                .into_iter()
                .map(move |rest| [rest, vec![last]].concat())
        };
        (0..=seeds).flat_map(with_last).collect()
    }

    fn census(seeds: u8) -> Vec<(i32, usize)> {
        let mut counts = BTreeMap::new();
        for pits in placements(seeds, 12) {
            let rows = [0, 6].map(|first| std::array::from_fn(|pit| pits[first + pit]));
            let value = solve::value(&Wari::default(), &WariBoard::new(rows, [0, 0], Side::First));
            *counts.entry(value.unwrap().margin.unwrap()).or_default() += 1;
        }
        counts.into_iter().collect()
    }

    /// Thomas Lincke's thesis (ETH Zürich, 2002), table B.1.
    #[test]
    fn endgame_values_are_as_many_as_lincke_counted() {
        assert_eq!(census(3), [(-3, 177), (-1, 1), (0, 63), (1, 7), (3, 116)]);
        let values = [-5, -3, -2, -1, 1, 2, 3, 5];
        let counts = [1892, 2, 85, 224, 121, 184, 22, 1838];
        assert_eq!(
            census(5),
            values.into_iter().zip(counts).collect::<Vec<_>>()
        );
        let values = [-8, -6, -4, -2, -1, 0, 1, 2, 4, 5, 6, 8];
        let counts = [
            12370, 228, 6828, 9977, 61, 8351, 236, 10182, 6972, 168, 507, 19702,
        ];
        assert_eq!(
            census(8),
            values.into_iter().zip(counts).collect::<Vec<_>>()
        );
    }
}
