//! Six, nine and twelve men's morris: closing a mill removes an enemy piece.

mod boards;
pub mod exercises;
mod explain;
mod numbering;
mod position;
mod table;
mod terms;
mod text;

use serde::Deserialize;

use self::boards::MorrisBoard;
pub use self::position::MorrisPosition;
use super::rows::{MoveOptions, NOWHERE, Points, RowBoard, hands_note, point, somewhere};
use crate::board::{Mask, Spot, spots};
use crate::entry::{Family, GameEntry, RuleOption, Rules, typed};
use crate::game::evaluation::{Tally, Weights};
use crate::game::tables::{Table, TableMaker};
use crate::games::stones::{self, STONES};
use crate::scene::{Mark, Piece, Shape, Surface};
use crate::solve::Solver;
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, notation};

/// The game is drawn after this many moves without a removal: fifty by each side.
const QUIET_LIMIT: u32 = 100;
/// After this many moves without a removal, a note beside the board warns of the draw.
const QUIET_WARNING: u32 = 60;

const FLYING: RuleOption = RuleOption::flag("flying", false);
const ALL_IN_MILLS: RuleOption = RuleOption::choice("all_in_mills", &["protected", "takeable"]);

pub const SIX: GameEntry = GameEntry {
    id: "six-mens-morris",
    family: Family::ThreeInARow,
    section: "2.5",
    sides: stones::SIDES,
    options: &[FLYING, ALL_IN_MILLS],
    build: |rules| Ok(Box::new(Morris::six(rules)?)),
};

pub const NINE: GameEntry = GameEntry {
    id: "nine-mens-morris",
    section: "2.6",
    build: |rules| Ok(Box::new(Morris::nine(rules)?)),
    ..SIX
};

pub const TWELVE: GameEntry = GameEntry {
    id: "twelve-mens-morris",
    section: "2.7",
    options: &[
        FLYING,
        ALL_IN_MILLS,
        RuleOption::choice("full_board", &["loss", "draw"]),
    ],
    build: |rules| Ok(Box::new(Morris::twelve(rules)?)),
    ..SIX
};

#[derive(Clone, Copy, Debug)]
pub struct Morris {
    layout: &'static MorrisBoard,
    options: MorrisOptions,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
struct MorrisOptions {
    flying: bool,
    all_in_mills: AllInMills,
    full_board: FullBoard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum AllInMills {
    #[default]
    Protected,
    Takeable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FullBoard {
    #[default]
    Loss,
    Draw,
}

/// `from` is [`NOWHERE`] for a placement, and `taken` when nothing is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct MorrisMove {
    from: Spot,
    to: Spot,
    taken: Spot,
}

impl MorrisMove {
    #[inline]
    fn quiet(from: Spot, to: Spot) -> Self {
        Self {
            from,
            to,
            taken: NOWHERE,
        }
    }
}

impl Morris {
    pub fn six(rules: &Rules) -> Result<Self, Message> {
        Self::on(&boards::SIX, rules)
    }

    pub fn nine(rules: &Rules) -> Result<Self, Message> {
        Self::on(&boards::NINE, rules)
    }

    pub fn twelve(rules: &Rules) -> Result<Self, Message> {
        Self::on(&boards::TWELVE, rules)
    }

    fn on(layout: &'static MorrisBoard, rules: &Rules) -> Result<Self, Message> {
        Ok(Self {
            layout,
            options: typed(rules)?,
        })
    }

    #[inline]
    pub fn rows(&self) -> &'static RowBoard {
        &self.layout.rows
    }

    #[inline]
    fn turn(&self, men: MorrisPosition, side: Side) -> MoveOptions {
        let own = men.points(side);
        MoveOptions {
            own,
            free: self.rows().all & !(own | men.points(side.other())),
            is_placing: men.hand(side) > 0,
            goes_anywhere: self.options.flying && men.left(side) == 3,
        }
    }

    #[inline]
    fn removable(&self, enemy: Points) -> Points {
        match enemy & !self.rows().lined_up(enemy) {
            0 if self.options.all_in_mills == AllInMills::Takeable => enemy,
            loose => loose,
        }
    }

    #[inline]
    fn closes_mill(&self, own: Points, from: Spot, to: Spot) -> bool {
        self.rows().gaps(own & !point(from)) & point(to) != 0
    }

