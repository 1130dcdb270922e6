//! What the computer counts in a position of morris.

use super::{Morris, MorrisPosition};
use crate::Side;
use crate::game::evaluation::Tally;

const STAGES: usize = 4;

#[inline]
pub fn count(game: &Morris, men: MorrisPosition, tally: &mut impl Tally) {
    let (own, other) = (men.mover(), men.mover().other());
    let is_anyone_flying = game.options.flying && men.left(own).min(men.left(other)) == 3;
    let stage = match men.hand(own) {
        0 if is_anyone_flying => 3,
        0 => 2,
        1..=3 => 1,
        _ => 0,
    };
    let lead = men.left(own) as i32 - men.left(other) as i32;
    tally.times(lead, stage);
    // A lead is worth less as the draw by fifty moves comes near.
    tally.times(lead.signum(), men.quiet() as usize / 20);
    tally.times(1, 2 * stage + own.index());
    count_side(game, men, own, stage, tally);
    count_side(game, men, other, stage, tally);
}

#[inline]
fn count_side(
    game: &Morris,
    men: MorrisPosition,
    side: Side,
    stage: usize,
    tally: &mut impl Tally,
) {
    let (layout, turn) = (game.layout, game.turn(men, side));
    let in_mills = layout.rows.lined_up(turn.own);
    let slides = |from, to| layout.slides_between(from, to).count_ones();
    let mut by_stage = |count: u32, most: u32| {
        tally.times(1, STAGES * count.min(most) as usize + stage);
    };
    let open = game.open_mills(men, side);
    by_stage(men.left(side).saturating_sub(3), 4);
    by_stage(slides(turn.own, turn.free), 14);
    by_stage(open.count_ones(), 2);
    // The other side can block an open mill only by getting there.
    by_stage(slides(men.points(side.other()), open), 1);
    by_stage(
        (layout.rows.gaps(turn.own) & turn.free & !open).count_ones(),
        2,
    );
    by_stage(in_mills.count_ones(), 6);
    by_stage(slides(in_mills, turn.free), 3);
    // A piece that leaves one mill to close another takes something at every move.
    by_stage(slides(in_mills, open), 1);
    by_stage((turn.own & layout.crossings).count_ones(), 4);
}
