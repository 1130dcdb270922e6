//! Trapped, or Northcott's game: two pieces face each other in every row, and may never pass.

mod explain;

use serde::Deserialize;

use crate::board::{Grid, place_name, read_mover, read_rows, split_fields};
use crate::entry::{Family, GameEntry, RuleOption, typed};
use crate::games::stones::{self, LETTERS, STONES};
use crate::scene::{Content, Piece, Shape, Site, Surface};
use crate::solve::{self, Impartial, Solver};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

pub const MOST_ROWS: usize = 6;
const LONGEST_ROW: u32 = 20;
const BITS: usize = 5;
/// The most positions that are solved by a table. Three rows of nine cells are within it.
const MOST_TABULATED: u64 = 50_000;

pub const ENTRY: GameEntry = GameEntry {
    id: "trapped",
    family: Family::Blocking,
    section: "3.1",
    sides: stones::SIDES,
    options: &[RuleOption::numbers(
        "rows",
        &[9, 9],
        2,
        LONGEST_ROW,
        MOST_ROWS,
    )],
    build: |rules| Ok(Box::new(typed::<Trapped>(rules)?)),
};

#[derive(Clone, Debug, Deserialize)]
pub struct Trapped {
    /// The length of each row, from row 1.
    pub rows: Vec<u8>,
}

/// Each piece's column, five bits each, and the mover in the top bit. Black is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrappedPosition(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    row: u8,
    to: u8,
}

impl TrappedPosition {
    /// Builds a position from the columns of the black and the white piece in each row.
    pub fn new(rows: impl IntoIterator<Item = [u8; 2]>, mover: Side) -> Self {
        let columns = rows.into_iter().flatten().enumerate();
        let packed: u64 = columns
            .map(|(index, column)| u64::from(column) << (BITS * index))
            .sum();
        Self(packed | (mover.index() as u64) << 63)
    }

    fn mover(self) -> Side {
        Side::BOTH[(self.0 >> 63) as usize]
    }

    fn shift(row: u8, side: Side) -> usize {
        BITS * (2 * usize::from(row) + side.index())
    }

    fn column(self, row: u8, side: Side) -> u8 {
        (self.0 >> Self::shift(row, side)) as u8 % (1 << BITS)
    }

    /// The free cells between a row's two pieces.
    pub fn gap(self, row: u8) -> u8 {
        self.column(row, Side::Second) - self.column(row, Side::First) - 1
    }
}

impl Trapped {
    pub fn row_numbers(&self) -> std::ops::Range<u8> {
        0..self.rows.len() as u8
    }

    /// The columns that a side's piece can reach in a row, including the one that it stands on.
    fn lane(&self, lanes: TrappedPosition, row: u8, side: Side) -> std::ops::Range<u8> {
        match side {
            Side::First => 0..lanes.column(row, Side::Second),
            Side::Second => lanes.column(row, Side::First) + 1..self.rows[usize::from(row)],
        }
    }

    fn room(&self, lanes: TrappedPosition, side: Side) -> usize {
        self.row_numbers()
            .map(|row| self.lane(lanes, row, side).len() - 1)
            .sum()
    }

    /// The rows from the top, each with its cells' columns.
    fn reading_rows(&self) -> impl Iterator<Item = (u8, std::ops::Range<u8>)> {
        self.row_numbers()
            .rev()
            .map(|row| (row, 0..self.rows[usize::from(row)]))
    }

    fn write(&self, owner: impl Fn(u8, u8) -> Option<Side>, mover: Side) -> String {
        let letter = |column, row| owner(column, row).map_or('.', |side| LETTERS[side.index()]);
        let rows = self
            .reading_rows()
            .map(|(row, columns)| columns.map(|column| letter(column, row)).collect());
        format!(
            "{} {}",
            rows.collect::<Vec<String>>().join("/"),
            LETTERS[mover.index()]
        )
    }

