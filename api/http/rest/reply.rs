//! The usual successful replies.

use actix_web::HttpResponse;
use serde::Serialize;

use crate::error::Result;

/// What a handler returns. An error becomes a problem document.
pub type Reply = Result<HttpResponse>;

pub fn ok(body: impl Serialize) -> Reply {
    Ok(HttpResponse::Ok().json(body))
}

pub fn created(body: impl Serialize) -> Reply {
    Ok(HttpResponse::Created().json(body))
}

pub fn no_content() -> Reply {
    Ok(HttpResponse::NoContent().finish())
}
