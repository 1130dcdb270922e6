//! Lets one list of handlers be either served or described.

use actix_web::dev::HttpServiceFactory;
use actix_web::web;
use utoipa_actix_web::{OpenApiFactory, service_config};

/// utoipa's own always does both, so each worker would build every schema only to drop it.
pub enum ServiceConfig<'a, 'b> {
    Served(&'a mut web::ServiceConfig),
    Described(&'a mut service_config::ServiceConfig<'b>),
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
        }
        self
    }
}
