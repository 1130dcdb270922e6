//! A teacher's own problem: set up on the board or typed, and judged by the engine.

use askama::Template;
use siembra_engine::catalog::{self, GameEntry, OptionKind, Rules};
use siembra_engine::exercise::{Exercise, Solution, Task};
use siembra_engine::set_up::Touch;
use siembra_engine::{Message, Scene};

use super::Subject;
use super::draft::Draft;
use crate::error::{Error, Result};
use crate::service::assignments::{self, OwnProblem};
use crate::web::work::pictures::SAMPLE_SEED;
use crate::web::{Fields, FormState, Page, PageResult, board, options, render};

/// The field that says which of the draft's items the position is for.
pub const ITEM: &str = "set_up";
const MOST_TOUCHES: usize = 2000;

#[derive(Template)]
#[template(path = "work/set_up.html")]
struct SetUpPage {
    page: Page,
    subject: Subject,
    /// The builder's form, carried along.
    draft: Fields,
    exercise: &'static Exercise,
    game: &'static GameEntry,
    form: FormState,
    board: Option<Board>,
    sound: Option<(Task, Solution)>,
}

struct Board {
    scene: Scene,
    /// Of a two-player game.
    mover: Option<Message>,
    is_touchable: bool,
}

fn exercise_of(draft: &Draft, index: usize) -> Result<(&'static Exercise, &'static GameEntry)> {
    let exercise = draft
        .items
        .get(index)
        .and_then(|item| catalog::exercise(&item.exercise));
    exercise
        .and_then(|found| Some((found, catalog::game(found.game)?)))
        .ok_or_else(Error::not_found)
}

fn rule_field(key: &str) -> String {
    format!("{}{key}", options::RULE)
}

/// Starts from the item's last position, or else from a sample: changing a sound problem is easiest.
pub async fn begin(page: Page, subject: Subject, draft: Draft, index: usize) -> PageResult {
    let (exercise, _) = exercise_of(&draft, index)?;
    let first = match draft
        .items
        .get(index)
        .and_then(|item| item.positions.last())
    {
        Some(last) => last.clone(),
        None => {
            let sample = page
                .app()
                .workers
                .class
                .run(move || exercise.practice(1, SAMPLE_SEED))
                .await??
                .problem;
            let position = sample.positions().next().unwrap_or_default().to_owned();
            OwnProblem {
                position,
                rules: Some(sample.rules),
                turns: sample.turns,
            }
        }
    };
    let rules = first.rules.iter().flatten().map(options::as_field);
    let form = rules
        .collect::<Fields>()
        .with(ITEM, index)
        .with("position", first.position)
        .with(
            "turns",
            first
                .turns
                .map(|turns| turns.to_string())
                .unwrap_or_default(),
        );
    change(page, subject, draft, &form).await
}

pub async fn change(page: Page, subject: Subject, mut draft: Draft, sent: &Fields) -> PageResult {
    let index = sent.number(ITEM)?.unwrap_or_default();
    let (exercise, game) = exercise_of(&draft, index)?;
    if sent.has("cancel") {
        draft
            .items
            .retain(|item| !item.is_own() || !item.positions.is_empty());
        return super::draw(page, subject, draft);
    }
    let rules = options::rules_in(sent);
    let mut fields = edited(sent);
    let board = arrange(game, &rules, &mut fields);

    let sound = match sent.has("check") || sent.has("keep") {
        true => examine(&page, exercise, rules, &fields).await.map(Some),
        false => board.as_ref().map(|_| None).map_err(Error::clone),
    };
    let (form, sound) = match sound {
        Ok(Some((task, _))) if sent.has("keep") => {
            let (position, turns) = (fields.text("position").to_owned(), task.problem.turns);
            draft.items[index].positions.push(OwnProblem {
                position,
                rules: Some(task.problem.rules),
                turns,
            });
            return super::draw(page, subject, draft);
        }
        Ok(sound) => (fields.into(), sound),
        Err(error) => (FormState::from(fields).refused(&page, error)?, None),
    };
    render(&SetUpPage {
        page,
        subject,
        draft: draft.fields(),
        exercise,
        game,
        form,
        board: board.ok(),
        sound,
    })
}

