//! Stepping through a marked answer, beside a best one.

use askama::Template;
use siembra_engine::exercise::{self, Kind, Progress, Status, Task, Verdict};
use siembra_engine::{Message, Refusal};

use super::choices;
use super::controls::Controls;
use super::html::Html;
use super::moves::{ListedMove, Steps};
use super::notation::labelled;
use super::partial_move::{PartialMove, said};
use super::picture::Picture;
use crate::error::Result;
use crate::http::pages::page::Page;
use crate::views::exercise_of;
use crate::workers::Lane;

pub(super) const FIELDS: [&str; 2] = ["ply", "from-ply"];

/// Where to try again from the first mistake.
pub(super) enum RetryBoard<'a> {
    /// On the practice board that the review replaced.
    On(&'a Controls),
    /// On a new board below the review.
    Below,
}

pub(super) const AGAIN: &str = "again-";

pub(super) fn board_fields(task: &Task) -> Vec<String> {
    let names = ["answer", "kept", "shown", "wiped"].into_iter();
    let names = names.chain(PartialMove::FIELDS).map(str::to_owned);
    names.chain(choices::fields(task)).collect()
}

struct ReviewColumn {
    title: &'static str,
    picture: Picture,
    chips: Vec<ListedMove>,
    at: usize,
    caption: Message,
}

/// A line of play, with the ply to highlight and its CSS class.
struct ReviewedLine {
    title: &'static str,
    progress: Progress,
    singled_out: Option<(usize, &'static str)>,
}

impl ReviewedLine {
    /// Draws the line at one ply, and gives the text for a screen reader.
    fn column(&self, page: &Page, at: usize, goes_forward: bool) -> (ReviewColumn, Message) {
        let play = self.progress.play.as_ref();
        let scene = labelled(page, play, play.scene_at(at));
        let ply = at.min(play.plies());
        let played = ply
            .checked_sub(1)
            .and_then(|index| play.line().into_iter().nth(index));
        let remark = match self.singled_out {
            _ if at > ply => Some("board-line-over"),
            Some((parting, "bad")) if parting == at => Some("board-first-mistake"),
            Some((parting, _)) if parting == at => Some("board-better-move"),
            _ => None,
        };
        let played = played.map_or(Message::new("board-at-start"), |played| said(play, &played));
        let caption = [played].into_iter().chain(remark.map(Message::new));
        let caption = Message::sentences(caption.chain(scene.notes.iter().cloned()));
        let say = Message::new("board-line-at")
            .with("line", Message::new(self.title))
            .with("caption", caption.clone())
            .with("position", scene.description(page.language()));
        let animated = at - usize::from(goes_forward)..ply;
        let column = ReviewColumn {
            title: self.title,
            picture: Picture::of(page, &scene).animating(page, play, animated),
            chips: ListedMove::of_answer(page, &self.progress, self.singled_out),
            at: ply,
            caption,
        };
        (column, say)
    }
}

#[derive(Default)]
struct ReviewedLines {
    shown: Vec<ReviewedLine>,
    opens_at: Option<usize>,
    /// The answer up to the first mistake.
    kept: Option<String>,
}

impl ReviewedLines {
    fn alone(progress: Progress) -> Self {
        let own = ReviewedLine {
            title: "board-own-line",
            progress,
            singled_out: None,
        };
        Self {
            shown: vec![own],
            ..Self::default()
        }
    }

    fn compared(review: exercise::Review, verdict: &Verdict) -> Self {
        let (parting, kept) = (review.shared_plies + 1, Some(review.kept));
        // Where the question was not about a move, there is only best play to show.
        if review.own.play.line() == review.best.play.line() {
            let best = ReviewedLine {
                title: "board-best-play",
                progress: review.best,
                singled_out: None,
            };
            return Self {
                shown: vec![best],
                opens_at: Some(0),
                kept,
            };
        }
        let is_proved = verdict.proved != Some(false);
        let own = ReviewedLine {
            title: "board-own-line",
            progress: review.own,
            singled_out: verdict.first_mistake.as_ref().map(|_| (parting, "bad")),
        };
        let best = ReviewedLine {
            title: if is_proved {
                "board-best-line"
            } else {
                "board-best-known-line"
            },
            progress: review.best,
            singled_out: is_proved.then_some((parting, "good")),
        };
        Self {
            shown: vec![own, best],
            opens_at: Some(parting),
            kept,
        }
    }
}

impl RetryBoard<'_> {
    fn link(&self, page: &Page, task: &Task, kept: &str) -> Result<String> {
        let board = match self {
            Self::On(board) => (*board).clone(),
            Self::Below => Controls::new(page, page.query(), AGAIN, "board", &board_fields(task))?,
        };
        Ok(match task.kind {
            Kind::Choices => board.link(choices::choosing(kept).chain([("answer".to_owned(), "")])),
            _ => board.link([("answer".to_owned(), kept)]),
        })
    }
}

#[derive(Template)]
#[template(path = "board/review.html")]
struct Review<'a> {
    page: &'a Page,
    controls: Controls,
    /// In a task of several positions, the number of the one that is played out.
    part: Option<usize>,
    columns: Vec<ReviewColumn>,
    steps: Steps,
    notations: &'static [&'static str],
    again: Option<String>,
    say: Message,
}

pub(super) async fn draw(
    page: &Page,
    lane: &Lane,
    task: &Task,
    verdict: &Verdict,
    again: Option<RetryBoard<'_>>,
) -> Result<Html> {
    // An illegal answer costs nothing, so it must reveal nothing.
    let again = again.filter(|_| verdict.status != Status::Illegal);
    let compares = again.is_some() && verdict.status != Status::Correct;
    let mut parts = Html::default();
    if task.kind == Kind::Choices {
        parts = choices::answered(page, lane, task, &verdict.answer, again.is_some()).await?;
        if !compares {
            return Ok(parts);
        }
    }
    let (exercise, problem, marked) = (
        exercise_of(&task.exercise)?,
        task.problem.clone(),
        verdict.clone(),
    );
    let work_out = move || -> Result<_, Refusal> {
        Ok(match compares {
            true => ReviewedLines::compared(exercise.review(&problem, &marked)?, &marked),
            false => ReviewedLines::alone(exercise.replay(&problem, &marked)?),
        })
    };
    let lines = lane.run(work_out).await??;

    let controls = Controls::new(page, page.query(), "", "review", &FIELDS)?;
    let lengths = lines.shown.iter().map(|line| line.progress.play.plies());
    let last = lengths.max().unwrap_or(0);
    let asked = controls.form.ply.or(lines.opens_at);
    let at = asked.unwrap_or(last).min(last);
    let goes_forward = at > 0 && controls.form.from_ply == Some(at - 1);
    let column = |line: &ReviewedLine| line.column(page, at, goes_forward);
    let (columns, said): (Vec<_>, Vec<_>) = lines.shown.iter().map(column).unzip();
    let mistake = verdict.first_mistake.as_ref();
    let mistake = mistake.filter(|_| task.problem.parts.len() > 1);
    let stepper = Html::of(&Review {
        page,
        controls,
        part: mistake.map(|mistake| mistake.step),
        columns,
        steps: Steps { at, last },
        notations: lines
            .shown
            .first()
            .map_or(&[], |line| line.progress.play.notations()),
        again: again
            .zip(lines.kept)
            .map(|(again, kept)| again.link(page, task, &kept))
            .transpose()?,
        say: Message::sentences(said),
    })?;
    Ok(Html(parts.0 + &stepper.0))
}
