//! Abalone: push six of the other side's marbles off the board.

#[cfg(test)]
mod bound;
mod cells;
mod ejecting;
mod explain;
mod marbles;
mod position;
mod protection;
mod rim;
mod same_line;
mod scene;
mod solitaire;
mod spelling;
mod terms;
mod text;
mod tutorials;

use self::cells::{BOARD, Hex, HexSet, each, set_of};
use self::marbles::{AbaloneMove, BLACK, Marbles, WHITE};
use self::text::{NotationKind, ParsedMove};
use super::Listing;
use crate::entry::{Family, GameEntry};
use crate::game::evaluation::{Tally, Weights, weights};
use crate::scene::{Content, Label, Mark, Piece};
use crate::{Drawing, GameRules, Message, Notation, Outcome, Pick, Scene, Search, Side, notation};

const SIDES: &[&str] = &["black", "white"];
const TO_WIN: u8 = 6;

const ENTRY: GameEntry = GameEntry {
    id: "abalone",
    family: Family::Pushing,
    section: "7.4",
    sides: SIDES,
    options: &[],
    build: |_| Ok(Box::new(Abalone::Duel)),
};

pub const LISTING: Listing = Listing {
    games: &[ENTRY],
    tutorials: tutorials::ALL,
    exercises: || {
        vec![
            solitaire::exercise(),
            protection::exercise(),
            spelling::reading(),
            spelling::writing(),
        ]
    },
};

/// The game, or one of the exercises that borrow its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Abalone {
    Duel,
    /// White never moves.
    Solitaire,
    /// White has one move to protect this cell. Black then takes the cell if it can.
    Holding(Hex),
    /// The student is given a move in rim letters, and answers with it in coordinates.
    Reading,
    /// The student is shown this move, and answers with it in rim letters.
    Writing(AbaloneMove),
}

impl Abalone {
    /// The one notation that an answer may use, in an exercise on notation.
    fn only_notation(self) -> Option<NotationKind> {
        match self {
            Self::Reading => Some(NotationKind::Coordinates),
            Self::Writing(_) => Some(NotationKind::Rim),
            _ => None,
        }
    }

    #[inline]
    fn is_finished(self, marbles: &Marbles) -> bool {
        match self {
            Self::Duel => marbles.score[0].max(marbles.score[1]) >= TO_WIN,
            Self::Solitaire => marbles.side(WHITE) == 0,
            Self::Holding(_) => marbles.made >= 2,
            Self::Reading | Self::Writing(_) => marbles.made >= 1,
        }
    }
}

impl GameRules for Abalone {
    type Position = Marbles;
    type Move = AbaloneMove;

    fn sides(&self) -> &'static [&'static str] {
        if *self == Self::Solitaire {
            &SIDES[..1]
        } else {
            SIDES
        }
    }

    fn start(&self) -> Marbles {
        let home = |rows: [i32; 3], third_row: std::ops::RangeInclusive<i32>| {
            set_of(each(BOARD).filter(|cell| {
                rows[..2].contains(&cell.row())
                    || cell.row() == rows[2] && third_row.contains(&cell.diagonal())
            }))
        };
        Marbles::new(home([0, 1, 2], 2..=4), home([8, 7, 6], 4..=6), BLACK)
    }

    #[inline]
    fn mover(&self, marbles: &Marbles) -> Side {
        marbles.mover
    }

    #[inline]
    fn moves(&self, marbles: &Marbles, moves: &mut Vec<AbaloneMove>) {
        match *self {
            _ if self.is_finished(marbles) => {}
            Self::Holding(post) if marbles.made == 1 => {
                moves.extend(protection::attacks(marbles, post))
            }
            _ => {
                marbles.pushes(moves);
                marbles.quiet_moves(moves);
            }
        }
    }

    #[inline(always)]
    fn play(&self, marbles: &Marbles, played: AbaloneMove) -> Marbles {
        let mut next = marbles.after(played);
        if *self != Self::Solitaire {
            next.mover = next.mover.other();
        }
        if *self != Self::Duel {
            next.made = next.made.saturating_add(1);
        }
        next
    }

    fn outcome(&self, marbles: &Marbles) -> Option<Outcome> {
        match (self, self.is_finished(marbles)) {
            (Self::Duel, true) => Some(Outcome::by_score(
                marbles.score[0].into(),
                marbles.score[1].into(),
                "six_ejected",
            )),
            (Self::Duel, false) => {
                (!marbles.can_move()).then(|| Outcome::win(marbles.mover.other(), "blocked"))
            }
            (Self::Solitaire, true) => Some(Outcome::solved("all_ejected")),
            (Self::Solitaire, false) => (!marbles.can_move()).then(|| Outcome::failed("blocked")),
            // A one-move exercise always ends as solved. The verdict says whether the move was
            // right.
            _ => self
                .legal_moves(marbles)
                .is_empty()
                .then(|| Outcome::solved("move_made")),
        }
    }

    fn material(&self, marbles: &Marbles) -> u32 {
        marbles.count(BLACK) + marbles.count(WHITE)
    }

    fn removes(&self, _: &Marbles, played: AbaloneMove) -> u32 {
        played.ejects().into()
    }
}

