//! Edward de Bono's L game.

mod explain;

use std::sync::LazyLock;

use crate::board::{Board, Mask, Spot, bit, mask_of, read_mover, split_fields, spots};
use crate::entry::{Family, GameEntry};
use crate::games::stones::{self, LETTERS};
use crate::scene::{Piece, Shape, Surface};
use crate::solve::{self, Solver};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, notation};

pub const ENTRY: GameEntry = GameEntry {
    id: "l-game",
    family: Family::Blocking,
    section: "3.2",
    sides: stones::SIDES,
    options: &[],
    build: |_| Ok(Box::new(LGame)),
};

const PIECES: [Piece; 3] = [
    Piece::Block(Side::First),
    Piece::Block(Side::Second),
    Piece::Neutral,
];
const PIECE_LETTERS: [char; 3] = [LETTERS[0], LETTERS[1], 'o'];

pub static BOARD: LazyLock<Board> = LazyLock::new(|| Board::full(4, 4));

/// The 48 ways to lay an L, each as its cells from the top of the long arm to the foot.
static LAID: LazyLock<Vec<[Spot; 4]>> = LazyLock::new(|| {
    let arms = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    let mut laid = Vec::new();
    for top in spots(BOARD.all()) {
        for (across, up) in arms {
            for (aside, above) in [(up, across), (-up, -across)] {
                let steps = [
                    (0, 0),
                    (across, up),
                    (2 * across, 2 * up),
                    (2 * across + aside, 2 * up + above),
                ];
                let cells: Vec<_> = steps
                    .iter()
                    .filter_map(|&step| BOARD.step(top, step))
                    .collect();
                laid.extend(<[Spot; 4]>::try_from(cells));
            }
        }
    }
    laid
});

pub static SHAPES: LazyLock<Vec<u16>> =
    LazyLock::new(|| LAID.iter().map(|&cells| mask_of(cells) as u16).collect());

#[derive(Clone, Copy, Debug)]
pub struct LGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LPosition {
    pub ls: [u16; 2],
    pub neutrals: u16,
    pub mover: Side,
}

/// A move, given as the cells of the mover's L and of the neutral pieces after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LMove {
    l: u16,
    neutrals: u16,
}

impl LPosition {
    /// Where a side could lay its L.
    pub fn places_for(&self, side: Side) -> impl Iterator<Item = u16> {
        let (own, taken) = (
            self.ls[side.index()],
            self.ls[side.other().index()] | self.neutrals,
        );
        SHAPES
            .iter()
            .copied()
            .filter(move |&shape| shape & taken == 0 && shape != own)
    }

    fn masks(&self) -> [Mask; 3] {
        [self.ls[0], self.ls[1], self.neutrals].map(Mask::from)
    }

    /// The neutral piece's two cells, if one moves.
    fn neutral_move(&self, turn: LMove) -> impl Iterator<Item = Spot> {
        let (left, reached) = (
            self.neutrals & !turn.neutrals,
            turn.neutrals & !self.neutrals,
        );
        spots(left.into()).chain(spots(reached.into()))
    }
}

fn cells_of(shape: u16) -> [Spot; 4] {
    let index = SHAPES.iter().position(|&known| known == shape);
    index.map(|index| LAID[index]).unwrap_or_default()
}

fn in_every_order(cells: &[Spot]) -> Vec<Vec<Spot>> {
    let mut orders = vec![Vec::new()];
    for &cell in cells {
        let with_cell = |order: &Vec<Spot>, at| [&order[..at], &[cell], &order[at..]].concat();
        orders = orders
            .iter()
            .flat_map(|order| (0..=order.len()).map(|at| with_cell(order, at)))
            .collect();
    }
    orders
}

