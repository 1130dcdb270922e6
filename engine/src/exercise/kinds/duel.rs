//! Exercises in which the student must reach a goal against the best defence, usually within a
//! number of turns.

use std::sync::Arc;

use super::duel_puzzle::DuelPuzzle;
use super::limited::{Goal, LimitedGame, UNLIMITED};
use super::{ExerciseBase, MARKING_NODES, MOST_BY_CHANCE, SAMPLING_NODES};
use crate::entry::{Family, GameEntry};
use crate::exercise::{Exercise, LineQuestion, Problem, Puzzle, lines};
use crate::{Game, GameRules, Random, Refusal};

pub(super) const MOST_TURNS: u32 = 12;

#[derive(Clone)]
pub struct Duel<G: Game> {
    pub(super) base: ExerciseBase<G>,
    pub(super) goal: Goal<G>,
    has_horizon: bool,
    goal_name: Option<fn(&G::Position) -> &'static str>,
}

impl<G: Game> Duel<G> {
    fn towards(entry: &GameEntry, goal: Goal<G>) -> Self {
        Self {
            base: ExerciseBase::of(entry),
            goal,
            has_horizon: true,
            goal_name: None,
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
    pub fn with_game(
        mut self,
        open: impl Fn(&Problem) -> Result<G, Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.base.open = Arc::new(open);
        self
    }

    /// Chooses the prompt by the starting position: it is `exercise-NAME-goal`.
    #[must_use]
    pub fn with_goal_named(self, name: fn(&G::Position) -> &'static str) -> Self {
        Self {
            goal_name: Some(name),
            ..self
        }
    }

    pub fn exercise(
        mut self,
        id: &'static str,
        sampler: impl Fn(u8, &mut Random) -> Option<Problem> + Send + Sync + 'static,
    ) -> Exercise {
        self.base.id = id;
        let (entry, has_horizon, judge) = (self.base.entry, self.has_horizon, self.clone());
        let open = move |problem: &Problem| self.open(problem, MARKING_NODES);
        let question = match entry.sides.len() {
            1 => LineQuestion::new(open),
            _ => LineQuestion::against_a_defence(open),
        };
        let exercise = Exercise::new(id, &entry, question, sampler)
            .with_filter(move |problem| judge.suits(problem) == Some(true));
        if has_horizon {
            exercise.with_turns(MOST_TURNS)
        } else {
            exercise
        }
    }

    pub(super) fn open(&self, problem: &Problem, nodes: u64) -> Result<DuelPuzzle<G>, Refusal> {
        let game = (self.base.open)(problem)?;
        let turns = match self.has_horizon {
            true => problem.turns_up_to(MOST_TURNS)? as u8,
            false => problem.forbid_turns().map(|()| UNLIMITED)?,
        };
        let from = problem.start(&game)?;
        Ok(self.puzzle(game, from, turns, nodes))
    }

    pub(super) fn puzzle(
        &self,
        game: G,
        from: G::Position,
        turns: u8,
        nodes: u64,
    ) -> DuelPuzzle<G> {
        let amount = match self.base.entry.family {
            Family::Mancala => "amount-seeds",
            _ => "duel-amount-pieces",
        };
        let limited = LimitedGame {
            student: game.mover(&from),
            game,
            goal: self.goal.clone(),
            from,
            turns,
        };
        let name = self.goal_name.map_or(self.base.id, |name| name(&from));
        DuelPuzzle::new(limited, (name, amount), nodes)
    }

    /// Whether the goal can be met and takes every turn given.
    pub(super) fn needs_every_turn(&self, puzzle: &mut DuelPuzzle<G>) -> Option<bool> {
        let start = puzzle.start();
        let count = puzzle.best_count(&start).ok()??;
        Some(
            puzzle.game().outcome(&start).is_none()
                && match self.goal {
                    Goal::Hold => true,
                    Goal::Most => count > 0,
                    _ => !self.has_horizon || count == i32::from(start.turns_left),
                },
        )
    }

    fn suits(&self, problem: &Problem) -> Option<bool> {
        let puzzle = &mut self.open(problem, SAMPLING_NODES).ok()?;
        Some(self.needs_every_turn(puzzle)? && lines::is_beyond_luck(puzzle, MOST_BY_CHANCE).ok()?)
    }
}
