//! The computer's play, at each strength.

use serde_json::json;
use siembra_engine::catalog::AnyGame;
use siembra_engine::solve::{GameResult, Strength};
use siembra_engine::{Random, Side};

use crate::support::{game, games, played};

/// How many of `count` games the top strength wins and loses against random moves, as `side`.
fn score(game: &dyn AnyGame, side: Side, count: u64) -> [u64; 2] {
    let mut score = [0, 0];
    for seed in 0..count {
        let (mut play, mut random) = (game.open(None).expect("it starts"), Random::new(seed));
        while let Some(mover) = play.mover() {
            let chosen = match mover == side {
                true => play.reply(Strength::Hard, seed),
                false => random.choose(&play.legal_moves()).cloned(),
            };
            play.play_move(&chosen.expect("there is a move"))
                .expect("it is legal");
        }
        let fate = GameResult::of_ending(play.outcome().expect("it is over").ending, side);
        score[0] += u64::from(fate == GameResult::Win);
        score[1] += u64::from(fate == GameResult::Loss);
    }
    score
}

fn assert_the_computer_beats_chance(count: u64) {
    let mut too_weak = Vec::new();
    for entry in games().filter(|entry| entry.sides.len() == 2) {
        let game = game(entry.id, json!({}));
        let start = game.open(None).expect("it starts").value(100_000);
        let is_drawn = start.is_some_and(|value| value.result == GameResult::Draw);
        for side in Side::BOTH {
            let [wins, losses] = score(game.as_ref(), side, count);
            println!(
                "{} as {side:?}: {wins} won and {losses} lost of {count}",
                entry.id
            );
            if 100 * wins < 95 * count && !(is_drawn && losses == 0) {
                too_weak.push((entry.id, side, wins, losses));
            }
        }
    }
    assert_eq!(too_weak, []);
}

#[test]
fn the_computer_beats_a_random_player_from_either_side() {
    assert_the_computer_beats_chance(1);
}

#[test]
#[ignore = "slow: a hundred games from each side of every game"]
fn the_computer_wins_95_of_100_games_against_a_random_player() {
    assert_the_computer_beats_chance(100);
}

#[test]
fn every_strength_gives_a_legal_move_and_the_same_one_for_the_same_seed() {
    for entry in games().filter(|entry| entry.sides.len() == 2) {
        let play = played(entry.id, json!({}), "", "");
        for strength in Strength::ALL {
            let reply = play.reply(strength, 7).unwrap();
            assert!(play.legal_moves().contains(&reply), "{}", entry.id);
            assert_eq!(play.reply(strength, 7), Some(reply), "{}", entry.id);
        }
    }
}

/// The first strength's share of the points in forty games, from either side in turn.
fn per_cent(id: &str, strengths: [Strength; 2]) -> i32 {
    let points = |seed: u64| {
        let (mut play, side) = (played(id, json!({}), "", ""), Side::BOTH[seed as usize % 2]);
        while let Some(mover) = play.mover() {
            let reply = play.reply(strengths[usize::from(mover != side)], seed);
            play.play_move(&reply.expect("there is a move"))
                .expect("it is legal");
        }
        1 + GameResult::of_ending(play.outcome().expect("it is over").ending, side).sign()
    };
    100 * (0..40).map(points).sum::<i32>() / 80
}

#[test]
fn the_strengths_rise_with_their_numbers() {
    let ids = ["noughts-and-crosses", "wari", "kalah", "nine-mens-morris"];
    for pair in Strength::ALL[..3].windows(2) {
        let shares = ids.map(|id| per_cent(id, [pair[1], pair[0]]));
        assert!(shares.iter().sum::<i32>() > 4 * 55, "{pair:?}: {shares:?}");
    }
}

/// In how many of a hundred games the beginner plays one of `moves` after this line.
fn beginner_plays(id: &str, position: &str, line: &str, moves: &[&str]) -> usize {
    let play = played(id, json!({}), position, line);
    let replies = (0..100).filter_map(|seed| play.reply(Strength::Beginner, seed));
    replies.filter(|it| moves.contains(&it.as_str())).count()
}

#[test]
fn the_beginner_always_takes_a_win_but_only_sometimes_blocks_one() {
    let id = "noughts-and-crosses";
    assert_eq!(beginner_plays(id, "", "a1 b1 a2 b2", &["a3"]), 100);
    // Chance would block one time in six.
    let blocks = beginner_plays(id, "", "a1 b2 a2", &["a3"]);
    assert!((20..80).contains(&blocks), "{blocks}");
}

#[test]
fn the_beginner_grabs_a_small_capture_that_costs_a_larger_one() {
    // f takes two seeds, and lets F take nine. Chance would play it one time in five.
    let position = "2,2,2,0,4,1/1,0,0,0,4,3 14-15 S";
    let grabs = beginner_plays("wari", position, "", &["f"]);
    assert!(grabs > 30, "{grabs}");
    let play = played("wari", json!({}), position, "");
    assert_ne!(play.reply(Strength::Medium, 0).unwrap(), "f");
}
