//! Marking an assignment's answers again: what would change, and then doing it.

use super::figures::figure;
use crate::service::assignments::{self, AssignmentView};
use crate::service::marks::remarking::{self, Remarking};
use crate::web::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config.service((preview_remark, remark));
}

#[derive(Template)]
#[template(path = "marks/remark.html")]
struct RemarkPage {
    page: Page,
    assignment: AssignmentView,
    remarking: Remarking,
}

#[get("/assignments/{id}/remark")]
async fn preview_remark(page: Page, id: Path<String>) -> PageResult {
    let actor = page.actor()?;
    let remarking = remarking::remark(page.app(), &actor, &id, true).await?;
    let assignment = assignments::get(page.app(), &actor, &id).await?;
    render(&RemarkPage {
        page,
        assignment,
        remarking,
    })
}

#[post("/assignments/{id}/remark")]
async fn remark(page: Page, id: Path<String>, _: Posted) -> PageResult {
    let done = remarking::remark(page.app(), &page.actor()?, &id, false).await?;
    let done = page.t("remark-done").with("count", done.changes.len());
    Ok(page.redirect_saying(format!("/assignments/{id}/results"), done))
}
