//! Where the marbles stand, and how they move.

use super::cells::{BOARD, Heading, Hex, HexSet, each, set_of};
use crate::Side;

pub const BLACK: Side = Side::First;
pub const WHITE: Side = Side::Second;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub of: [HexSet; 2],
    /// How many each side has pushed off.
    pub score: [u8; 2],
    pub mover: Side,
    /// Counts the moves made in an exercise. In an ordinary game it stays at 0.
    pub made: u8,
}

/// One, two or three marbles in a row, each going one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct AbaloneMove {
    /// The rear marble of an in-line move, or the lowest-numbered marble of a sideways move.
    pub first: Hex,
    /// The direction from `first` to the other marbles.
    pub along: Heading,
    pub length: u8,
    pub heading: Heading,
    /// How many of the other side's marbles it pushes.
    pub pushed: u8,
}

impl AbaloneMove {
    pub fn is_in_line(self) -> bool {
        self.along == self.heading
    }

    /// The mover's marbles, from `first`.
    pub fn marbles(self) -> Vec<Hex> {
        self.first
            .ray(self.along)
            .take(self.length.into())
            .collect()
    }

    /// The other side's marbles that it pushes.
    pub fn victims(self) -> HexSet {
        let ahead = self.first.ray(self.heading).skip(self.length.into());
        set_of(ahead.take(self.pushed.into()))
    }

    #[inline]
    pub fn ejects(self) -> bool {
        let reach = self.heading.stride() * u32::from(self.length + self.pushed);
        self.pushed > 0 && self.first.bit().rotate_left(reach) & BOARD == 0
    }
}

/// The cells of every row of marbles, indexed by direction, length less one, and first cell. A
/// lookup is faster than rotating a 128-bit word.
static ROWS: [[[HexSet; 128]; 3]; 6] = {
    let (mut rows, mut index) = ([[[0; 128]; 3]; 6], 0);
    while index < 6 * 128 {
        let (way, first) = (index / 128, index % 128);
        rows[way][0][first] = 1 << first;
        rows[way][1][first] = 1 << first | Heading::ALL[way].shift(1 << first);
        rows[way][2][first] = 1 << first | Heading::ALL[way].shift(rows[way][1][first]);
        index += 1;
    }
    rows
};

#[inline(always)]
fn add(
    moves: &mut Vec<AbaloneMove>,
    firsts: HexSet,
    along: Heading,
    heading: Heading,
    counts: (u8, u8),
) {
    let (length, pushed) = counts;
    for first in each(firsts) {
        moves.push(AbaloneMove {
            first,
            along,
            length,
            heading,
            pushed,
        });
    }
}

impl Marbles {
    /// The position after turning or reflecting the whole board.
    #[must_use]
    pub fn moved(&self, to: fn(Hex) -> Hex) -> Self {
        Self {
            of: self.of.map(|cells| set_of(each(cells).map(to))),
            ..*self
        }
    }

    pub fn new(black: HexSet, white: HexSet, mover: Side) -> Self {
        Self {
            of: [black, white],
            score: [0, 0],
            mover,
            made: 0,
        }
    }

    #[inline]
    pub fn side(&self, side: Side) -> HexSet {
        self.of[side.index()]
    }

    pub fn count(&self, side: Side) -> u32 {
        self.side(side).count_ones()
    }

    #[inline]
    pub fn empty(&self) -> HexSet {
        BOARD & !(self.of[0] | self.of[1])
    }

    #[inline]
    #[must_use]
    pub fn with_mover(&self, mover: Side) -> Self {
        Self { mover, ..*self }
    }

    /// The rear marble of each possible push (a sumito): two against one, three against one, three
    /// against two.
    #[inline(always)]
    fn sumitos(&self, heading: Heading) -> [HexSet; 3] {
        let (own, enemy) = (self.side(self.mover), self.side(self.mover.other()));
        let back = |cells| heading.leading_to(cells);
        let one_enemy = enemy & back(!(own | enemy));
        let two_on = |pushed| own & back(own & back(pushed));
        let two_on_one = two_on(one_enemy);
        [
            two_on_one,
            own & back(two_on_one),
            own & back(two_on(enemy & back(one_enemy))),
        ]
    }

    /// The farthest marble of each row that the mover can push this way.
    #[inline(always)]
    pub fn pushable(&self, heading: Heading) -> HexSet {
        let [two_on_one, _, three_on_two] = self.sumitos(heading);
        let two_on = |cells| heading.shift(heading.shift(cells));
        two_on(two_on_one | two_on(three_on_two))
    }

    #[inline]
    pub fn can_push(&self) -> bool {
        Heading::ALL
            .iter()
            .any(|&heading| self.sumitos(heading) != [0; 3])
    }

    #[inline]
    pub fn pushes(&self, moves: &mut Vec<AbaloneMove>) {
        for heading in Heading::ALL {
            let [two_on_one, three_on_one, three_on_two] = self.sumitos(heading);
            add(moves, two_on_one, heading, heading, (2, 1));
            add(moves, three_on_one, heading, heading, (3, 1));
            add(moves, three_on_two, heading, heading, (3, 2));
        }
    }

    /// The moves that push nothing, the largest groups first.
    #[inline]
    pub fn quiet_moves(&self, moves: &mut Vec<AbaloneMove>) {
        let (own, empty) = (self.side(self.mover), self.empty());
        for heading in Heading::ALL {
            let one = own & heading.leading_to(empty);
            let two = own & heading.leading_to(one);
            add(
                moves,
                own & heading.leading_to(two),
                heading,
                heading,
                (3, 0),
            );
            add(moves, two, heading, heading, (2, 0));
            for along in Heading::AXES {
                if along != heading && along != heading.opposite() {
                    let pair = one & along.leading_to(one);
                    add(moves, one & along.leading_to(pair), along, heading, (3, 0));
                    add(moves, pair, along, heading, (2, 0));
                }
            }
            add(moves, one, heading, heading, (1, 0));
        }
    }

    /// Whether any move exists. If a group can move without pushing, so can one of its marbles, so
    /// only single marbles and pushes are tried.
    pub fn can_move(&self) -> bool {
        let (own, empty) = (self.side(self.mover), self.empty());
        Heading::ALL
            .iter()
            .any(|heading| heading.shift(own) & empty != 0)
            || self.can_push()
    }

    /// The marbles after a move, before the turn passes.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, played: AbaloneMove) -> Self {
        let rows = &ROWS[played.along as usize][usize::from(played.length - 1)];
        let first = played.first.index();
        let entered = rows[(first + played.heading.stride()) as usize % rows.len()];
        let (own, mut enemy, mut ejected) = (rows[first as usize % rows.len()] ^ entered, 0, 0);
        if played.pushed > 0 {
            let hit = entered & (self.of[0] | self.of[1]) & own;
            let landing = hit.rotate_left(played.heading.stride() * u32::from(played.pushed));
            (enemy, ejected) = (hit | landing & BOARD, u8::from(landing & BOARD == 0));
        }
        let ([black, white], [by_black, by_white]) = (self.of, self.score);
        let (of, score) = match self.mover {
            BLACK => ([black ^ own, white ^ enemy], [by_black + ejected, by_white]),
            WHITE => ([black ^ enemy, white ^ own], [by_black, by_white + ejected]),
        };
        Self { of, score, ..*self }
    }
}
