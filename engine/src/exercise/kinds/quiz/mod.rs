//! Quizzes: several positions, with one choice to make in each.

mod decisions;
mod gather;
mod key;
mod marking;
mod parts;
mod solved;

use std::sync::Arc;

use self::marking::QuizQuestion;
pub(super) use self::solved::SolvedPuzzle;
use super::ExerciseBase;
use super::duel::{Duel, MOST_TURNS};
use super::limited::Goal;
use crate::entry::GameEntry;
use crate::exercise::{Exercise, Problem};
use crate::solve::GameResult;
use crate::{Game, GameRules, Message, Random, Refusal};

const FIVE: usize = 5;

/// The options for one position, each a single word, and which of them are right.
#[derive(Clone, Debug)]
pub struct AnswerKey {
    pub options: Vec<String>,
    pub right: Vec<String>,
}

type MakeKey<G> = dyn Fn(&G, &<G as GameRules>::Position) -> Option<AnswerKey> + Send + Sync;

type IsTaught<G> = fn(&G, &<G as GameRules>::Position, <G as GameRules>::Move) -> bool;

#[derive(Clone)]
enum Topic<G: Game> {
    /// A move that keeps the position's value, which must be this.
    Keep(GameResult),
    FirstMove(Duel<G>),
    Winner {
        may_draw: bool,
    },
    Own(Arc<MakeKey<G>>),
}

/// Several positions with one choice each.
#[derive(Clone)]
pub struct Quiz<G: Game> {
    base: ExerciseBase<G>,
    topic: Topic<G>,
    is_in_fives: bool,
    is_taught: IsTaught<G>,
}

impl<G: Game> Quiz<G> {
    fn about(entry: &GameEntry, topic: Topic<G>) -> Self {
        Self {
            base: ExerciseBase::of(entry),
            topic,
            is_in_fives: false,
            is_taught: |_, _, _| false,
        }
    }

    /// In a solved game, a move that keeps the win.
    pub fn winning_move(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Keep(GameResult::Win))
    }

    /// In a solved game, a move that keeps the draw.
    pub fn saving_move(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Keep(GameResult::Draw))
    }

    /// The first move of a best answer to the duel, within the problem's turns.
    pub fn first_move(duel: Duel<G>) -> Self {
        Self {
            base: duel.base.clone(),
            topic: Topic::FirstMove(duel),
            is_in_fives: false,
            is_taught: |_, _, _| false,
        }
    }

    /// Which side wins; in a one-player game, whether it can be solved.
    pub fn who_wins(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Winner { may_draw: false }).in_fives()
    }

    pub fn who_wins_or_draws(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Winner { may_draw: true }).in_fives()
    }

    /// A quiz with options of its own, named by the messages `answer-OPTION`. The function returns
    /// `None` for an unsuitable position.
    pub fn own(
        entry: &GameEntry,
        make_key: impl Fn(&G, &G::Position) -> Option<AnswerKey> + Send + Sync + 'static,
    ) -> Self {
        Self::about(entry, Topic::Own(Arc::new(make_key)))
    }

    /// When several moves are right, solutions and hints prefer one that passes this test, because
    /// it shows the exercise's idea.
    #[must_use]
    pub fn preferring(self, is_taught: IsTaught<G>) -> Self {
        Self { is_taught, ..self }
    }

    /// Five positions to a task, where four right score 40.
    #[must_use]
    pub fn in_fives(self) -> Self {
        Self {
            is_in_fives: true,
            ..self
        }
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

    /// The sampler draws one position. A task's positions share the rules and turns of its first.
    pub fn exercise(
        mut self,
        id: &'static str,
        sampler: impl Fn(u8, &mut Random) -> Option<Problem> + Send + Sync + 'static,
    ) -> Exercise {
        self.base.id = id;
        let (entry, judge) = (self.base.entry, self.clone());
        let has_horizon = matches!(self.topic, Topic::FirstMove(_));
        let question = QuizQuestion {
            asks_for_moves: self.asks_for_moves(),
            is_in_fives: self.is_in_fives,
            open: Box::new(move |problem| self.open(problem)),
        };
        let exercise =
            Exercise::pooled(id, &entry, question, move |level, pool, allows, random| {
                let draw = |random: &mut Random| sampler(level, random).filter(allows);
                judge.gather(level, pool, random, &draw)
            });
        if has_horizon {
            exercise.with_turns(MOST_TURNS)
        } else {
            exercise
        }
    }

    fn asks_for_moves(&self) -> bool {
        matches!(self.topic, Topic::Keep(_) | Topic::FirstMove(_))
    }

    fn goal(&self, game: &G, problem: &Problem) -> Message {
        let (general, count) = match &self.topic {
            Topic::Keep(GameResult::Win) if game.sides().len() == 1 => ("quiz-safe-move", 0),
            Topic::Keep(GameResult::Win) => ("quiz-winning-move", 0),
            Topic::Keep(_) => ("quiz-saving-move", 0),
            Topic::Winner { .. } if game.sides().len() == 1 => ("quiz-solvable", 0),
            Topic::Winner { may_draw: false } => ("quiz-who-wins", 0),
            Topic::Winner { may_draw: true } => ("quiz-who-wins-or-draws", 0),
            Topic::Own(_) => ("quiz-choose", 0),
            Topic::FirstMove(duel) => match duel.goal {
                Goal::Win => ("quiz-first-win", 0),
                Goal::Capture(count) => ("quiz-first-capture", count),
                Goal::Reach(_) => ("quiz-choose", 0),
                Goal::Hold => ("quiz-first-hold", 0),
                Goal::Most => ("quiz-first-most", 0),
            },
        };
        super::goal(self.base.id, general, |goal| {
            goal.with("turns", problem.turns.unwrap_or(0))
                .with("count", count)
                .with("parts", problem.parts.len())
        })
    }
}
