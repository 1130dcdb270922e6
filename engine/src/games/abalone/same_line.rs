//! Recognising the same solitaire answer when it is mirrored, or has its moves in another order.

use super::Abalone;
use super::cells::Hex;
use crate::{GameRules, Notation};

/// A line in coordinates, with left and right exchanged.
pub fn mirrored(line: &str) -> String {
    let mirror = |word: &str| {
        let cells = (0..word.len())
            .step_by(2)
            .filter_map(|at| Hex::named(word.get(at..at + 2)?));
        cells.map(|cell| cell.mirrored().name()).collect::<String>()
    };
    line.split(' ').map(mirror).collect::<Vec<_>>().join(" ")
}

/// A text that is equal for every form of the same line. The line must be in coordinates, from the
/// start.
///
/// Order is ignored altogether, since even two moves that share a cell may commute. A shorter line
/// has different moves, so a new record is never mistaken for a known line.
pub fn normal_form(line: &str) -> String {
    sorted_moves(line).min(sorted_moves(&mirrored(line)))
}

/// The moves are replayed to get their standard spelling, because mirroring may swap the two ends
/// of a sideways move.
fn sorted_moves(line: &str) -> String {
    let game = Abalone::Solitaire;
    let mut marbles = game.start();
    let mut words = Vec::new();
    for word in line.split(' ') {
        let Ok(played) = game.read_move(&marbles, word) else {
            return line.to_owned();
        };
        words.push(game.write_move(&marbles, played));
        marbles = game.play(&marbles, played);
    }
    words.sort();
    words.join(" ")
}
