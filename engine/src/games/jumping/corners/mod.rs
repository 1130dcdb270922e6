//! Chinese corners: be the first to move every piece into the opposite camp.

mod exercises;
mod explain;
mod terms;

use std::sync::LazyLock;

pub use self::exercises::exercises;
use super::chains::{self, JumpBoard};
use crate::board::{Board, LEVEL_AND_UPRIGHT, Mask, Spot, bit, read_mover, split_fields, spots};
use crate::entry::{Family, GameEntry};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::games::stones::{self, LETTERS, SIDES, STONES};
use crate::scene::{Piece, Shape, Surface};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

/// Black's home camp is round a1, and White's is round h8.
const CAMPS: [Mask; 2] = [0x0103_070f, 0x0103_070f_u64.reverse_bits()];
const EACH_SIDE: u32 = CAMPS[0].count_ones();
/// From this round on, a side that still has a piece in its home camp loses.
const DEADLINE: u8 = 40;

pub const ENTRY: GameEntry = GameEntry {
    id: "chinese-corners",
    family: Family::Jumping,
    section: "4.3",
    sides: SIDES,
    options: &[],
    build: |_| Ok(Box::new(Corners::Race)),
};

static FIELD: LazyLock<JumpBoard> =
    LazyLock::new(|| JumpBoard::new(Board::full(8, 8).ruled(&LEVEL_AND_UPRIGHT, |_, _| true)));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corners {
    Race,
    /// White stands still while Black fills the camp.
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CornersPosition {
    of: [Mask; 2],
    mover: Side,
    /// How many rounds both sides have played. It stops counting at the deadline.
    rounds: u8,
}

/// Where a piece starts and where it ends. Different routes between them are the same move.
type CornersMove = (Spot, Spot);

/// Shifts four sets by one cell: the first right, the second left, the third up and the fourth
/// down.
#[inline]
fn shifted(cells: [Mask; 4]) -> [Mask; 4] {
    const FILE_A: Mask = 0x0101_0101_0101_0101;
    [
        cells[0] << 1 & !FILE_A,
        (cells[1] & !FILE_A) >> 1,
        cells[2] << 8,
        cells[3] >> 8,
    ]
}

#[inline]
fn union(cells: [Mask; 4]) -> Mask {
    cells[0] | cells[1] | cells[2] | cells[3]
}

impl CornersPosition {
    #[inline]
    fn occupied(&self) -> Mask {
        self.of[0] | self.of[1]
    }

    #[inline]
    fn one_jump_from(&self, cells: Mask) -> Mask {
        union(shifted(
            shifted([cells; 4]).map(|over| over & self.occupied()),
        )) & !self.occupied()
    }

    #[inline]
    fn one_step_from(&self, cells: Mask) -> Mask {
        union(shifted([cells; 4])) & !self.occupied()
    }

    #[inline]
    fn ends_from(&self, from: Spot) -> Mask {
        let (mut reached, mut latest) = (0, bit(from));
        while latest != 0 {
            latest = self.one_jump_from(latest) & !reached;
            reached |= latest;
        }
        reached | self.one_step_from(bit(from))
    }

    /// One of the shortest ways to make a move, with every landing.
    fn route(&self, (from, to): CornersMove) -> Vec<Spot> {
        let (mut layers, mut reached) = (vec![bit(from)], bit(from));
        while let Some(&latest) = layers
            .last()
            .filter(|latest| **latest != 0 && reached & bit(to) == 0)
        {
            layers.push(self.one_jump_from(latest) & !reached);
            reached |= layers[layers.len() - 1];
        }
        let mut route = vec![to];
        for layer in layers
            .iter()
            .skip(1)
            .rev()
            .skip(1)
            .filter(|_| reached & bit(to) != 0)
        {
            route.extend(spots(layer & self.one_jump_from(bit(route[route.len() - 1]))).next());
        }
        route.push(from);
        route.reverse();
        route
    }

    #[inline]
    fn has_arrived(&self, side: Side) -> bool {
        self.of[side.index()] == CAMPS[side.other().index()]
    }

    /// The outcome if a camp is filled or the deadline has passed. Being blocked is tested
    /// separately.
    #[inline]
    fn ending(&self) -> Option<Outcome> {
        let both_have_moved = self.mover == Side::First;
        let decide = |wins: [bool; 2], alone, both| match wins {
            [false, false] => None,
            [true, true] => Some(Outcome::draw(both)),
            [first, _] => Some(Outcome::win(
                if first { Side::First } else { Side::Second },
                alone,
            )),
        };
        let arrived = Side::BOTH.map(|side| self.has_arrived(side));
        let lingers =
            [1, 0].map(|side| self.rounds >= DEADLINE && self.of[side] & CAMPS[side] != 0);
        let ending = decide(arrived, "camp_filled", "both_camps_filled")
            .or_else(|| decide(lingers, "still_at_home", "both_still_at_home"));
        ending.filter(|_| both_have_moved || arrived[1])
    }
}

impl GameRules for Corners {
    type Position = CornersPosition;
    type Move = CornersMove;

    fn sides(&self) -> &'static [&'static str] {
        if *self == Self::Alone {
            &SIDES[..1]
        } else {
            SIDES
        }
    }

    fn start(&self) -> CornersPosition {
        CornersPosition {
            of: CAMPS,
            mover: Side::First,
            rounds: 0,
        }
    }

    #[inline]
    fn mover(&self, stones: &CornersPosition) -> Side {
        stones.mover
    }

    #[inline]
    fn moves(&self, stones: &CornersPosition, moves: &mut Vec<CornersMove>) {
        if stones.ending().is_none() {
            for from in spots(stones.of[stones.mover.index()]) {
                spots(stones.ends_from(from)).for_each(|to| moves.push((from, to)));
            }
        }
    }

    #[inline]
    fn play(&self, stones: &CornersPosition, (from, to): CornersMove) -> CornersPosition {
        let mut next = *stones;
        next.of[stones.mover.index()] ^= bit(from) | bit(to);
        if *self == Self::Race {
            next.mover = stones.mover.other();
            next.rounds = DEADLINE.min(stones.rounds + stones.mover as u8);
        }
        next
    }

    #[inline]
    fn outcome(&self, stones: &CornersPosition) -> Option<Outcome> {
        let own = stones.of[stones.mover.index()];
        let is_blocked = || stones.one_step_from(own) == 0 && stones.one_jump_from(own) == 0;
        stones
            .ending()
            .or_else(|| is_blocked().then(|| Outcome::win(stones.mover.other(), "blocked")))
    }

    fn repetition_key(&self, stones: &CornersPosition) -> CornersPosition {
        CornersPosition {
            rounds: 0,
            ..*stones
        }
    }

    fn material(&self, stones: &CornersPosition) -> u32 {
        stones.occupied().count_ones()
    }
}

