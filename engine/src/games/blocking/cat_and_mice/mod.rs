//! Cat and mice: thirteen mice try to shut in a cat, which eats them by jumping.

mod exercises;
mod explain;
mod terms;

use std::sync::LazyLock;

pub use self::exercises::exercises;
use crate::board::{
    Board, DIAGONAL, LEVEL_AND_UPRIGHT, Mask, Spot, bit, read_mover, split_fields, spots,
};
use crate::entry::{Family, GameEntry};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::games::jumping::chains::{self, JumpBoard, JumpMove, JumpPieces};
use crate::scene::{Piece, Shape, Surface};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

const SIDES: &[&str] = &["cat", "mice"];
const CAT: Side = Side::First;
const MICE: Side = Side::Second;
const LETTERS: [char; 2] = ['C', 'M'];
const PIECES: [Piece; 2] = [Piece::Cat, Piece::Mouse];
const ALL_MICE: u32 = 13;
/// The cat wins when only this many mice remain, after its tenth capture.
const TOO_FEW: u32 = 3;

pub const ENTRY: GameEntry = GameEntry {
    id: "cat-and-mice",
    family: Family::Blocking,
    section: "3.3",
    sides: SIDES,
    options: &[],
    build: |_| Ok(Box::new(CatAndMice)),
};

static FIELD: LazyLock<JumpBoard> = LazyLock::new(|| {
    let cross = Board::grid(7, 7, |column, row| {
        column.abs_diff(3) <= 1 || row.abs_diff(3) <= 1
    });
    let ruled = cross.ruled(&LEVEL_AND_UPRIGHT, |_, _| true);
    JumpBoard::new(ruled.ruled(&DIAGONAL, |column, row| (column + row) % 2 == 0))
});

#[derive(Clone, Copy, Debug)]
pub struct CatAndMice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CatAndMicePosition {
    mice: Mask,
    cat: Spot,
    mover: Side,
}

/// These points and their neighbours.
#[inline]
fn around(points: Mask) -> Mask {
    let board = &FIELD.board;
    spots(points).fold(points, |all, spot| all | board.neighbours(spot))
}

impl CatAndMicePosition {
    #[inline]
    fn hunt_of(&self, side: Side) -> JumpPieces {
        let pieces = [bit(self.cat), self.mice];
        JumpPieces {
            hunters: pieces[side.index()],
            prey: pieces[side.other().index()],
        }
    }

    /// How many more captures the cat needs to win.
    #[inline]
    fn captures_needed(&self) -> u32 {
        self.mice.count_ones().saturating_sub(TOO_FEW)
    }

    /// Where the cat could walk if the mice stood still.
    fn cats_ground(&self) -> Mask {
        let (mut ground, mut latest) = (0, bit(self.cat));
        while latest != 0 {
            ground |= latest;
            latest = around(latest) & !ground & !self.mice;
        }
        ground
    }
}

impl GameRules for CatAndMice {
    type Position = CatAndMicePosition;
    type Move = JumpMove;

    fn sides(&self) -> &'static [&'static str] {
        SIDES
    }

    fn start(&self) -> CatAndMicePosition {
        let centre = FIELD.board.named("d4").trailing_zeros() as Spot;
        CatAndMicePosition {
            mice: FIELD.board.such_that(|_, row| row < 3),
            cat: centre,
            mover: CAT,
        }
    }

    #[inline]
    fn mover(&self, chase: &CatAndMicePosition) -> Side {
        chase.mover
    }

    #[inline]
    fn moves(&self, chase: &CatAndMicePosition, moves: &mut Vec<JumpMove>) {
        let captures_needed = chase.captures_needed();
        if captures_needed > 0 {
            if chase.mover == CAT {
                FIELD.chains(chase.hunt_of(CAT), captures_needed, moves);
            }
            FIELD.steps(chase.hunt_of(chase.mover), moves);
        }
    }

    #[inline]
    fn play(&self, chase: &CatAndMicePosition, played: JumpMove) -> CatAndMicePosition {
        match chase.mover {
            CAT => CatAndMicePosition {
                mice: chase.mice ^ played.taken,
                cat: played.to,
                mover: MICE,
            },
            MICE => CatAndMicePosition {
                mice: chase.mice ^ played.shift(),
                cat: chase.cat,
                mover: CAT,
            },
        }
    }

    /// One cat cannot block four mice, so they always have a move.
    #[inline]
    fn outcome(&self, chase: &CatAndMicePosition) -> Option<Outcome> {
        let hunt = chase.hunt_of(CAT);
        if chase.captures_needed() == 0 {
            return Some(Outcome::win(CAT, "ten_mice_eaten"));
        }
        (chase.mover == CAT && !FIELD.can_step(hunt) && !FIELD.can_jump(hunt))
            .then(|| Outcome::win(MICE, "cat_shut_in"))
    }

    fn material(&self, chase: &CatAndMicePosition) -> u32 {
        chase.mice.count_ones() + 1
    }

    fn removes(&self, _: &CatAndMicePosition, played: JumpMove) -> u32 {
        played.taken.count_ones()
    }
}

