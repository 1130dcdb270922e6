//! Moves in coordinates and in the rim's letters: writing them, reading them, and saying why one fails.

use super::cells::{Heading, Hex};
use super::marbles::{AbaloneMove, BLACK, Marbles};
use super::rim;
use crate::{Message, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationKind {
    Coordinates,
    Rim,
}

impl NotationKind {
    pub const IDS: &[&str] = &["coordinates", "rim"];

    pub fn with_id(id: &str) -> Self {
        if id == Self::IDS[1] {
            Self::Rim
        } else {
            Self::Coordinates
        }
    }

    pub fn name_of(self, cell: Hex) -> String {
        match self {
            Self::Coordinates => cell.name(),
            Self::Rim => rim::name(cell),
        }
    }

    pub fn write(self, played: AbaloneMove) -> String {
        match self {
            Self::Coordinates => in_coordinates(played),
            Self::Rim => in_rim_letters(played),
        }
    }
}

fn in_coordinates(played: AbaloneMove) -> String {
    let other_end = played.marbles().pop().filter(|_| !played.is_in_line());
    let cells = [
        Some(played.first),
        other_end,
        played.first.step(played.heading),
    ];
    cells.into_iter().flatten().map(Hex::name).collect()
}

fn in_rim_letters(played: AbaloneMove) -> String {
    let ahead = |cell: &Hex| rim::letter_ahead(*cell, played.heading);
    let mut marbles = played.marbles();
    // As in the article, two marbles are written in alphabetical order, and three from the trailing
    // end.
    match marbles.len() {
        _ if played.is_in_line() => marbles.truncate(1),
        2 => marbles.sort_by_key(ahead),
        _ if [2, 4]
            .map(|sixths| played.along.turned(sixths))
            .contains(&played.heading) =>
        {
            marbles.reverse()
        }
        _ => {}
    }
    let letters: String = marbles.iter().map(ahead).collect();
    format!("{}-{letters}", rim::name(marbles[0]))
}

/// What the rim's notation adds to an ejection: Black's lost marbles in figures, White's in Roman numerals.
pub fn ejection_remark(before: &Marbles) -> String {
    let count = usize::from(before.score[before.mover.index()]) + 1;
    if before.mover != BLACK {
        return format!("(e {count})");
    }
    let units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    format!("(e {}{})", "X".repeat(count / 10), units[count % 10])
}

/// A word that has the form of a move and names cells that exist.
pub enum ParsedMove {
    InLine {
        rear: Hex,
        landing: Hex,
    },
    Sideways {
        first: Hex,
        last: Hex,
        landing: Hex,
    },
    /// The rim cell that each marble heads for, or only the rear one of a move in line.
    Rim {
        first: Hex,
        targets: Vec<Hex>,
    },
}

impl ParsedMove {
    pub fn parse(word: &str) -> Result<Self, Message> {
        let not_a_move =
            || Message::new("abalone-not-a-move").with("word", notation::excerpt(word));
        let in_word = |why| {
            Message::new("abalone-in-word")
                .with("word", word)
                .with("why", why)
        };
        if word.len() > 8
            || !word
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            return Err(not_a_move());
        }
        if !word.contains(|letter: char| letter.is_ascii_digit()) {
            let is_short =
                |targets: &str| (1..=3).contains(&targets.len()) && !targets.contains('-');
            let (name, targets) = word
                .split_once('-')
                .filter(|(_, targets)| is_short(targets))
                .ok_or_else(not_a_move)?;
            let first = rim::read(name).map_err(in_word)?;
            let targets = targets
                .chars()
                .map(rim::cell_of)
                .collect::<Result<_, _>>()
                .map_err(in_word)?;
            return Ok(Self::Rim { first, targets });
        }
        let joined = word.replace('-', "");
        let cell = |pair: &[u8]| match pair {
            [letter, digit] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => {
                let name = String::from_utf8_lossy(pair);
                Hex::named(&name)
                    .ok_or_else(|| in_word(Message::new("abalone-no-cell").with("name", &*name)))
            }
            _ => Err(not_a_move()),
        };
        match *joined
            .as_bytes()
            .chunks(2)
            .map(cell)
            .collect::<Result<Vec<_>, _>>()?
        {
            [rear, landing] => Ok(Self::InLine { rear, landing }),
            [first, last, landing] => Ok(Self::Sideways {
                first,
                last,
                landing,
            }),
            _ => Err(not_a_move()),
        }
    }

    pub fn notation(&self) -> NotationKind {
        match self {
            Self::Rim { .. } => NotationKind::Rim,
            _ => NotationKind::Coordinates,
        }
    }

    /// The move that this word names in a position. An error names cells in the notation that the
    /// student used.
    pub fn resolve(&self, marbles: &Marbles) -> Result<AbaloneMove, Message> {
        let reader = Reader {
            marbles,
            notation: self.notation(),
        };
        match *self {
            Self::InLine { rear, landing } => reader.in_line(rear, reader.one_step(rear, landing)?),
            Self::Sideways {
                first,
                last,
                landing,
            } => {
                let length = first.distance(last) + 1;
                let along = first.heading_to(last).filter(|_| length <= 3);
                let along = along.ok_or_else(|| {
                    reader
                        .about("abalone-not-a-row", first)
                        .with("other", last.name())
                })?;
                reader.sideways(first, along, length as u8, reader.one_step(first, landing)?)
            }
            Self::Rim { first, ref targets } => reader.by_targets(first, targets),
        }
    }
}

