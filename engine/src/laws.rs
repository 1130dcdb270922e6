//! The invariants that every game must keep, checked along one random game.

use rustc_hash::FxHashMap;

use crate::scene::Content;
use crate::{AnyPlay, Game, Language, Message, Pick, Play, Random, Scene};

/// Reading a move back may list them all, so checking every one would be quadratic.
const MOVES_READ_BACK: usize = 6;

fn require(holds: bool, law: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(law()) }
}

pub fn check<G: Game>(game: &G, seed: u64, most_plies: usize) -> Result<(), String> {
    let mut random = Random::new(seed);
    let mut play = Play::new(game.clone(), game.start());
    for _ in 0..most_plies {
        let position = *play.now();
        let at = |law: String| format!("{law}, at {}", game.write_position(&position));
        position_laws(&play).map_err(at)?;
        let mut moves = play.moves();
        random.shuffle(&mut moves);
        let Some(&played) = moves.first() else { break };
        pick_laws(game, &position, &moves).map_err(at)?;
        for &played in moves.iter().take(MOVES_READ_BACK) {
            move_laws(game, &position, played).map_err(at)?;
        }
        let times_seen = play.times_seen(&position);
        play.make(played);
        play.undo();
        let restored = *play.now() == position && play.times_seen(&position) == times_seen;
        require(restored, || at("undo does not restore".to_owned()))?;
        play.make(played);
    }
    Ok(())
}

fn position_laws<G: Game>(play: &Play<G>) -> Result<(), String> {
    let (game, position) = (play.game(), play.now());
    let read = game.read_position(&game.write_position(position));
    require(read == Ok(*position), || {
        format!("the position reads back as {read:?}")
    })?;
    let is_over = game.outcome(position).is_some();
    require(is_over == game.legal_moves(position).is_empty(), || {
        "over is not the same as having no move".into()
    })?;
    let scene = game.scene(position);
    let titles = scene.sites.iter().filter_map(|site| site.title.as_ref());
    titles
        .chain(&scene.notes)
        .chain([&play.status()])
        .try_for_each(is_worded)
}

fn pick_laws<G: Game>(game: &G, position: &G::Position, moves: &[G::Move]) -> Result<(), String> {
    let scene = game.scene(position);
    let mut named = FxHashMap::default();
    for (index, &played) in moves.iter().enumerate() {
        let paths = game.pick_paths(position, played);
        require(paths.contains(&game.picks(position, played)), || {
            format!("{played:?} lacks its own picks")
        })?;
        for path in paths {
            require(!path.is_empty(), || format!("{played:?} has no picks"))?;
            for pick in &path {
                match pick {
                    Pick::Site(name) => require(scene.site(name).is_some(), || {
                        format!("there is no site {name}")
                    })?,
                    Pick::Choice(code) => is_worded(&Message::new(format!("choice-{code}")))?,
                }
            }
            let rival = named.insert(path, index).filter(|other| *other != index);
            require(rival.is_none(), || {
                format!("{played:?} shares its picks with another move")
            })?;
        }
    }
    Ok(())
}

fn move_laws<G: Game>(game: &G, position: &G::Position, played: G::Move) -> Result<(), String> {
    let text = game.write_move(position, played);
    let words = game
        .split_line(&text)
        .map_err(|why| format!("{text} is unreadable: {why:?}"))?;
    let read: Vec<_> = words
        .iter()
        .map(|word| game.read_move(position, word))
        .collect();
    require(read == [Ok(played)], || {
        format!("{text} reads back as {read:?}")
    })?;
    let after = game.play(position, played);
    let is_conserved =
        game.material(position) == game.material(&after) + game.removes(position, played);
    require(is_conserved, || {
        format!("{text} does not conserve material")
    })?;
    let contents = |scene: &Scene| {
        scene
            .sites
            .iter()
            .map(|site| site.content)
            .collect::<Vec<Content>>()
    };
    let last_frame = game.trace(position, played).last().map(contents);
    require(last_frame == Some(contents(&game.scene(&after))), || {
        format!("the trace of {text} ends elsewhere")
    })
}

fn is_worded(message: &Message) -> Result<(), String> {
    let worded = Language::ALL
        .iter()
        .all(|language| message.try_text(*language).is_some());
    require(worded, || format!("{message:?} has no words"))
}
