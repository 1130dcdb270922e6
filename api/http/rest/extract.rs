//! What handlers take from a request.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde_json::Value;
use siembra_engine::Language;

use crate::error::{Error, ErrorKind, Result};
use crate::http::{errors, request};
use crate::identity::actor::Actor;
use crate::identity::sessions;

const JSON_LIMIT: usize = 1 << 20;

/// The language in which to answer.
pub struct Reader(pub Language);

impl FromRequest for Reader {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(request::language(request))))
    }
}

/// The caller, or `None` for a visitor. A token that no longer works is refused.
pub struct Caller(pub Option<Actor>);

impl FromRequest for Caller {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let Some(token) = request::bearer_token(&request) else {
                return Ok(Self(None));
            };
            let language = request::language(&request);
            match sessions::authenticate(request::app(&request), token, language).await? {
                None => Err(Error::unauthorized("invalid_token")),
                actor => Ok(Self(actor)),
            }
        })
    }
}

impl FromRequest for Actor {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let caller = Caller::from_request(request, payload);
        Box::pin(async move { caller.await?.0.ok_or_else(Error::sign_in_required) })
    }
}

/// A JSON body, whatever its `Content-Type` says. Give `T` `#[serde(deny_unknown_fields)]`.
///
/// Its error waits until the handler calls `read`, so that a visitor is first told to sign in.
pub struct Body<T>(Result<T>);

impl<T> Body<T> {
    pub fn read(self) -> Result<T> {
        self.0
    }
}

impl<T: DeserializeOwned + 'static> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = Bytes::from_request(request, payload);
        Box::pin(async move {
            let bytes = bytes.await.map_err(|error| errors::from_actix(&error));
            Ok(Self(bytes.and_then(|bytes| read_json(&bytes))))
        })
    }
}

/// Reads a JSON object, naming the field at fault. No body at all is `{}`.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_path_to_error::deserialize(read_object(bytes)?).map_err(field_error)
}

fn read_object(bytes: &[u8]) -> Result<Value> {
    if bytes.len() > JSON_LIMIT {
        return Err(errors::too_large(JSON_LIMIT));
    }
    let without_mark = bytes.strip_prefix("\u{feff}".as_bytes());
    let bytes = without_mark.unwrap_or(bytes).trim_ascii_end();
    let bytes = if bytes.is_empty() { b"{}" } else { bytes };
    let value: Value = serde_json::from_slice(bytes).map_err(|error| {
        Error::new(ErrorKind::Malformed, "malformed_json")
            .with("line", error.line())
            .with("column", error.column())
    })?;
    if !value.is_object() {
        return Err(Error::invalid("not_an_object"));
    }
    match path_of_nul(&value) {
        Some(path) => Err(Error::invalid("nul_character").at(path.trim_start_matches('.'))),
        None => Ok(value),
    }
}

fn path_of_nul(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => text.contains('\0').then(String::new),
        Value::Array(all) => all
            .iter()
            .enumerate()
            .find_map(|(n, one)| Some(format!("[{n}]{}", path_of_nul(one)?))),
        Value::Object(all) => all
            .iter()
            .find_map(|(name, one)| Some(format!(".{name}{}", path_of_nul(one)?))),
        _ => None,
    }
}

/// serde says which kind of fault it met only in its English text.
fn field_error<E: std::fmt::Display>(error: serde_path_to_error::Error<E>) -> Error {
    let (path, cause) = (error.path().to_string(), error.inner().to_string());
    let named = |start: &str| Some(cause.strip_prefix(start)?.split_once('`')?.0);
    let inside = |name: &str| match path.as_str() {
        "." => name.to_owned(),
        _ => format!("{path}.{name}"),
    };
    match (named("missing field `"), named("unknown field `")) {
        (Some(name), _) => Error::missing(&inside(name)),
        (_, Some(name)) if path.ends_with(name) => Error::of_field("unknown_field", &path),
        (_, Some(name)) => Error::of_field("unknown_field", &inside(name)),
        (None, None) => Error::of_field("invalid_field", &path),
    }
}

/// The query string, naming the parameter at fault. As with [`Body`], the handler asks for it.
pub struct Query<T>(Result<T>);

impl<T: DeserializeOwned> Query<T> {
    pub fn read(self) -> Result<T> {
        self.0
    }

    pub(super) fn of(request: &HttpRequest) -> Self {
        let form = serde_html_form::Deserializer::from_bytes(request.query_string().as_bytes());
        Self(serde_path_to_error::deserialize(form).map_err(field_error))
    }
}

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::of(request)))
    }
}
