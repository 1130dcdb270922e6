use serde_json::json;
use siembra_engine::{Ending, Language, Random, Side};

use crate::support::played;

const SPARSE: &str = "2,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,3,0,0/2,0,0,0,0,4,0,0 0-0 S";

#[test]
fn a_relay_that_ends_facing_seeds_takes_them_and_those_behind() {
    let play = played("kiarabu", json!({}), SPARSE, "b2-c2");
    assert_eq!(
        play.position(),
        "2,0,0,0,0,0,0,0/0,0,1,0,1,1,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 7-0 N"
    );
    assert_eq!(play.frames_to(1).len(), 3);
}

#[test]
fn a_back_pit_is_safe_behind_an_empty_one() {
    let position = SPARSE.replace(",3,", ",0,");
    assert!(
        played("kiarabu", json!({}), &position, "b2-c2")
            .position()
            .ends_with("4,0,0 0-0 N")
    );
}

#[test]
fn running_out_of_moves_oneself_wins_only_under_the_notes_ending() {
    let position = "2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,2 42-46 S";
    let notes = played(
        "kiarabu",
        json!({"ending": "last-mover"}),
        position,
        "a1-b1",
    );
    assert_eq!(notes.outcome().unwrap().ending, Ending::Win(Side::First));
    let ours = played("kiarabu", json!({}), position, "a1-b1 a4-b4");
    assert_eq!(ours.outcome().unwrap().ending, Ending::Win(Side::Second));
    assert!(ours.position().ends_with(" 42-52 S"));
}

#[test]
fn an_illegal_move_is_told_why() {
    for (word, why) in [
        ("f3-g3", "other side"),
        ("d2-e2", "fewer than two"),
        ("b2-b1", "next to b2"),
        ("b2", "like this"),
    ] {
        let refusal = played("kiarabu", json!({}), SPARSE, "")
            .play_move(word)
            .unwrap_err();
        assert!(
            refusal.message.text(Language::default()).contains(why),
            "{refusal}"
        );
    }
}

#[test]
fn a_relay_that_never_ends_is_not_a_move() {
    let mut random = Random::new(0);
    let met_one = (0..200).any(|_| {
        let mut play = played("kiarabu", json!({}), "", "");
        while let Some(chosen) = random.choose(&play.legal_moves()).cloned() {
            let words = [
                "b1-a1", "b1-c1", "b4-a4", "b4-c4", "d2-c2", "d2-e2", "d3-c3", "d3-e3",
            ];
            let legal = play.legal_moves();
            let mut illegal = words
                .iter()
                .filter(|word| legal.iter().all(|legal| legal != *word));
            if illegal.any(|word| {
                play.play_move(word)
                    .unwrap_err()
                    .to_string()
                    .contains("1,000 sowings")
            }) {
                return true;
            }
            play.play_move(&chosen).unwrap();
        }
        false
    });
    assert!(met_one);
}
