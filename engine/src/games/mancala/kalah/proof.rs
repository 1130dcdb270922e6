//! Null-window alpha-beta to the last seed. Boards have no stores and no mover, so that more of them
//! transpose, and a board's value is what its mover will still store less what the other side will.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::Kalah;
use super::board::{KalahBoard, MOST_PITS, OwnPit};
use super::bounds::{self, Bounds, BoundsTable};
use crate::game::tables::Table;
use crate::games::mancala::placements;
use crate::solve::Step;
use crate::{Budget, Exhausted};

/// With this many seeds more than the endgame table has, a wrong first move costs more than a
/// forecast does.
const SEEDS_TO_FORECAST: usize = 14;
/// In turns.
const LONGEST_FORECAST: usize = 4;
/// With this many more, a board's moves are worth sharing between threads.
const SEEDS_TO_FORK: usize = 10;

#[derive(Clone, Copy)]
pub struct Prover<'a> {
    pub game: Kalah,
    pub endgames: &'a Table,
    pub proved: &'a BoundsTable,
    /// Without one, the search stays on its own thread.
    pub fork: Option<&'a Fork<'a>>,
}

/// A board whose moves several threads are searching.
#[derive(Default)]
pub struct Fork<'a> {
    is_abandoned: AtomicBool,
    parent: Option<&'a Fork<'a>>,
}

impl Fork<'_> {
    fn is_wanted(&self) -> bool {
        !self.is_abandoned.load(Relaxed) && self.parent.is_none_or(Fork::is_wanted)
    }
}

/// Where the tables keep a board.
#[derive(Clone, Copy, Default)]
struct Address {
    seeds: u8,
    rank: u64,
}

#[derive(Clone, Copy)]
struct Branch {
    pit: OwnPit,
    step: Step<KalahBoard>,
    /// These two are of the board that the step leads to.
    address: Address,
    bounds: Bounds,
    priority: i32,
}

impl Branch {
    /// What the move can be worth to its maker.
    #[inline]
    fn worth(&self) -> Bounds {
        let [one, other] = [self.bounds.least, self.bounds.most].map(|it| self.step.worth(it));
        Bounds {
            least: one.min(other),
            most: one.max(other),
        }
    }
}

