//! Positions as text: the rows from the top, between slashes, with a letter or a dot for each point.

use super::{Board, Mask, Spot, bit, spots};
use crate::{Message, Side, notation};

const EMPTY: char = '.';

impl Board {
    /// The points in reading order: the top row first, and each row from the left.
    pub fn reading_rows(&self) -> impl Iterator<Item = Vec<Spot>> {
        (0..self.rows)
            .rev()
            .map(|wanted| spots(self.such_that(|_, row| row == wanted)).collect::<Vec<_>>())
            .filter(|row| !row.is_empty())
    }

    pub fn write_pieces<const N: usize>(&self, letters: [char; N], pieces: [Mask; N]) -> String {
        let letter = |spot: Spot| {
            let kind = pieces.iter().position(|mask| mask & bit(spot) != 0);
            kind.map_or(EMPTY, |kind| letters[kind])
        };
        let rows = self
            .reading_rows()
            .map(|row| row.into_iter().map(letter).collect());
        rows.collect::<Vec<String>>().join("/")
    }

    /// Reads a board's text into one set of points for each letter, in either case.
    pub fn read_pieces<const N: usize>(
        &self,
        letters: [char; N],
        text: &str,
    ) -> Result<[Mask; N], Message> {
        let rows: Vec<_> = self.reading_rows().collect();
        let lengths: Vec<_> = rows.iter().map(Vec::len).collect();
        let kinds = read_rows(&lengths, &letters, text)?;
        let mut pieces = [0; N];
        for (&spot, kind) in rows.iter().flatten().zip(kinds.concat()) {
            if let Some(kind) = kind {
                pieces[kind] |= bit(spot);
            }
        }
        Ok(pieces)
    }

    /// Writes a position that consists only of each side's pieces and the mover: `W../.B./... W`.
    pub fn write_sides(&self, letters: [char; 2], pieces: [Mask; 2], mover: Side) -> String {
        format!(
            "{} {}",
            self.write_pieces(letters, pieces),
            letters[mover.index()]
        )
    }

    /// Reads what [`Board::write_sides`] writes. `example` shows the form.
    pub fn read_sides(
        &self,
        letters: [char; 2],
        text: &str,
        example: impl FnOnce() -> String,
    ) -> Result<([Mask; 2], Side), Message> {
        let [pieces, mover] = split_fields(text, example)?;
        Ok((
            self.read_pieces(letters, &pieces)?,
            read_mover(letters, &mover)?,
        ))
    }
}

/// Reads rows of the given lengths, from the top. For each place, returns the index of its letter,
/// if it has one.
pub fn read_rows(
    lengths: &[usize],
    letters: &[char],
    text: &str,
) -> Result<Vec<Vec<Option<usize>>>, Message> {
    // Word processors turn three dots into one character.
    let text = text.replace('…', "...");
    let rows: Vec<_> = text.split('/').collect();
    if rows.len() != lengths.len() {
        return Err(Message::new("board-wrong-rows")
            .with("rows", lengths.len())
            .with("found", rows.len()));
    }
    let read_place = |typed: char| {
        let kind = letters
            .iter()
            .position(|letter| letter.eq_ignore_ascii_case(&typed));
        if kind.is_some() || typed == EMPTY {
            return Ok(kind);
        }
        let known: Vec<_> = letters.iter().map(char::to_string).collect();
        Err(Message::new("board-wrong-letter")
            .with("letter", notation::excerpt(&typed.to_string()))
            .with("letters", known.join(", ")))
    };
    let read_row = |(index, row): (usize, &str)| match row.chars().count() {
        found if found == lengths[index] => row.chars().map(read_place).collect(),
        found => Err(Message::new("board-wrong-row")
            .with("row", lengths.len() - index)
            .with("points", lengths[index])
            .with("found", found)),
    };
    rows.into_iter().enumerate().map(read_row).collect()
}

/// Splits position text into `N` fields, such as board, mover and counter. `example` is quoted in
/// the error.
pub fn split_fields<const N: usize>(
    text: &str,
    example: impl FnOnce() -> String,
) -> Result<[String; N], Message> {
    let joined = text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    let fields: Vec<_> = joined.split_whitespace().map(str::to_owned).collect();
    fields
        .try_into()
        .map_err(|_| Message::new("position-form").with("example", example()))
}

/// The side with that letter, in either case.
pub fn read_mover(letters: [char; 2], word: &str) -> Result<Side, Message> {
    let is_named = |side: &Side| word.eq_ignore_ascii_case(&letters[side.index()].to_string());
    Side::BOTH.into_iter().find(is_named).ok_or_else(|| {
        Message::new("position-mover")
            .with("word", notation::excerpt(word))
            .with("first", letters[0].to_string())
            .with("second", letters[1].to_string())
    })
}
