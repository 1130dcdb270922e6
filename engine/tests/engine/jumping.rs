//! The jumping games, and cat and mice.

use std::collections::HashMap;

use serde_json::json;
use siembra_engine::solve::{Effort, GameResult};
use siembra_engine::{AnyPlay, Ending, Language, Side};

use crate::support::{assert_worded, game, played, preset};

fn at(id: &str, position: &str, line: &str) -> Box<dyn AnyPlay> {
    played(id, json!({}), position, line)
}

fn ending(play: &dyn AnyPlay) -> Option<Ending> {
    play.outcome().map(|outcome| outcome.ending)
}

fn why_not(mut play: Box<dyn AnyPlay>, word: &str) -> String {
    let refusal = play.play_move(word).expect_err(word);
    assert_worded(&refusal.message);
    refusal.message.text(Language::default())
}

/// The ways to finish, one jump or step at a time.
fn solutions(play: &mut dyn AnyPlay, known: &mut HashMap<String, u64>) -> u64 {
    if let Some(count) = known.get(&play.position()) {
        return *count;
    }
    let mut count = u64::from(ending(play) == Some(Ending::Solved));
    for word in play.legal_moves().iter().filter(|word| word.len() <= 5) {
        play.play_move(word).expect(word);
        count += solutions(play, known);
        play.undo();
    }
    known.insert(play.position(), count);
    count
}

fn assert_figures_have(counts: &[(&str, u64)]) {
    for &(figure, count) in counts {
        let mut play = played("english-solitaire", json!({"start": figure}), "", "");
        let (_, task) = preset("english-solitaire-finish", figure);
        assert_eq!(task.problem.position, Some(play.position()));
        assert_eq!(
            solutions(&mut *play, &mut HashMap::new()),
            count,
            "{figure}"
        );
    }
}

#[test]
fn the_small_figures_have_their_computed_solutions() {
    assert_figures_have(&[("cross", 2), ("plus", 16), ("fireplace", 4)]);
}

#[test]
#[ignore = "slow: every position of two large figures, as text"]
fn the_large_figures_have_their_computed_solutions() {
    assert_figures_have(&[("pyramid", 5_071_224), ("arrow", 1_942_100)]);
}

#[test]
fn bergholts_18_moves_finish_on_the_centre() {
    let digits = "46-44 65-45 57-55 54-56 52-54 73-53 43-63 75-73-53 35-55 15-35 23-43-63-65-45-25 \
        37-57-55-53 31-33 34-32 51-31-33 13-15-35 36-34-32-52-54-34 24-44";
    let hole = |pair: &str| {
        format!(
            "{}{}",
            char::from(pair.as_bytes()[0] - b'1' + b'a'),
            &pair[1..]
        )
    };
    let chain = |word: &str| word.split('-').map(hole).collect::<Vec<_>>().join("-");
    let play = at(
        "english-solitaire",
        "",
        &digits.split(' ').map(chain).collect::<Vec<_>>().join(" "),
    );
    assert_eq!((play.plies(), ending(&*play)), (18, Some(Ending::Solved)));
}

fn result(id: &str, start: &str, goal: &str) -> Option<GameResult> {
    let play = played(id, json!({"start": start, "goal": goal}), "", "");
    play.analyse(Effort::Page, &mut |_| {}).result
}

#[test]
fn an_empty_french_centre_can_never_end_in_one_peg() {
    assert_eq!(
        result("french-solitaire", "d4", "anywhere"),
        Some(GameResult::Loss)
    );
}

#[test]
fn the_default_starts_and_the_figures_can_be_solved() {
    assert_eq!(
        result("french-solitaire", "c1", "anywhere"),
        Some(GameResult::Win)
    );
    for (start, goal) in [
        ("d4", "d4"),
        ("diamond", "d4"),
        ("d4", "cross"),
        ("d4", "fireplace"),
    ] {
        assert_eq!(
            result("english-solitaire", start, goal),
            Some(GameResult::Win),
            "{start} to {goal}"
        );
    }
}

#[test]
fn three_figures_can_never_be_left_since_their_complements_lack_weight() {
    for figure in ["plus", "pyramid", "arrow"] {
        assert_eq!(
            result("english-solitaire", "d4", figure),
            Some(GameResult::Loss)
        );
    }
}

