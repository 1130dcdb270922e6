//! The exercise of winning or saving the end of a played game, within a few turns.

use super::board::{SEEDS, WariBoard};
use super::{ENTRY, Wari};
use crate::exercise::kinds::Duel;
use crate::exercise::{Exercise, OnlyMove, Problem, Shortlist};
use crate::game::tables::Table;
use crate::solve::GameResult;
use crate::{Budget, Exhausted, GameRules, Message, Random, Refusal, Side};

const HALF: u8 = SEEDS / 2;
const MOST_SEEDS: usize = 15;
const SCOUTING_NODES: u64 = 10_000;

const fn level(level: u8, turns: u32, text: &'static str) -> Shortlist {
    Shortlist {
        level,
        text,
        parts: MOST_SEEDS + 1,
        turns: Some(turns),
        scout,
    }
}

#[rustfmt::skip]
const LEVELS: &[Shortlist] = &[
    level(1, 3, include_str!("../../../../shortlists/wari-endgame-1.txt")),
    level(2, 4, include_str!("../../../../shortlists/wari-endgame-2.txt")),
    level(3, 6, include_str!("../../../../shortlists/wari-endgame-3.txt")),
];

pub fn exercise() -> Exercise {
    let has_enough =
        |_: &Wari, from: &WariBoard, now: &WariBoard| now.store(from.mover()) >= target(*from);
    Duel::reach(&ENTRY, has_enough)
        .with_game(open)
        .with_goal_named(|&from| match is_to_save(from) {
            true => "wari-endgame-save",
            false => "wari-endgame",
        })
        .exercise("wari-endgame", |level, random| {
            LEVELS.iter().find(|it| it.level == level)?.draw(random)
        })
        .with_shortlists(LEVELS)
        .with_varied_answers(5)
}

/// With the usual rules and every seed, reaching the target is the same as winning or saving the game.
fn open(problem: &Problem) -> Result<Wari, Refusal> {
    problem.require_default_rules(&ENTRY)?;
    let game = Wari::default();
    match problem.start(&game)?.total() {
        found if found == u32::from(SEEDS) => Ok(game),
        found => Err(Refusal::unsound(
            Message::new("wari-endgame-seeds-missing").with("found", found),
        )),
    }
}

/// Whether the other side has half of the seeds, so that the mover can only draw.
pub fn is_to_save(board: WariBoard) -> bool {
    board.store(board.mover().other()) == HALF
}

/// The seeds that the mover's store must come to hold.
pub fn target(board: WariBoard) -> u8 {
    HALF + u8::from(!is_to_save(board))
}

/// Whether a side can be sure of having `wanted` seeds in its store after so many turns of its own.
pub fn can_store(
    board: WariBoard,
    side: Side,
    wanted: u8,
    turns: u32,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let is_out_of_reach = board.store(side.other()) + wanted > SEEDS;
    if board.store(side) >= wanted || turns == 0 || is_out_of_reach {
        return Ok(board.store(side) >= wanted);
    }
    budget.spend()?;
    let (game, is_own) = (Wari::default(), board.mover() == side);
    let (mut can, turns) = (false, turns - u32::from(is_own));
    for pit in game.legal_moves(&board) {
        can = can_store(game.play(&board, pit), side, wanted, turns, budget)?;
        if can == is_own {
            break;
        }
    }
    Ok(can)
}

/// Positions that take exactly the level's turns, where every other first move gives the result
/// away for good. A look of one, two or four plies ahead must not single a winning move out. Draws
/// are too rare to ask that of them.
fn scout(list: &Shortlist, table: &Table, random: &mut Random) -> Vec<String> {
    let (game, turns) = (Wari::default(), list.turns.unwrap_or(0));
    let is_wanted = |board: &WariBoard| {
        board.without_stores().total() as usize <= MOST_SEEDS && game.legal_moves(board).len() >= 3
    };
    let can_in = |board: WariBoard, turns| {
        let budget = &mut Budget::new(SCOUTING_NODES);
        can_store(board, board.mover(), target(board), turns, budget)
    };
    let mut found = OnlyMove::in_a_game(&game, table, random, is_wanted);
    found.retain(|it| {
        (it.result == GameResult::Draw) == is_to_save(it.position)
            && can_in(it.position, turns - 1) == Ok(false)
            && can_in(it.position, turns) == Ok(true)
            && (is_to_save(it.position) || it.chance(&game, 1 << (list.level - 1)) < 1.0)
    });
    found.iter().map(|it| it.text(&game)).collect()
}
