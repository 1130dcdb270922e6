//! The rules that a reader is told are those in force.

use serde_json::{Value, json};

use siembra_engine::{Language, catalog};

use crate::support::{assert_worded, games, levels, rules};

/// These only set the board out, which the picture shows.
const LAYOUT: [&str; 9] = [
    "start", "rows", "counters", "size", "frogs", "pits", "holes", "seeds", "shape",
];

#[test]
fn every_option_that_changes_play_changes_the_stated_rules() {
    for game in games() {
        for variant in game.variants() {
            let brief = game.brief_under(&variant);
            assert_worded(&brief);
            let is_another_rule = game.options.iter().any(|option| {
                let is_changed = |value: &Value| *value != option.default_value();
                variant.get(option.key).is_some_and(is_changed) && !LAYOUT.contains(&option.key)
            });
            for language in Language::ALL {
                let text = brief.text(language);
                assert_eq!(
                    text != game.brief().text(language),
                    is_another_rule,
                    "{variant:?}: {text}"
                );
                assert!(
                    !text.contains("  ") && !text.contains('\n') && text.ends_with('.'),
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn the_limits_and_the_ending_are_those_of_the_options() {
    let options = rules(json!({"min": "2", "max": 7, "last": "loses"}));
    assert_eq!(
        catalog::game("last-one-wins")
            .unwrap()
            .brief_under(&options)
            .text(Language::default()),
        "On your turn, take some counters from the heap: from 2 to 7. If fewer than 2 are left, take them all. \
         Touch a counter to take it and all those after it. Whoever takes the last counter loses."
    );
    let misere = catalog::exercise("nim-last-loses")
        .unwrap()
        .rules()
        .text(Language::default());
    assert!(misere.ends_with("the last counter loses.") && !misere.contains("wins"));
}

#[test]
fn an_exercise_whose_tasks_differ_in_their_rules_has_general_words_for_them() {
    for (exercise, level) in levels() {
        let general = exercise.rules();
        for seed in 0..3 {
            let options = exercise.practice(level, seed).unwrap().problem.rules;
            let stated = exercise.rules_under(&options);
            assert_worded(&stated);
            assert!(
                stated.text(Language::default()) == general.text(Language::default())
                    || general.code.ends_with("general-rules"),
                "{} {options:?}",
                exercise.id
            );
        }
    }
}

#[test]
fn the_example_move_keeps_to_the_stated_limits() {
    let exercise = catalog::exercise("last-one-wins-race").unwrap();
    for take in [1, 2] {
        let example = exercise
            .example(&rules(json!({"min": take, "max": take})))
            .unwrap();
        assert_eq!(example.line().pop().unwrap().text, take.to_string());
    }
}
