//! Work on paper: a sheet for each student, its key, and typing the answers in.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::dealing::{self, Dealt};
use super::submissions::{self, SubmissionView};
use super::tasks::{self, AssignedTask};
use super::work::Work;
use super::{access, assignments};
use crate::app::App;
use crate::auth::Actor;
use crate::error::{Error, Result};
use crate::store::tasks::DealtTask;
use crate::store::{self, members};

#[derive(Serialize, ToSchema)]
pub struct Sheet {
    pub student_id: String,
    pub student_name: String,
    pub tasks: Vec<AssignedTask>,
}

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SheetOptions {
    /// Adds each task's solution.
    #[serde(default)]
    pub key: bool,
    /// Moves on to the tasks that students have now. Otherwise a sheet stays as first given, so
    /// that the key and the typed answers match what was handed out.
    #[serde(default)]
    pub renew: bool,
}

/// In the order of the class list.
pub async fn sheets(
    app: &App,
    actor: &Actor,
    assignment_id: &str,
    options: SheetOptions,
) -> Result<Vec<Sheet>> {
    let db = &mut app.db.read();
    let (assignment, _) = assignments::taught(db, actor, assignment_id).await?;
    let (mut sheets, mut newly_printed) = (Vec::new(), Vec::new());
    for student in members::students(db, &assignment.class_id).await? {
        let mut shown = Vec::new();
        for mut work in Work::of_assignment(db, &student, &assignment).await? {
            let printed = work
                .tasks
                .iter()
                .rfind(|task| !options.renew && task.printed_at.is_some());
            let task = match printed {
                Some(task) => task.clone(),
                None => {
                    work = dealing::up_to_date(app, work, Dealt::OnPaper).await?;
                    let task = work.current().ok_or_else(Error::not_found)?;
                    newly_printed.push(task.id.clone());
                    task.clone()
                }
            };
            let solution = if options.key {
                tasks::solution(app, &work, &task).await?
            } else {
                None
            };
            shown.push(AssignedTask {
                solution,
                ..tasks::unsolved(&work, &task, actor.language)
            });
        }
        sheets.push(Sheet {
            student_id: student.id,
            student_name: student.name,
            tasks: shown,
        });
    }
    if !newly_printed.is_empty() {
        let mut tx = app.db.write().await?;
        for id in &newly_printed {
            store::tasks::note_printed(&mut tx, id).await?;
        }
        tx.commit().await?;
    }
    Ok(sheets)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PaperAnswers {
    pub answers: Vec<PaperAnswer>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PaperAnswer {
    pub task_id: String,
    /// A blank one is skipped.
    pub answer: String,
}

/// Records every answer or, if one is refused, none. The sheets were handed in when the
/// teacher says so: no deadline or limit on attempts applies, and a slip can be typed again.
pub async fn type_in(
    app: &App,
    actor: &Actor,
    assignment_id: &str,
    typed: PaperAnswers,
) -> Result<Vec<SubmissionView>> {
    let db = &mut app.db.read();
    let teacher = assignments::taught(db, actor, assignment_id)
        .await?
        .1
        .active()?;
    let mut marked = Vec::new();
    for (index, one) in typed
        .answers
        .into_iter()
        .enumerate()
        .filter(|(_, one)| !one.answer.trim().is_empty())
    {
        let read = async {
            let task = store::tasks::by_id(db, &one.task_id)
                .await
                .map_err(|error| error.at("task_id"))?;
            let student = access::student_of(db, &teacher, &task.enrolment_id)
                .await
                .map_err(|error| error.at("task_id"))?;
            let work = Work::of_item(db, &student.id, &task.item_id).await?;
            if work.assignment.id != assignment_id {
                return Err(Error::not_found().at("task_id"));
            }
            Ok((submissions::mark(app, &task, one.answer).await?, work, task))
        };
        let place = format!("answers[{index}]");
        marked.push((read.await.map_err(|error| error.within(&place))?, place));
    }

    let mut tx = app.db.write().await?;
    let mut recorded = Vec::new();
    for ((answer, work, task), place) in marked {
        let work = work.locked(&mut tx).await?;
        let submission = match answer.typed_earlier(&work, &task) {
            Some(earlier) => earlier.clone(),
            None if may_be_copied(&work, work.task(&task.id)?) => {
                return Err(Error::conflict("solution_shown")
                    .at("answer")
                    .within(&place));
            }
            None => {
                answer
                    .record(&mut tx, &work, &task, Some(actor.id()))
                    .await?
            }
        };
        recorded.push(SubmissionView::new(
            &submission,
            &work.terms,
            true,
            actor.language,
        ));
    }
    tx.commit().await?;
    Ok(recorded)
}

/// Its student has been shown the solution, and the teacher did not have their sheet by then.
fn may_be_copied(work: &Work, task: &DealtTask) -> bool {
    task.revealed_at.is_some() && work.submissions_to(task).all(|one| one.typed_by.is_none())
}
