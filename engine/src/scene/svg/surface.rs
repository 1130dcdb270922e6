//! The bare board: its slab, the texture of its material, its lines and its labels.

use super::THICKNESS;
use super::ink::{Canvas, circle, fill, from, segment, stroke};
use super::strokes::side_colour;
use crate::scene::{Label, Outline, Point, Scene, Shape, Site, Surface};

pub struct Material {
    face: &'static str,
    edge: &'static str,
    /// The colour of lines and labels on the board.
    pub marking: &'static str,
    /// The colour of the highlight on the lower edge of a hollow.
    pub lip: &'static str,
    /// The colours of a hollow, from its shaded wall to its floor.
    pub hollow: [&'static str; 4],
    /// Light cells and dark cells.
    pub cells: [&'static str; 2],
}

pub fn material(surface: Surface) -> Material {
    const CARVED: [&str; 4] = ["#3b200e", "#573117", "#6b3e1e", "#784824"];
    let (face, edge, marking, lip, hollow, cells) = match surface {
        Surface::Wood => (
            "#d5a05f",
            "#80501f",
            "#3d210c",
            "#f0cb94",
            CARVED,
            ["#f0d6a4", "#b0763c"],
        ),
        Surface::Paper => (
            "#fffcf2",
            "#c9bda3",
            "#38342e",
            "#fffcf2",
            ["#a99f88", "#d9d0ba", "#e6dec9", "#ece5d2"],
            ["#fffcf2", "#e6dec9"],
        ),
        Surface::Felt => (
            "#2c6b47",
            "#4d2d14",
            "#f3efd8",
            "#478a62",
            ["#143824", "#1c4a30", "#22573a", "#255d3e"],
            ["#4a8f66", "#245a3b"],
        ),
        Surface::Slate => (
            "#55616d",
            "#2a3138",
            "#f4f6f8",
            "#8996a3",
            ["#20262c", "#38414a", "#47525c", "#525e69"],
            ["#8e9aa6", "#66727e"],
        ),
        Surface::Pond => (
            "#8fd0dc",
            "#4c7a3a",
            "#0f3a47",
            "#c5ebf0",
            ["#3c8798", "#55a2b2", "#68b3c2", "#74bdca"],
            ["#a9dde6", "#74bdca"],
        ),
    };
    Material {
        face,
        edge,
        marking,
        lip,
        hollow,
        cells,
    }
}

pub fn slab(canvas: &mut Canvas, scene: &Scene) {
    let Material {
        face, edge, lip, ..
    } = material(scene.surface);
    let thickness = match scene.surface {
        Surface::Paper => 3,
        _ => THICKNESS - 2,
    };
    canvas.path(stroke(edge, 3).solid(), &outline(scene, thickness));
    let top = outline(scene, 0);
    canvas.path(fill(face), &top);
    texture(canvas, scene);
    match scene.surface {
        Surface::Wood | Surface::Slate => canvas.path(stroke(lip, 3).faint(70), &top),
        Surface::Paper => canvas.path(stroke(edge, 2), &top),
        Surface::Felt => canvas.path(stroke("#a06c34", 8), &top),
        Surface::Pond => canvas.path(stroke("#7fae55", 8), &top),
    }
}

/// Room for the rim's stroke inside the picture.
const INSET: i32 = 4;

fn corners(scene: &Scene) -> Vec<Point> {
    let (right, bottom) = (scene.width - INSET, scene.height - INSET);
    let inside = |corner: &Point| {
        Point::new(
            corner.x.max(INSET).min(right),
            corner.y.max(INSET).min(bottom),
        )
    };
    match &scene.outline {
        Outline::Polygon(corners) => corners.iter().map(inside).collect(),
        _ => [
            (INSET, INSET),
            (right, INSET),
            (right, bottom),
            (INSET, bottom),
        ]
        .map(|(x, y)| Point::new(x, y))
        .into(),
    }
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let next = corners.iter().copied().cycle().skip(1);
    corners.iter().copied().zip(next)
}

fn disc_of(scene: &Scene) -> (Point, i32) {
    let centre = Point::new(scene.width / 2, scene.height / 2);
    (centre, centre.x.min(centre.y) - INSET)
}

fn outline(scene: &Scene, lowered: i32) -> String {
    if scene.outline == Outline::Circle {
        let (centre, radius) = disc_of(scene);
        return circle(centre.moved(0, lowered), radius);
    }
    let rounding = match scene.surface {
        Surface::Paper => 8,
        Surface::Pond => 70,
        _ => 36,
    };
    let corners: Vec<_> = corners(scene)
        .iter()
        .map(|corner| corner.moved(0, lowered))
        .collect();
    let towards = |corner: Point, other: Point| {
        let length = corner.distance_squared(other).isqrt().max(1);
        let cut = rounding.min(length / 2);
        corner.moved(
            (other.x - corner.x) * cut / length,
            (other.y - corner.y) * cut / length,
        )
    };
    let mut path = String::new();
    for ((before, corner), (_, after)) in
        edges(&corners).zip(edges(&corners).skip(1).chain(edges(&corners)))
    {
        let (enter, leave) = (towards(corner, before), towards(corner, after));
        let command = if path.is_empty() { 'M' } else { 'L' };
        path += &format!(
            "{command}{} {}Q{} {} {} {}",
            enter.x, enter.y, corner.x, corner.y, leave.x, leave.y
        );
    }
    path + "z"
}

/// Where the board begins and ends at a height, if it reaches that height.
fn span(scene: &Scene, y: i32) -> Option<(i32, i32)> {
    if scene.outline == Outline::Circle {
        let (centre, radius) = disc_of(scene);
        let half = (radius.pow(2) - (y - centre.y).pow(2)).checked_isqrt()?;
        return Some((centre.x - half, centre.x + half));
    }
    let crossings: Vec<i32> = edges(&corners(scene))
        .filter(|(one, other)| (one.y <= y) != (other.y <= y))
        .map(|(one, other)| one.x + (other.x - one.x) * (y - one.y) / (other.y - one.y))
        .collect();
    Some((*crossings.iter().min()?, *crossings.iter().max()?))
}

/// Uneven strokes across the board, which stay clear of its rim.
fn streaks(scene: &Scene, count: i32, phase: i32, draw: impl Fn(i32, i32) -> String) -> String {
    let streak = |index: i32| {
        let chance = (index * 37 + phase * 11) % 23;
        let y = scene.height * (46 * index + 12 + chance) / (46 * count);
        let (above, below) = (span(scene, y - 14)?, span(scene, y + 14)?);
        let left = above.0.max(below.0) + 14 + chance * chance / 8;
        let length = above.1.min(below.1) - 14 - left - (chance * 7) % 40;
        (length > 60).then(|| from(Point::new(left, y), &draw(length, chance)))
    };
    (0..count).filter_map(streak).collect()
}

fn texture(canvas: &mut Canvas, scene: &Scene) {
    let rows = |spacing: i32| (scene.height / spacing).clamp(2, 500 / spacing);
    let wave = |length: i32, chance: i32| {
        let bend = chance % 13 - 6;
        format!(
            "q{} {bend} {} 0t{} 0",
            length / 5,
            length * 2 / 5,
            length * 3 / 5
        )
    };
    match scene.surface {
        Surface::Wood => {
            canvas.path(
                stroke("#f3cf98", 13).faint(22),
                &streaks(scene, rows(70), 1, wave),
            );
            canvas.path(
                stroke("#a3672b", 7).faint(14),
                &streaks(scene, rows(55), 2, wave),
            );
            canvas.path(
                stroke("#8a5220", 2).faint(20),
                &streaks(scene, rows(24), 0, wave),
            );
        }
        Surface::Slate => {
            canvas.path(
                stroke("#fff", 12).faint(3),
                &streaks(scene, rows(60), 1, wave),
            );
        }
        Surface::Pond => canvas.group(r#"stroke-dasharray="46 90 22 130""#, |canvas| {
            canvas.path(
                stroke("#fff", 3).faint(60),
                &streaks(scene, rows(26), 0, wave),
            );
        }),
        Surface::Paper | Surface::Felt => {}
    }
}

pub fn lines(canvas: &mut Canvas, scene: &Scene) {
    let Material { marking, lip, .. } = material(scene.surface);
    let drawn = |owner, lowered| -> String {
        let lines = scene.lines.iter().filter(|line| line.owner == owner);
        lines
            .map(|line| segment(line.from.moved(0, lowered), line.to.moved(0, lowered)))
            .collect()
    };
    if scene.surface == Surface::Wood {
        canvas.path(stroke(lip, 6), &drawn(None, 2));
    }
    canvas.path(stroke(marking, 5), &drawn(None, 0));
    for side in crate::Side::BOTH {
        canvas.path(
            stroke(side_colour(side), 44).faint(22),
            &drawn(Some(side), 0),
        );
    }
}

pub fn labels(canvas: &mut Canvas, scene: &Scene) {
    const SIZE: i32 = 28;
    let on_board = |label: &&Label| {
        let is_dark =
            |site: &Site| site.at == label.at && matches!(site.shape, Shape::Point | Shape::Hole);
        span(scene, label.at.y).is_some_and(|(left, right)| (left..=right).contains(&label.at.x))
            && !scene.sites.iter().any(is_dark)
    };
    let (on, off): (Vec<_>, Vec<_>) = scene.labels.iter().partition(on_board);
    let marking = material(scene.surface).marking;
    // Off the board or on a dark site, a label needs a halo to be read, on light and dark pages alike.
    let haloed = r##"fill="#2c2016" stroke="#f8f2e6" stroke-width="7" paint-order="stroke""##;
    for (labels, paint) in [(on, format!(r#"fill="{marking}""#)), (off, haloed.into())] {
        if !labels.is_empty() {
            canvas.group(&format!(r#"font-size="{SIZE}" {paint}"#), |canvas| {
                for label in labels {
                    canvas.text(label.at, SIZE, "", &label.text);
                }
            });
        }
    }
}
