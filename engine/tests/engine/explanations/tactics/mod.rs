//! The methods of the three-in-a-row games, the blocking games and Abalone. Each commentary is
//! played through, and whatever it says of a move is worked out again from the rules.

mod abalone;
mod blocking;
mod rows;
mod table;

use std::collections::BTreeSet;

use siembra_engine::exercise::{Claim, Exercise, Reason};
use siembra_engine::solve::GameResult;
use siembra_engine::{Arg, Message, Misconception, catalog};

use self::table::{Said, Table};
use super::claims::Board;
use super::{check_seeds, check_task};
use crate::support::{levels, own_position};

/// A move that is being commented on.
pub struct Step<'a> {
    before: &'a Table,
    played: &'a str,
    after: &'a Table,
}

/// Follows the commentaries of one exercise.
struct Reader {
    game: &'static str,
    /// Where the commentary has got to.
    reached: Option<Table>,
    seen: BTreeSet<String>,
}

fn is_covered(exercise: &Exercise) -> bool {
    let family = catalog::game(exercise.game).expect("it is listed").family;
    let is_like = |id| catalog::game(id).is_some_and(|it| it.family == family);
    ["three-in-a-row", "l-game", "abalone"]
        .into_iter()
        .any(is_like)
        && exercise.game != "trapped"
}

fn clauses(message: &Message) -> Vec<&Message> {
    let is_a_list = ["why-list", "tactic-comma", "tactic-move"].contains(&&*message.code);
    let parts = message.args.values().flat_map(|arg| match arg {
        Arg::Message(part) => clauses(part),
        _ => Vec::new(),
    });
    if is_a_list {
        parts.collect()
    } else {
        vec![message]
    }
}

fn clause_holds(step: &Step, said: Said) -> bool {
    let after = step.after;
    match said.code() {
        "tactic-plain-move" => true,
        "tactic-leaves-moves" => said.has_moves(&after.moves()) && said.is_about(after),
        "tactic-takes-centre" => ["b2", "c"].contains(&table::goes_to(step.played)),
        "tactic-leaves-centre" => ["b2", "c"].contains(&table::comes_from(step.played)),
        "tactic-no-threat" => after.threats().is_empty(),
        _ => rows::clause(step, said)
            .or_else(|| blocking::clause(step, said))
            .or_else(|| abalone::clause(step, said))
            .expect("every clause has a check"),
    }
}

impl Reader {
    fn new(exercise: &Exercise) -> Self {
        let (game, reached, seen) = (exercise.game, None, BTreeSet::new());
        Self {
            game,
            reached,
            seen,
        }
    }

    fn follows(&mut self, start: Table, said: Said) -> bool {
        let before = match said.is("turn", "first") {
            true => start,
            false => self.reached.take().expect("a commentary has begun"),
        };
        let played = &said.text("move");
        let after = before.after(played);
        let step = Step {
            before: &before,
            played,
            after: &after,
        };
        assert_eq!(said.is("turn", "reply"), before.mover() != before.student);
        for clause in clauses(said.0) {
            let position = &before.position;
            assert!(
                clause_holds(&step, Said(clause)),
                "{played} {clause:?} in {position}"
            );
            self.seen.insert(clause.code.to_string());
        }
        self.reached = Some(after);
        true
    }

    fn holds(&mut self, board: &mut Board, said: Said) -> bool {
        let table = Table::new(self.game, board);
        let making = |least| {
            let mut moves = table.moves();
            moves.retain(|played| table.after(played).threats().len() >= least);
            moves
        };
        let reached = || self.reached.as_ref().expect("a commentary has begun");
        match said.code() {
            "tactic-move" | "tactic-plain-move" => self.follows(table, said),
            "tactic-goes-on" => {
                // Playing an illegal move panics.
                let line = said.text("line");
                let end = line
                    .split(' ')
                    .fold(reached().clone(), |at, it| at.after(it));
                self.reached = Some(end);
                true
            }
            "tactic-no-defence" => {
                let strikes =
                    |reply: &str| reached().after(reply).strikes(said.is("goal", "capture"));
                reached()
                    .moves()
                    .iter()
                    .all(|reply| !strikes(reply).is_empty())
                    && strikes(&said.text("reply")).contains(&said.text("move"))
            }
            "tactic-holds" => table.after(&said.text("move")).result() != GameResult::Win,
            "tactic-loses" => table.after(&said.text("move")).result() == GameResult::Win,
            "tactic-lost" => reached().winner() == Some(table.student.other()),
            "tactic-no-win-now" | "tactic-no-capture-now" => {
                board.is_last_turn() && !board.is_good(&said.text("move"))
            }
            "tactic-win-gone" | "tactic-too-slow" | "tactic-too-few" => {
                !board.is_good(&said.text("move"))
            }
            "tactic-single-threats" => making(2).is_empty() && said.has_moves(&making(1)),
            "tactic-double-threats" => making(2).len() == said.number("count"),
            // The cases below check when each misconception is named.
            code if code.starts_with("misconception-") => true,
            _ => rows::fact(&table, said)
                .or_else(|| blocking::fact(&table, self.reached.as_ref(), board, said))
                .or_else(|| abalone::fact(&table, board, said))
                .expect("every fact has a check"),
        }
    }

