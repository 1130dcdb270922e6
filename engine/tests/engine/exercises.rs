//! What holds for every exercise, at every level.

use siembra_engine::exercise::{Exercise, Kind, Source, Status, Task, Verdict};
use siembra_engine::{Random, RefusalKind};

use crate::support::{assert_worded, exercises, levels, own_position};

const SEEDS: u32 = 4;

fn tasks(exercise: &Exercise, level: u8, seeds: u32) -> impl Iterator<Item = Task> {
    (0..seeds).map(move |seed| {
        exercise
            .practice(level, seed)
            .unwrap_or_else(|why| panic!("{} {level}: {why}", exercise.id))
    })
}

fn marked(exercise: &Exercise, task: &Task, answer: &str) -> Verdict {
    let verdict = exercise
        .mark(&task.problem, answer)
        .unwrap_or_else(|why| panic!("{answer:?}: {why} in {task:?}"));
    [&verdict.message, &verdict.summary]
        .into_iter()
        .for_each(assert_worded);
    let scores = match verdict.status {
        Status::Correct => 100..=100,
        Status::Partial => 0..=49,
        Status::Incorrect | Status::Illegal => 0..=0,
    };
    assert!(scores.contains(&verdict.score), "{verdict:?}");
    verdict
}

/// Legal moves or options, chosen blindly to the end.
pub fn random_answer(exercise: &Exercise, task: &Task, random: &mut Random) -> String {
    let mut words: Vec<String> = Vec::new();
    if task.kind == Kind::Choices {
        words.extend(
            task.problem
                .parts
                .iter()
                .filter_map(|part| random.choose(&part.options).cloned()),
        );
        return words.join(" ");
    }
    let legal_after = |words: &[String]| {
        exercise
            .step(&task.problem, &words.join(" "))
            .expect("it is legal")
            .play
            .legal_moves()
    };
    while let Some(chosen) = random
        .choose(&legal_after(&words))
        .filter(|_| words.len() < 40)
    {
        words.push(chosen.clone());
    }
    words.join(" ")
}

#[test]
fn every_best_answer_is_correct_however_it_is_typed() {
    for (exercise, level) in levels() {
        for task in tasks(exercise, level, SEEDS) {
            assert_worded(&task.prompt);
            exercise
                .hints(&task.problem)
                .unwrap()
                .iter()
                .for_each(assert_worded);
            let solution = exercise.solution(&task.problem).unwrap().answer;
            let words: Vec<_> = solution.split(' ').collect();
            let numbered: Vec<_> = (1..)
                .zip(&words)
                .map(|(number, word)| format!("{number}. {word}"))
                .collect();
            let canonical = marked(exercise, &task, &solution).answer;
            for typed in [
                words.join(", "),
                words.join(";"),
                numbered.join("\r\n"),
                format!(" {solution}\n"),
            ] {
                let verdict = marked(exercise, &task, &typed);
                assert_eq!(
                    (verdict.status, &verdict.answer),
                    (Status::Correct, &canonical),
                    "{typed:?} in {task:?}"
                );
            }
            for answer in exercise.best_answers(&task.problem, 4).unwrap() {
                assert_eq!(
                    marked(exercise, &task, &answer).status,
                    Status::Correct,
                    "{answer} in {task:?}"
                );
            }
        }
    }
}

#[test]
fn a_spoiled_answer_is_not_correct_and_its_better_move_leads_to_one_that_is() {
    for (exercise, level) in levels() {
        let mut random = Random::new(level.into());
        for task in tasks(exercise, level, SEEDS) {
            let answers = (0..60).map(|_| random_answer(exercise, &task, &mut random));
            let mut wrong = answers
                .map(|answer| marked(exercise, &task, &answer))
                .filter(|verdict| verdict.score < 100);
            let verdict = wrong
                .next()
                .unwrap_or_else(|| panic!("no answer is wrong in {task:?}"));
            assert_ne!(verdict.status, Status::Illegal, "{verdict:?}");
            if !matches!(task.kind, Kind::Line | Kind::Play) {
                continue;
            }
            let review = exercise.review(&task.problem, &verdict).unwrap();
            assert_eq!(
                marked(exercise, &task, &review.best.answer.join(" ")).status,
                Status::Correct
            );
            if let Some(mistake) = verdict
                .first_mistake
                .filter(|mistake| mistake.better.is_some())
            {
                assert_eq!(review.own.answer[mistake.step - 1], mistake.played);
                assert_eq!(
                    review.best.answer.get(mistake.step - 1),
                    mistake.better.as_ref()
                );
            }
        }
    }
}