#[test]
fn a_last_peg_off_the_goal_fails_and_a_peg_cannot_step() {
    let two = ".../.../......./.oo..../......./.../...";
    assert_eq!(
        ending(&*at("english-solitaire", two, "b4-d4")),
        Some(Ending::Solved)
    );
    assert_eq!(
        ending(&*at("english-solitaire", two, "c4-a4")),
        Some(Ending::Failed)
    );
    assert!(why_not(at("english-solitaire", two, ""), "c4-d4").contains("only by jumping"));
    assert!(why_not(at("english-solitaire", two, ""), "c4-e4").contains("nothing on d4"));
}

#[test]
fn every_way_of_swapping_n_frogs_takes_n_times_n_plus_two_moves() {
    for (frogs, moves) in [(3, 15), (4, 24), (5, 35)] {
        let mut play = played("frogs", json!({"frogs": frogs}), "", "");
        assert_eq!(solutions(&mut *play, &mut HashMap::new()), 2);
        let game = game("frogs", json!({"frogs": frogs}));
        assert_eq!((game.perft(moves), game.perft(moves + 1)), (2, 0));
    }
}

#[test]
fn frogs_are_moved_by_their_pads_with_or_without_a_landing() {
    for line in ["3 5 6 4", "3564", "3-5-6-4", "3-4, 5-3, 6-5, 4-6"] {
        assert_eq!(at("frogs", "", line).position(), "GGO.OGO", "{line}");
    }
    assert!(why_not(at("frogs", "", ""), "2").contains("other colour"));
}

fn routes(play: &dyn AnyPlay, picked: &mut Vec<String>) -> usize {
    let picking = play.picking(picked);
    let mut count = usize::from(picking.complete.is_some());
    for next in picking.next {
        picked.push(next.name().to_owned());
        count += routes(play, picked);
        picked.pop();
    }
    count
}

#[test]
fn routes_that_leave_the_same_position_are_one_move() {
    let square = "...../...../.W.../W.W../BW... B 0";
    let ways = ["a1-c1-c3-a3-a1", "a1-a3-c3-c1-a1"].map(|route| at("alquerque", square, route));
    assert_eq!(ways[0].line(), ways[1].line());
    assert_eq!(ways[0].position(), "...../...../...../...../B.... W 0");
    let play = played("alquerque", json!({"capture": "compulsory"}), square, "");
    assert_eq!(
        (play.legal_moves().len(), routes(&*play, &mut Vec::new())),
        (7, 8)
    );
    assert_eq!(ways[0].frames_to(1).len(), 4);
}

#[test]
fn a_step_instead_of_a_capture_is_huffed() {
    let position = "...../...../W...W/B...B/..B.. B 7";
    for (step, after) in [
        ("e2-e1", "...../...../W...W/B..../..B.. W 0"),
        ("c1-c2", "...../...../W...W/....B/..B.. W 0"),
    ] {
        assert_eq!(at("alquerque", position, step).position(), after);
        let strict = played("alquerque", json!({"capture": "compulsory"}), position, "");
        assert!(why_not(strict, step).contains("compulsory"));
    }
    let last_piece = at("alquerque", "...../...../W..../B..../..... B", "a2-a1");
    assert_eq!(ending(&*last_piece), Some(Ending::Win(Side::Second)));
}

#[test]
fn forty_moves_each_without_a_capture_are_a_draw() {
    let position = "....W/...../...../...../B.... B 78";
    assert_eq!(ending(&*at("alquerque", position, "a1-a2")), None);
    assert_eq!(
        ending(&*at("alquerque", position, "a1-a2 e5-e4")),
        Some(Ending::Draw)
    );
}

#[test]
fn the_tenth_mouse_ends_the_cats_chain_and_a_cat_with_no_move_loses() {
    let position = "MM./.../......./CM.M.../......./.../... C";
    assert_eq!(
        ending(&*at("cat-and-mice", position, "a4-c4")),
        Some(Ending::Win(Side::First))
    );
    assert!(why_not(at("cat-and-mice", position, ""), "a4-c4-e4").contains("tenth"));
    let nearly = "CMM/MM./..M..../....M../......./.../... M";
    assert_eq!(
        ending(&*at("cat-and-mice", nearly, "e4-e5")),
        Some(Ending::Win(Side::Second))
    );
    assert!(why_not(at("cat-and-mice", "", "d4-c4"), "c3-c5").contains("Mice cannot jump"));
}

