//! Alquerque: step along the lines, and capture by jumping.

mod exercises;
mod explain;
mod terms;

use std::sync::LazyLock;

use serde::Deserialize;

pub use self::exercises::exercises;
use super::chains::{self, JumpBoard, JumpMove, JumpPieces};
use crate::board::{
    Board, DIAGONAL, LEVEL_AND_UPRIGHT, Mask, bit, read_mover, split_fields, spots,
};
use crate::entry::{Family, GameEntry, RuleOption, typed};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::games::stones::{LETTERS, SIDES, STONES, in_both_colours};
use crate::scene::{Mark, Piece, Shape, Surface};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side};

const EACH_SIDE: u32 = 12;
/// The game ends after this many moves without a capture: forty by each side.
const MOST_QUIET: u8 = 80;

pub const ENTRY: GameEntry = GameEntry {
    id: "alquerque",
    family: Family::Jumping,
    section: "4.4",
    sides: SIDES,
    options: &[RuleOption::choice("capture", &["huff", "compulsory"])],
    build: |rules| Ok(Box::new(typed::<Alquerque>(rules)?)),
};

static FIELD: LazyLock<JumpBoard> = LazyLock::new(|| {
    let board = Board::full(5, 5).ruled(&LEVEL_AND_UPRIGHT, |_, _| true);
    JumpBoard::new(board.ruled(&DIAGONAL, |column, row| (column + row) % 2 == 0))
});

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Alquerque {
    capture: CaptureRule,
}

/// What happens when a player makes a plain step although a capture is available.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CaptureRule {
    /// The step is cancelled, and the mover loses a piece, which is recorded in the move's `taken`.
    Huff,
    Compulsory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlquerquePosition {
    of: [Mask; 2],
    mover: Side,
    /// Moves by either side since the last capture.
    quiet: u8,
}

impl AlquerquePosition {
    #[inline]
    fn hunt(&self) -> JumpPieces {
        JumpPieces {
            hunters: self.of[self.mover.index()],
            prey: self.of[self.mover.other().index()],
        }
    }

    fn lead(&self, side: Side) -> i32 {
        self.of[side.index()].count_ones() as i32
            - self.of[side.other().index()].count_ones() as i32
    }

    #[inline]
    fn is_huff(&self, played: JumpMove) -> bool {
        played.taken & self.hunt().hunters != 0
    }
}

impl GameRules for Alquerque {
    type Position = AlquerquePosition;
    type Move = JumpMove;

    fn sides(&self) -> &'static [&'static str] {
        SIDES
    }

    fn start(&self) -> AlquerquePosition {
        let black = FIELD
            .board
            .such_that(|column, row| row < 2 || row == 2 && column > 2);
        let white = FIELD
            .board
            .such_that(|column, row| row > 2 || row == 2 && column < 2);
        AlquerquePosition {
            of: [black, white],
            mover: Side::First,
            quiet: 0,
        }
    }

    #[inline]
    fn mover(&self, stones: &AlquerquePosition) -> Side {
        stones.mover
    }

    #[inline]
    fn moves(&self, stones: &AlquerquePosition, moves: &mut Vec<JumpMove>) {
        let (field, hunt, base) = (&*FIELD, stones.hunt(), moves.len());
        if stones.quiet >= MOST_QUIET || hunt.prey == 0 {
            return;
        }
        field.chains(hunt, EACH_SIDE, moves);
        let jumpers = moves[base..]
            .iter()
            .fold(0, |all, chain| all | bit(chain.from));
        if jumpers != 0 && self.capture == CaptureRule::Compulsory {
            return;
        }
        let first_step = moves.len();
        field.steps(hunt, moves);
        for step in moves[first_step..].iter_mut().filter(|_| jumpers != 0) {
            step.taken = if jumpers & bit(step.from) != 0 {
                bit(step.from)
            } else {
                1 << jumpers.trailing_zeros()
            };
        }
    }

    #[inline]
    fn play(&self, stones: &AlquerquePosition, played: JumpMove) -> AlquerquePosition {
        let mut of = stones.of.map(|side| side & !played.taken);
        if !stones.is_huff(played) {
            of[stones.mover.index()] ^= played.shift();
        }
        AlquerquePosition {
            of,
            mover: stones.mover.other(),
            quiet: if played.taken == 0 {
                stones.quiet + 1
            } else {
                0
            },
        }
    }

    #[inline]
    fn outcome(&self, stones: &AlquerquePosition) -> Option<Outcome> {
        let hunt = stones.hunt();
        if hunt.prey == 0 {
            Some(Outcome::win(stones.mover, "no_pieces_left"))
        } else if hunt.hunters == 0 {
            Some(Outcome::win(stones.mover.other(), "no_pieces_left"))
        } else if !FIELD.can_step(hunt) && !FIELD.can_jump(hunt) {
            Some(Outcome::win(stones.mover.other(), "blocked"))
        } else {
            (stones.quiet >= MOST_QUIET).then(|| Outcome::draw("forty_quiet_moves"))
        }
    }

    fn repetition_key(&self, stones: &AlquerquePosition) -> AlquerquePosition {
        AlquerquePosition {
            quiet: 0,
            ..*stones
        }
    }

    fn material(&self, stones: &AlquerquePosition) -> u32 {
        (stones.of[0] | stones.of[1]).count_ones()
    }

    fn removes(&self, _: &AlquerquePosition, played: JumpMove) -> u32 {
        played.taken.count_ones()
    }

    fn takings(&self, stones: &AlquerquePosition, played: JumpMove) -> [u32; 2] {
        [stones.of[1], stones.of[0]].map(|lost| (lost & played.taken).count_ones())
    }
}