    /// The cells of a move, as columns and rows: both ends, or only where the piece goes.
    fn cells_in(&self, word: &str) -> Option<Vec<(u8, u8)>> {
        let cell = |name: &str| {
            let cells = self
                .reading_rows()
                .flat_map(|(row, columns)| columns.map(move |column| (column, row)));
            cells
                .into_iter()
                .find(|&(column, row)| place_name(column, row).eq_ignore_ascii_case(name))
        };
        match word.split_at_checked(2)? {
            (to, "") => Some(vec![cell(to)?]),
            (from, to) => Some(vec![cell(from)?, cell(to.strip_prefix('-').unwrap_or(to))?]),
        }
    }
}

fn owner(lanes: TrappedPosition, column: u8, row: u8) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|&side| lanes.column(row, side) == column)
}

impl Impartial for Trapped {
    fn heaps(&self, lanes: &TrappedPosition) -> Vec<u64> {
        self.row_numbers()
            .map(|row| lanes.gap(row).into())
            .collect()
    }

    fn heap_moves(&self, gap: u64) -> Vec<Vec<u64>> {
        (0..gap).map(|left| vec![left]).collect()
    }

    fn is_reversible(&self) -> bool {
        true
    }
}

impl GameRules for Trapped {
    type Position = TrappedPosition;
    type Move = Slide;

    fn sides(&self) -> &'static [&'static str] {
        stones::SIDES
    }

    fn start(&self) -> TrappedPosition {
        TrappedPosition::new(self.rows.iter().map(|length| [0, length - 1]), Side::First)
    }

    fn mover(&self, lanes: &TrappedPosition) -> Side {
        lanes.mover()
    }

    fn moves(&self, &lanes: &TrappedPosition, moves: &mut Vec<Slide>) {
        for row in self.row_numbers() {
            let from = lanes.column(row, lanes.mover());
            let others = self
                .lane(lanes, row, lanes.mover())
                .filter(|&to| to != from);
            moves.extend(others.map(|to| Slide { row, to }));
        }
    }

    fn play(&self, &lanes: &TrappedPosition, Slide { row, to }: Slide) -> TrappedPosition {
        let change = u64::from(lanes.column(row, lanes.mover()) ^ to);
        TrappedPosition(lanes.0 ^ change << TrappedPosition::shift(row, lanes.mover()) ^ 1 << 63)
    }

    fn outcome(&self, &lanes: &TrappedPosition) -> Option<Outcome> {
        (self.room(lanes, lanes.mover()) == 0)
            .then(|| Outcome::win(lanes.mover().other(), "blocked"))
    }

    fn material(&self, _: &TrappedPosition) -> u32 {
        2 * self.rows.len() as u32
    }
}

impl Drawing for Trapped {
    fn picks(&self, lanes: &TrappedPosition, Slide { row, to }: Slide) -> Vec<Pick> {
        let ends = [lanes.column(row, lanes.mover()), to];
        ends.map(|column| Pick::site(place_name(column, row)))
            .into()
    }

    fn scene(&self, &lanes: &TrappedPosition) -> Scene {
        let columns = self.rows.iter().copied().max().unwrap_or(0);
        let grid = Grid {
            columns,
            rows: self.rows.len() as u8,
        };
        let mut scene = grid.scene(Surface::Wood);
        for (row, columns) in self.reading_rows() {
            for column in columns {
                let stone = owner(lanes, column, row).map(Piece::Stone);
                let content = stone.map_or(Content::Empty, Content::Piece);
                let shape = Shape::Cell { dark: row % 2 == 1 };
                scene.sites.push(Site::new(
                    place_name(column, row),
                    grid.centre(column, row),
                    shape,
                    content,
                ));
            }
        }
        scene
    }

    fn pieces(&self) -> &'static [Piece] {
        &STONES
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let owner = |column, row| {
            Side::BOTH
                .into_iter()
                .find(|&side| scene.holds(&place_name(column, row), Piece::Stone(side)))
        };
        Some(self.write(owner, mover))
    }
}

