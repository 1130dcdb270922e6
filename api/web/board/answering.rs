//! Answering a task on its board.

use askama::Template;
use siembra_engine::exercise::{Exercise, Kind, Problem, Progress, Status, Task, Verdict};
use siembra_engine::{Message, Refusal, catalog};

use super::review::{self, Again};
use super::{Chip, Controls, Html, Making, Picture, choices, exercise_of, labelled};
use crate::error::Result;
use crate::service::records;
use crate::service::view::ANSWER_LENGTH;
use crate::web::{Fields, Page};
use crate::workers::Lane;

/// Where an answer goes to be marked.
pub struct Sending {
    /// Without [`Page::root`]. It gets a POST, to be read by [`answer_of`].
    pub action: String,
    pub label: String,
}

/// What the last button does.
pub(super) enum Finish {
    Send(Sending),
    /// Marks it in place, and sets it beside a best line.
    Check,
    /// Marks it in place, under a review that already shows the best line.
    CheckAgain,
}

/// The board for a task of any kind. `fields` is the page's query, or a form that was refused.
pub async fn answering(
    page: &Page,
    task: &Task,
    fields: &Fields,
    sending: Sending,
) -> Result<Html> {
    let lane = &page.app().workers.class;
    draw(page, lane, task, fields, Finish::Send(sending)).await
}

/// The same, for a task whose solution the reader may see: it is marked in place, and nothing is kept.
pub async fn practising(page: &Page, task: &Task) -> Result<Html> {
    draw(
        page,
        &page.app().workers.open,
        task,
        page.query(),
        Finish::Check,
    )
    .await
}

