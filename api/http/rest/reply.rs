//! The usual successful replies.

use actix_web::HttpResponse;
use serde::Serialize;

pub fn ok(body: impl Serialize) -> HttpResponse {
    HttpResponse::Ok().json(body)
}

pub fn created(body: impl Serialize) -> HttpResponse {
    HttpResponse::Created().json(body)
}

pub fn no_content() -> HttpResponse {
    HttpResponse::NoContent().finish()
}
