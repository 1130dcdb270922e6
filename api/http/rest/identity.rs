use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, delete, get, post, put};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Body, List, Paging, created, no_content, ok};
use crate::app::App;
use crate::error::Result;
use crate::http::request;
use crate::id::SessionId;
use crate::identity::accounts::{self, IssuedApiToken, Me, NewApiToken};
use crate::identity::actor::Actor;
use crate::identity::passwords::{self, FirstAdmin, PasswordChange, PasswordReset};
use crate::identity::sessions::{self, Session};
use crate::identity::sign_in::{Credentials, with_credentials};
use crate::identity::store::sessions::ApiToken;
use crate::identity::throttle::Requester;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(sign_in)
        .service(sign_out)
        .service(sign_out_everywhere)
        .service(set_up)
        .service(reset_password)
        .service(me)
        .service(change_password)
        .service(create_token)
        .service(list_tokens)
        .service(revoke_token);
}

/// Sign in
#[utoipa::path(tag = "accounts", operation_id = "sign_in", security(()), request_body = Credentials,
    responses((status = 201, description = "The new session", body = Session)))]
#[post("/sessions")]
async fn sign_in(
    app: Data<App>,
    from: HttpRequest,
    body: Body<Credentials>,
) -> Result<HttpResponse> {
    with_credentials(&app, body.read()?, Requester::at(request::address(&from)))
        .await
        .map(created)
}

/// Sign out
#[utoipa::path(tag = "accounts", operation_id = "sign_out",
    responses((status = 204, description = "This token no longer works")))]
#[delete("/sessions/current")]
async fn sign_out(app: Data<App>, actor: Actor) -> Result<HttpResponse> {
    sessions::sign_out(&app, &actor)
        .await
        .map(|()| no_content())
}

/// Sign out on every device
#[utoipa::path(tag = "accounts", operation_id = "sign_out_everywhere",
    responses((status = 204, description = "Every sign-in has ended; API tokens stay")))]
#[delete("/sessions")]
async fn sign_out_everywhere(app: Data<App>, actor: Actor) -> Result<HttpResponse> {
    sessions::sign_out_everywhere(&app, &actor)
        .await
        .map(|()| no_content())
}

/// Make the first admin
#[utoipa::path(tag = "accounts", operation_id = "set_up", security(()), request_body = FirstAdmin,
    responses((status = 201, description = "The admin's session", body = Session)))]
#[post("/setup")]
async fn set_up(app: Data<App>, body: Body<FirstAdmin>) -> Result<HttpResponse> {
    passwords::set_up(&app, body.read()?).await.map(created)
}

/// Set a password with a one-time link
#[utoipa::path(tag = "accounts", operation_id = "reset_password", security(()), request_body = PasswordReset,
    responses((status = 201, description = "A new session; all others, and the API tokens, have ended", body = Session)))]
#[post("/password-resets")]
async fn reset_password(app: Data<App>, body: Body<PasswordReset>) -> Result<HttpResponse> {
    passwords::reset(&app, body.read()?).await.map(created)
}

/// Who am I?
#[utoipa::path(tag = "accounts", operation_id = "get_me",
    responses((status = 200, description = "The holder of this token", body = Me)))]
#[get("/me")]
async fn me(actor: Actor) -> HttpResponse {
    ok(Me::from(&actor))
}

/// Change my password
#[utoipa::path(tag = "accounts", operation_id = "change_password", request_body = PasswordChange,
    responses((status = 204, description = "Changed; every other sign-in and API token has ended")))]
#[put("/me/password")]
async fn change_password(
    app: Data<App>,
    actor: Actor,
    body: Body<PasswordChange>,
) -> Result<HttpResponse> {
    passwords::change(&app, &actor, body.read()?)
        .await
        .map(|()| no_content())
}

/// Make an API token
#[utoipa::path(tag = "accounts", operation_id = "create_token", request_body = NewApiToken,
    responses((status = 201, description = "The token, which lasts until it is revoked or the password changes", body = IssuedApiToken)))]
#[post("/tokens")]
async fn create_token(
    app: Data<App>,
    actor: Actor,
    body: Body<NewApiToken>,
) -> Result<HttpResponse> {
    accounts::create_token(&app, &actor, body.read()?)
        .await
        .map(created)
}

/// List my API tokens
#[utoipa::path(tag = "accounts", operation_id = "list_tokens", params(Paging),
    responses((status = 200, description = "Oldest first", body = List<ApiToken>)))]
#[get("/tokens")]
async fn list_tokens(app: Data<App>, actor: Actor, paging: Paging) -> Result<HttpResponse> {
    paging
        .of(accounts::tokens(&app, &actor).await?, |token| &token.id)
        .map(ok)
}

/// Revoke an API token
#[utoipa::path(tag = "accounts", operation_id = "revoke_token",
    responses((status = 204, description = "It no longer works")))]
#[delete("/tokens/{id}")]
async fn revoke_token(app: Data<App>, actor: Actor, id: Path<SessionId>) -> Result<HttpResponse> {
    accounts::revoke_token(&app, &actor, &id)
        .await
        .map(|()| no_content())
}
