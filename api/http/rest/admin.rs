use actix_web::web::Data;
use actix_web::{HttpResponse, get, put};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Body, ok};
use crate::admin::site::{self, SiteFields};
use crate::app::App;
use crate::app::site_cache::Site;
use crate::error::Result;
use crate::identity::actor::Actor;

pub fn routes(config: &mut ServiceConfig) {
    config.service(get_site).service(set_site);
}

/// Get the site's name, contact and legal links
#[utoipa::path(tag = "site", operation_id = "get_site", security(()),
    responses((status = 200, description = "As every page shows them", body = Site)))]
#[get("/site")]
async fn get_site(app: Data<App>) -> Result<HttpResponse> {
    site::get(&app).await.map(ok)
}

/// Set the site's name, contact and legal links (admins)
#[utoipa::path(tag = "site", operation_id = "set_site", request_body = SiteFields,
    responses((status = 200, description = "As they are now", body = Site)))]
#[put("/site")]
async fn set_site(app: Data<App>, actor: Actor, body: Body<SiteFields>) -> Result<HttpResponse> {
    site::set(&app, &actor, body.read()?).await.map(ok)
}