impl Drawing for Corners {
    fn picks(&self, _: &CornersPosition, (from, to): CornersMove) -> Vec<Pick> {
        vec![FIELD.board.pick(from), FIELD.board.pick(to)]
    }

    fn scene(&self, stones: &CornersPosition) -> Scene {
        let shape = |spot: Spot| match Side::BOTH
            .into_iter()
            .find(|side| CAMPS[side.index()] & bit(spot) != 0)
        {
            Some(side) => Shape::Camp(side),
            None => Shape::Cell {
                dark: (spot + spot / 8).is_multiple_of(2),
            },
        };
        let mut scene = FIELD.board.scene(
            Surface::Wood,
            shape,
            &[0, 1].map(|side| (STONES[side], stones.of[side])),
        );
        let is_near =
            stones.rounds + 10 >= DEADLINE && (0..2).any(|side| stones.of[side] & CAMPS[side] != 0);
        scene
            .notes
            .extend(is_near.then(|| {
                Message::new("corners-deadline").with("rounds", DEADLINE - stones.rounds)
            }));
        scene
    }

    fn pieces(&self) -> &'static [Piece] {
        &STONES
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        Some(self.write_position(&CornersPosition {
            of: STONES.map(|piece| FIELD.board.shown(scene, piece)),
            mover,
            rounds: 0,
        }))
    }

    fn trace(&self, stones: &CornersPosition, played: CornersMove) -> Vec<Scene> {
        let after = self.scene(&self.play(stones, played));
        chains::hops(
            &FIELD.board,
            &stones.route(played),
            &[],
            self.scene(stones),
            after,
        )
    }
}

