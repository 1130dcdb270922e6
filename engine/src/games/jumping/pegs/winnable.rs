//! Every position of the English central game that can be reached and still won.
//!
//! Turning pegs into holes and holes into pegs runs a game backwards, so only its first half is searched.

use std::sync::{Arc, LazyLock};

use super::boards::ENGLISH_BOARD;
use crate::board::{Mask, bit, spots};
use crate::solve;

const HOLES: u32 = 33;
const FULL: Mask = (1 << HOLES) - 1;
const CENTRE: Mask = 1 << 16;
/// The jumps in the first half of a game. Later positions are earlier ones with pegs and holes
/// exchanged.
const HALF_WAY: usize = 15;
/// The five lowest holes are left out of a key, because the colour class and the number of pegs
/// determine them.
const IMPLIED: u32 = 5;
/// A position is converted to `Views` by table lookup, this many holes at a time.
const CHUNK: u32 = 11;
/// For each direction, how far to rotate an 8×8 bitboard left to move it one step.
const STRIDES: [u32; 4] = [1, 8, 63, 56];

/// The smallest of a position's eight symmetric images, without its implied holes.
type Key = u32;

/// A position as an 8×8 bitboard, and as its eight symmetric images. Views of separate pegs combine
/// by exclusive or.
#[derive(Clone, Copy, Default)]
struct Views {
    grid: u64,
    images: [i32; 8],
}

impl Views {
    #[inline]
    fn with(mut self, other: &Self) -> Self {
        self.grid ^= other.grid;
        (0..8).for_each(|image| self.images[image] ^= other.images[image]);
        self
    }

    #[inline]
    fn key(&self) -> Key {
        self.images.into_iter().fold(i32::MAX, i32::min) as Key
    }
}

struct Geometry {
    chunks: Vec<Views>,
    /// By direction and place on the grid: the three holes that a jump from there changes.
    jumps: [[Views; 64]; 4],
    board: u64,
    /// The contents of the implied holes, indexed by the class and the peg parity of the other
    /// holes.
    implied: [Mask; 1 << IMPLIED],
}

static GEOMETRY: LazyLock<Geometry> = LazyLock::new(Geometry::new);

#[inline]
fn syndrome(pegs: Mask) -> usize {
    usize::from(ENGLISH_BOARD.class(pegs).0) << 1 | pegs.count_ones() as usize & 1
}

impl Geometry {
    fn new() -> Self {
        let board = &ENGLISH_BOARD.field.board;
        let symmetries = board.symmetries();
        let on_grid = |spot| u32::from(board.place(spot).0 + 8 * board.place(spot).1);
        let views = |pegs: Mask| Views {
            grid: spots(pegs).map(|spot| 1 << on_grid(spot)).sum(),
            images: std::array::from_fn(|image| (symmetries[image].mask(pegs) >> IMPLIED) as i32),
        };
        let mut jumps = [[Views::default(); 64]; 4];
        for from in spots(FULL) {
            for (over, to) in ENGLISH_BOARD.field.lines_from(from) {
                let way = STRIDES
                    .iter()
                    .position(|stride| (on_grid(from) + 2 * stride) % 64 == on_grid(to));
                jumps[way.unwrap_or(0)][on_grid(from) as usize] = views(bit(from) | over | bit(to));
            }
        }
        let mut implied = [0; 1 << IMPLIED];
        (0..1 << IMPLIED).for_each(|lowest| implied[syndrome(lowest)] = lowest);
        let chunk = |chunk| (0..1 << CHUNK).map(move |pegs: Mask| views(pegs << (CHUNK * chunk)));
        Self {
            chunks: (0..3).flat_map(chunk).collect(),
            jumps,
            board: views(FULL).grid,
            implied,
        }
    }

    #[inline]
    fn views(&self, pegs: Mask) -> Views {
        let part = |chunk: u32| {
            &self.chunks
                [(chunk << CHUNK) as usize + (pegs >> (CHUNK * chunk)) as usize % (1 << CHUNK)]
        };
        part(0).with(part(1)).with(part(2))
    }

    #[inline]
    fn pegs(&self, key: Key, jumps_made: usize) -> Mask {
        let rest = Mask::from(key) << IMPLIED;
        rest | self.implied[syndrome(rest) ^ syndrome(CENTRE) & !1 ^ jumps_made & 1]
    }

