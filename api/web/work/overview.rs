//! A teacher's page for one assignment: what it asks, and closing, copying and deleting it.

use actix_web::post;
use actix_web::web::{Path, ServiceConfig};
use askama::Template;
use siembra_engine::catalog;

use super::{pictures, taught, times};
use crate::service::assignments::{self, AssignmentFields, AssignmentView, CopyRequest, ItemView};
use crate::service::extensions::{self, Extended};
use crate::store::assignments::Retry;
use crate::store::members::Member;
use crate::time::Time;
use crate::web::{FormState, Page, PageResult, Phrase, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((close, copy, delete));
}

#[derive(Template)]
#[template(path = "work/overview.html")]
struct OverviewPage {
    page: Page,
    assignment: AssignmentView,
    /// Those whose extra time is still running.
    extended: Vec<Extended>,
    form: FormState,
}

impl OverviewPage {
    fn is_archived(&self) -> bool {
        let class_id = &self.assignment.class_id;
        !self.classes().iter().any(|open| &open.class_id == class_id)
    }

    /// It may also be a slip in the year, which would make all the work late.
    fn is_overdue(&self) -> bool {
        let AssignmentView { state, due_at, .. } = &self.assignment;
        *state == assignments::Phase::Open
            && !self.assignment.is_on_paper()
            && due_at.is_some_and(|due_at| due_at < Time::now())
    }

    /// This class comes last, as a copy is usually for another.
    fn classes(&self) -> Vec<&Member> {
        let mut open: Vec<_> = self
            .page
            .places()
            .iter()
            .filter(|place| place.teaches() && place.archived_at.is_none())
            .collect();
        open.sort_by_key(|place| place.class_id == self.assignment.class_id);
        open
    }

    /// Where an item's tasks come from.
    fn source(&self, item: &ItemView) -> Phrase {
        let exercise = item.exercise.as_deref().and_then(catalog::exercise);
        let preset = exercise
            .zip(item.preset.as_deref())
            .and_then(|(exercise, id)| exercise.preset(id).ok());
        match (preset, &item.positions) {
            (Some(preset), _) => self.page.say(preset.name()),
            (_, Some(own)) => self.page.t("set-own-count").with("count", own.len()),
            _ => self
                .page
                .t("set-level")
                .with("level", item.level.unwrap_or(1)),
        }
    }
}

pub async fn draw(page: Page, assignment: AssignmentView, form: FormState) -> PageResult {
    let mut extended = extensions::extended(page.app(), &page.actor()?, &assignment.id).await?;
    extended.retain(|student| student.has_time_left(Time::now()));
    render(&OverviewPage {
        extended,
        page,
        assignment,
        form,
    })
}

#[post("/assignments/{id}/close")]
async fn close(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let closed = !form.has("reopen");
    let fields = AssignmentFields {
        closed: Some(closed),
        keep_extensions: Some(!form.has("end_extensions")),
        ..AssignmentFields::default()
    };
    assignments::edit(page.app(), &page.actor()?, &id, fields).await?;
    Ok(page.redirect_saying(
        format!("/assignments/{id}"),
        page.t(if closed { "set-closed" } else { "set-reopened" }),
    ))
}

#[post("/assignments/{id}/copy")]
async fn copy(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let request = CopyRequest {
        class_id: form.text("class_id").to_owned(),
        opens_at: times::read(&form, "opens_at"),
        due_at: times::read(&form, "due_at"),
        ..CopyRequest::default()
    };
    match assignments::copy(page.app(), &page.actor()?, &id, request).await {
        Ok(made) => {
            let done = page.t("set-copied").with("class", &made.class_name);
            Ok(page.redirect_saying(format!("/assignments/{}", made.id), done))
        }
        Err(error) => {
            draw(
                page.clone(),
                taught(&page, &id).await?,
                form.refused(&page, error)?,
            )
            .await
        }
    }
}

#[post("/assignments/{id}/delete")]
async fn delete(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let assignment = taught(&page, &id).await?;
    match assignments::remove(page.app(), &page.actor()?, &id).await {
        Ok(()) => Ok(page.redirect_saying(
            format!("/classes/{}", assignment.class_id),
            page.t("set-deleted"),
        )),
        Err(error) => draw(page.clone(), assignment, form.refused(&page, error)?).await,
    }
}
