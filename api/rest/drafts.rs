use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, put};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Body, no_content};
use crate::app::App;
use crate::auth::Actor;
use crate::error::Result;
use crate::service::drafts;
use crate::service::view::Answer;

pub fn routes(config: &mut ServiceConfig) {
    config.service(save_draft);
}

/// Keep an unsent answer
#[utoipa::path(tag = "tasks", operation_id = "save_draft", request_body = Answer,
    responses((status = 204, description = "Kept")))]
#[put("/tasks/{id}/draft")]
async fn save_draft(
    app: Data<App>,
    actor: Actor,
    id: Path<String>,
    body: Body<Answer>,
) -> Result<HttpResponse> {
    drafts::save(&app, &actor, &id, &body.read()?.answer)
        .await
        .map(|()| no_content())
}
