//! A task of several positions, with one option to choose for each.

use askama::Template;
use siembra_engine::exercise::BLANK;
use siembra_engine::exercise::{Part, Status, Task, Verdict, option_name};
use siembra_engine::scene::Mark;
use siembra_engine::{AnyPlay, Message, Scene};

use super::answering::{Finish, Marked};
use super::{Controls, Html, Making, Picture, exercise_of};
use crate::error::Result;
use crate::web::{Fields, Page};
use crate::workers::Lane;

/// Ends the name of each part's field.
pub(super) const OPTION: &str = "option";

/// More options than this are a list to open rather than buttons.
const MOST_BUTTONS: usize = 8;

fn prefix(index: usize) -> String {
    format!("part{}-", index + 1)
}

pub(super) fn fields(task: &Task) -> impl Iterator<Item = String> {
    (0..task.problem.parts.len()).flat_map(|index| {
        let names = Making::FIELDS.into_iter().chain([OPTION]);
        names.map(move |name| prefix(index) + name)
    })
}

/// One word for each position, or nothing if none is answered.
pub(super) fn so_far(task: &Task, form: &Fields) -> String {
    let chosen = |index| {
        let option = form.text(&(prefix(index) + OPTION));
        chosen_at(index, option, form.text("answer")).unwrap_or(BLANK)
    };
    let words: Vec<_> = (0..task.problem.parts.len()).map(chosen).collect();
    if words.iter().all(|word| *word == BLANK) {
        return String::new();
    }
    words.join(" ")
}

/// The option in a position's own field, or else its word in a saved answer.
fn chosen_at<'a>(index: usize, option: &'a str, answer: &'a str) -> Option<&'a str> {
    let own = Some(option).filter(|option| !option.is_empty());
    own.or_else(|| answer.split_whitespace().nth(index))
        .filter(|word| *word != BLANK)
}

/// A step shows the position that comes next, whatever was chosen before it.
fn open(task: &Task, index: usize) -> Result<Box<dyn AnyPlay>> {
    let earlier = task.problem.parts.iter().take(index);
    let answer: Vec<_> = earlier
        .filter_map(|part| part.options.first().cloned())
        .collect();
    Ok(exercise_of(task)?
        .step(&task.problem, &answer.join(" "))?
        .play)
}

/// The fields that choose these options, for the parts in order.
pub(super) fn choosing(answer: &str) -> impl Iterator<Item = (String, &str)> {
    let options = answer.split_whitespace().enumerate();
    options.map(|(index, option)| (prefix(index) + OPTION, option))
}

/// The position, with an option picked out if it is a move.
fn showing(play: &dyn AnyPlay, part: &Part, option: &str, mark: Mark) -> Scene {
    let mut scene = play.scene();
    let picks = play
        .picks_of(option)
        .filter(|_| asks_for_a_move(play, part));
    picks
        .iter()
        .flatten()
        .for_each(|pick| scene.mark(pick.name(), mark));
    scene
}

fn asks_for_a_move(play: &dyn AnyPlay, part: &Part) -> bool {
    let moves = play.legal_moves();
    !moves.is_empty() && moves.iter().all(|played| part.options.contains(played))
}

struct Asked {
    controls: Controls,
    making: Making,
    picture: Picture,
    status: Message,
    notes: Vec<Message>,
    options: Vec<(String, Message)>,
    chosen: String,
    is_a_move: bool,
}

impl Asked {
    fn new(page: &Page, play: &dyn AnyPlay, part: &Part, controls: Controls, chosen: &str) -> Self {
        let mut chosen = chosen.to_owned();
        let mut making = Making::default();
        let is_a_move = asks_for_a_move(play, part);
        if is_a_move {
            making = Making::read(play, &controls);
            if let Some(played) = making.made(&controls) {
                chosen = played.to_owned();
                making = Making::begin(play);
            } else if making.is_under_way() && !controls.text("pick").is_empty() {
                chosen.clear();
            }
        }
        let scene = showing(play, part, &chosen, Mark::Highlight);
        let named = |option: &String| (option.clone(), option_name(option));
        Self {
            picture: Picture::to_move_on(page, &scene, &making, &controls),
            status: making.status(play),
            notes: scene.notes,
            options: part.options.iter().map(named).collect(),
            controls,
            making,
            chosen,
            is_a_move,
        }
    }

    fn announcement(&self) -> Option<Message> {
        let was_touched = ["pick", "do"]
            .iter()
            .any(|name| !self.controls.text(name).is_empty());
        was_touched.then(
            || match self.making.is_under_way() || self.chosen.is_empty() {
                true => self.status.clone(),
                false => Message::new("board-chosen").with("option", option_name(&self.chosen)),
            },
        )
    }
}

