use serde_json::json;
use siembra_engine::catalog;
use siembra_engine::exercise::{Source, Status};
use siembra_engine::scene::Content;
use siembra_engine::{Ending, RefusalKind};

use crate::support::{own_position, played, preset, rules};

fn is_winnable(holes: usize, seeds: u32) -> bool {
    let position = played(
        "tchuka-ruma",
        json!({"holes": holes, "seeds": seeds}),
        "",
        "",
    )
    .position();
    let source = Source::Position {
        position,
        rules: rules(json!({"holes": holes})),
        turns: None,
    };
    let posed = catalog::exercise("tchuka-solve")
        .expect("it exists")
        .pose(&source);
    assert!(
        posed
            .as_ref()
            .err()
            .is_none_or(|refusal| refusal.kind == RefusalKind::UnsoundPosition),
        "{posed:?}"
    );
    posed.is_ok()
}

#[test]
fn the_article_s_puzzle_has_one_solution_accepted_as_choices_or_as_sowings() {
    let (exercise, task) = preset("tchuka-solve", "article");
    assert_eq!(
        exercise.best_answers(&task.problem, 10).unwrap(),
        ["3 4 3 4 2 4"]
    );
    for typed in [
        "3 4 3 4 2 4",
        "343424",
        "3 4 2 3 4 1 4 2 3 4",
        "3-4-2-3-4-1-4-2-3-4",
    ] {
        let verdict = exercise.check(&task.problem, typed).unwrap();
        assert_eq!(
            (verdict.status, &*verdict.answer),
            (Status::Correct, "3 4 3 4 2 4"),
            "{typed}"
        );
    }
}

#[test]
fn a_move_shows_each_sowing_inside_it() {
    let play = played("tchuka-ruma", json!({}), "", "3 4 3 4 2 4");
    let digits = |frame: siembra_engine::Scene| -> String {
        let count = |content| {
            if let Content::Seeds(seeds) = content {
                seeds.to_string()
            } else {
                String::new()
            }
        };
        frame.sites.iter().map(|site| count(site.content)).collect()
    };
    let table: Vec<_> = (1..=6)
        .flat_map(|ply| play.frames_to(ply))
        .map(digits)
        .collect();
    assert_eq!(
        table,
        [
            "22031", "33002", "30113", "30023", "40004", "01115", "01106", "00206", "00017",
            "00008"
        ]
    );
    assert_eq!(play.outcome().unwrap().ending, Ending::Solved);
}

#[test]
fn ending_in_an_empty_hole_loses_and_the_first_mistake_is_named() {
    let (exercise, task) = preset("tchuka-solve", "article");
    let verdict = exercise.check(&task.problem, "3 1").unwrap();
    let mistake = verdict.first_mistake.unwrap();
    assert_eq!(
        (verdict.status, mistake.step, mistake.better.as_deref()),
        (Status::Incorrect, 2, Some("4"))
    );
    let lost = played("tchuka-ruma", json!({}), "", "1");
    assert_eq!(lost.outcome().unwrap().ending, Ending::Failed);
    assert_eq!(
        played("tchuka-ruma", json!({}), &lost.position(), "").outcome(),
        lost.outcome()
    );
}

#[test]
fn a_position_of_one_s_own_says_how_many_holes_it_has() {
    let task = catalog::exercise("tchuka-solve")
        .unwrap()
        .pose(&own_position("0,2,1|0", None))
        .unwrap();
    assert_eq!(task.problem.rules["holes"], 3);
}

/// OEIS A007780.
#[test]
fn two_holes_are_unwinnable_with_the_published_numbers_of_seeds() {
    let unwinnable: Vec<_> = (1..=243).filter(|&seeds| !is_winnable(2, seeds)).collect();
    assert_eq!(
        unwinnable,
        [1, 2, 3, 6, 9, 11, 18, 20, 27, 30, 54, 81, 162, 168, 243]
    );
}

#[test]
fn small_boards_are_winnable_as_a_separate_program_found() {
    let winnable = |holes| {
        (1..=8)
            .filter(|&seeds| is_winnable(holes, seeds))
            .collect::<Vec<_>>()
    };
    let expected: [&[u32]; 6] = [
        &[1, 3, 6, 7],
        &[4, 5, 7, 8],
        &[1, 5, 7, 8],
        &[2, 6, 7, 8],
        &[7, 8],
        &[4, 5, 8],
    ];
    assert_eq!((1..=6).map(winnable).collect::<Vec<_>>(), expected);
}
