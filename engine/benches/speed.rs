//! Prints the table of `docs/performance.md`. Name sections after `--` to run only those.
//!
//! Figures are CPU time on one thread, so that other work on the machine disturbs them less. Only
//! Kalah's long search uses every core.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use cpu_time::{ProcessTime, ThreadTime};
use siembra_engine::Random;
use siembra_engine::catalog::{self, AnyGame, Rules};
use siembra_engine::exercise::{Exercise, Task};
use siembra_engine::solve::{Effort, Strength};
use siembra_engine::tables::{Table, Tables};

const SECTIONS: [(&str, fn()); 7] = [
    ("pegs", pegs),
    ("exercises", exercises),
    ("random", random_games),
    ("perft", perft),
    ("opponent", opponent),
    ("kalah", kalah),
    ("exact", exact),
];
const SEEDS: u32 = 100;

fn main() {
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with('-'))
        .collect();
    println!("| Work | Measured |\n|---|---|");
    for (name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            run();
        }
    }
}

fn row(work: &str, measured: &str) {
    println!("| {work} | {measured} |");
}

/// In seconds.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = ThreadTime::now();
    let result = work();
    (began.elapsed().as_secs_f64(), result)
}

/// In millions a second: the best of three runs, as the baselines were measured.
fn rate(count: impl Fn() -> u64) -> f64 {
    let runs = [(); 3].map(|()| timed(&count));
    runs.iter()
        .map(|&(seconds, count)| count as f64 / seconds / 1e6)
        .fold(0.0, f64::max)
}

fn game(id: &str, options: &[(&str, &str)]) -> Box<dyn AnyGame> {
    let rules: Rules = options
        .iter()
        .map(|&(key, value)| (key.to_owned(), value.into()))
        .collect();
    catalog::game(id).expect(id).with_rules(&rules).expect(id)
}

fn slowest(work: &str, cases: Vec<(f64, String)>) {
    if let Some((seconds, name)) = cases.iter().max_by(|one, other| one.0.total_cmp(&other.0)) {
        row(
            work,
            &format!("{:.1} ms at most, for {name}", 1e3 * seconds),
        );
    }
}

fn p99(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[(seconds.len() * 99).div_ceil(100) - 1]
}

fn blind_answer(exercise: &Exercise, task: &Task, random: &mut Random) -> String {
    let parts = task.problem.parts.iter();
    let mut words: Vec<_> = parts
        .filter_map(|part| random.choose(&part.options).cloned())
        .collect();
    while task.problem.parts.is_empty()
        && words.len() < 30
        && let Ok(progress) = exercise.step(&task.problem, &words.join(" "))
        && let Some(chosen) = random.choose(&progress.play.legal_moves())
    {
        words.push(chosen.clone());
    }
    words.join(" ")
}

fn exercises() {
    let (mut first_uses, mut posing, mut marking) =
        (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
    let only = std::env::var("SIEMBRA_ONLY").unwrap_or_default();
    let is_chosen = |exercise: &&Exercise| only.split(',').any(|part| exercise.id.contains(part));
    for exercise in catalog::exercises().iter().filter(is_chosen) {
        for level in 1..=exercise.levels {
            let name = format!("`{}` {level}", exercise.id);
            let pose = |seed| exercise.practice(level, seed).expect(&name);
            first_uses.push((timed(|| pose(SEEDS)).0, name.clone()));
            let (mut poses, mut marks, mut random) = (Vec::new(), Vec::new(), Random::new(0));
            for (seconds, task) in (0..SEEDS).map(|seed| timed(|| pose(seed))) {
                poses.push(seconds);
                let right = exercise.solution(&task.problem).expect(&name).answer;
                for answer in [right, blind_answer(exercise, &task, &mut random)] {
                    let (seconds, verdict) = timed(|| exercise.check(&task.problem, &answer));
                    assert!(verdict.expect(&name).explanation.is_some(), "{name}");
                    marks.push(seconds);
                }
            }
            let is_the_article_s =
                exercise.id.contains("displacement") || exercise.id.contains("tchuka");
            posing.push((p99(poses), name.clone()));
            marking[usize::from(is_the_article_s)].push((p99(marks), name));
        }
    }
    let [others, of_the_article] = marking;
    slowest("Posing, p99 of each exercise and level", posing);
    slowest("Posing first, which makes the tables", first_uses);
    slowest(
        "Marking and explaining displacement and Tchuka, p99",
        of_the_article,
    );
    slowest("Marking and explaining any other, p99", others);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim()
            .strip_suffix(" kB")?
            .parse::<u64>()
            .ok()
    });
    let measured = peak.map_or("not measured: it needs Linux".to_owned(), |kb| {
        format!("{} MB", kb >> 10)
    });
    row("The engine's peak memory, every exercise posed", &measured);
}

fn openspiel(game: &str) -> Option<f64> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/openspiel_rollouts.py");
    let output = Command::new(python).args([script, game]).output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

