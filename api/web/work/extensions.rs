//! More time or more attempts for one student.

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;

use super::{taught, times};
use crate::coursework::terms::Terms;
use crate::error::{Error, Result};
use crate::service::assignments::AssignmentView;
use crate::service::extensions::{self, Earlier, Extended, ExtensionFields, Grant};
use crate::service::students;
use crate::store::people::Student;
use crate::time::Time;
use crate::web::{Fields, FormState, Page, PageResult, Phrase, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, grant, withdraw));
}

#[derive(Template)]
#[template(path = "work/extensions.html")]
struct ExtensionsPage {
    page: Page,
    assignment: AssignmentView,
    students: Vec<Student>,
    extended: Vec<Extended>,
    /// What the form would give, if the teacher asked to see it first.
    preview: Option<Grant>,
    form: FormState,
}

/// A student's dates and attempts, in one sentence.
fn describe(page: &Page, terms: &Terms) -> Phrase {
    let date = |time: Option<Time>| match time {
        Some(time) => page.time(time, &terms.zone),
        None => page.t("extension-no-date"),
    };
    let is_closed = terms.is_closed(Time::now());
    page.t(if is_closed {
        "extension-terms-closed"
    } else {
        "extension-terms"
    })
    .with("due", date(terms.due_at))
    .with("closes", date(terms.closes_at))
    .with("attempts", terms.attempts.unwrap_or(0))
}

async fn draw(page: Page, id: &str, form: FormState, preview: Option<Grant>) -> PageResult {
    let (actor, assignment) = (page.actor()?, taught(&page, id).await?);
    render(&ExtensionsPage {
        students: students::list(page.app(), &actor, &assignment.class_id).await?,
        extended: extensions::extended(page.app(), &actor, id).await?,
        page,
        assignment,
        preview,
        form,
    })
}

#[get("/assignments/{id}/extensions")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    let form = FormState::default().with("student_id", page.query().text("student_id"));
    draw(page, &id, form, None).await
}

fn request(form: &Fields) -> Result<ExtensionFields> {
    let boxes = ["days", "extra_attempts", "due_at", "closes_at"];
    if boxes.iter().all(|name| form.optional(name).is_none()) {
        return Err(Error::invalid("empty_extension").at("days"));
    }
    Ok(ExtensionFields {
        days: form.number("days")?,
        due_at: times::read(form, "due_at"),
        closes_at: times::read(form, "closes_at"),
        extra_attempts: form.number("extra_attempts")?,
        earlier: Some(Earlier::Add),
        preview: Some(form.has("preview")),
    })
}

#[post("/assignments/{id}/extensions")]
async fn grant(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let (actor, student_id) = (page.actor()?, form.text("student_id"));
    let granted =
        async { extensions::grant(page.app(), &actor, &id, student_id, request(&form)?).await };
    match granted.await {
        Ok(grant) if form.has("preview") => draw(page, &id, form.clone().into(), Some(grant)).await,
        Ok(grant) => {
            let done = page
                .t("extension-granted")
                .with("before", describe(&page, &grant.before))
                .with("after", describe(&page, &grant.after));
            Ok(page.redirect_saying(format!("/assignments/{id}/extensions"), done))
        }
        Err(error) => draw(page.clone(), &id, form.refused(&page, error)?, None).await,
    }
}

#[post("/assignments/{id}/extensions/withdraw")]
async fn withdraw(page: Page, id: Path<String>, form: Posted) -> PageResult {
    extensions::withdraw(page.app(), &page.actor()?, &id, form.text("student_id")).await?;
    Ok(page.redirect_saying(
        format!("/assignments/{id}/extensions"),
        page.t("extension-withdrawn"),
    ))
}