#[derive(Template)]
#[template(path = "board/choices.html")]
struct Choices<'a> {
    page: &'a Page,
    controls: Controls,
    finish: Finish,
    parts: Vec<Asked>,
    refusal: Option<Message>,
    verdict: Option<Verdict>,
    say: Message,
}

pub(super) async fn draw(
    page: &Page,
    lane: &Lane,
    task: &Task,
    controls: Controls,
    finish: Finish,
) -> Result<Html> {
    let ask = |(index, part)| {
        let play = open(task, index)?;
        let own = controls.part(&prefix(index));
        let chosen =
            chosen_at(index, own.text(OPTION), controls.text("answer")).unwrap_or_default();
        Ok(Asked::new(page, play.as_ref(), part, own.clone(), chosen))
    };
    let parts: Vec<_> = task
        .problem
        .parts
        .iter()
        .enumerate()
        .map(ask)
        .collect::<Result<_>>()?;
    let (mut refusal, mut verdict) = (None, None);
    if finish.checks(&controls) {
        let chosen: Vec<_> = parts.iter().map(|part| part.chosen.as_str()).collect();
        let (exercise, problem, answer) =
            (exercise_of(task)?, task.problem.clone(), chosen.join(" "));
        match lane.run(move || exercise.check(&problem, &answer)).await? {
            Ok(marked) if matches!(finish, Finish::Check) => {
                return Marked::draw(page, task, &marked, &controls).await;
            }
            Ok(marked) => verdict = Some(marked),
            Err(refused) => refusal = Some(refused.message),
        }
    }
    let touched = parts.iter().filter_map(Asked::announcement);
    let say = Message::sentences(touched.chain(refusal.clone()));
    Html::of(&Choices {
        page,
        controls,
        finish,
        parts,
        refusal,
        verdict,
        say,
    })
}

struct Answered {
    picture: Picture,
    status: Message,
    given: Option<Message>,
    /// Whether it was right, and an option that is; `None` while that is kept from the reader.
    marking: Option<(bool, Message)>,
}

#[derive(Template)]
#[template(path = "board/choices_review.html")]
struct Reviewed<'a> {
    page: &'a Page,
    parts: Vec<Answered>,
}

pub(super) async fn review(
    page: &Page,
    lane: &Lane,
    task: &Task,
    verdict: &Verdict,
    shows_best: bool,
) -> Result<Html> {
    answered(page, lane, task, &verdict.answer, shows_best).await
}

/// Each position with the option that `answer` chose for it.
pub(super) async fn answered(
    page: &Page,
    lane: &Lane,
    task: &Task,
    answer: &str,
    shows_best: bool,
) -> Result<Html> {
    let given: Vec<_> = answer.split_whitespace().map(str::to_owned).collect();
    let (exercise, problem, answer) = (exercise_of(task)?, task.problem.clone(), given.clone());
    // Several options may be right, so each is tried in its place in a right answer.
    let mark_each = move || -> Result<Vec<(bool, String)>> {
        let solution = exercise.solution(&problem)?.answer;
        let right: Vec<_> = solution.split_whitespace().collect();
        let mark = |(index, option): (usize, &String)| {
            let mut trial = right.clone();
            let best = std::mem::replace(trial.get_mut(index)?, option);
            let is_right = best == option
                || exercise
                    .check_paper(&problem, &trial.join(" "))
                    .ok()?
                    .status
                    == Status::Correct;
            Some((is_right, best.to_owned()))
        };
        Ok(answer.iter().enumerate().map_while(mark).collect())
    };
    let markings = if shows_best {
        lane.run(mark_each).await??
    } else {
        Vec::new()
    };
    let answered = |(index, part): (usize, &Part)| {
        let play = open(task, index)?;
        let option = given.get(index).map(String::as_str);
        let option = option.filter(|option| *option != BLANK);
        let marking = markings.get(index);
        let mut scene = showing(play.as_ref(), part, option.unwrap_or_default(), Mark::Last);
        if let Some((false, best)) = marking {
            scene = showing(play.as_ref(), part, best, Mark::Highlight);
        }
        Ok(Answered {
            picture: Picture::of(page, &scene),
            status: Message::sentences([play.status()].into_iter().chain(scene.notes)),
            given: option.map(option_name),
            marking: marking.map(|(is_right, best)| (*is_right, option_name(best))),
        })
    };
    let parts = task
        .problem
        .parts
        .iter()
        .enumerate()
        .map(answered)
        .collect::<Result<_>>()?;
    Html::of(&Reviewed { page, parts })
}