#[test]
fn malformed_text_is_refused_in_words_and_never_panics() {
    let scraps = [
        "a",
        "F",
        "1",
        "9",
        "0",
        "-",
        "x",
        "(",
        ")",
        ".",
        ",",
        " ",
        "\n",
        "é",
        "😀",
        "\0",
        "b2",
        "4294967296",
        "İ",
    ];
    for (exercise, level) in levels() {
        let task = exercise.practice(level, 0).unwrap();
        for text in ["", " \n", "no lo sé", "🌱", "<script>", "\0"] {
            let refusal = exercise.check(&task.problem, text).expect_err(text);
            assert_eq!(
                refusal.kind,
                RefusalKind::UnreadableAnswer,
                "{text:?} in {}",
                exercise.id
            );
            assert_worded(&refusal.message);
        }
        let mut random = Random::new(level.into());
        for _ in 0..40 {
            let text: String = (0..random.within(1..=8))
                .map(|_| *random.choose(&scraps).unwrap())
                .collect();
            match exercise.check(&task.problem, &text) {
                Ok(verdict) => assert_worded(&verdict.message),
                Err(refusal) => assert_worded(&refusal.message),
            }
        }
    }
}

/// Where any finish earns a partial score, a blind one earns some by design, so only full marks count.
fn assert_blind_answers_score_at_most(limit: usize, seeds: u32, answers_each: usize) {
    let mut too_easy = Vec::new();
    for (exercise, level) in levels() {
        let (mut random, mut total) = (Random::new(0), 0);
        for task in tasks(exercise, level, seeds) {
            for _ in 0..answers_each {
                let verdict = marked(
                    exercise,
                    &task,
                    &random_answer(exercise, &task, &mut random),
                );
                let any_finish_scores =
                    verdict.status == Status::Partial && task.kind != Kind::Choices;
                total += if any_finish_scores {
                    0
                } else {
                    usize::from(verdict.score)
                };
            }
        }
        let mean = total / (seeds as usize * answers_each);
        too_easy.extend((mean > limit).then_some((exercise.id, level, mean)));
    }
    assert_eq!(too_easy, []);
}

/// The limit is loose, to allow for the luck of so small a sample.
#[test]
fn a_random_answer_seldom_scores() {
    assert_blind_answers_score_at_most(22, 10, 6);
}

#[test]
#[ignore = "slow: a thousand answers at every level"]
fn a_random_answer_scores_at_most_ten_on_average() {
    assert_blind_answers_score_at_most(10, 50, 20);
}

#[test]
fn a_seed_gives_the_same_task_which_survives_being_stored() {
    for (exercise, level) in levels() {
        let task = exercise.practice(level, u32::MAX).unwrap();
        assert_eq!(exercise.pose(&task.source).unwrap(), task);
        assert_eq!(
            serde_json::from_str::<Task>(&serde_json::to_string(&task).unwrap()).unwrap(),
            task
        );
        let verdict = marked(
            exercise,
            &task,
            &random_answer(exercise, &task, &mut Random::new(0)),
        );
        assert_eq!(
            serde_json::from_str::<Verdict>(&serde_json::to_string(&verdict).unwrap()).unwrap(),
            verdict
        );
    }
}

#[test]
fn every_preset_can_be_posed_and_solved() {
    for exercise in exercises() {
        for preset in exercise.presets {
            let task = exercise
                .pose(&Source::Preset(preset.id.to_owned()))
                .unwrap();
            let solution = exercise.solution(&task.problem).unwrap();
            assert_eq!(
                marked(exercise, &task, &solution.answer).status,
                Status::Correct,
                "{}",
                exercise.id
            );
        }
    }
}

#[test]
fn a_source_that_does_not_exist_is_refused() {
    for exercise in exercises() {
        let refusal_of = |source| exercise.pose(&source).unwrap_err().kind;
        for level in [0, exercise.levels + 1] {
            assert_eq!(
                refusal_of(Source::Seeded {
                    seed: 0,
                    level,
                    generator: None
                }),
                RefusalKind::Level
            );
        }
        assert_eq!(
            refusal_of(Source::Seeded {
                seed: 0,
                level: 1,
                generator: Some(0)
            }),
            RefusalKind::StaleTask
        );
        assert_eq!(
            refusal_of(Source::Preset("none".to_owned())),
            RefusalKind::Preset
        );
    }
}

#[test]
fn the_top_level_follows_a_fixed_problem_and_a_generated_task_keeps_its_own() {
    for (exercise, level) in levels() {
        let task = exercise.practice(level, 0).unwrap();
        assert_eq!(exercise.level_at_least_as_hard_as(&task), level);
        let position = task.problem.positions().next().unwrap();
        for source in [
            Source::Preset("any".to_owned()),
            own_position(position, None),
        ] {
            let fixed = Task {
                source,
                ..task.clone()
            };
            assert_eq!(
                exercise.level_at_least_as_hard_as(&fixed),
                exercise.levels.min(3)
            );
        }
    }
}