/// The eight rotations and reflections of up to four sets of cells, which are packed into one word.
fn images(packed: u64) -> [u64; 8] {
    let swap = |bits: u64, lower: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & (lower * 0x0001_0001_0001_0001);
        bits ^ differing ^ differing << distance
    };
    let across = |bits| swap(swap(bits, 0x5555, 1), 0x3333, 2);
    let upwards = |bits| swap(swap(bits, 0x0f0f, 4), 0x00ff, 8);
    let turned = swap(swap(packed, 0x0a0a, 3), 0x00cc, 6);
    let [a, b, c, d] = [packed, across(packed), turned, across(turned)];
    [a, b, c, d, upwards(a), upwards(b), upwards(c), upwards(d)]
}

fn cells_in(word: &str) -> Option<Vec<Spot>> {
    BOARD.spots_in(&word.replace(['/', '+', ':'], "-"))
}

fn write(pieces: [Mask; 3], mover: Side) -> String {
    format!(
        "{} {}",
        BOARD.write_pieces(PIECE_LETTERS, pieces),
        LETTERS[mover.index()]
    )
}

impl GameRules for LGame {
    type Position = LPosition;
    type Move = LMove;

    fn sides(&self) -> &'static [&'static str] {
        stones::SIDES
    }

    fn start(&self) -> LPosition {
        let cells = |names| BOARD.named(names) as u16;
        LPosition {
            ls: [cells("b3 b2 b1 c1"), cells("b4 c4 c3 c2")],
            neutrals: cells("a4 d1"),
            mover: Side::First,
        }
    }

    fn mover(&self, layout: &LPosition) -> Side {
        layout.mover
    }

    fn moves(&self, layout: &LPosition, moves: &mut Vec<LMove>) {
        let neutrals = layout.neutrals;
        for l in layout.places_for(layout.mover) {
            moves.push(LMove { l, neutrals });
            let free = !(l | neutrals | layout.ls[layout.mover.other().index()]);
            for staying in spots(neutrals.into()) {
                let to = |to| LMove {
                    l,
                    neutrals: (bit(staying) | bit(to)) as u16,
                };
                moves.extend(spots(free.into()).map(to));
            }
        }
    }

    fn play(&self, layout: &LPosition, turn: LMove) -> LPosition {
        let mut ls = layout.ls;
        ls[layout.mover.index()] = turn.l;
        LPosition {
            ls,
            neutrals: turn.neutrals,
            mover: layout.mover.other(),
        }
    }

    fn outcome(&self, layout: &LPosition) -> Option<Outcome> {
        let is_stuck = layout.places_for(layout.mover).next().is_none();
        is_stuck.then(|| Outcome::win(layout.mover.other(), "blocked"))
    }

    fn material(&self, _: &LPosition) -> u32 {
        4
    }
}

impl Drawing for LGame {
    fn picks(&self, layout: &LPosition, turn: LMove) -> Vec<Pick> {
        let touched = cells_of(turn.l)
            .into_iter()
            .chain(layout.neutral_move(turn));
        touched.map(|spot| BOARD.pick(spot)).collect()
    }

    fn pick_paths(&self, layout: &LPosition, turn: LMove) -> Vec<Vec<Pick>> {
        let path = |cells: Vec<Spot>| {
            let touched = cells.into_iter().chain(layout.neutral_move(turn));
            touched.map(|spot| BOARD.pick(spot)).collect()
        };
        in_every_order(&cells_of(turn.l))
            .into_iter()
            .map(path)
            .collect()
    }

    fn scene(&self, layout: &LPosition) -> Scene {
        let pieces = [0, 1, 2].map(|kind| (PIECES[kind], layout.masks()[kind]));
        BOARD.scene(Surface::Slate, |_| Shape::Cell { dark: false }, &pieces)
    }

