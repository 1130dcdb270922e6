//! The method for games that have only tactics: go through the play, and say what each move does.
//!
//! A game supplies the *effects* of a move, as clauses such as "blocks c3" or "threatens a1". They
//! are joined here into a commentary like those of the book.

use crate::board::{Board, Mask, spots};
use crate::solve::GameResult;
use crate::{Aim, Arg, Case, Ending, Fact, GameRules, Message, Notation, Side};

/// A longer list is only counted.
pub const MOST_LISTED: usize = 6;
/// A line longer than this has comments on its opening moves only.
const MOST_COMMENTED: usize = 6;
const OPENING_MOVES: usize = 4;

/// Names as a sentence lists them: "a1, b2 and c3".
pub fn listed(names: &[String]) -> Arg {
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => Message::new("why-list")
            .with("others", others.join(", "))
            .with("last", &**last)
            .into(),
        _ => names.concat().into(),
    }
}

pub fn names(board: &Board, points: impl Into<Mask>) -> Vec<String> {
    spots(points.into()).map(|spot| board.name(spot)).collect()
}

/// A fact that counts, lists and marks some points.
pub fn about_points(message: Message, points: Vec<String>) -> Fact {
    let message = message.with("count", points.len());
    Fact::new(message.with("points", listed(&points))).marking(points)
}

/// A fact that counts some moves, and lists them if they are few.
pub fn about_moves(message: Message, moves: &[String]) -> Fact {
    let message = message.with("count", moves.len());
    Fact::new(match moves.len() {
        1..=MOST_LISTED => message.with("list", "yes").with("moves", listed(moves)),
        _ => message.with("list", "no"),
    })
}

/// How a message selects between the student and the other side.
pub fn whom(side: Side, student: Side) -> &'static str {
    if side == student { "you" } else { "other" }
}

/// Whether the student is trying not to lose, rather than to win.
pub fn is_defence(aim: Aim) -> bool {
    aim == Aim::Draw
}

/// Whether the solver approves any of these moves. It is `None` if the budget cannot tell.
pub fn any_works<M>(moves: impl IntoIterator<Item = M>, case: &mut dyn Case<M>) -> Option<bool> {
    for played in moves {
        if case.count_after(&[played]).ok()?.is_some() {
            return Some(true);
        }
    }
    Some(false)
}

/// The effect of leaving the side to move with just the moves that it has.
pub fn leaves_moves<G: Notation>(game: &G, after: &G::Position, student: Side) -> Fact {
    let moves = game.legal_moves(after).into_iter();
    let moves: Vec<_> = moves.map(|it| game.write_move(after, it)).collect();
    let message = Message::new("tactic-leaves-moves");
    about_moves(
        message.with("whom", whom(game.mover(after), student)),
        &moves,
    )
}

/// Which moves make two threats at once or, failing that, one. `threats` counts those of the side
/// that has just moved.
pub fn pressure<G: Notation>(
    game: &G,
    position: &G::Position,
    threats: impl Fn(&G::Position) -> u32,
) -> Fact {
    let making = |least: u32| -> Vec<_> {
        let mut moves = game.legal_moves(position);
        moves.retain(|&played| threats(&game.play(position, played)) >= least);
        moves
            .iter()
            .map(|&it| game.write_move(position, it))
            .collect()
    };
    match making(2).len() {
        0 => about_moves(Message::new("tactic-single-threats"), &making(1)),
        count => Fact::new(Message::new("tactic-double-threats").with("count", count)),
    }
}

/// What a move does to the board, as told to the student, who plays the given side.
pub type Effects<G> =
    fn(&G, &<G as GameRules>::Position, <G as GameRules>::Move, Side) -> Vec<Fact>;

/// Comments on the play from one position, where the student is to move.
pub struct Commentary<'a, G: Notation> {
    game: &'a G,
    position: &'a G::Position,
    aim: Aim,
    effects: Effects<G>,
}

impl<'a, G: Notation> Commentary<'a, G> {
    pub fn new(game: &'a G, position: &'a G::Position, aim: Aim, effects: Effects<G>) -> Self {
        Self {
            game,
            position,
            aim,
            effects,
        }
    }

    /// Follows an attack to its end, and a defence for as long as the moves are forced.
    pub fn on_good_move(&self, played: G::Move, sequel: &[G::Move]) -> Vec<Fact> {
        let line = [&[played], sequel].concat();
        if !matches!(self.aim, Aim::Draw | Aim::Judge(GameResult::Draw)) {
            return self.on_attack(&line, self.student());
        }
        let positions = self.positions(&line);
        let later = positions[1..line.len()].iter().take(OPENING_MOVES - 1);
        let forced = later.take_while(|it| self.is_forced(it)).count();
        let mut facts = self.comments(&line[..=forced]);
        facts.push(self.about("tactic-holds", played));
        facts
    }

    /// Follows a failed defence to its end. A failed attack needs only the reply that stops it.
    pub fn on_bad_move(
        &self,
        played: G::Move,
        sequel: &[G::Move],
        case: &dyn Case<G::Move>,
    ) -> Vec<Fact> {
        let line = [&[played], sequel].concat();
        let stopped = || self.comments(&line[..line.len().min(2)]);
        let is_last_turn = case.turns_left() == Some(1);
        let (mut facts, code) = match self.aim {
            Aim::Win | Aim::Capture(_) if self.is_beaten_at_once(&line) => {
                (stopped(), "tactic-lost")
            }
            Aim::Win if is_last_turn => (stopped(), "tactic-no-win-now"),
            Aim::Capture(_) if is_last_turn => (stopped(), "tactic-no-capture-now"),
            Aim::Win if case.turns_left().is_some() => (stopped(), "tactic-too-slow"),
            Aim::Win => (stopped(), "tactic-win-gone"),
            Aim::Capture(_) => (stopped(), "tactic-too-few"),
            _ => (
                self.on_attack(&line, self.student().other()),
                "tactic-loses",
            ),
        };
        facts.push(self.about(code, played));
        facts
    }