    /// Visits the key after each jump.
    #[inline]
    fn after(&self, pegs: Mask, mut visit: impl FnMut(Key)) {
        let views = self.views(pegs);
        let (full, empty) = (views.grid, self.board ^ views.grid);
        for (stride, jumps) in STRIDES.into_iter().zip(&self.jumps) {
            for from in spots(full & (full & empty.rotate_right(stride)).rotate_right(stride)) {
                visit(views.with(&jumps[usize::from(from) % 64]).key());
            }
        }
    }

    /// Visits the key before each jump that could have led here.
    #[inline]
    fn before(&self, pegs: Mask, mut visit: impl FnMut(Key)) {
        let views = self.views(pegs);
        let (full, empty) = (views.grid, self.board ^ views.grid);
        for (stride, jumps) in STRIDES.into_iter().zip(&self.jumps) {
            for from in spots(empty & (empty & full.rotate_right(stride)).rotate_right(stride)) {
                visit(views.with(&jumps[usize::from(from) % 64]).key());
            }
        }
    }
}

/// A pagoda function: no jump raises the total weight, so pegs lighter than one centre peg can
/// never end there.
#[inline]
pub fn lacks_weight(pegs: Mask) -> bool {
    static KINDS: LazyLock<[Mask; 4]> = LazyLock::new(|| {
        let kinds = [
            "c1 e1 a3 g3 a5 g5 c7 e7",
            "c2 e2 b3 f3 b5 f5 c6 e6",
            "d2 b4 f4 d6",
            "d3 c4 e4 d5",
        ];
        kinds.map(|holes| ENGLISH_BOARD.field.board.named(holes))
    });
    let [corners, beside, arms, inner] = KINDS.map(|kind| (pegs & kind).count_ones() as i32);
    beside - corners + inner + arms + 2 * i32::from(pegs & CENTRE != 0) < 2
}

/// A set of keys, one bit for each.
struct KeySet(Vec<u64>);

impl KeySet {
    fn new() -> Self {
        Self(vec![0; 1 << (HOLES - IMPLIED - 6)])
    }

    #[inline]
    fn set(&mut self, key: Key) {
        self.0[key as usize / 64] |= 1 << (key % 64);
    }

    #[inline]
    fn has(&self, key: Key) -> bool {
        self.0[key as usize / 64] >> (key % 64) & 1 != 0
    }

    /// Empties the set, and returns in order the keys that `keep` accepts.
    fn drain(&mut self, keep: impl Fn(Key) -> bool) -> Vec<Key> {
        let mut keys = Vec::new();
        for (block, words) in (0..).zip(self.0.chunks_exact_mut(8)) {
            if words.iter().fold(0, |any, word| any | word) != 0 {
                for (index, word) in (8 * block..).zip(words) {
                    let found = spots(std::mem::take(word)).map(|bit| 64 * index + Key::from(bit));
                    keys.extend(found.filter(|key| keep(*key)));
                }
            }
        }
        keys
    }
}

/// The positions after each number of jumps up to `last`, playing on only from those that `keep`
/// accepts.
fn reachable(marks: &mut KeySet, last: usize, keep: impl Fn(Mask) -> bool) -> Vec<Vec<Key>> {
    let geometry = &*GEOMETRY;
    let mut levels = vec![vec![geometry.views(FULL ^ CENTRE).key()]];
    for jumps in 0..last {
        for &key in &levels[jumps] {
            geometry.after(geometry.pegs(key, jumps), |next| marks.set(next));
        }
        levels.push(marks.drain(|key| keep(geometry.pegs(key, jumps + 1))));
    }
    levels
}

/// The winnable positions of the first half of the game: a sorted list for each number of jumps.
pub struct Winnable(Vec<Vec<Key>>);

pub fn table() -> Arc<Winnable> {
    solve::cached("english-solitaire", 4 << 20, Winnable::build)
}

