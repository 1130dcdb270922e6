//! What the computer counts in a position of Wari.

use super::board::{PITS, WariBoard};
use crate::game::evaluation::Tally;
use crate::games::mancala::rows::seeds_in;

#[inline]
pub fn count(board: WariBoard, tally: &mut impl Tally) {
    let sides = [board.mover(), board.mover().other()];
    let [own, other] = sides.map(|side| board.row(side));
    let stores = sides.map(|side| board.store(side));
    let stage = usize::from(seeds_in(own + other) / 4);
    tally.times(i32::from(stores[0]) - i32::from(stores[1]), stage);
    tally.times(i32::from(seeds_in(own)) - i32::from(seeds_in(other)), stage);
    count_side([own, other], stores[0], stage, tally);
    count_side([other, own], stores[1], stage, tally);
}

#[inline]
fn count_side(rows: [u64; 2], store: u8, stage: usize, tally: &mut impl Tally) {
    const RING: usize = 2 * PITS;
    let [own, other] = rows.map(u64::to_le_bytes);
    let (mut waiting_moves, mut captures) = (0_u32, 0_u32);
    for (pit, &seeds) in own[..PITS].iter().enumerate() {
        // A full pit means one thing early on and another in the ending.
        tally.times(1, 3 * usize::from(seeds.min(20)) + (stage / 3).min(2));
        let reach = pit + usize::from(seeds);
        waiting_moves += u32::from(seeds > 0 && reach < PITS);
        // A second lap skips the emptied pit, and has already left a seed in every other.
        let laps = u8::from(usize::from(seeds) >= RING);
        let target = (reach + usize::from(laps)) % RING;
        let is_ripe = (other[target.wrapping_sub(PITS) % 8] + 1 + laps) & !1 == 2;
        captures += u32::from(target >= PITS && is_ripe);
    }
    tally.times(waiting_moves as i32, stage);
    tally.each_up_to(captures, 3);
    tally.each_up_to(seeds_in(rows[0]), 24);
    tally.each_up_to(store.saturating_sub(16), 8);
}
