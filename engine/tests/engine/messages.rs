//! Every word exists in every language.

use std::collections::BTreeSet;

use siembra_engine::catalog::OptionKind;
use siembra_engine::{Language, Message};

use crate::support::{assert_worded, exercises, files_under, games, in_crate};

fn texts_under(folder: &str) -> Vec<String> {
    let read = |path| std::fs::read_to_string(path).expect("the file is text");
    files_under(&in_crate(folder))
        .into_iter()
        .map(read)
        .collect()
}

fn codes(language: Language) -> BTreeSet<String> {
    let texts = texts_under(&format!("messages/{}", language.code()));
    let lines = texts
        .iter()
        .flat_map(|text| text.lines())
        .filter(|line| line.starts_with(char::is_alphabetic));
    lines
        .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
        .collect()
}

#[test]
fn every_language_has_the_same_messages() {
    let expected = codes(Language::default());
    for language in Language::default().others() {
        let found = codes(language);
        let lone: Vec<_> = expected.symmetric_difference(&found).collect();
        assert!(lone.is_empty(), "{language:?} lacks or adds {lone:?}");
    }
}

#[test]
fn a_language_is_sent_and_stored_as_its_code() {
    for language in Language::ALL {
        let json = serde_json::to_value(language).unwrap();
        assert_eq!(json, language.code());
        assert_eq!(serde_json::from_value::<Language>(json).unwrap(), language);
    }
    assert!(serde_json::from_str::<Language>("\"zz\"").is_err());
}

#[test]
fn every_code_that_the_source_spells_out_has_a_message() {
    let known = codes(Language::default());
    for source in texts_under("src") {
        for code in source
            .split("Message::new(\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
        {
            assert!(known.contains(code), "{code} has no message");
        }
    }
}

#[test]
fn every_game_option_and_exercise_is_named() {
    for game in games() {
        [
            game.name(),
            game.brief(),
            game.notation(),
            game.family.name(),
        ]
        .iter()
        .for_each(assert_worded);
        game.sides
            .iter()
            .for_each(|side| assert_worded(&Message::new(format!("side-{side}"))));
        for option in game.options {
            assert_worded(&game.option_name(option.key));
            if let OptionKind::Choice(values) = option.kind {
                values
                    .iter()
                    .for_each(|value| assert_worded(&game.value_name(option.key, value)));
            }
        }
    }
    for exercise in exercises() {
        [exercise.title(), exercise.rules(), exercise.idea()]
            .iter()
            .for_each(assert_worded);
        exercise
            .presets
            .iter()
            .for_each(|preset| assert_worded(&preset.name()));
    }
}