    fn pieces(&self) -> &'static [Piece] {
        &PIECES
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        Some(write(PIECES.map(|piece| BOARD.shown(scene, piece)), mover))
    }

    /// The L first, and then the neutral piece, which may go where the L was.
    fn trace(&self, layout: &LPosition, turn: LMove) -> Vec<Scene> {
        let laid = self.scene(&self.play(
            layout,
            LMove {
                neutrals: layout.neutrals,
                ..turn
            },
        ));
        let shifted = (turn.neutrals != layout.neutrals)
            .then(|| self.scene(&self.play(layout, turn)).reached_from(&laid));
        [laid].into_iter().chain(shifted).collect()
    }
}

impl Notation for LGame {
    fn read_position(&self, text: &str) -> Result<LPosition, Message> {
        let [board, mover] = split_fields(text, || self.write_position(&self.start()))?;
        let [black, white, neutrals] = BOARD
            .read_pieces(PIECE_LETTERS, &board)?
            .map(|mask| mask as u16);
        let ls = [black, white];
        if let Some(side) = Side::BOTH
            .into_iter()
            .find(|side| !SHAPES.contains(&ls[side.index()]))
        {
            return Err(
                Message::new("l-game-no-l").with("letter", LETTERS[side.index()].to_string())
            );
        }
        if neutrals.count_ones() != 2 {
            return Err(Message::new("l-game-neutrals").with("found", neutrals.count_ones()));
        }
        Ok(LPosition {
            ls,
            neutrals,
            mover: read_mover(LETTERS, &mover)?,
        })
    }

    fn write_position(&self, layout: &LPosition) -> String {
        write(layout.masks(), layout.mover)
    }

    fn write_move(&self, layout: &LPosition, turn: LMove) -> String {
        let l = cells_of(turn.l).map(|spot| BOARD.name(spot)).concat();
        match layout.neutral_move(turn).collect::<Vec<_>>()[..] {
            [from, to] => format!("{l}/{}-{}", BOARD.name(from), BOARD.name(to)),
            _ => l,
        }
    }

    fn is_move_text(&self, word: &str) -> bool {
        cells_in(word).is_some_and(|cells| [4, 6].contains(&cells.len()))
    }

    /// People also put spaces between an L's cells, or before the neutral piece's move.
    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        let mut moves: Vec<String> = Vec::new();
        for word in notation::words(&text.replace(['/', '+'], " "))? {
            let count = |word: &str| cells_in(word).map_or(0, |cells| cells.len());
            match moves
                .last_mut()
                .map(|last| (count(last), count(&word), last))
            {
                Some((so_far @ 1..=3, more @ 1..=3, last)) if so_far + more <= 4 => {
                    last.push_str(&word)
                }
                Some((4, 2, last)) => *last = format!("{last}/{word}"),
                _ => moves.push(word),
            }
        }
        match moves.iter().find(|word| !self.is_move_text(word)) {
            Some(word) => {
                Err(Message::new("l-game-unreadable").with("word", notation::excerpt(word)))
            }
            None => Ok(moves),
        }
    }

    fn read_move(&self, layout: &LPosition, word: &str) -> Result<LMove, Message> {
        let cells = cells_in(word).unwrap_or_default();
        let (l, neutral) = cells.split_at(cells.len().min(4));
        let l = mask_of(l.iter().copied()) as u16;
        let taken = layout.ls[layout.mover.other().index()] | layout.neutrals;
        let first_taken = |cells: u16| {
            spots(cells.into())
                .next()
                .map(|spot| stones::point_taken(&BOARD.name(spot)))
        };
        if !SHAPES.contains(&l) {
            return Err(Message::new("l-game-not-an-l"));
        }
        if l == layout.ls[layout.mover.index()] {
            return Err(Message::new("l-game-must-change"));
        }
        let [from, to] = match *neutral {
            [from, to] if layout.neutrals & bit(from) as u16 != 0 => {
                [from, to].map(|spot| bit(spot) as u16)
            }
            [from, _] => {
                return Err(Message::new("l-game-no-neutral").with("point", BOARD.name(from)));
            }
            _ => [0; 2],
        };
        let turn = LMove {
            l,
            neutrals: layout.neutrals ^ from ^ to,
        };
        first_taken(l & taken)
            .or(first_taken(to & (taken | l)))
            .map_or(Ok(turn), Err)
    }
}

