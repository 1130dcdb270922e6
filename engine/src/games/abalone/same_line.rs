//! Telling when two lines of the solitaire are one: mirror images, or the same moves in another order.

use super::Abalone;
use super::cells::Cell;
use crate::Game;

/// A line in coordinates, with left and right exchanged.
pub fn mirrored(line: &str) -> String {
    let mirror = |word: &str| {
        let cells = (0..word.len())
            .step_by(2)
            .filter_map(|at| Cell::named(word.get(at..at + 2)?));
        cells.map(|cell| cell.mirrored().name()).collect::<String>()
    };
    line.split(' ').map(mirror).collect::<Vec<_>>().join(" ")
}

/// One text for all the forms of a line from the start, which is written in coordinates.
///
/// Order is ignored altogether, since even two moves that share a cell may give the same position either
/// way round. A shorter line has other moves, so it is never taken for a known one.
pub fn normal_form(line: &str) -> String {
    sorted_moves(line).min(sorted_moves(&mirrored(line)))
}

/// The line is played, because a mirrored sideways move may name its two ends the other way round.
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
