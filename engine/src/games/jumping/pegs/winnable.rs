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
const CENTRE_WEIGHT: i32 = 2;
/// The jumps in the first half of a game. Later positions are earlier ones with pegs and holes
/// exchanged.
const HALF_WAY: usize = 15;
/// The holes that make up a key, from its lowest bit. Jumps seldom change the last of them, and
/// symmetries only shuffle those among themselves, so a position's key is usually near its parent's.
const KEY_HOLES: &str =
    "d3 c4 e4 d5 d2 b4 f4 d6 c2 e2 b3 f3 b5 f5 c6 e6 d1 a4 g4 d7 c1 e1 a3 g3 a5 g5 c7 e7";
/// The other five holes are left out, because the colour class and the number of pegs determine
/// them.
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
    images: [Key; 8],
}

impl Views {
    #[inline]
    fn with(mut self, other: &Self) -> Self {
        self.grid ^= other.grid;
        (0..8).for_each(|image| self.images[image] ^= other.images[image]);
        self
    }

    /// Positive floats are in the same order as their bits, and any x86-64 processor can take the
    /// least of four at once, which it cannot do with integers.
    #[inline]
    fn key(&self) -> Key {
        let [a, b, c, d, e, f, g, h] = self.images.map(f32::from_bits);
        let least = |one: f32, other: f32| if one < other { one } else { other };
        let [a, b, c, d] = [least(a, e), least(b, f), least(c, g), least(d, h)];
        least(least(a, c), least(b, d)).to_bits()
    }
}

struct Geometry {
    chunks: Vec<Views>,
    weights: Vec<i8>,
    /// The pegs of each chunk of a key, with the implied pegs that cancel their class and parity.
    unkeyed: Vec<Mask>,
    /// By direction and place on the grid: the three holes that a jump from there changes.
    jumps: [[Views; 64]; 4],
    board: u64,
    /// The implied pegs that give the start's class, after an even and an odd number of jumps.
    implied: [Mask; 2],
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
        let holes: Vec<_> = KEY_HOLES.split(' ').map(|hole| board.named(hole)).collect();
        let key = |pegs: Mask| {
            holes
                .iter()
                .rfold(0, |key, hole| key << 1 | Key::from(pegs & hole != 0))
        };
        let views = |pegs: Mask| Views {
            grid: spots(pegs).map(|spot| 1 << on_grid(spot)).sum(),
            images: std::array::from_fn(|image| key(symmetries[image].mask(pegs))),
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
        let left_out: Vec<_> = spots(holes.iter().fold(FULL, |rest, hole| rest ^ hole))
            .map(bit)
            .collect();
        let mut implied = [0; 1 << IMPLIED];
        for pegs in (0..1 << IMPLIED).map(|bits| picked(&left_out, bits)) {
            implied[syndrome(pegs)] = pegs;
        }
        let chunk = |chunk| (0..1 << CHUNK).map(move |pegs: Mask| pegs << (CHUNK * chunk));
        let chunks = || (0..3).flat_map(chunk);
        Self {
            chunks: chunks().map(views).collect(),
            weights: chunks().map(|pegs| weight(pegs) as i8).collect(),
            unkeyed: chunks()
                .map(|key| picked(&holes, key))
                .map(|pegs| pegs | implied[syndrome(pegs)])
                .collect(),
            jumps,
            board: views(FULL).grid,
            implied: [0, 1].map(|odd| implied[syndrome(FULL ^ CENTRE) ^ odd]),
        }
    }

    #[inline]
    fn views(&self, pegs: Mask) -> Views {
        let [low, middle, high] = parts(&self.chunks, pegs);
        low.with(middle).with(high)
    }

    #[inline]
    fn pegs(&self, key: Key, jumps_made: usize) -> Mask {
        let [low, middle, high] = parts(&self.unkeyed, key.into());
        low ^ middle ^ high ^ self.implied[jumps_made % 2]
    }

    /// The same as `!lacks_weight`, by table lookup.
    #[inline]
    fn has_weight(&self, pegs: Mask) -> bool {
        let [low, middle, high] = parts(&self.weights, pegs);
        i32::from(low + middle + high) >= CENTRE_WEIGHT
    }

    /// Marks the key after each jump from each position, or before each that could have led to it.
    fn mark_jumps(
        &self,
        positions: impl Iterator<Item = Mask>,
        backwards: bool,
        marks: &mut KeySet,
    ) {
        // Marks made together wait for memory together.
        const BATCH: usize = 1 << 10;
        let (mut batch, mut count) = ([0; 2 * BATCH], 0);
        for pegs in positions {
            let views = self.views(pegs);
            let full = if backwards {
                self.board ^ views.grid
            } else {
                views.grid
            };
            let empty = self.board ^ full;
            for (stride, jumps) in STRIDES.into_iter().zip(&self.jumps) {
                for from in spots(full & (full & empty.rotate_right(stride)).rotate_right(stride)) {
                    batch[count] = views.with(&jumps[usize::from(from) % 64]).key();
                    count += 1;
                }
            }
            if count >= BATCH {
                marks.extend(&batch[..std::mem::take(&mut count)]);
            }
        }
        marks.extend(&batch[..count]);
    }
}

