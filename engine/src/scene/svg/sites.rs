//! The places of a board, and the marks on them.

use super::ink::{Canvas, DOT, Ink, Layer, circle, disc, fill, from, rectangle, stroke};
use super::surface::{Material, material};
use crate::Side;
use crate::scene::{Content, Mark, PITCH, Piece, Point, Scene, Shape, Site};

pub const PIT_RADIUS: i32 = 45;

const PAD: &str = "l47-13a48 44 0 1 0-2 29z";
const LILY_PAD: &[Layer] = &[
    fill("#2a7686").faint(45).along(1, 13, PAD),
    stroke("#245c2c", 3).along(0, 8, PAD),
    fill("#3f8a43").along(0, 8, PAD),
    stroke("#6db563", 2).along(
        0,
        8,
        "l18-34m-18 34l-14-36m14 36l-38-14m38 14l-36 18m36-18l-10 36m10-36l20 32",
    ),
];

fn places(scene: &Scene, wanted: impl Fn(Shape) -> bool) -> Vec<Point> {
    let sites = scene.sites.iter().filter(|site| wanted(site.shape));
    sites.map(|site| site.at).collect()
}

fn squares(places: &[Point], side: i32) -> String {
    let square = |at: &Point| rectangle(at.moved(-side / 2, -side / 2), side, side);
    places.iter().map(square).collect()
}

/// Draws the square cells, which lie under the board's lines.
pub fn cells(canvas: &mut Canvas, scene: &Scene) {
    let Material { cells, marking, .. } = material(scene.surface);
    for (dark, colour) in [false, true].into_iter().zip(cells) {
        let cells = places(scene, |shape| shape == Shape::Cell { dark });
        canvas.path(fill(colour), &squares(&cells, PITCH));
    }
    let camps = [
        (
            Side::First,
            "#7d94a8",
            stroke("#4d6478", 4).along(-16, 0, "a16 16 0 1 0 32 0a16 16 0 1 0-32 0"),
        ),
        (
            Side::Second,
            "#d98e72",
            stroke("#a85a3e", 4).along(0, -20, "l20 20-20 20-20-20z"),
        ),
    ];
    for (side, colour, emblem) in camps {
        let camp = places(scene, |shape| shape == Shape::Camp(side));
        canvas.path(fill(colour), &squares(&camp, PITCH));
        canvas.stamp(&[emblem], &camp);
    }
    let all = places(scene, is_square);
    canvas.path(stroke(marking, 2).faint(55), &squares(&all, PITCH));
}

fn is_square(shape: Shape) -> bool {
    matches!(shape, Shape::Cell { .. } | Shape::Camp(_))
}

pub fn hollows(canvas: &mut Canvas, scene: &Scene) {
    let material = material(scene.surface);
    let of = |wanted: Shape| places(scene, |shape| shape == wanted);
    canvas.stamp(&[disc(material.marking, 0, 0, 11)], &of(Shape::Point));
    canvas.stamp(LILY_PAD, &of(Shape::LilyPad));

    let holds_pegs = |site: &Site| site.content == Content::Piece(Piece::Peg);
    let hole_radius = if scene.sites.iter().any(holds_pegs) {
        17
    } else {
        33
    };
    carve(canvas, &material, &of(Shape::Hole), hole_radius, DOT);
    carve(canvas, &material, &of(Shape::Pit), PIT_RADIUS, DOT);
    for site in &scene.sites {
        if let Shape::Store { width, height } = site.shape {
            let (start, spine) = spine(site.at, width, height);
            carve(canvas, &material, &[start], width.min(height) / 2, &spine);
        }
    }
}

/// The line down the middle of a trough: where it starts, and its path.
fn spine(centre: Point, width: i32, height: i32) -> (Point, String) {
    let (across, down) = ((width - height).max(0), (height - width).max(0));
    (
        centre.moved(-across / 2, -down / 2),
        format!("l{across}.1 {down}"),
    )
}

/// Draws hollows as if lit from above, with a shaded upper wall and a lighter floor.
fn carve(canvas: &mut Canvas, material: &Material, starts: &[Point], radius: i32, spine: &str) {
    let [wall, slope, bowl, floor] = material.hollow;
    let coats = [
        (material.lip, 2, radius + 1),
        (wall, 0, radius),
        (slope, radius / 14 + 1, radius * 91 / 100),
        (bowl, radius / 8 + 1, radius * 78 / 100),
        (floor, radius / 6 + 1, radius * 58 / 100),
    ];
    let coats_seen = if radius < 20 { 3 } else { coats.len() };
    for (colour, lowered, radius) in coats.into_iter().take(coats_seen) {
        let path = starts.iter().map(|at| from(at.moved(0, lowered), spine));
        canvas.path(stroke(colour, 2 * radius), &path.collect::<String>());
    }
}

/// The path of an outline round a site, just clear of whatever stands on it.
pub fn surround(site: &Site) -> String {
    let rounded = |width: i32, height: i32, radius: i32| {
        let (across, down) = (width - 2 * radius, height - 2 * radius);
        let corner =
            |x: i32, y: i32| format!("a{radius} {radius} 0 0 1 {} {}", x * radius, y * radius);
        let path = format!(
            "h{across}{}v{down}{}h-{across}{}v-{down}{}",
            corner(1, 1),
            corner(-1, 1),
            corner(-1, -1),
            corner(1, -1)
        );
        from(site.at.moved(-across / 2, -height / 2), &path)
    };
    match site.shape {
        Shape::Store { width, height } => rounded(width + 4, height + 4, width.min(height) / 2 + 2),
        shape if is_square(shape) => rounded(PITCH - 10, PITCH - 10, 10),
        // The outline is left open where the seed count is written.
        Shape::Pit if site.content != Content::Seeds(0) => {
            from(site.at.moved(12, 44), "a46 46 0 1 1 32-31")
        }
        _ => circle(site.at, 46),
    }
}

/// Draws the marks. The three kinds differ in line style as well as colour, so that they can be
/// told apart in print.
pub fn marks(canvas: &mut Canvas, scene: &Scene) {
    let styles: [(Mark, &[Ink], &str); 3] = [
        (
            Mark::Last,
            &[stroke("#5c3a00", 8).faint(55), stroke("#ffd23f", 5)],
            "",
        ),
        (
            Mark::Captured,
            &[stroke("#fff3e6", 9), stroke("#c4241b", 5)],
            r#" stroke-dasharray="9 15""#,
        ),
        (
            Mark::Highlight,
            &[stroke("#0b5fa5", 11), stroke("#e4f4ff", 3)],
            "",
        ),
    ];
    for (mark, inks, dashes) in styles {
        let marked = scene.sites.iter().filter(|site| site.mark == Some(mark));
        let path: String = marked.map(surround).collect();
        if !path.is_empty() {
            canvas.group(&format!(r#"data-mark=""{dashes}"#), |canvas| {
                inks.iter().for_each(|ink| canvas.path(*ink, &path));
            });
        }
    }
}
