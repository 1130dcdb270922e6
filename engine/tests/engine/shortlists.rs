//! The lists of positions that were picked with large tables.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;
use siembra_engine::exercise::{Exercise, Shortlist, Source, Status};
use siembra_engine::tables::Table;
use siembra_engine::{Language, RefusalKind, catalog};

use crate::samples::{CLASS, asked_in, dealt};
use crate::support::{exercises, game, in_crate, own_position, rules};

fn lists() -> impl Iterator<Item = (&'static Exercise, &'static Shortlist)> {
    exercises().flat_map(|exercise| exercise.shortlists.iter().map(move |it| (exercise, it)))
}

#[test]
#[ignore = "slow: makes the tables, and plays the games again"]
fn each_list_is_what_the_games_and_the_table_give() {
    for exercise in exercises() {
        let (game, mut table) = (game(exercise.game, json!({})), Table::default());
        for list in exercise.shortlists {
            let maker = game.stored_table().expect(exercise.id);
            while table.parts() < list.parts {
                table.push(Arc::new(maker.solve_next(&table, &|_| ())));
            }
            let file = format!("shortlists/{}-{}.txt", exercise.id, list.level);
            let picked = exercise.pick(list, &table);
            if std::env::var("SIEMBRA_TEST_RECORD").is_ok_and(|what| what == "shortlists") {
                std::fs::write(in_crate(&file), picked).expect("the list is writable");
            } else {
                assert!(picked.lines().eq(list.text.lines()), "{file} differs");
            }
        }
    }
}

#[test]
fn every_listed_position_is_proved_without_a_table_and_has_one_right_first_move() {
    for (exercise, list) in lists() {
        let positions = BTreeSet::from_iter(list.text.lines());
        assert_eq!(positions.len(), 300, "{} {}", exercise.id, list.level);
        // The slow test has them all.
        for position in positions.into_iter().step_by(6) {
            let source = own_position(position, list.problem(position).turns);
            let problem = exercise.pose(&source).expect(position).problem;
            let answers = exercise.best_answers(&problem, 50).expect(position);
            let firsts = BTreeSet::from_iter(answers.iter().map(|it| it.split(' ').next()));
            assert_eq!(firsts.len(), 1, "{position}: {answers:?}");
        }
    }
}

#[test]
fn a_class_is_dealt_different_tasks_from_each_list() {
    for (exercise, list) in lists() {
        let tasks = dealt(exercise, list.level, CLASS);
        let different = BTreeSet::from_iter(tasks.iter().map(asked_in));
        assert_eq!(different.len(), tasks.len(), "{}", exercise.id);
    }
}

#[test]
fn a_wari_ending_asks_for_a_draw_only_if_the_other_side_has_half() {
    let exercise = catalog::exercise("wari-endgame").unwrap();
    for list in exercise.shortlists {
        for (saves, words) in [(true, "save the draw"), (false, "and win")] {
            let mut positions = list.text.lines();
            let position = positions.find(|it| it.ends_with("-24 S") == saves).unwrap();
            let turns = list.problem(position).turns;
            let task = exercise.pose(&own_position(position, turns)).unwrap();
            assert!(task.prompt.text(Language::default()).contains(words));
            let answer = exercise.solution(&task.problem).unwrap().answer;
            let verdict = exercise.mark(&task.problem, &answer).unwrap();
            assert_eq!(verdict.status, Status::Correct);
            let end = exercise.step(&task.problem, &answer).unwrap().play.scene();
            assert_eq!(end.seeds_at("south-store") == 24, saves);
        }
    }
}

#[test]
fn a_wari_ending_needs_every_seed_and_the_usual_rules() {
    let exercise = catalog::exercise("wari-endgame").unwrap();
    let refusal = |position: &str, options| {
        let source = Source::Position {
            position: position.to_owned(),
            rules: rules(options),
            turns: Some(1),
        };
        exercise.pose(&source).err()
    };
    let whole = "1,0,0,0,0,1/1,0,0,0,0,1 23-21 S";
    assert!(refusal(whole, json!({})).is_none());
    let other_rules = refusal(whole, json!({"starving": "allowed"})).unwrap();
    assert!(matches!(other_rules.kind, RefusalKind::Rules { .. }));
    let short = refusal("1,0,0,0,0,1/1,0,0,0,0,1 23-0 S", json!({})).unwrap();
    assert!(short.message.text(Language::default()).contains("has 27"));
}
