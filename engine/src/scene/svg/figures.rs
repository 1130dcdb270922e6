//! The pieces that stand on one site. The two sides always differ in shape or marking.

use super::ink::{Layer, disc, fill, stroke};
use crate::Side::{First, Second};
use crate::scene::Piece;

/// The layers that draw a piece. Pieces that span several sites have none: `strokes.rs` draws them.
pub fn of(piece: Piece) -> &'static [Layer] {
    match piece {
        Piece::Stone(First) => BLACK_STONE,
        Piece::Stone(Second) => WHITE_STONE,
        Piece::Marble(First) => BLACK_MARBLE,
        Piece::Marble(Second) => WHITE_MARBLE,
        Piece::Cross => CROSS,
        Piece::Nought => NOUGHT,
        Piece::Peg => PEG,
        Piece::Counter => COIN,
        Piece::Neutral => NEUTRAL,
        Piece::Cat => CAT,
        Piece::Mouse => MOUSE,
        Piece::Frog(First) => GREEN_FROG,
        Piece::Frog(Second) => SPOTTED_FROG,
        Piece::Dot(First) => ROUND_DOT,
        Piece::Dot(Second) => SQUARE_DOT,
        Piece::Block(_) | Piece::Bridge { .. } => &[],
    }
}

pub const BLUE: &str = "#1a5fb0";
pub const RED: &str = "#c2371f";

const STAR: &str = "l5 13 14 1-11 9 4 14-12-8-12 8 4-14-11-9 14-1z";
const RIM_GLEAM: &str = "a31 31 0 0 1 27-22";

const BLACK_STONE: &[Layer] = &[
    disc("#000", 2, 6, 38).faint(28),
    disc("#0f0c0b", 0, 3, 37),
    disc("#332c2a", 0, -2, 36),
    disc("#8b7d74", 0, -2, 24),
    disc("#262120", 0, -2, 21),
    disc("#8b7d74", 0, -2, 12),
    disc("#332c2a", 0, -2, 9),
    stroke("#fff", 3).faint(35).along(-30, -11, RIM_GLEAM),
];

const WHITE_STONE: &[Layer] = &[
    disc("#000", 2, 6, 38).faint(28),
    stroke("#6b5636", 75).along(0, -2, "v5"),
    disc("#cdbb94", 0, 3, 36),
    disc("#fbf4e0", 0, -2, 36),
    fill("#b89a5e").along(0, -22, STAR),
    stroke("#fff", 3).along(-30, -11, RIM_GLEAM),
];

const BLACK_MARBLE: &[Layer] = &[
    disc("#000", 3, 6, 43).faint(35),
    disc("#08090c", 0, 0, 43),
    disc("#15171d", -2, -3, 38),
    disc("#20232b", -5, -7, 31),
    disc("#2e323c", -8, -11, 24),
    disc("#434956", -11, -15, 17),
    disc("#6c7484", -13, -18, 11),
    disc("#f2f5fa", -15, -20, 6),
    stroke("#8f9bb0", 3)
        .faint(45)
        .along(34, 12, "a36 36 0 0 1-24 23"),
];

const WHITE_MARBLE: &[Layer] = &[
    disc("#000", 3, 6, 43).faint(35),
    disc("#a7a79f", 0, 0, 43),
    disc("#c9c8c0", -1, -2, 40),
    disc("#dedcd5", -3, -5, 35),
    disc("#edebe5", -6, -9, 28),
    disc("#f7f6f2", -10, -14, 19),
    // The twist of colour in a cat's-eye marble.
    fill("#d98a2b").along(-24, 20, "c8-28 32-12 48-38c-4 36-30 20-48 38"),
    disc("#fff", -15, -20, 8),
];

const CROSS: &[Layer] = &[stroke(BLUE, 11).along(-26, -27, "q24 24 53 54m-2-55q-28 25-51 55")];
const NOUGHT: &[Layer] = &[stroke(RED, 11).along(4, -30, "c-42-3-46 58-5 60c39 1 42-54 1-59")];

const PEG: &[Layer] = &[
    stroke("#000", 40).faint(22).along(6, 10, "l8 5"),
    stroke("#6e1710", 26).along(0, 4, "v-10"),
    disc("#7d1a12", 0, -13, 27),
    disc("#b52a1b", -1, -15, 24),
    disc("#d4452c", -4, -18, 18),
    disc("#ea7455", -7, -22, 10),
    disc("#ffe9df", -9, -24, 4),
];

