//! Routes for answers that are saved but not yet sent.

use actix_web::http::header::{self, ETag, EntityTag};

use crate::assignments::drafts::{self, Draft};
use crate::http::rest::prelude::*;
use crate::views::Answer;

pub fn routes(config: &mut ServiceConfig) {
    config.service(get_draft).service(save_draft);
}

/// Get my unsent answer
///
/// The reply's `ETag` is its version.
#[utoipa::path(tag = "tasks", operation_id = "get_draft",
    responses((status = 200, description = "The draft", body = Draft)))]
#[get("/tasks/{id}/draft")]
async fn get_draft(app: Data<App>, actor: Actor, id: Path<TaskId>) -> Reply {
    let draft = drafts::get(&app, &actor, &id).await?;
    Ok(HttpResponse::Ok().insert_header(etag(&draft)).json(draft))
}

/// Keep an unsent answer
///
/// The reply's `ETag` is its version. With `If-Match`, it is a 412 `draft_changed` if another answer
/// has been saved or sent since that version. A finished task takes no draft, and gives a 409.
#[utoipa::path(tag = "tasks", operation_id = "save_draft", request_body = Answer,
    params(("If-Match" = Option<String>, Header, nullable = false,
        description = "The `ETag` of the draft that this one replaces")),
    responses((status = 204, description = "Kept")))]
#[put("/tasks/{id}/draft")]
async fn save_draft(
    app: Data<App>,
    actor: Actor,
    id: Path<TaskId>,
    request: HttpRequest,
    body: Body<Answer>,
) -> Reply {
    let (answer, replaces) = (body.read()?.answer, versions_to_match(&request));
    let draft = drafts::save(&app, &actor, &id, &answer, &replaces).await?;
    let etag = etag(&draft);
    Ok(HttpResponse::NoContent().insert_header(etag).finish())
}

fn etag(draft: &Draft) -> ETag {
    ETag(EntityTag::new_strong(draft.version()))
}

/// A malformed tag matches nothing, rather than being ignored. A weak one counts, because a proxy
/// that compresses a reply weakens its tag.
fn versions_to_match(request: &HttpRequest) -> Vec<String> {
    let headers = request.headers().get_all(header::IF_MATCH);
    headers
        .flat_map(|tags| tags.to_str().unwrap_or_default().split(','))
        .map(str::trim)
        .filter(|tag| *tag != "*")
        .map(|tag| tag.trim_start_matches("W/").trim_matches('"').to_owned())
        .collect()
}
