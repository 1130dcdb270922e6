//! Errors, as pages.

use std::fmt;

use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use askama::Template;

use super::unsent::{Held, Unsent};
use super::{Fields, Page, render};
use crate::error::Error;

pub type PageResult<T = HttpResponse> = Result<T, PageError>;

#[derive(Clone, Debug)]
pub struct PageError(Error);

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage {
    page: Page,
    error: Error,
    unsent: Option<Unsent>,
    /// A form was refused, and [`Page::here`] is the page that held it.
    has_way_back: bool,
}

impl PageError {
    /// Whatever went wrong, the framework's own refusals included, in words for a reader.
    pub(super) fn of(error: &actix_web::Error) -> Self {
        let ours = error
            .as_error::<Self>()
            .map(|ours| &ours.0)
            .or_else(|| error.as_error());
        Self(ours.cloned().unwrap_or_else(|| {
            match error.as_response_error().status_code() {
                StatusCode::NOT_FOUND => Error::not_found(),
                status @ StatusCode::PAYLOAD_TOO_LARGE => Error::new(status, "too_large")
                    .with("megabytes", crate::server::request::BODY_LIMIT >> 20),
                status if status.is_client_error() => Error::new(status, "bad_request"),
                _ => Error::internal(error),
            }
        }))
    }

    pub(super) async fn show(self, request: &HttpRequest, form: Option<Held>) -> PageResult {
        // Asking a lost database who the reader is would double their wait.
        let page = match self.0.code {
            "storage_unavailable" => None,
            _ => Page::of(request).await.ok(),
        };
        let page = page.unwrap_or_else(|| Page::as_far_as_known(request));
        if self.0.code == "sign_in_required" {
            return Ok(page.redirect(Fields::default().with("next", page.here()).link("/sign-in")));
        }
        page.set_status(self.0.status);
        render(&ErrorPage {
            page,
            has_way_back: request.method() == Method::POST
                && request.headers().contains_key(header::REFERER),
            unsent: form
                .filter(|_| self.0.status.is_server_error())
                .and_then(|form| form.unsent(request.path(), request.query_string())),
            error: self.0,
        })
    }
}

impl ErrorPage {
    fn title(&self) -> &'static str {
        match self.error.status {
            StatusCode::NOT_FOUND => "site-error-not-found",
            status if status.is_server_error() => "site-error-ours",
            _ => "site-error-refused",
        }
    }

    fn is_worth_reloading(&self) -> bool {
        matches!(
            self.error.code,
            "stale_form" | "form_expired" | "storage_unavailable" | "busy"
        )
    }
}

impl<E: Into<Error>> From<E> for PageError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl fmt::Display for PageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ResponseError for PageError {
    fn status_code(&self) -> StatusCode {
        self.0.status
    }
}
