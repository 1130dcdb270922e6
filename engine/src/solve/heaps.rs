//! Impartial games as sums of heaps: Sprague–Grundy values, and exact misère play.

use std::fmt::Debug;
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::cache::{GrowingTable, MemoryUse};
use super::{GameResult, Solve, Solver, Value};
use crate::{Budget, Exhausted, Game};

/// The nodes that one solver may spend on distances. After that, it gives results without them.
const DISTANCE_NODES: u64 = 300_000;
/// Deeper recursion would risk the stack.
const MOST_PLIES: u32 = 1_000;

/// A game in which both sides have the same moves, and each move changes one independent part.
pub trait Impartial: Game {
    /// The independent parts of a position, each coded as a number of the game's choosing. An empty
    /// part is 0.
    fn heaps(&self, position: &Self::Position) -> Vec<u64>;

    /// For each move in a heap, the heaps that it leaves.
    fn heap_moves(&self, heap: u64) -> Vec<Vec<u64>>;

    /// Whether whoever moves last loses.
    fn is_misere(&self) -> bool {
        false
    }

    /// Whether a move may also enlarge a heap. The winner can undo such a move, so it affects only
    /// the distance.
    fn is_reversible(&self) -> bool {
        false
    }
}

/// A solver by Sprague–Grundy values. `options` names this variant's cached table, so it must
/// differ between variants.
pub fn heaps<G: Impartial>(game: &G, options: impl Debug) -> Solver<G> {
    let variant = format!("{options:?} {}", game.is_misere());
    Box::new(HeapSolver {
        game: game.clone(),
        known: GrowingTable::named(&variant),
        for_distances: Budget::new(DISTANCE_NODES),
    })
}

/// The Sprague–Grundy value of a position under normal play, worked out afresh.
pub fn grundy<G: Impartial>(
    game: &G,
    position: &G::Position,
    budget: &mut Budget,
) -> Result<u32, Exhausted> {
    let sum = HeapValues::default().sum(game, &game.heaps(position), budget)?;
    Ok(sum.grundy)
}

#[derive(Clone, Copy)]
struct Nimber {
    grundy: u32,
    /// Whether the heap also behaves as a Nim heap of that size under misère play.
    is_nim: bool,
}

struct Sum {
    grundy: u32,
    largest: u32,
    is_nim: bool,
}

struct HeapValues<G> {
    nimbers: FxHashMap<u64, Nimber>,
    misere_wins: FxHashMap<Vec<u64>, bool>,
    distances: FxHashMap<Vec<u64>, u32>,
    game: PhantomData<G>,
}

impl<G> Default for HeapValues<G> {
    fn default() -> Self {
        Self {
            nimbers: FxHashMap::default(),
            misere_wins: FxHashMap::default(),
            distances: FxHashMap::default(),
            game: PhantomData,
        }
    }
}

impl<G: Impartial> MemoryUse for HeapValues<G> {
    fn bytes(&self) -> usize {
        17 * self.nimbers.capacity()
            + 96 * (self.misere_wins.capacity() + self.distances.capacity())
    }
}

fn in_order(mut heaps: Vec<u64>) -> Vec<u64> {
    heaps.retain(|&heap| heap != 0);
    heaps.sort_unstable();
    heaps
}

/// Every list of heaps that one move can leave.
fn followers<G: Impartial>(game: &G, heaps: &[u64]) -> Vec<Vec<u64>> {
    let different = (0..heaps.len()).filter(|&at| at == 0 || heaps[at] != heaps[at - 1]);
    let replacing = |at: usize| {
        let rest = move |left: Vec<u64>| in_order([&heaps[..at], &heaps[at + 1..], &left].concat());
        game.heap_moves(heaps[at]).into_iter().map(rest)
    };
    different.flat_map(replacing).collect()
}