/// The answer in a form that [`answering`] drew.
pub fn answer_of(form: &Fields) -> String {
    let parts = form
        .iter()
        .filter(|(name, _)| name.ends_with(choices::OPTION));
    let answers = parts.map(|(_, option)| option).chain(form.all("answer"));
    answers
        .filter(|words| !words.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The same, in the form of a draft, which may be unfinished.
pub fn answer_so_far(task: &Task, form: &Fields) -> String {
    match task.kind {
        Kind::Choices => choices::so_far(task, form),
        _ => form.text("answer").to_owned(),
    }
}

/// The board as an unmarked answer left it, to look at.
pub async fn unmarked(page: &Page, task: &Task, answer: &str) -> Result<Html> {
    let lane = &page.app().workers.class;
    if task.kind == Kind::Choices {
        return choices::answered(page, lane, task, answer, false).await;
    }
    let (exercise, problem, answer) = (exercise_of(task)?, task.problem.clone(), answer.to_owned());
    let at = move |answer: &str| Line::at(exercise, &problem, answer);
    let line = lane.run(move || at(&answer).or_else(|_| at(""))).await??;
    let play = line.progress.play.as_ref();
    super::still(page, &labelled(page, play, play.scene()))
}

pub(super) const AGAIN: &str = "again-";

pub(super) fn fields(task: &Task) -> Vec<String> {
    let names = ["answer", "kept", "shown", "wiped"]
        .into_iter()
        .chain(Making::FIELDS);
    names
        .map(str::to_owned)
        .chain(choices::fields(task))
        .collect()
}

pub(super) async fn draw(
    page: &Page,
    lane: &Lane,
    task: &Task,
    fields: &Fields,
    finish: Finish,
) -> Result<Html> {
    let prefix = if matches!(finish, Finish::CheckAgain) {
        AGAIN
    } else {
        ""
    };
    let mut names = self::fields(task);
    if matches!(finish, Finish::Check) {
        names.extend(review::FIELDS.map(str::to_owned));
    }
    let controls = Controls::new(page, fields, prefix, "board", &names);
    if task.kind == Kind::Choices {
        return choices::draw(page, lane, task, controls, finish).await;
    }

    let (exercise, problem, pressed) = (exercise_of(task)?, task.problem.clone(), controls.clone());
    let checks = finish.checks(&controls);
    let line = lane
        .run(move || Line::after(exercise, &problem, &pressed, checks))
        .await??;
    if let (Some(verdict), Finish::Check) = (&line.verdict, &finish) {
        return Marked::draw(page, task, verdict, &controls).await;
    }
    let (play, shown) = (line.progress.play.as_ref(), controls.number("shown"));
    let (scene, plies) = (labelled(page, play, play.scene()), play.plies());
    let said = line
        .refusal
        .as_ref()
        .or(line.verdict.as_ref().map(|verdict| &verdict.message));
    Html::of(&Answering {
        picture: Picture::to_move_on(page, &scene, &line.making, &controls).animating(
            page,
            play,
            shown.unwrap_or(plies)..plies,
        ),
        say: said
            .cloned()
            .unwrap_or_else(|| line.making.announcement(play, shown, page.language())),
        status: line.making.status(play),
        chips: Chip::of_answer(page, &line.progress, None),
        notes: scene.notes,
        notation: catalog::game(&task.game).map(|entry| entry.notation()),
        wiped: controls.wiped(controls.text("answer").trim()).to_owned(),
        page,
        controls,
        finish,
        line,
    })
}

impl Finish {
    pub(super) fn checks(&self, controls: &Controls) -> bool {
        !matches!(self, Self::Send(_)) && controls.text("do") == "check"
    }
}

/// The answer so far, after whichever button was pressed.
struct Line {
    progress: Progress,
    making: Making,
    /// What the board shows, as text.
    kept: String,
    /// What the answer box shows, which differs when it was refused.
    typed: String,
    /// Typed text that was refused, and that a touch of the board has since replaced.
    set_aside: Option<String>,
    refusal: Option<Message>,
    verdict: Option<Verdict>,
}

impl Line {
    fn at(exercise: &Exercise, problem: &Problem, answer: &str) -> Result<Self, Refusal> {
        if answer.len() > ANSWER_LENGTH {
            return Err(Refusal::unreadable(
                Message::new("error-too-long").with("max", ANSWER_LENGTH),
            ));
        }
        let progress = exercise.step(problem, answer)?;
        let tidy = progress.answer.join(" ");
        // An answer that writes in one of the defence's other best replies needs its own words.
        let plays_alike = |other: Progress| other.play.line() == progress.play.line();
        let is_same = tidy == answer.trim() || exercise.step(problem, &tidy).is_ok_and(plays_alike);
        let kept = if is_same { tidy } else { answer.to_owned() };
        Ok(Self {
            making: match progress.done {
                true => Making::default(),
                false => Making::begin(progress.play.as_ref()),
            },
            progress,
            typed: kept.clone(),
            kept,
            set_aside: None,
            refusal: None,
            verdict: None,
        })
    }

    fn after(
        exercise: &Exercise,
        problem: &Problem,
        controls: &Controls,
        checks: bool,
    ) -> Result<Self, Refusal> {
        let at = |answer: &str| Self::at(exercise, problem, answer);
        let typed = match controls.text("do") {
            "restart" => return at(""),
            "bring-back" => controls.text("wiped"),
            _ => controls.text("answer"),
        };
        let last_good = || at(controls.text("kept")).or_else(|_| at(""));
        let line = match at(typed) {
            Ok(line) => line,
            Err(_) if controls.text("do") == "undo" => return last_good(),
            // The board shows the last answer that could be read, so a touch goes on from there.
            Err(_) if !controls.text("pick").is_empty() => Self {
                set_aside: Some(typed.to_owned()),
                ..last_good()?
            },
            Err(refusal) => {
                return Ok(Self {
                    typed: typed.to_owned(),
                    refusal: Some(refusal.message),
                    ..last_good()?
                });
            }
        };
        if controls.text("do") == "bring-back" {
            return Ok(line);
        }
        if Making::undoes_a_move(controls) {
            let answer = &line.progress.answer;
            return at(&answer[..answer.len().saturating_sub(1)].join(" ")).or_else(|_| at(""));
        }
        if checks {
            return Ok(match exercise.check(problem, typed) {
                Ok(verdict) => Self {
                    verdict: Some(verdict),
                    ..line
                },
                Err(refusal) => Self {
                    refusal: Some(refusal.message),
                    ..line
                },
            });
        }
        if line.progress.done {
            return Ok(line);
        }
        let making = Making::read(line.progress.play.as_ref(), controls);
        match making.made(controls) {
            Some(played) => Ok(Self {
                set_aside: line.set_aside,
                ..at(&format!("{} {played}", line.kept))?
            }),
            None => Ok(Self { making, ..line }),
        }
    }
}

#[derive(Template)]
#[template(path = "board/answering.html")]
struct Answering<'a> {
    page: &'a Page,
    controls: Controls,
    finish: Finish,
    line: Line,
    wiped: String,
    picture: Picture,
    chips: Vec<Chip>,
    notes: Vec<Message>,
    notation: Option<Message>,
    status: Message,
    say: Message,
}

/// A verdict in the board's place, over the review.
#[derive(Template)]
#[template(path = "board/marked.html")]
pub(super) struct Marked<'a> {
    page: &'a Page,
    controls: &'a Controls,
    verdict: &'a Verdict,
    review: Html,
    /// Where to send a line that would be an entry.
    record_board: Option<String>,
}

impl Marked<'_> {
    pub(super) async fn draw(
        page: &Page,
        task: &Task,
        verdict: &Verdict,
        controls: &Controls,
    ) -> Result<Html> {
        let lane = &page.app().workers.open;
        let review = review::draw(page, lane, task, verdict, Some(Again::On(controls))).await?;
        let record_board = records::Line::of(exercise_of(task)?, verdict)
            .ok()
            .map(|_| {
                let line = Fields::default().with("answer", &verdict.answer);
                line.link(&format!("/records/{}", task.exercise))
            });
        Html::of(&Marked {
            record_board,
            page,
            controls,
            verdict,
            review,
        })
    }
}

pub(super) fn tone(verdict: &Verdict) -> (&'static str, &'static str) {
    match verdict.status {
        Status::Correct => ("good", "board-correct"),
        Status::Partial => ("warn", "board-partial"),
        Status::Incorrect | Status::Illegal => ("bad", "board-incorrect"),
    }
}