impl Winnable {
    fn build() -> Self {
        let (geometry, mut marks) = (&*GEOMETRY, KeySet::new());
        let mut levels = reachable(&mut marks, HALF_WAY, |pegs| !lacks_weight(pegs));
        let mut winners: Vec<_> = levels[HALF_WAY]
            .iter()
            .map(|&key| FULL ^ geometry.pegs(key, HALF_WAY))
            .collect();
        for (jumps, level) in levels.iter_mut().enumerate().rev() {
            for &pegs in &winners {
                geometry.before(pegs, |earlier| marks.set(earlier));
            }
            level.retain(|&key| marks.has(key));
            level.shrink_to_fit();
            marks.0.fill(0);
            winners = level.iter().map(|&key| geometry.pegs(key, jumps)).collect();
        }
        Self(levels)
    }

    /// Whether the table has the position, which must be in the same class as one peg on the
    /// centre.
    fn contains(&self, pegs: Mask) -> bool {
        let early = if pegs.count_ones() > HOLES / 2 {
            pegs
        } else {
            FULL ^ pegs
        };
        let jumps = (HOLES - 1).checked_sub(early.count_ones());
        let level = jumps.and_then(|jumps| self.0.get(jumps as usize));
        level.is_some_and(|level| level.binary_search(&GEOMETRY.views(early).key()).is_ok())
    }

    /// Whether the position can be won, if the table can tell. A missing position is lost only if
    /// it is reachable from the start, which is shown by finding a winnable one a few jumps
    /// earlier.
    pub fn judge(&self, pegs: Mask) -> Option<bool> {
        const LOOK_BACK: u32 = 4;
        match self.contains(pegs) {
            true => Some(true),
            false => self.follows_a_winner(pegs, LOOK_BACK).then_some(false),
        }
    }

    fn follows_a_winner(&self, pegs: Mask, jumps: u32) -> bool {
        let mut earlier = spots(pegs).flat_map(|to| {
            let undone = ENGLISH_BOARD
                .field
                .lines_from(to)
                .map(|(over, from)| over | bit(from));
            undone
                .filter(move |filled| pegs & filled == 0)
                .map(move |filled| pegs ^ filled ^ bit(to))
        });
        jumps > 0
            && earlier.any(|pegs| self.contains(pegs) || self.follows_a_winner(pegs, jumps - 1))
    }
}

/// The figures are OEIS A112737 and A112738, and Beasley's proof (1964) of Bergholt's record.
#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::super::{Pegs, hunt};
    use super::*;
    use crate::GameRules;

    #[test]
    fn the_central_game_has_23_475_688_positions_up_to_symmetry() {
        let counts: Vec<_> = reachable(&mut KeySet::new(), 31, |_| true)
            .iter()
            .map(Vec::len)
            .collect();
        assert_eq!(counts[..10], [1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312]);
        assert_eq!(counts.iter().sum::<usize>(), 23_475_688);
    }

    #[test]
    fn of_them_1_679_072_can_be_won() {
        assert_eq!(2 * table().0.iter().map(Vec::len).sum::<usize>(), 1_679_072);
    }

    #[test]
    fn its_solutions_number_as_published_and_the_shortest_has_18_moves() {
        let (game, table) = (Pegs::new(&ENGLISH_BOARD, "d4", "d4"), table());
        let key = |pegs: Mask| (pegs.count_ones(), GEOMETRY.views(pegs).key());
        let first_half =
            || {
                table.0.iter().enumerate().flat_map(|(jumps, level)| {
                    level.iter().map(move |&key| GEOMETRY.pegs(key, jumps))
                })
            };
        let last_first = first_half()
            .map(|pegs| FULL ^ pegs)
            .chain(first_half().rev());
        // For each position, its solutions jump by jump, and its fewest moves.
        let mut known = FxHashMap::<_, (u64, u32)>::default();
        for pegs in last_first {
            let mut own = if pegs == CENTRE {
                (1, 0)
            } else {
                (0, u32::MAX)
            };
            for played in game.legal_moves(&pegs) {
                if let Some((solutions, fewest)) = known.get(&key(game.play(&pegs, played))) {
                    let is_single = game
                        .holes
                        .field
                        .jumps_from(hunt(pegs), played.from)
                        .any(|jump| jump == played);
                    own = (
                        own.0 + solutions * u64::from(is_single),
                        own.1.min(fewest + 1),
                    );
                }
            }
            known.insert(key(pegs), own);
        }
        assert_eq!(known[&key(game.start())], (40_861_647_040_079_968, 18));
    }
}
