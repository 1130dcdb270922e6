//! Seeded mutations of real positions, answers and class lists. No reader may panic, and what one
//! accepts must make sense. For a longer run on new inputs:
//!
//! `SIEMBRA_FUZZ_SEED=2 SIEMBRA_FUZZ_ROUNDS=50 cargo test --test fuzz`

#![allow(clippy::unwrap_used)]

use std::io::{Cursor, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use siembra::classes::roster::{self, Corrections};
use siembra_engine::exercise::{self, Source};
use siembra_engine::{Language, Random, catalog};

/// What parsers tend to trip on, between spaces.
const PIECES: &str = "0 1 9 00 -1 127 128 255 256 65536 4294967295 4294967296 18446744073709551615 \
    18446744073709551616 , ; / | - x . : ( ) \" ' < > @ \n \r \t \0 é ñ İ ß – → ٣ ² 😀 \u{301} \
    \u{feff} \u{a0} a A z Z a0 a1 z9 a99 i9 N S";

struct Mutator {
    random: Random,
    rounds: usize,
    faults: Vec<String>,
}

impl Mutator {
    fn new() -> Self {
        let setting = |name| std::env::var(name).map_or(1, |value| value.parse().unwrap());
        Self {
            random: Random::new(setting("SIEMBRA_FUZZ_SEED") as u64),
            rounds: setting("SIEMBRA_FUZZ_ROUNDS"),
            faults: Vec::new(),
        }
    }

    fn bytes(&mut self, original: &[u8]) -> Vec<u8> {
        let pieces: Vec<_> = PIECES.split(' ').chain([" "]).collect();
        let mut bytes = original.to_vec();
        for _ in 0..self.random.within(1..=3) {
            let start = self.random.within(0..=bytes.len());
            let end = bytes.len().min(start + self.random.below(4));
            let from = self.random.within(0..=original.len());
            let borrowed = &original[from..original.len().min(from + self.random.within(1..=8))];
            let (end, new) = match self.random.below(8) {
                0 => (end, Vec::new()),
                1 => (bytes.len(), Vec::new()),
                2 => (end, vec![self.random.bits() as u8]),
                3 => (start, borrowed.repeat(self.random.within(1..=300))),
                4 | 5 => (bytes.len().min(start + borrowed.len()), borrowed.to_vec()),
                _ => (
                    end,
                    self.random.choose(&pieces).unwrap().as_bytes().to_vec(),
                ),
            };
            bytes.splice(start..end, new);
        }
        bytes
    }

    /// Gives `read` so many mutations a round, and notes the first on which it panics.
    fn feed(&mut self, name: &str, original: &[u8], count: usize, read: impl Fn(&[u8])) {
        for _ in 0..count * self.rounds {
            let input = self.bytes(original);
            if catch_unwind(AssertUnwindSafe(|| read(&input))).is_err() {
                return self
                    .faults
                    .push(format!("{name}: {:?}", String::from_utf8_lossy(&input)));
            }
        }
    }

    fn feed_text(&mut self, name: &str, original: &str, count: usize, read: impl Fn(&str)) {
        self.feed(name, original.as_bytes(), count, |bytes| {
            read(&String::from_utf8_lossy(bytes))
        });
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}

#[test]
fn a_position_that_is_accepted_can_be_drawn_played_and_read_again() {
    let mut mutator = Mutator::new();
    for entry in catalog::games() {
        for rules in entry.variants() {
            let Ok(game) = entry.with_rules(&rules) else {
                continue;
            };
            let name = format!("{} {rules:?}", entry.id);
            let (mut play, mut line) = (game.replay(None, &[]).unwrap(), Vec::new());
            while let Some(next) = mutator
                .random
                .choose(&play.legal_moves())
                .filter(|_| line.len() < 12)
            {
                play.play_move(next).unwrap();
                line.push(next.clone());
            }
            for plies in [0, line.len()] {
                mutator.feed_text(&name, &play.position_at(plies), 300, |text| {
                    let Ok(mut play) = game.replay(Some(text), &[]) else {
                        return;
                    };
                    let written = play.position();
                    assert_eq!(
                        game.replay(Some(&written), &[]).unwrap().position(),
                        written
                    );
                    play.scene();
                    if let Some(first) = play.legal_moves().first() {
                        play.play_move(first).unwrap();
                    }
                });
            }
            mutator.feed_text(&name, &line.join(" "), 100, |text| {
                if let Err(refusal) = game.replay(None, &[]).unwrap().play_line(text) {
                    assert!(
                        refusal
                            .message
                            .text(Language::from_code("es").unwrap())
                            .contains(' ')
                    );
                }
            });
        }
    }
    mutator.finish();
}

#[test]
fn an_answer_is_refused_in_words_or_gets_a_mark_that_its_own_reading_gets_too() {
    let mut mutator = Mutator::new();
    for exercise in catalog::exercises() {
        let seeded = Source::Seeded {
            seed: 1,
            level: 1,
            generator: None,
        };
        let problem = exercise.pose(&seeded).unwrap().problem;
        let right = exercise.solution(&problem).unwrap().answer;
        mutator.feed_text(exercise.id, &right, 150, |text| {
            exercise.step(&problem, text).ok();
            match exercise.check(&problem, text) {
                Err(refusal) => assert!(refusal.message.text(Language::default()).contains(' ')),
                Ok(verdict) if verdict.status == exercise::Status::Illegal => {
                    assert_eq!(verdict.score, 0)
                }
                Ok(verdict) => {
                    let again = exercise.check(&problem, &verdict.answer).unwrap();
                    assert_eq!((again.status, again.score), (verdict.status, verdict.score));
                }
            }
        });
    }
    mutator.finish();
}

fn read_list(bytes: &[u8]) {
    for person in roster::read(bytes, &Corrections::default())
        .iter()
        .flat_map(|list| &list.people)
    {
        assert!(!person.name.trim().is_empty() && !person.name.contains(char::is_control));
    }
}

fn unzipped(workbook: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let count = archive.len();
    let part = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().to_string(), bytes)
    };
    (0..count).map(part).collect()
}

fn zipped_with(parts: &[(String, Vec<u8>)], changed: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in parts {
        archive.start_file(name.as_str(), stored).unwrap();
        archive
            .write_all(if name == changed { content } else { bytes })
            .unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_class_list_is_refused_or_gives_people_with_names() {
    let mut mutator = Mutator::new();
    let folder = std::fs::read_dir("tests/fixtures/rosters").unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    for file in files {
        let (name, bytes) = (file.display().to_string(), std::fs::read(&file).unwrap());
        mutator.feed(&name, &bytes, 400, read_list);
        if bytes.starts_with(b"PK") {
            // A checksum stops nearly every change to the archive, so its parts are changed too.
            let parts = unzipped(&bytes);
            for (part, content) in &parts {
                mutator.feed(part, content, 60, |content| {
                    read_list(&zipped_with(&parts, part, content))
                });
            }
        }
    }
    mutator.finish();
}