impl<G: Impartial> HeapValues<G> {
    fn sum(&mut self, game: &G, heaps: &[u64], budget: &mut Budget) -> Result<Sum, Exhausted> {
        let mut sum = Sum {
            grundy: 0,
            largest: 0,
            is_nim: true,
        };
        for &heap in heaps.iter().filter(|&&heap| heap != 0) {
            let nimber = self.nimber(game, heap, budget)?;
            sum.grundy ^= nimber.grundy;
            sum.largest = sum.largest.max(nimber.grundy);
            sum.is_nim &= nimber.is_nim;
        }
        Ok(sum)
    }

    fn nimber(&mut self, game: &G, heap: u64, budget: &mut Budget) -> Result<Nimber, Exhausted> {
        if let Some(nimber) = self.nimbers.get(&heap) {
            return Ok(*nimber);
        }
        let (mut reached, mut is_nim) = (Vec::new(), true);
        for left in game.heap_moves(heap) {
            budget.spend()?;
            let sum = self.sum(game, &left, budget)?;
            is_nim &= sum.is_nim && left.iter().filter(|&&heap| heap != 0).count() <= 1;
            reached.push(sum.grundy);
        }
        reached.sort_unstable();
        let grundy = (reached.iter()).fold(0, |least, &value| least + u32::from(value == least));
        // The misère mex rule holds only if some move leaves a Nim heap of 0 or 1.
        is_nim &= reached.first().is_none_or(|&least| least <= 1);
        self.nimbers.insert(heap, Nimber { grundy, is_nim });
        Ok(Nimber { grundy, is_nim })
    }

    fn wins(&mut self, game: &G, heaps: &[u64], budget: &mut Budget) -> Result<bool, Exhausted> {
        let sum = self.sum(game, heaps, budget)?;
        if !game.is_misere() || sum.is_nim {
            // Bouton's rule: misère play differs only when no heap is above 1.
            return Ok((sum.grundy != 0) != (game.is_misere() && sum.largest <= 1));
        }
        if let Some(wins) = self.misere_wins.get(heaps) {
            return Ok(*wins);
        }
        let mut wins = false;
        for next in followers(game, heaps) {
            budget.spend()?;
            wins = wins || !self.wins(game, &next, budget)?;
        }
        self.misere_wins.insert(heaps.to_vec(), wins);
        Ok(wins)
    }

    fn distance(
        &mut self,
        game: &G,
        heaps: &[u64],
        plies_left: u32,
        budget: &mut Budget,
    ) -> Result<u32, Exhausted> {
        if let Some(distance) = self.distances.get(heaps) {
            return Ok(*distance);
        }
        let plies_left = plies_left.checked_sub(1).ok_or(Exhausted)?;
        let wins = self.wins(game, heaps, budget)?;
        let mut lengths = Vec::new();
        for next in followers(game, heaps) {
            budget.spend()?;
            if !wins || !self.wins(game, &next, budget)? {
                lengths.push(1 + self.distance(game, &next, plies_left, budget)?);
            }
        }
        let lengths = lengths.into_iter();
        let distance = if wins { lengths.min() } else { lengths.max() }.unwrap_or(0);
        self.distances.insert(heaps.to_vec(), distance);
        Ok(distance)
    }
}

struct HeapSolver<G> {
    game: G,
    known: GrowingTable<HeapValues<G>>,
    for_distances: Budget,
}

impl<G: Impartial> Solve<G> for HeapSolver<G> {
    fn stop_sharing(&mut self) {
        self.known = GrowingTable::unshared();
    }

    fn value(&mut self, position: &G::Position, budget: &mut Budget) -> Result<Value, Exhausted> {
        let (game, heaps) = (&self.game, in_order(self.game.heaps(position)));
        self.known.with(|known| {
            let wins = known.wins(game, &heaps, budget)?;
            let plies = (!game.is_reversible())
                .then(|| known.distance(game, &heaps, MOST_PLIES, &mut self.for_distances));
            let size = heaps
                .iter()
                .fold(0_u64, |size, &heap| size.saturating_add(heap));
            Ok(Value {
                plies: plies.and_then(Result::ok),
                remaining: size.try_into().unwrap_or(u32::MAX),
                ..Value::new(if wins {
                    GameResult::Win
                } else {
                    GameResult::Loss
                })
            })
        })
    }
}
