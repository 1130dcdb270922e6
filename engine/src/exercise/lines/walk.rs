//! Playing an answer through a puzzle, with the defence's replies in between.

use crate::exercise::Progress;
use crate::exercise::puzzle::{MoveOf, PositionOf, Puzzle};
use crate::{Exhausted, GameRules, Message, Notation, Play, Refusal};

/// An answer played on the board, up to its first illegal move.
pub struct PlayedLine<P: Puzzle> {
    pub play: Play<P::Game>,
    /// The student's own moves, as the game writes them.
    pub answer: Vec<String>,
    /// Why the next word could not be played, and how many were left.
    pub stopped: Option<(Refusal, usize)>,
}

/// A move, with the count from that move to the end under best play.
pub struct ValuedMove<P: Puzzle> {
    pub played: MoveOf<P>,
    pub text: String,
    pub count: Option<i32>,
}

/// Every legal move with its value, in alphabetical order.
pub fn valued_moves<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
) -> Result<Vec<ValuedMove<P>>, Exhausted> {
    let mut valued = Vec::new();
    for played in puzzle.game().legal_moves(position) {
        let text = puzzle.game().write_move(position, played);
        valued.push(ValuedMove {
            played,
            text,
            count: count_after(puzzle, position, played)?,
        });
    }
    // A cached key lets every game share one compiled copy of the sort.
    valued.sort_by_cached_key(|valued| valued.text.clone());
    Ok(valued)
}

pub fn count_after<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
    played: MoveOf<P>,
) -> Result<Option<i32>, Exhausted> {
    let rest = puzzle.best_count(&puzzle.game().play(position, played))?;
    Ok(rest.map(|rest| rest + puzzle.counts(position, played)))
}

/// The student's first move, in alphabetical order, that keeps the best.
pub fn best_move<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
) -> Result<Option<MoveOf<P>>, Exhausted> {
    let Some(best) = puzzle.best_count(position)? else {
        return Ok(None);
    };
    let mut moves = puzzle.game().legal_moves(position);
    moves.sort_by_cached_key(|&played| puzzle.game().write_move(position, played));
    for played in moves {
        if count_after(puzzle, position, played)? == Some(best) {
            return Ok(Some(played));
        }
    }
    Ok(None)
}

/// The replies that are worst for the student, the longest resistance first, then alphabetically.
pub fn best_replies<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
) -> Result<Vec<MoveOf<P>>, Exhausted> {
    let objective = puzzle.objective();
    let replies = valued_moves(puzzle, position)?;
    let least = replies
        .iter()
        .map(|reply| objective.merit(reply.count))
        .min();
    let mut best = Vec::new();
    for reply in replies
        .iter()
        .filter(|reply| Some(objective.merit(reply.count)) == least)
    {
        best.push((
            reply.played,
            puzzle.resistance(&puzzle.game().play(position, reply.played))?,
        ));
    }
    best.sort_by_cached_key(|(_, resistance)| std::cmp::Reverse(*resistance));
    Ok(best.into_iter().map(|(reply, _)| reply).collect())
}

impl<P: Puzzle> Clone for PlayedLine<P> {
    fn clone(&self) -> Self {
        Self {
            play: self.play.clone(),
            answer: self.answer.clone(),
            stopped: self.stopped.clone(),
        }
    }
}

impl<P: Puzzle> PlayedLine<P> {
    /// Before any move, even one of the defence's.
    pub fn at_the_start(puzzle: &P) -> Self {
        Self {
            play: Play::new(puzzle.game().clone(), puzzle.start()),
            answer: Vec::new(),
            stopped: None,
        }
    }

    pub fn through(puzzle: &mut P, words: &[String]) -> Result<Self, Exhausted> {
        let mut walk = Self::at_the_start(puzzle);
        for (index, word) in words.iter().enumerate() {
            let is_reply = puzzle.is_reply(word) && walk.awaits_reply(puzzle);
            let (step, played) = match is_reply {
                true => (walk.answer.len().max(1), walk.written_reply(puzzle, word)?),
                false => {
                    walk.defend(puzzle)?;
                    (walk.answer.len() + 1, walk.play.read(word))
                }
            };
            match played {
                Ok(reply) if is_reply => walk.play.make(reply),
                Ok(played) => walk.make(played),
                Err(why) => {
                    walk.stopped =
                        Some((Refusal::illegal_move(step, word, why), words.len() - index));
                    return Ok(walk);
                }
            }
        }
        walk.defend(puzzle)?;
        Ok(walk)
    }

    /// Makes a move of the student's.
    pub fn make(&mut self, played: MoveOf<P>) {
        self.answer
            .push(self.play.game().write_move(self.play.now(), played));
        self.play.make(played);
    }

    /// Plays the defence until it is the student's turn again.
    pub fn defend(&mut self, puzzle: &mut P) -> Result<(), Exhausted> {
        while self.awaits_reply(puzzle)
            && let Some(&reply) = best_replies(puzzle, self.play.now())?.first()
        {
            self.play.make(reply);
        }
        Ok(())
    }

    pub fn progress(self, puzzle: &P) -> Progress {
        Progress {
            done: self.is_over(),
            student: puzzle.student(),
            answer: self.answer,
            play: Box::new(self.play),
        }
    }

    pub fn is_over(&self) -> bool {
        self.play.moves().is_empty()
    }

    /// Whether there is nothing more to gain by going on.
    pub fn is_complete(&self, puzzle: &mut P) -> Result<bool, Exhausted> {
        Ok(self.is_over()
            || puzzle.reached(self.play.now()) && puzzle.best_count(self.play.now())? == Some(0))
    }

    pub fn achieved(&self, puzzle: &P) -> i32 {
        self.play
            .history()
            .iter()
            .map(|(position, played)| puzzle.counts(position, *played))
            .sum()
    }

    fn awaits_reply(&self, puzzle: &P) -> bool {
        puzzle.game().mover(self.play.now()) != puzzle.student() && !self.is_over()
    }

    fn written_reply(
        &self,
        puzzle: &mut P,
        word: &str,
    ) -> Result<Result<MoveOf<P>, Message>, Exhausted> {
        let best = best_replies(puzzle, self.play.now())?;
        let weak = || Message::new("reply-not-best").with("move", word);
        Ok(self.play.read(word).and_then(|reply| {
            if best.contains(&reply) {
                Ok(reply)
            } else {
                Err(weak())
            }
        }))
    }
}