    fn check(&mut self, board: &mut Board, reason: &Reason) {
        if let Claim::Own(fact) = &reason.claim {
            let holds = self.holds(board, Said(&fact.message));
            assert!(holds, "{reason:?} in {:?}", board.problem);
            self.seen.insert(fact.message.code.to_string());
        }
    }
}

fn sweep(seeds: u32) {
    for (exercise, level) in levels().filter(|(exercise, _)| is_covered(exercise)) {
        let mut reader = Reader::new(exercise);
        check_seeds(exercise, level, seeds, &mut |board, reason| {
            reader.check(board, reason)
        });
        assert!(
            reader.seen.len() > 3,
            "{} {level}: {:?}",
            exercise.id,
            reader.seen
        );
    }
}

#[test]
fn whatever_a_commentary_says_is_on_the_board() {
    sweep(1);
}

#[test]
#[ignore = "slow: every commentary, on twelve tasks at every level"]
fn whatever_a_commentary_says_is_on_the_board_over_many_seeds() {
    sweep(12);
}

#[test]
fn a_misconception_is_named_only_for_the_move_that_it_gives() {
    use Misconception::*;
    let (crosses, three) = ("noughts-and-crosses-defence", "three-in-a-row-defence");
    let (squeeze, spare) = ("avoid-three-in-a-row-squeeze", "BB./W../BWW W");
    let (door, bridge) = ("...B/WWWB/W.BB/o.o. W", "BBBR/.B./...R/RR./...B/..R/BBR. R");
    let cases = [
        (
            "noughts-and-crosses-fork",
            "OO./.../XX. X",
            Some(1),
            "c3",
            Some(BlockInsteadOfWinning),
        ),
        (crosses, ".../.O./XX. O", None, "b3", None),
        (
            crosses,
            ".../.O./XX. O",
            None,
            "a2",
            Some(AttackInsteadOfBlocking),
        ),
        (three, spare, None, "a2-c3", Some(LiftTheGuard)),
        (three, spare, None, "b1-b2", Some(AttackInsteadOfBlocking)),
        (squeeze, "O../X.O/XX. O", None, "c1", Some(BlockOutOfHabit)),
        (squeeze, "O../X.O/XX. O", None, "c3", None),
        (
            "l-game-win",
            door,
            Some(1),
            "a3b3c3c4",
            Some(ForgetTheNeutrals),
        ),
        ("l-game-win", door, Some(1), "a3b3c3c4/c1-b2", None),
        ("bridg-it-link", bridge, Some(3), "a3", Some(FillADoubleGap)),
    ];
    for (id, position, turns, answer, expected) in cases {
        let exercise = catalog::exercise(id).unwrap();
        let task = exercise
            .pose(&own_position(position, turns))
            .expect(position);
        let verdict = exercise.check(&task.problem, answer).unwrap();
        let found = verdict.explanation.unwrap().misconception;
        assert_eq!(
            (verdict.score, found),
            (0, expected),
            "{answer} in {position}"
        );
        let mut reader = Reader::new(exercise);
        check_task(exercise, &task, 0, &mut |board, reason| {
            reader.check(board, reason)
        });
    }
}

/// These are too rare for a short list of cases, so every first move of some tasks is tried.
#[test]
fn the_rarer_misconceptions_are_named_for_moves_of_their_kind() {
    use Misconception::*;
    type Fits = fn(&mut Board, &str) -> bool;
    let cases: [(_, _, _, Fits); 3] = [
        (
            "nine-mens-morris-swing",
            1,
            AnyCaptureWillDo,
            |board, played| {
                let mill = played.split_inclusive('x').next().unwrap();
                let moves = board.play.legal_moves();
                moves
                    .iter()
                    .any(|it| it.starts_with(mill) && board.is_good(it))
            },
        ),
        (
            "abalone-active-protection",
            2,
            GuardOneLine,
            |board, played| board.after(played, |next| !next.play.legal_moves().is_empty()),
        ),
        (
            "abalone-notation-read",
            2,
            NameTheFrontMarble,
            |board, played| {
                let right = board
                    .play
                    .legal_moves()
                    .into_iter()
                    .find(|it| board.is_good(it));
                let steps = |word: &str| {
                    [0, 1].map(|at| word.as_bytes()[at + 2].wrapping_sub(word.as_bytes()[at]))
                };
                steps(played) == steps(&right.unwrap())
            },
        ),
    ];
    let mut missing = Vec::new();
    for (id, level, expected, fits) in cases {
        let exercise = catalog::exercise(id).unwrap();
        let is_found = (0..30).any(|seed| {
            let problem = exercise.practice(level, seed).unwrap().problem;
            let mut board = Board::at(exercise, &problem, None, &[]);
            let mut named = board.play.legal_moves();
            named.retain(|played| {
                let why = exercise.check(&problem, played).unwrap().explanation;
                why.unwrap().misconception == Some(expected)
            });
            assert!(
                named.iter().all(|played| fits(&mut board, played)),
                "{id} {seed}"
            );
            !named.is_empty()
        });
        if !is_found {
            missing.push(id);
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}
