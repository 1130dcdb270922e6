//! Checks each claim afresh: against the rules by playing it out, and against the solver by marking.

use siembra_engine::exercise::{
    Claim, Exercise, Kind, Problem, Reason, Refutation, Status, Success, Verdict,
};
use siembra_engine::solve::GameResult;
use siembra_engine::{Aim, AnyPlay, Ending, Random, Side, catalog};

const NODES: u64 = 5_000_000;

/// The position that a claim is about.
pub struct Board<'a> {
    exercise: &'a Exercise,
    /// A quiz is cut down to the part in question.
    pub problem: Problem,
    pub play: Box<dyn AnyPlay>,
    pub student: Side,
    /// The student's own moves so far.
    own: Vec<String>,
}

impl<'a> Board<'a> {
    pub fn at(
        exercise: &'a Exercise,
        problem: &Problem,
        part: Option<usize>,
        line: &[String],
    ) -> Self {
        let mut problem = problem.clone();
        problem.parts = Vec::from_iter(part.map(|part| problem.parts[part].clone()));
        let shown = Refutation {
            before: line.to_vec(),
            ..Refutation::default()
        };
        let progress = match exercise.kind() {
            Kind::Line => exercise.step(&problem, &line.join(" ")),
            _ => exercise
                .refutation_board(&problem, &shown, "")
                .map(|it| it.progress),
        };
        let progress = progress.expect("the line is legal");
        let own = progress.play.line().into_iter();
        let own = own.filter(|ply| ply.side == progress.student);
        Self {
            exercise,
            problem,
            own: own.map(|ply| ply.text).collect(),
            student: progress.student,
            play: progress.play,
        }
    }

    /// What `look` sees after a move, which is then taken back.
    pub fn after<T>(&mut self, played: &str, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play.play_move(played).expect(played);
        let seen = look(self);
        self.play.undo();
        seen
    }

    fn mark(&self, more: &[String]) -> Verdict {
        let answer = [&self.own, more].concat().join(" ");
        self.exercise.mark(&self.problem, &answer).expect(&answer)
    }

    fn asks_for_moves(&self) -> bool {
        let mut options = self.problem.parts.iter().flat_map(|part| &part.options);
        options.all(|option| self.play.legal_moves().contains(option))
    }

    /// On paper a student may choose other replies, which marking their own moves would not play.
    fn has_the_usual_replies(&self) -> bool {
        let usual = || self.exercise.step(&self.problem, &self.own.join(" "));
        self.exercise.kind() != Kind::Play
            || usual().is_ok_and(|it| it.play.line() == self.play.line())
    }

    pub fn is_last_turn(&self) -> bool {
        self.problem.turns == Some(self.own.len() as u32 + 1)
    }

    /// The solver's result for the side to move.
    pub fn result(&self) -> GameResult {
        let game = catalog::game(self.exercise.game).expect("it is listed");
        let game = game.with_rules(&self.problem.rules).expect("it is valid");
        let whole = game.open(Some(&self.play.position())).expect("it is valid");
        whole.value(NODES).expect("it is solved").result
    }

    pub fn is_good(&mut self, played: &str) -> bool {
        if self.asks_for_moves() && self.has_the_usual_replies() {
            return self.mark(&[played.to_owned()]).first_mistake.is_none();
        }
        let (mover, enough) = (self.play.mover(), self.result().max(GameResult::Draw));
        let mover = mover.expect("play has not ended");
        enough
            <= self.after(played, |next| match next.play.outcome() {
                Some(outcome) => GameResult::of_ending(outcome.ending, mover),
                None if next.play.mover() == Some(mover) => next.result(),
                None => next.result().reversed(),
            })
    }

    fn good_among(&mut self, moves: &[String]) -> usize {
        moves.iter().filter(|played| self.is_good(played)).count()
    }

    /// Whether a move ends play with this result for the side that makes it.
    fn ends(&mut self, played: &str, result: GameResult) -> bool {
        let mover = self.play.mover().expect("play has not ended");
        let outcome = self.after(played, |next| next.play.outcome());
        outcome.is_some_and(|outcome| match outcome.ending {
            // These say how the task ends for the student, whoever moved last.
            Ending::Solved | Ending::Failed if mover != self.student => {
                GameResult::of_ending(outcome.ending, mover).reversed() == result
            }
            ending => GameResult::of_ending(ending, mover) == result,
        })
    }

    fn can_finish(&mut self, among: &[String]) -> bool {
        let mut legal = self.play.legal_moves();
        legal.retain(|played| among.is_empty() || among.contains(played));
        legal
            .iter()
            .any(|played| self.ends(played, GameResult::Win))
    }