/// The board is `base` after `touches`, one a line. Typing another position makes that the base.
fn edited(sent: &Fields) -> Fields {
    let was_typed = sent.text("position") != sent.text("shown");
    let (base, earlier) = match (sent.has("opening"), was_typed) {
        (true, _) => ("", ""),
        (_, true) => (sent.text("position"), ""),
        _ => (sent.text("base"), sent.text("touches")),
    };
    let mut touches: Vec<_> = earlier
        .lines()
        .take(MOST_TOUCHES)
        .map(str::to_owned)
        .collect();
    let sign = if sent.text("tool") == "remove" {
        '-'
    } else {
        '+'
    };
    touches.extend(
        sent.optional("touch")
            .map(|site| format!("{sign}{site}"))
            .or(sent.optional("whole_board")),
    );
    if sent.has("undo") {
        touches.pop();
    }
    sent.clone()
        .with("base", base)
        .with("touches", touches.join("\n"))
}

fn read_touch(line: &str) -> Option<Touch> {
    match line.split_at_checked(1)? {
        ("+", site) => Some(Touch::Add(site.to_owned())),
        ("-", site) => Some(Touch::Remove(site.to_owned())),
        _ if line == "clear" => Some(Touch::Clear),
        _ => (line == "turn").then_some(Touch::PassTurn),
    }
}

/// Draws the board, and writes its position into the form.
fn arrange(entry: &GameEntry, rules: &Rules, form: &mut Fields) -> Result<Board> {
    let (game, base) = (entry.with_rules(rules)?, form.optional("base"));
    let touches: Vec<_> = form
        .text("touches")
        .lines()
        .filter_map(read_touch)
        .collect();
    let play = game.open(base.as_deref())?;
    let set_up = game.set_up(base.as_deref(), &touches)?;
    let is_touchable = set_up.is_some();
    let (scene, mover, position) = match set_up {
        Some(made) if !touches.is_empty() => (made.scene, Some(made.mover), made.position),
        Some(made) => (play.scene(), Some(made.mover), play.position()),
        None => (play.scene(), play.mover(), play.position()),
    };
    *form = form
        .clone()
        .with("position", &position)
        .with("shown", &position);
    let mover = mover
        .filter(|_| play.sides().len() == 2)
        .map(|side| play.side_name(side));
    Ok(Board {
        scene,
        mover,
        is_touchable,
    })
}

async fn examine(
    page: &Page,
    exercise: &Exercise,
    rules: Rules,
    form: &Fields,
) -> Result<(Task, Solution)> {
    let own = OwnProblem {
        position: form.text("position").to_owned(),
        rules: Some(rules),
        turns: form.number("turns")?,
    };
    assignments::examine(page.app(), &page.actor()?, exercise.id, own).await
}

impl SetUpPage {
    fn touchable(&self, scene: &Scene) -> Result<board::Html> {
        let sites: Vec<_> = scene.sites.iter().map(|site| site.name.as_str()).collect();
        board::touchable(&self.page, scene, "touch", &sites)
    }

    /// The values of an option that has only a few, each with its name.
    fn values(&self, key: &str, kind: &OptionKind) -> Vec<(&'static str, Message)> {
        match kind {
            OptionKind::Choice(values) => values
                .iter()
                .map(|&value| (value, self.game.value_name(key, value)))
                .collect(),
            OptionKind::Flag { .. } => vec![
                ("false", Message::new("set-no")),
                ("true", Message::new("set-yes")),
            ],
            OptionKind::Number { .. } | OptionKind::Numbers { .. } => Vec::new(),
        }
    }
}
