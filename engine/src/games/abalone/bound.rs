//! Checks the book's proof that the solitaire takes at least 25 moves.
//!
//! Black's *debt* is the number of white marbles, counting twice those on the 19 inner cells. It
//! starts at 17, and a move pays off at most 1. A line's *waste* is its length less what it has paid.

use rustc_hash::FxHashMap;

use super::cells::{BOARD, Heading, Hex, HexSet, RINGS, each, set_of};
use super::marbles::{AbaloneMove, BLACK, Marbles, WHITE};
use super::position;

const INNER: HexSet = RINGS[0] | RINGS[1] | RINGS[2];

fn debt(marbles: &Marbles) -> u32 {
    marbles.count(WHITE) + (marbles.side(WHITE) & INNER).count_ones()
}

fn within(steps: u32, cells: HexSet) -> HexSet {
    let around =
        |cells, _| (Heading::ALL.iter()).fold(cells, |all, it| all | it.shift(cells)) & BOARD;
    (0..steps).fold(cells, around)
}

/// Whether so many moves might bring two black marbles into line with a white one that can be pushed.
fn may_push_after(moves: u32, marbles: &Marbles) -> bool {
    let (black, white) = (marbles.side(BLACK), marbles.side(WHITE));
    let reached = within(moves, black) & !white;
    let rears = Heading::ALL.iter().fold(0, |rears, heading| {
        let back = |cells| heading.leading_to(cells);
        let pushable = white & !(back(white) & back(back(white)));
        rears | reached & back(reached & back(pushable))
    });
    // The front marble stands next to the rear one.
    (within(moves + 1, rears) & black).count_ones() >= 2
}

struct Search {
    /// The most waste that was left to spend on any visit to each position.
    seen: FxHashMap<[HexSet; 2], u32>,
    stack: Vec<AbaloneMove>,
    prunes: bool,
    least_debt: u32,
}

impl Search {
    fn visit(&mut self, marbles: &Marbles, spare: u32) {
        let owed = debt(marbles);
        self.least_debt = self.least_debt.min(owed);
        let base = self.stack.len();
        if spare > 0 {
            if self.prunes && !may_push_after(spare, marbles) {
                return;
            }
            let key = marbles.of.min(marbles.moved(Hex::mirrored).of);
            let before = self.seen.entry(key).or_default();
            if *before >= spare {
                return;
            }
            *before = spare;
            marbles.quiet_moves(&mut self.stack);
        }
        marbles.pushes(&mut self.stack);
        for index in base..self.stack.len() {
            let next = marbles.after(self.stack[index]);
            if let Some(spare) = spare.checked_sub(1 + debt(&next) - owed) {
                self.visit(&next, spare);
            }
        }
        self.stack.truncate(base);
    }
}

/// The most debt that any line from the start pays, if it wastes at most so much.
fn most_paid(waste: u32, prunes: bool) -> u32 {
    let start = position::read(position::START).expect("the start is valid");
    assert_eq!(debt(&start), 17);
    let mut search = Search {
        seen: FxHashMap::default(),
        stack: Vec::new(),
        prunes,
        least_debt: debt(&start),
    };
    search.visit(&start, waste);
    debt(&start) - search.least_debt
}

#[test]
fn no_push_anywhere_pays_off_more_than_one() {
    let mut paid = Vec::new();
    for (rear, heading) in each(BOARD).flat_map(|cell| Heading::ALL.map(|it| (cell, it))) {
        for (own, other) in [(2, 1), (3, 1), (3, 2)] {
            let black = set_of(rear.ray(heading).take(own));
            let white = set_of(rear.ray(heading).skip(own).take(other));
            let (marbles, mut pushes) = (Marbles::new(black, white, BLACK), Vec::new());
            marbles.pushes(&mut pushes);
            let pays = |&push| debt(&marbles).saturating_sub(debt(&marbles.after(push)));
            paid.extend(pushes.iter().map(pays));
        }
    }
    assert_eq!(paid.into_iter().max(), Some(1));
}

#[test]
fn a_waste_of_six_does_not_pay_the_debt() {
    assert_eq!([3, 4, 5, 6].map(|it| most_paid(it, true)), [0, 2, 3, 4]);
    assert_eq!([3, 4].map(|it| most_paid(it, false)), [0, 2]);
}

#[test]
#[ignore = "slow: every line that wastes seven moves"]
fn nor_does_a_waste_of_seven() {
    assert_eq!(most_paid(7, true), 4);
}