    /// The replies here after which the student has neither won nor can finish with one of `among`.
    fn defences(&mut self, among: &[String]) -> Vec<String> {
        let mut replies = self.play.legal_moves();
        replies.retain(|reply| {
            !self.ends(reply, GameResult::Loss) && !self.after(reply, |next| next.can_finish(among))
        });
        replies
    }

    fn loses_at_once(&mut self, played: &str, by: &[String]) -> bool {
        let mover = self.play.mover();
        self.ends(played, GameResult::Loss)
            || self.after(played, |next| {
                next.play.mover() != mover && next.can_finish(by)
            })
    }

    fn longest(&mut self) -> usize {
        let moves = self.play.legal_moves();
        let lengths = moves
            .iter()
            .map(|played| 1 + self.after(played, Self::longest));
        lengths.max().unwrap_or(0)
    }

    /// The count that is still to come, if the student makes no mistake from here.
    pub fn best_count(&self) -> (i32, i32) {
        let best = self
            .exercise
            .solution(&self.problem)
            .expect("it is solved")
            .best;
        let so_far = (!self.own.is_empty()).then(|| self.mark(&[]).achieved);
        let so_far = so_far.flatten().unwrap_or(0);
        (so_far, best.expect("it has a count") - so_far)
    }

    /// Whether no way of going on at random after a move does better than `total`.
    fn is_a_bound(&self, played: &str, total: i32, sign: i32) -> bool {
        let (so_far, mut random) = (self.best_count().0, Random::new(0));
        (0..2).all(|_| {
            let mut more = vec![played.to_owned()];
            while more.len() < 40
                && let answer = [&self.own[..], &more].concat().join(" ")
                && let Ok(progress) = self.exercise.step(&self.problem, &answer)
                && let Some(next) = random.choose(&progress.play.legal_moves())
            {
                more.push(next.clone());
            }
            let verdict = self.mark(&more);
            let achieved = verdict.achieved.expect("it has a count") - so_far;
            verdict.status == Status::Incorrect || sign * achieved <= sign * total
        })
    }

    fn follows(&mut self, moves: &[String], ends: bool) -> bool {
        match moves.split_first() {
            Some((played, rest)) => self.after(played, |next| next.follows(rest, ends)),
            None => self.play.outcome().is_some() == ends,
        }
    }

    fn is_right_option(&self, option: &str) -> bool {
        self.mark(&[option.to_owned()]).status == Status::Correct
    }

    fn takes_at(&self, answer: &str, steps: &[usize]) -> bool {
        let play = self
            .exercise
            .step(&self.problem, answer)
            .expect(answer)
            .play;
        let white = |plies| {
            play.position_at(plies)
                .split(' ')
                .next()
                .map(|it| it.matches('W').count())
        };
        (1..=play.plies()).all(|step| (white(step) != white(step - 1)) == steps.contains(&step))
    }

