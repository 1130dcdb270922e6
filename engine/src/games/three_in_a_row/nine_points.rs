//! The four games on nine points, in which the first row of three ends play.

mod avoid;
mod explain;
mod steps;

use std::sync::LazyLock;

use serde::Deserialize;

use super::rows::{MoveOptions, NOWHERE, Points, RowBoard, hands_note, point, somewhere};
use crate::board::{Board, DIAGONAL, LEVEL_AND_UPRIGHT, Mask, Spot, spots};
use crate::entry::{Family, GameEntry, RuleOption, Rules, typed};
use crate::games::stones;
use crate::scene::{Mark, Piece, Shape, Surface};
use crate::solve::{self, Solver};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, notation};

const CENTRE: Spot = 4;
const MARKERS: &[&str] = &["crosses", "noughts"];

pub const NOUGHTS_AND_CROSSES: GameEntry = GameEntry {
    id: "noughts-and-crosses",
    family: Family::ThreeInARow,
    section: "2.1",
    sides: MARKERS,
    options: &[],
    build: |_| Ok(Box::new(NinePoints::NoughtsAndCrosses)),
};

pub const THREE_IN_A_ROW: GameEntry = GameEntry {
    id: "three-in-a-row",
    section: "2.2",
    sides: stones::SIDES,
    options: &[RuleOption::choice("reach", &["anywhere", "adjacent"])],
    build: |rules| Ok(Box::new(NinePoints::three_in_a_row(rules)?)),
    ..NOUGHTS_AND_CROSSES
};

pub const AVOID: GameEntry = GameEntry {
    id: "avoid-three-in-a-row",
    section: "2.3",
    build: |_| Ok(Box::new(NinePoints::Avoid)),
    ..NOUGHTS_AND_CROSSES
};

pub const THREE_MENS: GameEntry = GameEntry {
    id: "three-mens-morris",
    section: "2.4",
    sides: stones::SIDES,
    build: |_| Ok(Box::new(NinePoints::ThreeMens)),
    ..NOUGHTS_AND_CROSSES
};

/// Its lines are the rows that win, and the only ways to slide in three men's morris.
static LINED: LazyLock<RowBoard> = LazyLock::new(|| {
    let board = Board::full(3, 3).ruled(&LEVEL_AND_UPRIGHT, |_, _| true);
    RowBoard::on(board.ruled(&DIAGONAL, |column, row| (column + row) % 2 == 0))
});

/// The same rows, with every cell joined to all those round it.
static SQUARED: LazyLock<RowBoard> = LazyLock::new(|| {
    let board = Board::full(3, 3).ruled(&LEVEL_AND_UPRIGHT, |_, _| true);
    RowBoard::on(board.ruled(&DIAGONAL, |_, _| true))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NinePoints {
    NoughtsAndCrosses,
    Avoid,
    ThreeInARow(Reach),
    ThreeMens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Anywhere,
    Adjacent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NinePointsPosition {
    pieces: [u16; 2],
    mover: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NinePointsMove {
    from: Spot,
    to: Spot,
}

impl NinePointsPosition {
    pub fn of(&self, side: Side) -> Points {
        self.pieces[side.index()].into()
    }

    fn masks(&self) -> [Mask; 2] {
        self.pieces.map(Mask::from)
    }
}

impl NinePoints {
    pub fn three_in_a_row(rules: &Rules) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct ReachOption {
            reach: Reach,
        }
        Ok(Self::ThreeInARow(typed::<ReachOption>(rules)?.reach))
    }

    pub fn rows(&self) -> &'static RowBoard {
        match self {
            Self::ThreeInARow(_) => &SQUARED,
            _ => &LINED,
        }
    }

    /// Whether this is a pencil-and-paper game, in which marks never move.
    fn is_drawn(&self) -> bool {
        matches!(self, Self::NoughtsAndCrosses | Self::Avoid)
    }

    fn letters(&self) -> [char; 2] {
        if self.is_drawn() {
            ['X', 'O']
        } else {
            stones::LETTERS
        }
    }

    fn turn(&self, position: &NinePointsPosition) -> MoveOptions {
        let own = position.of(position.mover);
        MoveOptions {
            own,
            free: self.rows().all & !(own | position.of(position.mover.other())),
            is_placing: self.is_drawn() || own.count_ones() < 3,
            goes_anywhere: *self == Self::ThreeInARow(Reach::Anywhere),
        }
    }

    fn targets(&self, turn: MoveOptions, from: Spot) -> Mask {
        match turn.goes_anywhere {
            true => turn.free.into(),
            false => self.rows().board.neighbours(from) & Mask::from(turn.free),
        }
    }

    /// The row made by the last move, if it made one.
    fn last_row(&self, position: &NinePointsPosition) -> Points {
        self.rows().lined_up(position.of(position.mover.other()))
    }

    fn in_hand(&self, position: &NinePointsPosition, side: Side) -> u32 {
        3u32.saturating_sub(position.of(side).count_ones())
    }
}

impl GameRules for NinePoints {
    type Position = NinePointsPosition;
    type Move = NinePointsMove;

    fn sides(&self) -> &'static [&'static str] {
        if self.is_drawn() {
            MARKERS
        } else {
            stones::SIDES
        }
    }

    fn start(&self) -> NinePointsPosition {
        NinePointsPosition {
            pieces: [0; 2],
            mover: Side::First,
        }
    }

    fn mover(&self, position: &NinePointsPosition) -> Side {
        position.mover
    }

    fn moves(&self, position: &NinePointsPosition, moves: &mut Vec<NinePointsMove>) {
        if self.last_row(position) != 0 {
            return;
        }
        let turn = self.turn(position);
        if turn.is_placing {
            return moves
                .extend(spots(turn.free.into()).map(|to| NinePointsMove { from: NOWHERE, to }));
        }
        for from in spots(turn.own.into()) {
            moves.extend(spots(self.targets(turn, from)).map(|to| NinePointsMove { from, to }));
        }
    }

    fn play(&self, position: &NinePointsPosition, step: NinePointsMove) -> NinePointsPosition {
        let mut pieces = position.pieces;
        pieces[position.mover.index()] ^= (point(step.from) | point(step.to)) as u16;
        NinePointsPosition {
            pieces,
            mover: position.mover.other(),
        }
    }

    /// Three pieces that are not in a row cannot shut in three others, so nobody is ever blocked.
    fn outcome(&self, position: &NinePointsPosition) -> Option<Outcome> {
        match self.last_row(position) {
            0 => (self.turn(position).free == 0).then(|| Outcome::draw("board_full")),
            _ if *self == Self::Avoid => Some(Outcome::win(position.mover, "row_loses")),
            _ => Some(Outcome::win(position.mover.other(), "three_in_a_row")),
        }
    }

    fn material(&self, _: &NinePointsPosition) -> u32 {
        if self.is_drawn() { 9 } else { 6 }
    }
}

impl Drawing for NinePoints {
    fn picks(&self, _: &NinePointsPosition, step: NinePointsMove) -> Vec<Pick> {
        let touched = [step.from, step.to].into_iter().filter_map(somewhere);
        touched.map(|spot| self.rows().board.pick(spot)).collect()
    }

    fn scene(&self, position: &NinePointsPosition) -> Scene {
        let board = &self.rows().board;
        let (surface, shape) = match self {
            Self::ThreeMens => (Surface::Wood, Shape::Point),
            Self::ThreeInARow(_) => (Surface::Wood, Shape::Cell { dark: false }),
            _ => (Surface::Paper, Shape::Cell { dark: false }),
        };
        let pieces = [0, 1].map(|side| (self.pieces()[side], position.masks()[side]));
        let mut scene = board.scene(surface, |_| shape, &pieces);
        board.mark(&mut scene, self.last_row(position).into(), Mark::Highlight);
        if !self.is_drawn() {
            let hands = Side::BOTH.map(|side| self.in_hand(position, side));
            scene.notes.extend(hands_note(hands));
        }
        scene
    }

    fn pieces(&self) -> &'static [Piece] {
        if self.is_drawn() {
            &[Piece::Cross, Piece::Nought]
        } else {
            &stones::STONES
        }
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let board = &self.rows().board;
        let pieces = [0, 1].map(|side| board.shown(scene, self.pieces()[side]));
        Some(board.write_sides(self.letters(), pieces, mover))
    }
}

