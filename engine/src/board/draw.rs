//! A board as a scene, with its coordinates along the left and the bottom.

use super::{Board, Mask, Spot, bit, mask_of, spots};
use crate::Scene;
use crate::scene::{Content, Line, Mark, PITCH, Piece, Point, Shape, Site, Surface};

/// Converts a grid's columns and rows to coordinates in a scene.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub columns: u8,
    pub rows: u8,
}

impl Grid {
    /// The margin that holds the labels. It is narrower with seven columns, which keeps them 44
    /// pixels apart on a phone.
    fn margin(self) -> i32 {
        if self.columns == 7 { 30 } else { 42 }
    }

    pub fn centre(self, column: u8, row: u8) -> Point {
        let offset = |index: u8| self.margin() + PITCH / 2 + PITCH * i32::from(index);
        Point::new(offset(column), offset(self.rows - 1 - row))
    }

    /// An empty scene, with only the surface and the labels.
    pub fn scene(self, surface: Surface) -> Scene {
        let length = |count: u8| 2 * self.margin() + PITCH * i32::from(count);
        let mut scene = Scene::new(length(self.columns), length(self.rows), surface);
        let inset = self.margin() / 4 + 13;
        for column in 0..self.columns {
            let at = Point::new(self.centre(column, 0).x, scene.height - inset);
            scene.label(at, char::from(b'a' + column));
        }
        for row in 0..self.rows {
            let at = Point::new(inset, self.centre(0, row).y);
            scene.label(at, (row + 1).to_string());
        }
        scene
    }
}

impl Board {
    fn drawn(&self) -> Grid {
        Grid {
            columns: self.columns,
            rows: self.rows,
        }
    }

    pub fn centre_of(&self, spot: Spot) -> Point {
        let (column, row) = self.place(spot);
        self.drawn().centre(column, row)
    }

    /// The board with these pieces on it. Lines are drawn between sites of [`Shape::Point`].
    pub fn scene(
        &self,
        surface: Surface,
        shape: impl Fn(Spot) -> Shape,
        pieces: &[(Piece, Mask)],
    ) -> Scene {
        let mut scene = self.drawn().scene(surface);
        for spot in self.reading_rows().flatten() {
            let (at, content) = (self.centre_of(spot), content_at(spot, pieces));
            scene
                .sites
                .push(Site::new(self.name(spot), at, shape(spot), content));
        }
        for line in self
            .lines
            .iter()
            .filter(|line| shape(line[0]) == Shape::Point)
        {
            scene.lines.push(Line {
                from: self.centre_of(line[0]),
                to: self.centre_of(line[line.len() - 1]),
                owner: None,
            });
        }
        scene
    }

    pub fn mark(&self, scene: &mut Scene, marked: Mask, mark: Mark) {
        spots(marked).for_each(|spot| scene.mark(&self.name(spot), mark));
    }

    /// The points on which a scene of this board shows that piece.
    pub fn shown(&self, scene: &Scene, piece: Piece) -> Mask {
        mask_of(spots(self.all()).filter(|&spot| scene.holds(&self.name(spot), piece)))
    }
}

pub fn content_at(spot: Spot, pieces: &[(Piece, Mask)]) -> Content {
    let piece = pieces.iter().find(|(_, mask)| mask & bit(spot) != 0);
    piece.map_or(Content::Empty, |(piece, _)| Content::Piece(*piece))
}