impl Prover<'_> {
    /// Closes in on the value by repeated tests, as MTD(f) does.
    pub fn value(&self, board: KalahBoard, budget: &mut Budget) -> Result<i32, Exhausted> {
        let (mut bounds, mut guess) = (self.bounds(self.address(board)), 0);
        while bounds.least < bounds.most {
            let target = guess.clamp(bounds.least + 1, bounds.most);
            guess = self.test(board, bounds, target, budget)?;
            bounds = narrowed(bounds, guess, target);
        }
        Ok(bounds.least)
    }

    #[inline(always)]
    fn address(&self, board: KalahBoard) -> Address {
        Address {
            seeds: board.in_play(),
            rank: placements::rank(board.rows(), self.game.pits()),
        }
    }

    /// What is known without search.
    #[inline(always)]
    fn bounds(&self, Address { seeds, rank }: Address) -> Bounds {
        if usize::from(seeds) < self.endgames.parts() {
            let index = rank - placements::fewer(self.game.pits())[usize::from(seeds)];
            let value = self.endgames.get(seeds.into(), index as usize);
            value.map_or(Bounds::widest(seeds), |value| Bounds::exactly(value.into()))
        } else if seeds <= bounds::MOST_SEEDS {
            self.proved.get(rank, seeds)
        } else {
            Bounds::widest(seeds)
        }
    }

    /// Returns a lower bound of at least `target`, or else an upper bound below it. `known` must
    /// leave that open.
    fn test(
        &self,
        board: KalahBoard,
        known: Bounds,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let (nodes_before, seeds) = (budget.nodes_left(), board.in_play());
        budget.spend()?;
        let unfilled = Branch {
            pit: 0,
            step: Step {
                node: board,
                gain: 0,
                again: false,
            },
            address: Address::default(),
            bounds: known,
            priority: 0,
        };
        let (mut branches, mut count) = ([unfilled; MOST_PITS], 0);
        for (branch, pit) in branches.iter_mut().zip(board.sowable()) {
            (branch.pit, branch.step) = (pit, self.game.solver_step(board, pit));
            let assured = branch.step.gain - i32::from(branch.step.node.in_play());
            if assured >= target {
                return Ok(assured);
            }
            branch.address = self.address(branch.step.node);
            count += 1;
        }
        // Most of the search's time goes in waiting for memory, so these reads are made together.
        for branch in &mut branches[..count] {
            branch.bounds = self.bounds(branch.address);
        }
        let (mut best, mut open) = (known.least, 0);
        for place in 0..count {
            let worth = branches[place].worth();
            if worth.least >= target {
                return Ok(worth.least);
            } else if worth.most < target {
                best = best.max(worth.most);
            } else {
                branches[open] = branches[place];
                open += 1;
            }
        }
        let height = usize::from(seeds).saturating_sub(self.endgames.parts());
        best = best.max(self.test_moves(&mut branches[..open], height, target, budget)?);
        if seeds <= bounds::MOST_SEEDS {
            let (bounds, nodes) = (
                narrowed(known, best, target),
                nodes_before - budget.nodes_left(),
            );
            self.proved
                .set(self.address(board).rank, seeds, bounds, nodes);
        }
        Ok(best)
    }

    /// Tests moves until one reaches the target, and returns the best bound.
    #[inline]
    fn test_moves(
        &self,
        branches: &mut [Branch],
        height: usize,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        branches.sort_by_key(|branch| !branch.step.again);
        let mut best = i32::MIN;
        for place in 0..branches.len() {
            // The other moves are put in order only once the extra moves have failed.
            let follows_them = place == 0 || branches[place - 1].step.again;
            if follows_them && !branches[place].step.again && place + 1 < branches.len() {
                self.order(&mut branches[place..], height, budget)?;
            }
            // Where the two likeliest moves have failed, probably all will, so sharing wastes little.
            if let Some(fork) = self.fork.filter(|_| height >= SEEDS_TO_FORK) {
                if !fork.is_wanted() {
                    return Err(Exhausted);
                } else if place > 1 && !branches[place - 1].step.again {
                    return Ok(best.max(self.test_at_once(&branches[place..], target, budget)?));
                }
            }
            best = best.max(self.test_move(&branches[place], target, budget)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    #[inline]
    fn order(
        &self,
        branches: &mut [Branch],
        height: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        for Branch {
            pit,
            step,
            priority,
            ..
        } in &mut *branches
        {
            *priority = match height.checked_sub(SEEDS_TO_FORECAST) {
                None => self.game.glance(*pit, *step),
                Some(more) => {
                    let turns = LONGEST_FORECAST.min(1 + more / 2) as u8;
                    self.game.forecast(*pit, *step, turns, budget)?
                }
            };
        }
        branches.sort_by_key(|branch| Reverse(branch.priority));
        Ok(())
    }

    #[inline]
    fn test_move(
        &self,
        branch: &Branch,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let (step, needed) = (branch.step, target - branch.step.gain);
        let next_target = if step.again { needed } else { 1 - needed };
        Ok(step.worth(self.test(step.node, branch.bounds, next_target, budget)?))
    }

    /// Like `test_moves`, on every free thread. Together they may overspend by a little.
    #[cold]
    fn test_at_once(
        &self,
        branches: &[Branch],
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let fork = Fork {
            parent: self.fork,
            ..Fork::default()
        };
        let prover = Prover {
            fork: Some(&fork),
            ..*self
        };
        let spent = AtomicU64::new(0);
        let test = |branch| {
            if !fork.is_wanted() {
                return None;
            }
            let allowed = budget.nodes_left().saturating_sub(spent.load(Relaxed));
            let own = &mut Budget::new(allowed);
            let bound = prover.test_move(branch, target, own).ok();
            spent.fetch_add(allowed - own.nodes_left(), Relaxed);
            if bound.is_none_or(|bound| bound >= target) {
                fork.is_abandoned.store(true, Relaxed);
            }
            bound
        };
        let bounds: Vec<_> = branches.par_iter().map(test).collect();
        budget.spend_many(spent.into_inner())?;
        let best = bounds.iter().flatten().max().copied();
        best.filter(|&best| best >= target || !bounds.contains(&None))
            .ok_or(Exhausted)
    }
}

/// The bounds after a test against `target` has returned `bound`.
#[inline]
fn narrowed(known: Bounds, bound: i32, target: i32) -> Bounds {
    if bound >= target {
        Bounds {
            least: bound,
            ..known
        }
    } else {
        Bounds {
            most: bound,
            ..known
        }
    }
}
