//! Dealing a class its tasks.

use std::collections::{BTreeMap, BTreeSet};

use siembra_engine::catalog;
use siembra_engine::exercise::{Deck, Exercise, Kind, Source, Status, Task};

use crate::support::levels;

const CLASS: u32 = 30;

fn dealt_from(deck: &mut Deck, seeds: std::ops::Range<u32>) -> Vec<Task> {
    let deal = |seed| {
        let task = deck.deal(seed, |_| false).expect("a task is dealt");
        deck.add(&task, 1);
        task
    };
    seeds.map(deal).collect()
}

fn dealt_to_a_class(exercise: &'static Exercise, level: u8, class: u32) -> Vec<Task> {
    let seeds = class * CLASS..(class + 1) * CLASS;
    dealt_from(&mut Deck::new(exercise, level), seeds)
}

fn assert_fairly_dealt(exercise: &'static Exercise, level: u8, class: u32) {
    let (dealt, about) = (
        dealt_to_a_class(exercise, level, class),
        format!("{} level {level}", exercise.id),
    );
    let mut times = BTreeMap::<String, usize>::new();
    dealt
        .iter()
        .for_each(|task| *times.entry(format!("{:?}", task.problem)).or_default() += 1);
    if times.len() < dealt.len() {
        assert!(exercise.public_answers, "{about} repeats a task");
        let spread = times
            .values()
            .max()
            .zip(times.values().min())
            .map(|(most, least)| most - least);
        assert!(
            spread <= Some(1),
            "{about} repeats unevenly: {:?}",
            times.values()
        );
        return;
    }
    let best_answers = |task: &Task| {
        exercise
            .best_answers(&task.problem, 3)
            .expect("it is solved")
    };
    for answer in dealt.iter().flat_map(best_answers).collect::<BTreeSet<_>>() {
        let is_correct = |task: &&Task| {
            exercise
                .check(&task.problem, &answer)
                .is_ok_and(|verdict| verdict.status == Status::Correct)
        };
        let fits = dealt.iter().filter(is_correct).count();
        assert!(
            3 * fits <= dealt.len(),
            "{answer} fits {fits} tasks of {about}"
        );
    }
}

fn of_the_article() -> impl Iterator<Item = (&'static Exercise, u8)> {
    let is_sowing = |exercise: &Exercise| {
        ["wari", "tchuka-ruma"].contains(&exercise.game) && exercise.kind() != Kind::Choices
    };
    levels().filter(move |(exercise, _)| is_sowing(exercise) && exercise.preset("article").is_ok())
}

#[test]
fn a_class_of_thirty_gets_different_tasks_and_no_answer_fits_over_a_third() {
    for (exercise, level) in of_the_article() {
        assert!(!exercise.public_answers);
        (0..2).for_each(|class| assert_fairly_dealt(exercise, level, class));
    }
}

#[test]
#[ignore = "slow: a class at every level of every exercise"]
fn every_exercise_is_fairly_dealt() {
    levels().for_each(|(exercise, level)| assert_fairly_dealt(exercise, level, 0));
}

#[test]
fn practice_never_poses_a_task_that_a_class_is_dealt() {
    for (exercise, level) in of_the_article() {
        let dealt = dealt_to_a_class(exercise, level, 0);
        for practice in (0..150).map(|seed| exercise.practice(level, seed).unwrap()) {
            assert!(
                dealt
                    .iter()
                    .all(|task| task.problem.position != practice.problem.position)
            );
        }
    }
}

#[test]
fn a_student_is_not_dealt_a_task_that_they_have_seen() {
    for (exercise, level) in of_the_article() {
        let mut deck = Deck::new(exercise, level);
        let first = deck.deal(7, |_| false).unwrap();
        let second = deck.deal(7, |task| task.problem == first.problem).unwrap();
        assert_ne!(first.problem, second.problem);
    }
}

#[test]
fn tasks_that_have_run_out_are_shared_evenly_but_never_a_teachers_own_or_one_already_seen() {
    let exercise = catalog::exercise("wari-slow-displacement").unwrap();
    let mut deck = Deck::new(exercise, 1);
    let own = exercise.pose(&Source::Preset("article".into())).unwrap();
    deck.add(&own, 1);
    let dealt = dealt_from(&mut deck, 0..600);
    let copies: Vec<_> = dealt.iter().map(|task| deck.copies_of(task)).collect();
    let (least, most) = (copies.iter().min().unwrap(), copies.iter().max().unwrap());
    assert!(*least > 1 && most - least <= 1, "{least} to {most}");
    assert_eq!(deck.copies_of(&own), 1);

    let unseen = &dealt[0].problem;
    let last = deck.deal(1, |task| task.problem != *unseen).unwrap();
    assert_eq!(last.problem, *unseen);
}
