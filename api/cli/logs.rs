//! The log, which goes to standard error.

use std::io::IsTerminal;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

#[derive(Args, Clone, Copy, Default)]
#[group(id = "logs")]
pub struct Options {
    /// How the log is written
    #[arg(
        long,
        env = "SIEMBRA_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: LogFormat,
    /// Log every request, not only those that fail on the server's side
    #[arg(long, env = "SIEMBRA_LOG_REQUESTS", value_parser = BoolishValueParser::new())]
    log_requests: bool,
    /// Log every query to the database, without its values
    #[arg(long, env = "SIEMBRA_LOG_QUERIES", value_parser = BoolishValueParser::new())]
    log_queries: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum LogFormat {
    #[default]
    Text,
    Json,
}

pub fn start(options: Options) {
    let ours = if options.log_requests {
        LevelFilter::DEBUG
    } else {
        LevelFilter::INFO
    };
    // Libraries' messages below a warning may quote a request, which may hold a secret.
    let levels = Targets::new()
        .with_default(LevelFilter::WARN)
        // This module logs any unknown parameter of the URL, which may be a misspelt password.
        .with_target("sqlx_postgres::options", LevelFilter::OFF)
        .with_target(
            "sqlx::query",
            if options.log_queries {
                LevelFilter::DEBUG
            } else {
                LevelFilter::WARN
            },
        )
        .with_target("siembra", ours);
    // The logger's own errors are dropped, because printing them would panic on a full disk.
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    let lines = match options.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines
            .json()
            .flatten_event(true)
            .with_span_list(false)
            .boxed(),
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(levels)
        .init();
}