impl Notation for NinePoints {
    fn read_position(&self, text: &str) -> Result<NinePointsPosition, Message> {
        let example = || {
            self.write_position(&self.play(
                &self.start(),
                NinePointsMove {
                    from: NOWHERE,
                    to: 4,
                },
            ))
        };
        let (pieces, mover) = self
            .rows()
            .board
            .read_sides(self.letters(), text, example)?;
        let [first, second] = pieces.map(Mask::count_ones);
        if !self.is_drawn() && first.max(second) > 3 {
            return Err(Message::new("position-too-many-pieces").with("most", 3));
        }
        let all_placed = !self.is_drawn() && [first, second] == [3, 3];
        if !all_placed && first != second + mover.index() as u32 {
            let [first, second] = self.letters().map(String::from);
            return Err(Message::new("position-out-of-turn")
                .with("first", first)
                .with("second", second));
        }
        let position = NinePointsPosition {
            pieces: pieces.map(|mask| mask as u16),
            mover,
        };
        match self.rows().lined_up(position.of(mover)) {
            0 => Ok(position),
            _ => Err(Message::new("position-past-the-end")),
        }
    }

    fn write_position(&self, position: &NinePointsPosition) -> String {
        self.rows()
            .board
            .write_sides(self.letters(), position.masks(), position.mover)
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        let board = &self.rows().board;
        if self.is_drawn() {
            return stones::split_placements(board, text);
        }
        notation::readable_words(notation::words(text)?, |word| self.is_move_text(word))
    }

    fn is_move_text(&self, word: &str) -> bool {
        let named = self.rows().board.spots_in(word);
        !word.contains(['x', 'X']) && named.is_some_and(|named| named.len() <= 2)
    }

    fn read_move(
        &self,
        position: &NinePointsPosition,
        word: &str,
    ) -> Result<NinePointsMove, Message> {
        let (from, to) = match self.rows().board.spots_in(word).as_deref() {
            Some(&[to]) => (NOWHERE, to),
            Some(&[from, to]) => (from, to),
            _ => return Err(Message::new("move-not-legal")),
        };
        let obstacle = self
            .rows()
            .obstacle(self.turn(position), somewhere(from), to);
        obstacle.map_or(Ok(NinePointsMove { from, to }), Err)
    }
}

impl Search for NinePoints {
    fn images(&self, position: &NinePointsPosition) -> Vec<NinePointsPosition> {
        let images = self.rows().board.images(position.masks());
        let image = |(pieces, mover): ([Mask; 2], Side)| NinePointsPosition {
            pieces: pieces.map(|mask| mask as u16),
            mover,
        };
        stones::in_both_colours(images, position.mover)
            .map(image)
            .collect()
    }

    fn evaluate(&self, position: &NinePointsPosition) -> i32 {
        let free = self.turn(position).free;
        let threats = |side| (self.rows().gaps(position.of(side)) & free).count_ones() as i32;
        let lead = 10 * (threats(position.mover) - threats(position.mover.other()));
        if *self == Self::Avoid { -lead } else { lead }
    }

    fn solver(&self) -> Option<Solver<Self>> {
        Some(solve::table(self, self))
    }
}
