//! Errors as RFC 9457 problem documents.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use siembra_engine::{Arg, Language};
use utoipa::ToSchema;

use crate::error::Error;
use crate::http::{errors, request};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// What went wrong (RFC 9457).
#[derive(Serialize, ToSchema)]
pub struct Problem {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// For people, in the language of `Accept-Language`.
    detail: String,
    /// For programs. A code never changes, but expect new ones.
    code: &'static str,
    /// The field at fault, as in `items[0].level`.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// The move at fault, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
}

pub fn response(error: &Error, language: Language) -> HttpResponse {
    let status = error.status_code();
    let mut response = HttpResponse::build(status);
    match status {
        StatusCode::UNAUTHORIZED => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
        StatusCode::TOO_MANY_REQUESTS => {
            let minutes = match error.message.args.get("minutes") {
                Some(Arg::Number(minutes)) => *minutes,
                _ => 1,
            };
            response.insert_header((header::RETRY_AFTER, 60 * minutes))
        }
        StatusCode::SERVICE_UNAVAILABLE => response.insert_header((header::RETRY_AFTER, "5")),
        _ => &mut response,
    };
    response.content_type(MEDIA_TYPE).json(Problem {
        r#type: "about:blank",
        title: status.canonical_reason().unwrap_or_default(),
        status: status.as_u16(),
        detail: error.text(language),
        code: error.code,
        field: error.field.clone(),
        step: error.step,
    })
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        errors::status(self.kind)
    }

    fn error_response(&self) -> HttpResponse {
        response(self, Language::default())
    }
}

/// Writes every error, including actix's own, in the reader's language.
pub async fn translate(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let language = request::language(request.request());
    let reply = match request::refuse_compressed(request.request()) {
        Ok(()) => next.call(request).await?.map_into_boxed_body(),
        Err(error) => request.error_response(error),
    };
    let mut reply = match reply.response().error().map(errors::from_actix) {
        Some(error) => reply.into_response(response(&error, language)),
        None => reply,
    };
    let headers = reply.headers_mut();
    headers.append(header::VARY, HeaderValue::from_static("Accept-Language"));
    let language = HeaderValue::from_static(language.code());
    headers.insert(header::CONTENT_LANGUAGE, language);
    Ok(reply)
}