impl Search for LGame {
    fn images(&self, layout: &LPosition) -> Vec<LPosition> {
        let [first, second, neutrals] = layout.masks();
        let in_both_colours = |image: u64| {
            let ls = vec![[image & 0xffff, image >> 16 & 0xffff]];
            stones::in_both_colours(ls, layout.mover).map(move |(ls, mover)| LPosition {
                ls: ls.map(|mask| mask as u16),
                neutrals: (image >> 32) as u16,
                mover,
            })
        };
        let images = images(first | second << 16 | neutrals << 32);
        images.into_iter().flat_map(in_both_colours).collect()
    }

    fn evaluate(&self, layout: &LPosition) -> i32 {
        let room = |side| layout.places_for(side).count() as i32;
        10 * (room(layout.mover) - room(layout.mover.other()))
    }

    fn solver(&self) -> Option<Solver<Self>> {
        Some(solve::table(self, ()))
    }

    /// The smallest of the position's eight rotations and reflections, recoloured so that Black
    /// moves.
    fn canonical(&self, layout: &LPosition) -> LPosition {
        let [own, enemy] = [layout.mover, layout.mover.other()].map(|side| layout.ls[side.index()]);
        let packed = u64::from(own) | u64::from(enemy) << 16 | u64::from(layout.neutrals) << 32;
        let least = images(packed).into_iter().min().unwrap_or(packed);
        LPosition {
            ls: [least as u16, (least >> 16) as u16],
            neutrals: (least >> 32) as u16,
            mover: Side::First,
        }
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::solve::GameResult;

    fn arrangements() -> Vec<LPosition> {
        let pairs: Vec<_> = (0..=u16::MAX)
            .filter(|cells| cells.count_ones() == 2)
            .collect();
        let mut all = Vec::new();
        for &own in SHAPES.iter() {
            for &enemy in SHAPES.iter().filter(|&enemy| enemy & own == 0) {
                let free = pairs.iter().filter(|&pair| pair & (own | enemy) == 0);
                all.extend(free.map(|&neutrals| LPosition {
                    ls: [own, enemy],
                    neutrals,
                    mover: Side::First,
                }));
            }
        }
        all
    }

    /// The arrangements and final positions are de Bono's; the rest come from a separate program.
    #[test]
    fn the_l_game_has_its_known_counts() {
        let all = arrangements();
        let unlike: FxHashSet<_> = all.iter().map(|layout| LGame.canonical(layout)).collect();
        let count =
            |test: &dyn Fn(&LPosition) -> bool| unlike.iter().filter(|layout| test(layout)).count();
        let result = |layout: &LPosition| solve::value(&LGame, layout).map(|value| value.result);
        assert_eq!((all.len(), unlike.len()), (18_368, 2_296));
        assert_eq!(count(&|layout| LGame.outcome(layout).is_some()), 15);
        assert_eq!(
            [GameResult::Win, GameResult::Loss, GameResult::Draw]
                .map(|wanted| count(&|layout| result(layout) == Some(wanted))),
            [1_006, 29, 1_261]
        );
        assert_eq!(
            unlike
                .iter()
                .map(|layout| LGame.legal_moves(layout).len())
                .max(),
            Some(221)
        );
        assert_eq!(result(&LGame.start()), Some(GameResult::Draw));
        // Explanations state this as a rule: a lost L is on a corner, and the other holds the centre.
        let breaks_the_rule = |layout: &LPosition| {
            let [own, other] = layout.ls;
            result(layout) == Some(GameResult::Loss)
                && (own & 0x9009 == 0 || (other & 0x0660).count_ones() < 2)
        };
        assert_eq!(count(&breaks_the_rule), 0);
    }
}
