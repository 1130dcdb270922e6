//! Positions as text: the rows from i down to a, the marbles that each side has pushed off, and the mover.

use std::sync::LazyLock;

use super::TO_WIN;
use super::cells::{BOARD, HexSet, each, set_of};
use super::marbles::Marbles;
use crate::board::{self, Board, Mask};
use crate::{Message, Side};

pub const START: &str =
    "WWWWW/WWWWWW/..WWW../......../........./......../..BBB../BBBBBB/BBBBB 0-0 B";
pub const EACH_SIDE: u32 = 14;
const LETTERS: [char; 2] = ['B', 'W'];

/// The hexagon laid on a square grid, so that the shared text routines apply. Points and cells have
/// the same order.
static GRID: LazyLock<Board> =
    LazyLock::new(|| Board::grid(9, 9, |column, row| column.abs_diff(row) <= 4));

fn packed(cells: HexSet) -> Mask {
    board::mask_of(
        (0..)
            .zip(each(BOARD))
            .filter(|(_, cell)| cell.is_in(cells))
            .map(|(spot, _)| spot),
    )
}

fn unpacked(mask: Mask) -> HexSet {
    set_of(
        (0..)
            .zip(each(BOARD))
            .filter(|(spot, _)| mask & board::bit(*spot) != 0)
            .map(|(_, cell)| cell),
    )
}

pub fn write(marbles: &Marbles) -> String {
    let rows = GRID.write_pieces(LETTERS, marbles.of.map(packed));
    let [black, white] = marbles.score;
    format!("{rows} {black}-{white} {}", LETTERS[marbles.mover.index()])
}

pub fn read(text: &str) -> Result<Marbles, Message> {
    let [rows, score, mover] = board::split_fields(text, || START.to_owned())?;
    let score = score
        .split_once('-')
        .and_then(|(black, white)| Some([black.parse().ok()?, white.parse().ok()?]));
    let marbles = Marbles {
        of: GRID.read_pieces(LETTERS, &rows)?.map(unpacked),
        score: score.ok_or_else(|| Message::new("position-form").with("example", START))?,
        mover: board::read_mover(LETTERS, &mover)?,
        made: 0,
    };
    for side in Side::BOTH {
        let total = marbles.count(side) + u32::from(marbles.score[side.other().index()]);
        if total > EACH_SIDE {
            return Err(Message::new("abalone-too-many-marbles")
                .with("letter", LETTERS[side.index()].to_string())
                .with("found", total));
        }
    }
    if marbles.score.iter().all(|&score| score >= TO_WIN) {
        return Err(Message::new("abalone-both-won"));
    }
    Ok(marbles)
}