impl Notation for Trapped {
    fn read_position(&self, text: &str) -> Result<TrappedPosition, Message> {
        let [board, mover] = split_fields(text, || self.write_position(&self.start()))?;
        let lengths: Vec<_> = self
            .rows
            .iter()
            .rev()
            .map(|&length| usize::from(length))
            .collect();
        let rows = read_rows(&lengths, &LETTERS, &board)?;
        let columns = |(row, cells): (usize, &Vec<Option<usize>>)| {
            let pieces = (0..)
                .zip(cells)
                .filter_map(|(column, cell)| Some((column, (*cell)?)));
            match pieces.collect::<Vec<(u8, usize)>>()[..] {
                [(black, 0), (white, 1)] => Ok([black, white]),
                _ => Err(Message::new("trapped-bad-row").with("row", row + 1)),
            }
        };
        let rows: Result<Vec<_>, _> = rows.iter().rev().enumerate().map(columns).collect();
        Ok(TrappedPosition::new(rows?, read_mover(LETTERS, &mover)?))
    }

    fn write_position(&self, &lanes: &TrappedPosition) -> String {
        self.write(|column, row| owner(lanes, column, row), lanes.mover())
    }

    fn is_move_text(&self, word: &str) -> bool {
        self.cells_in(word).is_some()
    }

    fn read_move(&self, &lanes: &TrappedPosition, word: &str) -> Result<Slide, Message> {
        let mover = lanes.mover();
        let ((from, row), (to, to_row)) = match self.cells_in(word).as_deref() {
            Some(&[(to, row)]) => ((lanes.column(row, mover), row), (to, row)),
            Some(&[from, to]) => (from, to),
            _ => return Err(Message::new("move-not-legal")),
        };
        if from != lanes.column(row, mover) {
            Err(stones::not_your_piece(&place_name(from, row)))
        } else if to_row != row {
            Err(Message::new("trapped-other-row"))
        } else if owner(lanes, to, row).is_some() {
            Err(stones::point_taken(&place_name(to, row)))
        } else if !self.lane(lanes, row, mover).contains(&to) {
            Err(Message::new("trapped-no-passing"))
        } else {
            Ok(Slide { row, to })
        }
    }
}

impl Search for Trapped {
    /// One stands for them all: the mover is Black, and rows of the same length are in order.
    fn images(&self, &lanes: &TrappedPosition) -> Vec<TrappedPosition> {
        let seen = |row: u8| {
            let [black, white] = Side::BOTH.map(|side| lanes.column(row, side));
            match lanes.mover() {
                Side::First => [black, white],
                Side::Second => [white, black].map(|at| self.rows[usize::from(row)] - 1 - at),
            }
        };
        let mut rows: Vec<_> = self.row_numbers().map(seen).collect();
        for low in 0..rows.len() {
            for high in low + 1..rows.len() {
                if self.rows[low] == self.rows[high] && rows[high] < rows[low] {
                    rows.swap(low, high);
                }
            }
        }
        vec![TrappedPosition::new(rows, Side::First)]
    }

    /// The winner is whoever wins Nim played on the gaps. The win comes sooner when the loser has
    /// less room to retreat.
    fn evaluate(&self, &lanes: &TrappedPosition) -> i32 {
        let sum = self.row_numbers().fold(0, |sum, row| sum ^ lanes.gap(row));
        let room = |side| self.room(lanes, side) as i32;
        match sum {
            0 => room(lanes.mover()) - 1000,
            _ => 1000 - room(lanes.mover().other()),
        }
    }

    /// Nim on the gaps tells who wins. Small boards use a table instead, which also tells how soon.
    fn solver(&self) -> Option<Solver<Self>> {
        let layouts = self
            .rows
            .iter()
            .map(|&length| u64::from(length) * u64::from(length - 1) / 2);
        Some(match layouts.product::<u64>() {
            ..=MOST_TABULATED => solve::table(self, &self.rows),
            _ => solve::heaps(self, ()),
        })
    }
}