/// The holes whose places in the list are the bits of `chosen`.
fn picked(holes: &[Mask], chosen: u64) -> Mask {
    spots(chosen)
        .filter_map(|place| holes.get(usize::from(place)))
        .sum()
}

/// The entries for the three chunks of a position or a key.
#[inline]
fn parts<T>(table: &[T], pegs: Mask) -> [&T; 3] {
    [0, 1, 2].map(|chunk| {
        &table[(chunk << CHUNK) + (pegs >> (CHUNK as usize * chunk)) as usize % (1 << CHUNK)]
    })
}

/// A pagoda function: no jump raises the total weight, so pegs lighter than one centre peg can
/// never end there.
#[inline]
pub fn lacks_weight(pegs: Mask) -> bool {
    weight(pegs) < CENTRE_WEIGHT
}

#[inline]
fn weight(pegs: Mask) -> i32 {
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
    beside - corners + inner + arms + CENTRE_WEIGHT * i32::from(pegs & CENTRE != 0)
}

/// A set of keys, one bit for each. Most of its blocks stay empty, and are never read.
struct KeySet {
    words: Vec<u64>,
    is_used: Vec<bool>,
}

impl KeySet {
    /// In words.
    const BLOCK: usize = 32;

    fn new() -> Self {
        let words = 1 << (HOLES - IMPLIED - 6);
        Self {
            words: vec![0; words],
            is_used: vec![false; words / Self::BLOCK],
        }
    }

    fn extend(&mut self, keys: &[Key]) {
        for &key in keys {
            self.words[key as usize / 64] |= 1 << (key % 64);
            self.is_used[key as usize / 64 / Self::BLOCK] = true;
        }
    }

    #[inline]
    fn has(&self, key: Key) -> bool {
        self.words[key as usize / 64] >> (key % 64) & 1 != 0
    }

    /// Empties the set, showing `visit` each block that was used, and its first key.
    fn clear(&mut self, mut visit: impl FnMut(Key, &[u64])) {
        let blocks = self
            .words
            .chunks_exact_mut(Self::BLOCK)
            .zip(&mut self.is_used);
        for (first, (words, is_used)) in (0..).step_by(64 * Self::BLOCK).zip(blocks) {
            if std::mem::take(is_used) {
                visit(first, words);
                words.fill(0);
            }
        }
    }

    /// Empties the set, and returns its keys in order.
    fn drain(&mut self) -> Vec<Key> {
        let mut keys = Vec::new();
        self.clear(|first, words| {
            let filled = (0..).zip(words).fold(0, |set, (index, &word)| {
                set | Mask::from(word != 0) << index
            });
            for index in spots(filled) {
                let first = first + 64 * Key::from(index);
                keys.extend(spots(words[usize::from(index)]).map(|bit| first + Key::from(bit)));
            }
        });
        keys
    }
}

/// The positions after each number of jumps up to `last`, playing on only from those that `keep`
/// accepts.
fn reachable(marks: &mut KeySet, last: usize, keep: impl Fn(Mask) -> bool) -> Vec<Vec<Key>> {
    let geometry = &*GEOMETRY;
    let mut levels = vec![vec![geometry.views(FULL ^ CENTRE).key()]];
    for jumps in 0..last {
        geometry.mark_jumps(
            levels[jumps].iter().map(|&key| geometry.pegs(key, jumps)),
            false,
            marks,
        );
        let mut level = marks.drain();
        level.retain(|&key| keep(geometry.pegs(key, jumps + 1)));
        levels.push(level);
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
        let mut levels = reachable(&mut marks, HALF_WAY, |pegs| geometry.has_weight(pegs));
        let halfway = levels[HALF_WAY]
            .iter()
            .map(|&key| geometry.pegs(key, HALF_WAY));
        geometry.mark_jumps(halfway.map(|pegs| FULL ^ pegs), true, &mut marks);
        for (jumps, level) in levels.iter_mut().enumerate().rev() {
            level.retain(|&key| marks.has(key));
            level.shrink_to_fit();
            marks.clear(|_, _| ());
            geometry.mark_jumps(
                level.iter().map(|&key| geometry.pegs(key, jumps)),
                true,
                &mut marks,
            );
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
