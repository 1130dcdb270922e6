//! The method for Kalah: chain the free moves, nearest first, and finish with a capture. In an
//! ending, see who can wait longer.

use super::Kalah;
use super::board::{KalahBoard, Landing, OwnPit};
use crate::games::mancala::ripe::Ripe;
use crate::games::mancala::rows::pit_name;
use crate::games::method::{Variation, about_sites, listed};
use crate::{Aim, Case, Explain, Fact, GameRules, Message, Misconception};

pub type Line<'a> = Variation<'a, Kalah>;

impl Kalah {
    fn free_pits(&self, board: KalahBoard) -> Vec<OwnPit> {
        let mut pits = self.legal_moves(&board);
        pits.retain(|&pit| self.sown(board, pit).1 == Landing::Store);
        pits
    }

    fn free(&self, board: KalahBoard) -> Ripe {
        let pits = self.free_pits(board).into_iter();
        Ripe {
            kind: "free",
            pits: pits
                .map(|pit| pit_name(board.mover(), pit.into()))
                .collect(),
        }
    }

    /// What a move adds to the mover's store.
    pub(super) fn banks(&self, board: KalahBoard, pit: OwnPit) -> u32 {
        self.takings(&board, pit)[board.mover().index()]
    }

    /// The capture that a move of the line makes, if it makes one.
    pub(super) fn capture(&self, line: &Line, ply: usize) -> Option<Fact> {
        let (board, pit) = (line.at(ply), line.moves[ply]);
        let (sown, Landing::Empty(last)) = self.sown(board, pit) else {
            return None;
        };
        let taken = self.sow_and_capture(board, pit).0.stores()[0] - sown.stores()[0];
        let own = pit_name(board.mover(), last.into());
        let facing = pit_name(board.mover().other(), self.pits() - 1 - usize::from(last));
        let code = match board.mover() == line.at(0).mover() {
            true => "kalah-why-captures",
            false => "kalah-why-captured",
        };
        let message = line.about(ply, code).with("taken", taken);
        let message = message.with("last", &*own).with("facing", &*facing);
        (taken > 0).then(|| Fact::new(message).marking([own, facing]))
    }

    /// The free moves with which a line begins, and the move that ends its first turn.
    fn turn(&self, line: &Line) -> Vec<Fact> {
        let is_free = |&(_, board, pit): &(usize, KalahBoard, OwnPit)| {
            self.sown(board, pit).1 == Landing::Store
        };
        let free = line.plies().take_while(is_free).count();
        let banked = line.plies().take(free);
        let banked: u32 = banked.map(|(_, board, pit)| self.banks(board, pit)).sum();
        let chain = line.after(free, "kalah-why-chain").with("banked", banked);
        let mut facts = Vec::from_iter((free > 0).then(|| Fact::new(chain)));
        if let Some(&pit) = line.moves.get(free) {
            let last = line.about(free, "kalah-why-last-move");
            let last = last.with("banked", self.banks(line.at(free), pit));
            facts.push(self.capture(line, free).unwrap_or_else(|| Fact::new(last)));
        }
        facts
    }

    fn why_the_chain_breaks(
        &self,
        board: KalahBoard,
        played: OwnPit,
        case: &mut dyn Case<OwnPit>,
    ) -> Vec<Fact> {
        let line = Variation::starting(self, board, played, &case.best_line(&[played]));
        let (free, name) = (self.free(board), line.move_text(0));
        if !free.pits.contains(&name) {
            let left = about_sites(Message::new("kalah-why-left"), free.pits);
            let left = Some(left).filter(|fact| !fact.sites.is_empty());
            return self.turn(&line).into_iter().chain(left).collect();
        }
        let still = self.free(line.at(1)).pits;
        let is_over = self.outcome(&line.at(1)).is_some();
        let spoilt = free.spoilt(&name, |pit| !is_over && !still.iter().any(|it| it == pit));
        let is_out_of_order = spoilt.is_some()
            && free.is_farther(&name)
            && case.best_line(&[]).first() == self.free_pits(board).last();
        let mistaken = is_out_of_order.then(|| Fact::mistaken(Misconception::FartherPitFirst));
        let facts = spoilt.into_iter().chain(self.turn(&line));
        facts.chain(mistaken).collect()
    }
}

impl Explain for Kalah {
    fn look_at(&self, &board: &KalahBoard, case: &mut dyn Case<OwnPit>) -> Vec<Fact> {
        if case.aim() != Aim::MostTaken {
            return vec![self.score(board)];
        }
        let (pits, mover) = (self.legal_moves(&board), board.mover());
        let distances = pits.iter().map(|&pit| self.pits - pit);
        let sizes = pits.iter().map(|&pit| board.seeds(pit));
        let look = Message::new("kalah-why-look")
            .with("distances", listed(&Vec::from_iter(distances)))
            .with("sizes", listed(&Vec::from_iter(sizes)));
        let names = pits.iter().map(|&pit| pit_name(mover, pit.into()));
        vec![about_sites(look, names)]
    }

    fn facts(&self, &board: &KalahBoard, case: &mut dyn Case<OwnPit>) -> Vec<Fact> {
        if case.aim() != Aim::MostTaken {
            return self.who_can_wait(board);
        }
        let mut free = about_sites(Message::new("kalah-why-free"), self.free(board).pits);
        free.is_spoiler = case.best_line(&[]).len() == 1;
        vec![free]
    }

    fn good_move(
        &self,
        &board: &KalahBoard,
        played: OwnPit,
        sequel: &[OwnPit],
        case: &mut dyn Case<OwnPit>,
    ) -> Vec<Fact> {
        let line = Variation::starting(self, board, played, sequel);
        if case.aim() != Aim::MostTaken {
            return self.ending(&line);
        }
        let goes_round = usize::from(board.seeds(played)) > self.pits();
        let nearest = self.free(board).nearest_first(&line.move_text(0));
        let nearest = nearest.filter(|_| !goes_round);
        nearest.into_iter().chain(self.turn(&line)).collect()
    }

    fn bad_move(
        &self,
        &board: &KalahBoard,
        played: OwnPit,
        sequel: &[OwnPit],
        case: &mut dyn Case<OwnPit>,
    ) -> Vec<Fact> {
        if case.aim() == Aim::MostTaken {
            return self.why_the_chain_breaks(board, played, case);
        }
        let banks = |&pit: &OwnPit| self.banks(board, pit);
        let most = self.legal_moves(&board).iter().map(banks).max();
        let best = case.best_line(&[]).first().map(banks);
        let is_greedy = Some(banks(&played)) == most && best.is_some() && best < most;
        let mut facts = self.ending(&Variation::starting(self, board, played, sequel));
        facts.extend(is_greedy.then(|| Fact::mistaken(Misconception::TakeTheMost)));
        facts
    }
}
