//! Changing the frogs over, and telling whether that can still be done.

use super::{ENTRY, Frogs};
use crate::Random;
use crate::exercise::kinds::{Quiz, Solitaire, sample};
use crate::exercise::{Exercise, Preset, Problem};

pub fn exercises() -> Vec<Exercise> {
    const NOTES: &[Preset] = &[
        Preset::at("three-frogs", "GGG.OOO"),
        Preset {
            rules: &[("frogs", "4")],
            ..Preset::at("four-frogs", "GGGG.OOOO")
        },
        Preset {
            rules: &[("frogs", "5")],
            ..Preset::at("five-frogs", "GGGGG.OOOOO")
        },
    ];
    vec![
        Solitaire::<Frogs>::finish(&ENTRY)
            .exercise("frogs-swap", solvable)
            .with_presets(NOTES)
            .with_public_answers(),
        Quiz::<Frogs>::who_wins(&ENTRY).exercise("frogs-jam", on_the_way),
    ]
}

/// A reachable position with its colours exchanged. That can always be solved, by playing the same
/// game backwards.
fn solvable(level: u8, random: &mut Random) -> Option<Problem> {
    let game = Frogs { frogs: level + 2 };
    let [green, orange] = sample::reachable(&game, random)?;
    Some(Problem::at(&game, &[orange, green]).with_rule("frogs", game.frogs))
}

/// A position that can be solved, or one a move or two away from such a position.
fn on_the_way(level: u8, random: &mut Random) -> Option<Problem> {
    let game = Frogs { frogs: level + 2 };
    let [green, orange] = sample::reachable(&game, random)?;
    let moves = random.below(3);
    let row = sample::random_game(&game, [orange, green], random, moves).pop()?;
    Some(Problem::at(&game, &row).with_rule("frogs", game.frogs))
}
