//! Exercises, written once for any game.
//!
//! An [`Exercise`] pairs a sampler, which draws a [`Problem`] from a seed, with a [`Question`],
//! which marks answers to it. A [`Task`] is a problem with its prompt, as it is stored, and a
//! [`Verdict`] is the mark for one answer. Most exercises are built from one of the shared
//! [`kinds`].

mod decisions;
mod deck;
mod explain;
mod explanation;
mod foresight;
mod generate;
mod guard;
mod hindsight;
pub mod kinds;
mod lines;
mod paper;
mod players;
mod pool;
mod puzzle;
mod question;
mod review;
mod shortlist;
mod statement;
mod study;
mod task;
mod verdict;

pub use deck::Deck;
pub use explain::{Claim, Hint, Hints, Reason, Reasoning, RefutationBoard, Success};
pub use explanation::{Explanation, Refutation};
pub use lines::{BestKnown, LineQuestion, OpenProblem};
pub use players::{Habit, PassRates, Player};
pub use puzzle::{Defence, MoveOf, Objective, PositionOf, Puzzle};
pub use question::{Progress, Question, Review, Solution};
pub use review::option_name;
pub(crate) use shortlist::OnlyMove;
pub use shortlist::Shortlist;
pub use statement::split_first_sentence;
pub use task::{BLANK, FORMAT, Kind, Part, Preset, Problem, Source, Task};
pub use verdict::{Mistake, MistakeKind, Status, Verdict, partial_score};

use self::pool::Pool;
use crate::entry::{GameEntry, Rules};
use crate::{Message, Random, Refusal, RefusalKind, notation};

/// Draws one candidate problem for a level, from a pool. If it returns `None`, it is called again.
type Sampler = Box<dyn Fn(u8, Pool, IsAllowed, &mut Random) -> Option<Problem> + Send + Sync>;

/// Tests each position as it is drawn, given as a problem of its own.
type IsAllowed<'a> = &'a dyn Fn(&Problem) -> bool;

/// Every exercise's `generator` until it raises its own. A change to the generation that they all
/// share raises this, and each of their own numbers.
const SHARED_GENERATOR: u32 = 2;

pub struct Exercise {
    pub id: &'static str,
    pub game: &'static str,
    /// Levels run from 1 to this.
    pub levels: u8,
    /// The version of the sampler. It must be raised by any change to the task that a seed gives.
    pub generator: u32,
    pub presets: &'static [Preset],
    /// The levels that draw their positions from a list.
    pub shortlists: &'static [Shortlist],
    /// The largest `turns` allowed, if the exercise's problems need `turns`.
    pub most_turns: Option<u32>,
    /// Answers cannot be kept secret: there are too few tasks to reserve some for marked work, or
    /// a public page, such as the game's or the computer opponent's, can solve them.
    pub public_answers: bool,
    /// Level 1 is there to teach a rule of thumb, so following that rule blindly passes it.
    pub teaches_a_rule: bool,
    /// Level 1 is won in one move, which anyone can find by trying each move on the game's page.
    begins_with_a_win_in_one: bool,
    /// Its goal is the longest move, so the habit of taking that one must pass it.
    pub asks_for_the_longest: bool,
    /// Some exercise of its game has secret answers, which practice in this one must not reveal.
    pub(crate) game_has_secrets: bool,
    bars: Vec<guard::Bar>,
    rivals: usize,
    /// A preset whose best answer is not proved, and which therefore has a record board.
    pub open_problem: Option<&'static OpenProblem>,
    /// Reading or writing moves is what it teaches, so its pages do not keep notation out of the way.
    pub is_about_notation: bool,
    /// Positions whose answers a tutorial gives away, so that marked work must not have them.
    never_dealt: Vec<&'static str>,
    /// An option that must have a fixed value, because the prompt assumes it.
    required: Option<(&'static str, &'static str)>,
    entry: GameEntry,
    question: Box<dyn Question>,
    sampler: Sampler,
    /// An expensive test of a candidate. It runs last, once the candidate is known to be in the
    /// right pool.
    suits: Box<dyn Fn(&Problem) -> bool + Send + Sync>,
}

