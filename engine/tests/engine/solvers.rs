//! Each solver against plain brute force, which knows a game only through its text.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use siembra_engine::catalog::AnyGame;
use siembra_engine::solve::{Effort, GameResult, Strength};
use siembra_engine::{AnyPlay, Random};

use crate::support::{game, played};

/// A result for the mover with its plies; a position without one is drawn.
type Solved = BTreeMap<String, (GameResult, u32)>;

struct Node {
    /// For the side that would be to move, once the game is over.
    ended: Option<GameResult>,
    /// Each move, where it leads, and whether the same side is then to move.
    steps: Vec<(String, String, bool)>,
}

/// Every position that can follow `start`. A finished one is seen from the side that did not move last.
fn graph(game: &dyn AnyGame, start: Option<&str>) -> BTreeMap<String, Node> {
    let open = |text| game.open(text).expect("it reads back");
    let (mut nodes, mut unexplored) = (BTreeMap::new(), vec![open(start).position()]);
    while let Some(text) = unexplored.pop() {
        if nodes.contains_key(&text) {
            continue;
        }
        let mut play = game.open(Some(&text)).expect("it reads back");
        let (mover, mut steps) = (play.mover().expect("play goes on"), Vec::new());
        for word in play.legal_moves() {
            play.play_move(&word).expect("it is legal");
            match play.outcome() {
                Some(outcome) => {
                    let fate = GameResult::of_ending(outcome.ending, mover).reversed();
                    nodes.insert(
                        format!("{fate:?}"),
                        Node {
                            ended: Some(fate),
                            steps: Vec::new(),
                        },
                    );
                    steps.push((word, format!("{fate:?}"), false));
                }
                None => {
                    unexplored.push(play.position());
                    steps.push((word, play.position(), play.mover() == Some(mover)));
                }
            }
            play.undo();
        }
        nodes.insert(text, Node { ended: None, steps });
    }
    nodes
}

fn worth(solved: &Solved, (_, next, again): &(String, String, bool)) -> Option<(GameResult, u32)> {
    let &(fate, plies) = solved.get(next)?;
    Some((if *again { fate } else { fate.reversed() }, plies + 1))
}

/// Round n finds the positions that are decided in exactly n plies.
fn brute_force(nodes: &BTreeMap<String, Node>) -> Solved {
    let mut solved = Solved::new();
    for plies in 0.. {
        let decide = |node: &Node| {
            let fates: Vec<_> = node
                .steps
                .iter()
                .map(|step| worth(&solved, step).map(|it| it.0))
                .collect();
            let wins = fates
                .contains(&Some(GameResult::Win))
                .then_some(GameResult::Win);
            let loses = fates
                .iter()
                .all(|fate| *fate == Some(GameResult::Loss))
                .then_some(GameResult::Loss);
            node.ended
                .or(wins)
                .or(loses)
                .filter(|fate| *fate != GameResult::Draw)
        };
        let open = nodes.iter().filter(|(text, _)| !solved.contains_key(*text));
        let found: Vec<_> = open
            .filter_map(|(text, node)| Some((text.clone(), (decide(node)?, plies))))
            .collect();
        if found.is_empty() {
            break;
        }
        solved.extend(found);
    }
    solved
}

/// Checks every value, any distance that is claimed, and a sample of the computer's moves.
fn cross_check(id: &str, options: Value, start: Option<&str>, has_distances: bool) {
    let game = game(id, options);
    let nodes = graph(game.as_ref(), start);
    let solved = brute_force(&nodes);
    assert!(nodes.len() > 10, "{id} has only {} positions", nodes.len());
    for (seed, (text, node)) in (0..).zip(nodes.iter().filter(|(_, node)| node.ended.is_none())) {
        let (play, expected) = (
            game.open(Some(text)).expect(text),
            solved.get(text).copied(),
        );
        let fate = expected.map_or(GameResult::Draw, |it| it.0);
        let value = play.value(1_000_000).expect(text);
        assert_eq!(value.result, fate, "{id} {text}");
        if has_distances || value.plies.is_some() {
            assert_eq!(value.plies, expected.map(|it| it.1), "{id} {text}");
        }
        if seed % 37 == 0 {
            let reply = play.reply(Strength::Hard, seed);
            let step = node
                .steps
                .iter()
                .find(|step| Some(&step.0) == reply.as_ref());
            let after = worth(&solved, step.expect("the reply is legal"));
            assert_eq!(
                after.map(|it| it.0),
                expected.map(|it| it.0),
                "{id} {text} {reply:?}"
            );
            assert!(!has_distances || after == expected, "{id} {text} {reply:?}");
        }
    }
}

