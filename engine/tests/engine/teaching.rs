//! What an exercise says agrees with how it is marked.

use serde_json::json;
use siembra_engine::catalog;
use siembra_engine::exercise::{Source, Status, Task};
use siembra_engine::solve::{Effort, GameResult};
use siembra_engine::{Language, Refusal};

use crate::support::played;

fn own(id: &str, position: &str, rules: serde_json::Value) -> Result<Task, Refusal> {
    catalog::exercise(id)
        .expect("it is valid")
        .pose(&Source::Position {
            position: position.to_owned(),
            rules: serde_json::from_value(rules).expect("it is valid"),
            turns: None,
        })
}

fn status(task: &Task, answer: &str) -> Status {
    let exercise = catalog::exercise(&task.exercise).expect("it is valid");
    exercise
        .check(&task.problem, answer)
        .expect("it is valid")
        .status
}

#[test]
fn a_teachers_position_is_played_under_the_rule_that_the_prompt_states() {
    let task = own("nim-last-loses", "3 I", json!({})).unwrap();
    assert_eq!(status(&task, "1:2"), Status::Correct);
    assert_eq!(status(&task, "1:3"), Status::Incorrect);
    let refusal = own("nim-last-loses", "3 I", json!({"last": "wins"})).unwrap_err();
    assert_eq!(refusal.field().as_deref(), Some("rules.last"));
}

#[test]
fn a_lost_game_names_its_winner_before_the_reason() {
    let task = own("nim-last-loses", "3 I", json!({})).unwrap();
    let exercise = catalog::exercise(&task.exercise).unwrap();
    let verdict = exercise.check(&task.problem, "1:3").unwrap();
    let said = verdict.message.text(Language::default());
    assert!(said.contains("Winner: "), "{said}");
}

#[test]
fn the_solution_to_a_mirror_exercise_mirrors() {
    for (id, level) in [("chain-mirror", 2), ("nimbi-mirror", 3)] {
        let exercise = catalog::exercise(id).unwrap();
        for seed in 0..8 {
            let problem = exercise.practice(level, seed).unwrap().problem;
            let answer = exercise.solution(&problem).unwrap().answer;
            let first = answer.split(' ').next().unwrap();
            let after = played(
                exercise.game,
                json!(problem.rules),
                &problem.parts[0].position,
                first,
            )
            .position();
            let mut places: Vec<_> = after.chars().filter(|it| "o.".contains(*it)).collect();
            let (before, half) = (places.clone(), places.len() / 2);
            match exercise.game {
                "chain" => places.rotate_left(half),
                _ => places.reverse(),
            }
            assert_eq!(places, before, "{id} {seed}");
        }
    }
}

#[test]
fn a_keyboards_first_capital_is_souths_move_in_kalah() {
    for id in ["kalah-extra-turns", "kalah-endgame"] {
        let exercise = catalog::exercise(id).unwrap();
        let task = exercise.practice(1, 1).unwrap();
        let answer = exercise.solution(&task.problem).unwrap().answer;
        assert_eq!(answer, answer.to_lowercase());
        let typed = answer[..1].to_uppercase() + &answer[1..];
        assert_eq!(status(&task, &typed), Status::Correct, "{typed}");
    }
}

#[test]
fn no_answer_fits_most_of_the_first_level_of_captures() {
    let exercise = catalog::exercise("wari-capture-max").unwrap();
    let tasks = (0..60).map(|seed| exercise.practice(1, seed).unwrap());
    let fitting = tasks.filter(|task| status(task, "e f") == Status::Correct);
    assert!(fitting.count() <= 20);
}

#[test]
fn a_move_that_repeats_for_the_third_time_is_analysed_as_a_draw() {
    let play = played(
        "trapped",
        json!({}),
        "",
        "a1-b1 i1-h1 b1-a1 h1-i1 a1-b1 i1-h1 b1-a1",
    );
    let analysis = play.analyse(Effort::Page, &mut |_| {});
    let back = analysis.moves.iter().find(|one| one.text == "h1-i1");
    assert_eq!(back.unwrap().result, Some(GameResult::Draw));
}

#[test]
fn every_move_from_a_lost_position_is_lost() {
    let play = played("nimbi", json!({"rows": [8, 8, 8, 8, 8, 8]}), "", "");
    let analysis = play.analyse(Effort::Page, &mut |_| {});
    assert_eq!(analysis.result, Some(GameResult::Loss));
    assert!(
        analysis
            .moves
            .iter()
            .all(|one| one.result == Some(GameResult::Loss))
    );
}
