//! What the computer counts in a position of Kalah.

use super::Kalah;
use super::board::{KalahBoard, MOST_PITS};
use crate::game::evaluation::Tally;
use crate::games::mancala::rows::seeds_in;

#[inline]
pub fn count(game: &Kalah, board: KalahBoard, tally: &mut impl Tally) {
    let [own, other] = board.rows();
    let stage = usize::from(board.in_play() / 6).min(11);
    tally.times(board.lead(), stage);
    tally.times(i32::from(seeds_in(own)) - i32::from(seeds_in(other)), stage);
    count_side(game.pits(), [own, other], stage, tally);
    count_side(game.pits(), [other, own], stage, tally);
}

#[inline]
fn count_side(pits: usize, [own, other]: [u64; 2], stage: usize, tally: &mut impl Tally) {
    // On a board of any size, the pit next to the store counts as the last of six.
    let own = (own << (8 * (MOST_PITS - pits))).to_le_bytes();
    let other = other.to_le_bytes();
    let (mut waiting_moves, mut best_capture) = (0, 0);
    for (pit, &seeds) in own[..MOST_PITS].iter().enumerate() {
        tally.times(1, 3 * usize::from(seeds.min(15)) + (stage / 3).min(2));
        let reach = pit + usize::from(seeds);
        waiting_moves += i32::from(seeds > 0 && reach < MOST_PITS);
        let comes_round = reach > 2 * MOST_PITS;
        let last = reach.wrapping_sub(usize::from(comes_round) * (2 * MOST_PITS + 1));
        if seeds > 0 && last < MOST_PITS && (own[last] == 0 || last == pit) {
            best_capture = best_capture.max(other[MOST_PITS - 1 - last] + u8::from(comes_round));
        }
    }
    tally.times(waiting_moves, stage);
    tally.each_up_to(best_capture, 15);
}
