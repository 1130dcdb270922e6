//! A line from paper, in which the student has written the defence's moves as well as their own.
//!
//! Any sound reply is accepted, since the student cannot know which one the engine would choose. A weak
//! one earns nothing: from there on, the student's own moves meet the engine's defence.

use super::walk::{self, PlayedLine};
use super::{finish, mark};
use crate::exercise::{Defence, MoveOf, Objective, PositionOf, Puzzle, Review, Verdict};
use crate::{AnyPlay, Exhausted, GameRules, Message, Notation, Play, Refusal};

pub fn instruction<P: Puzzle>(puzzle: &P) -> Message {
    let standard = match (puzzle.defence(), puzzle.objective()) {
        (Defence::Absent, _) => return Message::new("paper-write-own-moves"),
        (Defence::KeepsTheResult, _) => Message::new("paper-any-defence"),
        (Defence::KeepsTheCount, Objective::Most) => Message::new("paper-tightest-defence"),
        (Defence::KeepsTheCount, _) => Message::new("paper-longest-defence"),
    };
    Message::sentences([Message::new("paper-write-both-sides"), standard])
}

/// A best line with its replies, up to the student's last move.
pub fn key<P: Puzzle>(puzzle: &mut P) -> Result<String, Exhausted> {
    let mut walk = PlayedLine::through(puzzle, &[])?;
    finish(puzzle, &mut walk)?;
    let mut line = walk.play.line();
    while line.pop_if(|ply| ply.side != puzzle.student()).is_some() {}
    let words: Vec<_> = line.into_iter().map(|ply| ply.text).collect();
    Ok(words.join(" "))
}

/// An answer read as the moves of both sides.
pub struct PaperLine<P: Puzzle> {
    /// The line as the student wrote it, as far as it is legal.
    as_written: Play<P::Game>,
    /// The line that is marked.
    pub walk: PlayedLine<P>,
    /// Names the first weak reply, and the one that was played instead.
    correction: Option<Message>,
}

impl<P: Puzzle> PaperLine<P> {
    pub fn read(puzzle: &mut P, answer: &str) -> Result<Self, Refusal> {
        let words = puzzle.game().split_line(answer);
        let (as_written, stopped) = play_out(puzzle, &words.map_err(Refusal::unreadable)?);
        let mut walk = PlayedLine::at_the_start(puzzle);
        let mut correction = None;
        for (position, played) in as_written.history() {
            let text = puzzle.game().write_move(position, *played);
            if puzzle.game().mover(position) == puzzle.student() {
                walk.defend(puzzle)?;
                // The engine's defence may have made this move impossible.
                let Ok(played) = walk.play.read(&text) else {
                    break;
                };
                walk.make(played);
            } else if correction.is_none() {
                match better_reply(puzzle, position, *played)? {
                    None => walk.play.make(*played),
                    Some(better) => {
                        let better = puzzle.game().write_move(position, better);
                        let weak = Message::new("paper-weak-reply").with("reply", text);
                        correction = Some(weak.with("better", better));
                    }
                }
            }
        }
        if stopped.is_none() {
            walk.defend(puzzle)?;
        }
        walk.stopped = stopped;
        Ok(Self {
            as_written,
            walk,
            correction,
        })
    }

    /// Only the moves that the student wrote, with none of the engine's.
    pub fn uncorrected(self, puzzle: &mut P) -> PlayedLine<P> {
        let mut line = PlayedLine::at_the_start(puzzle);
        for (position, played) in self.as_written.history() {
            if puzzle.game().mover(position) == puzzle.student() {
                line.make(*played);
            } else {
                line.play.make(*played);
            }
        }
        line
    }

    pub fn verdict(self, puzzle: &mut P) -> Result<Verdict, Refusal> {
        // An illegal answer reveals nothing about the best defence.
        let correction = self.correction.filter(|_| self.walk.stopped.is_none());
        let verdict = mark::verdict(puzzle, self.walk)?;
        let line = self.as_written.line().into_iter();
        Ok(Verdict {
            answer: line.map(|ply| ply.text).collect::<Vec<_>>().join(" "),
            in_paper_form: true,
            message: Message::sentences(correction.into_iter().chain([verdict.message])),
            ..verdict
        })
    }

    /// The best line shares the student's own choice of replies, up to their first mistake.
    pub fn review(self, puzzle: &mut P, verdict: &Verdict) -> Result<Review, Exhausted> {
        let own = self.walk.clone().progress(puzzle);
        let shared_plies = own.plies_before(verdict.sound_moves(own.answer.len()) + 1);
        let mut best = PlayedLine::at_the_start(puzzle);
        // Trying again is played against the engine's defence, so it keeps only the moves before
        // the first different reply.
        let mut kept = None;
        for (position, played) in &self.walk.play.history()[..shared_plies] {
            if puzzle.game().mover(position) == puzzle.student() {
                best.make(*played);
                continue;
            }
            if kept.is_none() && walk::best_replies(puzzle, position)?.first() != Some(played) {
                kept = Some(best.answer.join(" "));
            }
            best.play.make(*played);
        }
        let kept = kept.unwrap_or_else(|| best.answer.join(" "));
        best.defend(puzzle)?;
        finish(puzzle, &mut best)?;
        Ok(Review {
            own,
            best: best.progress(puzzle),
            kept,
            shared_plies,
        })
    }
}

/// Plays each word for whoever is to move. Words after the end of the task, such as a last reply, are ignored.
fn play_out<P: Puzzle>(puzzle: &P, words: &[String]) -> (Play<P::Game>, Option<(Refusal, usize)>) {
    let mut play = Play::new(puzzle.game().clone(), puzzle.start());
    let mut own_moves = 0;
    for (index, word) in words.iter().enumerate() {
        if play.moves().is_empty() {
            break;
        }
        let is_own = puzzle.game().mover(play.now()) == puzzle.student();
        own_moves += usize::from(is_own);
        // A keyboard may have given the word a capital.
        let read = play.read(word);
        match read.or_else(|why| play.read(&word.to_lowercase()).or(Err(why))) {
            Ok(played) => play.make(played),
            Err(why) => {
                let mut refusal = Refusal::illegal_move(own_moves.max(1), word, why.clone());
                if !is_own {
                    refusal.message = Message::new("paper-illegal-reply")
                        .with("step", own_moves)
                        .with("move", crate::notation::excerpt(word))
                        .with("why", why);
                }
                return (play, Some((refusal, words.len() - index)));
            }
        }
    }
    (play, None)
}

/// The engine's reply, if the written one is weaker than it.
fn better_reply<P: Puzzle>(
    puzzle: &mut P,
    position: &PositionOf<P>,
    written: MoveOf<P>,
) -> Result<Option<MoveOf<P>>, Exhausted> {
    let Some(&best) = walk::best_replies(puzzle, position)?.first() else {
        return Ok(None);
    };
    let allowed = walk::count_after(puzzle, position, written)?;
    let unavoidable = walk::count_after(puzzle, position, best)?;
    let is_sound = match puzzle.defence() {
        Defence::KeepsTheResult => allowed.is_some() == unavoidable.is_some(),
        Defence::KeepsTheCount | Defence::Absent => allowed == unavoidable,
    };
    Ok((!is_sound).then_some(best))
}
