//! Tchuka's board, as a row or as a ring.

use super::{Holes, Tchuka, TchukaLayout};
use crate::scene::{Content, Outline, PITCH, Point, Shape, Site, Surface};
use crate::{Message, Scene};

pub fn draw(game: &Tchuka, position: &Holes) -> Scene {
    let (mut scene, places, ruma_shape) = match game.shape {
        TchukaLayout::Row => row(game.holes),
        TchukaLayout::Ring => ring(game.holes),
    };
    for (place, (at, label_at)) in places.into_iter().enumerate() {
        let (name, seeds) = (game.site_name(place), Content::Seeds(position.seeds[place]));
        scene.label(label_at, &name);
        scene.sites.push(match place == game.holes {
            true => Site::new(name, at, ruma_shape, seeds).titled(Message::new("ruma")),
            false => Site::new(name, at, Shape::Pit, seeds),
        });
    }
    scene
}

/// The empty board, the coordinates of each hole and of its label, and the ruma's shape.
type EmptyBoard = (Scene, Vec<(Point, Point)>, Shape);

fn row(holes: usize) -> EmptyBoard {
    let x_of = |place: usize| 66 + PITCH * place as i32 + if place == holes { 20 } else { 0 };
    let places =
        (0..=holes).map(|place| (Point::new(x_of(place), 80), Point::new(x_of(place), 162)));
    (
        Scene::new(x_of(holes) + 80, 188, Surface::Wood),
        places.collect(),
        Shape::Store {
            width: 120,
            height: 120,
        },
    )
}

/// Lays the holes out clockwise from the ruma, which is at the top.
fn ring(holes: usize) -> EmptyBoard {
    let turn = std::f64::consts::TAU / (holes + 1) as f64;
    let radius = (58.0 / (turn / 2.0).sin()).max(80.0);
    let centre = radius + 100.0;
    let at = |place: usize, distance: f64| {
        let (sin, cos) = (turn * (place + 1) as f64).sin_cos();
        Point::new(
            (centre + distance * sin).round() as i32,
            (centre - distance * cos).round() as i32,
        )
    };
    let mut scene = Scene::new(2 * centre as i32, 2 * centre as i32, Surface::Wood);
    scene.outline = Outline::Circle;
    let places = (0..=holes).map(|place| (at(place, radius), at(place, radius + 74.0)));
    (
        scene,
        places.collect(),
        Shape::Store {
            width: 108,
            height: 108,
        },
    )
}
