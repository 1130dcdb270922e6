//! The board, with Black's side at the bottom, and the touches that make a move.

use super::cells::{BOARD, CENTRE, Heading, Hex, RADIUS, each};
use super::marbles::{AbaloneMove, Marbles};
use super::rim;
use super::text::NotationKind;
use crate::scene::{Content, Label, Outline, PITCH, Piece, Point, Shape, Site, Surface};
use crate::{Pick, Scene, Side};

/// The distance from the board's centre to a corner, with room for a label beyond the last cell.
const REACH: i32 = 496;
/// The distance between rows, when neighbouring cells are `PITCH` apart.
const RISE: i32 = 87;
const MIDDLE: Point = Point::new(REACH, REACH * RISE / PITCH);
const LABEL_GAP: i32 = 70;

fn centre_of(cell: Hex) -> Point {
    let (rows, diagonals) = (
        cell.row() - CENTRE.row(),
        cell.diagonal() - CENTRE.diagonal(),
    );
    Point::new(
        MIDDLE.x + PITCH * diagonals - PITCH / 2 * rows,
        MIDDLE.y - RISE * rows,
    )
}

fn towards(from: Point, heading: Heading, distance: i32) -> Point {
    let next = centre_of(CENTRE.step(heading).unwrap_or(CENTRE));
    Point::new(
        from.x + (next.x - MIDDLE.x) * distance / PITCH,
        from.y + (next.y - MIDDLE.y) * distance / PITCH,
    )
}

pub fn draw(marbles: &Marbles, notation: NotationKind) -> Scene {
    let mut scene = Scene::new(2 * MIDDLE.x, 2 * MIDDLE.y, Surface::Slate);
    scene.outline = Outline::Polygon(
        Heading::ALL
            .map(|corner| towards(MIDDLE, corner, REACH))
            .into(),
    );
    let mut cells: Vec<_> = each(BOARD).collect();
    cells.sort_by_key(|cell| -cell.row());
    for cell in cells {
        let owner = Side::BOTH
            .into_iter()
            .find(|&side| cell.is_in(marbles.side(side)));
        let content = owner.map_or(Content::Empty, |side| Content::Piece(Piece::Marble(side)));
        scene.sites.push(Site::new(
            cell.name(),
            centre_of(cell),
            Shape::Hole,
            content,
        ));
    }
    scene.labels = labels(notation);
    scene
}

pub fn labels(notation: NotationKind) -> Vec<Label> {
    // Each label stands just off the board, at the end of the line that it names.
    let beyond = |cell, heading, text: char| Label {
        at: towards(centre_of(cell), heading, LABEL_GAP),
        text: text.into(),
    };
    match notation {
        NotationKind::Coordinates => [(Heading::West, 0), (Heading::SouthEast, 1)]
            .into_iter()
            .flat_map(|(heading, part)| {
                let ends = each(BOARD).filter(move |cell| cell.step(heading).is_none());
                ends.map(move |cell| beyond(cell, heading, cell.name().as_bytes()[part].into()))
            })
            .collect(),
        NotationKind::Rim => (0..)
            .zip(rim::LETTERED.iter())
            .map(|(index, &(letter, cell))| {
                let corner = Heading::SouthWest.turned(index / RADIUS as usize);
                let mut label = beyond(cell, corner, letter);
                if index % RADIUS as usize > 0 {
                    let next = beyond(cell, corner.turned(1), letter).at;
                    label.at = Point::new((label.at.x + next.x) / 2, (label.at.y + next.y) / 2);
                }
                label
            })
            .collect(),
    }
}

/// The ways to pick a move. The player touches its marbles in any order (of three, the two ends are
/// enough), and then a cell that one moves to. The first path follows the written notation.
pub fn pick_paths(played: AbaloneMove) -> Vec<Vec<Pick>> {
    let row = played.marbles();
    let orders: &[&[usize]] = match row.len() {
        1 => &[&[0]],
        2 => &[&[0, 1], &[1, 0]],
        _ => &[
            &[0, 2],
            &[2, 0],
            &[0, 1, 2],
            &[2, 1, 0],
            &[1, 0, 2],
            &[1, 2, 0],
        ],
    };
    let landing = |index: usize| row[index].step(played.heading);
    let mut paths = Vec::new();
    for order in orders {
        let landings: Vec<_> = match played.is_in_line() {
            true => landing(row.len() - 1).into_iter().collect(),
            // A cell next to two marbles is ambiguous. As in the notation, it is where the first
            // one picked goes.
            false => {
                let first_end = order
                    .iter()
                    .copied()
                    .find(|&index| index != 1 || row.len() == 2)
                    .unwrap_or(0);
                let (near, far) = (row[first_end], row.len() - 1 - first_end);
                let far_landing = landing(far).filter(|cell| cell.distance(near) > 1);
                landing(first_end).into_iter().chain(far_landing).collect()
            }
        };
        for landing in landings {
            let cells = order.iter().map(|&index| row[index]).chain([landing]);
            paths.push(cells.map(|cell| Pick::site(cell.name())).collect());
        }
    }
    paths
}
