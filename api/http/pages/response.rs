//! What a handler returns: a rendered template, or an error that is drawn as a page.

use std::fmt;

use actix_web::http::header::ContentType;
use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use askama::Template;

use super::fields::Fields;
use super::page::Page;
use super::unsent::{FailedForm, SavedBody};
use crate::error::Error;
use crate::http::errors;

pub type PageResult<T = HttpResponse> = Result<T, PageError>;

pub fn render(template: &impl Template) -> PageResult {
    let html = template.render().map_err(Error::internal)?;
    Ok(HttpResponse::Ok()
        .content_type(ContentType::html())
        .body(html))
}

#[derive(Clone, Debug)]
pub struct PageError(Error);

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage {
    page: Page,
    error: Error,
    unsent: Option<FailedForm>,
    /// A form was refused, and [`Page::here`] is the page that held it.
    has_way_back: bool,
}

impl PageError {
    /// Converts any error, including actix's own, into one with a message for the reader.
    pub(super) fn of(error: &actix_web::Error) -> Self {
        let ours = error.as_error::<Self>().cloned();
        ours.unwrap_or_else(|| Self(errors::from_actix(error)))
    }

    pub(super) async fn show(self, request: &HttpRequest, form: Option<SavedBody>) -> PageResult {
        // If the database is down, looking up the reader would only double their wait.
        let page = match self.0.code {
            "storage_unavailable" => None,
            _ => Page::of(request).await.ok(),
        };
        let page = page.unwrap_or_else(|| Page::as_far_as_known(request));
        if self.0.code == "sign_in_required" {
            return Ok(page.redirect(Fields::default().with("next", page.here()).link("/sign-in")));
        }
        page.set_status(self.0.status_code());
        render(&ErrorPage {
            page,
            has_way_back: request.method() == Method::POST
                && request.headers().contains_key(header::REFERER),
            unsent: form
                .filter(|_| self.0.is_servers_fault())
                .and_then(|form| form.unsent(request.path(), request.query_string())),
            error: self.0,
        })
    }
}

impl ErrorPage {
    fn title(&self) -> &'static str {
        match self.error.status_code() {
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
        self.0.status_code()
    }
}