impl Notation for Corners {
    fn read_position(&self, text: &str) -> Result<CornersPosition, Message> {
        let example = || self.write_position(&self.start());
        // The count of rounds may be left out.
        let [rows, mover, rounds] =
            split_fields(text, example).or_else(|_| split_fields(&format!("{text} 0"), example))?;
        let (of, mover) = (
            FIELD.board.read_pieces(LETTERS, &rows)?,
            read_mover(LETTERS, &mover)?,
        );
        stones::require_each(of, EACH_SIDE)?;
        let rounds = rounds
            .parse()
            .ok()
            .filter(|rounds| *rounds <= DEADLINE)
            .ok_or_else(|| Message::new("corners-rounds"))?;
        Ok(CornersPosition {
            of,
            mover: if *self == Self::Alone {
                Side::First
            } else {
                mover
            },
            rounds,
        })
    }

    fn write_position(&self, stones: &CornersPosition) -> String {
        let rows = FIELD.board.write_pieces(LETTERS, stones.of);
        format!("{rows} {} {}", LETTERS[stones.mover.index()], stones.rounds)
    }

    fn is_move_text(&self, word: &str) -> bool {
        FIELD.is_move_text(word)
    }

    /// The landings on the way may be written too, and must then be right.
    fn read_move(&self, stones: &CornersPosition, word: &str) -> Result<CornersMove, Message> {
        let route = FIELD.board.spots_in(word).unwrap_or_default();
        let &[from, .., to] = route.as_slice() else {
            return Err(Message::new("move-not-legal"));
        };
        let about = |code, spot| Message::new(code).with("site", FIELD.board.name(spot));
        let no_way = |from, to| about("corners-no-way", from).with("to", FIELD.board.name(to));
        if stones.of[stones.mover.index()] & bit(from) == 0 {
            return Err(stones::not_your_piece(&FIELD.board.name(from)));
        }
        if from == to {
            return Err(Message::new("corners-no-change"));
        }
        if stones.occupied() & bit(to) != 0 {
            return Err(stones::point_taken(&FIELD.board.name(to)));
        }
        let lifted = CornersPosition {
            of: stones.of.map(|side| side & !bit(from)),
            ..*stones
        };
        let false_hop = route
            .windows(2)
            .find(|hop| route.len() > 2 && lifted.one_jump_from(bit(hop[0])) & bit(hop[1]) == 0);
        match false_hop {
            Some(hop) => Err(no_way(hop[0], hop[1])),
            None if stones.ends_from(from) & bit(to) == 0 => Err(no_way(from, to)),
            None => Ok((from, to)),
        }
    }
}

impl Search for Corners {
    /// The mover takes Black's colour and camp, which leaves only the mirror along the long diagonal.
    fn images(&self, stones: &CornersPosition) -> Vec<CornersPosition> {
        let [own, other] = [stones.mover, stones.mover.other()].map(Side::index);
        let images = (FIELD.board).images([stones.of[own], stones.of[other], CAMPS[own]]);
        let kept = images.into_iter().filter(|image| image[2] == CAMPS[0]);
        kept.map(|[black, white, _]| CornersPosition {
            of: [black, white],
            mover: Side::First,
            ..*stones
        })
        .collect()
    }

    #[inline]
    fn count_terms(&self, stones: &CornersPosition, tally: &mut impl Tally) {
        terms::count(*stones, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("chinese-corners")
    }
}
