//! The exercise of active protection: keep a threatened marble where it is, and threaten a push in turn.

use super::cells::{CENTRE, Heading, Hex, HexSet, RIM, RINGS, each, set_of};
use super::marbles::{AbaloneMove, BLACK, Marbles, WHITE};
use super::text::NotationKind;
use super::{Abalone, ENTRY, rim};
use crate::exercise::{Exercise, LineQuestion, Objective, Preset, Problem, Puzzle};
use crate::{Exhausted, GameRules, Message, Random, Refusal, Side};

pub fn exercise() -> Exercise {
    const ARTICLE: &[Preset] = &[Preset::at(
        "article",
        "WWW../WWW.WW/..W.W../..WWW.../...WBB.../..BBB.../..BBB../BB...B/BBB.. 0-0 W",
    )];
    Exercise::new(
        "abalone-active-protection",
        &ENTRY,
        LineQuestion::against_a_defence(Protection::open),
        sample,
    )
    .with_presets(ARTICLE)
}

/// The mover's ways to take a cell: pushing the marble that stands there, or entering it if it is empty.
pub fn attacks(marbles: &Marbles, post: Hex) -> impl Iterator<Item = AbaloneMove> {
    let mut moves = Vec::new();
    marbles.pushes(&mut moves);
    let is_empty = post.is_in(marbles.empty());
    if is_empty {
        marbles.quiet_moves(&mut moves);
    }
    moves.into_iter().filter(move |played| match is_empty {
        true => post.is_in(played.heading.shift(set_of(played.marbles()))),
        false => post.is_in(played.victims()),
    })
}

/// Of the white marbles that Black could push if it were Black's turn, the nearest to the centre.
fn threatened(marbles: &Marbles) -> Option<Hex> {
    let mut pushes = Vec::new();
    marbles.with_mover(BLACK).pushes(&mut pushes);
    let hit = |push: &AbaloneMove| push.first.ray(push.heading).nth(push.length.into());
    pushes
        .iter()
        .filter_map(hit)
        .min_by_key(|cell| (cell.distance(CENTRE), *cell))
}

pub fn in_both_notations(played: AbaloneMove) -> String {
    format!(
        "{} ({})",
        NotationKind::Coordinates.write(played),
        NotationKind::Rim.write(played)
    )
}

pub fn about_post(post: Hex, code: &'static str) -> Message {
    // The article uses another of e4's rim names, so the prompt follows it.
    let letters = match post.name().as_str() {
        "e4" => "UY".to_owned(),
        _ => rim::name(post),
    };
    Message::new(code).with("cell", format!("{} ({letters})", post.name()))
}

struct Protection {
    game: Abalone,
    start: Marbles,
    post: Hex,
}

impl Protection {
    fn open(problem: &Problem) -> Result<Self, Refusal> {
        problem.forbid_turns()?;
        problem.require_default_rules(&ENTRY)?;
        let start = problem.start(&Abalone::Duel)?;
        if Abalone::Duel.outcome(&start).is_some() {
            return Err(Refusal::unsound(Message::new("unsound-over")));
        }
        Self::new(start).ok_or_else(|| Refusal::unsound(Message::new("abalone-no-threat-to-meet")))
    }

    fn new(start: Marbles) -> Option<Self> {
        let post = threatened(&start).filter(|_| start.mover == WHITE)?;
        Some(Self {
            game: Abalone::Holding(post),
            start,
            post,
        })
    }

    fn protects(&self, after: &Marbles) -> bool {
        self.post.is_in(after.side(WHITE)) && attacks(after, self.post).next().is_none()
    }

    fn is_right(&self, after: &Marbles) -> bool {
        self.protects(after) && after.with_mover(WHITE).can_push()
    }

    fn outcomes(&self) -> impl Iterator<Item = (AbaloneMove, Marbles)> {
        let moves = self.game.legal_moves(&self.start);
        moves
            .into_iter()
            .map(|played| (played, self.game.play(&self.start, played)))
    }
}

impl Puzzle for Protection {
    type Game = Abalone;

    fn game(&self) -> &Abalone {
        &self.game
    }

