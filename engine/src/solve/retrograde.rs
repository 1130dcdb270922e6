//! Retrograde analysis, which is exact even in games with cycles. Endless play is worth 0.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Tree;
use super::cache::MemoryUse;
use crate::Exhausted;

const MOST_NODES: usize = 600_000;
const MOST_STEPS: usize = 8_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Solved {
    pub value: i16,
    /// The plies until the last gain, when the gaining side hurries and the other delays.
    pub distance: u16,
}

pub struct Retrograde<T: Tree> {
    solved: FxHashMap<T::Node, Solved>,
}

impl<T: Tree> Default for Retrograde<T> {
    fn default() -> Self {
        Self {
            solved: FxHashMap::default(),
        }
    }
}

impl<T: Tree> MemoryUse for Retrograde<T> {
    fn bytes(&self) -> usize {
        self.solved.capacity() * (size_of::<(T::Node, Solved)>() + 1)
    }
}

/// A queued report that one of a node's moves has a known value. The largest gain or loss is
/// handled first, then the nearest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Report {
    stake: u16,
    distance: Reverse<u16>,
    is_gain: bool,
    node: u32,
}

/// The unsolved nodes that can be reached from a root without any change of score.
#[derive(Default)]
struct Region {
    /// For each node, how many of its moves are not yet known to lose; 0 once it is solved.
    open_moves: Vec<u32>,
    /// For each node, the nodes that step to it. Each is stored as twice its index, plus one if the
    /// same side moves again.
    parents: Vec<Vec<u32>>,
    reports: BinaryHeap<Report>,
}

impl Region {
    fn announce(&mut self, node: usize, worth: i32, distance: u16) {
        if worth != 0 {
            self.reports.push(Report {
                stake: worth.unsigned_abs() as u16,
                distance: Reverse(distance),
                is_gain: worth > 0,
                node: node as u32,
            });
        }
    }

    /// Solves the region. Because of the queue's order, a node's first gain is its best, and its
    /// last loss is its smallest.
    fn settle(mut self) -> Vec<Solved> {
        let mut solved = vec![Solved::default(); self.open_moves.len()];
        while let Some(report) = self.reports.pop() {
            let node = report.node as usize;
            if self.open_moves[node] == 0 {
                continue;
            }
            self.open_moves[node] = if report.is_gain {
                0
            } else {
                self.open_moves[node] - 1
            };
            if self.open_moves[node] > 0 {
                continue;
            }
            let value = report.stake as i16 * if report.is_gain { 1 } else { -1 };
            let Reverse(distance) = report.distance;
            solved[node] = Solved { value, distance };
            for link in std::mem::take(&mut self.parents[node]) {
                let (parent, again) = (link as usize / 2, link % 2 == 1);
                if self.open_moves[parent] > 0 {
                    let worth = if again { value } else { -value };
                    self.announce(parent, worth.into(), distance + 1);
                }
            }
        }
        solved
    }
}

impl<T: Tree> Retrograde<T> {
    /// Solves every unsolved node that `root` leads to. No step on a cycle may change the score.
    pub fn solve(&mut self, tree: &T, root: T::Node) -> Result<Solved, Exhausted> {
        if let Some(solved) = self.solved.get(&root) {
            return Ok(*solved);
        }
        let mut region = Region::default();
        let mut nodes = vec![root];
        let mut numbers: FxHashMap<_, _> = [(root, 0)].into_iter().collect();
        let (mut moves, mut steps) = (Vec::new(), 0);
        region.parents.push(Vec::new());
        while let Some(&node) = nodes.get(region.open_moves.len()) {
            let number = region.open_moves.len();
            tree.moves(&node, &mut moves);
            steps += moves.len();
            if nodes.len() > MOST_NODES || steps > MOST_STEPS {
                return Err(Exhausted);
            }
            region.open_moves.push(moves.len().max(1) as u32);
            if moves.is_empty() {
                region.announce(number, tree.last_value(&node), 0);
            }
            for played in moves.drain(..) {
                let step = tree.step(&node, played);
                if step.gain != 0 || self.solved.contains_key(&step.node) {
                    let next = self.solve(tree, step.node)?;
                    region.announce(number, step.worth(next.value.into()), next.distance + 1);
                    continue;
                }
                let child = *numbers.entry(step.node).or_insert_with(|| {
                    nodes.push(step.node);
                    region.parents.push(Vec::new());
                    nodes.len() - 1
                });
                region.parents[child].push(2 * number as u32 + u32::from(step.again));
            }
        }
        let solved = region.settle();
        let of_root = solved[0];
        self.solved.extend(nodes.into_iter().zip(solved));
        Ok(of_root)
    }
}
