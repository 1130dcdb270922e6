//! Refuses a query parameter that its route does not take, since a misspelt one would otherwise
//! give the default in silence.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;

use super::operations;
use crate::error::Result;
use crate::http::request;

pub async fn refuse_unknown(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    match check(&request) {
        Ok(()) => Ok(next.call(request).await?.map_into_boxed_body()),
        Err(error) => Ok(request.error_response(error)),
    }
}

fn check(request: &ServiceRequest) -> Result<()> {
    let query = request.query_string();
    if query.is_empty() {
        return Ok(());
    }
    // The path is taken as the router sees it, with needless escapes undone.
    let path = request.match_info().as_str();
    let Some(known) = operations::query_parameters(request.method(), path) else {
        return Ok(());
    };
    let names = url::form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name);
    request::refuse_unknown_parameters(names, known)
}
