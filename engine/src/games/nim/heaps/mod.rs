//! Nim and last one wins: a turn takes counters from one heap, and only their number matters.

mod explain;
mod scene;

use serde::Deserialize;

use super::{LAST, Last, SIDES, split_mover, write_position};
use crate::entry::{Family, GameEntry, RuleOption, Rules, typed};
use crate::scene::Piece;
use crate::solve::{self, Impartial, Solver};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, notation};

pub const MOST_ROWS: usize = 8;
const LONGEST_ROW: u8 = 32;
const LARGEST_HEAP: u8 = 100;
const LARGEST_TAKE: u32 = 20;

pub const NIM: GameEntry = GameEntry {
    id: "nim",
    family: Family::Nim,
    section: "6.1",
    sides: SIDES,
    options: &[
        RuleOption::numbers("rows", &[1, 3, 5, 7], 1, LONGEST_ROW as u32, MOST_ROWS),
        LAST,
    ],
    build: |rules| Ok(Box::new(Heaps::nim(rules)?)),
};

pub const LAST_ONE_WINS: GameEntry = GameEntry {
    id: "last-one-wins",
    section: "6.4",
    options: &[
        RuleOption::number("counters", 31, 1, LARGEST_HEAP as u32),
        RuleOption::number("min", 1, 1, LARGEST_TAKE),
        RuleOption::number("max", 6, 1, LARGEST_TAKE),
        LAST,
    ],
    build: |rules| Ok(Box::new(Heaps::last_one_wins(rules)?)),
    ..NIM
};

#[derive(Clone, Copy, Debug)]
pub struct Heaps {
    start: HeapsPosition,
    /// The least and the most that a turn may take, in the game of one heap.
    pub limits: Option<(u8, u8)>,
    pub last: Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeapsPosition {
    /// The size of each row, one byte each.
    packed: u64,
    rows: u8,
    mover: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    row: u8,
    count: u8,
}

impl HeapsPosition {
    /// There may be at most [`MOST_ROWS`] sizes.
    pub fn new(sizes: &[u8], mover: Side) -> Self {
        let bytes = std::array::from_fn(|row| sizes.get(row).copied().unwrap_or(0));
        Self {
            packed: u64::from_le_bytes(bytes),
            rows: sizes.len() as u8,
            mover,
        }
    }

    pub fn size(self, row: u8) -> u8 {
        self.packed
            .to_le_bytes()
            .get(usize::from(row))
            .copied()
            .unwrap_or(0)
    }

    pub fn text(self) -> String {
        let sizes: Vec<_> = self.sizes().map(|size| size.to_string()).collect();
        write_position(&sizes.join(","), self.mover)
    }

    pub fn sizes(self) -> impl Iterator<Item = u8> + Clone {
        (0..self.rows).map(move |row| self.size(row))
    }
}

impl Heaps {
    pub fn nim(rules: &Rules) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct NimOptions {
            rows: Vec<u8>,
            last: Last,
        }
        let NimOptions { rows, last } = typed(rules)?;
        Ok(Self {
            start: HeapsPosition::new(&rows, Side::First),
            limits: None,
            last,
        })
    }

    pub fn last_one_wins(rules: &Rules) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct OneHeapOptions {
            counters: u8,
            min: u8,
            max: u8,
            last: Last,
        }
        let OneHeapOptions {
            counters,
            min,
            max,
            last,
        } = typed(rules)?;
        if min > max {
            return Err(Message::new("take-limits-clash")
                .with("min", min)
                .with("max", max));
        }
        Ok(Self {
            start: HeapsPosition::new(&[counters], Side::First),
            limits: Some((min, max)),
            last,
        })
    }

    /// How many counters a turn may take from a heap of this size.
    pub fn takes(&self, size: u8) -> std::ops::RangeInclusive<u8> {
        let (min, max) = self.limits.unwrap_or((1, size));
        min.min(size).max(1)..=max.min(size)
    }

    /// The name of a row's `nth` counter, both counted from 1 as people do.
    fn site_name(&self, row: u8, nth: u8) -> String {
        match self.limits {
            Some(_) => nth.to_string(),
            None => format!("{}.{nth}", row + 1),
        }
    }

    /// Reads a move as its row, counted from 1, and the number of counters taken.
    fn numbers_in(&self, word: &str) -> Option<(u8, u8)> {
        let (row, count) = match self.limits {
            Some(_) => ("1", word),
            None => word.split_once([':', '-'])?,
        };
        Some((row.parse().ok()?, count.parse().ok()?))
    }
}

impl Impartial for Heaps {
    fn heaps(&self, counts: &HeapsPosition) -> Vec<u64> {
        counts.sizes().map(u64::from).collect()
    }

    fn heap_moves(&self, size: u64) -> Vec<Vec<u64>> {
        self.takes(size as u8)
            .map(|count| vec![size - u64::from(count)])
            .collect()
    }

    fn is_misere(&self) -> bool {
        self.last == Last::Loses
    }
}

impl GameRules for Heaps {
    type Position = HeapsPosition;
    type Move = Take;

