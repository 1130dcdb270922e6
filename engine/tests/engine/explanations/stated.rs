//! A fact of a game's own method, opened for checking on the board that it is about.

use std::collections::BTreeSet;

use serde_json::Value;
use siembra_engine::exercise::{Claim, Reason, Source};
use siembra_engine::{AnyPlay, Arg, Ending, Language, Message, Misconception, Side, catalog};

use super::claims::Board;
use super::{check_seeds, check_task};
use crate::support::{levels, rules};

/// Whether a fact is true. The board is the one after the fact's `line`, if it has one.
pub type Holds = fn(&mut Board, &Stated) -> bool;

pub struct Stated<'a> {
    pub message: &'a Message,
    pub student: Side,
}

impl Stated<'_> {
    pub fn text(&self, name: &str) -> String {
        match self.message.args.get(name) {
            Some(Arg::Number(number)) => number.to_string(),
            Some(Arg::Text(text)) => text.clone(),
            Some(Arg::Message(inner)) => inner.text(Language::default()),
            _ => String::new(),
        }
    }

    pub fn words(&self, name: &str) -> Vec<String> {
        let text = self.text(name).replace(" and ", " ").replace(',', "");
        text.split_whitespace().map(str::to_owned).collect()
    }

    pub fn numbers(&self, name: &str) -> Vec<usize> {
        let words = self.words(name).into_iter();
        words.map(|word| word.parse().expect(name)).collect()
    }

    pub fn number(&self, name: &str) -> usize {
        self.numbers(name)[0]
    }

    /// Whether the fact's sites are just these, in any order.
    pub fn names(&self, sites: impl IntoIterator<Item = String>) -> bool {
        BTreeSet::from_iter(self.words("sites")) == BTreeSet::from_iter(sites)
    }
}

/// The legal moves that pass a test.
pub fn moves_where(board: &mut Board, test: impl Fn(&mut Board, &str) -> bool) -> Vec<String> {
    let mut moves = board.play.legal_moves();
    moves.retain(|played| test(board, played));
    moves
}

/// Whether the student can be sure of the goal, found by trying everything.
pub fn succeeds(play: &mut dyn AnyPlay, student: Side) -> bool {
    forces(play, student, &[Ending::Solved, Ending::Win(student)])
}

fn forces(play: &mut dyn AnyPlay, student: Side, endings: &[Ending]) -> bool {
    if let Some(outcome) = play.outcome() {
        return endings.contains(&outcome.ending);
    }
    let (is_students, moves) = (play.mover() == Some(student), play.legal_moves());
    let decides = |played: &String| {
        play.play_move(played).expect(played);
        let succeeds = forces(play, student, endings);
        play.undo();
        succeeds == is_students
    };
    moves.iter().any(decides) == is_students
}

fn check_fact(board: &mut Board, reason: &Reason, holds: Holds) -> Option<String> {
    let Claim::Own(fact) = &reason.claim else {
        return None;
    };
    let (message, student) = (&fact.message, board.play.mover()?);
    let stated = Stated { message, student };
    for played in stated.words("line") {
        board.play.play_move(&played).expect(&played);
    }
    let is_true = match &*message.code {
        "method-line" => board.play.outcome().is_some() && succeeds(board.play.as_mut(), student),
        "method-cases" => board.play.legal_moves().len() == stated.number("replies"),
        "method-case" => board.after(&stated.text("move"), |next| {
            // In a Wari ending where North has half of the seeds, a draw is the goal.
            let is_to_save = next.problem.positions().any(|it| it.ends_with("-24 S"));
            succeeds(next.play.as_mut(), student)
                || is_to_save && forces(next.play.as_mut(), student, &[Ending::Draw])
        }),
        // Cases of their own check when each misconception is named.
        _ => fact.misconception.is_some() || holds(board, &stated),
    };
    assert!(is_true, "{reason:?} in {:?}", board.problem);
    Some(message.code.to_string())
}

/// Checks every fact of these games' methods, on so many tasks at each level.
pub fn check_games(games: &[&str], seeds: u32, holds: Holds) {
    for (exercise, level) in levels().filter(|(exercise, _)| games.contains(&exercise.game)) {
        let mut seen = BTreeSet::new();
        check_seeds(exercise, level, seeds, &mut |board, reason| {
            seen.extend(check_fact(board, reason, holds));
        });
        assert!(seen.len() > 2, "{} {level}: {seen:?}", exercise.id);
    }
}

/// Checks every fact about a teacher's position, and returns a wrong answer's misconception and
/// explanation.
pub fn explained(
    (id, position, turns): (&str, &str, Option<u32>),
    options: Value,
    answer: &str,
    holds: Holds,
) -> (Option<Misconception>, String) {
    let exercise = catalog::exercise(id).expect(id);
    let source = Source::Position {
        position: position.to_owned(),
        rules: rules(options),
        turns,
    };
    let task = exercise.pose(&source).expect(position);
    let check = &mut |board: &mut Board, reason: &Reason| drop(check_fact(board, reason, holds));
    check_task(exercise, &task, 0, check);
    let verdict = exercise.check(&task.problem, answer).expect(answer);
    assert!(verdict.score < 100, "{answer} in {position}");
    super::check_verdict(exercise, &task.problem, &verdict, check);
    let why = exercise.explain(&task.problem, &verdict);
    (why.misconception, why.message.text(Language::default()))
}
