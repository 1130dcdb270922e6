//! The health check for a load balancer, and the metrics for Prometheus.

use std::net::TcpListener;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::web::Data;
use actix_web::{HttpResponse, HttpServer, get, route};

use crate::app::App;
use crate::error::{Error, Result};

/// A load balancer must learn quickly that the database is not answering.
const TIMEOUT: Duration = Duration::from_secs(5);

#[route("/healthz", method = "GET", method = "HEAD")]
pub async fn readiness(app: Data<App>) -> Result<HttpResponse> {
    let checked = tokio::time::timeout(TIMEOUT, app.db.check()).await;
    checked.map_err(|_| Error::unavailable("storage_unavailable"))??;
    Ok(HttpResponse::Ok().json(serde_json::json!({ "status": "ok" })))
}

/// Metrics have their own listener, so that they are not public and each instance can be asked.
pub fn serve_metrics(app: Data<App>, listener: TcpListener) -> std::io::Result<Server> {
    let application = move || actix_web::App::new().app_data(app.clone()).service(metrics);
    let server = HttpServer::new(application).workers(1).disable_signals();
    Ok(server.listen(listener)?.run())
}

#[get("/metrics")]
async fn metrics(app: Data<App>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok()
        .content_type(prometheus::TEXT_FORMAT)
        .body(app.metrics.text(&app.workers)?))
}
