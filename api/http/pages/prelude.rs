//! What nearly every file of handlers needs.

pub use actix_web::web::{Path, ServiceConfig};
pub use actix_web::{get, post};
pub use askama::Template;
pub use serde::Deserialize;

pub use super::fields::{Fields, Flag, filled, number, or_blank};
pub use super::form::{FormState, Posted};
pub use super::page::Page;
pub use super::phrase::Phrase;
pub use super::response::{PageResult, render};
pub(super) use super::{board, taught};
pub use crate::error::{Error, Result};
pub use crate::id::*;
