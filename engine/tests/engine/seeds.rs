//! A seed gives the same task in every release, unless the exercise's `generator` is raised.
//!
//! `fixtures/seeds.jsonl` pins one task for each level of each exercise. `fixtures/README.md` says
//! how to record it.

use serde::{Deserialize, Serialize};
use siembra_engine::catalog::{self, Rules};
use siembra_engine::exercise::Exercise;

use crate::support::{fixture, in_crate, levels};

const FIXTURE: &str = "seeds.jsonl";
const SEED: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pin {
    exercise: String,
    level: u8,
    generator: u32,
    seed: u32,
    /// Only the options that differ from their defaults, so that a game can gain an option.
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    positions: Vec<String>,
}

impl Pin {
    fn generate(exercise: &Exercise, level: u8) -> Self {
        let task = exercise.practice(level, SEED).expect(exercise.id);
        let game = catalog::game(exercise.game).expect(exercise.game);
        let defaults = game.complete(&Rules::new()).expect(exercise.game);
        let mut rules = task.problem.rules.clone();
        rules.retain(|key, value| defaults.get(key) != Some(value));
        Self {
            exercise: task.exercise,
            level,
            generator: exercise.generator,
            seed: SEED,
            rules,
            turns: task.problem.turns,
            positions: task.problem.positions().map(str::to_owned).collect(),
        }
    }

    fn is_for(&self, exercise: &str, level: u8) -> bool {
        self.exercise == exercise && self.level == level
    }

    fn line(&self) -> String {
        serde_json::to_string(self).expect("a pin is plain data") + "\n"
    }
}

/// The pins with `generated` recorded among them. A changed task is refused unless its generator was raised.
fn updated(pinned: &[Pin], generated: Vec<Pin>) -> Result<Vec<Pin>, String> {
    let mut pins = pinned.to_vec();
    for new in generated {
        let old = pins
            .iter_mut()
            .find(|old| old.is_for(&new.exercise, new.level));
        match old {
            None => pins.push(new),
            Some(old) if *old == new || new.generator > old.generator => *old = new,
            Some(old) => {
                return Err(format!(
                    "A seed of {} gives a different task. Undo the change, or give the exercise \
                     `.with_generator({})` and record it.\nwas: {}now: {}",
                    old.exercise,
                    old.generator + 1,
                    old.line(),
                    new.line()
                ));
            }
        }
    }
    pins.sort_by(|one, other| (&one.exercise, one.level).cmp(&(&other.exercise, other.level)));
    Ok(pins)
}

#[test]
fn every_level_gives_its_pinned_task() {
    let pinned: Vec<Pin> = fixture(FIXTURE);
    for pin in &pinned {
        assert!(
            catalog::exercise(&pin.exercise).is_some_and(|exercise| pin.level <= exercise.levels),
            "A released level no longer exists: {}",
            pin.line()
        );
    }
    let generated = levels().map(|(exercise, level)| Pin::generate(exercise, level));
    let pins = updated(&pinned, generated.collect()).unwrap_or_else(|why| panic!("{why}"));
    if std::env::var("SIEMBRA_TEST_RECORD").is_ok_and(|what| what == "seeds") {
        let text: String = pins.iter().map(Pin::line).collect();
        let path = in_crate("tests/engine/fixtures").join(FIXTURE);
        std::fs::write(path, text).expect("the fixture is writable");
        return;
    }
    let unrecorded = pins.iter().filter(|pin| !pinned.contains(pin));
    let unrecorded: String = unrecorded.map(Pin::line).collect();
    assert!(
        unrecorded.is_empty(),
        "These tasks are not pinned yet. Record them with\n\
         SIEMBRA_TEST_RECORD=seeds cargo test -p siembra-engine --test engine seeds::\n{unrecorded}"
    );
}

#[test]
fn a_changed_task_is_recorded_only_under_a_higher_generator() {
    let pin = |generator, position: &str| Pin {
        exercise: "nim-balance".to_owned(),
        level: 1,
        generator,
        seed: SEED,
        rules: Rules::new(),
        turns: None,
        positions: vec![position.to_owned()],
    };
    let record = |new| updated(&[pin(2, "1,2 I")], vec![new]);
    assert_eq!(record(pin(2, "1,2 I")), Ok(vec![pin(2, "1,2 I")]));
    assert_eq!(record(pin(3, "3,4 I")), Ok(vec![pin(3, "3,4 I")]));
    for refused in [pin(2, "3,4 I"), pin(1, "3,4 I"), pin(1, "1,2 I")] {
        assert!(record(refused).is_err_and(|why| why.contains("with_generator(3)")));
    }
}
