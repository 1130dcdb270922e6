//! The directives for what surrounds a chapter's prose: buttons, exercises, solutions and remarks.

use anyhow::{Context, Result};
use siembra_engine::catalog;

use super::chapter::Chapter;
use super::links;
use super::situation::{Situation, find_exercise};
use super::syntax::Directive;
use super::words::escape;

pub fn about(chapter: &mut Chapter, directive: &Directive) -> Result<String> {
    let text = directive.caption.context("the description is missing")?;
    chapter.info.description = text.to_owned();
    Ok(String::new())
}

fn button(class: &str, address: &str, label: &str) -> String {
    let (address, label) = (escape(address), escape(label));
    format!(r#"<a class="button small {class}" href="{address}">{label}</a>"#)
}

pub fn links(chapter: &mut Chapter, situation: &Situation) -> Result<String> {
    let (words, game) = (chapter.words, situation.entry()?.id);
    let language = words.language;
    let play = links::play(game, None, language);
    let mut buttons = button("primary", &play, &words.get("play")?);
    buttons += &button("", &format!("sheet-{game}.html"), &words.get("sheet")?);
    let mut html = format!(r#"<p class="row">{buttons}</p>"#);
    let exercises = catalog::exercises().iter().filter(|one| one.game == game);
    let exercises: Vec<_> = exercises
        .map(|one| {
            let address = links::practise(one.id, "", language);
            let title = escape(&one.title().text(language));
            format!(r#"<a href="{address}">{title}</a>"#)
        })
        .collect();
    if !exercises.is_empty() {
        html += &format!(
            "<p>{} {}</p>",
            words.get("practise")?,
            exercises.join(" · ")
        );
    }
    let placeholder = chapter.placeholder(html);
    Ok(format!(
        "\n\n<div class=\"ways-in no-print\">{placeholder}</div>\n\n"
    ))
}

/// The box that `exercise.js` fills with a task. Without scripts, it links to the practice page.
pub fn exercise(chapter: &mut Chapter, mut directive: Directive) -> Result<String> {
    let exercise = find_exercise(&directive.arguments.word("the exercise")?)?;
    let (key, value, rules) = match directive.arguments.take("preset") {
        Some(preset) => {
            let preset = exercise.preset(&preset)?;
            let rules = exercise.rules_under(&preset.options());
            ("preset", preset.id.to_owned(), rules)
        }
        None => {
            let level = directive.arguments.number("level")?.unwrap_or(1);
            exercise.check_level(level)?;
            ("level", level.to_string(), exercise.rules())
        }
    };
    if directive.arguments.flag("taught") {
        let file = chapter.location.file.clone();
        chapter.output.lessons.insert(exercise.id, file);
    }
    directive.arguments.finish()?;
    let (words, id) = (chapter.words, exercise.id);
    let language = words.language;
    let practice = links::practise(id, &format!("{key}={value}"), language);
    let html = format!(
        r#"<section class="try card no-print" data-exercise="{id}" data-{key}="{value}"><p class="eyebrow">{}</p><h3>{}</h3><p>{}</p><p class="row">{}{}</p></section>"#,
        words.get("try")?,
        escape(&exercise.title().text(language)),
        escape(&rules.text(language)),
        button("", &practice, &words.get("practice-page")?),
        button("quiet", &links::api(), &words.get("through-the-api")?),
    );
    Ok(format!("\n\n<div>{}</div>\n\n", chapter.placeholder(html)))
}

fn open(chapter: &mut Chapter, opening: &str, closing: &'static str) -> String {
    chapter.open.push((closing, chapter.location.clone()));
    format!("\n\n{opening}\n\n")
}

pub fn end(chapter: &mut Chapter) -> Result<String> {
    let (closing, _) = chapter.open.pop().context("no box is open")?;
    Ok(format!("\n\n{closing}\n\n"))
}

pub fn row(chapter: &mut Chapter) -> String {
    open(chapter, r#"<div class="side-by-side">"#, "</div>")
}

pub fn solution(chapter: &mut Chapter, directive: &Directive) -> Result<String> {
    let label = match directive.caption {
        Some(label) => escape(label),
        None => chapter.words.get("solution")?,
    };
    let opening = format!(r#"<details class="solution"><summary>{label}</summary>"#);
    Ok(open(chapter, &opening, "</details>"))
}

pub fn classroom(chapter: &mut Chapter, directive: &mut Directive) -> Result<String> {
    let (words, arguments) = (chapter.words, &mut directive.arguments);
    let ages = words.with("from-age", &[("age", &arguments.require("age")?)])?;
    let time = words.with("minutes", &[("minutes", &arguments.require("minutes")?)])?;
    let opening = format!(
        "<section class=\"classroom\">\n\n## {}\n\n\
         <p class=\"row\"><span class=\"badge\">{ages}</span> <span class=\"badge\">{time}</span></p>",
        words.get("classroom")?,
    );
    Ok(open(chapter, &opening, "</section>"))
}

/// A one-line note on how we settled an unclear rule, or on a mistake in the sources.
pub fn remark(chapter: &mut Chapter, directive: &Directive) -> Result<String> {
    let label = chapter.words.get(&directive.name)?;
    let text = chapter
        .caption(directive)
        .context("the remark is missing")?;
    Ok(format!(
        "\n\n<div class=\"remark\">\n\n**{label}** {text}\n\n</div>\n\n"
    ))
}
