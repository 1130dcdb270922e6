//! The value of a position and of each of its moves, for the side to move.

use super::estimate::{Estimate, estimates};
use super::lookahead::{DEEPEST, Lookahead};
use super::margins::LONG_SEARCH;
use super::oracle::final_value;
use super::repetition::ended_by_repetition;
use super::{GameResult, Oracle, Value};
use crate::{Budget, Game, Play};

/// How long the caller is prepared to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// About a second.
    Page,
    /// A minute or two.
    Command,
}

impl Effort {
    /// The nodes for solving the position, and then for looking ahead where that fails.
    fn nodes(self, players: usize) -> (u64, u64) {
        match (self, players) {
            (Self::Page, 1) => (1_000_000, 0),
            (Self::Page, _) => (2_000_000, 1_500_000),
            (Self::Command, 1) => (LONG_SEARCH, 0),
            (Self::Command, _) => (15 * LONG_SEARCH, 40_000_000),
        }
    }

    /// The nodes for valuing the moves. A bad move can cost far more to value than the position
    /// did.
    fn nodes_for_moves(self) -> u64 {
        match self {
            Self::Page => 3_000_000,
            Self::Command => 30_000_000,
        }
    }

    fn nodes_for_estimates(self) -> u64 {
        match self {
            Self::Page => 300_000,
            Self::Command => 20_000_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchProgress {
    pub nodes: u64,
    pub moves_proved: usize,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Whether `result` is proved. Some moves may be unknown even so.
    pub exact: bool,
    pub result: Option<GameResult>,
    pub margin: Option<i32>,
    pub plies: Option<u32>,
    /// Only where `result` is not proved.
    pub estimate: Option<Estimate>,
    pub moves: Vec<MoveAnalysis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveAnalysis {
    pub text: String,
    pub result: Option<GameResult>,
    pub margin: Option<i32>,
    /// Counting this move.
    pub plies: Option<u32>,
    /// Only where `result` is not proved.
    pub estimate: Option<Estimate>,
}

struct Work<'a, G: Game> {
    play: &'a Play<G>,
    moves: Vec<G::Move>,
    values: Vec<Option<Value>>,
    nodes: u64,
    report: &'a mut dyn FnMut(SearchProgress),
}

impl<G: Game> Work<'_, G> {
    fn report(&mut self, spent: u64) {
        self.nodes += spent;
        (self.report)(SearchProgress {
            nodes: self.nodes,
            moves_proved: self.values.iter().flatten().count(),
            moves: self.moves.len(),
        });
    }

    fn unknown(&self) -> Vec<usize> {
        (0..self.moves.len())
            .filter(|&index| self.values[index].is_none())
            .collect()
    }

    /// Searches in slices, so that progress can be reported. The solver keeps its table between
    /// them.
    fn solve_the_position(&mut self, oracle: &mut Oracle<G>, nodes: u64) -> Option<Value> {
        loop {
            let allowed = LONG_SEARCH.min(nodes - self.nodes);
            let budget = &mut Budget::new(allowed);
            let value = oracle.value(self.play.now(), budget).ok();
            self.report(allowed - budget.nodes_left());
            if value.is_some() || budget.nodes_left() > 0 || self.nodes == nodes {
                return value;
            }
        }
    }

    /// Gives each move a share that grows by rounds, so that one hard move cannot starve the rest.
    fn ask_the_solver(&mut self, oracle: &mut Oracle<G>, mut nodes_left: u64) {
        let mut share = 50_000;
        loop {
            let left_before = nodes_left;
            for index in self.unknown() {
                let allowed = share.min(nodes_left);
                let budget = &mut Budget::new(allowed);
                self.values[index] = oracle
                    .value_of_move(self.play.now(), self.moves[index], budget)
                    .ok();
                nodes_left -= allowed - budget.nodes_left();
                if allowed > budget.nodes_left() {
                    self.report(allowed - budget.nodes_left());
                }
            }
            if nodes_left == left_before {
                return;
            }
            share = share.saturating_mul(4);
        }
    }

    /// Returns the depth to which every move was searched.
    fn look_ahead(&mut self, nodes: u64) -> u32 {
        let (mut search, mut budget) = (Lookahead::new(self.play, 32 << 20), Budget::new(nodes));
        for depth in 1..=DEEPEST {
            let (unknown, left_before) = (self.unknown(), budget.nodes_left());
            if unknown.is_empty() {
                break;
            }
            for index in unknown {
                match search.prove(self.play.now(), self.moves[index], depth, &mut budget) {
                    Ok(value) => self.values[index] = value,
                    Err(_) => return u32::from(depth) - 1,
                }
            }
            self.report(left_before - budget.nodes_left());
        }
        DEEPEST.into()
    }

    /// For each move, an estimate if it is unknown.
    fn estimate(&self, nodes: u64) -> Vec<Option<Estimate>> {
        let unknown: Vec<_> = self.unknown().iter().map(|&it| self.moves[it]).collect();
        let mut estimates = estimates(self.play, &unknown, nodes).into_iter();
        let of_move = |value: &Option<Value>| value.is_none().then(|| estimates.next())?;
        self.values.iter().map(of_move).collect()
    }
}

pub fn analyse<G: Game>(
    play: &Play<G>,
    effort: Effort,
    report: &mut dyn FnMut(SearchProgress),
) -> Analysis {
    let (game, position) = (play.game(), play.now());
    let (for_solver, for_looking) = effort.nodes(game.sides().len());
    let moves = play.moves();
    let values = ended_by_repetition(play, &moves);
    // The solver ignores the game's history, so its value is not used if a move could end the game
    // by repetition.
    let may_repeat = values.iter().any(Option::is_some);
    let mut work = Work {
        play,
        values,
        moves,
        nodes: 0,
        report,
    };
    let mut oracle = Oracle::repeatable(play);
    let solved = work.solve_the_position(&mut oracle, for_solver);
    work.ask_the_solver(&mut oracle, effort.nodes_for_moves());
    let depth = work.look_ahead(for_looking);
    work.report(0);
    let value = match play.outcome() {
        Some(outcome) => Some(final_value(game, position, outcome)),
        None => solved
            .filter(|_| !may_repeat)
            .or_else(|| best_of(&work.values, depth)),
    };
    if value.is_some_and(|value| value.result == GameResult::Loss) {
        for value in &mut work.values {
            value.get_or_insert(Value::new(GameResult::Loss));
        }
    }
    let estimates = work.estimate(effort.nodes_for_estimates());
    let of_move = |((&played, value), estimate): ((&G::Move, &Option<Value>), _)| MoveAnalysis {
        text: game.write_move(position, played),
        result: value.map(|value| value.result),
        margin: value.and_then(|value| value.margin),
        plies: value.and_then(|value| value.plies),
        estimate,
    };
    let valued = work.moves.iter().zip(&work.values).zip(estimates);
    let moves: Vec<_> = valued.map(of_move).collect();
    Analysis {
        exact: value.is_some(),
        result: value.map(|value| value.result),
        margin: value.and_then(|value| value.margin),
        plies: value.and_then(|value| value.plies),
        estimate: value.is_none().then(|| best_estimate(&moves)).flatten(),
        moves,
    }
}

/// An unproved position's estimate is that of its best move, and a proved draw beats a bad outlook.
fn best_estimate(moves: &[MoveAnalysis]) -> Option<Estimate> {
    let estimates = moves.iter().filter_map(|one| one.estimate.as_ref());
    let best = estimates.min_by_key(|estimate| -estimate.score)?;
    let draw = moves.iter().find(|it| it.result == Some(GameResult::Draw));
    Some(match draw {
        Some(draw) if best.score < 0 => Estimate {
            score: 0,
            depth: best.depth,
            line: vec![draw.text.clone()],
        },
        _ => best.clone(),
    })
}

/// A position's value from those of its moves. The margin or distance is left out if an unknown
/// move might improve on it.
fn best_of(values: &[Option<Value>], depth_searched: u32) -> Option<Value> {
    let known = || values.iter().flatten();
    let (result, is_complete) = (
        known().map(|value| value.result).max()?,
        known().count() == values.len(),
    );
    if result != GameResult::Win && !is_complete {
        return None;
    }
    let rivals = || known().filter(|value| value.result == result);
    let margins: Option<Vec<_>> = rivals().map(|value| value.margin).collect();
    let lengths: Option<Vec<_>> = rivals().map(|value| value.plies).collect();
    let plies = lengths.and_then(|lengths| match result {
        GameResult::Win => lengths.into_iter().min(),
        _ => lengths.into_iter().max(),
    });
    Some(Value {
        margin: margins
            .filter(|_| is_complete)
            .and_then(|all| all.into_iter().max()),
        plies: plies.filter(|&plies| is_complete || plies <= depth_searched + 1),
        ..Value::new(result)
    })
}
