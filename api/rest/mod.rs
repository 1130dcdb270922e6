//! The REST API. Each handler calls one service, and is mounted with its OpenAPI entry.

mod accounts;
mod assignments;
mod classes;
mod drafts;
mod exercises;
mod extract;
mod games;
mod idempotency;
mod invitations;
mod lab;
mod list;
mod marks;
pub mod openapi;
mod parameters;
mod people;
mod problem;
mod records;
mod site;
mod tasks;

use actix_cors::Cors;
use actix_web::middleware::from_fn;
use actix_web::{HttpResponse, guard, web};
use serde::Serialize;
use utoipa_actix_web::service_config::ServiceConfig;

pub use extract::{Body, Caller, Query, Reader, read_json};
pub use list::{List, Paging};

const BASE: &str = "/api/v1";

/// What anyone may call, from any origin.
const OPEN: [&str; 3] = ["/api/v1/games", "/api/v1/exercises", "/api/v1/sweeps"];

fn routes(config: &mut ServiceConfig) {
    // Routes are tried in turn, so the busiest come first.
    tasks::routes(config);
    drafts::routes(config);
    games::routes(config);
    exercises::routes(config);
    lab::routes(config);
    records::routes(config);
    accounts::routes(config);
    assignments::routes(config);
    classes::routes(config);
    invitations::routes(config);
    people::routes(config);
    marks::routes(config);
    site::routes(config);
}

pub fn configure(config: &mut web::ServiceConfig) {
    let api = || {
        web::scope(BASE)
            .configure(|config| routes(&mut ServiceConfig::new(config)))
            .default_service(web::to(openapi::no_such_route))
            .wrap(from_fn(idempotency::once))
            .wrap(from_fn(parameters::refuse_unknown))
            .wrap(from_fn(problem::translate))
    };
    let open = guard::fn_guard(|request| is_open(request.head().uri.path()));
    config
        .service(api().guard(open).wrap(any_origin()))
        .service(api());
    openapi::configure(config);
}

fn is_open(path: &str) -> bool {
    OPEN.iter().any(|open| path.starts_with(open))
}

fn any_origin() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .max_age(86_400)
}

pub fn ok(body: impl Serialize) -> HttpResponse {
    HttpResponse::Ok().json(body)
}

pub fn created(body: impl Serialize) -> HttpResponse {
    HttpResponse::Created().json(body)
}

pub fn no_content() -> HttpResponse {
    HttpResponse::NoContent().finish()
}
