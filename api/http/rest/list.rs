//! Lists, a page at a time.

use std::future::{Ready, ready};
use std::num::NonZeroUsize;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::{Deserialize, Serialize};
use url::form_urlencoded;
use utoipa::{IntoParams, ToSchema};

use super::extract::Query;
use super::reply::{Reply, ok};
use crate::error::{Error, Result};
use crate::http::request;

const LONGEST_PAGE: usize = 1000;

#[derive(Serialize, ToSchema)]
pub struct List<T> {
    pub items: Vec<T>,
    /// The relative URL of the next page, when there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The most items to give; never more than 1000, which is the default.
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    /// Where the last page ended. Follow `next` rather than setting it.
    after: Option<String>,
    #[serde(skip)]
    path: String,
    #[serde(skip)]
    query: String,
}

impl Paging {
    /// Replies with the requested page of a list that is all in memory.
    pub fn reply<T: Serialize>(&self, mut all: Vec<T>, id: impl Fn(&T) -> &str) -> Reply {
        if let Some(after) = &self.after {
            let last = all.iter().position(|item| id(item) == after);
            all.drain(..=last.ok_or_else(|| Error::invalid("list_changed").at("after"))?);
        }
        ok(self.cut(all, id))
    }

    /// The two values for a query of the form `WHERE id > after ORDER BY id LIMIT rows`.
    pub fn after_and_rows(&self) -> (&str, usize) {
        (self.after.as_deref().unwrap_or_default(), self.limit() + 1)
    }

    /// Makes a page from the rows that such a query found.
    pub fn cut<T>(&self, mut items: Vec<T>, id: impl Fn(&T) -> &str) -> List<T> {
        let more = items.len() > self.limit();
        items.truncate(self.limit());
        let next = items.last().filter(|_| more).map(|last| {
            let kept = form_urlencoded::parse(self.query.as_bytes()).filter(|(k, _)| k != "after");
            let mut query = form_urlencoded::Serializer::new(String::new());
            query.extend_pairs(kept).append_pair("after", id(last));
            format!("{}?{}", self.path, query.finish())
        });
        List { items, next }
    }

    fn limit(&self) -> usize {
        self.limit
            .map_or(LONGEST_PAGE, |limit| limit.get().min(LONGEST_PAGE))
    }
}

impl FromRequest for Paging {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let prefix = request::app(request).config.public_url.prefix();
        ready(Query::<Self>::of(request).read().map(|paging| Self {
            path: format!("{prefix}{}", request.path()),
            query: request.query_string().to_owned(),
            ..paging
        }))
    }
}
