//! Plays matches between the computer and another player. See `docs/performance.md`.

mod players;

use std::error::Error;
use std::io::stdin;

use siembra_engine::catalog::{self, Rules};
use siembra_engine::solve::{GameResult, Strength};
use siembra_engine::{AnyPlay, Random, Side};

use self::players::{Answer, Player, Program, Question};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Give STRENGTH OTHER GAMES GAME..., where
  OTHER is a strength, `novice`, or the command of a program that plays, and
  GAME is an id, perhaps with options: kalah,seeds=4,early_stop=false
Or give `serve STRENGTH`, to be such a program.";
/// Each pair of games opens with so many random moves, so that the pairs differ.
const OPENING: usize = 4;
/// The most level of so many openings is played, since a lopsided one is won by either player.
const OPENINGS_TRIED: usize = 8;
/// A longer game counts as a draw.
const MOST_PLIES: usize = 400;

fn open(game: &str, moves: &[String]) -> Result<Box<dyn AnyPlay>> {
    let (id, options) = game.split_once(',').unwrap_or((game, ""));
    let options = options.split(',').filter_map(|it| it.split_once('='));
    let value = |text: &str| text.parse().unwrap_or_else(|_| text.into());
    let rules: Rules = options
        .map(|(key, it)| (key.to_owned(), value(it)))
        .collect();
    let entry = catalog::game(id).ok_or_else(|| format!("there is no game {id}"))?;
    let play = (entry.with_rules(&rules)).and_then(|game| game.replay(None, moves));
    Ok(play.map_err(|why| format!("{why:?}"))?)
}

fn opening(game: &str, seed: u64) -> Result<Vec<String>> {
    let (mut random, mut tried) = (Random::new(seed), Vec::new());
    for _ in 0..OPENINGS_TRIED {
        let mut moves = Vec::new();
        for _ in 0..OPENING {
            moves.extend(random.choose(&open(game, &moves)?.legal_moves()).cloned());
        }
        let opinion = open(game, &moves)?.opinion(5_000);
        tried.extend(opinion.map(|(_, score)| (score.abs(), moves)));
    }
    let most_level = tried.into_iter().min_by_key(|(lead, _)| *lead);
    Ok(most_level.map(|(_, moves)| moves).unwrap_or_default())
}

#[derive(Default)]
struct Clock {
    moves: u32,
    seconds: f64,
    longest: f64,
}

impl Clock {
    fn add(&mut self, seconds: f64) {
        self.moves += 1;
        self.seconds += seconds;
        self.longest = self.longest.max(seconds);
    }

    fn mean(&self) -> f64 {
        self.seconds / f64::from(self.moves.max(1))
    }
}

/// The result for the first of `players`, who takes `side`.
fn play_one(
    game: &str,
    (seed, side): (u64, Side),
    players: &mut [Player; 2],
    clocks: &mut [Clock; 2],
) -> Result<GameResult> {
    let mut question = Question {
        game: game.to_owned(),
        moves: opening(game, seed)?,
        seed,
        seconds: 0.0,
    };
    let mut play = open(game, &question.moves)?;
    while let Some(mover) = play.mover().filter(|_| play.plies() < MOST_PLIES) {
        let seat = usize::from(mover != side);
        // A player that can be told how long to think gets our own mean time.
        question.seconds = clocks[0].mean();
        match players[seat].answer(play.as_ref(), &question)? {
            Answer::Move { played, seconds } => {
                clocks[seat].add(seconds);
                play.play_move(&played).map_err(|why| format!("{why:?}"))?;
                question.moves.push(played);
            }
            Answer::Over { returns } => return Ok(GameResult::of_margin(returns[side.index()])),
        }
    }
    let ending = play.outcome().map(|outcome| outcome.ending);
    Ok(ending.map_or(GameResult::Draw, |it| GameResult::of_ending(it, side)))
}

fn play_match(game: &str, games: u64, players: &mut [Player; 2]) -> Result<()> {
    let (mut counts, mut clocks) = ([0_u32; 3], Default::default());
    for number in 0..games {
        let pairing = (number / 2, Side::BOTH[number as usize % 2]);
        counts[play_one(game, pairing, players, &mut clocks)? as usize] += 1;
    }
    let ([lost, drawn, won], [ours, theirs]) = (counts, clocks);
    println!(
        "| {game} | {:.0}% | {won} | {drawn} | {lost} | {:.0} | {:.0} | {:.0} |",
        f64::from(100 * won + 50 * drawn) / games as f64,
        1e3 * ours.mean(),
        1e3 * ours.longest,
        1e3 * theirs.mean(),
    );
    Ok(())
}

fn strength(number: &str) -> Option<Player> {
    Strength::from_number(number.parse().ok()?).map(Player::Computer)
}

fn serve(mut player: Player) -> Result<()> {
    for line in stdin().lines() {
        let question: Question = serde_json::from_str(&line?)?;
        let play = open(&question.game, &question.moves)?;
        let answer = player.answer(play.as_ref(), &question)?;
        println!("{}", serde_json::to_string(&answer)?);
    }
    Ok(())
}

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    match words.as_slice() {
        [word, number] if word == "serve" => serve(strength(number).ok_or(USAGE)?),
        [ours, other, count, games @ ..] => {
            let other = match strength(other) {
                Some(computer) => computer,
                None if other == "novice" => Player::Novice,
                None => Player::Program(Program::start(other)?),
            };
            let players = &mut [strength(ours).ok_or(USAGE)?, other];
            println!(
                "| Game | Points | Won | Drawn | Lost | Mean ms | Most ms | Other's mean ms |"
            );
            println!("|---|---|---|---|---|---|---|---|");
            (games.iter()).try_for_each(|game| play_match(game, count.parse()?, players))
        }
        _ => {
            println!("{USAGE}");
            Ok(())
        }
    }
}