impl Drawing for Abalone {
    fn picks(&self, _: &Marbles, played: AbaloneMove) -> Vec<Pick> {
        scene::pick_paths(played).swap_remove(0)
    }

    fn pick_paths(&self, _: &Marbles, played: AbaloneMove) -> Vec<Vec<Pick>> {
        match self {
            // Picking the move on the board would write the answer for the student.
            Self::Writing(_) => Vec::new(),
            _ => scene::pick_paths(played),
        }
    }

    fn scene(&self, marbles: &Marbles) -> Scene {
        let labels = if self.only_notation().is_some() {
            NotationKind::Rim
        } else {
            NotationKind::Coordinates
        };
        let mut scene = scene::draw(marbles, labels);
        let mut mark =
            |cells: HexSet, mark| each(cells).for_each(|cell| scene.mark(&cell.name(), mark));
        match *self {
            Self::Holding(post) => mark(post.bit(), Mark::Highlight),
            Self::Writing(shown) if marbles.made == 0 => {
                let row = set_of(shown.marbles());
                mark(shown.heading.shift(row), Mark::Last);
                mark(row, Mark::Highlight);
            }
            _ => {}
        }
        scene.notes.extend(match self {
            Self::Duel => Some(
                Message::new("abalone-score")
                    .with("black", marbles.score[0])
                    .with("white", marbles.score[1]),
            ),
            Self::Solitaire => Some(solitaire::remaining(marbles)),
            _ => None,
        });
        scene
    }

    fn pieces(&self) -> &'static [Piece] {
        &[Piece::Marble(BLACK), Piece::Marble(WHITE)]
    }

    fn position_shown(&self, scene: &Scene, mover: Side) -> Option<String> {
        let of = |side| {
            let sites = scene
                .sites
                .iter()
                .filter(|site| site.content == Content::Piece(Piece::Marble(side)));
            set_of(sites.filter_map(|site| Hex::named(&site.name)))
        };
        Some(position::write(&Marbles::new(of(BLACK), of(WHITE), mover)))
    }

    fn trace(&self, marbles: &Marbles, played: AbaloneMove) -> Vec<Scene> {
        let mut frame = self.scene(&self.play(marbles, played));
        for cell in played.marbles().into_iter().chain(each(played.victims())) {
            match cell.step(played.heading) {
                Some(landing) => {
                    frame.travel(cell.name(), landing.name());
                    frame.mark(&landing.name(), Mark::Last);
                }
                None => frame.mark(&cell.name(), Mark::Captured),
            }
        }
        vec![frame]
    }
}

impl Notation for Abalone {
    fn read_position(&self, text: &str) -> Result<Marbles, Message> {
        position::read(text)
    }

    fn write_position(&self, marbles: &Marbles) -> String {
        position::write(marbles)
    }

    fn write_move(&self, _: &Marbles, played: AbaloneMove) -> String {
        self.only_notation()
            .unwrap_or(NotationKind::Coordinates)
            .write(played)
    }

    fn notations(&self) -> &'static [&'static str] {
        if self.only_notation().is_some() {
            &[]
        } else {
            NotationKind::IDS
        }
    }

    fn write_move_in(&self, notation: &str, marbles: &Marbles, played: AbaloneMove) -> String {
        let notation = NotationKind::with_id(notation);
        match notation == NotationKind::Rim && played.ejects() {
            true => format!(
                "{} {}",
                notation.write(played),
                text::ejection_remark(marbles)
            ),
            false => notation.write(played),
        }
    }

    fn labels_in(&self, notation: &str) -> Vec<Label> {
        scene::labels(NotationKind::with_id(notation))
    }

    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        let words = notation::lettered_words(text)?;
        for word in &words {
            match (ParsedMove::parse(word)?.notation(), self.only_notation()) {
                (NotationKind::Rim, Some(NotationKind::Coordinates)) => {
                    return Err(Message::new("abalone-play-it"));
                }
                (NotationKind::Coordinates, Some(NotationKind::Rim)) => {
                    return Err(Message::new("abalone-spell-it"));
                }
                _ => {}
            }
        }
        Ok(words)
    }

    fn is_move_text(&self, word: &str) -> bool {
        ParsedMove::parse(word).is_ok()
    }

    fn read_move(&self, marbles: &Marbles, word: &str) -> Result<AbaloneMove, Message> {
        let played = ParsedMove::parse(word)?.resolve(marbles)?;
        Some(played)
            .filter(|played| self.legal_moves(marbles).contains(played))
            .ok_or_else(|| Message::new("move-not-legal"))
    }
}

impl Search for Abalone {
    fn images(&self, marbles: &Marbles) -> Vec<Marbles> {
        let turns = std::iter::successors(Some(*marbles), |it| Some(it.moved(Hex::turned)));
        turns
            .take(6)
            .flat_map(|it| [it, it.moved(Hex::mirrored)])
            .collect()
    }

    #[inline]
    fn count_terms(&self, marbles: &Marbles, tally: &mut impl Tally) {
        terms::count(marbles, tally);
    }

    #[inline]
    fn weights(&self) -> Weights {
        weights!("abalone")
    }
}
