//! Kiarabu's board of four rows, and the frames of a relay.

use super::board::{self, COLUMNS, KiarabuBoard, RING, Sowing};
use crate::games::mancala::frames::Frames;
use crate::games::mancala::rows::STORES;
use crate::scene::{Content, Line, PITCH, Point, Shape, Site, Surface};
use crate::{Message, Scene, Side};

/// How many sowings of a relay are animated. The rest are skipped in one frame.
const LONGEST: usize = 30;

pub fn draw(board: &KiarabuBoard) -> Scene {
    // The stores lie along the near and far edges, so that the pits can use the whole width of a
    // phone.
    const STORE: Shape = Shape::Store {
        width: 300,
        height: 76,
    };
    const LEFT: i32 = 34;
    let width = LEFT + PITCH * COLUMNS as i32 + 10;
    let x_of = |column: usize| LEFT + PITCH / 2 + PITCH * column as i32;
    let mut scene = Scene::new(width, 660, Surface::Wood);
    scene.lines.push(Line {
        from: Point::new(LEFT, 316),
        to: Point::new(width - 10, 316),
        owner: None,
    });
    for (row, y) in [(3, 156), (2, 256), (1, 376), (0, 476)] {
        scene.label(Point::new(20, y), (row + 1).to_string());
        for column in 0..COLUMNS {
            let (side, pit) = board::place(row, column);
            let seeds = Content::Seeds(board.rings[side.index()][pit].into());
            scene.sites.push(Site::new(
                board::name(side, pit),
                Point::new(x_of(column), y),
                Shape::Pit,
                seeds,
            ));
        }
    }
    for (column, letter) in ('a'..).take(COLUMNS).enumerate() {
        scene.label(Point::new(x_of(column), 544), letter);
    }
    for (side, y) in [(0, 606), (1, 56)] {
        let at = Point::new(x_of(4) - PITCH / 2, y);
        let store = Site::new(
            STORES[side],
            at,
            STORE,
            Content::Seeds(board.stores[side].into()),
        );
        scene.sites.push(store.titled(Message::new(STORES[side])));
    }
    scene
}

pub fn frames(before: &KiarabuBoard, sowing: Sowing, after: &KiarabuBoard) -> Vec<Scene> {
    let (mover, mut lifted) = (before.mover, Vec::new());
    let relayed = before.relay(sowing, |pit| lifted.push(pit));
    let mut frames = Frames::new(draw(before));
    for &from in lifted.iter().take(LONGEST) {
        let path = (1..).map(|steps| board::name(mover, sowing.pit_after(from, steps)));
        frames.sow(&board::name(mover, from), path);
    }
    if let Some((ring, _)) = relayed.filter(|_| lifted.len() > LONGEST) {
        let mut sown = *before;
        sown.rings[mover.index()] = ring;
        frames.jump_to(draw(&sown));
    }
    for left in [before.harvested(sowing), *after] {
        for side in Side::BOTH {
            let emptied = (0..RING).filter(|&pit| left.rings[side.index()][pit] == 0);
            emptied.for_each(|pit| frames.capture(&board::name(side, pit), STORES[mover.index()]));
        }
        frames.end_frame();
    }
    frames.finish()
}
