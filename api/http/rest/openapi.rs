//! The OpenAPI document, made from the handlers, and its explorer.

use std::sync::OnceLock;

use actix_web::dev::ResourceDef;
use actix_web::http::Method;
use actix_web::http::header::{self, ContentType, HeaderValue};
use actix_web::web::{self, Bytes, Data, Redirect};
use actix_web::{HttpRequest, HttpResponse};
use serde_json::{Value, json};
use siembra_engine::Language;
use utoipa::OpenApi;
use utoipa_actix_web::{AppExt, scope};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::extract::Reader;
use super::idempotency;
use super::mounting::ServiceConfig;
use super::problem::{self, Problem};
use super::routes::{self, BASE, any_origin, is_open};
use crate::error::{Error, ErrorKind};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Siembra",
        description = "Games, exercises marked by exact play, classes and marks. \
            Ids are opaque, and clients must expect new fields, kinds and codes.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    components(schemas(Problem))
)]
struct Preamble;

/// It is made when first needed, since that takes megabytes and the pages never need it.
pub struct Document {
    prefix: String,
    contents: OnceLock<Contents>,
}

struct Contents {
    json: Bytes,
    paths: Vec<(ResourceDef, Vec<Operation>)>,
}

struct Operation {
    /// In capitals.
    method: String,
    query_parameters: Vec<String>,
}

impl Operation {
    fn new(method: &str, operation: &Value) -> Self {
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let names = parameters
            .filter(|parameter| parameter["in"] == "query")
            .filter_map(|parameter| parameter["name"].as_str());
        Self {
            method: method.to_uppercase(),
            query_parameters: names.map(str::to_owned).collect(),
        }
    }
}

impl Contents {
    fn new(prefix: &str) -> Self {
        let routes =
            scope(BASE).configure(|config| routes::routes(&mut ServiceConfig::Described(config)));
        let app = actix_web::App::new().into_utoipa_app();
        let app = app.openapi(Preamble::openapi()).service(routes);
        let mut document = json!(app.split_for_parts().1);
        document["servers"] = json!([{ "url": if prefix.is_empty() { "/" } else { prefix } }]);
        document["components"]["securitySchemes"] =
            json!({ "bearer": { "type": "http", "scheme": "bearer" } });
        list_languages(&mut document);
        let schemas = document["components"]["schemas"].clone();
        let mut paths = Vec::new();
        for (path, item) in members(&mut document["paths"]) {
            let mut operations = Vec::new();
            for (method, operation) in members(item) {
                list_ids(path, operation);
                complete(path, method, operation);
                allow_no_body(operation, &schemas);
                operations.push(Operation::new(method, operation));
            }
            paths.push((ResourceDef::new(path.as_str()), operations));
        }
        drop_formats(&mut document);
        let json = document.to_string().into();
        Self { json, paths }
    }
}

impl Document {
    pub fn new(prefix: &str) -> Self {
        Self {
            prefix: prefix.to_owned(),
            contents: OnceLock::new(),
        }
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| Contents::new(&self.prefix))
    }

    fn operations_at(&self, path: &str) -> impl Iterator<Item = &Operation> {
        let matching = self
            .contents()
            .paths
            .iter()
            .filter(move |(it, _)| it.is_match(path));
        matching.flat_map(|(_, operations)| operations)
    }

    /// `None` if there is no such route.
    pub(super) fn query_parameters(&self, method: &Method, path: &str) -> Option<&[String]> {
        let mut operations = self.operations_at(path);
        let operation = operations.find(|it| it.method == method.as_str())?;
        Some(&operation.query_parameters)
    }
}

fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

/// Adds what depends on the set of languages, which an attribute cannot know.
fn list_languages(document: &mut Value) {
    let books = Language::ALL.map(|language| {
        let name = &language.conventions().name_in_sentence;
        format!("[{name}](../../book/{}/)", language.code())
    });
    if let Value::String(description) = &mut document["info"]["description"] {
        let books = books.join(", ");
        *description += &format!(" The rules of each game are in the book: {books}.");
    }
    let schemas = &mut document["components"]["schemas"];
    let pattern = format!("^({})$", Language::ALL.map(Language::code).join("|"));
    for name in ["NewClass", "ClassChange"] {
        schemas[name]["properties"]["language"]["pattern"] = pattern.as_str().into();
    }
    schemas["NewClass"]["properties"]["language"]["description"] =
        format!("{}; by default, the request's.", language_codes()).into();
}

