//! Dealing tasks to a class, so that students get different tasks with different answers.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::pool::{Pool, fixed_hash};
use super::{Exercise, Kind, Problem, Task};
use crate::{Exhausted, Random, Refusal};

/// How many candidates are compared, in search of one whose answer few classmates share.
const CANDIDATES: usize = 16;
/// Candidates drawn before concluding that every task has been dealt already.
const CANDIDATES_BEFORE_GIVING_UP: usize = 400;
/// How many candidates are drawn once the tasks have run out, so that a rare one can still turn up.
const CANDIDATES_ONCE_USED_UP: usize = 2;
const ANSWERS_HASHED: usize = 24;

/// The tasks dealt to one class, at one level of an exercise.
pub struct Deck {
    exercise: &'static Exercise,
    level: u8,
    size: usize,
    /// Keyed by the problem's JSON, which takes a tenth of the memory of a `Problem`.
    problems: BTreeMap<String, Copies>,
    /// For each answer's hash, how many of the dealt tasks it solves.
    fits: FxHashMap<u32, usize>,
    is_used_up: bool,
}

#[derive(Default)]
struct Copies {
    count: usize,
    /// The task came from this level's sampler rather than from a teacher, so it may be dealt
    /// again.
    may_repeat: bool,
    answer_hashes: Vec<u32>,
}

/// The drawbacks of a candidate, the most serious first. The candidate with the lowest cost is
/// dealt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    percent_seen: usize,
    copies: usize,
    /// The largest number of dealt tasks that one of its best answers also solves.
    sharing: usize,
}

impl Deck {
    pub fn new(exercise: &'static Exercise, level: u8) -> Self {
        Self {
            exercise,
            level,
            size: 0,
            problems: BTreeMap::new(),
            fits: FxHashMap::default(),
            is_used_up: false,
        }
    }

    pub fn is_of(&self, exercise: &Exercise, level: u8) -> bool {
        (self.exercise.id, self.level) == (exercise.id, level)
    }

    /// Forgets who has what, but not that the exercise has run out of tasks.
    pub fn clear(&mut self) {
        *self = Self {
            is_used_up: self.is_used_up,
            ..Self::new(self.exercise, self.level)
        };
    }

    /// Notes that `count` more students have this task.
    pub fn add(&mut self, task: &Task, count: usize) {
        self.size += count;
        let copies = self.problems.entry(key(&task.problem)).or_default();
        copies.count += count;
        copies.may_repeat |= self.exercise.has_generated(task, self.level);
        copies.answer_hashes.clone_from(&task.answer_hashes);
        for hash in &task.answer_hashes {
            *self.fits.entry(*hash).or_default() += count;
        }
    }

    pub fn copies_of(&self, task: &Task) -> usize {
        let copies = self.problems.get(&key(&task.problem));
        copies.map_or(0, |copies| copies.count)
    }

    /// Chooses a task. It avoids first a task that the student has seen, even in a mirror, then one
    /// that a classmate has, then one whose answers solve many others. The caller records it with
    /// [`Deck::add`].
    ///
    /// `has_seen` is also asked about each position of a quiz, as a task of its own. The deck
    /// does not try the images of those, so `has_seen` must recognise them.
    pub fn deal(&mut self, seed: u32, has_seen: impl Fn(&Task) -> bool) -> Result<Task, Refusal> {
        let (exercise, level) = (self.exercise, self.level);
        let mut candidates = exercise.draw(level, seed, Pool::Marked);
        let seen_in = |task: &Task| percent_seen(exercise, task, &has_seen);
        let (mut drawn, mut best, mut undealt) = (Vec::new(), None, 0);
        for draw in 1..=CANDIDATES_BEFORE_GIVING_UP {
            let problem = candidates.candidate()?;
            if !drawn.contains(&problem) {
                let task = exercise.generated(&problem, level, seed)?;
                undealt += usize::from(self.copies_of(&task) == 0);
                self.consider(seen_in(&task), task, &mut best)?;
                drawn.push(problem);
            }
            match &best {
                Some((cost, _)) if self.is_good_enough(*cost, draw) => break,
                _ => {}
            }
        }
        // In a small game nearly every quiz holds some seen position, long before they run out.
        if let Some((cost, quiz)) = &best
            && cost.percent_seen > 0
            && quiz.kind == Kind::Choices
            && let Some(problem) = candidates.candidate_among(&|one| !has_seen(&posing(quiz, one)))
        {
            let task = exercise.generated(&problem, level, seed)?;
            self.consider(seen_in(&task), task, &mut best)?;
        }
        if best.as_ref().is_some_and(|(cost, _)| cost.copies > 0) {
            // Undealt tasks may remain that only this student has seen. The deck counts as used up
            // when under one in twenty is undealt.
            self.is_used_up |= 20 * undealt < drawn.len();
            for problem in self.least_dealt(&mut candidates.random) {
                let task = exercise.generated(&problem, level, seed)?;
                if seen_in(&task) == 0 {
                    self.consider(0, task, &mut best)?;
                    break;
                }
            }
        }
        let (_, task) = best.ok_or(Exhausted)?;
        self.with_hashes(task)
    }

