//! Seeds laid out so that they can be counted, with their number beside them.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::ink::{Canvas, DOT, disc, from, stroke};
use super::sites::PIT_RADIUS;
use crate::scene::{Content, Point, Scene, Shape, Site};

#[derive(Clone, Copy)]
pub struct Seed {
    pub at: Point,
    /// The seed's width, across its shorter axis.
    size: i32,
    /// A pseudo-random number that sets the seed's angle and tint.
    chance: usize,
}

/// Places a site's seeds, from the middle outwards. Those that do not fit are shown only by the
/// number.
pub fn lay_out(site: &Site, count: u16) -> Vec<Seed> {
    let count = usize::from(count);
    let (size, offsets) = match site.shape {
        Shape::Store { width, height } if width != height => in_trough(count, width, height),
        Shape::Store { width, .. } => in_bowl(count, width / 2),
        _ => in_bowl(count, PIT_RADIUS),
    };
    let salt = (site.at.x / 50 + site.at.y / 20).unsigned_abs() as usize;
    let seed = |(index, (x, y)): (usize, (f64, f64))| Seed {
        at: site.at.moved(x.round() as i32, y.round() as i32),
        size,
        chance: salt + index * 5,
    };
    offsets.into_iter().enumerate().map(seed).collect()
}

type SeedLayout = (i32, Vec<(f64, f64)>);

/// A few seeds are set in rings, like the spots of a die, to be counted at a glance. More are set
/// in a spiral.
fn in_bowl(count: usize, radius: i32) -> SeedLayout {
    let (size, rings): (i32, &[(usize, f64)]) = match count {
        0 | 1 => (18, &[(count, 0.0)]),
        2 | 3 => (18, &[(count, 11.0 + 2.0 * count as f64)]),
        4 | 5 => (18, &[(count, 13.0 + 2.0 * count as f64)]),
        6 | 7 => (16, &[(1, 0.0), (count - 1, 25.0)]),
        8 | 9 => (14, &[(1, 0.0), (count - 1, 26.0)]),
        10..=12 => (13, &[(3, 11.0), (count - 3, 29.0)]),
        13..=15 => (12, &[(4, 12.0), (count - 4, 30.0)]),
        16..=20 => (11, &[(1, 0.0), (6, 16.0), (count - 7, 32.0)]),
        _ => (if count <= 32 { 9 } else { 7 }, &[]),
    };
    let scale = f64::from(radius) / f64::from(PIT_RADIUS);
    let polar = |angle: f64, distance: f64| {
        let (sin, cos) = angle.sin_cos();
        (scale * distance * sin, 1.0 - scale * distance * cos)
    };
    let on_ring = |&(seeds, distance): &(usize, f64)| {
        (0..seeds).map(move |seed| polar(TAU * (seed as f64 + 0.5) / seeds as f64, distance))
    };
    let shown = count.min(60);
    let on_spiral = |seed: usize| {
        let distance = 36.0 * ((seed as f64 + 0.5) / shown as f64).sqrt();
        polar(2.399_963 * seed as f64, distance)
    };
    let offsets = match rings {
        [] => (0..shown).map(on_spiral).collect(),
        _ => rings.iter().flat_map(on_ring).collect(),
    };
    ((f64::from(size) * scale).min(18.0) as i32, offsets)
}

/// Rows across the trough, of the largest seeds that fit.
fn in_trough(count: usize, width: i32, height: i32) -> SeedLayout {
    let (across, along) = (width.min(height) - 10, width.max(height) - 44);
    let capacity = |size: i32| {
        let room = |length: i32| (length / (size * 4 / 3)).max(1) as usize;
        (room(across), room(along))
    };
    let fits = |size: &i32| capacity(*size).0 * capacity(*size).1 >= count;
    let size = [18, 16, 13, 11, 9].into_iter().find(fits).unwrap_or(7);
    let (columns, most_rows) = capacity(size);
    let shown = count.min(columns * most_rows);
    let (rows, step) = (shown.div_ceil(columns), f64::from(size * 4 / 3));
    let place = |seed: usize| {
        let (row, column) = (seed / columns, seed % columns);
        let in_row = columns.min(shown - row * columns);
        let x = step * (column as f64 - (in_row - 1) as f64 / 2.0);
        let y = step * (row as f64 - (rows - 1) as f64 / 2.0) - 5.0;
        if width < height { (x, y) } else { (y, x) }
    };
    (size, (0..shown).map(place).collect())
}

pub fn draw(canvas: &mut Canvas, seeds: &[Seed]) {
    const LIES: [(i32, i32); 7] = [(3, 1), (1, 3), (2, -2), (3, -1), (2, 2), (-1, 3), (3, 0)];
    const TINTS: [&str; 2] = ["#f3e3b8", "#dccf9a"];
    let mut by_size: BTreeMap<i32, Vec<Seed>> = BTreeMap::new();
    for seed in seeds {
        by_size.entry(seed.size).or_default().push(*seed);
    }
    for (size, seeds) in by_size {
        let body = |seed: &Seed, lowered: i32| {
            let (x, y) = LIES[seed.chance % LIES.len()];
            let (x, y) = (x * size / 9, y * size / 9);
            from(seed.at.moved(-x / 2, lowered - y / 2), &format!("l{x} {y}"))
        };
        let shadows: String = seeds.iter().map(|seed| body(seed, 1)).collect();
        canvas.path(stroke("#33200d", size + 3), &shadows);
        for (tint, colour) in TINTS.into_iter().enumerate() {
            let tinted = seeds.iter().filter(|seed| seed.chance % 3 / 2 == tint);
            let bodies: String = tinted.map(|seed| body(seed, 0)).collect();
            canvas.path(stroke(colour, size), &bodies);
        }
        if size > 12 {
            let gleams = seeds.iter().map(|seed| from(seed.at.moved(-2, -3), DOT));
            canvas.path(stroke("#fffdf2", size / 3), &gleams.collect::<String>());
        }
    }
}

/// Writes the seed counts. A loose seed or an empty pit has none, but a store always shows its
/// score.
pub fn numerals(canvas: &mut Canvas, scene: &Scene, tagged: bool) {
    const SIZE: i32 = 25;
    let numeral = |(index, site): (usize, &Site)| match (site.content, site.shape) {
        (_, Shape::Bare) => None,
        (Content::Seeds(count), Shape::Store { width, height }) => {
            let right = if width == height { width * 3 / 8 } else { 0 };
            Some((index, site.at.moved(right, height / 2 - right / 3), count))
        }
        (Content::Seeds(count @ 1..), _) => Some((index, site.at.moved(34, 35), count)),
        _ => None,
    };
    let numerals: Vec<_> = scene.sites.iter().enumerate().filter_map(numeral).collect();
    if numerals.is_empty() {
        return;
    }
    let places: Vec<_> = numerals.iter().map(|(_, at, _)| *at).collect();
    canvas.stamp(
        &[disc("#3d210c", 0, 0, 18), disc("#fff8e6", 0, 0, 16)],
        &places,
    );
    canvas.group(
        &format!(r##"font-size="{SIZE}" fill="#2c1608""##),
        |canvas| {
            for (index, at, count) in numerals {
                let mut attributes = String::new();
                if tagged {
                    attributes += &format!(r#" data-count="{index}""#);
                }
                if count > 9 {
                    attributes += r#" textLength="26" lengthAdjust="spacingAndGlyphs""#;
                }
                canvas.text(at, SIZE, &attributes, &count.to_string());
            }
        },
    );
}
