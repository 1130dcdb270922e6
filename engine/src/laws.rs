//! The invariants that every game must keep, checked along one random game.
//!
//! The generic functions only ask the game questions. The checks are in plain functions, which are
//! compiled once rather than for every game.

use rustc_hash::FxHashMap;

use crate::{AnyPlay, Game, Language, Message, Pick, Play, Random, Scene};

/// Reading a move back may list them all, so checking every one would be quadratic.
const MOVES_READ_BACK: usize = 6;

/// Describes the first law that a random game breaks, and where.
pub fn check<G: Game>(game: &G, seed: u64, most_plies: usize) -> Result<(), String> {
    let mut random = Random::new(seed);
    let mut play = Play::new(game.clone(), game.start());
    while play.plies() < most_plies {
        let position = play.position();
        match check_one_ply(&mut play, &mut random) {
            Ok(true) => {}
            Ok(false) => break,
            Err(law) => return Err(format!("{law}, at {position}")),
        }
    }
    Ok(())
}

/// Checks the present position and plays a random move. Returns false if there is none.
fn check_one_ply<G: Game>(play: &mut Play<G>, random: &mut Random) -> Result<bool, String> {
    let (game, position) = (play.game(), *play.now());
    let text = game.write_position(&position);
    let read = game.read_position(&text).map_err(refused)?;
    require(read == position, &text, "reads back as another position")?;
    let is_over = game.outcome(&position).is_some();
    require(
        is_over == game.legal_moves(&position).is_empty(),
        "being over",
        "is not the same as having no move",
    )?;
    require(
        play.terms().len() == game.weights().len(),
        "its evaluation",
        "does not have one row of weights for each term, so it needs tuning",
    )?;
    let scene = game.scene(&position);
    check_words(&scene, &play.status())?;

    let mut moves = play.moves();
    random.shuffle(&mut moves);
    let mut paths_seen = PathsSeen::default();
    for (index, &played) in moves.iter().enumerate() {
        let text = game.write_move(&position, played);
        let (picks, paths) = (
            game.picks(&position, played),
            game.pick_paths(&position, played),
        );
        require(paths.contains(&picks), &text, "lacks its own picks")?;
        paths_seen.add(&scene, index, &text, paths)?;
        if index < MOVES_READ_BACK {
            check_move(game, &position, played, &text)?;
        }
    }

    let Some(&played) = moves.first() else {
        return Ok(false);
    };
    let times_seen = play.times_seen(&position);
    play.make(played);
    play.undo();
    let is_restored = *play.now() == position && play.times_seen(&position) == times_seen;
    require(is_restored, "undo", "does not restore the position")?;
    play.make(played);
    Ok(true)
}

fn check_move<G: Game>(
    game: &G,
    position: &G::Position,
    played: G::Move,
    text: &str,
) -> Result<(), String> {
    let words = game.split_line(text).map_err(refused)?;
    require(words.len() == 1, text, "is not read as one move")?;
    let read = game.read_move(position, &words[0]).map_err(refused)?;
    require(read == played, text, "reads back as another move")?;
    let after = game.play(position, played);
    let is_conserved =
        game.material(position) == game.material(&after) + game.removes(position, played);
    require(is_conserved, text, "does not conserve material")?;
    let ends_there = ends_with(&game.trace(position, played), &game.scene(&after));
    require(ends_there, text, "has a trace that ends elsewhere")
}

/// The pick paths of one position, each with the index of its move.
#[derive(Default)]
struct PathsSeen(FxHashMap<Vec<Pick>, usize>);

impl PathsSeen {
    /// Checks that a move's paths can be touched in the scene, and belong to no other move.
    fn add(
        &mut self,
        scene: &Scene,
        index: usize,
        text: &str,
        paths: Vec<Vec<Pick>>,
    ) -> Result<(), String> {
        for path in paths {
            require(!path.is_empty(), text, "has no picks")?;
            for pick in &path {
                match pick {
                    Pick::Site(name) => require(scene.site(name).is_some(), name, "is not a site")?,
                    Pick::Choice(code) => is_worded(&Message::new(format!("choice-{code}")))?,
                }
            }
            let is_its_own = self
                .0
                .insert(path, index)
                .is_none_or(|other| other == index);
            require(is_its_own, text, "shares its picks with another move")?;
        }
        Ok(())
    }
}

fn ends_with(frames: &[Scene], scene: &Scene) -> bool {
    let contents =
        |scene: &Scene| -> Vec<_> { scene.sites.iter().map(|site| site.content).collect() };
    frames.last().map(contents) == Some(contents(scene))
}

fn check_words(scene: &Scene, status: &Message) -> Result<(), String> {
    let titles = scene.sites.iter().filter_map(|site| site.title.as_ref());
    titles
        .chain(&scene.notes)
        .chain([status])
        .try_for_each(is_worded)
}

fn is_worded(message: &Message) -> Result<(), String> {
    let worded = Language::ALL
        .iter()
        .all(|language| message.try_text(*language).is_some());
    match worded {
        true => Ok(()),
        false => Err(format!("{message:?} has no words")),
    }
}

fn refused(why: Message) -> String {
    format!("the game refuses what it wrote: {why:?}")
}

fn require(holds: bool, subject: &str, fault: &str) -> Result<(), String> {
    match holds {
        true => Ok(()),
        false => Err(format!("{subject} {fault}")),
    }
}
