//! The method for an ending: count the seeds that you need, the pits that you can reach, and the
//! moves for which each side can wait.

use super::Wari;
use super::board::{self, Pit, WariBoard};
use super::finish::{can_store, is_to_save, target};
use crate::games::mancala::rows::{STORES, seeds_in};
use crate::games::method::{Variation, about_sites};
use crate::{Aim, Budget, Case, Explain, Fact, GameRules, Message, Misconception};

/// The node budget for counting what is left after a mistake.
const COUNTING_NODES: u64 = 20_000;

type Line<'a> = Variation<'a, Wari>;

fn names(pits: impl IntoIterator<Item = Pit>) -> impl Iterator<Item = String> {
    pits.into_iter().map(board::name)
}

/// The seeds that a sowing drops in the other row.
fn given(board: WariBoard, pit: Pit) -> u8 {
    let other = board.mover().other();
    seeds_in(board.sown(pit).0.row(other)) - seeds_in(board.row(other))
}

fn needed(board: WariBoard) -> u8 {
    target(board).saturating_sub(board.store(board.mover()))
}

impl Wari {
    /// What a move captures, leaving out the seeds that are gathered up if it ends the game.
    fn taken(&self, board: WariBoard, pit: Pit) -> u8 {
        self.sow_and_capture(board, pit).store(board.mover()) - board.store(board.mover())
    }

    fn pits_where(&self, board: WariBoard, test: impl Fn(Pit) -> bool) -> Vec<Pit> {
        let mut pits = self.legal_moves(&board);
        pits.retain(|&pit| test(pit));
        pits
    }

    /// The pits with which the side that has just moved would capture, if it could move again.
    fn threats(&self, after: WariBoard) -> Vec<Pit> {
        let again = after.turned();
        self.pits_where(again, |pit| self.taken(again, pit) > 0)
    }

    /// What a move of the line does, told with the message `code`.
    fn deed(&self, line: &Line, ply: usize, code: &'static str) -> Fact {
        let (board, pit) = (line.at(ply), line.moves[ply]);
        let (kind, seeds) = match (self.taken(board, pit), given(board, pit)) {
            (0, 0) => ("waits", 0),
            (0, seeds) => ("gives", seeds),
            (seeds, _) => ("takes", seeds),
        };
        let message = line.about(ply, code).with("kind", kind);
        let choices = self.legal_moves(&board).len();
        let message = message.with("seeds", seeds).with("choices", choices);
        let last = board::name(board.sown(pit).1);
        Fact::new(message.with("held", board.seeds(pit)).with("last", last))
    }

    /// The first move, and what it threatens or prepares.
    fn first_move(&self, line: &Line) -> Vec<Fact> {
        let mut facts = vec![self.deed(line, 0, "ending-why-move")];
        let threats = self.threats(line.at(1));
        if line.moves.len() > 1 && !threats.is_empty() {
            let threat = line.about(0, "ending-why-threat");
            facts.push(about_sites(threat, names(threats)));
        }
        let grows = |&&next: &&Pit| line.at(1).seeds(next) > line.at(0).seeds(next);
        if let Some(&next) = line.moves.get(2).filter(grows) {
            let loads = line.about(0, "ending-why-loads");
            let loads = loads.with("held", line.at(1).seeds(next));
            facts.push(about_sites(loads, names([next])));
        }
        facts
    }

    /// Says why the other side's move was forced on it, if it had no waiting move.
    fn squeezed(&self, line: &Line, ply: usize) -> Option<Fact> {
        let board = line.at(ply);
        let code = match board.row(board.mover().other()) {
            0 => "ending-why-must-feed",
            _ => "ending-why-no-wait",
        };
        let waits = self.pits_where(board, |pit| given(board, pit) == 0);
        let gives = given(board, line.moves[ply]) > 0;
        (gives && waits.is_empty()).then(|| Fact::new(line.after(ply, code)))
    }

    /// The turning points of a line that reaches the goal, and its final score.
    fn story(&self, line: &Line) -> Vec<Fact> {
        let (student, plies) = (line.at(0).mover(), line.moves.len());
        let squeeze = (1..plies)
            .step_by(2)
            .find_map(|ply| Some((ply, self.squeezed(line, ply)?)));
        let captures = (2..plies)
            .step_by(2)
            .filter(|&ply| self.taken(line.at(ply), line.moves[ply]) > 0)
            .map(|ply| (ply, self.deed(line, ply, "ending-why-capture")));
        let mut events: Vec<_> = squeeze.into_iter().chain(captures).collect();
        events.sort_by_key(|&(ply, _)| ply);
        let unswept = self.sow_and_capture(line.at(plies - 1), line.moves[plies - 1]);
        let result = line
            .after(plies, "ending-why-result")
            .with("kept", line.end().store(student) - unswept.store(student))
            .with("own", line.end().store(student))
            .with("other", line.end().store(student.other()));
        let events = events.into_iter().map(|(_, fact)| fact);
        events.chain([Fact::new(result)]).collect()
    }