impl Drawing for Alquerque {
    fn picks(&self, stones: &AlquerquePosition, played: JumpMove) -> Vec<Pick> {
        FIELD.picks(stones.hunt(), played)
    }

    fn pick_paths(&self, stones: &AlquerquePosition, played: JumpMove) -> Vec<Vec<Pick>> {
        FIELD.pick_paths(stones.hunt(), played)
    }

    fn scene(&self, stones: &AlquerquePosition) -> Scene {
        FIELD.board.scene(
            Surface::Wood,
            |_| Shape::Point,
            &[0, 1].map(|side| (STONES[side], stones.of[side])),
        )
    }

    fn pieces(&self) -> &'static [Piece] {
        &STONES
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        Some(self.write_position(&AlquerquePosition {
            of: STONES.map(|piece| FIELD.board.shown(scene, piece)),
            mover,
            quiet: 0,
        }))
    }

    fn trace(&self, stones: &AlquerquePosition, played: JumpMove) -> Vec<Scene> {
        let mut after = self.scene(&self.play(stones, played));
        if !stones.is_huff(played) {
            return FIELD.frames(stones.hunt(), played, self.scene(stones), after);
        }
        FIELD.board.mark(&mut after, played.taken, Mark::Captured);
        let huffed = spots(played.taken)
            .map(|spot| Message::new("alquerque-huffed").with("site", FIELD.board.name(spot)));
        after.notes.extend(huffed);
        vec![after]
    }
}

impl Notation for Alquerque {
    fn read_position(&self, text: &str) -> Result<AlquerquePosition, Message> {
        let example = || self.write_position(&self.start());
        // The count of quiet moves may be left out.
        let [rows, mover, quiet] =
            split_fields(text, example).or_else(|_| split_fields(&format!("{text} 0"), example))?;
        let of = FIELD.board.read_pieces(LETTERS, &rows)?;
        if of.iter().any(|side| side.count_ones() > EACH_SIDE) || of == [0, 0] {
            return Err(Message::new("alquerque-count"));
        }
        let quiet = quiet.parse().ok().filter(|quiet| *quiet <= MOST_QUIET);
        Ok(AlquerquePosition {
            of,
            mover: read_mover(LETTERS, &mover)?,
            quiet: quiet.ok_or_else(|| Message::new("alquerque-quiet"))?,
        })
    }

    fn write_position(&self, stones: &AlquerquePosition) -> String {
        let rows = FIELD.board.write_pieces(LETTERS, stones.of);
        format!("{rows} {} {}", LETTERS[stones.mover.index()], stones.quiet)
    }

    fn is_move_text(&self, word: &str) -> bool {
        FIELD.is_move_text(word)
    }

    fn read_move(&self, stones: &AlquerquePosition, word: &str) -> Result<JumpMove, Message> {
        let read = FIELD.read(stones.hunt(), word)?;
        chains::among(self.legal_moves(stones), read)
            .ok_or_else(|| Message::new("alquerque-must-capture"))
    }
}

impl Search for Alquerque {
    fn images(&self, stones: &AlquerquePosition) -> Vec<AlquerquePosition> {
        let images = in_both_colours(FIELD.board.images(stones.of), stones.mover);
        images
            .map(|(of, mover)| AlquerquePosition {
                of,
                mover,
                ..*stones
            })
            .collect()
    }

    #[inline]
    fn count_terms(&self, stones: &AlquerquePosition, tally: &mut impl Tally) {
        terms::count(*stones, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("alquerque")
    }

    #[inline]
    fn must_capture(&self, stones: &AlquerquePosition) -> bool {
        FIELD.can_jump(stones.hunt())
    }
}
