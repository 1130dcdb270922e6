//! Reads back submissions: one, a task's or a whole class's.

use std::collections::HashMap;

use siembra_engine::Language;

use super::view::SubmissionView;
use crate::app::App;
use crate::assignments::store::scope::Scope;
use crate::assignments::store::submissions::{self, Submission};
use crate::assignments::store::tasks::DealtTask;
use crate::assignments::work::{Viewer, Work};
use crate::assignments::{tasks, when};
use crate::classes::access;
use crate::error::{Error, Result};
use crate::explanations::Explainer;
use crate::id::{ClassId, SubmissionId, TaskId};
use crate::identity::actor::Actor;

/// Lists a task's submissions, oldest first, for the student or their teacher.
pub async fn of_task(app: &App, actor: &Actor, task_id: &TaskId) -> Result<Vec<SubmissionView>> {
    let (task, mut all) = with_task(app, actor, task_id).await?;
    let mut explainer = Explainer::new(app, actor.language);
    // Only so many explanations are worked out, and the latest are the likeliest to be read.
    for one in all.iter_mut().rev() {
        one.explain(&mut explainer, &task).await;
    }
    Ok(all)
}

async fn with_task(
    app: &App,
    actor: &Actor,
    task_id: &TaskId,
) -> Result<(DealtTask, Vec<SubmissionView>)> {
    let (work, task, viewer) = Work::of_task(&mut *app.db.read().await?, actor, task_id).await?;
    let in_full = tasks::may_see_solution(app, &work, &task, viewer).await?;
    let all = views(&work, &task, viewer, in_full, actor.language);
    Ok((task, all))
}

pub fn views(
    work: &Work,
    task: &DealtTask,
    viewer: Viewer,
    in_full: bool,
    language: Language,
) -> Vec<SubmissionView> {
    let view = |one: &Submission| match viewer {
        Viewer::Teacher => Some(SubmissionView::new(one, &work.terms, in_full, language)),
        // What a teacher typed in the wrong row may be a classmate's answer.
        Viewer::Owner if one.retyped_as.is_some() => None,
        Viewer::Owner => Some(SubmissionView::for_student(one, work, in_full, language)),
    };
    work.submissions_to(task).filter_map(view).collect()
}

pub async fn one(app: &App, actor: &Actor, id: &SubmissionId) -> Result<SubmissionView> {
    let (task, mut found) = unexplained(app, actor, id).await?;
    let mut explainer = Explainer::new(app, actor.language);
    found.explain(&mut explainer, &task).await;
    Ok(found)
}

/// A submission as the caller may see it, with its task.
pub async fn unexplained(
    app: &App,
    actor: &Actor,
    id: &SubmissionId,
) -> Result<(DealtTask, SubmissionView)> {
    let stored = submissions::by_id(&mut *app.db.read().await?, id).await?;
    let (task, all) = with_task(app, actor, &stored.task_id).await?;
    let found = all.into_iter().find(|one| one.id == *id);
    Ok((task, found.ok_or_else(Error::not_found)?))
}

/// Lists a class's submissions for its teacher, oldest first. `window` holds the id to start
/// after and the most rows to give.
pub async fn of_class(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    since: Option<&str>,
    window: (&str, usize),
) -> Result<Vec<SubmissionView>> {
    let db = &mut app.db.read().await?;
    let teacher = access::teacher(db, actor, class_id).await?;
    let since = since.map(|text| when::start("since", &plus_restored(text), &teacher.zone()));
    let found = submissions::of_class(db, class_id, since.transpose()?, window).await?;
    let assignments = Scope::Class(class_id).assignments(db).await?;
    let assignments: HashMap<_, _> = assignments.iter().map(|one| (&one.id, one)).collect();
    let extensions = Scope::Class(class_id).extensions(db).await?;
    let extensions: HashMap<_, _> = extensions
        .iter()
        .map(|one| ((&one.assignment_id, &one.enrolment_id), one))
        .collect();
    let items = Scope::Class(class_id).items(db).await?;
    let items: HashMap<_, _> = items.iter().map(|one| (&one.id, one)).collect();
    let explainer = Explainer::new(app, actor.language);
    let view = |one: &Submission| {
        let extension = extensions.get(&(&one.assignment_id, &one.enrolment_id));
        let assignment = assignments.get(&one.assignment_id)?;
        let terms = assignment.terms(extension.copied(), teacher.zone());
        let view = SubmissionView::new(one, &terms, true, actor.language);
        Some(view.with_stored_explanation(&explainer, items.get(&one.item_id)?))
    };
    Ok(found.iter().filter_map(view).collect())
}

/// An offset's `+` that was not escaped in a URL arrives as a space.
fn plus_restored(time: &str) -> String {
    match time.rsplit_once(' ') {
        Some((local, offset)) if local.contains(':') => format!("{local}+{offset}"),
        _ => time.to_owned(),
    }
}
