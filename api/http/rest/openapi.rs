//! The OpenAPI document, made from the handlers, and its explorer.

use std::sync::OnceLock;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::{self, Bytes, Data, Redirect};
use serde_json::{Value, json};
use siembra_engine::Language;
use utoipa::OpenApi;
use utoipa_actix_web::{AppExt, scope};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::idempotency;
use super::mounting::ServiceConfig;
use super::operations::no_such_route;
use super::problem::{self, Problem};
use super::routes::{self, BASE, any_origin, is_open};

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

/// It is made when first needed, since that takes megabytes and most sites never need it.
pub struct Document {
    prefix: String,
    json: OnceLock<Bytes>,
}

impl Document {
    pub fn new(prefix: &str) -> Self {
        Self {
            prefix: prefix.to_owned(),
            json: OnceLock::new(),
        }
    }

    fn json(&self) -> Bytes {
        let make = || describe(&self.prefix).to_string().into();
        self.json.get_or_init(make).clone()
    }
}

fn describe(prefix: &str) -> Value {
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
    for (path, item) in members(&mut document["paths"]) {
        for (method, operation) in members(item) {
            list_ids(path, operation);
            complete(path, method, operation);
            allow_no_body(operation, &schemas);
        }
    }
    drop_formats(&mut document);
    document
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
        .body(document.json())
}
