//! The admin's page of classes, where a teacher can be put back in one.

use crate::admin::accounts::{self, SiteClass};
use crate::http::pages::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, add_teacher));
}

#[derive(Template)]
#[template(path = "classes/staffing.html")]
struct StaffingPage {
    page: Page,
    classes: Vec<SiteClass>,
    /// A form that was refused, and the id of its class.
    form: FormState,
    form_class_id: ClassId,
}

async fn staffing_page(page: Page, form: FormState, form_class_id: ClassId) -> PageResult {
    render(&StaffingPage {
        classes: accounts::classes(page.app(), &page.actor()?).await?,
        page,
        form,
        form_class_id,
    })
}

#[get("/admin/classes")]
async fn show(page: Page) -> PageResult {
    staffing_page(page, FormState::default(), ClassId::default()).await
}

#[post("/admin/classes/{id}/teachers")]
async fn add_teacher(page: Page, id: Path<ClassId>, form: Posted) -> PageResult {
    match accounts::add_teacher(page.app(), &page.actor()?, &id, form.fields.parse()?).await {
        Ok(teacher) => {
            let done = page.t("staffing-added").with("name", teacher.name);
            Ok(page.redirect_saying("/admin/classes", done))
        }
        Err(error) => {
            staffing_page(page.clone(), form.refused(&page, error)?, id.into_inner()).await
        }
    }
}
