//! Setting a position up by touching the board. The scene itself is edited, so it may pass through
//! states that the rules cannot hold; its text is judged only when it is read.

use crate::scene::{Content, Piece};
use crate::{Game, Scene, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    /// One more seed on the site, or its next kind of piece.
    Add(String),
    /// One seed fewer, or no piece.
    Remove(String),
    Clear,
    PassTurn,
}

pub struct SetUp {
    pub scene: Scene,
    pub mover: Side,
    pub position: String,
}

/// Applies the touches to the scene of `start`. Returns `None` for a game that cannot read a
/// position from a scene.
pub fn apply<G: Game>(game: &G, start: &G::Position, touches: &[Touch]) -> Option<SetUp> {
    let (mut scene, mut mover) = (game.scene(start), game.mover(start));
    // The notes describe the position that was drawn, not the one being made.
    scene.notes.clear();
    for touch in touches {
        if *touch == Touch::PassTurn && game.sides().len() == 2 {
            mover = mover.other();
        }
        for site in &mut scene.sites {
            site.mark = None;
            site.content = touched(&site.name, site.content, touch, game.pieces());
        }
    }
    let position = game.position_shown(&scene, mover)?;
    Some(SetUp {
        scene,
        mover,
        position,
    })
}

fn touched(site: &str, content: Content, touch: &Touch, pieces: &[Piece]) -> Content {
    let nth = |index: usize| {
        pieces
            .get(index)
            .map_or(Content::Empty, |&piece| Content::Piece(piece))
    };
    match (touch, content) {
        (Touch::Add(name) | Touch::Remove(name), _) if name != site => content,
        (Touch::PassTurn, _) => content,
        (Touch::Add(_), Content::Seeds(seeds)) => Content::Seeds(seeds.saturating_add(1)),
        (Touch::Remove(_), Content::Seeds(seeds)) => Content::Seeds(seeds.saturating_sub(1)),
        (Touch::Clear, Content::Seeds(_)) => Content::Seeds(0),
        (Touch::Add(_), Content::Empty) => nth(0),
        (_, Content::Empty) => content,
        (_, Content::Piece(piece)) => match pieces.iter().position(|&other| other == piece) {
            None => content,
            Some(index) if matches!(touch, Touch::Add(_)) => nth(index + 1),
            Some(_) => Content::Empty,
        },
    }
}
