//! Exercises for six, nine and twelve men's morris. A task may not rest on a large table, so each
//! exercise limits its turns.

use super::{Morris, MorrisOptions, MorrisPosition, NINE, QUIET_LIMIT, SIX, TWELVE, boards};
use crate::board::{Mask, mask_of, some_of, spots};
use crate::entry::pool_key;
use crate::exercise::kinds::{Duel, Quiz, sample};
use crate::exercise::{Exercise, Habit, Player, Problem, Shortlist};
use crate::game::tables::Table;
use crate::games::solved::by_level;
use crate::games::three_in_a_row::rows::{NOWHERE, Points, point};
use crate::solve::{GameResult, Oracle};
use crate::{Budget, GameRules, Random, Side};

const PLAYED_FINISHES: Shortlist = Shortlist {
    level: 4,
    text: include_str!("../../../../shortlists/six-mens-morris-finish-4.txt"),
    // The first part has every position in which all the pieces are placed.
    parts: 1,
    turns: Some(turns_at(4)),
    scout: scout_finish,
};

fn on(layout: &'static boards::MorrisBoard) -> Morris {
    Morris {
        layout,
        options: MorrisOptions::default(),
    }
}

pub fn all() -> Vec<Exercise> {
    let (six, nine, twelve) = (on(&boards::SIX), on(&boards::NINE), on(&boards::TWELVE));
    vec![
        Duel::<Morris>::capture(&SIX, 1)
            .exercise("six-mens-morris-fork", move |level, random| {
                let placed = random.within(4..=7);
                fork(six, placed, level, random)
            })
            .with_varied_answers(3),
        Duel::<Morris>::win(&SIX)
            .exercise("six-mens-morris-finish", move |level, random| {
                if level == PLAYED_FINISHES.level {
                    return PLAYED_FINISHES.draw(random);
                }
                let counts = [random.within(4..=6), random.within(3..=4)];
                ending(six, scattered(six, 0, 0, counts, random), level)
            })
            .with_levels(4)
            .with_shortlists(&[PLAYED_FINISHES])
            .defeating_the_habit(Habit::Second)
            .defeating(Player::Ahead(4), 3, 0.5),
        Duel::<Morris>::capture(&NINE, 1).exercise(
            "nine-mens-morris-fork",
            move |level, random| {
                let placed = random.within(by_level(level, &[4..=8, 11..=13, 13..=15]));
                fork(nine, placed, level, random)
            },
        ),
        Duel::<Morris>::capture(&NINE, 2)
            .exercise("nine-mens-morris-swing", move |level, random| {
                swing(nine, level, random)
            }),
        Duel::<Morris>::capture(&TWELVE, 1)
            .exercise("twelve-mens-morris-fork", move |level, random| {
                let placed = random.within(by_level(level, &[4..=8, 8..=12]));
                fork(twelve, placed, level, random)
            })
            .with_levels(2),
        Quiz::first_move(Duel::<Morris>::win(&TWELVE))
            .exercise("twelve-mens-morris-blockade", move |level, random| {
                blockade(twelve, level, random)
            })
            .with_levels(2),
    ]
}

const fn turns_at(level: u8) -> u32 {
    level as u32 + 1
}

fn is_calm(game: Morris, men: MorrisPosition) -> bool {
    Side::BOTH
        .iter()
        .all(|&side| game.open_mills(men, side) == 0)
}

/// A position in the placing phase, where a series of threats ends in a double threat.
fn fork(game: Morris, placed: usize, level: u8, random: &mut Random) -> Option<Problem> {
    let (men, turns) = (sample::playout(&game, random, placed)?, turns_at(level));
    let suits = men.quiet() as usize == placed
        && is_calm(game, men)
        && !forces_a_mill(game, men, turns - 1)
        && forces_a_mill(game, men, turns);
    suits.then(|| Problem::at(&game, &men).with_turns(turns))
}

/// A quick filter before the full proof: whether making a threat at every turn closes a mill in
/// time.
fn forces_a_mill(game: Morris, men: MorrisPosition, turns: u32) -> bool {
    let has_mill = |men: MorrisPosition| game.open_mills(men, men.mover()) != 0;
    let is_unanswerable = |threat: MorrisPosition| {
        game.open_mills(threat, men.mover()) != 0
            && !has_mill(threat)
            && followers(game, threat).all(|answered| forces_a_mill(game, answered, turns - 1))
    };
    has_mill(men) || turns > 1 && followers(game, men).any(is_unanswerable)
}

fn followers(game: Morris, men: MorrisPosition) -> impl Iterator<Item = MorrisPosition> {
    game.legal_moves(&men)
        .into_iter()
        .map(move |played| game.play(&men, played))
}

fn ending(game: Morris, men: MorrisPosition, level: u8) -> Option<Problem> {
    let is_safe = game.open_mills(men, men.mover().other()) == 0;
    is_safe.then(|| Problem::at(&game, &men).with_turns(turns_at(level)))
}

