//! A game's A4 sheet: its empty board, and its pieces to cut out, at one scale.

use anyhow::Result;
use siembra_engine::catalog::{AnyGame, GameEntry, Rules};
use siembra_engine::scene::{Content, PITCH, Piece, Point, Shape, Site, Surface};
use siembra_engine::{Random, Scene};

use super::figures::image;
use super::output::Output;
use super::words::{Words, escape};

/// The space on the paper for the board and pieces, in CSS pixels: 180 mm by 205 mm.
const BOARD_AREA: (f64, f64) = (680.0, 775.0);
/// The space for the small picture of the starting position.
const START_PICTURE_AREA: (f64, f64) = (210.0, 120.0);
/// This prints a piece 30 mm across, which is large enough to handle.
const MAX_SCALE: f64 = 1.5;

pub fn draw(output: &mut Output, words: &Words, entry: &GameEntry) -> Result<String> {
    let language = words.language;
    let game = entry.with_rules(&Rules::new())?;
    let (start, full) = (game.open(None)?.scene(), with_all_pieces(game.as_ref())?);
    let mut board = full.clone();
    board.surface = Surface::Paper;
    let mut seeds = 0;
    for site in &mut board.sites {
        site.mark = None;
        match site.content {
            Content::Piece(Piece::Dot(_)) => continue,
            Content::Seeds(count) => seeds += count,
            _ => {}
        }
        site.content = Content::Empty;
    }
    let pieces = pieces(&full, seeds);
    let height = board.height + pieces.as_ref().map_or(0, |scene| scene.height);
    let scale = (BOARD_AREA.0 / f64::from(board.width))
        .min(BOARD_AREA.1 / f64::from(height))
        .min(MAX_SCALE);
    let advice = match &pieces {
        Some(_) if seeds > 0 => words.with("sheet-seeds", &[("count", &seeds.to_string())])?,
        Some(_) => words.get("sheet-pieces")?,
        None => words.get("sheet-pencils")?,
    };
    // The board is printed empty, so a small one shows where the pieces begin.
    let mut key = String::new();
    if pieces.is_some() && occupied_sites(&start) > 0 {
        let scale = (START_PICTURE_AREA.0 / f64::from(start.width))
            .min(START_PICTURE_AREA.1 / f64::from(start.height));
        key = format!(
            r#"<figure class="key">{}<figcaption>{}</figcaption></figure>"#,
            image(output, &start, scale, language),
            words.get("line-start")?,
        );
    }
    Ok(format!(
        r#"<div class="sheet"><h1>{}</h1><p class="row no-print"><button class="button primary" data-print hidden>{}</button><a class="button" href="{}.html">{}</a></p>{key}<p>{}</p>{}<p class="cut">{advice}</p>{}</div>"#,
        escape(&entry.name().text(language)),
        words.get("print")?,
        entry.id,
        words.get("sheet-chapter")?,
        escape(&entry.brief().text(language)),
        image(output, &board, scale, language),
        pieces.map_or(String::new(), |scene| {
            let source = output.add_shared_file("svg", scene.silent_svg());
            let width = (f64::from(scene.width) * scale).round();
            format!(r#"<img src="{source}" alt="" width="{width}">"#)
        }),
    ))
}

fn occupied_sites(scene: &Scene) -> usize {
    let sites = scene.sites.iter();
    sites.filter(|site| site.content != Content::Empty).count()
}

/// A position that shows every piece: the start, unless the game begins with an empty board.
fn with_all_pieces(game: &dyn AnyGame) -> Result<Scene> {
    const TRIES: usize = 200;
    let mut play = game.open(None)?;
    let mut fullest = play.scene();
    if occupied_sites(&fullest) > 0 {
        return Ok(fullest);
    }
    // Play at random, undoing any move that adds no piece, and back up when the game ends.
    let mut random = Random::new(0);
    for _ in 0..TRIES {
        let before = occupied_sites(&play.scene());
        let Some(played) = random.choose(&play.legal_moves()).cloned() else {
            for _ in 0..3 {
                play.undo();
            }
            continue;
        };
        play.play_move(&played)?;
        let scene = play.scene();
        if occupied_sites(&scene) <= before {
            play.undo();
        } else if occupied_sites(&scene) > occupied_sites(&fullest) {
            fullest = scene;
        }
    }
    Ok(fullest)
}

/// The pieces to cut out, in rows and grouped by kind. If any covers several cells, they all keep
/// their places on the board instead.
fn pieces(full: &Scene, seeds: u16) -> Option<Scene> {
    let piece_on = |site: &Site| match site.content {
        Content::Piece(Piece::Dot(_)) | Content::Empty | Content::Seeds(_) => None,
        Content::Piece(piece) => Some((piece, site.at)),
    };
    let mut laid: Vec<_> = full.sites.iter().filter_map(piece_on).collect();
    let mut height = full.height;
    if !laid
        .iter()
        .any(|(piece, _)| matches!(piece, Piece::Block(_)))
    {
        laid.sort_by_key(|(piece, _)| format!("{piece:?}"));
        let across = (full.width / PITCH).max(1);
        for (index, (_, at)) in (0..).zip(&mut laid) {
            *at = Point::new(
                index % across * PITCH + PITCH / 2,
                index / across * PITCH + PITCH / 2,
            );
            height = at.y + PITCH / 2;
        }
    }
    let mut scene = Scene::new(full.width, height, Surface::Paper);
    for (index, (piece, at)) in laid.into_iter().enumerate() {
        let site = Site::new(index.to_string(), at, Shape::Bare, Content::Piece(piece));
        scene.sites.push(site);
    }
    if seeds > 0 {
        let pitch = PITCH / 2;
        let across = full.width / pitch;
        for index in 0..i32::from(seeds) {
            let at = Point::new(
                index % across * pitch + pitch / 2,
                index / across * pitch + pitch / 2,
            );
            let site = Site::new(index.to_string(), at, Shape::Bare, Content::Seeds(1));
            scene.sites.push(site);
            scene.height = at.y + pitch / 2;
        }
    }
    (!scene.sites.is_empty()).then_some(scene)
}
