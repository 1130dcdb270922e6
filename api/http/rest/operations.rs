//! Which methods and query parameters each path takes, as the handlers describe themselves.

use std::sync::LazyLock;

use actix_web::dev::ResourceDef;
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};
use serde_json::{Value, json};
use utoipa::openapi::Paths;

use super::extract::Reader;
use super::mounting::ServiceConfig;
use super::problem;
use super::routes::{BASE, routes};
use crate::error::{Error, ErrorKind};

struct Operation {
    path: ResourceDef,
    /// In capitals.
    method: String,
    query_parameters: Vec<String>,
}

/// Read one handler at a time, since the whole OpenAPI document would take megabytes.
static ALL: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let mut all = Vec::new();
    routes(&mut ServiceConfig::Listed(&mut |paths: Paths| {
        for (path, item) in paths.paths {
            let methods = json!(item);
            let methods = methods.as_object().into_iter().flatten();
            all.extend(methods.map(|(method, described)| Operation::new(&path, method, described)));
        }
    }));
    all
});

impl Operation {
    fn new(path: &str, method: &str, described: &Value) -> Self {
        let parameters = described["parameters"].as_array().into_iter().flatten();
        let names = parameters
            .filter(|parameter| parameter["in"] == "query")
            .filter_map(|parameter| parameter["name"].as_str());
        Self {
            path: ResourceDef::new(format!("{BASE}{path}")),
            method: method.to_uppercase(),
            query_parameters: names.map(str::to_owned).collect(),
        }
    }
}

/// `None` if there is no such route.
pub fn query_parameters(method: &Method, path: &str) -> Option<&'static [String]> {
    let is_it = |it: &&Operation| it.method == method.as_str() && it.path.is_match(path);
    Some(&ALL.iter().find(is_it)?.query_parameters)
}

pub async fn no_such_route(request: HttpRequest, Reader(language): Reader) -> HttpResponse {
    let here = ALL.iter().filter(|it| it.path.is_match(request.path()));
    let mut methods: Vec<_> = here.map(|it| it.method.as_str()).collect();
    methods.sort_unstable();
    let allowed = HeaderValue::from_str(&methods.join(", ")).ok();
    let Some(allowed) = allowed.filter(|_| !methods.is_empty()) else {
        return problem::response(&Error::not_found(), language);
    };
    let error = Error::new(ErrorKind::WrongMethod, "method_not_allowed");
    let mut response = problem::response(&error, language);
    response.headers_mut().insert(header::ALLOW, allowed);
    response
}
