//! Kalah's solver: it chooses the tables and the threads that a proof deserves.

use super::Kalah;
use super::board::KalahBoard;
use super::bounds::{self, BoundsTable};
use super::proof::{Fork, Prover};
use crate::game::tables::Table;
use crate::games::mancala::placements;
use crate::solve::{self, LONG_SEARCH, Solve, Solver, Value};
use crate::{Budget, Exhausted};

/// Pairs of a least number of seeds in play, and the size in bytes of the endgame table that is
/// worth building for it.
const TABLES: [(u8, u64); 3] = [(44, 52 << 20), (34, 3 << 20), (18, QUICK_TABLE_BYTES)];
/// The largest endgame table for a request. Only the command line's long searches build larger
/// ones.
const QUICK_TABLE_BYTES: u64 = 1 << 18;
/// The most boards to remember, at eight bytes each.
const QUICK_ENTRIES: u64 = 1 << 21;
const LONG_ENTRIES: u64 = 1 << 26;

pub fn solver(game: &Kalah, stored: Table) -> Solver<Kalah> {
    Box::new(PlayedOut {
        game: *game,
        endgames: stored,
        proved: BoundsTable::default(),
    })
}

struct PlayedOut {
    game: Kalah,
    endgames: Table,
    proved: BoundsTable,
}

impl Solve<Kalah> for PlayedOut {
    fn value(&mut self, board: &KalahBoard, budget: &mut Budget) -> Result<Value, Exhausted> {
        let (pits, lead) = (board.swept().pits_only(), board.swept().lead());
        if let Some(value) = self.game.look_up(&self.endgames, pits) {
            return Ok(Value::by_margin(lead + value));
        }
        let is_long = budget.nodes_left() >= LONG_SEARCH;
        self.fetch_endgames(pits.in_play(), is_long);
        let most_entries = match is_long {
            true => LONG_ENTRIES,
            false => QUICK_ENTRIES.min(budget.nodes_left()),
        };
        self.proved
            .reserve(most_entries.min(self.likely_boards(pits.in_play())));
        let root = Fork::default();
        let prover = Prover {
            game: self.game,
            endgames: &self.endgames,
            proved: &self.proved,
            fork: is_long.then_some(&root),
        };
        Ok(Value::by_margin(lead + prover.value(pits, budget)?))
    }
}

impl PlayedOut {
    /// Alpha-beta visits a small multiple of the square root of all the boards.
    fn likely_boards(&self, seeds: u8) -> u64 {
        let seeds = usize::from(seeds.min(bounds::MOST_SEEDS));
        32 * placements::fewer(self.game.pits())[seeds + 1].isqrt()
    }

    /// Takes a table made in memory, if it is worth making and larger than the one at hand.
    fn fetch_endgames(&mut self, seeds: u8, is_long: bool) {
        let Some(&(_, bytes)) = TABLES.iter().find(|(least, _)| seeds >= *least) else {
            return;
        };
        let is_large = is_long && self.game.pits > 4 && bytes > QUICK_TABLE_BYTES;
        let bytes = if is_large { bytes } else { QUICK_TABLE_BYTES };
        let sizes = &placements::fewer(self.game.pits())[..=placements::MOST_SEEDS];
        let parts = sizes.partition_point(|&size| size <= bytes) - 1;
        if parts > self.endgames.parts() {
            let name = format!(
                "kalah {} {} {parts}",
                self.game.pits, self.game.empty_capture
            );
            let build = || self.game.table_in_memory(parts, is_large);
            self.endgames = Table::clone(&solve::cached(&name, bytes as usize, build));
        }
    }
}