    fn sides(&self) -> &'static [&'static str] {
        SIDES
    }

    fn start(&self) -> HeapsPosition {
        self.start
    }

    fn mover(&self, counts: &HeapsPosition) -> Side {
        counts.mover
    }

    fn moves(&self, counts: &HeapsPosition, moves: &mut Vec<Take>) {
        for row in 0..counts.rows {
            moves.extend(
                self.takes(counts.size(row))
                    .map(|count| Take { row, count }),
            );
        }
    }

    fn play(&self, counts: &HeapsPosition, take: Take) -> HeapsPosition {
        HeapsPosition {
            packed: counts.packed - (u64::from(take.count) << (8 * take.row)),
            rows: counts.rows,
            mover: counts.mover.other(),
        }
    }

    fn outcome(&self, counts: &HeapsPosition) -> Option<Outcome> {
        (counts.packed == 0).then(|| self.last.outcome(counts.mover))
    }

    fn material(&self, counts: &HeapsPosition) -> u32 {
        counts.sizes().map(u32::from).sum()
    }

    /// Counters leave the game, and belong to nobody.
    fn takings(&self, _: &HeapsPosition, _: Self::Move) -> [u32; 2] {
        [0, 0]
    }

    fn removes(&self, _: &HeapsPosition, take: Take) -> u32 {
        take.count.into()
    }
}

impl Drawing for Heaps {
    /// One touch takes a counter and all those after it.
    fn picks(&self, counts: &HeapsPosition, take: Take) -> Vec<Pick> {
        vec![Pick::site(
            self.site_name(take.row, counts.size(take.row) - take.count + 1),
        )]
    }

    fn scene(&self, counts: &HeapsPosition) -> Scene {
        scene::draw(self, *counts)
    }

    fn pieces(&self) -> &'static [Piece] {
        &[Piece::Counter]
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let is_drawn = |&row: &u8| scene.site(&self.site_name(row, 1)).is_some();
        let rows = if self.limits.is_some() {
            1
        } else {
            MOST_ROWS as u8
        };
        let size = |row| {
            (1..=LARGEST_HEAP)
                .filter(|&nth| scene.holds(&self.site_name(row, nth), Piece::Counter))
                .count() as u8
        };
        let sizes: Vec<_> = (0..rows).filter(is_drawn).map(size).collect();
        Some(self.write_position(&HeapsPosition::new(&sizes, mover)))
    }
}

impl Notation for Heaps {
    /// A position states its own heaps, so they need not match the options.
    fn read_position(&self, text: &str) -> Result<HeapsPosition, Message> {
        let example = || self.write_position(&self.start);
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let (sizes, mover) = split_mover(&text, example)?;
        let sizes: Result<Vec<u64>, _> = sizes.split(',').map(str::parse).collect();
        let sizes = sizes.map_err(|_| Message::new("position-form").with("example", example()))?;
        let (most_rows, largest, refusal) = match self.limits {
            Some(_) => (1, LARGEST_HEAP, Message::new("heap-too-large")),
            None => (
                MOST_ROWS,
                LONGEST_ROW,
                Message::new("nim-too-large").with("rows", MOST_ROWS),
            ),
        };
        if sizes.len() > most_rows || sizes.iter().any(|&size| size > largest.into()) {
            return Err(refusal.with("most", largest));
        }
        Ok(HeapsPosition::new(
            &sizes.iter().map(|&size| size as u8).collect::<Vec<_>>(),
            mover,
        ))
    }

    fn write_position(&self, counts: &HeapsPosition) -> String {
        counts.text()
    }

    fn write_move(&self, _: &HeapsPosition, take: Take) -> String {
        match self.limits {
            Some(_) => take.count.to_string(),
            None => format!("{}:{}", take.row + 1, take.count),
        }
    }

    fn is_move_text(&self, word: &str) -> bool {
        self.numbers_in(word).is_some()
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        let words = match self.limits {
            Some((_, ..=9)) => notation::letters(text)?,
            Some(_) => notation::words(text)?
                .join("-")
                .split_terminator('-')
                .map(str::to_owned)
                .collect(),
            // `2: 3` is one move here, not a move that is numbered 2.
            None => notation::words(&text.split(':').map(str::trim).collect::<Vec<_>>().join(":"))?,
        };
        notation::readable_words(words, |word| self.is_move_text(word))
    }

    fn read_move(&self, counts: &HeapsPosition, word: &str) -> Result<Take, Message> {
        let (number, count) = self
            .numbers_in(word)
            .ok_or_else(|| Message::new("move-not-legal"))?;
        let row = number.checked_sub(1).filter(|&row| counts.size(row) > 0);
        let row = row.ok_or_else(|| Message::new("nim-row-empty").with("row", number))?;
        let takes = self.takes(counts.size(row));
        match takes.contains(&count) {
            true => Ok(Take { row, count }),
            false if takes.start() == takes.end() => {
                Err(Message::new("take-exactly").with("count", *takes.end()))
            }
            false => Err(Message::new("take-between")
                .with("min", *takes.start())
                .with("max", *takes.end())),
        }
    }
}

impl Search for Heaps {
    /// Eight rows have too many orders to list, so the rising one stands for them all. Empty rows
    /// and the side to move make no difference.
    fn images(&self, counts: &HeapsPosition) -> Vec<HeapsPosition> {
        let mut sizes: Vec<_> = counts.sizes().filter(|&size| size > 0).collect();
        sizes.sort_unstable();
        sizes.resize(sizes.len().max(1), 0);
        vec![HeapsPosition::new(&sizes, Side::First)]
    }

    fn solver(&self) -> Option<Solver<Self>> {
        Some(solve::heaps(self, self.limits))
    }
}