fn language_codes() -> String {
    let codes = Language::ALL.map(|language| format!("`{}`", language.code()));
    codes.join(" or ")
}

/// Adds a path's ids, which utoipa leaves out because it mistakes their types for structs.
fn list_ids(path: &str, operation: &mut Value) {
    let is_id = |name: &&str| *name == "id" || name.ends_with("_id");
    let names = path.split(['{', '}']).filter(is_id);
    let id = |name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } });
    let ids: Vec<_> = names.map(id).collect();
    if !ids.is_empty() {
        let others = operation["parameters"].as_array().into_iter().flatten();
        let queries = others.filter(|parameter| parameter["in"] != "path");
        operation["parameters"] = queries.cloned().chain(ids).collect();
    }
}

/// A missing body is read as `{}`, so a body is required only if one of its fields is.
fn allow_no_body(operation: &mut Value, schemas: &Value) {
    let reference =
        operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str();
    let schema = reference.and_then(|name| schemas.get(name.rsplit('/').next()?));
    let needs_nothing = |it: &Value| it["required"].is_null() && it["minProperties"].is_null();
    if schema.is_some_and(|schema| schema["type"] == "object" && needs_nothing(schema)) {
        operation["requestBody"]["required"] = false.into();
    }
}

/// utoipa calls a `u32` an `int32`, which would make half of all seeds invalid.
fn drop_formats(value: &mut Value) {
    match value {
        Value::Array(all) => all.iter_mut().for_each(drop_formats),
        Value::Object(all) => {
            let is_int32 = all.get("format").is_some_and(|format| format == "int32");
            if is_int32 && all.contains_key("minimum") {
                all.remove("format");
            }
            all.values_mut().for_each(drop_formats);
        }
        _ => {}
    }
}

/// Adds what is true of every operation, so that no handler repeats it.
fn complete(path: &str, method: &str, operation: &mut Value) {
    let schema = json!({ "$ref": "#/components/schemas/Problem" });
    operation["responses"]["default"] = json!({ "description": "A problem", "content": { problem::MEDIA_TYPE: { "schema": schema } } });
    let header = |name: &str, description: &str| json!({ "name": name, "in": "header", "description": description, "schema": { "type": "string" } });
    let declared = operation["parameters"].as_array();
    let mut parameters = declared.cloned().unwrap_or_default();
    let meaning = format!("The language of messages: {}.", language_codes());
    parameters.push(header("Accept-Language", &meaning));
    if is_open(path) {
        operation["security"] = json!([{}, { "bearer": [] }]);
    } else if operation["security"].is_null() {
        operation["security"] = json!([{ "bearer": [] }]);
        if method == "post" {
            let meaning = "For a day, the same request with this key and token gets the first reply. \
                 A request that changed nothing leaves its key free.";
            parameters.push(header(idempotency::HEADER, meaning));
        }
    }
    operation["parameters"] = parameters.into();
}

pub(super) fn configure(config: &mut web::ServiceConfig) {
    let explorer = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout();
    let json = web::resource("/api/openapi.json").get(document);
    config
        .service(json.wrap(any_origin()))
        .service(Redirect::new("/api/docs", "docs/"))
        .service(SwaggerUi::new("/api/docs/{_:.*}").config(explorer))
        .service(web::scope("/api").default_service(web::to(no_such_route)));
}

async fn document(document: Data<Document>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(ContentType::json())
        .body(document.contents().json.clone())
}

pub(super) async fn no_such_route(
    request: HttpRequest,
    document: Data<Document>,
    Reader(language): Reader,
) -> HttpResponse {
    let operations = document.operations_at(request.path());
    let methods: Vec<_> = operations.map(|it| it.method.as_str()).collect();
    let allowed = HeaderValue::from_str(&methods.join(", ")).ok();
    let Some(allowed) = allowed.filter(|_| !methods.is_empty()) else {
        return problem::response(&Error::not_found(), language);
    };
    let error = Error::new(ErrorKind::WrongMethod, "method_not_allowed");
    let mut response = problem::response(&error, language);
    response.headers_mut().insert(header::ALLOW, allowed);
    response
}
