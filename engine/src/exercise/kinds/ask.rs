//! Quizzes: what is asked about each position, and how positions are gathered into a task.

use std::sync::Arc;

use super::drill::Goal;
use super::duel::{Duel, MOST_TURNS};
use super::{MARKING_NODES, MOST_BY_CHANCE, SAMPLING_NODES, Setting};
use crate::catalog::GameEntry;
use crate::exercise::{Exercise, Part, Problem, Puzzle, lines};
use crate::solve::{Fate, Oracle};
use crate::{Budget, Game, Message, Random, Refusal};

pub(super) const FIVE: usize = 5;
const MOST_PARTS: usize = 8;
/// How many positions are drawn for one part before the whole task is started again.
const PATIENCE: usize = 500;
const LONGEST_LINE: usize = 12;

/// The options for one position, each a single word, and which of them are right.
#[derive(Clone, Debug)]
pub struct Ask {
    pub options: Vec<String>,
    pub right: Vec<String>,
}

type Asker<G> = dyn Fn(&G, &<G as Game>::Position) -> Option<Ask> + Send + Sync;

type IsTaught<G> = fn(&G, &<G as Game>::Position, <G as Game>::Move) -> bool;

#[derive(Clone)]
pub(super) enum Topic<G: Game> {
    /// A move that keeps the position's value, which must be this.
    Keep(Fate),
    FirstMove(Duel<G>),
    Winner {
        may_draw: bool,
    },
    Own(Arc<Asker<G>>),
}

/// Several positions with one choice each.
#[derive(Clone)]
pub struct Quiz<G: Game> {
    pub(super) setting: Setting<G>,
    pub(super) topic: Topic<G>,
    pub(super) is_in_fives: bool,
    is_taught: IsTaught<G>,
}

impl<G: Game> Quiz<G> {
    fn about(entry: &GameEntry, topic: Topic<G>) -> Self {
        Self {
            setting: Setting::of(entry),
            topic,
            is_in_fives: false,
            is_taught: |_, _, _| false,
        }
    }

