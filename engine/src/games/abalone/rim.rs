//! The French federation's names for cells: one letter on the rim, and two inside it.

use std::sync::LazyLock;

use super::cells::{BOARD, CENTRE, Heading, Hex, RADIUS, RIM, each};
use crate::Message;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUWXY";

/// The rim anticlockwise from a1, with each cell's letter.
pub static LETTERED: LazyLock<Vec<(char, Hex)>> = LazyLock::new(|| {
    let side_from = |to_corner: Heading| {
        let corner = CENTRE.ray(to_corner).last().unwrap_or(CENTRE);
        corner.ray(to_corner.turned(2)).take(RADIUS as usize)
    };
    let cells = (0..6).flat_map(|sixths| side_from(Heading::SouthWest.turned(sixths)));
    LETTERS.chars().zip(cells).collect()
});

pub fn letter_of(cell: Hex) -> Option<char> {
    let found = LETTERED.iter().find(|(_, rim)| *rim == cell);
    found.map(|(letter, _)| *letter)
}

pub fn cell_of(letter: char) -> Result<Hex, Message> {
    let letter = letter.to_ascii_uppercase();
    let found = LETTERED.iter().find(|(own, _)| *own == letter);
    found
        .map(|(_, cell)| *cell)
        .ok_or_else(|| Message::new("abalone-no-letter").with("letter", letter.to_string()))
}

/// The letter of the rim cell that lies in this direction.
pub fn letter_ahead(cell: Hex, heading: Heading) -> char {
    cell.ray(heading).last().and_then(letter_of).unwrap_or('?')
}

/// Pairs of rim cells equally far from an inner cell, along two lines that meet there at `sixths`
/// times 60°.
fn pairs(cell: Hex, sixths: usize) -> impl Iterator<Item = [Hex; 2]> {
    Heading::ALL.into_iter().filter_map(move |heading| {
        let (one, other) = (
            cell.ray(heading).last()?,
            cell.ray(heading.turned(sixths)).last()?,
        );
        (cell.distance(one) == cell.distance(other)).then_some([one, other])
    })
}

/// A cell's rim name. An inner cell has several, so this takes the alphabetically first whose two
/// letters lie on the same edge.
pub fn name(cell: Hex) -> String {
    if let Some(letter) = letter_of(cell) {
        return letter.to_string();
    }
    let is_on_one_side = |[one, other]: &[Hex; 2]| {
        one.heading_to(*other)
            .and_then(|heading| one.step(heading))
            .is_some_and(|next| next.is_in(RIM))
    };
    let spelt = |pair: [Hex; 2]| {
        let mut letters = pair.map(letter_of);
        letters.sort();
        letters.into_iter().flatten().collect::<String>()
    };
    pairs(cell, 1)
        .filter(is_on_one_side)
        .map(spelt)
        .min()
        .unwrap_or_default()
}

/// The cell with a name of one or two letters, in either order, or why there is none.
pub fn read(name: &str) -> Result<Hex, Message> {
    let refusal = |code| Message::new(code).with("name", name.to_ascii_uppercase());
    let ends = name.chars().map(cell_of).collect::<Result<Vec<_>, _>>()?;
    let (one, other) = match *ends.as_slice() {
        [cell] => return Ok(cell),
        [one, other] if one == other => return Err(refusal("abalone-same-letter")),
        [one, other] => (one, other),
        _ => return Err(refusal("abalone-long-name")),
    };
    let has_name = |cell: &Hex| {
        let mut names = pairs(*cell, 1).chain(pairs(*cell, 2));
        names.any(|pair| pair == [one, other] || pair == [other, one])
    };
    match *each(BOARD & !RIM).filter(has_name).collect::<Vec<_>>() {
        [] => Err(refusal("abalone-no-apex")),
        [cell] => Ok(cell),
        [first, second, ..] => Err(refusal("abalone-two-apexes")
            .with("first", self::name(first))
            .with("second", self::name(second))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_a_name_that_reads_back() {
        for cell in each(BOARD) {
            assert_eq!(read(&name(cell)), Ok(cell), "{}", cell.name());
        }
    }

    #[test]
    fn the_articles_names_are_the_cells_that_it_means() {
        let names = "A a1 E a5 F b6 I e9 M i9 Q i5 U e1 W d1 Y b1 AB b2 AC c3 AE e5 UY e4 FI e6 GI e7 IK e7 GK e7 ig e7";
        for pair in names.split(' ').collect::<Vec<_>>().chunks(2) {
            assert_eq!(read(pair[0]).map(Hex::name), Ok(pair[1].to_owned()));
        }
    }
}