    /// How many of the seeds that were needed the student can still be sure of, after the reply.
    fn shortfall(&self, line: &Line, turns: u8) -> Option<Fact> {
        let (start, end, budget) = (line.at(0), line.end(), &mut Budget::new(COUNTING_NODES));
        let (student, left) = (start.mover(), turns.checked_sub(1)?);
        let other = end.store(student.other());
        let message = if other + target(start) > board::SEEDS {
            line.after(line.moves.len(), "ending-why-too-late")
                .with("other", other)
        } else {
            let mut most = end.store(student);
            while can_store(end, student, most + 1, left.into(), budget).ok()? {
                most += 1;
            }
            line.after(line.moves.len(), "ending-why-short")
                .with("turns", left)
                .with("most", most)
                .with("target", target(start))
        };
        Some(Fact::new(message))
    }
}

/// Only the exercise on endings has the aim `Goal`.
impl Explain for Wari {
    fn look_at(&self, &board: &WariBoard, case: &mut dyn Case<Pit>) -> Vec<Fact> {
        if case.aim() != Aim::Goal {
            return Vec::new();
        }
        let score = Message::new("ending-why-score")
            .with("goal", if is_to_save(board) { "draw" } else { "win" })
            .with("own", board.store(board.mover()))
            .with("other", board.store(board.mover().other()))
            .with("left", board.without_stores().total())
            .with("needed", needed(board));
        vec![Fact::new(score).marking(STORES.map(str::to_owned))]
    }

    fn facts(&self, &board: &WariBoard, case: &mut dyn Case<Pit>) -> Vec<Fact> {
        if case.aim() != Aim::Goal {
            return Vec::new();
        }
        let enemy = board::pits_of(board.mover().other());
        let targets = enemy.filter(|&pit| matches!(board.seeds(pit), 1 | 2));
        let waits = self.pits_where(board, |pit| given(board, pit) == 0);
        let mut facts = vec![
            about_sites(Message::new("ending-why-targets"), names(targets)),
            about_sites(Message::new("ending-why-waits"), names(waits)),
        ];
        let threats = self.threats(board);
        if !threats.is_empty() {
            let danger = Message::new("ending-why-danger");
            facts.push(about_sites(danger, names(threats)));
        }
        facts
    }

    fn good_move(
        &self,
        &board: &WariBoard,
        played: Pit,
        _: &[Pit],
        case: &mut dyn Case<Pit>,
    ) -> Vec<Fact> {
        if case.aim() != Aim::Goal {
            return Vec::new();
        }
        let line = Variation::starting(self, board, played, &case.best_line(&[played]));
        let mut facts = self.first_move(&line);
        if self.legal_moves(&line.at(1)).len() > 1 {
            facts.extend(line.cases(case));
        }
        if line.end().store(board.mover()) >= target(board) {
            facts.extend(self.story(&line));
        }
        facts
    }

    fn bad_move(
        &self,
        &board: &WariBoard,
        played: Pit,
        sequel: &[Pit],
        case: &mut dyn Case<Pit>,
    ) -> Vec<Fact> {
        let Some(turns) = case.turns_left().filter(|_| case.aim() == Aim::Goal) else {
            return Vec::new();
        };
        let line = Variation::starting(self, board, played, &sequel[..sequel.len().min(1)]);
        let mut facts = vec![self.deed(&line, 0, "ending-why-move")];
        if let Some(&reply) = sequel.first() {
            facts.push(
                self.deed(&line, 1, "ending-why-reply")
                    .marking(names([reply])),
            );
        }
        facts.extend(self.shortfall(&line, turns));
        let taken = |&pit: &Pit| self.taken(board, pit);
        let most = self.legal_moves(&board).iter().map(taken).max();
        let best = case.best_line(&[]).first().map(taken);
        let is_greedy = Some(taken(&played)) == most && best.is_some() && best < most;
        facts.extend(is_greedy.then(|| Fact::mistaken(Misconception::TakeTheMost)));
        facts
    }
}
