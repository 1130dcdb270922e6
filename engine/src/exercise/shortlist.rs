//! Levels whose positions were picked from seeded games with a large table. They are listed in
//! `engine/shortlists`, and a small search proves each, so a task needs no table.

use rustc_hash::FxHashSet;

use super::foresight::{Foresight, net_takings};
use super::{Exercise, Problem};
use crate::entry::pool_key;
use crate::game::tables::Table;
use crate::solve::{GameResult, Oracle};
use crate::{Budget, Game, Play, Random};

const LENGTH: usize = 300;
/// Lists are full far sooner; this only keeps a faulty scout from running for ever.
const MOST_GAMES: u64 = 100_000;
const LONGEST_GAME: usize = 200;
/// How far the players of those games look ahead.
const PLAYERS_PLIES: u8 = 3;

pub struct Shortlist {
    pub level: u8,
    /// A position on each line.
    pub text: &'static str,
    /// How many parts of the game's table it is picked with.
    pub parts: usize,
    pub(crate) turns: Option<u32>,
    /// Finds positions for the level in one game.
    pub(crate) scout: fn(&Shortlist, &Table, &mut Random) -> Vec<String>,
}

impl Shortlist {
    pub fn problem(&self, position: &str) -> Problem {
        Problem {
            position: Some(position.to_owned()),
            turns: self.turns,
            ..Problem::default()
        }
    }

    pub(crate) fn draw(&self, random: &mut Random) -> Option<Problem> {
        let positions: Vec<_> = self.text.lines().collect();
        Some(self.problem(random.choose(&positions)?))
    }
}

impl Exercise {
    #[must_use]
    pub(crate) fn with_shortlists(self, shortlists: &'static [Shortlist]) -> Self {
        Self { shortlists, ..self }
    }

    /// Makes a list's text afresh. A game gives at most one position, since the solution of one
    /// could pass through another. No two have the same board, whatever their scores.
    pub fn pick(&self, list: &Shortlist, table: &Table) -> String {
        let mut seen = FxHashSet::default();
        let from_game = |game: u64| {
            let random = &mut Random::new(u64::from(list.level) << 32 | game);
            let mut found = (list.scout)(list, table, random).into_iter();
            found.find(|it| {
                let board = it.split(' ').next().map(str::to_owned);
                !seen.contains(&board) && (self.suits)(&list.problem(it)) && seen.insert(board)
            })
        };
        let picked = (0..MOST_GAMES).filter_map(from_game).take(LENGTH);
        picked.map(|position| position + "\n").collect()
    }
}

/// The moves that look best to a player who counts captures for so many plies.
fn favourites<G: Game>(game: &G, position: &G::Position, plies: u8) -> Vec<G::Move> {
    let mover = game.mover(position);
    let gain = |from: &G::Position, played| net_takings(game, mover, from, played);
    let result = |end: &G::Position| match game.outcome(end) {
        Some(outcome) => GameResult::of_ending(outcome.ending, mover),
        None => GameResult::Draw,
    };
    let outlooks = Foresight::new(game, mover, &gain, &result).outlooks(position, plies);
    let best = outlooks.iter().copied().max();
    let moves = game.legal_moves(position).into_iter().zip(outlooks);
    let liked = moves.filter(|&(_, outlook)| Some(outlook) == best);
    liked.map(|(played, _)| played).collect()
}

/// The positions of a game from the start, between two players who look a little way ahead and
/// break ties at random.
fn played_game<G: Game>(game: &G, random: &mut Random) -> Vec<G::Position> {
    let mut play = Play::new(game.clone(), game.start());
    while play.history().len() < LONGEST_GAME
        && play.outcome().is_none()
        && let Some(&played) = random.choose(&favourites(game, play.now(), PLAYERS_PLIES))
    {
        play.make(played);
    }
    play.history().iter().map(|&(at, _)| at).collect()
}

/// A position in which every move but one worsens the result.
pub struct OnlyMove<G: Game> {
    pub position: G::Position,
    pub played: G::Move,
    pub result: GameResult,
}

impl<G: Game> OnlyMove<G> {
    /// Those of a played game, among the positions that are `wanted`.
    pub fn in_a_game(
        game: &G,
        table: &Table,
        random: &mut Random,
        wanted: impl Fn(&G::Position) -> bool,
    ) -> Vec<Self> {
        let mut oracle = Oracle::with_table(game, table);
        let only_move = |position: G::Position| {
            let budget = &mut Budget::new(0);
            let result = oracle.value(&position, budget).ok()?.result;
            let mut keeping = Vec::new();
            for played in game.legal_moves(&position) {
                let after = oracle.value_of_move(&position, played, budget).ok()?;
                keeping.extend((after.result == result).then_some(played));
            }
            let &[played] = &keeping[..] else {
                return None;
            };
            (result != GameResult::Loss).then_some(Self {
                position,
                played,
                result,
            })
        };
        let positions = played_game(game, random).into_iter();
        positions.filter(wanted).filter_map(only_move).collect()
    }

    /// The chance that a player who looks so many plies ahead makes the move.
    pub fn chance(&self, game: &G, plies: u8) -> f64 {
        let liked = favourites(game, &self.position, plies);
        f64::from(liked.contains(&self.played)) / liked.len() as f64
    }

    /// The position, in the one form that all its images share.
    pub fn text(&self, game: &G) -> String {
        pool_key(game, &self.position)
    }
}
