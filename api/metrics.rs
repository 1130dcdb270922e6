//! What this process has counted, for Prometheus. No label comes from a user.

use std::time::Duration;

use prometheus::{
    HistogramOpts, HistogramVec, IntCounterVec, IntGaugeVec, Opts, Registry, TextEncoder,
};

use crate::error::{Error, Result};
use crate::workers::Workers;

const SECONDS: [f64; 8] = [0.005, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0];

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    durations: HistogramVec,
    waiting: IntGaugeVec,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        let requests = Opts::new("siembra_http_requests_total", "Requests answered");
        let durations =
            HistogramOpts::new("siembra_http_request_duration_seconds", "Time to answer");
        let waiting = Opts::new("siembra_jobs_waiting", "Slow jobs that wait for a thread");
        let metrics = Self {
            registry: Registry::new(),
            requests: IntCounterVec::new(requests, &["method", "route", "status"])?,
            durations: HistogramVec::new(durations.buckets(SECONDS.into()), &["method", "route"])?,
            waiting: IntGaugeVec::new(waiting, &["lane"])?,
        };
        let register = |collector| metrics.registry.register(collector);
        register(Box::new(metrics.requests.clone()))?;
        register(Box::new(metrics.durations.clone()))?;
        register(Box::new(metrics.waiting.clone()))?;
        Ok(metrics)
    }

    pub fn count_request(&self, method: &str, route: &str, status: &str, took: Duration) {
        self.requests
            .with_label_values(&[method, route, status])
            .inc();
        self.durations
            .with_label_values(&[method, route])
            .observe(took.as_secs_f64());
    }

    pub fn text(&self, workers: &Workers) -> Result<String> {
        for (name, lane) in workers.lanes() {
            self.waiting.with_label_values(&[name]).set(lane.waiting());
        }
        TextEncoder::new()
            .encode_to_string(&self.registry.gather())
            .map_err(Error::internal)
    }
}
