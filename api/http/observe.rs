//! Gives each request an id, counts it and logs it.
//!
//! Only the route's pattern is recorded: a path or a query may hold a token, a code or an answer.

use std::time::Instant;

use actix_web::HttpMessage;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use tracing::Instrument;

use super::request;
use crate::secret;

const ID: HeaderName = HeaderName::from_static("x-request-id");
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/// A handler that has no route pattern puts this in the request's extensions, to name itself.
pub struct Route(pub &'static str);

pub async fn record(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let (began, method) = (Instant::now(), label(request.method()));
    let id = id_from_proxy(&request).unwrap_or_else(|| secret::token()[..20].to_owned());
    let span = tracing::info_span!("request", id);
    let mut response = next.call(request).instrument(span.clone()).await?;

    let (status, took) = (response.status(), began.elapsed());
    let served = response.request();
    let named = served.extensions().get().map(|Route(name)| *name);
    let pattern = named.is_none().then(|| served.match_pattern()).flatten();
    let route = named.or(pattern.as_deref()).unwrap_or("other");
    let metrics = &request::app(response.request()).metrics;
    metrics.count_request(method, route, status.as_str(), took);
    let ms = u64::try_from(took.as_millis()).unwrap_or(u64::MAX);
    span.in_scope(|| {
        if status.is_server_error() {
            tracing::error!(method, route, status = status.as_u16(), ms, "failed");
        } else {
            tracing::debug!(method, route, status = status.as_u16(), ms, "answered");
        }
    });
    if let Ok(id) = HeaderValue::try_from(id) {
        response.headers_mut().insert(ID, id);
    }
    Ok(response)
}

fn label(method: &Method) -> &'static str {
    let known = METHODS.into_iter().find(|name| *name == method.as_str());
    known.unwrap_or("other")
}

fn id_from_proxy(request: &ServiceRequest) -> Option<String> {
    let id = request.headers().get(ID)?.to_str().ok()?;
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let is_trusted = request::app(request.request()).config.behind_proxy;
    (is_trusted && is_plain && (1..=64).contains(&id.len())).then(|| id.to_owned())
}
