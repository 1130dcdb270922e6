//! Exercises in which the student must reach a goal against the best defence, usually within a
//! number of turns.

use std::sync::Arc;

use super::drill::{Drill, Goal, UNLIMITED};
use super::proof::Proof;
use super::{MARKING_NODES, MOST_BY_CHANCE, SAMPLING_NODES, Setting};
use crate::catalog::{Family, GameEntry};
use crate::exercise::{Exercise, Lines, Problem, Puzzle, lines};
use crate::{Game, Random, Refusal};

pub(super) const MOST_TURNS: u32 = 12;

#[derive(Clone)]
pub struct Duel<G: Game> {
    pub(super) setting: Setting<G>,
    pub(super) goal: Goal<G>,
    has_horizon: bool,
}

impl<G: Game> Duel<G> {
    fn towards(entry: &GameEntry, goal: Goal<G>) -> Self {
        Self {
            setting: Setting::of(entry),
            goal,
            has_horizon: true,
        }
    }

    /// Win within the problem's turns.
    pub fn win(entry: &GameEntry) -> Self {
        Self::towards(entry, Goal::Win)
    }

    /// Win, however long it takes. The game's solver must know distances.
    pub fn win_out(entry: &GameEntry) -> Self {
        Self {
            has_horizon: false,
            ..Self::win(entry)
        }
    }

    /// Win, or capture `count`, within the problem's turns.
    pub fn capture(entry: &GameEntry, count: u8) -> Self {
        Self::towards(entry, Goal::Capture(count))
    }

    /// Within the problem's turns, make a move after which `test(game, start, now)` holds.
    pub fn reach(
        entry: &GameEntry,
        test: impl Fn(&G, &G::Position, &G::Position) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::towards(entry, Goal::Reach(Arc::new(test)))
    }

    /// Survive for the problem's turns. In a solved game, the position must also not become lost.
    pub fn hold(entry: &GameEntry) -> Self {
        Self::towards(entry, Goal::Hold)
    }

    /// Take the most in the problem's turns.
    pub fn most(entry: &GameEntry) -> Self {
        Self::towards(entry, Goal::Most)
    }

    /// Makes the game with this function, instead of from the entry and the problem's options.
    #[must_use]
    pub fn opening(
        mut self,
        open: impl Fn(&Problem) -> Result<G, Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.setting.open = Arc::new(open);
        self
    }

    pub fn exercise(
        mut self,
        id: &'static str,
        sampler: impl Fn(u8, &mut Random) -> Option<Problem> + Send + Sync + 'static,
    ) -> Exercise {
        self.setting.id = id;
        let (entry, has_horizon, judge) = (self.setting.entry, self.has_horizon, self.clone());
        let open = move |problem: &Problem| self.open(problem, MARKING_NODES);
        let question = match entry.sides.len() {
            1 => Lines::new(open),
            _ => Lines::against_a_defence(open),
        };
        let exercise = Exercise::new(id, entry.id, question, sampler)
            .keeping(move |problem| judge.suits(problem) == Some(true));
        if has_horizon {
            exercise.with_turns(MOST_TURNS)
        } else {
            exercise
        }
    }

    pub(super) fn open(&self, problem: &Problem, nodes: u64) -> Result<Proof<G>, Refusal> {
        let game = (self.setting.open)(problem)?;
        let turns = match self.has_horizon {
            true => problem.turns_up_to(MOST_TURNS)? as u8,
            false => problem.forbid_turns().map(|()| UNLIMITED)?,
        };
        let from = problem.start(&game)?;
        Ok(self.proof(game, from, turns, nodes))
    }

    pub(super) fn proof(&self, game: G, from: G::Position, turns: u8, nodes: u64) -> Proof<G> {
        let amount = match self.setting.entry.family {
            Family::Mancala => "amount-seeds",
            _ => "duel-amount-pieces",
        };
        let drill = Drill {
            student: game.mover(&from),
            game,
            goal: self.goal.clone(),
            from,
            turns,
        };
        Proof::new(drill, (self.setting.id, amount), nodes)
    }

    /// Whether the goal can be met and takes every turn given.
    pub(super) fn is_tight(&self, proof: &mut Proof<G>) -> Option<bool> {
        let start = proof.start();
        let count = proof.outlook(&start).ok()??;
        Some(
            proof.game().outcome(&start).is_none()
                && match self.goal {
                    Goal::Hold => true,
                    Goal::Most => count > 0,
                    _ => !self.has_horizon || count == i32::from(start.turns_left),
                },
        )
    }

    fn suits(&self, problem: &Problem) -> Option<bool> {
        let proof = &mut self.open(problem, SAMPLING_NODES).ok()?;
        Some(self.is_tight(proof)? && lines::is_beyond_luck(proof, MOST_BY_CHANCE).ok()?)
    }
}
