//! Generating tasks. Whatever an exercise's sampler draws, practice never reveals marked work, and
//! a blind habit seldom passes.

use super::pool::{Pool, fixed_hash};
use super::{Exercise, IsAllowed, Problem, Source, Task};
use crate::{Exhausted, Random, Refusal};

/// Samplers succeed far sooner; this only keeps a faulty one from hanging a request.
const MOST_SAMPLES: usize = 200_000;
/// Far fewer, when some positions are ruled out, because there may be too few others.
const MOST_RESTRICTED_SAMPLES: usize = 100;
/// One task in this many is drawn with no regard to habits, and the rest defeat them all. No habit
/// can then pass more often than that, and yet none is sure to fail.
const UNGUARDED_ONE_IN: usize = 8;
/// For an exercise with varied answers: how many candidates are drawn at most, and how many answers
/// of each are compared.
const MOST_COMPARED: usize = 24;
const ANSWERS_COMPARED: usize = 8;

/// The candidates that one seed gives.
pub(super) struct Draw<'a> {
    exercise: &'a Exercise,
    level: u8,
    pool: Pool,
    /// Positions whose answers are printed somewhere, if these are candidates for marked work.
    given_away: &'a [&'static str],
    /// It is settled once for the seed, so that choosing among candidates cannot favour a habit.
    is_guarded: bool,
    pub random: Random,
}

impl Draw<'_> {
    pub fn candidate(&mut self) -> Result<Problem, Refusal> {
        self.exercise.check_level(self.level)?;
        Ok(self.sample(MOST_SAMPLES, &|_| true).ok_or(Exhausted)?)
    }

    /// A candidate made only of allowed positions, if one soon turns up.
    pub fn candidate_among(&mut self, allows: IsAllowed) -> Option<Problem> {
        self.sample(MOST_RESTRICTED_SAMPLES, allows)
    }

    fn sample(&mut self, tries: usize, allows: IsAllowed) -> Option<Problem> {
        let exercise = self.exercise;
        let suits = |problem: &Problem| {
            !problem.positions().any(|it| self.given_away.contains(&it))
                && (exercise.suits)(problem)
                && (!self.is_guarded
                    || matches!(exercise.is_guarded(problem, self.level), Ok(true)))
        };
        let draw = |_| (exercise.sampler)(self.level, self.pool, allows, &mut self.random);
        (0..tries).filter_map(draw).find(suits)
    }

    /// A candidate that shares no answer with the first few. The commoner an answer is, the likelier
    /// it is to be ruled out.
    fn candidate_unlike_others(&mut self) -> Result<Problem, Refusal> {
        let (mut taken, mut problem) = (Vec::new(), self.candidate()?);
        for drawn in 0..MOST_COMPARED {
            let answers = self.exercise.best_answers(&problem, ANSWERS_COMPARED)?;
            if drawn < self.exercise.rivals {
                taken.extend(answers);
            } else if !answers.iter().any(|answer| taken.contains(answer)) {
                break;
            }
            problem = self.candidate()?;
        }
        Ok(problem)
    }
}

impl Exercise {
    pub fn practice(&self, level: u8, seed: u32) -> Result<Task, Refusal> {
        let mut draw = self.draw(level, seed, Pool::Practice);
        let problem = match self.rivals {
            0 => draw.candidate()?,
            _ => draw.candidate_unlike_others()?,
        };
        self.generated(&problem, level, seed)
    }

    pub(super) fn generated(
        &self,
        problem: &Problem,
        level: u8,
        seed: u32,
    ) -> Result<Task, Refusal> {
        self.task(problem, self.seeded(level, seed))
    }

    pub(super) fn has_generated(&self, task: &Task, level: u8) -> bool {
        task.exercise == self.id
            && matches!(task.source, Source::Seeded { seed, .. } if task.source == self.seeded(level, seed))
    }

    fn seeded(&self, level: u8, seed: u32) -> Source {
        Source::Seeded {
            seed,
            level,
            generator: Some(self.generator),
        }
    }

    pub(super) fn draw(&self, level: u8, seed: u32, pool: Pool) -> Draw<'_> {
        let purpose = fixed_hash(&format!("{} {level} {}", self.id, pool as u8));
        let mut random = Random::new(u64::from(purpose) << 32 | u64::from(seed));
        let keeps_to_it = match pool {
            Pool::Practice => self.game_has_secrets,
            _ => !self.public_answers,
        };
        Draw {
            exercise: self,
            level,
            pool: if keeps_to_it { pool } else { Pool::Either },
            given_away: if pool == Pool::Marked {
                &self.never_dealt[..]
            } else {
                &[]
            },
            is_guarded: random.below(UNGUARDED_ONE_IN) != 0 && !self.yields_to_a_rule(level),
            random,
        }
    }
}