impl Exercise {
    pub(crate) fn new(
        id: &'static str,
        entry: &GameEntry,
        question: impl Question + 'static,
        sampler: impl Fn(u8, &mut Random) -> Option<Problem> + Send + Sync + 'static,
    ) -> Self {
        let game = *entry;
        Self::pooled(id, entry, question, move |level, pool, allows, random| {
            sampler(level, random).filter(|it| pool.holds(|| it.pool_key(&game)) && allows(it))
        })
    }

    /// For a sampler that keeps to the pool by itself, as one that draws several positions must.
    fn pooled(
        id: &'static str,
        entry: &GameEntry,
        question: impl Question + 'static,
        sampler: impl Fn(u8, Pool, IsAllowed, &mut Random) -> Option<Problem> + Send + Sync + 'static,
    ) -> Self {
        let (question, sampler) = (Box::new(question), Box::new(sampler));
        Self {
            id,
            game: entry.id,
            entry: *entry,
            levels: 3,
            generator: SHARED_GENERATOR,
            presets: &[],
            shortlists: &[],
            most_turns: None,
            public_answers: false,
            teaches_a_rule: false,
            begins_with_a_win_in_one: false,
            asks_for_the_longest: false,
            game_has_secrets: true,
            bars: Vec::new(),
            rivals: 0,
            open_problem: None,
            is_about_notation: false,
            never_dealt: Vec::new(),
            required: None,
            question,
            sampler,
            suits: Box::new(|_| true),
        }
    }

