//! A teacher's own problem: set up on the board or typed, and judged by the engine.

use siembra_engine::catalog::{GameEntry, Rules};
use siembra_engine::exercise::{Exercise, Solution, Task};
use siembra_engine::set_up::Touch;
use siembra_engine::{Message, Scene};

use super::form::AssignmentForm;
use crate::assignments::OwnProblem;
use crate::http::pages::assignments::pictures::SAMPLE_SEED;
use crate::http::pages::options;
use crate::http::pages::prelude::*;
use crate::{assignments, games, practice};

const MOST_TOUCHES: usize = 2000;

#[derive(Template)]
#[template(path = "assignments/set_up.html")]
pub struct SetUpPage {
    page: Page,
    /// The builder's address, to which this form is posted too.
    builder: String,
    /// The builder's form, sent back in hidden fields.
    draft: Fields,
    exercise: &'static Exercise,
    game: &'static GameEntry,
    form: FormState,
    board: Option<Board>,
    solved: Option<(Task, Solution)>,
}

struct Board {
    scene: Scene,
    /// The side to move, in a two-player game.
    mover: Option<Message>,
    is_touchable: bool,
}

fn exercise_of(
    draft: &AssignmentForm,
    index: usize,
) -> Result<(&'static Exercise, &'static GameEntry)> {
    let item = draft.items.get(index).ok_or_else(Error::not_found)?;
    let exercise = practice::find(&item.exercise)?;
    Ok((exercise, games::find(exercise.game)?))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PositionForm {
    /// The index of the item that the position is for.
    set_up: usize,
    position: String,
    /// What the box held when the page was drawn, which tells whether the teacher has typed in it.
    shown_position: String,
    turns: String,
    /// The board shows the position `base` after `touches`, which are one to a line.
    base: String,
    touches: String,
    tool: Option<Tool>,
    touch: String,
    whole_board: String,
    opening: Flag,
    undo: Flag,
    check: Flag,
    keep: Flag,
    cancel: Flag,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tool {
    Add,
    Remove,
}

/// Starts from the item's last position or a sample, since editing a valid problem is easiest.
pub async fn first_form(page: &Page, draft: &AssignmentForm, index: usize) -> Result<Fields> {
    let (exercise, _) = exercise_of(draft, index)?;
    let first = match draft.items[index].positions.last() {
        Some(last) => last.clone(),
        None => {
            let pose = move || exercise.practice(1, SAMPLE_SEED);
            let sample = page.app().workers.class.run(pose).await??.problem;
            let position = sample.positions().next().unwrap_or_default().to_owned();
            OwnProblem {
                position,
                rules: Some(sample.rules),
                turns: sample.turns,
            }
        }
    };
    let rules = first.rules.iter().flatten().map(options::as_field);
    Ok(rules
        .collect::<Fields>()
        .with("set_up", index)
        .with("position", first.position)
        .with("turns", or_blank(first.turns)))
}

/// Applies the button that was pressed. Gives no page once the position is kept or cancelled.
pub async fn change(
    page: &Page,
    builder: String,
    draft: &mut AssignmentForm,
    sent: Fields,
) -> PageResult<Option<SetUpPage>> {
    let mut form: PositionForm = sent.parse()?;
    let (exercise, game) = exercise_of(draft, form.set_up)?;
    if form.cancel.is_some() {
        draft
            .items
            .retain(|item| !item.is_own() || !item.positions.is_empty());
        return Ok(None);
    }
    let rules = options::rules_in(&sent);
    form.apply_button();
    let board = arrange(game, &rules, &mut form);
    let solved = match form.check.or(form.keep) {
        Some(_) => examine(page, exercise, rules, &form).await.map(Some),
        None => board.as_ref().map(|_| None).map_err(Error::clone),
    };
    let state = FormState::from(sent)
        .with("base", form.base)
        .with("touches", form.touches)
        .with("position", &form.position)
        .with("shown_position", form.shown_position);
    let (state, solved) = match solved {
        Ok(Some((task, _))) if form.keep.is_some() => {
            draft.items[form.set_up].positions.push(OwnProblem {
                position: form.position,
                rules: Some(task.problem.rules),
                turns: task.problem.turns,
            });
            return Ok(None);
        }
        Ok(solved) => (state, solved),
        Err(error) => (state.refused(page, error)?, None),
    };
    Ok(Some(SetUpPage {
        page: page.clone(),
        builder,
        draft: draft.fields()?,
        exercise,
        game,
        form: state,
        board: board.ok(),
        solved,
    }))
}

impl PositionForm {
    /// Brings `base` and `touches` up to date. A newly typed position becomes the base.
    fn apply_button(&mut self) {
        if self.opening.is_some() {
            (self.base, self.touches) = Default::default();
        } else if self.position != self.shown_position {
            (self.base, self.touches) = (self.position.clone(), String::new());
        }
        let removes = self.tool == Some(Tool::Remove);
        let sign = if removes { '-' } else { '+' };
        let touch = filled(&self.touch).map(|site| format!("{sign}{site}"));
        let touch = touch.or(filled(&self.whole_board));
        let earlier = self.touches.lines().take(MOST_TOUCHES);
        let mut touches: Vec<_> = earlier.chain(touch.as_deref()).collect();
        if self.undo.is_some() {
            touches.pop();
        }
        self.touches = touches.join("\n");
    }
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
fn arrange(entry: &GameEntry, rules: &Rules, form: &mut PositionForm) -> Result<Board> {
    let (game, base) = (entry.with_rules(rules)?, filled(&form.base));
    let touches: Vec<_> = form.touches.lines().filter_map(read_touch).collect();
    let play = game.open(base.as_deref())?;
    let set_up = game.set_up(base.as_deref(), &touches)?;
    let is_touchable = set_up.is_some();
    let (scene, mover, position) = match set_up {
        Some(made) if !touches.is_empty() => (made.scene, Some(made.mover), made.position),
        Some(made) => (play.scene(), Some(made.mover), play.position()),
        None => (play.scene(), play.mover(), play.position()),
    };
    (form.shown_position, form.position) = (position.clone(), position);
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
    form: &PositionForm,
) -> Result<(Task, Solution)> {
    let own = OwnProblem {
        position: form.position.clone(),
        rules: Some(rules),
        turns: number(&form.turns, "turns")?,
    };
    assignments::examine(page.app(), &page.actor()?, exercise.id, own).await
}

impl SetUpPage {
    fn touchable(&self, scene: &Scene) -> Result<board::Html> {
        let sites: Vec<_> = scene.sites.iter().map(|site| site.name.as_str()).collect();
        board::touchable(&self.page, scene, "touch", &sites)
    }
}