    /// Every way that a piece can go to one of `targets`, before any removal.
    #[inline]
    fn for_each_way(&self, turn: MoveOptions, targets: Points, mut visit: impl FnMut(Spot, Spot)) {
        if turn.is_placing {
            spots(targets.into()).for_each(|to| visit(NOWHERE, to));
        } else if turn.goes_anywhere {
            for from in spots(turn.own.into()) {
                spots(targets.into()).for_each(|to| visit(from, to));
            }
        } else {
            let slides = self.layout.slides_between(turn.own, targets);
            for (half, ways) in self.layout.slides.chunks_exact(64).enumerate() {
                for index in spots((slides >> (64 * half)) as u64) {
                    let (from, to) = ways[usize::from(index) % 64];
                    visit(from, to);
                }
            }
        }
    }

    fn is_blocked(&self, turn: MoveOptions) -> bool {
        match turn.is_placing || turn.goes_anywhere {
            true => turn.free == 0,
            false => self.layout.slides_between(turn.own, turn.free) == 0,
        }
    }

    /// The mills that a side could close if it were its turn.
    pub fn open_mills(&self, men: MorrisPosition, side: Side) -> Points {
        let (turn, mut open) = (self.turn(men, side), 0);
        self.for_each_way(turn, self.rows().gaps(turn.own) & turn.free, |from, to| {
            open |= if self.closes_mill(turn.own, from, to) {
                point(to)
            } else {
                0
            };
        });
        open
    }
}

impl GameRules for Morris {
    type Position = MorrisPosition;
    type Move = MorrisMove;

    fn sides(&self) -> &'static [&'static str] {
        stones::SIDES
    }

    fn start(&self) -> MorrisPosition {
        MorrisPosition::new([0; 2], [self.layout.men; 2], 0, Side::First)
    }

    #[inline]
    fn mover(&self, men: &MorrisPosition) -> Side {
        men.mover()
    }

    /// Moves that close a mill come first, which makes searches faster.
    #[inline]
    fn moves(&self, &men: &MorrisPosition, moves: &mut Vec<MorrisMove>) {
        if men.left(men.mover()) < 3 || men.quiet() >= QUIET_LIMIT {
            return;
        }
        let turn = self.turn(men, men.mover());
        let gaps = self.rows().gaps(turn.own) & turn.free;
        if gaps != 0 {
            self.for_each_way(turn, gaps, |from, to| {
                let removable = match self.closes_mill(turn.own, from, to) {
                    true => self.removable(men.points(men.mover().other())),
                    false => 0,
                };
                match removable {
                    0 => moves.push(MorrisMove::quiet(from, to)),
                    _ => moves.extend(spots(removable.into()).map(|taken| MorrisMove {
                        from,
                        to,
                        taken,
                    })),
                }
            });
        }
        self.for_each_way(turn, turn.free & !gaps, |from, to| {
            moves.push(MorrisMove::quiet(from, to))
        });
    }

    #[inline]
    fn play(&self, men: &MorrisPosition, played: MorrisMove) -> MorrisPosition {
        men.after(point(played.from), point(played.to), point(played.taken))
    }

    #[inline]
    fn outcome(&self, &men: &MorrisPosition) -> Option<Outcome> {
        let (turn, winner) = (self.turn(men, men.mover()), men.mover().other());
        if men.left(men.mover()) < 3 {
            Some(Outcome::win(winner, "two_pieces"))
        } else if turn.free == 0 && self.options.full_board == FullBoard::Draw {
            Some(Outcome::draw("board_full"))
        } else if self.is_blocked(turn) {
            Some(Outcome::win(winner, "blocked"))
        } else {
            (men.quiet() >= QUIET_LIMIT).then(|| Outcome::draw("fifty_moves"))
        }
    }

    fn repetition_key(&self, men: &MorrisPosition) -> MorrisPosition {
        men.without_counter()
    }

    fn material(&self, men: &MorrisPosition) -> u32 {
        men.left(Side::First) + men.left(Side::Second)
    }

    fn removes(&self, _: &MorrisPosition, played: MorrisMove) -> u32 {
        (played.taken != NOWHERE).into()
    }
}

