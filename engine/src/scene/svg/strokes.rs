//! The pieces that join sites: an L, and a stroke between two dots.

use super::figures::{BLUE, RED};
use super::ink::{Canvas, disc, rectangle, segment, stroke};
use crate::Side;
use crate::scene::{Content, PITCH, Piece, Point, Scene};

pub fn side_colour(side: Side) -> &'static str {
    [BLUE, RED][side.index()]
}

/// Draws neighbouring cells as one piece. The first side's has an inlaid line, and the second's has
/// studs.
pub fn blocks(canvas: &mut Canvas, side: Side, cells: &[Point]) {
    const HALF: i32 = 29;
    let mut links = Vec::new();
    for &cell in cells {
        let touching = [cell, cell.moved(PITCH, 0), cell.moved(0, PITCH)];
        let present = touching.into_iter().filter(|other| cells.contains(other));
        links.extend(present.map(|other| (cell, other)));
    }
    let slab = |x: i32, y: i32| -> String {
        let bar = |(one, other): &(Point, Point)| {
            let (width, height) = (other.x - one.x + 2 * HALF, other.y - one.y + 2 * HALF);
            rectangle(one.moved(x - HALF, y - HALF), width, height)
        };
        links.iter().map(bar).collect()
    };
    let (edge, face) = [("#0f0c0b", "#332c2a"), ("#7d6743", "#fbf4e0")][side.index()];
    canvas.path(stroke("#000", 22).solid().faint(25), &slab(2, 6));
    canvas.path(stroke(edge, 22).solid(), &slab(0, 1));
    canvas.path(stroke(face, 16).solid(), &slab(0, -1));
    match side {
        Side::First => {
            let inlay = links.iter().map(|(one, other)| segment(*one, *other));
            canvas.path(stroke("#8b7d74", 6), &inlay.collect::<String>());
        }
        Side::Second => canvas.stamp(&[disc("#b89a5e", 0, -1, 9)], cells),
    }
}

/// The first side's strokes are solid, and the second's are hollow.
pub fn bridges(canvas: &mut Canvas, scene: &Scene, side: Side, upright: bool, places: &[Point]) {
    let across = |at: &Point| {
        let dots = scene
            .sites
            .iter()
            .filter(|site| site.content == Content::Piece(Piece::Dot(side)));
        let nearest = dots.map(|dot| dot.at.distance_squared(*at)).min();
        let reach = nearest.map_or(PITCH, i32::isqrt);
        let (x, y) = if upright { (0, reach) } else { (reach, 0) };
        segment(at.moved(-x, -y), at.moved(x, y))
    };
    let path: String = places.iter().map(across).collect();
    canvas.path(stroke(side_colour(side), 18), &path);
    if side == Side::Second {
        canvas.path(stroke("#ffe9df", 6), &path);
    }
}
