//! Kalah's exercises: the chain of extra moves, and the endgame.

use super::board::KalahBoard;
use super::waiting::MOST_SEEDS;
use super::{ENTRY, Kalah};
use crate::exercise::kinds::{Duel, Quiz};
use crate::exercise::{Exercise, OnlyMove, Player, Problem, Shortlist};
use crate::game::tables::Table;
use crate::games::mancala::rows::TwoRows;
use crate::games::scatter;
use crate::solve::GameResult;
use crate::{GameRules, Random, Side};

const USUAL: Kalah = Kalah {
    pits: 6,
    seeds: 6,
    empty_capture: false,
    early_stop: true,
};

const PLAYED_ENDINGS: Shortlist = Shortlist {
    level: 4,
    text: include_str!("../../../../shortlists/kalah-endgame-4.txt"),
    parts: MOST_SEEDS as usize + 1,
    turns: None,
    scout: scout_endgame,
};

pub fn all() -> [Exercise; 2] {
    [
        Duel::<Kalah>::most(&ENTRY).exercise("kalah-extra-turns", sample_chain),
        Quiz::<Kalah>::winning_move(&ENTRY)
            .exercise("kalah-endgame", sample_endgame)
            .with_levels(4)
            .with_shortlists(&[PLAYED_ENDINGS])
            .defeating(Player::Ahead(2), 3, 0.5),
    ]
}

fn south_to_move(rows: [[u8; 6]; 2], stores: [u8; 2]) -> KalahBoard {
    KalahBoard::packed(&TwoRows {
        rows: rows.map(Vec::from),
        stores,
        mover: Side::First,
    })
}

/// The most that one turn can bank, and the fewest moves that do it.
fn best_turn(board: KalahBoard) -> (u32, usize) {
    let after = |pit| {
        let next = USUAL.play(&board, pit);
        let (seeds, moves) = if next.mover() == Side::First {
            best_turn(next)
        } else {
            (0, 0)
        };
        (seeds + USUAL.takings(&board, pit)[0], moves + 1)
    };
    let turns = USUAL.legal_moves(&board).into_iter().map(after);
    turns
        .max_by_key(|&(seeds, moves)| (seeds, std::cmp::Reverse(moves)))
        .unwrap_or((0, 0))
}

fn sample_chain(level: u8, random: &mut Random) -> Option<Problem> {
    let moves = match level {
        1 => 3..=4,
        2 => 5..=7,
        _ => 8..=12,
    };
    // A pit near the count that reaches the store can join the chain.
    let south = [6, 5, 4, 3, 2, 1].map(|exact: usize| match random.below(3) {
        0 => random.below(exact + 2) as u8,
        _ => (exact - random.below(2)) as u8,
    });
    let seeds = random.within(6..=12);
    let board = south_to_move([south, scatter(random, seeds)], [0, 0]);
    moves
        .contains(&best_turn(board).1)
        .then(|| Problem::at(&USUAL, &board).with_turns(1))
}

/// Endings with as many seeds as can be counted by hand, whose one winning move a player who looks
/// four plies ahead would not choose.
fn scout_endgame(_: &Shortlist, table: &Table, random: &mut Random) -> Vec<String> {
    let is_wanted =
        |board: &KalahBoard| board.in_play() == MOST_SEEDS && USUAL.legal_moves(board).len() >= 3;
    let mut found = OnlyMove::in_a_game(&USUAL, table, random, is_wanted);
    found.retain(|it| it.result == GameResult::Win && it.chance(&USUAL, 4) == 0.0);
    found.iter().map(|it| it.text(&USUAL)).collect()
}

fn sample_endgame(level: u8, random: &mut Random) -> Option<Problem> {
    if level == PLAYED_ENDINGS.level {
        return PLAYED_ENDINGS.draw(random);
    }
    let seeds = random.within(match level {
        1 => 4..=5,
        2 => 6..=8,
        _ => 9..=11,
    });
    let own = random.within(3..=seeds - 1);
    let rows = [scatter(random, own), scatter(random, seeds - own)];
    let banked = 2 * USUAL.half() - seeds as u8;
    let south = USUAL.half() - random.below(seeds) as u8;
    Some(Problem::at(
        &USUAL,
        &south_to_move(rows, [south, banked - south]),
    ))
}
