//! Marking an assignment's answers again: what would change, and then doing it.

use super::figures::figure;
use crate::assignments;
use crate::assignments::AssignmentView;
use crate::gradebook::remarking::{self, Remarking};
use crate::http::pages::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config.service((preview_remark, remark));
}

#[derive(Template)]
#[template(path = "gradebook/remark.html")]
struct RemarkPage {
    page: Page,
    assignment: AssignmentView,
    remarking: Remarking,
}

#[get("/assignments/{id}/remark")]
async fn preview_remark(page: Page, id: Path<AssignmentId>) -> PageResult {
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
async fn remark(page: Page, id: Path<AssignmentId>, _: Posted) -> PageResult {
    let done = remarking::remark(page.app(), &page.actor()?, &id, false).await?;
    let done = page.t("remark-done").with("count", done.changes.len());
    Ok(page.redirect_saying(format!("/assignments/{id}/results"), done))
}