    /// In a solved game, a move that keeps the win.
    pub fn winning_move(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Keep(Fate::Win))
    }

    /// In a solved game, a move that keeps the draw.
    pub fn saving_move(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Keep(Fate::Draw))
    }

    /// The first move of a best answer to the duel, within the problem's turns.
    pub fn first_move(duel: Duel<G>) -> Self {
        Self {
            setting: duel.setting.clone(),
            topic: Topic::FirstMove(duel),
            is_in_fives: false,
            is_taught: |_, _, _| false,
        }
    }

    /// Which side wins; in a one-player game, whether it can be solved.
    pub fn who_wins(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Winner { may_draw: false }).in_fives()
    }

    pub fn who_wins_or_draws(entry: &GameEntry) -> Self {
        Self::about(entry, Topic::Winner { may_draw: true }).in_fives()
    }

    /// A quiz with options of its own, named by the messages `answer-OPTION`. The function returns
    /// `None` for an unsuitable position.
    pub fn own(
        entry: &GameEntry,
        ask: impl Fn(&G, &G::Position) -> Option<Ask> + Send + Sync + 'static,
    ) -> Self {
        Self::about(entry, Topic::Own(Arc::new(ask)))
    }

    /// When several moves are right, solutions and hints prefer one that passes this test, because
    /// it shows the exercise's idea.
    #[must_use]
    pub fn teaching(self, is_taught: IsTaught<G>) -> Self {
        Self { is_taught, ..self }
    }

    /// Five positions to a task, where four right score 40.
    #[must_use]
    pub fn in_fives(self) -> Self {
        Self {
            is_in_fives: true,
            ..self
        }
    }

    /// Makes the game with this function, instead of from the entry and the problem's options.
    #[must_use]
    pub fn opening(
        mut self,
        open: impl Fn(&Problem) -> Result<G, Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.setting.open = Arc::new(open);
        self
    }

    /// The sampler draws one position. A task's positions share the rules and turns of its first.
    pub fn exercise(
        mut self,
        id: &'static str,
        sampler: impl Fn(u8, &mut Random) -> Option<Problem> + Send + Sync + 'static,
    ) -> Exercise {
        self.setting.id = id;
        let (game, judge) = (self.setting.entry.id, self.clone());
        let has_horizon = matches!(self.topic, Topic::FirstMove(_));
        let exercise = Exercise::new(id, game, self, move |level, random| {
            judge.gather(random, |random| sampler(level, random))
        });
        if has_horizon {
            exercise.with_turns(MOST_TURNS)
        } else {
            exercise
        }
    }

    fn gather(
        &self,
        random: &mut Random,
        draw: impl Fn(&mut Random) -> Option<Problem>,
    ) -> Option<Problem> {
        let first = draw(random)?;
        let mut task = Problem {
            position: None,
            ..first.clone()
        };
        let game = (self.setting.open)(&first).ok()?;
        let (mut unused, mut chance) = (first.position, 100.0);
        while if self.is_in_fives {
            task.parts.len() < FIVE
        } else {
            chance > MOST_BY_CHANCE
        } {
            // Choose which option should be right, so that each is right equally often. The range
            // is a multiple of every number of options up to ten.
            let wanted = random.below(MOST_PARTS * 9 * 5 * 7);
            let mut fallback = None;
            let found = (0..PATIENCE).find_map(|tries| {
                let is_alike =
                    |other: &Problem| other.rules == task.rules && other.turns == task.turns;
                let text = unused
                    .take()
                    .or_else(|| draw(random).filter(is_alike)?.position)?;
                let is_new = task.parts.iter().all(|part| part.position != text);
                let position = game.read_position(&text).ok().filter(|_| is_new)?;
                let ask = self.ask_for_a_task(&game, &position, task.turns)?;
                let is_wanted = !self.is_in_fives
                    || ask.right.contains(&ask.options[wanted % ask.options.len()]);
                if is_wanted || tries > PATIENCE / 4 {
                    return Some((text, ask));
                }
                fallback = Some((text, ask));
                None
            });
            let (position, ask) = found
                .or(fallback)
                .filter(|_| task.parts.len() < MOST_PARTS)?;
            chance *= ask.right.len() as f64 / ask.options.len() as f64;
            task.parts.push(Part {
                position,
                options: ask.options,
            });
        }
        Some(task)
    }

    fn ask_for_a_task(&self, game: &G, position: &G::Position, turns: Option<u32>) -> Option<Ask> {
        if let Topic::FirstMove(duel) = &self.topic {
            let proof = &mut duel.proof(game.clone(), *position, turns? as u8, SAMPLING_NODES / 3);
            duel.is_tight(proof).filter(|&is_tight| is_tight)?;
        }
        // Heap values are cached. With a tight budget, the state of the cache would decide which
        // task a seed gives.
        let is_searched = game.lead(position).is_some() || game.sides().len() == 1;
        let nodes = match self.topic {
            Topic::FirstMove(_) => SAMPLING_NODES / 3,
            _ if is_searched => SAMPLING_NODES / 3,
            _ => MARKING_NODES,
        };
        let ask = self.ask(game, position, turns, nodes).ok()?;
        (3 * ask.right.len() <= 2 * ask.options.len()).then_some(ask)
    }

    pub(super) fn asks_for_moves(&self) -> bool {
        matches!(self.topic, Topic::Keep(_) | Topic::FirstMove(_))
    }

    pub(super) fn ask(
        &self,
        game: &G,
        position: &G::Position,
        turns: Option<u32>,
        nodes: u64,
    ) -> Result<Ask, Refusal> {
        let unsound = |code| Refusal::unsound(Message::new(code));
        if game.outcome(position).is_some() {
            return Err(unsound("unsound-over"));
        }
        let budget = &mut Budget::new(nodes);
        let mut right = Vec::new();
        match &self.topic {
            Topic::Own(ask) => {
                return ask(game, position).ok_or_else(|| unsound("quiz-unsuitable"));
            }
            Topic::Winner { may_draw } => {
                let fate = Oracle::new(game).value(position, budget)?.fate;
                return winner(game, position, fate, *may_draw)
                    .ok_or_else(|| unsound("quiz-unsuitable"));
            }
            Topic::Keep(fate) => {
                let mut oracle = Oracle::new(game);
                if oracle.value(position, budget)?.fate != *fate {
                    return Err(unsound(if *fate == Fate::Win {
                        "quiz-not-won"
                    } else {
                        "quiz-not-drawn"
                    }));
                }
                for played in game.legal_moves(position) {
                    let keeps = oracle.value_of_move(position, played, budget)?.fate == *fate;
                    right.extend(keeps.then_some(played));
                }
            }
            Topic::FirstMove(duel) => {
                let proof =
                    &mut duel.proof(game.clone(), *position, turns.unwrap_or(1) as u8, nodes);
                right = lines::moves_that_keep_the_best(proof, &proof.start())?;
            }
        }
        if right.is_empty() {
            return Err(unsound("unsound-no-solution"));
        }
        let written = |moves: Vec<G::Move>| {
            let mut texts: Vec<_> = moves
                .into_iter()
                .map(|played| game.write_move(position, played))
                .collect();
            texts.sort();
            texts
        };
        let (taught, others) = right
            .into_iter()
            .partition(|&played| (self.is_taught)(game, position, played));
        Ok(Ask {
            options: written(game.legal_moves(position)),
            right: [written(taught), written(others)].concat(),
        })
    }

    /// How play goes on after a move, or from the position itself, as far as it can be proved.
    pub(super) fn sequel(
        &self,
        game: &G,
        position: &G::Position,
        turns: Option<u32>,
        played: Option<G::Move>,
    ) -> Vec<G::Move> {
        let mut line = Vec::from_iter(played);
        match (&self.topic, played) {
            (Topic::Own(_), _) => {}
            (Topic::FirstMove(duel), Some(played)) => {
                let proof = &mut duel.proof(
                    game.clone(),
                    *position,
                    turns.unwrap_or(1) as u8,
                    MARKING_NODES,
                );
                line = lines::line_after(proof, played).unwrap_or(line);
            }
            _ => {
                let (mut oracle, budget) = (Oracle::new(game), &mut Budget::new(SAMPLING_NODES));
                let mut now = played.map_or(*position, |played| game.play(position, played));
                let is_drawn = oracle
                    .value(&now, budget)
                    .is_ok_and(|value| value.fate == Fate::Draw);
                while line.len() < if is_drawn { 2 } else { LONGEST_LINE }
                    && let Ok(Some(best)) = oracle.best_move(&now, budget)
                {
                    line.push(best);
                    now = game.play(&now, best);
                }
            }
        }
        line
    }

    pub(super) fn goal(&self, game: &G, problem: &Problem) -> Message {
        let (general, count) = match &self.topic {
            Topic::Keep(Fate::Win) if game.sides().len() == 1 => ("quiz-safe-move", 0),
            Topic::Keep(Fate::Win) => ("quiz-winning-move", 0),
            Topic::Keep(_) => ("quiz-saving-move", 0),
            Topic::Winner { .. } if game.sides().len() == 1 => ("quiz-solvable", 0),
            Topic::Winner { may_draw: false } => ("quiz-who-wins", 0),
            Topic::Winner { may_draw: true } => ("quiz-who-wins-or-draws", 0),
            Topic::Own(_) => ("quiz-choose", 0),
            Topic::FirstMove(duel) => match duel.goal {
                Goal::Win => ("quiz-first-win", 0),
                Goal::Capture(count) => ("quiz-first-capture", count),
                Goal::Reach(_) => ("quiz-choose", 0),
                Goal::Hold => ("quiz-first-hold", 0),
                Goal::Most => ("quiz-first-most", 0),
            },
        };
        super::goal(self.setting.id, general, |goal| {
            goal.with("turns", problem.turns.unwrap_or(0))
                .with("count", count)
                .with("parts", problem.parts.len())
        })
    }
}

fn winner<G: Game>(game: &G, position: &G::Position, fate: Fate, may_draw: bool) -> Option<Ask> {
    let mover = game.mover(position).index();
    let (sides, mover) = match game.sides() {
        &[first, second] => ([first, second], mover),
        _ => (["yes", "no"], 0),
    };
    let right = match fate {
        Fate::Win => sides[mover],
        Fate::Loss => sides[1 - mover],
        Fate::Draw => may_draw.then_some("draw")?,
    };
    Some(Ask {
        options: sides
            .into_iter()
            .chain(may_draw.then_some("draw"))
            .map(str::to_owned)
            .collect(),
        right: vec![right.to_owned()],
    })
}