impl Drawing for Morris {
    fn picks(&self, _: &MorrisPosition, played: MorrisMove) -> Vec<Pick> {
        let touched = [played.from, played.to, played.taken]
            .into_iter()
            .filter_map(somewhere);
        touched.map(|spot| self.rows().board.pick(spot)).collect()
    }

    fn scene(&self, men: &MorrisPosition) -> Scene {
        let pieces = Side::BOTH.map(|side| (Piece::Stone(side), men.points(side).into()));
        let mut scene = self
            .rows()
            .board
            .scene(Surface::Wood, |_| Shape::Point, &pieces);
        scene
            .notes
            .extend(hands_note(Side::BOTH.map(|side| men.hand(side))));
        if (QUIET_WARNING..QUIET_LIMIT).contains(&men.quiet()) {
            scene
                .notes
                .push(Message::new("morris-draw-near").with("count", QUIET_LIMIT - men.quiet()));
        }
        scene
    }

    fn pieces(&self) -> &'static [Piece] {
        &STONES
    }

    /// A position that a teacher sets up has no pieces in hand, unless the board is empty.
    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let points = STONES.map(|stone| self.rows().board.shown(scene, stone));
        let hand = if points == [0; 2] { self.layout.men } else { 0 };
        Some(text::write_position(
            self,
            points,
            MorrisPosition::new([0; 2], [hand; 2], 0, mover),
        ))
    }

    /// A removal is a frame of its own, after one that shows the mill.
    fn trace(&self, men: &MorrisPosition, played: MorrisMove) -> Vec<Scene> {
        let moved = self.play(men, MorrisMove::quiet(played.from, played.to));
        let mut frames = vec![self.scene(&moved).reached_from(&self.scene(men))];
        if played.taken != NOWHERE {
            let own = moved.points(men.mover());
            let others = self.rows().lined_up(own & !point(played.to));
            let mill = self.rows().lined_up(own) & !others;
            let removed = self.scene(&self.play(men, played)).reached_from(&frames[0]);
            self.rows()
                .board
                .mark(&mut frames[0], mill.into(), Mark::Highlight);
            frames.push(removed);
        }
        frames
    }
}

impl Notation for Morris {
    fn read_position(&self, text: &str) -> Result<MorrisPosition, Message> {
        text::read_position(self, text)
    }

    fn write_position(&self, &men: &MorrisPosition) -> String {
        let points = Side::BOTH.map(|side| men.points(side).into());
        text::write_position(self, points, men)
    }

    fn write_move(&self, _: &MorrisPosition, played: MorrisMove) -> String {
        text::write_move(self, played)
    }

    fn is_move_text(&self, word: &str) -> bool {
        self.rows()
            .board
            .spots_in(word)
            .is_some_and(|named| named.len() <= 3)
    }

    /// Also accepts spaces round the `x` of a removal.
    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        let text = text.replace(['X', '×'], "x");
        let joined = text.split('x').map(str::trim).collect::<Vec<_>>().join("x");
        notation::readable_words(notation::words(&joined)?, |word| self.is_move_text(word))
    }

    fn read_move(&self, &men: &MorrisPosition, word: &str) -> Result<MorrisMove, Message> {
        text::read_move(self, men, word)
    }
}

impl Search for Morris {
    fn table_maker(&self) -> Option<&dyn TableMaker> {
        (self.layout.men == numbering::MEN).then_some(self)
    }

    fn solver_with(&self, table: Table) -> Option<Solver<Self>> {
        Some(table::solver(*self, table))
    }

    fn images(&self, &men: &MorrisPosition) -> Vec<MorrisPosition> {
        let points = Side::BOTH.map(|side| men.points(side).into());
        let image = |(points, mover): ([Mask; 2], Side)| {
            let mut hands = Side::BOTH.map(|side| men.hand(side));
            hands.rotate_left(usize::from(mover != men.mover()));
            MorrisPosition::new(points.map(|mask| mask as Points), hands, men.quiet(), mover)
        };
        let images = self.rows().board.images(points);
        stones::in_both_colours(images, men.mover())
            .map(image)
            .collect()
    }

    #[inline]
    fn count_terms(&self, men: &MorrisPosition, tally: &mut impl Tally) {
        terms::count(self, *men, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        self.layout.weights
    }
}
