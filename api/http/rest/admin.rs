//! Routes for the site's own details.

use super::prelude::*;
use crate::admin::site::{self, SiteFields};
use crate::app::site_cache::Site;

pub fn routes(config: &mut ServiceConfig) {
    config.service(get_site).service(set_site);
}

/// Get the site's name, contact and legal links
#[utoipa::path(tag = "site", operation_id = "get_site", security(()),
    responses((status = 200, description = "As every page shows them", body = Site)))]
#[get("/site")]
async fn get_site(app: Data<App>) -> Reply {
    ok(site::get(&app).await?)
}

/// Set the site's name, contact and legal links (admins)
#[utoipa::path(tag = "site", operation_id = "set_site", request_body = SiteFields,
    responses((status = 200, description = "As they are now", body = Site)))]
#[put("/site")]
async fn set_site(app: Data<App>, actor: Actor, body: Body<SiteFields>) -> Reply {
    ok(site::set(&app, &actor, body.read()?).await?)
}