    /// A sentence for each move. Only the reply marks sites, since a refutation's board stops there.
    pub fn comments(&self, line: &[G::Move]) -> Vec<Fact> {
        let positions = self.positions(line);
        let comment = |(ply, &played): (usize, &G::Move)| {
            let before = &positions[ply];
            let turn = match ply {
                0 => "first",
                _ if self.game.mover(before) == self.student() => "next",
                _ => "reply",
            };
            let effects = (self.effects)(self.game, before, played, self.student());
            let is_shown = ply == line.len().min(2) - 1;
            let sites = effects.iter().filter(|_| is_shown);
            let sites: Vec<_> = sites.flat_map(|it| it.sites.clone()).collect();
            let message = match joined(effects) {
                Some(does) => Message::new("tactic-move").with("does", does),
                None => Message::new("tactic-plain-move"),
            };
            let played = self.game.write_move(before, played);
            Fact::new(message.with("turn", turn).with("move", played)).marking(sites)
        };
        line.iter().enumerate().map(comment).collect()
    }

    /// Comments on a line, as far as the move of the attacker's that has no answer.
    fn on_attack(&self, line: &[G::Move], attacker: Side) -> Vec<Fact> {
        let positions = self.positions(line);
        let text = |ply: usize| self.game.write_move(&positions[ply], line[ply]);
        let decisive = line.len().checked_sub(3).filter(|&ply| {
            self.game.mover(&positions[ply + 1]) == attacker.other()
                && self.strikes(&positions[ply + 2], line[ply + 2])
                && self.is_helpless(&positions[ply + 1])
        });
        let told = decisive.map_or(line.len(), |ply| ply + 1);
        let commented = if told > MOST_COMMENTED {
            OPENING_MOVES
        } else {
            told
        };
        let mut facts = self.comments(&line[..commented]);
        if commented < told {
            let rest: Vec<_> = (commented..told).map(text).collect();
            facts.push(Fact::new(
                Message::new("tactic-goes-on").with("line", rest.join(" ")),
            ));
        }
        facts.extend(decisive.map(|ply| {
            let goal = if self.wants_captures() {
                "capture"
            } else {
                "win"
            };
            let message = Message::new("tactic-no-defence").with("goal", goal);
            Fact::new(
                message
                    .with("whom", whom(attacker, self.student()))
                    .with("reply", text(ply + 1))
                    .with("move", text(ply + 2)),
            )
        }));
        facts
    }

    /// Whether the other side has won by the end of its first reply.
    fn is_beaten_at_once(&self, line: &[G::Move]) -> bool {
        let end = self.positions(&line[..line.len().min(2)]).pop();
        let outcome = end.and_then(|end| self.game.outcome(&end));
        outcome.is_some_and(|it| it.ending == Ending::Win(self.student().other()))
    }

    fn student(&self) -> Side {
        self.game.mover(self.position)
    }

    fn wants_captures(&self) -> bool {
        matches!(self.aim, Aim::Capture(_))
    }

    fn about(&self, code: &'static str, played: G::Move) -> Fact {
        Fact::new(Message::new(code).with("move", self.game.write_move(self.position, played)))
    }

    /// The position before each move of a line, and the one after the last.
    fn positions(&self, line: &[G::Move]) -> Vec<G::Position> {
        let mut positions = vec![*self.position];
        for (ply, &played) in line.iter().enumerate() {
            positions.push(self.game.play(&positions[ply], played));
        }
        positions
    }

    /// Whether a move wins at once, or captures in a task that asks for that.
    fn strikes(&self, position: &G::Position, played: G::Move) -> bool {
        let outcome = self.game.outcome(&self.game.play(position, played));
        outcome.is_some_and(|end| end.ending == Ending::Win(self.game.mover(position)))
            || self.wants_captures() && self.game.removes(position, played) > 0
    }

    /// The moves that allow no strike in reply.
    fn safe_moves(&self, position: &G::Position) -> impl Iterator<Item = G::Move> {
        let is_safe = move |&played: &G::Move| {
            let next = self.game.play(position, played);
            let mut replies = self.game.legal_moves(&next).into_iter();
            !replies.any(|reply| self.strikes(&next, reply))
        };
        self.game.legal_moves(position).into_iter().filter(is_safe)
    }

    fn is_forced(&self, position: &G::Position) -> bool {
        self.safe_moves(position).take(2).count() == 1
    }

    /// Whether there is a choice of moves, and none of them helps.
    fn is_helpless(&self, position: &G::Position) -> bool {
        self.game.legal_moves(position).len() > 1 && self.safe_moves(position).next().is_none()
    }
}

/// Clauses as one: "blocks c3, takes the centre and threatens a1".
fn joined(effects: Vec<Fact>) -> Option<Message> {
    let mut clauses: Vec<_> = effects.into_iter().map(|fact| fact.message).collect();
    let last = clauses.pop()?;
    let join = |code, others, last| Message::new(code).with("others", others).with("last", last);
    let others = clauses
        .into_iter()
        .reduce(|all, next| join("tactic-comma", all, next));
    Some(match others {
        Some(others) => join("why-list", others, last),
        None => last,
    })
}
