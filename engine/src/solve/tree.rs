//! A game reduced to what the exact solvers need: steps, and what each adds to a score.

use std::hash::Hash;

/// A game tree with a score. A node's value is what the side to move will still gain, less what the
/// other side will.
pub trait Tree: 'static {
    type Node: Copy + Eq + Hash + Send + Sync + 'static;
    type Move: Copy;

    /// Appends the moves, those most likely to be best first.
    fn moves(&self, node: &Self::Node, moves: &mut Vec<Self::Move>);

    fn step(&self, node: &Self::Node, played: Self::Move) -> Step<Self::Node>;

    /// The value of a node without moves.
    fn last_value(&self, _node: &Self::Node) -> i32 {
        0
    }

    /// The least and the most that a node can be worth, as far as can be seen without search.
    fn bounds(&self, _node: &Self::Node) -> (i32, i32) {
        (-i32::from(i16::MAX), i16::MAX.into())
    }
}

#[derive(Clone, Copy)]
pub struct Step<N> {
    pub node: N,
    pub gain: i32,
    /// The same side moves next, so the sign does not change.
    pub again: bool,
}

impl<N> Step<N> {
    /// What the step is worth to its maker, given the value of where it leads.
    #[inline]
    pub fn worth(&self, value: i32) -> i32 {
        self.gain + if self.again { value } else { -value }
    }
}
