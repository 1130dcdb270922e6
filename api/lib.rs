//! Siembra's server. These items are internal: the interfaces that last are the command line,
//! the REST API and the pages.

pub mod app;
pub mod auth;
pub mod book;
pub mod cli;
pub mod coursework;
pub mod demo;
pub mod error;
pub mod export;
pub mod id;
pub mod marks;
pub mod metrics;
pub mod register;
pub mod rest;
pub mod roster;
pub mod server;
pub mod service;
pub mod store;
pub mod time;
pub mod web;
pub mod words;
pub mod workers;