fn random_games() {
    for (id, options, theirs) in [
        ("wari", &[("starving", "no-capture")][..], "oware"),
        (
            "kalah",
            &[("seeds", "4"), ("early_stop", "false")],
            "mancala",
        ),
        (
            "nine-mens-morris",
            &[("flying", "true"), ("all_in_mills", "takeable")],
            "nine_mens_morris",
        ),
    ] {
        let game = game(id, options);
        let ours = rate(|| game.random_games(1, 50_000));
        let measured = match openspiel(theirs) {
            Some(theirs) => format!("{:.1}× OpenSpiel's {theirs:.1}", ours / theirs),
            None => "no OpenSpiel to compare: `pip install open_spiel`".to_owned(),
        };
        row(
            &format!("Random games of `{id}`"),
            &format!("{ours:.1} million moves/s, {measured}"),
        );
    }
}

fn perft() {
    for (id, options, depth, (peer, baseline)) in [
        (
            "wari",
            &[("starving", "no-capture")][..],
            10,
            ("Aalina", 11.0),
        ),
        ("kalah", &[("early_stop", "false")], 10, ("Irving", 62.0)),
        ("abalone", &[], 4, ("Qenolaba", 58.0)),
    ] {
        let game = game(id, options);
        let ours = rate(|| game.perft(depth));
        let measured = format!(
            "{ours:.0} million leaves/s, {:.1}× {peer}'s {baseline}",
            ours / baseline
        );
        row(&format!("Perft {depth} of `{id}`"), &measured);
    }
}

fn opponent() {
    let mut cases = Vec::new();
    for entry in catalog::games().filter(|entry| entry.sides.len() == 2) {
        for rules in entry.variants() {
            let Ok(mut play) = entry.with_rules(&rules).and_then(|game| game.open(None)) else {
                continue;
            };
            let (mut random, mut longest) = (Random::new(0), 0.0_f64);
            while let Some(chosen) = random
                .choose(&play.legal_moves())
                .filter(|_| play.plies() < 25)
            {
                if play.plies() % 8 == 0 {
                    longest = longest.max(timed(|| play.reply(Strength::Hard, 0)).0);
                }
                play.play_move(chosen).expect(chosen);
            }
            cases.push((
                longest,
                format!("`{}` {}", entry.id, serde_json::json!(rules)),
            ));
        }
    }
    slowest("The computer's move, each game and option", cases);
}

/// The game's table from the folder in `SIEMBRA_TABLES`, if it is there.
fn stored(game: &dyn AnyGame) -> Option<(String, Table)> {
    let (folder, name) = (
        std::env::var_os("SIEMBRA_TABLES")?,
        game.stored_table()?.name(),
    );
    let file = |part| Path::new(&folder).join(format!("{name}/{part:02}.table"));
    let mut table = Table::default();
    while let Ok(bytes) = std::fs::read(file(table.parts())) {
        table.push(Arc::new(bytes));
    }
    Some((name, table))
}

/// The share of positions that a request proves, in the computer's games against itself.
fn exact() {
    const GAMES: u64 = 6;
    const SAMPLES: usize = 8;
    const MOST_PLIES: usize = 400;
    for entry in catalog::games().filter(|entry| entry.sides.len() == 2) {
        let game = game(entry.id, &[]);
        let tables: Tables = stored(game.as_ref()).into_iter().collect();
        let mut proved = Vec::new();
        for seed in 0..GAMES {
            let mut play = game.open(None).expect("it starts");
            play.consult(&tables);
            // A weak opening makes the games differ.
            let strength = |plies| {
                if plies < 2 {
                    Strength::Easy
                } else {
                    Strength::Hard
                }
            };
            while play.plies() < MOST_PLIES
                && let Some(reply) = play.reply(strength(play.plies()), seed)
            {
                play.play_move(&reply).expect("it is legal");
            }
            let length = play.plies();
            for sample in (0..SAMPLES).rev() {
                while play.plies() > length * (2 * sample + 1) / (2 * SAMPLES) {
                    play.undo();
                }
                proved.push(play.analyse(Effort::Page, &mut |_| ()).exact);
            }
        }
        let count = proved.iter().filter(|&&exact| exact).count();
        let measured = format!("{count} of {}", proved.len());
        row(&format!("Positions proved in `{}`", entry.id), &measured);
    }
}

fn kalah() {
    let play = game("kalah", &[("seeds", "4"), ("early_stop", "false")])
        .open(None)
        .expect("it starts");
    let (began, cpu) = (Instant::now(), ProcessTime::now());
    let value = play.value(u64::MAX);
    let [seconds, cpu] = [began.elapsed(), cpu.elapsed()].map(|it| it.as_secs_f64());
    assert_eq!(value.and_then(|value| value.margin), Some(8));
    let cores = rayon::current_num_threads();
    let measured = format!("{seconds:.1} s on {cores} cores, {cpu:.1} s of CPU");
    row("Kalah(6,4) from nothing", &measured);
}

/// It runs first, as the table is made only once.
fn pegs() {
    let play = game("english-solitaire", &[])
        .open(None)
        .expect("it starts");
    let (seconds, value) = timed(|| play.value(0));
    assert!(value.is_some());
    row(
        "Every winnable English solitaire position",
        &format!("{seconds:.2} s"),
    );
}
