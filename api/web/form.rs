//! Forms: reading what was sent, and showing it again when it is refused.

use std::fmt::Display;
use std::ops::Deref;
use std::str::FromStr;

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use url::form_urlencoded;

use super::{Page, PageError, PageResult};
use crate::error::{Error, Result};

/// Of a form that is sent. A field takes some forty times its size in memory.
const MOST_FIELDS: usize = 50_000;

/// The names and values of a form or a query string, in order.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// No keyboard types a null character, and PostgreSQL cannot store one, so they are dropped.
    pub fn read(encoded: &[u8]) -> Self {
        form_urlencoded::parse(encoded)
            .map(|(name, value)| (name, value.replace('\0', "")))
            .collect()
    }

    pub(super) fn of_body(body: &[u8]) -> Result<Self> {
        if body.split(|byte| *byte == b'&').nth(MOST_FIELDS).is_some() {
            let error = Error::new(StatusCode::PAYLOAD_TOO_LARGE, "too_many_fields");
            return Err(error.with("max", MOST_FIELDS));
        }
        Ok(Self::read(body))
    }

    /// The field as it was typed; empty if it was not sent.
    pub fn text(&self, name: &str) -> &str {
        self.0
            .iter()
            .find(|(other, _)| other == name)
            .map_or("", |(_, value)| value)
    }

    /// `None` if the field is blank.
    pub fn optional(&self, name: &str) -> Option<String> {
        Some(self.text(name).trim())
            .filter(|text| !text.is_empty())
            .map(str::to_owned)
    }

    /// `None` if the field is blank.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let refusal = |_| Error::invalid("not_a_whole_number").at(name);
        self.optional(name)
            .map(|text| text.parse().map_err(refusal))
            .transpose()
    }

    /// Whether a box was ticked or a button pressed.
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(other, _)| other == name)
    }

    pub fn all(&self, name: &str) -> Vec<&str> {
        self.iter()
            .filter(|&(other, _)| other == name)
            .map(|(_, value)| value)
            .collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Reads all the fields at once, naming the one at fault.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let encoded = self.encoded();
        let form = serde_html_form::Deserializer::from_bytes(encoded.as_bytes());
        serde_path_to_error::deserialize(form).map_err(|error| {
            let field = error.path().to_string();
            Error::invalid("invalid_field")
                .with("field", field.as_str())
                .at(field)
        })
    }

    /// Replaces any value that the field had.
    #[must_use]
    pub fn with(self, name: &str, value: impl Display) -> Self {
        let mut fields = self.without(name);
        fields.0.push((name.to_owned(), value.to_string()));
        fields
    }

    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(other, _)| other != name);
        self
    }

    /// `path` with these fields as its query.
    pub fn link(&self, path: &str) -> String {
        if self.0.is_empty() {
            path.to_owned()
        } else {
            format!("{path}?{}", self.encoded())
        }
    }

    fn encoded(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish()
    }
}

impl<N: Into<String>, V: Into<String>> FromIterator<(N, V)> for Fields {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        Self(
            pairs
                .into_iter()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }
}

/// A form that this browser sent, from a page made for the person now signed in.
pub struct Posted(Fields);

impl FromRequest for Posted {
    type Error = PageError;
    type Future = LocalBoxFuture<'static, PageResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (body, request) = (Bytes::from_request(request, payload), request.clone());
        Box::pin(async move {
            let fields = Fields::of_body(&body.await.map_err(|error| PageError::of(&error))?)?;
            Page::of(&request).await?.check_csrf(fields.text("csrf"))?;
            Ok(Self(fields.without("csrf")))
        })
    }
}

impl Deref for Posted {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.0
    }
}

impl Posted {
    /// The form to draw again, with what was typed and why it was refused.
    pub fn refused(&self, page: &Page, error: Error) -> PageResult<FormState> {
        FormState::from(self.0.clone()).refused(page, error)
    }
}

/// What the macros of `forms.html` draw.
#[derive(Clone, Debug, Default)]
pub struct FormState {
    fields: Fields,
    problem: Option<String>,
    field_at_fault: Option<String>,
}

impl From<Fields> for FormState {
    fn from(fields: Fields) -> Self {
        Self {
            fields,
            ..Self::default()
        }
    }
}

impl Deref for FormState {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.fields
    }
}

impl FormState {
    /// Gives a field its first value.
    #[must_use]
    pub fn with(self, name: &str, value: impl Display) -> Self {
        Self {
            fields: self.fields.with(name, value),
            ..self
        }
    }

    /// Passes on an error that means that the reader should not see the form at all.
    pub fn refused(self, page: &Page, error: Error) -> PageResult<Self> {
        if error.status == StatusCode::NOT_FOUND || error.code == "sign_in_required" {
            return Err(error.into());
        }
        // A 401 would have to name an HTTP scheme to sign in with, and pages use none.
        let is_unauthorized = error.status == StatusCode::UNAUTHORIZED;
        page.set_status(if is_unauthorized {
            StatusCode::UNPROCESSABLE_ENTITY
        } else {
            error.status
        });
        Ok(Self {
            problem: Some(error.text(page.language())),
            field_at_fault: error.field.clone(),
            ..self
        })
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn field_at_fault(&self) -> Option<&str> {
        self.field_at_fault.as_deref()
    }

    pub fn error_at(&self, name: &str) -> Option<&str> {
        self.problem()
            .filter(|_| self.field_at_fault() == Some(name))
    }
}
