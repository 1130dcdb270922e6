//! Kiarabu: relay sowing on four rows.

mod board;
pub mod exercises;
mod explain;
mod scene;
mod terms;

use serde::Deserialize;

use self::board::{COLUMNS, KiarabuBoard, RING, Sowing};
use super::rows::{self, STORES};
use crate::entry::{Family, GameEntry, RuleOption, typed};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, notation};

const SEEDS: u8 = 96;

pub const ENTRY: GameEntry = GameEntry {
    id: "kiarabu",
    family: Family::Mancala,
    section: "5.3",
    sides: rows::SIDES,
    options: &[RuleOption::choice("ending", &["blocked", "last-mover"])],
    build: |rules| Ok(Box::new(typed::<Kiarabu>(rules)?)),
};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Kiarabu {
    ending: End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum End {
    #[default]
    Blocked,
    /// The game also ends when the side that has just moved has no pit left to lift.
    LastMover,
}

impl Kiarabu {
    #[inline]
    fn has_run_out(&self, board: &KiarabuBoard) -> bool {
        self.ending == End::LastMover && board.pits_to_lift(board.mover.other()) == 0
    }

    #[inline]
    fn is_over(&self, board: &KiarabuBoard) -> bool {
        self.has_run_out(board) || board.sowings().next().is_none()
    }
}

fn pit_named(word: &str) -> Option<(Side, usize)> {
    match word.to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'h', row @ b'1'..=b'4'] => {
            Some(board::place((row - b'1').into(), (column - b'a').into()))
        }
        _ => None,
    }
}

fn pits_named(word: &str) -> Option<[(Side, usize); 2]> {
    let (from, to) = word.split_once('-').or_else(|| word.split_at_checked(2))?;
    Some([pit_named(from)?, pit_named(to)?])
}

/// Writes a position: the rows from 1 to 4, then the stores and the mover.
fn text_of(seeds: impl Fn(Side, usize) -> u16, stores: [u16; 2], mover: Side) -> String {
    let row = |row| {
        let places = (0..COLUMNS).map(|column| board::place(row, column));
        places
            .map(|(side, pit)| seeds(side, pit).to_string())
            .collect::<Vec<_>>()
            .join(",")
    };
    rows::join(&[0, 1, 2, 3].map(row), stores, mover)
}

impl GameRules for Kiarabu {
    type Position = KiarabuBoard;
    type Move = Sowing;

    fn sides(&self) -> &'static [&'static str] {
        rows::SIDES
    }

    fn start(&self) -> KiarabuBoard {
        KiarabuBoard {
            rings: [[3; RING]; 2],
            stores: [0, 0],
            mover: Side::First,
        }
    }

    fn mover(&self, board: &KiarabuBoard) -> Side {
        board.mover
    }

    fn moves(&self, board: &KiarabuBoard, moves: &mut Vec<Sowing>) {
        if !self.has_run_out(board) {
            board.sowings().for_each(|sowing| moves.push(sowing));
        }
    }

    fn play(&self, board: &KiarabuBoard, sowing: Sowing) -> KiarabuBoard {
        let mut next = board.harvested(sowing);
        if self.is_over(&next) {
            next.stores[board.mover.index()] +=
                next.in_ring(Side::First) + next.in_ring(Side::Second);
            next.rings = [[0; RING]; 2];
        }
        next
    }

    fn outcome(&self, board: &KiarabuBoard) -> Option<Outcome> {
        let reason = if self.ending == End::Blocked {
            "blocked"
        } else {
            "board_taken"
        };
        self.is_over(board)
            .then(|| Outcome::win(board.mover.other(), reason))
    }

    fn material(&self, board: &KiarabuBoard) -> u32 {
        Side::BOTH
            .iter()
            .map(|&side| u32::from(board.in_ring(side) + board.stores[side.index()]))
            .sum()
    }

    fn takings(&self, board: &KiarabuBoard, sowing: Sowing) -> [u32; 2] {
        let after = self.play(board, sowing);
        [0, 1].map(|side| (after.stores[side] - board.stores[side]).into())
    }
}

impl Drawing for Kiarabu {
    fn picks(&self, board: &KiarabuBoard, sowing: Sowing) -> Vec<Pick> {
        let pit = |steps| board::name(board.mover, sowing.pit_after(sowing.pit.into(), steps));
        vec![Pick::site(pit(0)), Pick::site(pit(1))]
    }

    fn scene(&self, board: &KiarabuBoard) -> Scene {
        scene::draw(board)
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let stores = STORES.map(|store| scene.seeds_at(store));
        Some(text_of(
            |side, pit| scene.seeds_at(&board::name(side, pit)),
            stores,
            mover,
        ))
    }

    fn trace(&self, board: &KiarabuBoard, sowing: Sowing) -> Vec<Scene> {
        scene::frames(board, sowing, &self.play(board, sowing))
    }
}

impl Notation for Kiarabu {
    fn read_position(&self, text: &str) -> Result<KiarabuBoard, Message> {
        let malformed =
            Message::new("kiarabu-malformed").with("example", self.write_position(&self.start()));
        let (rows, stores, mover) = rows::read_counts::<4>(text, COLUMNS, SEEDS, &malformed)?;
        let ring =
            |side| std::array::from_fn(|pit| rows[board::row(side, pit)][board::column(pit)]);
        Ok(KiarabuBoard {
            rings: Side::BOTH.map(ring),
            stores,
            mover,
        })
    }

    fn write_position(&self, board: &KiarabuBoard) -> String {
        text_of(
            |side, pit| board.rings[side.index()][pit].into(),
            board.stores.map(u16::from),
            board.mover,
        )
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        let words = notation::words(text)?;
        match words.iter().find(|word| pits_named(word).is_none()) {
            Some(word) => {
                Err(Message::new("kiarabu-not-a-move").with("word", notation::excerpt(word)))
            }
            None => Ok(words),
        }
    }

    fn read_move(&self, board: &KiarabuBoard, word: &str) -> Result<Sowing, Message> {
        let [(side, pit), towards] =
            pits_named(word).ok_or_else(|| Message::new("move-not-legal"))?;
        let mut ways = [true, false].into_iter().map(|onwards| Sowing {
            pit: pit as u8,
            onwards,
        });
        let why = match ways.find(|way| (side, way.pit_after(pit, 1)) == towards) {
            _ if side != board.mover => Message::new("kiarabu-other-side"),
            _ if board.rings[side.index()][pit] < 2 => Message::new("kiarabu-too-few"),
            None => Message::new("kiarabu-not-next"),
            Some(way) if board.relay(way, |_| {}).is_none() => Message::new("kiarabu-endless"),
            Some(way) => return Ok(way),
        };
        Err(why.with("pit", board::name(side, pit)))
    }
}

impl Search for Kiarabu {
    /// The board as the mover sees it from South's seat, and that in a mirror.
    fn images(&self, board: &KiarabuBoard) -> Vec<KiarabuBoard> {
        let mut seen = *board;
        seen.rings.rotate_left(board.mover.index());
        seen.stores.rotate_left(board.mover.index());
        seen.mover = Side::First;
        let mut mirrored = seen;
        for ring in &mut mirrored.rings {
            ring.chunks_mut(COLUMNS).for_each(<[u8]>::reverse);
        }
        vec![seen, mirrored]
    }

    #[inline]
    fn count_terms(&self, board: &KiarabuBoard, tally: &mut impl Tally) {
        terms::count(self, *board, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("kiarabu")
    }
}
