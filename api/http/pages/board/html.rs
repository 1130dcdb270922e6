//! Rendered markup, which another template prints without escaping it.

use std::fmt;

use askama::Template;

use crate::error::{Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Html(pub(super) String);

impl Html {
    pub fn of(template: &impl Template) -> Result<Self> {
        template.render().map(Self).map_err(Error::internal)
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}