impl Drawing for CatAndMice {
    fn picks(&self, chase: &CatAndMicePosition, played: JumpMove) -> Vec<Pick> {
        FIELD.picks(chase.hunt_of(chase.mover), played)
    }

    fn pick_paths(&self, chase: &CatAndMicePosition, played: JumpMove) -> Vec<Vec<Pick>> {
        FIELD.pick_paths(chase.hunt_of(chase.mover), played)
    }

    fn scene(&self, chase: &CatAndMicePosition) -> Scene {
        let pieces = [(Piece::Cat, bit(chase.cat)), (Piece::Mouse, chase.mice)];
        let mut scene = FIELD.board.scene(Surface::Wood, |_| Shape::Point, &pieces);
        scene
            .notes
            .push(Message::new("cat-hunger").with("count", chase.captures_needed()));
        scene
    }

    fn pieces(&self) -> &'static [Piece] {
        &[Piece::Mouse, Piece::Cat]
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let rows = FIELD
            .board
            .write_pieces(LETTERS, PIECES.map(|piece| FIELD.board.shown(scene, piece)));
        Some(format!("{rows} {}", LETTERS[mover.index()]))
    }

    fn trace(&self, chase: &CatAndMicePosition, played: JumpMove) -> Vec<Scene> {
        let after = self.scene(&self.play(chase, played));
        FIELD.frames(chase.hunt_of(chase.mover), played, self.scene(chase), after)
    }
}

impl Notation for CatAndMice {
    fn read_position(&self, text: &str) -> Result<CatAndMicePosition, Message> {
        let [rows, mover] = split_fields(text, || self.write_position(&self.start()))?;
        let [cats, mice] = FIELD.board.read_pieces(LETTERS, &rows)?;
        if !cats.is_power_of_two() || !(TOO_FEW..=ALL_MICE).contains(&mice.count_ones()) {
            return Err(Message::new("cat-count")
                .with("cats", cats.count_ones())
                .with("mice", mice.count_ones()));
        }
        Ok(CatAndMicePosition {
            mice,
            cat: cats.trailing_zeros() as Spot,
            mover: read_mover(LETTERS, &mover)?,
        })
    }

    fn write_position(&self, chase: &CatAndMicePosition) -> String {
        let rows = FIELD
            .board
            .write_pieces(LETTERS, [bit(chase.cat), chase.mice]);
        format!("{rows} {}", LETTERS[chase.mover.index()])
    }

    fn is_move_text(&self, word: &str) -> bool {
        FIELD.is_move_text(word)
    }

    fn read_move(&self, chase: &CatAndMicePosition, word: &str) -> Result<JumpMove, Message> {
        let read = FIELD.read(chase.hunt_of(chase.mover), word)?;
        let why = if chase.mover == CAT {
            "cat-already-won"
        } else {
            "cat-mice-cannot-jump"
        };
        chains::among(self.legal_moves(chase), read).ok_or_else(|| Message::new(why))
    }
}

impl Search for CatAndMice {
    fn images(&self, chase: &CatAndMicePosition) -> Vec<CatAndMicePosition> {
        let image = |[mice, cat]: [Mask; 2]| CatAndMicePosition {
            mice,
            cat: cat.trailing_zeros() as Spot,
            ..*chase
        };
        let images = FIELD.board.images([chase.mice, bit(chase.cat)]);
        images.into_iter().map(image).collect()
    }

    #[inline]
    fn count_terms(&self, chase: &CatAndMicePosition, tally: &mut impl Tally) {
        terms::count(*chase, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("cat-and-mice")
    }
}
