//! Tunes the evaluation of each game named after `--`, and rewrites its file in `engine/weights/`.
//!
//! The computer plays itself with the present weights, and logistic regression then fits new ones to
//! how each position turned out. Better weights give better games, so run it a few times over.

use std::error::Error;
use std::fmt::Write;

use siembra_engine::catalog::{self, GameEntry, Rules};
use siembra_engine::evaluation::Term;
use siembra_engine::solve::GameResult;
use siembra_engine::{Random, Side};

const POSITIONS: usize = 150_000;
const NODES: u64 = 2_000;
const MOST_PLIES: usize = 300;
/// How much of a position's worth is learnt from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.85;
/// A score of 400 stands for odds of ten to one, as in Elo ratings.
const POINTS_PER_LOGIT: f32 = 400.0 / std::f32::consts::LN_10;
const PASSES: usize = 8;
const STEP: f32 = 0.06;

struct Example {
    terms: Vec<Term>,
    /// The mover's expected share of the point.
    worth: f32,
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// A share of the point as `side` sees it, from the first side's, or the other way round.
fn seen_by(side: Side, share: f32) -> f32 {
    match side {
        Side::First => share,
        Side::Second => 1.0 - share,
    }
}

fn play_one(
    entry: &GameEntry,
    random: &mut Random,
    examples: &mut Vec<Example>,
) -> Result<(), Box<dyn Error>> {
    let variant = random.choose(&entry.variants()).cloned();
    let rules: Rules = variant.filter(|_| random.below(2) == 0).unwrap_or_default();
    let game = entry.with_rules(&rules).map_err(|why| format!("{why:?}"))?;
    let mut play = game.open(None).map_err(|why| format!("{why:?}"))?;
    let (opening, mut seen) = (random.within(2..=8), Vec::new());
    while let Some(mover) = play.mover().filter(|_| play.plies() < MOST_PLIES)
        && let Some((best, score)) = play.opinion(NODES)
    {
        // Random moves show it the positions that weaker players reach.
        let is_random = play.plies() < opening || random.below(16) == 0;
        let hope = seen_by(mover, logistic(score as f32 / POINTS_PER_LOGIT));
        seen.push((play.terms(), mover, hope, is_random));
        let any = is_random.then(|| random.choose(&play.legal_moves()).cloned());
        let played = any.flatten().unwrap_or(best);
        play.play_move(&played).map_err(|why| format!("{why:?}"))?;
    }
    let result = |ending| GameResult::of_ending(ending, Side::First).sign();
    let mut later = play
        .outcome()
        .map(|it| (1 + result(it.ending)) as f32 / 2.0);
    for (terms, mover, hope, is_random) in seen.into_iter().rev() {
        let sequel = later.filter(|_| !is_random).unwrap_or(hope);
        let share = hope + HINDSIGHT * (sequel - hope);
        later = Some(share);
        let worth = seen_by(mover, share);
        examples.push(Example { terms, worth });
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Weight {
    logits: f32,
    squared_slopes: f32,
}

/// Stochastic gradient descent, with steps that shrink for each weight as it is used (AdaGrad).
fn fit(examples: &mut [Example], random: &mut Random) -> Vec<Vec<Weight>> {
    let mut rows: Vec<Vec<Weight>> = Vec::new();
    for example in &*examples {
        rows.resize(example.terms.len(), Vec::new());
        for (row, term) in rows.iter_mut().zip(&example.terms) {
            row.resize(row.len().max(term.case + 1), Weight::default());
        }
    }
    for _ in 0..PASSES {
        random.shuffle(examples);
        for Example { terms, worth } in &*examples {
            let part =
                |(row, term): (&Vec<Weight>, &Term)| row[term.case].logits * term.amount as f32;
            let error = logistic(rows.iter().zip(terms).map(part).sum()) - worth;
            for (row, term) in rows.iter_mut().zip(terms) {
                let (weight, slope) = (&mut row[term.case], error * term.amount as f32);
                weight.squared_slopes += slope * slope;
                weight.logits -= STEP * slope / (weight.squared_slopes + 0.1).sqrt();
            }
        }
    }
    rows
}

fn main() -> Result<(), Box<dyn Error>> {
    for id in std::env::args().skip(1).filter(|it| !it.starts_with('-')) {
        let entry = catalog::game(&id).ok_or_else(|| format!("there is no game {id}"))?;
        let (mut random, mut examples) = (Random::new(0), Vec::new());
        while examples.len() < POSITIONS {
            play_one(entry, &mut random, &mut examples)?;
        }
        let mut text = "// Written by benches/tune.rs: a row for each term.\n&[\n".to_owned();
        for row in fit(&mut examples, &mut random) {
            let points = |weight: &Weight| (weight.logits * POINTS_PER_LOGIT).round() as i16;
            writeln!(text, "    &{:?},", Vec::from_iter(row.iter().map(points)))?;
        }
        let file = format!("{}/weights/{id}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(&file, text + "]\n")?;
        println!("Wrote {file}");
    }
    Ok(())
}
