//! Heaps as rows of counters, row 1 at the top. A long row runs on over several lines.

use super::{Heaps, HeapsPosition};
use crate::scene::{Content, Line, PITCH, Piece, Point, Shape, Site, Surface};
use crate::{Message, Scene};

const MARGIN: i32 = 30;
const LONGEST_LINE: u8 = 8;

pub fn draw(game: &Heaps, counts: HeapsPosition) -> Scene {
    let places = |row| counts.size(row).max(game.start.size(row)).max(1);
    let longest = (0..counts.rows).map(places).max().unwrap_or(1);
    let runs_on = longest > LONGEST_LINE;
    let width = 2 * MARGIN + PITCH * i32::from(longest.clamp(3, LONGEST_LINE));
    let mut scene = Scene::new(width, MARGIN, Surface::Felt);
    for row in 0..counts.rows {
        if runs_on && row > 0 {
            let across = |x| Point::new(x, scene.height + MARGIN / 2);
            scene.lines.push(Line {
                from: across(MARGIN),
                to: across(width - MARGIN),
                owner: None,
            });
            scene.height += MARGIN;
        }
        let top = scene.height + PITCH / 2;
        for index in 0..places(row) {
            let offset = |steps: u8| PITCH * i32::from(steps);
            let at = Point::new(
                MARGIN + PITCH / 2 + offset(index % LONGEST_LINE),
                top + offset(index / LONGEST_LINE),
            );
            let content = if index < counts.size(row) {
                Content::Piece(Piece::Counter)
            } else {
                Content::Empty
            };
            let title = match game.limits {
                Some(_) => Message::new("heap-place"),
                None => Message::new("nim-place").with("row", row + 1),
            };
            let site = Site::new(game.site_name(row, index + 1), at, Shape::Hole, content);
            scene
                .sites
                .push(site.titled(title.with("place", index + 1)));
        }
        if game.limits.is_none() {
            scene.label(Point::new(MARGIN * 2 / 3, top), (row + 1).to_string());
        }
        scene.height += PITCH * i32::from(places(row).div_ceil(LONGEST_LINE));
    }
    scene.height += MARGIN;
    let sizes: Vec<_> = counts.sizes().map(|size| size.to_string()).collect();
    scene.notes.push(match game.limits {
        Some(_) => Message::new("heap-left").with("count", counts.size(0)),
        None => Message::new("nim-left").with("sizes", sizes.join(", ")),
    });
    let limits = |(min, max)| {
        Message::new("heap-limits")
            .with("min", min)
            .with("max", max)
    };
    scene
        .notes
        .extend(game.limits.map(limits).into_iter().chain(game.last.note()));
    scene
}