#[test]
fn a_corners_move_is_its_start_and_end_whatever_the_route() {
    let opening = "c2-d2 h5-h4";
    for word in ["a2-e2", "a2-c2-e2"] {
        let play = at("chinese-corners", "", &format!("{opening} {word}"));
        assert_eq!(play.line()[2].text, "a2-e2");
        assert_eq!(play.frames_to(3).len(), 2);
    }
    assert!(why_not(at("chinese-corners", "", opening), "a2-c4-e2").contains("from a2 to c4"));
}

#[test]
fn white_has_one_more_move_to_draw_the_race() {
    let position = "...B.BBB/.....BBB/......BB/.......B/W......./WW....../WWW...../WWW.W... B 30";
    assert_eq!(ending(&*at("chinese-corners", position, "d8-e8")), None);
    assert_eq!(
        ending(&*at("chinese-corners", position, "d8-e8 e1-d1")),
        Some(Ending::Draw)
    );
    assert_eq!(
        ending(&*at("chinese-corners", position, "d8-e8 e1-f1")),
        Some(Ending::Win(Side::First))
    );
    assert_eq!(
        ending(&*at("chinese-corners", position, "d8-c8 e1-d1")),
        Some(Ending::Win(Side::Second))
    );
}

#[test]
fn a_piece_parked_at_home_loses_after_forty_rounds() {
    let parked = |rounds| {
        format!(
            "...BBBBW/.....BBB/......BB/.......B/W......./WW....../WWW...../WWW..... B {rounds}"
        )
    };
    assert_eq!(
        ending(&*at("chinese-corners", &parked(38), "d8-c8 a4-a5")),
        None
    );
    assert_eq!(ending(&*at("chinese-corners", &parked(39), "d8-c8")), None);
    assert_eq!(
        ending(&*at("chinese-corners", &parked(39), "d8-c8 a4-a5")),
        Some(Ending::Win(Side::First))
    );
    let both = at("chinese-corners", "", "")
        .position()
        .replace(" 0", " 39");
    assert_eq!(
        ending(&*at("chinese-corners", &both, "a4-a5 h5-h4")),
        Some(Ending::Draw)
    );
}

/// Whether the frogs can change sides from here. It notes each row, and its moves with their results.
fn frogs_can_swap(play: &mut dyn AnyPlay, rows: &mut HashMap<String, Vec<(String, bool)>>) -> bool {
    let row = play.position();
    if !rows.contains_key(&row) {
        let mut moves = Vec::new();
        for pad in play.legal_moves() {
            play.play_move(&pad).expect("it is legal");
            moves.push((pad, frogs_can_swap(play, rows)));
            play.undo();
        }
        rows.insert(row.clone(), moves);
    }
    let is_solved = play
        .outcome()
        .is_some_and(|end| end.ending == Ending::Solved);
    is_solved || rows[&row].iter().any(|(_, can)| *can)
}

/// Every row of three, four or five frogs a side, whether or not play can reach it.
#[test]
fn the_frog_hints_are_true_of_every_row() {
    for frogs in 3..=5_usize {
        let mut rows = HashMap::new();
        let mut dead_ends = 0;
        for greens in
            (0_u32..1 << (2 * frogs)).filter(|greens| greens.count_ones() as usize == frogs)
        {
            for gap in 0..=2 * frogs {
                let colour = |frog: usize| if greens >> frog & 1 == 1 { 'G' } else { 'O' };
                let mut row: String = (0..2 * frogs).map(colour).collect();
                row.insert(gap, '.');
                let mut play = played("frogs", json!({ "frogs": frogs }), &row, "");
                let can_swap = frogs_can_swap(play.as_mut(), &mut rows);
                let moves = &rows[&row];
                // "Every way ends with a frog stuck in front of two of the other colour, side by side."
                if moves.is_empty() {
                    assert_eq!(
                        row.contains("GOO") || row.contains("GGO"),
                        !can_swap,
                        "{row}"
                    );
                    dead_ends += usize::from(!can_swap);
                }
                // "Jump whenever you can."
                let is_jump = |pad: &str| pad.parse::<usize>().unwrap().abs_diff(gap + 1) == 2;
                let jumps: Vec<_> = moves.iter().filter(|(pad, _)| is_jump(pad)).collect();
                assert!(!can_swap || jumps.iter().all(|(_, can)| *can), "{row}");
            }
        }
        assert!(dead_ends > 0);
    }
}
