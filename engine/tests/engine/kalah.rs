use serde_json::{Value, json};
use siembra_engine::solve::{Effort, GameResult};
use siembra_engine::{Ending, Side};

use crate::support::played;

fn after(options: Value, position: &str, line: &str) -> String {
    played("kalah", options, position, line).position()
}

#[test]
fn ending_in_the_store_gives_another_move() {
    assert_eq!(after(json!({}), "", "a"), "0,7,7,7,7,7/6,6,6,6,6,6 1-0 S");
    assert_eq!(after(json!({}), "", "a b"), "0,0,8,8,8,8/7,7,6,6,6,6 2-0 N");
}

#[test]
fn the_enemy_s_store_is_not_counted_when_finding_the_last_pit() {
    let position = "0,0,1,0,0,8/1,1,1,1,1,4 0-0 S";
    assert_eq!(
        after(json!({}), position, "f"),
        "0,0,1,0,0,0/2,2,2,2,2,0 7-0 N"
    );
}

#[test]
fn thirteen_seeds_end_in_the_pit_that_they_left_and_capture() {
    let position = "1,1,1,1,1,1/0,0,13,0,0,0 0-0 N";
    assert_eq!(
        after(json!({}), position, "C"),
        "2,2,2,0,2,2/1,1,0,1,1,1 0-4 S"
    );
}

#[test]
fn a_last_seed_that_faces_none_is_banked_only_if_the_option_says() {
    let position = "1,0,0,0,0,2/3,0,0,0,0,0 0-0 S";
    assert_eq!(
        after(json!({}), position, "a"),
        "0,1,0,0,0,2/3,0,0,0,0,0 0-0 N"
    );
    assert_eq!(
        after(json!({"empty_capture": true}), position, "a"),
        "0,0,0,0,0,2/3,0,0,0,0,0 1-0 N"
    );
}

#[test]
fn the_winner_is_named_after_the_last_sweep() {
    let play = played("kalah", json!({}), "0,0,0,0,0,1/4,4,4,0,0,0 33-26 S", "f");
    assert_eq!(play.position(), "0,0,0,0,0,0/0,0,0,0,0,0 34-38 S");
    assert_eq!(play.outcome().unwrap().ending, Ending::Win(Side::Second));
    let unswept = played("kalah", json!({}), "0,0,0,0,0,0/4,4,4,0,0,0 34-26 S", "");
    assert_eq!(unswept.outcome(), play.outcome());
}

#[test]
fn more_than_half_stops_the_game_unless_it_is_played_out() {
    let position = "1,0,0,0,0,1/4,4,4,0,0,0 36-22 S";
    assert_eq!(
        played("kalah", json!({}), position, "f")
            .outcome()
            .unwrap()
            .reason,
        "majority"
    );
    assert_eq!(
        played("kalah", json!({"early_stop": false}), position, "f").legal_moves(),
        ["a"]
    );
}

fn assert_margins(pits: u8, empty_capture: bool, first_seeds: u8, margins: &[i32]) {
    for (seeds, &margin) in (first_seeds..).zip(margins) {
        let options = json!({"pits": pits, "seeds": seeds, "empty_capture": empty_capture, "early_stop": false});
        let value = played("kalah", options, "", "")
            .value(u64::MAX)
            .expect("it is solved");
        assert_eq!(
            (value.result, value.margin),
            (GameResult::of_margin(margin), Some(margin)),
            "{pits} pits, {seeds} seeds"
        );
    }
}

/// Irving, Donkers and Uiterwijk, "Solving Kalah" (2000).
#[test]
fn small_boards_have_their_published_margins() {
    assert_margins(4, true, 1, &[2, 6, 8, 2, 2, 0]);
    assert_margins(5, true, 1, &[0, 0, 8, 12]);
    assert_margins(6, true, 1, &[2, 10, 2]);
}

#[test]
#[ignore = "slow: the largest boards that Irving, Donkers and Uiterwijk solved, but for Kalah(6,5)"]
fn large_boards_have_their_published_margins() {
    assert_margins(5, true, 5, &[2, 2]);
    assert_margins(6, true, 4, &[10]);
}

/// Computed by a separate program.
#[test]
fn the_course_s_rule_gives_other_margins() {
    assert_margins(6, false, 1, &[2, 6, 2]);
}

#[test]
#[ignore = "slow: Kalah(6,4) from nothing"]
fn four_seeds_win_by_eight_as_rawlings_found() {
    assert_margins(6, false, 4, &[8]);
}

#[test]
fn an_analysis_gives_each_move_s_margin_for_the_side_to_move() {
    let play = played("kalah", json!({}), "0,0,0,0,0,1/0,0,0,0,2,1 33-35 N", "");
    let analysis = play.analyse(Effort::Page, &mut |_| {});
    let moves: Vec<_> = analysis
        .moves
        .iter()
        .map(|it| (it.text.as_str(), it.result, it.margin))
        .collect();
    assert_eq!(
        moves,
        [
            ("E", Some(GameResult::Win), Some(2)),
            ("F", Some(GameResult::Win), Some(4))
        ]
    );
    assert_eq!((analysis.exact, analysis.margin), (true, Some(4)));
}