    fn start(&self) -> Marbles {
        self.start
    }

    fn objective(&self) -> Objective {
        Objective::Goal
    }

    fn reached(&self, marbles: &Marbles) -> bool {
        marbles.made == 1 && self.is_right(marbles)
    }

    fn best_count(&mut self, marbles: &Marbles) -> Result<Option<i32>, Exhausted> {
        Ok(match marbles.made {
            0 => self
                .outcomes()
                .any(|(_, after)| self.is_right(&after))
                .then_some(1),
            _ => self.reached(marbles).then_some(0),
        })
    }

    fn goal(&self) -> Message {
        let threat = attacks(&self.start.with_mover(BLACK), self.post).next();
        about_post(self.post, "abalone-protection-goal")
            .with("threat", threat.map(in_both_notations).unwrap_or_default())
    }

    fn result(&self, _: i32) -> Message {
        about_post(self.post, "abalone-protection-result")
    }
}

/// Ejected marbles weigh most, then nearness to the centre, then staying together. Tasks depend on
/// it, so it is kept apart from the computer's evaluation, which tuning changes.
fn standing(marbles: &Marbles, side: Side) -> u32 {
    let own = marbles.side(side);
    let count = |cells: HexSet| (own & cells).count_ones();
    let central =
        40 * count(RINGS[0]) + 36 * count(RINGS[1]) + 28 * count(RINGS[2]) + 16 * count(RINGS[3]);
    let touching: u32 = Heading::AXES
        .iter()
        .map(|axis| count(axis.shift(own)))
        .sum();
    600 * u32::from(marbles.score[side.index()]) + central + 2 * touching
}

/// Positions of a game in which both sides head for the centre, with some random moves.
pub fn middle_game(random: &mut Random, plies: usize) -> impl Iterator<Item = Marbles> {
    let mut moves = Vec::new();
    let next = move |marbles: &Marbles| {
        moves.clear();
        Abalone::Duel.moves(marbles, &mut moves);
        let tried = (0..8).filter_map(|_| random.choose(&moves));
        let reached = tried.map(|played| Abalone::Duel.play(marbles, *played));
        reached.max_by_key(|next| standing(next, marbles.mover))
    };
    std::iter::successors(Some(Abalone::Duel.start()), next).skip(plies)
}

/// Removes marbles far from the threat, so that a beginner can see it clearly.
fn thinned(marbles: &Marbles, reach: u32) -> Option<Marbles> {
    let post = threatened(marbles)?;
    let near =
        set_of(each(marbles.of[0] | marbles.of[1]).filter(|cell| cell.distance(post) <= reach));
    Some(Marbles::new(
        marbles.of[0] & near,
        marbles.of[1] & near,
        marbles.mover,
    ))
}

/// Level 1 keeps only the marbles near the threat, and level 2 keeps them all. Level 3 has a single
/// right move, among several that protect without threatening.
fn sample(level: u8, random: &mut Random) -> Option<Problem> {
    let suits = |marbles: Marbles| {
        let start = if level == 1 {
            thinned(&marbles, 3)?
        } else {
            marbles
        };
        let task =
            Protection::new(start).filter(|task| !task.post.is_in(RIM) && !start.can_push())?;
        let (mut moves, mut safe, mut right) = (0, 0, 0);
        for (_, after) in task.outcomes() {
            moves += 1;
            safe += usize::from(task.protects(&after));
            right += usize::from(task.is_right(&after));
        }
        let fits = match level {
            1 => right >= 1,
            2 => (1..=2).contains(&right) && safe > right,
            _ => right == 1 && safe >= 3,
        };
        (fits && 12 * right <= moves).then(|| Problem::at(&Abalone::Duel, &start))
    };
    // These games all meet in the same few cells, so without a mirror one answer would fit many.
    let is_mirrored = random.below(2) == 0;
    let shown = |marbles: Marbles| match is_mirrored {
        true => marbles.moved(Hex::mirrored),
        false => marbles,
    };
    middle_game(random, 9)
        .step_by(2)
        .take(12)
        .map(shown)
        .find_map(suits)
}
