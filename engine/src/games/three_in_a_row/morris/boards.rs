//! The three boards of nested squares.

use std::sync::LazyLock;

use crate::board::{Board, Spot, mask_of, spots};
use crate::game::evaluation::{Weights, weights};
use crate::games::three_in_a_row::rows::{Points, RowBoard};

const TWO_SQUARES: [&str; 12] = [
    "a1 c1 e1", "a5 c5 e5", "a1 a3 a5", "e1 e3 e5", "b2 c2 d2", "b4 c4 d4", "b2 b3 b4", "d2 d3 d4",
    "c1 c2", "c4 c5", "a3 b3", "d3 e3",
];
const THREE_SQUARES: [&str; 16] = [
    "a1 d1 g1", "a7 d7 g7", "a1 a4 a7", "g1 g4 g7", "b2 d2 f2", "b6 d6 f6", "b2 b4 b6", "f2 f4 f6",
    "c3 d3 e3", "c5 d5 e5", "c3 c4 c5", "e3 e4 e5", "d1 d2 d3", "d5 d6 d7", "a4 b4 c4", "e4 f4 g4",
];
const DIAGONALS: [&str; 4] = ["a1 b2 c3", "g1 f2 e3", "a7 b6 c5", "g7 f6 e5"];

pub static SIX: LazyLock<MorrisBoard> =
    LazyLock::new(|| MorrisBoard::new(6, 5, &TWO_SQUARES, weights!("six-mens-morris")));
pub static NINE: LazyLock<MorrisBoard> =
    LazyLock::new(|| MorrisBoard::new(9, 7, &THREE_SQUARES, weights!("nine-mens-morris")));
pub static TWELVE: LazyLock<MorrisBoard> = LazyLock::new(|| {
    let lines = [THREE_SQUARES.as_slice(), &DIAGONALS].concat();
    MorrisBoard::new(12, 7, &lines, weights!("twelve-mens-morris"))
});

/// A set of slides: bit `n` is `Layout::slides[n]`.
pub type Slides = u128;

/// For each byte of a set of points, the slides that have one of those points at a given end.
type SlidesByByte = [[Slides; 256]; 3];

#[derive(Debug)]
pub struct MorrisBoard {
    pub men: u32,
    pub rows: RowBoard,
    pub weights: Weights,
    /// The points with the most neighbours.
    pub crossings: Points,
    /// Every way from a point to a neighbour.
    pub slides: [(Spot, Spot); Slides::BITS as usize],
    leaving: Box<SlidesByByte>,
    arriving: Box<SlidesByByte>,
}

impl MorrisBoard {
    fn new(men: u32, width: u8, lines: &[&str], weights: Weights) -> Self {
        let board = Board::of_lines(width, width, lines);
        let ways = |from| spots(board.neighbours(from)).map(move |to| (from, to));
        let ways: Vec<_> = spots(board.all()).flat_map(ways).collect();
        let by_byte = |end: fn(&(Spot, Spot)) -> Spot| {
            Box::new(std::array::from_fn(|byte| {
                std::array::from_fn(|points| {
                    let is_in =
                        |&index: &usize| (points << (8 * byte)) >> end(&ways[index]) & 1 == 1;
                    (0..ways.len()).filter(is_in).map(|index| 1 << index).sum()
                })
            }))
        };
        let neighbours = |spot| board.neighbours(spot).count_ones();
        let most = spots(board.all()).map(neighbours).max();
        let crossings = spots(board.all()).filter(|&spot| Some(neighbours(spot)) == most);
        Self {
            men,
            weights,
            crossings: mask_of(crossings) as Points,
            slides: std::array::from_fn(|index| ways.get(index).copied().unwrap_or_default()),
            leaving: by_byte(|way| way.0),
            arriving: by_byte(|way| way.1),
            rows: RowBoard::on(board),
        }
    }

    /// Every slide from one set to another, found without a loop over the pieces.
    #[inline]
    pub fn slides_between(&self, from: Points, to: Points) -> Slides {
        let look_up = |table: &SlidesByByte, points: Points| {
            let [low, middle, high, _] = points.to_le_bytes().map(usize::from);
            table[0][low] | table[1][middle] | table[2][high]
        };
        look_up(&self.leaving, from) & look_up(&self.arriving, to)
    }
}
