//! Morris positions and moves as text.
//!
//! A position is the board, the mover, the pieces in hand and the moves since a removal. The last
//! two may be left out when they are zero.

use super::{Morris, MorrisMove, MorrisPosition, QUIET_LIMIT};
use crate::board::{Mask, read_mover, split_fields};
use crate::games::stones::{LETTERS, side_name};
use crate::games::three_in_a_row::rows::{NOWHERE, Points, point, somewhere};
use crate::{GameRules, Message, Notation, Side};

pub fn write_position(game: &Morris, points: [Mask; 2], rest: MorrisPosition) -> String {
    let sides = game.rows().board.write_sides(LETTERS, points, rest.mover());
    let [black, white] = Side::BOTH.map(|side| rest.hand(side));
    format!("{sides} {black}-{white} {}", rest.quiet())
}

pub fn read_position(game: &Morris, text: &str) -> Result<MorrisPosition, Message> {
    let example = || game.write_position(&game.start());
    let malformed = || Message::new("position-form").with("example", example());
    let [board, mover, hands, quiet] = ["", " 0", " 0-0 0"]
        .iter()
        .find_map(|left_out| split_fields(&format!("{text}{left_out}"), String::new).ok())
        .ok_or_else(malformed)?;
    let points = game.rows().board.read_pieces(LETTERS, &board)?;
    let mover = read_mover(LETTERS, &mover)?;
    let number = |text: &str| text.parse::<u16>().map(u32::from).map_err(|_| malformed());
    let (black, white) = hands.split_once('-').ok_or_else(malformed)?;
    let (hands, quiet) = ([number(black)?, number(white)?], number(&quiet)?);
    if quiet > QUIET_LIMIT {
        return Err(Message::new("morris-counter-too-high").with("most", QUIET_LIMIT));
    }
    check_counts(game.layout.men, points.map(Mask::count_ones), hands, mover)?;
    Ok(MorrisPosition::new(
        points.map(|mask| mask as Points),
        hands,
        quiet,
        mover,
    ))
}

fn check_counts(men: u32, on_board: [u32; 2], hands: [u32; 2], mover: Side) -> Result<(), Message> {
    let left = |side: Side| on_board[side.index()] + hands[side.index()];
    if Side::BOTH.iter().any(|&side| left(side) > men) {
        return Err(Message::new("position-too-many-pieces").with("most", men));
    }
    if hands != [0; 2] && hands[1] != hands[0] + mover.index() as u32 {
        return Err(Message::new("morris-hands-out-of-turn"));
    }
    for side in Side::BOTH {
        // The game ends when a side has two pieces, so only the side to move can have so few.
        if left(side) < if side == mover { 2 } else { 3 } {
            return Err(Message::new("morris-too-few").with("side", side_name(side)));
        }
        // A first mill takes three placements, and each later one at least one more.
        let enemy_placed = men - hands[side.other().index()];
        if hands != [0; 2] && men - left(side) > enemy_placed.saturating_sub(2) {
            return Err(Message::new("morris-lost-too-soon").with("side", side_name(side)));
        }
    }
    Ok(())
}

pub fn write_move(game: &Morris, played: MorrisMove) -> String {
    let name = |spot| game.rows().board.name(spot);
    let from = somewhere(played.from).map(|from| format!("{}-", name(from)));
    let taken = somewhere(played.taken).map(|taken| format!("x{}", name(taken)));
    format!(
        "{}{}{}",
        from.unwrap_or_default(),
        name(played.to),
        taken.unwrap_or_default()
    )
}

pub fn read_move(game: &Morris, men: MorrisPosition, word: &str) -> Result<MorrisMove, Message> {
    let (board, turn) = (&game.rows().board, game.turn(men, men.mover()));
    let enemy = men.points(men.mover().other());
    let (from, to, taken) = match board.spots_in(word).as_deref() {
        Some(&[to]) => (NOWHERE, to, NOWHERE),
        // Two touches while placing are a placement and a removal, however they are joined.
        Some(&[to, taken])
            if word.contains(['x', 'X']) || (turn.is_placing && enemy & point(taken) != 0) =>
        {
            (NOWHERE, to, taken)
        }
        Some(&[from, to]) => (from, to, NOWHERE),
        Some(&[from, to, taken]) => (from, to, taken),
        _ => return Err(Message::new("move-not-legal")),
    };
    if let Some(obstacle) = game.rows().obstacle(turn, somewhere(from), to) {
        return Err(obstacle);
    }
    let played = MorrisMove { from, to, taken };
    if game.legal_moves(&men).contains(&played) {
        return Ok(played);
    }
    let about = |code| Message::new(code).with("point", board.name(taken));
    Err(match somewhere(taken) {
        None => Message::new("morris-must-remove").with("move", write_move(game, played)),
        Some(_) if !game.closes_mill(turn.own, from, to) => Message::new("morris-no-mill"),
        Some(_) if enemy & point(taken) == 0 => about("morris-no-enemy"),
        Some(_) => about("morris-protected"),
    })
}