    #[must_use]
    pub(crate) fn with_filter(
        self,
        suits: impl Fn(&Problem) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            suits: Box::new(suits),
            ..self
        }
    }

    #[must_use]
    pub(crate) fn with_required_option(self, option: &'static str, value: &'static str) -> Self {
        Self {
            required: Some((option, value)),
            ..self
        }
    }

    #[must_use]
    pub(crate) fn about_notation(self) -> Self {
        Self {
            is_about_notation: true,
            ..self
        }
    }

    #[must_use]
    pub(crate) fn never_dealing(self, never_dealt: Vec<&'static str>) -> Self {
        Self {
            never_dealt,
            ..self
        }
    }

    #[must_use]
    pub fn with_presets(self, presets: &'static [Preset]) -> Self {
        Self { presets, ..self }
    }

    /// Declares that seeds give different tasks than they did under the previous number.
    #[must_use]
    pub fn with_generator(self, generator: u32) -> Self {
        Self { generator, ..self }
    }

    #[must_use]
    pub fn with_levels(self, levels: u8) -> Self {
        Self { levels, ..self }
    }

    #[must_use]
    pub fn with_turns(self, most: u32) -> Self {
        Self {
            most_turns: Some(most),
            ..self
        }
    }

    #[must_use]
    pub fn with_public_answers(self) -> Self {
        Self {
            public_answers: true,
            ..self
        }
    }

    #[must_use]
    pub fn with_open_problem(self, problem: &'static OpenProblem) -> Self {
        Self {
            open_problem: Some(problem),
            ..self
        }
    }

    pub fn kind(&self) -> Kind {
        self.question.kind()
    }

    pub fn title(&self) -> Message {
        Message::new(format!("exercise-{}", self.id))
    }

    /// How to move, in words that hold for every task that it generates. Beside a task, use
    /// [`Exercise::rules_under`].
    pub fn rules(&self) -> Message {
        Message::new(format!("exercise-{}-general-rules", self.id))
            .or(self.rules_under(&Rules::new()))
    }

    /// How to move under these options, in about three sentences for a child. It is the exercise's
    /// own text if it has one, and otherwise the game's.
    pub fn rules_under(&self, rules: &Rules) -> Message {
        let mut rules = rules.clone();
        rules.extend((self.required).map(|(key, value)| (key.to_owned(), value.into())));
        let own = Message::new(format!("exercise-{}-rules", self.id));
        own.or(self.entry.brief_under(&rules))
    }

    /// The idea that it teaches, which also opens the first hint.
    pub fn idea(&self) -> Message {
        Message::new(format!("exercise-{}-idea", self.id))
    }

    /// Makes a task. A seed gives only practice tasks. A position is solved, which could do a
    /// student's homework, so the caller must first check permission.
    pub fn pose(&self, source: &Source) -> Result<Task, Refusal> {
        match source {
            Source::Seeded {
                generator: Some(number),
                ..
            } if *number != self.generator => Err(Refusal::new(
                RefusalKind::StaleTask,
                Message::new("task-stale"),
            )),
            Source::Seeded { seed, level, .. } => self.practice(*level, *seed),
            Source::Preset(id) => self.task(&self.preset(id)?.problem(), source.clone()),
            Source::Position {
                position,
                rules,
                turns,
            } => {
                let position = Some(position.clone());
                self.task(
                    &Problem {
                        rules: rules.clone(),
                        position,
                        turns: *turns,
                        parts: Vec::new(),
                    },
                    source.clone(),
                )
            }
        }
    }

    pub fn preset(&self, id: &str) -> Result<&Preset, Refusal> {
        self.presets
            .iter()
            .find(|preset| preset.id == id)
            .ok_or_else(|| {
                let known: Vec<_> = self.presets.iter().map(|preset| preset.id).collect();
                let message = Message::new("preset-unknown").with("preset", notation::excerpt(id));
                Refusal::new(
                    RefusalKind::Preset,
                    message
                        .with("count", known.len())
                        .with("known", known.join(", ")),
                )
            })
    }

    pub fn check_level(&self, level: u8) -> Result<(), Refusal> {
        match (1..=self.levels).contains(&level) {
            true => Ok(()),
            false => Err(Refusal::new(
                RefusalKind::Level,
                Message::new("level-unknown").with("most", self.levels),
            )),
        }
    }

    /// The level for generated tasks that follow this one. Nothing measures how hard a preset or a
    /// teacher's own position is, so the top level follows those, short of any fourth, which is for
    /// experts.
    pub fn level_at_least_as_hard_as(&self, task: &Task) -> u8 {
        match task.source {
            Source::Seeded { level, .. } if task.exercise == self.id => level.clamp(1, self.levels),
            _ => self.levels.min(3),
        }
    }

    /// See [`Question::step`].
    pub fn step(&self, problem: &Problem, answer: &str) -> Result<Progress, Refusal> {
        self.question.step(problem, answer)
    }

    /// Marks an answer, as [`Question::check`] does, and explains it.
    pub fn check(&self, problem: &Problem, answer: &str) -> Result<Verdict, Refusal> {
        self.check_within(problem, answer, explain::EXPLAINING_NODES)
    }

    /// As [`Exercise::check`], with so many nodes for the explanation. The mark does not depend on them.
    pub fn check_within(
        &self,
        problem: &Problem,
        answer: &str,
        nodes: u64,
    ) -> Result<Verdict, Refusal> {
        Ok(self.explained(problem, self.mark(problem, answer)?, answer, nodes))
    }

    /// Marks an answer without explaining it, for a caller that needs only the score.
    pub fn mark(&self, problem: &Problem, answer: &str) -> Result<Verdict, Refusal> {
        self.question.check(problem, answer)
    }

    pub fn solution(&self, problem: &Problem) -> Result<Solution, Refusal> {
        let solution = self.question.solve(problem, "")?;
        let right = Verdict::new(Status::Correct, solution.answer.clone(), self.title());
        Ok(Solution {
            explanation: Some(Box::new(self.explain(problem, &right))),
            ..solution
        })
    }

    pub fn best_answers(&self, problem: &Problem, most: usize) -> Result<Vec<String>, Refusal> {
        self.question.best_answers(problem, most)
    }

    fn task(&self, problem: &Problem, source: Source) -> Result<Task, Refusal> {
        let mut problem = problem.clone();
        if let Some((key, value)) = self.required
            && *problem.rules.entry(key.to_owned()).or_insert(value.into()) != value
        {
            let message = Message::new("option-required").with("key", key);
            let key = Some(key.to_owned());
            return Err(Refusal::new(
                RefusalKind::Rules { key },
                message.with("value", value),
            ));
        }
        let (mut problem, prompt) = self.question.validate(&problem)?;
        problem.rules = self.entry.complete(&problem.rules)?;
        let (exercise, game) = (self.id.to_owned(), self.game.to_owned());
        Ok(Task {
            version: FORMAT,
            exercise,
            game,
            kind: self.kind(),
            source,
            problem,
            prompt,
            answer_hashes: Vec::new(),
        })
    }
}
