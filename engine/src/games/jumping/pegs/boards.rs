//! The two boards, their classic figures, and the three-colouring whose parities no jump changes.

use std::sync::LazyLock;

use super::super::chains::JumpBoard;
use crate::board::{Board, LEVEL_AND_UPRIGHT, Mask};

/// Classic starting figures. Each can be played down to one peg on the centre.
const FIGURES: &[(&str, &str)] = &[
    ("cross", "d6 c5 d5 e5 d4 d3"),
    ("plus", "d6 d5 b4 c4 d4 e4 f4 d3 d2"),
    ("fireplace", "c7 d7 e7 c6 d6 e6 c5 d5 e5 c4 e4"),
    ("pyramid", "d6 c5 d5 e5 b4 c4 d4 e4 f4 a3 b3 c3 d3 e3 f3 g3"),
    (
        "arrow",
        "d7 c6 d6 e6 b5 c5 d5 e5 f5 d4 d3 c2 d2 e2 c1 d1 e1",
    ),
    (
        "diamond",
        "d7 c6 d6 e6 b5 c5 d5 e5 f5 a4 b4 c4 e4 f4 g4 b3 c3 d3 e3 f3 c2 d2 e2 d1",
    ),
];

pub static ENGLISH_BOARD: LazyLock<PegBoard> =
    LazyLock::new(|| PegBoard::new(|across, up| across <= 1 || up <= 1));
pub static FRENCH_BOARD: LazyLock<PegBoard> =
    LazyLock::new(|| PegBoard::new(|across, up| across + up <= 4));

#[derive(Debug)]
pub struct PegBoard {
    pub field: JumpBoard,
    pub centre: Mask,
    /// The holes are three-coloured along each diagonal direction. These are two pairs of colours
    /// from each of those colourings.
    pairs_of_colours: [Mask; 4],
}

/// The parity of the pegs on each pair of colours. A jump changes the count on all three colours by
/// one, so it never changes the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourClass(pub u8);

impl ColourClass {
    /// Whether a single peg could have this class. One peg makes some pair of colours odd in both
    /// colourings.
    pub fn suits_one_peg(self) -> bool {
        self.0 & 0b0011 != 0 && self.0 & 0b1100 != 0
    }
}

impl PegBoard {
    /// `keep` chooses the holes, given each one's distance from the centre in columns and in rows.
    fn new(keep: fn(u8, u8) -> bool) -> Self {
        let board = Board::grid(7, 7, |column, row| {
            keep(column.abs_diff(3), row.abs_diff(3))
        })
        .ruled(&LEVEL_AND_UPRIGHT, |_, _| true);
        let all_but = |(slope, colour): (u8, u8)| {
            board.such_that(|column, row| (column + slope * row) % 3 != colour)
        };
        Self {
            centre: board.named("d4"),
            pairs_of_colours: [(1, 0), (1, 1), (2, 0), (2, 1)].map(all_but),
            field: JumpBoard::new(board),
        }
    }

    #[inline]
    pub fn is_english(&self) -> bool {
        self.field.board.all() >> 33 == 0
    }

    pub fn figure(&self, name: &str) -> Option<Mask> {
        let (_, holes) = FIGURES.iter().find(|(own, _)| *own == name)?;
        Some(self.field.board.named(holes))
    }

    #[inline]
    pub fn class(&self, pegs: Mask) -> ColourClass {
        let is_odd = |pair: &Mask| (pegs & pair).count_ones() as u8 & 1;
        ColourClass(
            self.pairs_of_colours
                .iter()
                .fold(0, |class, pair| class << 1 | is_odd(pair)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{bit, spots};

    #[test]
    fn the_french_colouring_allows_only_three_vacancies_up_to_symmetry() {
        let board = &FRENCH_BOARD.field.board;
        let ends = |vacancy| {
            let class = FRENCH_BOARD.class(board.all() ^ board.named(vacancy));
            let ends = spots(board.all()).filter(|&spot| FRENCH_BOARD.class(bit(spot)) == class);
            let names = ends.map(|spot| board.name(spot)).collect::<Vec<_>>();
            assert_eq!(class.suits_one_peg(), !names.is_empty());
            names.join(" ")
        };
        assert_eq!(
            ["c1", "d2", "d3"].map(ends),
            ["e1 b4 e4 e7", "a3 d3 g3 d6", "d2 a5 d5 g5"]
        );
        assert_eq!(["d1", "b2", "c2", "c3", "d4"].map(ends), [""; 5]);
    }
}