    fn consider(
        &self,
        percent_seen: usize,
        mut task: Task,
        best: &mut Option<(Cost, Task)>,
    ) -> Result<(), Refusal> {
        let mut cost = Cost {
            percent_seen,
            copies: self.copies_of(&task),
            sharing: 0,
        };
        let improves = |cost: Cost| best.as_ref().is_none_or(|(least, _)| cost < *least);
        // Listing its answers is the costly part, so that waits until it could matter.
        if improves(cost) && cost.copies == 0 {
            task = self.with_hashes(task)?;
            let fits = task.answer_hashes.iter().filter_map(|it| self.fits.get(it));
            cost.sharing = fits.copied().max().unwrap_or(0);
        }
        if improves(cost) {
            *best = Some((cost, task));
        }
        Ok(())
    }

    fn is_good_enough(&self, cost: Cost, draws: usize) -> bool {
        if cost.percent_seen > 0 {
            return false;
        }
        if self.is_used_up {
            return draws >= CANDIDATES_ONCE_USED_UP;
        }
        // Draw more candidates if accepting this one would let one answer solve over a third of the
        // class's tasks.
        let patience = if 3 * (cost.sharing + 1) > self.size.max(30) {
            4 * CANDIDATES
        } else {
            CANDIDATES
        };
        cost.copies == 0 && (5 * (cost.sharing + 1) <= self.size.max(5) || draws >= patience)
    }

    /// The generated problems, the least often dealt first. Ties begin at a random one.
    fn least_dealt(&self, random: &mut Random) -> impl Iterator<Item = Problem> {
        let mut known: Vec<_> = self.problems.iter().collect();
        known.retain(|(_, copies)| copies.may_repeat);
        let first = random.within(0..=known.len());
        known.rotate_left(first);
        known.sort_by_key(|(_, copies)| copies.count);
        known
            .into_iter()
            .filter_map(|(text, _)| serde_json::from_str(text).ok())
    }

    fn with_hashes(&self, mut task: Task) -> Result<Task, Refusal> {
        if let Some(known) = self.problems.get(&key(&task.problem)) {
            task.answer_hashes.clone_from(&known.answer_hashes);
        }
        if task.answer_hashes.is_empty() {
            let answers = self.exercise.best_answers(&task.problem, ANSWERS_HASHED)?;
            task.answer_hashes = answers.iter().map(|answer| fixed_hash(answer)).collect();
        }
        Ok(task)
    }
}

/// The percentage of a task's positions that the student has seen.
fn percent_seen(exercise: &Exercise, task: &Task, has_seen: impl Fn(&Task) -> bool) -> usize {
    let has_seen_alone = |position: &str| {
        let alone = Problem {
            position: Some(position.to_owned()),
            parts: Vec::new(),
            ..task.problem.clone()
        };
        has_seen(&posing(task, &alone))
    };
    let images = || task.problem.images(&exercise.entry);
    if !has_seen(task) && !images().iter().any(|it| has_seen_alone(it)) {
        return 0;
    }
    let parts = &task.problem.parts;
    match parts
        .iter()
        .filter(|it| has_seen_alone(&it.position))
        .count()
    {
        // It is not a quiz, or it was recognised only as a whole.
        0 => 100,
        seen => 100 * seen / parts.len(),
    }
}

/// The same task on another problem.
fn posing(task: &Task, problem: &Problem) -> Task {
    Task {
        problem: problem.clone(),
        ..task.clone()
    }
}

fn key(problem: &Problem) -> String {
    serde_json::to_string(problem).expect("a problem has text keys")
}
