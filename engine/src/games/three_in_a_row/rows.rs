//! What the whole family shares: a board's lines of three, and the rules for placing or moving a
//! piece.

use crate::Message;
use crate::board::{Board, Mask, Spot, bit, mask_of};
use crate::games::stones;

/// A set of points. These boards have at most 24, and 32-bit words let the compiler test many lines
/// at once.
pub type Points = u32;

const MOST_ROWS: usize = 20;

#[derive(Debug)]
pub struct RowBoard {
    pub board: Board,
    pub all: Points,
    /// The lines of three. Unused entries have every bit set, so that they never match.
    rows: [Points; MOST_ROWS],
}

impl RowBoard {
    pub fn on(board: Board) -> Self {
        let mut rows = [Points::MAX; MOST_ROWS];
        for (row, three) in rows.iter_mut().zip(board.threes()) {
            *row = mask_of(three) as Points;
        }
        Self {
            all: board.all() as Points,
            board,
            rows,
        }
    }

    /// Those of `own` that stand three in a row.
    #[inline]
    pub fn lined_up(&self, own: Points) -> Points {
        let filled = |&row: &Points| if row & !own == 0 { row } else { 0 };
        self.rows.iter().map(filled).fold(0, |all, row| all | row)
    }

    /// The points, free or not, where one more of `own` would make a row.
    #[inline]
    pub fn gaps(&self, own: Points) -> Points {
        let gap = |&row: &Points| {
            let missing = row & !own;
            if missing & missing.wrapping_sub(1) == 0 {
                missing
            } else {
                0
            }
        };
        self.rows.iter().map(gap).fold(0, |all, gap| all | gap)
    }

    /// Why a piece cannot be placed on `to`, or brought there from `from`.
    pub fn obstacle(&self, turn: MoveOptions, from: Option<Spot>, to: Spot) -> Option<Message> {
        let name = |spot| self.board.name(spot);
        let holds = |points: Points, spot| Mask::from(points) & bit(spot) != 0;
        match from {
            Some(_) if turn.is_placing => Some(Message::new("must-place")),
            None if !turn.is_placing => Some(Message::new("must-move")),
            Some(from) if !holds(turn.own, from) => Some(stones::not_your_piece(&name(from))),
            _ if !holds(turn.free, to) => Some(stones::point_taken(&name(to))),
            Some(from) if !turn.goes_anywhere && self.board.neighbours(from) & bit(to) == 0 => {
                Some(stones::not_joined(&name(from), &name(to)))
            }
            _ => None,
        }
    }
}

/// The mover's pieces, the free points, and how a piece may get to them.
#[derive(Clone, Copy)]
pub struct MoveOptions {
    pub own: Points,
    pub free: Points,
    pub is_placing: bool,
    pub goes_anywhere: bool,
}

/// Means "no point", such as the origin of a placed piece. Its bit lies outside every board.
pub const NOWHERE: Spot = 31;

pub fn somewhere(spot: Spot) -> Option<Spot> {
    (spot != NOWHERE).then_some(spot)
}

#[inline]
pub fn point(spot: Spot) -> Points {
    (1 << spot) & !(1 << NOWHERE)
}

/// A note of how many pieces each side has still to place, if either has any.
pub fn hands_note([black, white]: [u32; 2]) -> Option<Message> {
    let note = Message::new("in-hand")
        .with("black", black)
        .with("white", white);
    (black + white > 0).then_some(note)
}