struct Reader<'a> {
    marbles: &'a Marbles,
    notation: NotationKind,
}

impl Reader<'_> {
    fn about(&self, code: &'static str, cell: Hex) -> Message {
        Message::new(code).with("cell", self.notation.name_of(cell))
    }

    fn is_own(&self, cell: &Hex) -> bool {
        cell.is_in(self.marbles.side(self.marbles.mover))
    }

    fn one_step(&self, from: Hex, to: Hex) -> Result<Heading, Message> {
        let heading = from.heading_to(to).filter(|_| from.distance(to) == 1);
        heading.ok_or_else(|| {
            self.about("abalone-not-next", from)
                .with("other", to.name())
        })
    }

    fn in_line(&self, rear: Hex, heading: Heading) -> Result<AbaloneMove, Message> {
        let length = rear
            .ray(heading)
            .take_while(|cell| self.is_own(cell))
            .count();
        let ahead = || rear.ray(heading).skip(length);
        let enemy = self.marbles.side(self.marbles.mover.other());
        let pushed = ahead().take_while(|cell| cell.is_in(enemy)).count();
        let behind_them = ahead().nth(pushed);
        match (length, behind_them) {
            (0, _) => Err(self.about("abalone-not-own", rear)),
            (4.., _) => Err(self.about("abalone-too-many", rear).with("count", length)),
            _ if pushed >= length => Err(Message::new("abalone-pac")
                .with("own", length)
                .with("other", pushed)),
            (_, None) if pushed == 0 => Err(Message::new("abalone-own-off")),
            (_, Some(cell)) if self.is_own(&cell) => Err(self.about("abalone-own-behind", cell)),
            _ => Ok(AbaloneMove {
                first: rear,
                along: heading,
                length: length as u8,
                heading,
                pushed: pushed as u8,
            }),
        }
    }

    fn sideways(
        &self,
        end: Hex,
        along: Heading,
        length: u8,
        heading: Heading,
    ) -> Result<AbaloneMove, Message> {
        let row: Vec<_> = end.ray(along).take(length.into()).collect();
        if let Some(cell) = row.iter().find(|cell| !self.is_own(cell)) {
            return Err(self.about("abalone-not-own", *cell));
        }
        let other_end = row[row.len() - 1];
        // The notation needs only the rear marble of an in-line move, but both ends are
        // unambiguous, so they are accepted.
        if heading == along || heading == along.opposite() {
            let played = self.in_line(if heading == along { end } else { other_end }, heading)?;
            return Some(played)
                .filter(|played| played.length == length)
                .ok_or_else(|| Message::new("abalone-own-ahead"));
        }
        for cell in &row {
            let landing = cell
                .step(heading)
                .ok_or_else(|| Message::new("abalone-own-off"))?;
            if !landing.is_in(self.marbles.empty()) {
                return Err(self.about("abalone-landing-taken", landing));
            }
        }
        let (first, along) = if end < other_end {
            (end, along)
        } else {
            (other_end, along.opposite())
        };
        Ok(AbaloneMove {
            first,
            along,
            length,
            heading,
            pushed: 0,
        })
    }

    /// Finds the move from the rim cells that its marbles head for. Two rows may fit the same
    /// letters, but then one blocks the other, so at most one is legal.
    fn by_targets(&self, first: Hex, targets: &[Hex]) -> Result<AbaloneMove, Message> {
        let no_line = || {
            let letters: String = targets
                .iter()
                .filter_map(|cell| rim::letter_of(*cell))
                .collect();
            self.about("abalone-no-line", first)
                .with("letters", letters)
                .with("count", targets.len())
        };
        if let [target] = *targets {
            return self.in_line(first, first.heading_to(target).ok_or_else(no_line)?);
        }
        let reversed: Vec<_> = targets.iter().rev().copied().collect();
        let mut readings = Vec::new();
        for (order, heading) in [targets, &reversed]
            .into_iter()
            .filter_map(|order| Some((order, first.heading_to(order[0])?)))
        {
            for along in [1, 2, 4, 5].map(|sixths| heading.turned(sixths)) {
                let row: Vec<_> = first.ray(along).take(order.len()).collect();
                let heads_there =
                    |(cell, target): (&Hex, &Hex)| cell.heading_to(*target) == Some(heading);
                if row.len() == order.len() && row.iter().zip(order).all(heads_there) {
                    let strangers = row.iter().filter(|cell| !self.is_own(cell)).count();
                    readings.push((
                        strangers,
                        self.sideways(first, along, row.len() as u8, heading),
                    ));
                }
            }
        }
        let likeliest = readings
            .into_iter()
            .min_by_key(|(strangers, reading)| (reading.is_err(), *strangers));
        likeliest.ok_or_else(no_line)?.1
    }
}
