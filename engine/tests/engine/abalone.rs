//! Abalone's rules and its two notations. The lines are from "Más Wari y Tchouka. Ahora Abalone",
//! by José Antonio Rupérez Padrón and Manuel García Déniz, in Números.

use serde_json::json;
use siembra_engine::{AnyPlay, Ending, Language, Random, RefusalKind, Side};

use crate::support::{assert_worded, game, played};

pub const ACTIVE_OPENING: &str = "E-Q M-A D-R N-Y DE-Q NO-Y CD-R NP-Y BC-L";
const OPENINGS: [&str; 3] = [
    "A-M Q-E B-L P-F C-K O-G AB-M OP-F BC-L L-R D-J",
    "AC-MLK Q-E F-PQR PQ-E C-KJI M-A A-M OP-F BC-L L-R CD-K R-L GI-U",
    ACTIVE_OPENING,
];

fn abalone(position: &str, line: &str) -> Box<dyn AnyPlay> {
    played("abalone", json!({}), position, line)
}

/// Only the middle row has marbles, but for one of each colour in a far corner.
fn with_middle_row(row: &str, rest: &str) -> String {
    format!("W..../....../......./......../{row}/......../......./....../B.... {rest}")
}

fn why_not(position: &str, word: &str) -> String {
    let refusal = abalone(position, "").play_line(word).expect_err(word);
    assert_worded(&refusal.message);
    refusal.message.text(Language::default())
}

#[test]
fn the_openings_replay_as_printed_and_in_either_notation() {
    for opening in OPENINGS {
        let play = abalone("", opening);
        assert_eq!(play.plies(), opening.split(' ').count());
        assert_eq!(play.line_in("rim").join(" "), opening);
        let again = abalone("", &play.line_in("coordinates").join(" "));
        assert_eq!(again.position(), play.position());
    }
}

#[test]
fn every_move_and_push_is_read_as_it_is_written_in_both_notations() {
    let (mut random, mut play, mut pushes) = (Random::new(7), abalone("", OPENINGS[2]), 0);
    for _ in 0..120 {
        let moves = play.legal_moves();
        for word in &moves {
            let before = play.scene();
            play.play_move(word).unwrap();
            let (position, in_rim) = (play.position(), play.line_in("rim").pop().unwrap());
            let travels = play.frames_to(play.plies()).remove(0).travels;
            let content = |name| before.site(name).unwrap().content;
            pushes += usize::from(
                travels
                    .iter()
                    .any(|travel| content(&travel.from) != content(&travels[0].from)),
            );
            play.undo();
            play.play_move(&in_rim.to_lowercase()).unwrap();
            assert_eq!(play.position(), position, "{word} as {in_rim}");
            play.undo();
        }
        play.play_move(random.choose(&moves).unwrap()).unwrap();
    }
    assert!(pushes > 20, "{pushes}");
}

#[test]
fn a_larger_group_pushes_a_smaller_one() {
    for (before, word, after) in [
        (".BBW.....", "e2e3", "..BBW...."),
        (".BBBW....", "e2e3", "..BBBW..."),
        (".BBBWW...", "e2e3", "..BBBWW.."),
        ("BBBBWW...", "e2e3", "B.BBBWW.."),
    ] {
        let play = abalone(&with_middle_row(before, "0-0 B"), word);
        assert_eq!(play.position(), with_middle_row(after, "0-0 W"));
    }
}

#[test]
fn a_move_that_cannot_be_played_is_told_why() {
    for (row, word, why) in [
        (".BBWW....", "e2e3", "2 against 2"),
        ("BBBBWWW..", "e2e3", "3 against 3"),
        ("BBBBWWW..", "e1e2", "three is the most"),
        (".BBWB....", "e2e3", "e5 blocks"),
        (".BBWB....", "TU-I", "AE blocks"),
        (".......BB", "e8e9", "your own off the board"),
        (".BBW.....", "e4e5", "no marble of yours on e4"),
        (".BBW.....", "e2e4", "not next to"),
        (".BBW.....", "e2e6f2", "not the ends of a row"),
        (".BBW.....", "A-K", "No straight line"),
    ] {
        let said = why_not(&with_middle_row(row, "0-0 B"), word);
        assert!(said.contains(why), "{word}: {said}");
    }
    assert!(why_not("", "b1b3c2").contains("c3 is taken"));
}

#[test]
fn a_name_that_does_not_exist_is_told_why() {
    for (word, why) in [
        ("V-M", "leaving out V"),
        ("A-Z", "no letter Z"),
        ("AA-M", "two different letters"),
        ("ABC-M", "one letter or two"),
        ("AM-E", "no inner cell"),
        ("CO-A", "either of two cells"),
        ("a6b6", "no cell a6"),
        ("AM", "not an Abalone move"),
    ] {
        let refusal = abalone("", "").play_line(word).unwrap_err();
        assert_eq!(refusal.kind, RefusalKind::UnreadableAnswer);
        assert!(why_not("", word).contains(why), "{word}: {refusal}");
    }
}

#[test]
fn a_sideways_move_reads_from_either_end() {
    let expected = abalone("", "c3c5d4").position();
    for word in ["c5c3d6", "C3-C5-D4", "AC-MLK", "CE-KLM", "ca → klm"] {
        assert_eq!(abalone("", word).position(), expected, "{word}");
    }
}

#[test]
fn three_marbles_are_moved_by_touching_both_ends_or_each_in_turn() {
    let play = abalone("", "");
    for (touches, word) in [
        ("c3 c5 d4", "c3c5d4"),
        ("c3 c5 d6", "c3c5d4"),
        ("c5 c4 c3 d3", "c3c5d3"),
        ("a1 c3 d4", "a1b2"),
        ("c3 b2 a1 d4", "a1b2"),
        ("c3 d4", "c3d4"),
    ] {
        let picking = play.picking(&touches.split(' ').map(String::from).collect::<Vec<_>>());
        assert_eq!(picking.complete.as_deref(), Some(word), "{touches}");
        assert_eq!(picking.next, []);
    }
}

#[test]
fn the_sixth_marble_off_wins_and_each_colours_losses_have_their_own_numerals() {
    let play = abalone(&with_middle_row("......BBW", "5-0 B"), "e7e8");
    assert_eq!(play.outcome().unwrap().ending, Ending::Win(Side::First));
    assert_eq!(play.line_in("rim"), ["GI-I (e VI)"]);
    let play = abalone(&with_middle_row("......WWB", "0-1 W"), "GK-I (e II)");
    assert_eq!(play.line_in("rim"), ["GI-I (e 2)"]);
}

#[test]
fn an_impossible_position_is_refused() {
    let start = abalone("", "").position();
    for position in [
        start.replace("0-0", "1-0"),
        start.replace("..BBB..", ".BBBB.."),
        with_middle_row(".........", "6-6 B"),
    ] {
        let refusal = game("abalone", json!({}))
            .open(Some(&position))
            .err()
            .unwrap();
        assert_worded(&refusal.message);
    }
}

/// The book gives these in its questions for the classroom.
#[test]
fn the_first_moves_are_14_of_one_marble_20_of_two_and_10_of_three() {
    let start = played("abalone", json!({}), "", "");
    let mut by_marbles = [0; 3];
    for text in start.legal_moves() {
        let frames = played("abalone", json!({}), "", &text).frames_to(1);
        let moved: usize = frames.iter().map(|frame| frame.travels.len()).sum();
        by_marbles[moved - 1] += 1;
    }
    assert_eq!(by_marbles, [14, 20, 10]);
}
