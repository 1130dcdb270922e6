//! Who wins Bridg-it from any position, without search.
//!
//! By Lehman's theorem, Blue wins with Red to move exactly when its two edges lie in some part of its
//! grid that has two spanning trees with no free stroke in common. The pebble game finds such parts.

use super::{BridgIt, Strokes, is_upright};
use crate::board::{Spot, spots};
use crate::{GameRules, Side};

/// The most vertices in Blue's graph: its dots, with each of its two goal edges merged into one.
const MOST_DOTS: usize = 32;
const BOTTOM: u8 = 0;
const TOP: u8 = 1;

pub fn winner(game: &BridgIt, strokes: &Strokes) -> Side {
    winner_if(game, strokes, game.mover(strokes))
}

/// The winner if it were `mover`'s turn.
pub fn winner_if(game: &BridgIt, strokes: &Strokes, mover: Side) -> Side {
    let mut forests = TwoForests([[None; 2]; MOST_DOTS]);
    // A stroke already drawn belongs to both trees.
    let blue = strokes.drawn[Side::First.index()];
    for crossing in spots(blue)
        .chain(spots(blue))
        .chain(spots(game.free(strokes)))
    {
        let (one, other) = ends(game, crossing);
        forests.add(one, other);
    }
    // Moving first is as good as moving second with one more stroke, which Red must cut.
    if mover == Side::First {
        forests.add(BOTTOM, TOP);
    }
    if forests.add(BOTTOM, TOP) {
        Side::Second
    } else {
        Side::First
    }
}

/// The dots that Blue's stroke at a crossing joins.
fn ends(game: &BridgIt, crossing: Spot) -> (u8, u8) {
    let dot = |row: u8, column: u8| match row {
        0 => BOTTOM,
        _ if row == game.size => TOP,
        _ => 2 + (row - 1) * game.size + column,
    };
    let (across, up) = game.board().place(crossing);
    let (row, column) = (up.div_ceil(2), across / 2);
    match is_upright(Side::First, across) {
        true => (dot(row, column), dot(row + 1, column)),
        false => (dot(row, column), dot(row, column + 1)),
    }
}

/// A graph whose edges can be split into two forests, kept by the pebble game: each dot has two
/// pebbles, and spends one on each edge directed away from it.
struct TwoForests([[Option<u8>; 2]; MOST_DOTS]);

impl TwoForests {
    /// Adds an edge. Returns false instead if the two dots already lie in a part that both forests
    /// span.
    fn add(&mut self, one: u8, other: u8) -> bool {
        loop {
            let pebbles = [one, other].map(|dot| {
                self.0[usize::from(dot)]
                    .iter()
                    .filter(|edge| edge.is_none())
                    .count()
            });
            if pebbles[0] + pebbles[1] > 2 {
                return self.spend(one, other);
            }
            let mut seen = 1 << one | 1 << other;
            if !self.fetch(one, &mut seen) && !self.fetch(other, &mut seen) {
                return false;
            }
        }
    }

    fn spend(&mut self, from: u8, to: u8) -> bool {
        let pebble = self.0[usize::from(from)]
            .iter_mut()
            .find(|edge| edge.is_none());
        pebble.map(|edge| *edge = Some(to)).is_some()
    }

    /// Frees one of a dot's pebbles by reversing a path to a dot that has a spare one.
    fn fetch(&mut self, dot: u8, seen: &mut u32) -> bool {
        for slot in 0..2 {
            let Some(next) = self.0[usize::from(dot)][slot].filter(|next| *seen >> next & 1 == 0)
            else {
                continue;
            };
            *seen |= 1 << next;
            if self.spend(next, dot) || self.fetch(next, seen) && self.spend(next, dot) {
                self.0[usize::from(dot)][slot] = None;
                return true;
            }
        }
        false
    }
}

/// Blue's reply to a Red stroke in Oliver Gross's pairing strategy, where Blue opens at a1.
pub fn partner(game: &BridgIt, crossing: Spot) -> Option<Spot> {
    let (across, up) = game.board().place(crossing);
    let step = match (
        is_upright(Side::First, across),
        i32::from(up) - i32::from(across),
    ) {
        (true, 0) => (-2, 0),
        (true, 2) => (2, 0),
        (true, ..0) | (false, 1..) => (-1, 1),
        _ => (1, -1),
    };
    game.board().step(crossing, step)
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::exercise::kinds::sample;
    use crate::{Notation, Random};

    fn winner_by_search(
        game: &BridgIt,
        strokes: &Strokes,
        known: &mut FxHashMap<Strokes, Side>,
    ) -> Side {
        let mover = game.mover(strokes);
        if let Some(winner) = known.get(strokes) {
            return *winner;
        }
        let wins = |crossing| winner_by_search(game, &game.play(strokes, crossing), known) == mover;
        let winner = if game.legal_moves(strokes).into_iter().any(wins) {
            mover
        } else {
            mover.other()
        };
        known.insert(*strokes, winner);
        winner
    }

    #[test]
    fn the_theorem_agrees_with_plain_search() {
        let mut random = Random::new(0);
        for (size, drawn) in [(2, 0..=4), (3, 0..=10), (4, 14..=20), (6, 50..=54)] {
            let (game, mut known) = (BridgIt { size }, FxHashMap::default());
            for _ in 0..200 {
                let plies = random.within(drawn.clone());
                if let Some(strokes) = sample::playout(&game, &mut random, plies) {
                    winner_by_search(&game, &strokes, &mut known);
                }
            }
            assert!(known.len() > 20, "size {size}");
            for (strokes, by_search) in known {
                assert_eq!(
                    winner(&game, &strokes),
                    by_search,
                    "{}",
                    game.write_position(&strokes)
                );
            }
        }
    }

    /// The order of Red's strokes cannot matter, so this tries every choice of one from each pair.
    #[test]
    fn the_pairing_links_blue_whatever_red_does() {
        for size in 2..=4 {
            let game = BridgIt { size };
            let others = spots(game.board().all() & !1);
            let pairs = others.map(|crossing| [crossing, partner(&game, crossing).unwrap()]);
            let pairs: Vec<_> = pairs.filter(|[one, other]| one < other).collect();
            assert_eq!(2 * pairs.len() as u32 + 1, game.board().all().count_ones());
            assert!(
                pairs
                    .iter()
                    .all(|&[one, other]| partner(&game, other) == Some(one))
            );
            for choice in 0..1_usize << pairs.len() {
                let answers = pairs
                    .iter()
                    .enumerate()
                    .map(|(index, pair)| pair[choice >> index & 1]);
                let blue = crate::board::mask_of(answers) | 1;
                assert_ne!(game.plan().link(Side::First, blue), 0);
            }
        }
    }
}
