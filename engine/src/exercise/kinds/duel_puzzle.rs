//! The puzzle behind a duel. Positions are valued by the game's own solver where possible, and
//! otherwise by searching to the last turn.

use super::limited::{Goal, LimitedGame, LimitedPosition, Phase};
use crate::exercise::{Defence, Objective, Puzzle, lines};
use crate::solve::{self, GameResult, Minimax, Oracle, Step, Tree};
use crate::{Aim, Budget, Exhausted, Game, GameRules, Message};

/// The limited game as a tree to search. The student scores for captures, for meeting the goal
/// early, or for losing late.
struct GoalTree<G: Game>(LimitedGame<G>);

impl<G: Game> GoalTree<G> {
    fn sign(&self, state: &LimitedPosition<G::Position>) -> i32 {
        if self.0.mover(state) == self.0.student {
            1
        } else {
            -1
        }
    }

    fn students_bounds(&self, state: &LimitedPosition<G::Position>) -> (i32, i32) {
        let early = i32::from(state.turns_left) + 1;
        match (&self.0.goal, state.phase) {
            (Goal::Most, Phase::Open) => (0, u8::MAX.into()),
            (Goal::Most, _) | (Goal::Hold, Phase::Met) => (0, 0),
            (Goal::Hold, Phase::Open) => (-early, 0),
            (Goal::Hold, Phase::Missed) => (-early, -early),
            (_, Phase::Met) => (early, early),
            (_, Phase::Missed) => (0, 0),
            (Goal::Reach(_), Phase::Open) => (0, early - 1),
            (_, Phase::Open) => (0, early - i32::from(self.sign(state) > 0)),
        }
    }
}

impl<G: Game> Tree for GoalTree<G> {
    type Node = LimitedPosition<G::Position>;
    type Move = G::Move;

    fn moves(&self, state: &Self::Node, moves: &mut Vec<G::Move>) {
        self.0.moves(state, moves);
    }

    fn step(&self, state: &Self::Node, played: G::Move) -> Step<Self::Node> {
        let node = self.0.play(state, played);
        let gain = match self.0.goal {
            Goal::Most => self.sign(state) * self.0.taken_by(state, played),
            _ => 0,
        };
        Step {
            node,
            gain,
            again: self.sign(&node) == self.sign(state),
        }
    }

    fn bounds(&self, state: &Self::Node) -> (i32, i32) {
        let (least, most) = self.students_bounds(state);
        if self.sign(state) > 0 {
            (least, most)
        } else {
            (-most, -least)
        }
    }
}

pub struct DuelPuzzle<G: Game> {
    search: Minimax<GoalTree<G>>,
    /// The game's solver, if it knows the start's result and distance.
    oracle: Option<Oracle<G>>,
    budget: Budget,
    /// The name of the exercise's prompt, and the message that counts what is taken.
    words: (&'static str, &'static str),
}

impl<G: Game> DuelPuzzle<G> {
    pub fn new(limited: LimitedGame<G>, words: (&'static str, &'static str), nodes: u64) -> Self {
        let suits = matches!(limited.goal, Goal::Win | Goal::Hold) && limited.sides().len() == 2;
        let keeps_score = limited.game.lead(&limited.from).is_some();
        let mut oracle = (suits && !keeps_score).then(|| Oracle::new(&limited.game));
        oracle.take_if(|oracle| {
            let value = oracle.value(&limited.from, &mut Budget::new(super::MARKING_NODES));
            !value.is_ok_and(|value| value.plies.is_some() || value.result == GameResult::Draw)
        });
        Self {
            search: Minimax::new(GoalTree(limited), 32 << 20),
            oracle,
            budget: Budget::new(nodes),
            words,
        }
    }

    /// The game's own value, for the student.
    fn known(
        &mut self,
        state: &LimitedPosition<G::Position>,
    ) -> Result<Option<solve::Value>, Exhausted> {
        let is_students = self.search.tree().sign(state) > 0;
        let Some(oracle) = &mut self.oracle else {
            return Ok(None);
        };
        let value = oracle.value(&state.at, &mut Budget::new(super::MARKING_NODES))?;
        Ok(Some(if is_students { value } else { value.reversed() }))
    }

    fn score(&mut self, state: &LimitedPosition<G::Position>) -> Result<i32, Exhausted> {
        let (sign, (least, most)) = (
            self.search.tree().sign(state),
            self.search.tree().students_bounds(state),
        );
        // Trying the earliest end first deepens the search step by step.
        let guess = if matches!(self.game().goal, Goal::Hold | Goal::Most) {
            least
        } else {
            most
        };
        Ok(sign * self.search.value(state, sign * guess, &mut self.budget)?)
    }

    fn is_most(&self) -> bool {
        matches!(self.game().goal, Goal::Most)
    }
}

impl<G: Game> Puzzle for DuelPuzzle<G> {
    type Game = LimitedGame<G>;

    fn game(&self) -> &LimitedGame<G> {
        &self.search.tree().0
    }

    fn start(&self) -> LimitedPosition<G::Position> {
        self.game().start()
    }

    fn student(&self) -> crate::Side {
        self.game().student
    }

    fn objective(&self) -> Objective {
        if self.is_most() {
            Objective::Most
        } else {
            Objective::Goal
        }
    }

