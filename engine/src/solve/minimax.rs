//! Alpha-beta to the end of a game without cycles, using null windows and a transposition table.

use super::transposition::TranspositionTable;
use super::tree::Tree;
use crate::{Budget, Exhausted};

#[derive(Clone, Copy)]
struct Bounds {
    least: i16,
    most: i16,
    /// The index in the move list of the move that last proved `least`.
    best: u16,
}

pub struct Minimax<T: Tree> {
    tree: T,
    table: TranspositionTable<T::Node, Bounds>,
    /// One stack holds the moves of every depth, so that no node allocates.
    stack: Vec<T::Move>,
}

impl<T: Tree> Minimax<T> {
    pub fn new(tree: T, most_bytes: usize) -> Self {
        Self {
            tree,
            table: TranspositionTable::new(most_bytes),
            stack: Vec::new(),
        }
    }

    pub fn tree(&self) -> &T {
        &self.tree
    }

    /// Finds the exact value by repeated tests, starting from `guess`. A bad guess only costs time.
    pub fn value(
        &mut self,
        node: &T::Node,
        mut guess: i32,
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        self.stack.clear();
        let (mut least, mut most) = self.tree.bounds(node);
        while least < most {
            let target = guess.clamp(least + 1, most);
            guess = self.test(node, target, budget)?;
            *(if guess >= target {
                &mut least
            } else {
                &mut most
            }) = guess;
        }
        Ok(least)
    }

    /// A null-window search. Returns a lower bound of at least `target`, or else an upper bound
    /// below it.
    fn test(&mut self, node: &T::Node, target: i32, budget: &mut Budget) -> Result<i32, Exhausted> {
        let (least, most) = self.tree.bounds(node);
        if least >= target || most < target {
            return Ok(if least >= target { least } else { most });
        }
        let mut known = self.table.get(node).unwrap_or(Bounds {
            least: least as i16,
            most: most as i16,
            best: 0,
        });
        let (least, most) = (known.least.into(), known.most.into());
        if least >= target || most < target {
            return Ok(if least >= target { least } else { most });
        }
        let (base, nodes_before) = (self.stack.len(), budget.nodes_left());
        self.tree.moves(node, &mut self.stack);
        let count = self.stack.len() - base;
        if count == 0 {
            return Ok(self.tree.last_value(node));
        }
        let (first, mut best) = (usize::from(known.best), least);
        for place in std::iter::once(first).chain((0..count).filter(|&place| place != first)) {
            budget.spend()?;
            let step = self.tree.step(node, self.stack[base + place]);
            let needed = target - step.gain;
            let next_target = if step.again { needed } else { 1 - needed };
            best = best.max(step.worth(self.test(&step.node, next_target, budget)?));
            if best >= target {
                known.best = place as u16;
                break;
            }
        }
        self.stack.truncate(base);
        *(if best >= target {
            &mut known.least
        } else {
            &mut known.most
        }) = best as i16;
        self.table
            .set(*node, known, nodes_before - budget.nodes_left());
        Ok(best)
    }
}
