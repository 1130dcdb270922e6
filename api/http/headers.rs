//! Headers that every reply has, unless its route set its own.

use actix_web::http::header;
use actix_web::middleware::DefaultHeaders;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub fn defaults() -> DefaultHeaders {
    DefaultHeaders::new()
        .add((header::CONTENT_SECURITY_POLICY, POLICY))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .add((header::X_FRAME_OPTIONS, "DENY"))
        // An address may contain a login code, so other sites must not be told it.
        .add((header::REFERRER_POLICY, "same-origin"))
        // School computers are shared, so nothing is cached unless its route allows it.
        .add((header::CACHE_CONTROL, "no-store"))
}