#[test]
fn tables_agree_with_brute_force_with_and_without_cycles() {
    for id in [
        "avoid-three-in-a-row",
        "three-mens-morris",
        "mu-torere",
        "pong-hau-ki",
    ] {
        cross_check(id, json!({}), None, true);
    }
    cross_check("trapped", json!({"rows": [4, 6]}), None, true);
}

#[test]
fn heap_values_agree_with_brute_force_whoever_the_last_counter_favours() {
    for last in ["wins", "loses"] {
        cross_check("nim", json!({"last": last}), None, true);
        cross_check(
            "last-one-wins",
            json!({"last": last, "min": 2, "max": 5}),
            None,
            true,
        );
        cross_check("chain", json!({"last": last, "counters": 10}), None, true);
        cross_check(
            "nimbi",
            json!({"last": last, "rows": [4, 5], "runs": "rows"}),
            None,
            true,
        );
    }
}

#[test]
fn alpha_beta_for_margins_agrees_with_brute_force() {
    cross_check("kalah", json!({"pits": 3, "seeds": 2}), None, false);
    cross_check(
        "kalah",
        json!({"pits": 2, "seeds": 6, "empty_capture": true}),
        None,
        false,
    );
}

#[test]
fn one_player_search_agrees_with_brute_force() {
    cross_check("frogs", json!({}), None, false);
    cross_check("tchuka-ruma", json!({"holes": 6, "seeds": 4}), None, false);
}

/// Plain minimax.
fn wins_within(play: &mut dyn AnyPlay, side: siembra_engine::Side, plies: u32) -> bool {
    if let Some(outcome) = play.outcome() {
        return GameResult::of_ending(outcome.ending, side) == GameResult::Win;
    }
    let (chooses, mut words) = (play.mover() == Some(side), play.legal_moves().into_iter());
    let mut after = |word: String| {
        play.play_move(&word).expect("it is legal");
        let wins = wins_within(play, side, plies - 1);
        play.undo();
        wins
    };
    plies > 0
        && if chooses {
            words.any(&mut after)
        } else {
            words.all(&mut after)
        }
}

#[test]
fn wins_found_by_looking_ahead_take_as_long_as_brute_force_says() {
    let (mut random, mut checked) = (Random::new(3), 0);
    for _ in 0..6 {
        let mut play = played("kiarabu", json!({}), "", "");
        while let Some(chosen) = random.choose(&play.legal_moves()) {
            play.play_move(chosen).unwrap();
        }
        (0..3).for_each(|_| assert!(play.undo()));
        let (mover, analysis) = (
            play.mover().unwrap(),
            play.analyse(Effort::Page, &mut |_| {}),
        );
        for one in analysis.moves {
            play.play_move(&one.text).unwrap();
            for (fate, side) in [(GameResult::Win, mover), (GameResult::Loss, mover.other())] {
                let plies = (0..3).find(|&plies| wins_within(play.as_mut(), side, plies));
                let claimed = one
                    .plies
                    .filter(|&plies| one.result == Some(fate) && plies <= 3);
                assert_eq!(claimed, plies.map(|plies| plies + 1), "{}", play.position());
                checked += usize::from(claimed.is_some());
            }
            play.undo();
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_value_that_is_not_proved_is_unknown() {
    let analysis = played("abalone", json!({}), "", "").analyse(Effort::Page, &mut |_| {});
    assert_eq!(
        (analysis.exact, analysis.result, analysis.moves.len()),
        (false, None, 44)
    );
    assert!(analysis.moves.iter().all(|one| one.result.is_none()));
}

#[test]
fn an_analysis_and_a_reply_do_not_depend_on_what_was_worked_out_before() {
    let large = [
        ("chain", json!({"counters": 40})),
        ("chain", json!({"counters": 40, "last": "loses"})),
        ("nim", json!({"rows": [9, 11, 12, 13, 14, 15]})),
        ("nimbi", json!({"runs": "rows", "rows": [12, 11, 10, 9]})),
    ];
    for (id, options) in large {
        let play = played(id, options, "", "");
        let ask = || {
            (
                play.analyse(Effort::Page, &mut |_| ()),
                play.reply(Strength::Hard, 0),
            )
        };
        let first = ask();
        // Marking and the laboratory go on filling the shared tables.
        for _ in 0..3 {
            play.value(1_000_000);
        }
        assert_eq!(ask(), first, "{id}");
    }
}