const COIN: &[Layer] = &[
    disc("#000", 2, 6, 38).faint(28),
    stroke("#6f4a0c", 74).along(0, -2, "v5"),
    disc("#f3cb5a", 0, -2, 35),
    disc("#b9861f", 0, -2, 28),
    disc("#e5b440", 0, -1, 26),
    fill("#fbe59a").along(0, -20, STAR),
    stroke("#fff", 3).faint(70).along(-30, -11, RIM_GLEAM),
];

const NEUTRAL: &[Layer] = &[
    disc("#000", 2, 6, 32).faint(28),
    stroke("#17482b", 62).along(0, -2, "v5"),
    disc("#37925a", 0, -2, 29),
    disc("#1f6a3d", 0, -2, 18),
    disc("#54b176", 0, -1, 16),
];

const CAT_HEAD: &str =
    "l-3-33l25 14q13-4 26 0l25-14l-3 33q10 18-2 33q-12 14-33 14t-33-14q-12-15-2-33z";
const CAT: &[Layer] = &[
    fill("#000").faint(28).along(-33, -4, CAT_HEAD),
    stroke("#fbe9cc", 4).along(-35, -9, CAT_HEAD),
    fill("#2b2628").along(-35, -9, CAT_HEAD),
    fill("#e79a9a").along(-31, -17, "l-2-17l13 8zm62 0l2-17l-13 8z"),
    fill("#fbf4e6").along(0, 5, "q-6 6-16 12q-2 17 16 18q18-1 16-18q-10-6-16-12"),
    fill("#d6e24a").along(
        -27,
        -3,
        "q11-11 20 4q-13 10-20-4m54 0q-11-11-20 4q13 10 20-4",
    ),
    stroke("#111", 4).along(-16, -5, "v7m32-7v7"),
    stroke("#d96a76", 3).solid().along(-4, 13, "h8l-4 5z"),
    stroke("#2b2628", 2).along(-9, 24, "q7 4 9-5q2 9 9 5"),
    stroke("#fff", 2).along(-19, 17, "l-26-5m26 10l-25 5m63-10l26-5m-26 10l25 5"),
];

const MOUSE_BODY: &str = "c8-16 18-26 34-29c22-4 36 14 34 28q-1 10-14 10h-38q-12-1-16-9z";
const MOUSE: &[Layer] = &[
    stroke("#000", 14).faint(22).along(-22, 22, "h48"),
    stroke("#8c4a4f", 4).along(27, 14, "c22 4 12 22-8 19q-14-2-24 3"),
    stroke("#3b3a42", 5).along(-38, 11, MOUSE_BODY),
    fill("#e4e4ea").along(-38, 11, MOUSE_BODY),
    disc("#3b3a42", -8, -17, 15),
    disc("#e4e4ea", -8, -17, 13),
    disc("#f0a9b0", -9, -16, 8),
    stroke("#1c1b20", 7).along(-22, 3, "h.1m-17 8h.1"),
];

const FROG_BODY: &str = "c-2-24 18-38 38-44c2-16 22-17 25-3c10 2 14 8 12 14q-3 9-16 14c-2 14-12 24-28 26h-20q-10-1-11-7z";

/// A frog facing right. The second side's is drawn mirrored.
const fn frog(
    dark: &'static str,
    skin: &'static str,
    belly: &'static str,
    back: Layer,
) -> [Layer; 10] {
    const LEGS: &str = "c4-22 36-18 28 4l-12 10h20m16-24l5 24h10";
    [
        stroke(dark, 5).along(-36, 19, FROG_BODY),
        fill(skin).along(-36, 19, FROG_BODY),
        fill(belly).along(36, -10, "q-4 6-13 9c-2 14-12 24-26 26q6-30 39-35"),
        back,
        stroke(dark, 10).along(-33, 15, LEGS),
        stroke(skin, 6).along(-33, 15, LEGS),
        stroke(dark, 2).along(37, -15, "q-12 6-22 1"),
        disc(dark, 15, -29, 9),
        disc("#fffbe0", 15, -29, 7),
        disc("#111", 17, -29, 4),
    ]
}

const GREEN_FROG: &[Layer] = &frog(
    "#1d4512",
    "#a6dc45",
    "#f1f7c4",
    stroke("#5b9c25", 4).along(-22, -4, "q9-10 22-14"),
);
const SPOTTED_FROG: &[Layer] = &frog(
    "#5a1f08",
    "#f58231",
    "#ffe3b8",
    stroke("#5a1f08", 6).along(-20, -5, "h.1m10-8h.1m3 10h.1m8-13h.1m3 10h.1"),
);

const ROUND_DOT: &[Layer] = &[disc(BLUE, 0, 0, 18)];
const SQUARE_DOT: &[Layer] = &[stroke(RED, 6).solid().along(-13, -13, "h26v26h-26z")];
