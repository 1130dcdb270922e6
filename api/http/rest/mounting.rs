//! Lets one list of handlers be served, described or listed.

use actix_web::dev::HttpServiceFactory;
use actix_web::web;
use utoipa::openapi::Paths;
use utoipa_actix_web::{OpenApiFactory, service_config};

/// utoipa's own describes whatever it serves, so each worker would build every schema for nothing.
pub enum ServiceConfig<'a, 'b> {
    Served(&'a mut web::ServiceConfig),
    Described(&'a mut service_config::ServiceConfig<'b>),
    /// Takes each handler's operation, without the schemas that it refers to.
    Listed(&'a mut dyn FnMut(Paths)),
}

impl ServiceConfig<'_, '_> {
    pub fn service(
        &mut self,
        handler: impl HttpServiceFactory + OpenApiFactory + 'static,
    ) -> &mut Self {
        match self {
            Self::Served(config) => {
                config.service(handler);
            }
            Self::Described(config) => {
                config.service(handler);
            }
            Self::Listed(take) => take(handler.paths()),
        }
        self
    }
}
