//! The REST API. Each handler calls one use case, and is mounted with its OpenAPI entry.

mod admin;
mod assignments;
mod classes;
mod extract;
mod final_marks;
mod games;
mod gradebook;
mod idempotency;
mod identity;
mod lab;
mod learners;
mod list;
mod lti;
mod lti_services;
mod matches;
mod mounting;
pub mod openapi;
mod operations;
mod parameters;
mod polls;
mod practice;
mod prelude;
mod problem;
mod read_only;
mod records;
mod reply;
mod review;
mod routes;
mod sign_on;
mod tournaments;

use actix_web::middleware::from_fn;
use actix_web::{guard, web};

use self::mounting::ServiceConfig;
use self::routes::{BASE, any_origin, is_open, routes};

pub fn configure(config: &mut web::ServiceConfig) {
    let api = || {
        web::scope(BASE)
            .configure(|config| routes(&mut ServiceConfig::Served(config)))
            .default_service(web::to(operations::no_such_route))
            .wrap(from_fn(idempotency::once))
            .wrap(from_fn(read_only::enforce))
            .wrap(from_fn(parameters::refuse_unknown))
            .wrap(from_fn(problem::translate))
    };
    let open = guard::fn_guard(|request| is_open(request.head().uri.path()));
    config
        .service(api().guard(open).wrap(any_origin()))
        .service(api());
    openapi::configure(config);
}
