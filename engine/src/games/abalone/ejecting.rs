//! The fewest moves in which Black, moving alone, pushes every white marble off.

use rustc_hash::FxHashMap;

use super::cells::{CENTRE, Hex, HexSet, RADIUS, each};
use super::marbles::{AbaloneMove, BLACK, Marbles, WHITE};
use crate::{Budget, Exhausted};

pub struct EjectionSearch {
    /// For each position searched, the largest number of moves that proved too few.
    too_few: FxHashMap<[HexSet; 2], u32>,
    stack: Vec<AbaloneMove>,
    budget: Budget,
}

/// Pushes that one marble needs to leave by the nearest edge.
fn pushes_for(cell: Hex) -> u32 {
    RADIUS + 1 - cell.distance(CENTRE)
}

/// A lower bound on the pushes left: one push moves at most two white marbles, and ejects at most
/// one.
fn pushes_needed(marbles: &Marbles) -> u32 {
    let needs = each(marbles.side(WHITE)).map(pushes_for);
    let (most, sum) = needs.fold((0, 0), |(most, sum), need| (need.max(most), sum + need));
    let at_once = if marbles.count(BLACK) > 2 { 2 } else { 1 };
    most.max(sum.div_ceil(at_once)).max(marbles.count(WHITE))
}

/// A lower bound on the moves left: the pushes, plus the moves that Black needs to get into place.
fn moves_needed(marbles: &Marbles, pushes: u32) -> u32 {
    let (mut first_push, mut slowest) = (u32::MAX, 0);
    for white in each(marbles.side(WHITE)) {
        let (mut nearest, mut next) = (u32::MAX, u32::MAX);
        for distance in each(marbles.side(BLACK)).map(|black| black.distance(white)) {
            (nearest, next) = (nearest.min(distance), next.min(nearest.max(distance)));
        }
        // To push, Black needs one marble next to the white one and a second behind it.
        first_push = first_push.min((nearest - 1).max(next.saturating_sub(2)));
        slowest = slowest.max(nearest.saturating_sub(2) + pushes_for(white));
    }
    let waiting = if first_push == 0 {
        (!marbles.can_push()).into()
    } else {
        first_push
    };
    slowest.max(waiting.saturating_add(pushes))
}

impl EjectionSearch {
    pub fn new(nodes: u64) -> Self {
        Self {
            too_few: FxHashMap::default(),
            stack: Vec::new(),
            budget: Budget::new(nodes),
        }
    }

    pub fn allow(&mut self, nodes: u64) {
        self.budget = Budget::new(nodes);
    }

    /// The fewest moves that eject every white marble, or `None` if that is more than `most`.
    pub fn fewest(&mut self, marbles: &Marbles, most: u32) -> Result<Option<u32>, Exhausted> {
        for moves in 0..=most {
            if self.is_possible(marbles, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    fn is_possible(&mut self, marbles: &Marbles, moves: u32) -> Result<bool, Exhausted> {
        if marbles.side(WHITE) == 0 {
            return Ok(true);
        }
        self.budget.spend()?;
        let pushes = pushes_needed(marbles);
        if pushes > moves || marbles.count(BLACK) < 2 || moves_needed(marbles, pushes) > moves {
            return Ok(false);
        }
        if self
            .too_few
            .get(&marbles.of)
            .is_some_and(|&known| known >= moves)
        {
            return Ok(false);
        }
        let base = self.stack.len();
        marbles.pushes(&mut self.stack);
        if pushes < moves {
            marbles.quiet_moves(&mut self.stack);
        }
        let mut found = false;
        for index in base..self.stack.len() {
            found = found || self.is_possible(&marbles.after(self.stack[index]), moves - 1)?;
        }
        self.stack.truncate(base);
        if !found {
            self.too_few.insert(marbles.of, moves);
        }
        Ok(found)
    }
}
