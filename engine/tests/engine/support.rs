use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;
use siembra_engine::catalog::{self, AnyGame, GameEntry, Rules};
use siembra_engine::exercise::{Exercise, Source, Task};
use siembra_engine::{AnyPlay, Language, Message};

pub fn is_chosen(id: &str) -> bool {
    std::env::var("SIEMBRA_ONLY").map_or(true, |only| only.split(',').any(|part| id.contains(part)))
}

pub fn games() -> impl Iterator<Item = &'static GameEntry> {
    catalog::games().filter(|game| is_chosen(game.id))
}

pub fn exercises() -> impl Iterator<Item = &'static Exercise> {
    catalog::exercises()
        .iter()
        .filter(|exercise| is_chosen(exercise.id) || is_chosen(exercise.game))
}

pub fn levels() -> impl Iterator<Item = (&'static Exercise, u8)> {
    exercises().flat_map(|exercise| (1..=exercise.levels).map(move |level| (exercise, level)))
}

pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder, in a stable order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).expect("the folder exists");
    let mut paths: Vec<_> = entries
        .map(|entry| entry.expect("the folder is readable").path())
        .collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The lines of a fixture, or of every fixture in a folder.
pub fn fixture<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let path = in_crate("tests/engine/fixtures").join(name);
    let files = if path.is_dir() {
        files_under(&path)
    } else {
        vec![path]
    };
    let texts: Vec<_> = files
        .iter()
        .map(|file| std::fs::read_to_string(file).expect("the fixture exists"))
        .collect();
    texts
        .iter()
        .flat_map(|text| text.lines())
        .map(|line| serde_json::from_str(line).expect(line))
        .collect()
}

pub fn rules(options: Value) -> Rules {
    serde_json::from_value(options).expect("options are an object")
}

pub fn game(id: &str, options: Value) -> Box<dyn AnyGame> {
    catalog::game(id)
        .expect(id)
        .with_rules(&rules(options))
        .expect("the options are valid")
}

/// A game after `line`, from `position` or, if that is empty, from the start.
pub fn played(id: &str, options: Value, position: &str, line: &str) -> Box<dyn AnyPlay> {
    let mut play = game(id, options)
        .open(Some(position).filter(|text| !text.is_empty()))
        .expect(position);
    play.play_line(line).expect(line);
    play
}

pub fn preset(id: &str, preset: &str) -> (&'static Exercise, Task) {
    let exercise = catalog::exercise(id).expect(id);
    (
        exercise,
        exercise
            .pose(&Source::Preset(preset.to_owned()))
            .expect(preset),
    )
}

pub fn own_position(position: &str, turns: Option<u32>) -> Source {
    Source::Position {
        position: position.to_owned(),
        rules: Rules::new(),
        turns,
    }
}

#[track_caller]
pub fn assert_worded(message: &Message) {
    for language in Language::ALL {
        let text = message.try_text(language);
        assert!(
            text.is_some_and(|text| !text.is_empty()),
            "no words in {language:?} for {message:?}"
        );
    }
}