    fn aim(&self) -> Aim {
        match self.game().goal {
            Goal::Win => Aim::Win,
            Goal::Capture(count) => Aim::Capture(count),
            Goal::Reach(_) => Aim::Goal,
            Goal::Hold => Aim::Draw,
            Goal::Most => Aim::MostTaken,
        }
    }

    fn turns_left(&self, state: &LimitedPosition<G::Position>) -> Option<u8> {
        (self.game().turns != super::limited::UNLIMITED).then_some(state.turns_left)
    }

    fn allow(&mut self, nodes: u64) {
        self.budget = Budget::new(nodes);
    }

    fn defence(&self) -> Defence {
        match (self.game().sides().len(), self.game().turns) {
            (1, _) | (_, 1) => Defence::Absent,
            (_, super::limited::UNLIMITED) => Defence::KeepsTheResult,
            _ => Defence::KeepsTheCount,
        }
    }

    fn has_a_count(&self) -> bool {
        !matches!(self.game().goal, Goal::Hold)
    }

    fn counts(&self, state: &LimitedPosition<G::Position>, played: G::Move) -> i32 {
        match self.game().goal {
            Goal::Most => self.game().taken_by(state, played),
            Goal::Hold => 0,
            _ => (state.turns_left - self.game().play(state, played).turns_left).into(),
        }
    }

    fn reached(&self, state: &LimitedPosition<G::Position>) -> bool {
        let limited = self.game();
        let is_lost = || {
            let lost = if limited.mover(state) == limited.student {
                GameResult::Loss
            } else {
                GameResult::Win
            };
            solve::value(&limited.game, &state.at).is_some_and(|value| value.result == lost)
        };
        self.is_most() || state.phase == Phase::Met && !(self.oracle.is_some() && is_lost())
    }

    fn best_count(
        &mut self,
        state: &LimitedPosition<G::Position>,
    ) -> Result<Option<i32>, Exhausted> {
        let turns_left = i32::from(state.turns_left);
        let moves_first = self.game().mover(state) == self.student();
        Ok(match (self.known(state)?, &self.game().goal) {
            (Some(value), Goal::Hold) => (value.result != GameResult::Loss).then_some(0),
            (Some(value), _) if value.result == GameResult::Win => {
                let plies = value.plies.ok_or(Exhausted)? as i32;
                Some((plies + i32::from(moves_first)) / 2).filter(|&turns| turns <= turns_left)
            }
            (Some(_), _) => None,
            (None, Goal::Most) => Some(self.score(state)?),
            (None, Goal::Hold) => (self.score(state)? == 0).then_some(0),
            (None, _) => {
                Some(turns_left + 1 - self.score(state)?).filter(|&turns| turns <= turns_left)
            }
        })
    }

    fn check_provable(&mut self) -> Result<(), Exhausted> {
        lines::value_every_move(self, &self.start())
    }

    fn worst(&mut self) -> Result<i32, Exhausted> {
        Ok(self.best_count(&self.start())?.unwrap_or(0) / 2)
    }

    /// Once the goal is out of reach, the defence plays to win, which shows the mistake most clearly.
    fn resistance(&mut self, state: &LimitedPosition<G::Position>) -> Result<i32, Exhausted> {
        if let Some(value) = self.known(state)? {
            let length = value.plies.unwrap_or(0).min(9_999) as i32;
            return Ok(-value.result.sign() * (10_000 - length));
        }
        let ending = self.game().game.outcome(&state.at);
        Ok(match (&self.game().goal, ending) {
            (Goal::Hold, _) => -self.score(state)?,
            (Goal::Most, _) | (_, None) => 0,
            (_, Some(end)) => {
                (GameResult::of_ending(end.ending, self.student()) == GameResult::Loss).into()
            }
        })
    }

    /// Also tries the answer in lower case, since a keyboard may add capitals.
    fn readings(&self, words: Vec<String>) -> Vec<Vec<String>> {
        let lowered = words.iter().map(|word| word.to_lowercase()).collect();
        let mut readings = vec![words, lowered];
        readings.dedup();
        readings
    }

    fn goal(&self) -> Message {
        let limited = self.game();
        let (general, count) = match limited.goal {
            Goal::Win if limited.turns == super::limited::UNLIMITED => ("duel-win-out", 0),
            Goal::Win => ("duel-win", 0),
            Goal::Capture(count) => ("duel-capture", count),
            Goal::Reach(_) => ("duel-reach", 0),
            Goal::Hold if self.oracle.is_some() => ("duel-draw", 0),
            Goal::Hold => ("duel-survive", 0),
            Goal::Most => ("duel-most", 0),
        };
        super::goal(self.words.0, general, |goal| {
            goal.with("turns", limited.turns)
                .with("count", count)
                .with("amount", Message::new(self.words.1).with("count", count))
                .with("side", super::side_name(limited, limited.student))
        })
    }

    fn amount(&self, count: i32) -> Message {
        Message::new(if self.is_most() {
            self.words.1
        } else {
            "amount-moves"
        })
        .with("count", count)
    }

    fn result(&self, count: i32) -> Message {
        match self.game().goal {
            Goal::Most => Message::new("duel-took").with("amount", self.amount(count)),
            Goal::Hold => Message::new("duel-held"),
            _ => Message::new("duel-did-it").with("turns", count),
        }
    }
}
