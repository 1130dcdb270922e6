//! Kalah's endings, where whoever runs out of seeds first gives the other side all that is left.

use rustc_hash::FxHashMap;

use super::Kalah;
use super::board::{KalahBoard, Landing};
use super::explain::Line;
use crate::games::mancala::rows::{STORES, pit_name, seeds_in};
use crate::games::method::about_sites;
use crate::{Fact, GameRules, Message};

/// With more seeds in play, nobody could count the waiting moves by hand.
pub const MOST_SEEDS: u8 = 12;

impl Kalah {
    pub(super) fn score(&self, board: KalahBoard) -> Fact {
        let [own, other] = board.stores();
        let needed = (self.material(&board) / 2 + 1).saturating_sub(own.into());
        let score = Message::new("kalah-why-score")
            .with("own", own)
            .with("other", other)
            .with("left", board.in_play())
            .with("needed", needed);
        Fact::new(score).marking(STORES.map(str::to_owned))
    }

    /// The most turns that a row can play, alone, with no seed going beyond its store.
    fn waits(&self, row: u64, known: &mut FxHashMap<u64, u32>) -> u32 {
        if let Some(&turns) = known.get(&row) {
            return turns;
        }
        let (board, mut most) = (KalahBoard::of_rows([row, 0]), 0);
        for pit in (0..self.pits).filter(|&pit| (1..=self.pits - pit).contains(&board.seeds(pit))) {
            let (sown, landing) = self.sown(board, pit);
            let later = self.waits(sown.rows()[0], known);
            // A free move belongs to the same turn as the next, if there is one.
            most = most.max(match landing {
                Landing::Store => later.max(1),
                _ => later + 1,
            });
        }
        known.insert(row, most);
        most
    }

    pub(super) fn who_can_wait(&self, board: KalahBoard) -> Vec<Fact> {
        if board.in_play() > MOST_SEEDS {
            return Vec::new();
        }
        let known = &mut FxHashMap::default();
        let [own, other] = board.rows().map(|row| self.waits(row, known));
        let waits = Message::new("kalah-why-waits").with("own", own);
        let mut giving = self.legal_moves(&board);
        giving.retain(|&pit| board.seeds(pit) > self.pits - pit);
        let giving = giving
            .iter()
            .map(|&pit| pit_name(board.mover(), pit.into()));
        vec![
            Fact::new(waits.with("other", other)),
            about_sites(Message::new("kalah-why-giving"), giving),
        ]
    }

    /// What a line's first move does, its largest capture, and how it ends.
    pub(super) fn ending(&self, line: &Line) -> Vec<Fact> {
        if self.outcome(&line.end()).is_none() {
            return Vec::new();
        }
        let (board, played) = (line.at(0), line.moves[0]);
        let (sown, landing) = self.sown(board, played);
        let given = seeds_in(sown.rows()[1]) - seeds_in(board.rows()[1]);
        let code = match landing {
            Landing::Store => "kalah-why-again",
            _ if given > 0 => "kalah-why-gives",
            _ => "kalah-why-stays",
        };
        let first = Fact::new(line.about(0, code).with("given", given));
        let later = (1..line.moves.len()).filter_map(|ply| {
            let banked = self.banks(line.at(ply), line.moves[ply]);
            Some((banked, self.capture(line, ply)?))
        });
        let largest = later.max_by_key(|&(banked, _)| banked);
        let facts = [
            Some(self.capture(line, 0).unwrap_or(first)),
            largest.map(|(_, capture)| capture),
            Some(self.result(line)),
        ];
        facts.into_iter().flatten().collect()
    }

    fn result(&self, line: &Line) -> Fact {
        let (student, last) = (line.at(0).mover(), line.moves.len() - 1);
        let unswept = self.sow_and_capture(line.at(last), line.moves[last]).0;
        let rows = match unswept.mover() == student {
            true => unswept.rows(),
            false => unswept.turned().rows(),
        };
        let (keeper, kept) = match rows.map(seeds_in) {
            [kept, 0] if kept > 0 => ("own", kept),
            [0, kept] if kept > 0 => ("other", kept),
            _ => ("nobody", 0),
        };
        let stores = self.stores(line.end());
        let result = line
            .after(last + 1, "kalah-why-result")
            .with("keeper", keeper)
            .with("kept", kept)
            .with("own", stores[student.index()])
            .with("other", stores[student.other().index()]);
        Fact::new(result)
    }
}
