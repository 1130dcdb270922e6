//! A game in progress with its type erased, which is how the application sees one.

use std::any::Any;

use crate::game::evaluation::Term;
use crate::game::tables::Tables;
use crate::scene::{Label, Mark};
use crate::solve::{self, Analysis, Effort, SearchProgress, Strength, Value};
use crate::{Ending, Game, Message, Outcome, Pick, Play, Refusal, Scene, Side, notation};

/// One move of a line, as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub text: String,
    pub side: Side,
}

/// The state of a move that the player has begun to pick on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picking {
    /// What may be touched next.
    pub next: Vec<Pick>,
    /// The move that the touches so far make. With more to touch, the player needs a Done button.
    pub complete: Option<String>,
}

/// A [`Play`] of any game, with positions and moves as text.
pub trait AnyPlay: Any + Send {
    fn sides(&self) -> &'static [&'static str];
    /// `None` once the game is over.
    fn mover(&self) -> Option<Side>;
    fn outcome(&self) -> Option<Outcome>;
    fn legal_moves(&self) -> Vec<String>;
    fn picking(&self, picked: &[String]) -> Picking;
    /// Each touch that may come next, with each move that it can lead to.
    fn continuations(&self, picked: &[String]) -> Vec<(Pick, String)>;
    /// The touches of a legal move.
    fn picks_of(&self, word: &str) -> Option<Vec<Pick>>;
    fn line(&self) -> Vec<Ply>;
    /// See [`crate::Notation::notations`].
    fn notations(&self) -> &'static [&'static str];
    fn line_in(&self, notation: &str) -> Vec<String>;
    fn labels_in(&self, notation: &str) -> Vec<Label>;
    fn plies(&self) -> usize;
    /// The position after that many plies; the present one if there were fewer.
    fn position_at(&self, plies: usize) -> String;
    /// As [`AnyPlay::position_at`], with the move that led there marked.
    fn scene_at(&self, plies: usize) -> Scene;
    /// The animation of the move that ends at `plies`; its last frame is that scene.
    fn frames_to(&self, plies: usize) -> Vec<Scene>;
    /// Plays exactly one move.
    fn play_move(&mut self, text: &str) -> Result<(), Refusal>;
    /// Plays a line as people type it. The moves before a refused one stay played.
    fn play_line(&mut self, text: &str) -> Result<(), Refusal>;
    /// False if there was nothing to take back.
    fn undo(&mut self) -> bool;
    /// See [`Play::consult`].
    fn consult(&mut self, tables: &Tables);
    /// The computer's choice of one move, which is not played; `None` once the game is over.
    fn reply(&self, strength: Strength, seed: u64) -> Option<String>;
    /// See [`solve::opinion`].
    fn opinion(&self, nodes: u64) -> Option<(String, i32)>;
    /// See [`crate::Search::count_terms`].
    fn terms(&self) -> Vec<Term>;
    /// Values the position and its moves. This could solve homework, so the caller must first check
    /// permission.
    fn analyse(&self, effort: Effort, report: &mut dyn FnMut(SearchProgress)) -> Analysis;
    /// The position's own value, if the game's solver proves it within `nodes`.
    fn value(&self, nodes: u64) -> Option<Value>;

    fn position(&self) -> String {
        self.position_at(self.plies())
    }

    fn scene(&self) -> Scene {
        self.scene_at(self.plies())
    }

    fn side_id(&self, side: Side) -> &'static str {
        self.sides().get(side.index()).copied().unwrap_or_default()
    }

    fn side_name(&self, side: Side) -> Message {
        Message::new(format!("side-{}", self.side_id(side)))
    }

    /// Whose turn it is, or how the game ended and why.
    fn status(&self) -> Message {
        let Some(outcome) = self.outcome() else {
            return match self.mover() {
                Some(side) if self.sides().len() > 1 => {
                    Message::new("status-to-move").with("side", self.side_name(side))
                }
                _ => Message::new("status-your-move"),
            };
        };
        let result = match outcome.ending {
            Ending::Win(side) => Message::new("status-win").with("side", self.side_name(side)),
            Ending::Draw => Message::new("status-draw"),
            Ending::Solved => Message::new("status-solved"),
            Ending::Failed => Message::new("status-failed"),
        };
        Message::sentences([result, outcome.explanation()])
    }
}

fn begins_with(path: &[Pick], picked: &[String]) -> bool {
    path.len() >= picked.len()
        && path
            .iter()
            .zip(picked)
            .all(|(pick, name)| pick.name() == name)
}