/// Positions against three pieces, where just one move wins in the level's turns and none sooner.
/// The games are random, since sensible players who get this far have a mill to open and close.
fn scout_finish(list: &Shortlist, table: &Table, random: &mut Random) -> Vec<String> {
    let game = on(&boards::SIX);
    let (mut oracle, plies) = (
        Oracle::with_table(&game, table),
        2 * turns_at(list.level) - 1,
    );
    // The table counts the plies to the next removal, which here ends the game.
    let mut ends = |men: MorrisPosition, result, plies| {
        let value = oracle.value(&men, &mut Budget::new(0));
        value.is_ok_and(|it| it.result == result && it.remaining % (QUIET_LIMIT + 1) == plies)
    };
    let played = sample::random_game(&game, game.start(), random, 100).into_iter();
    let mut found: Vec<_> = played.map(MorrisPosition::without_counter).collect();
    found.retain(|&men| {
        men.left(men.mover().other()) == 3
            && ends(men, GameResult::Win, plies)
            && followers(game, men)
                .filter(|&next| ends(next, GameResult::Loss, plies - 1))
                .count()
                == 1
    });
    found.iter().map(|men| pool_key(&game, men)).collect()
}

/// A random position. The mover has `own` and some other pieces, and the points in `kept_free` stay
/// empty.
fn scattered(
    game: Morris,
    own: Points,
    kept_free: Points,
    [more, enemies]: [usize; 2],
    random: &mut Random,
) -> MorrisPosition {
    let free = Mask::from(game.rows().all & !own & !kept_free);
    let added = some_of(free, more, random);
    let enemy = some_of(free ^ added, enemies, random);
    for_either_side(own | added as Points, enemy as Points, random)
}

fn for_either_side(own: Points, enemy: Points, random: &mut Random) -> MorrisPosition {
    let (mut points, mover) = ([own, enemy], Side::BOTH[random.below(2)]);
    points.rotate_left(mover.index());
    MorrisPosition::new(points, [0; 2], 0, mover)
}

/// Two mills that one piece can close in turn. Each level above the first undoes one more slide. The
/// first has many enemy pieces, since all that it asks is which one to remove.
fn swing(game: Morris, level: u8, random: &mut Random) -> Option<Problem> {
    let board = &game.rows().board;
    let mills: Vec<_> = board
        .threes()
        .map(|three| mask_of(three) as Points)
        .collect();
    let (&closed, &open) = (random.choose(&mills)?, random.choose(&mills)?);
    let between = game.layout.slides_between(closed, open);
    if closed & open != 0 || between.count_ones() != 1 {
        return None;
    }
    let gap = point(game.layout.slides[between.trailing_zeros() as usize].1);
    let mut own = (closed | open) & !gap;
    let mut kept_free = gap;
    for _ in 1..level {
        let from = *random.choose(&spots(own.into()).collect::<Vec<_>>())?;
        let ways: Vec<_> = spots(board.neighbours(from) & u64::from(!own)).collect();
        own ^= point(from) | point(*random.choose(&ways).unwrap_or(&NOWHERE));
        kept_free |= point(from);
    }
    let counts = [
        random.below(2) * usize::from(level == 1),
        random.within(by_level(level, &[8..=9, 5..=5, 5..=5])),
    ];
    let men = scattered(game, own, kept_free, counts, random);
    (own.count_ones() == 5).then(|| ending(game, men, level))?
}

/// A crowded board, where the mover holds nearly every point beside the few free ones.
fn blockade(game: Morris, level: u8, random: &mut Random) -> Option<Problem> {
    let board = &game.rows().board;
    let free = some_of(board.all(), random.within(3..=5), random);
    let border = spots(free).fold(0, |all, spot| all | board.neighbours(spot)) & !free;
    let inland = board.all() & !free & !border;
    let enemy = some_of(border, random.within(1..=2), random)
        | some_of(inland, random.within(6..=9), random);
    let own = board.all() & !free & !enemy;
    if own.count_ones() > game.layout.men || enemy.count_ones() < 7 {
        return None;
    }
    let men = for_either_side(own as Points, enemy as Points, random);
    let turns = turns_at(level);
    // With more moves than this, the proof is seldom small enough.
    let suits = (level == 1 || game.legal_moves(&men).len() <= 9)
        && !forces_a_block(game, men, turns - 1)
        && forces_a_block(game, men, turns);
    suits.then(|| ending(game, men, level))?
}

/// A quick filter before the full proof: whether the mover can block the enemy while always leaving
/// it at most two moves.
fn forces_a_block(game: Morris, men: MorrisPosition, turns: u32) -> bool {
    followers(game, men).any(|cramped| {
        let replies = game.legal_moves(&cramped);
        let fails = |&reply| forces_a_block(game, game.play(&cramped, reply), turns - 1);
        replies.is_empty() || turns > 1 && replies.len() <= 2 && replies.iter().all(fails)
    })
}