    /// `answer` is the one that is being explained, or that hints were asked for after.
    pub fn bears_out(&mut self, reason: &Reason, answer: &str) -> bool {
        let (legal, scene) = (self.play.legal_moves(), self.play.scene());
        let printed = self
            .exercise
            .open_problem
            .map_or(&[][..], |open| open.printed);
        let sites_exist = reason.sites.iter().all(|site| scene.site(site).is_some());
        sites_exist
            && match &reason.claim {
                Claim::Own(fact) => fact.proves.is_none_or(|result| result == self.result()),
                Claim::Idea(idea) => *idea == self.exercise.idea(),
                Claim::Part(_) => self.exercise.kind() == Kind::Choices,
                Claim::LookAhead => !legal.is_empty(),
                Claim::Later => !self.own.is_empty(),
                Claim::Instead(played) | Claim::Better(played) | Claim::Works { played, .. } => {
                    self.is_good(played)
                }
                Claim::Mistake(played) => !self.is_good(played),
                Claim::Example(played) => legal.contains(played) && self.good_among(&legal) == 0,
                Claim::Which(moves) => {
                    [self.good_among(moves), self.good_among(&legal)] == [moves.len(); 2]
                }
                Claim::Before(step) => self.own.len() + 1 == *step,
                Claim::Stopped => self.own.len() <= answer.split(' ').count(),
                Claim::GoBack { step, played } => {
                    self.own.len() + 1 == *step && !self.is_good(played)
                }
                Claim::Done => self.mark(&[]).status == Status::Correct,
                Claim::Legal(moves) => *moves == legal,
                Claim::Options(options) => *options == self.problem.parts[0].options,
                Claim::GoodMoves {
                    good,
                    legal: all,
                    success,
                } => {
                    let is_counted = *success == Success::KeepsTheBest;
                    (self.good_among(&legal), legal.len()) == (*good, *all)
                        && (!is_counted || *good > 0)
                }
                Claim::Danger {
                    losing,
                    legal: all,
                    threat,
                } => {
                    let found = legal
                        .iter()
                        .filter(|it| self.loses_at_once(it, &[]))
                        .count();
                    let by = Vec::from_iter(threat.clone());
                    (found, legal.len()) == (*losing, *all)
                        && (by.is_empty() || legal.iter().any(|it| self.loses_at_once(it, &by)))
                }
                Claim::Best { count, .. } => self.best_count().1 == *count,
                Claim::Drawn => self.result() == GameResult::Draw,
                Claim::Gives {
                    played,
                    now,
                    total,
                    aim,
                    is_good,
                    ..
                } => {
                    let sign = if *aim == Aim::FewestMoves { -1 } else { 1 };
                    let lead = sign * (self.best_count().1 - total);
                    (self.is_good(played), lead.signum()) == (*is_good, (!is_good).into())
                        && now <= total
                        && self.is_a_bound(played, *total, sign)
                }
                Claim::Finishes { played, .. } => {
                    self.is_good(played) && self.follows(std::slice::from_ref(played), true)
                }
                Claim::Unstoppable {
                    played,
                    replies,
                    finishers,
                } => self.after(played, |next| {
                    next.play.legal_moves().len() == *replies && next.defences(finishers).is_empty()
                }),
                Claim::Threatens {
                    played,
                    threat,
                    defences,
                } => self.after(played, |next| {
                    let to_the_threat = next.defences(std::slice::from_ref(threat));
                    next.defences(&[]) == *defences && to_the_threat != next.play.legal_moves()
                }),
                Claim::OnlyReply { played, reply } => {
                    self.after(played, |next| next.play.legal_moves() == [reply.clone()])
                }
                Claim::Holds { played, reply } => self.after(played, |next| {
                    next.result() != GameResult::Win && next.play.legal_moves().contains(reply)
                }),
                Claim::Answered {
                    played,
                    replies,
                    success,
                } => {
                    !self.is_good(played)
                        && self.after(played, |next| next.punishes(replies, *success))
                }
                Claim::FallsShort { played, .. } => {
                    !self.is_good(played) && self.follows(std::slice::from_ref(played), true)
                }
                Claim::DeadEnd { played, within } => {
                    !self.is_good(played)
                        && within.is_none_or(|moves| self.after(played, Self::longest) == moves)
                }
                Claim::Line { moves, ending } => self.follows(moves, ending.is_some()),
                Claim::Piece(site) => {
                    let from_there = self.play.continuations(&[]).into_iter();
                    let from_there = from_there.filter(|(pick, _)| pick.name() == site);
                    self.good_among(&from_there.map(|(_, text)| text).collect::<Vec<_>>()) > 0
                }
                Claim::Play { played, is_first } => {
                    self.is_good(played) && *is_first == self.own.is_empty()
                }
                Claim::Among(moves) => {
                    let left_out = legal.len() - moves.len();
                    let hides = left_out == 0 || self.good_among(&legal) - 1 < left_out;
                    moves.len() > 1 && self.good_among(moves) == 1 && hides
                }
                Claim::Try(moves) => {
                    (self.good_among(moves) == 0) == (self.good_among(&legal) == 0)
                }
                Claim::Trap(line) => !self.is_good(&line[0]) && self.follows(line, true),
                Claim::Not(options) => {
                    options.len() + 2 <= self.problem.parts[0].options.len()
                        && !options.iter().any(|option| self.is_right_option(option))
                }
                Claim::Pace(steps) => self.takes_at(answer, steps),
                Claim::RecordPace(steps) => self.takes_at(printed[0], steps),
                Claim::Printed { shared, next } => {
                    let begun = [&self.own[..*shared], std::slice::from_ref(next)]
                        .concat()
                        .join(" ");
                    printed.iter().any(|line| line.starts_with(&begun))
                }
            }
    }

    /// Whether the other side's replies leave the student without the goal.
    fn punishes(&mut self, replies: &[String], success: Success) -> bool {
        let Some((reply, rest)) = replies.split_first() else {
            return match success {
                _ if self.play.outcome().is_some() => true,
                _ if self.problem.turns.is_some() => !self.can_finish(&[]),
                Success::AvoidsDefeat => self.result() == GameResult::Loss,
                _ => self.result() != GameResult::Win,
            };
        };
        !self.ends(reply, GameResult::Loss)
            && self.after(reply, |next| next.punishes(rest, success))
    }
}
