//! The tool behind `book/author`: checking and previewing chapters, and asking the engine.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use siembra_engine::solve::{self, Effort, Strength};
use siembra_engine::{AnyPlay, Language, catalog};

use super::output::Output;
use super::situation::Situation;
use super::syntax::Arguments;
use super::{BuildOptions, grundy};

const USAGE: &str = "\
Usage: book/author [CHAPTER...]    check chapters (all by default) and write them to target/book
         slow                      also work out the values marked slow
         from=DIR to=DIR           read DIR/LANGUAGE, or write elsewhere
       book/author list            the games, their options and their exercises
       book/author ask SITUATION       a position, its moves and their values; or a task and its solution
         answer=MOVES              mark this answer to the task
         sample=SEED strength=3,2  let the computer play on to the end
         grundy                    also give the Grundy value
         slow                      think for a minute, not a second
A SITUATION is written as in a directive: game=wari after='c F', exercise=tchuka-solve level=2 seed=7.
See docs/writing-the-book.md.";

pub fn run(words: &[String]) -> Result<()> {
    let mut arguments = Arguments::of(words);
    if arguments.flag("--help") || arguments.flag("-h") {
        println!("{USAGE}");
        Ok(())
    } else if arguments.flag("list") {
        list();
        Ok(())
    } else if arguments.flag("ask") {
        ask(arguments)
    } else {
        preview(arguments)
    }
}

fn preview(mut arguments: Arguments) -> Result<()> {
    arguments.flag("all");
    let folder = PathBuf::from(arguments.take("to").unwrap_or("target/book".into()));
    let options = BuildOptions {
        sources: arguments.take("from").unwrap_or("book".into()).into(),
        // Several previews may be running at once.
        scratch: folder.join(format!("mdbook-{}", std::process::id())),
        check_slow_values: arguments.flag("slow"),
        only: std::mem::take(&mut arguments.words),
    };
    arguments.finish()?;
    let output = options.build()?;
    output.write_files(&folder)?;
    output.write_teaching(&folder)?;
    for name in &options.only {
        let is_built = |file: &String| Some(file.as_ref()) == Path::new(name).file_stem();
        ensure!(
            output.chapters.iter().any(is_built),
            "{name} is not a chapter in SUMMARY.md, or has no file"
        );
    }
    for warning in output
        .slow_directives
        .iter()
        .filter(|_| !options.check_slow_values)
    {
        println!("{warning}, in every build: use a smaller position, or mark the value slow");
    }
    for warning in &output.warnings {
        println!("warning: {warning}");
    }
    let first = output.chapters.first().map_or("index", String::as_str);
    let page = format!("{}/{first}.html", Language::default().code());
    let page = std::path::absolute(folder.join(page))?;
    println!("Open file://{}", page.display());
    output.fail_on_faults()
}

fn list() {
    for game in catalog::games() {
        let options = game.options.iter();
        let options: Vec<_> = options
            .map(|one| format!("{}={}", one.key, one.default_value()))
            .collect();
        println!(
            "{} ({}) {}",
            game.id,
            game.sides.join(", "),
            options.join(" ")
        );
        for one in catalog::exercises()
            .iter()
            .filter(|one| one.game == game.id)
        {
            let presets: Vec<_> = one.presets.iter().map(|preset| preset.id).collect();
            println!(
                "    {}: {:?}, {} levels, presets {presets:?}",
                one.id,
                one.kind(),
                one.levels
            );
        }
    }
}

fn ask(mut arguments: Arguments) -> Result<()> {
    let situation = Situation::default().changed_by(&mut arguments)?;
    let mut play = situation.play()?;
    if let Some(seed) = arguments.number("sample")? {
        let strengths = arguments.take("strength").unwrap_or("3,2".into());
        let strengths = strengths
            .split(',')
            .filter_map(|one| Strength::from_number(one.parse().ok()?));
        play_on(play.as_mut(), seed, &strengths.collect::<Vec<_>>())?;
    }
    let line: Vec<_> = play.line().into_iter().map(|ply| ply.text).collect();
    println!("line: {}", line.join(" "));
    println!("position: {}", play.position());
    println!("status: {}", play.status().text(Language::default()));
    println!("legal: {}", play.legal_moves().join(" "));
    if situation.is_exercise() {
        describe_task(&situation, arguments.take("answer"))?;
    } else {
        let effort = if arguments.flag("slow") {
            Effort::Command
        } else {
            Effort::Page
        };
        describe_value(play.as_ref(), effort);
        if arguments.flag("grundy") {
            let value = grundy::value(&mut Output::default(), &situation)?;
            println!("grundy: {value}");
        }
    }
    arguments.finish()
}

fn play_on(play: &mut dyn AnyPlay, seed: u64, strengths: &[Strength]) -> Result<()> {
    ensure!(!strengths.is_empty(), "a strength is from 0 to 3");
    while let Some(side) = play.mover() {
        let strength = strengths[side.index() % strengths.len()];
        let Some(reply) = play.reply(strength, seed << 16 | play.plies() as u64) else {
            break;
        };
        play.play_move(&reply)?;
    }
    Ok(())
}

fn describe_value(play: &dyn AnyPlay, effort: Effort) {
    let value = |result, margin: Option<i32>, plies: Option<u32>| {
        let margin = margin.map_or(String::new(), |margin| format!(", margin {margin}"));
        let plies = plies.map_or(String::new(), |plies| format!(", plies {plies}"));
        format!("{}{margin}{plies}", solve::result_code(result))
    };
    let analysis = play.analyse(effort, &mut |_| {});
    println!(
        "result: {}",
        value(analysis.result, analysis.margin, analysis.plies)
    );
    for one in analysis.moves.iter().filter(|one| one.result.is_some()) {
        println!(
            "    {}: {}",
            one.text,
            value(one.result, one.margin, one.plies)
        );
    }
}

fn describe_task(situation: &Situation, answer: Option<String>) -> Result<()> {
    const SHOWN: usize = 8;
    let (exercise, task) = (situation.exercise()?, situation.task()?);
    println!("task: {}", serde_json::to_string(&task.problem)?);
    println!(
        "prompt: {}",
        exercise.statement(&task).text(Language::default())
    );
    if let Some(best) = exercise.solution(&task.problem)?.best {
        println!("best: {best}");
    }
    for answer in exercise.best_answers(&task.problem, SHOWN)? {
        println!("answer: {answer}");
    }
    if let Some(answer) = answer {
        let verdict = exercise.mark(&task.problem, &answer)?;
        let message = verdict.message.text(Language::default());
        println!(
            "verdict: {:?}, score {}. {message}",
            verdict.status, verdict.score
        );
    }
    Ok(())
}
