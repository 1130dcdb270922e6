//! The pages. Handlers only translate: services decide who may do what.

mod account;
mod assets;
pub mod board;
mod classes;
mod cookies;
mod demo;
mod error;
mod form;
mod gallery;
mod home;
mod lab;
mod marks;
mod navigation;
mod options;
mod page;
mod phrase;
mod play;
mod practice;
mod records;
mod rows;
mod sign_in;
mod site;
mod unsent;
mod work;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::ContentType;
use actix_web::middleware::{Next, from_fn};
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpMessage, HttpResponse};
use askama::Template;

pub use self::error::{PageError, PageResult};
pub use self::form::{Fields, FormState, Posted};
pub use self::page::Page;
pub use self::phrase::{Phrase, same_text};
use crate::error::Error;

/// Answers every address that nothing before it has taken, so it is mounted last.
pub fn configure(config: &mut ServiceConfig) {
    // Routes are tried in turn, so the busiest come first.
    let pages = web::scope("")
        .configure(work::task::routes)
        .configure(assets::routes)
        .configure(home::routes)
        .configure(gallery::routes)
        .configure(play::routes)
        .configure(practice::routes)
        .configure(lab::routes)
        .configure(records::routes)
        .configure(sign_in::routes)
        .configure(account::routes)
        .configure(site::routes)
        .configure(classes::routes)
        .configure(marks::routes)
        .configure(demo::routes)
        .configure(work::routes)
        .default_service(web::to(not_found));
    config.service(pages.wrap(from_fn(finish)));
}

pub fn render(template: &impl Template) -> PageResult {
    let html = template.render().map_err(Error::internal)?;
    Ok(HttpResponse::Ok()
        .content_type(ContentType::html())
        .body(html))
}

async fn not_found() -> PageResult {
    Err(Error::not_found().into())
}

/// Draws an error as a page, and sends the cookies and status that the page gathered.
async fn finish(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    // The connection still knows that it was asked for the head alone.
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    let (reply, held) = match unsent::Held::take(&mut request).await {
        Ok(held) => (crate::server::settled(request, next).await?, held),
        Err(error) => (request.error_response(error), None),
    };
    let (request, mut response) = reply.into_parts();
    if let Some(error) = response.error().map(PageError::of) {
        response = error.show(&request, held).await?;
    }
    if let Some(page) = request.extensions().get::<Page>() {
        page.finish(&mut response)?;
    }
    Ok(ServiceResponse::new(request, response))
}
