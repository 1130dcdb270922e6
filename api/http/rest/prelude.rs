//! What nearly every file of handlers needs.

pub use actix_web::web::{Data, Path};
pub use actix_web::{HttpRequest, HttpResponse, delete, get, patch, post, put};
pub use serde::Deserialize;
pub use utoipa::{IntoParams, ToSchema};

pub use super::extract::{Body, Caller, Query, Reader, read_json};
pub use super::list::{List, Paging};
pub use super::mounting::ServiceConfig;
pub use super::reply::{Reply, created, no_content, ok};
pub use crate::app::App;
pub use crate::error::{Error, Result};
pub use crate::id::*;
pub use crate::identity::actor::Actor;