impl<G: Game> AnyPlay for Play<G> {
    fn sides(&self) -> &'static [&'static str] {
        self.game().sides()
    }

    fn mover(&self) -> Option<Side> {
        self.outcome()
            .is_none()
            .then(|| self.game().mover(self.now()))
    }

    fn outcome(&self) -> Option<Outcome> {
        Play::outcome(self)
    }

    fn legal_moves(&self) -> Vec<String> {
        self.moves()
            .into_iter()
            .map(|played| self.game().write_move(self.now(), played))
            .collect()
    }

    fn picking(&self, picked: &[String]) -> Picking {
        let mut picking = Picking::default();
        for played in self.moves() {
            for path in self.game().pick_paths(self.now(), played) {
                match path.get(picked.len()) {
                    _ if !begins_with(&path, picked) => {}
                    Some(next) if picking.next.contains(next) => {}
                    Some(next) => picking.next.push(next.clone()),
                    None => picking.complete = Some(self.game().write_move(self.now(), played)),
                }
            }
        }
        picking
    }

    fn continuations(&self, picked: &[String]) -> Vec<(Pick, String)> {
        let through = |played: G::Move| {
            let text = self.game().write_move(self.now(), played);
            let paths = self.game().pick_paths(self.now(), played).into_iter();
            paths
                .filter(|path| begins_with(path, picked))
                .filter_map(move |path| Some((path.get(picked.len())?.clone(), text.clone())))
        };
        self.moves().into_iter().flat_map(through).collect()
    }

    fn picks_of(&self, word: &str) -> Option<Vec<Pick>> {
        Some(self.game().picks(self.now(), self.read(word).ok()?))
    }

    fn line(&self) -> Vec<Ply> {
        let ply = |(position, played): &(G::Position, G::Move)| Ply {
            text: self.game().write_move(position, *played),
            side: self.game().mover(position),
        };
        self.history().iter().map(ply).collect()
    }

    fn notations(&self) -> &'static [&'static str] {
        self.game().notations()
    }

    fn line_in(&self, notation: &str) -> Vec<String> {
        let written = |(position, played): &(G::Position, G::Move)| {
            self.game().write_move_in(notation, position, *played)
        };
        self.history().iter().map(written).collect()
    }

    fn labels_in(&self, notation: &str) -> Vec<Label> {
        self.game().labels_in(notation)
    }

    fn plies(&self) -> usize {
        self.history().len()
    }

    fn position_at(&self, plies: usize) -> String {
        self.game().write_position(self.position_after(plies))
    }

    fn scene_at(&self, plies: usize) -> Scene {
        let last_frame = self.frames_to(plies.min(self.plies())).pop();
        let mut scene = last_frame.unwrap_or_else(|| self.game().scene(self.position_after(plies)));
        scene.travels.clear();
        scene
    }

    fn frames_to(&self, plies: usize) -> Vec<Scene> {
        let Some((position, played)) = plies
            .checked_sub(1)
            .and_then(|last| self.history().get(last))
        else {
            return Vec::new();
        };
        let picks = self.game().picks(position, *played);
        let mut frames = self.game().trace(position, *played);
        for site in frames.iter_mut().flat_map(|frame| &mut frame.sites) {
            if site.mark.is_none() && picks.iter().any(|pick| pick.name() == site.name) {
                site.mark = Some(Mark::Last);
            }
        }
        frames
    }

    fn play_move(&mut self, text: &str) -> Result<(), Refusal> {
        let step = self.plies() + 1;
        let played = self
            .game()
            .split_line(text)
            .and_then(|words| match words.as_slice() {
                [word] => self.read(word),
                _ => Err(Message::new("not-a-move").with("word", notation::excerpt(text))),
            });
        self.make(played.map_err(|why| Refusal::illegal_move(step, text, why))?);
        Ok(())
    }

    fn play_line(&mut self, text: &str) -> Result<(), Refusal> {
        for word in self.game().split_line(text).map_err(Refusal::unreadable)? {
            let played = self
                .read(&word)
                .map_err(|why| Refusal::illegal_move(self.plies() + 1, &word, why))?;
            self.make(played);
        }
        Ok(())
    }

    fn consult(&mut self, tables: &Tables) {
        Play::consult(self, tables);
    }

    fn reply(&self, strength: Strength, seed: u64) -> Option<String> {
        solve::reply(self, strength, seed).map(|played| self.game().write_move(self.now(), played))
    }

    fn opinion(&self, nodes: u64) -> Option<(String, i32)> {
        let (played, score) = solve::opinion(self, nodes)?;
        Some((self.game().write_move(self.now(), played), score))
    }

    fn terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        self.game().count_terms(self.now(), &mut terms);
        terms
    }

    fn analyse(&self, effort: Effort, report: &mut dyn FnMut(SearchProgress)) -> Analysis {
        solve::analyse(self, effort, report)
    }

    fn value(&self, nodes: u64) -> Option<Value> {
        solve::value_within(self.game(), self.now(), nodes)
    }

    fn undo(&mut self) -> bool {
        self.take_back()
    }
}
