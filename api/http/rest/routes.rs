//! Every operation of the API.

use actix_cors::Cors;

use super::assignments::{drafts, tasks, written};
use super::classes::{invitations, people};
use super::matches;
use super::mounting::ServiceConfig;
use super::sign_on;
use super::{
    admin, assignments, classes, games, gradebook, identity, lab, learners, practice, records,
};
use super::{final_marks, lti_services};

pub const BASE: &str = "/api/v1";

/// What anyone may call, from any origin.
const OPEN: [&str; 6] = [
    "/api/v1/courses",
    "/api/v1/book-problems",
    "/api/v1/skills",
    "/api/v1/games",
    "/api/v1/exercises",
    "/api/v1/sweeps",
];

pub fn is_open(path: &str) -> bool {
    OPEN.iter().any(|open| path.starts_with(open))
}

pub fn routes(config: &mut ServiceConfig) {
    // Routes are tried in turn, so the busiest come first.
    tasks::routes(config);
    drafts::routes(config);
    matches::routes(config);
    games::routes(config);
    practice::routes(config);
    super::polls::routes(config);
    learners::routes(config);
    lab::routes(config);
    records::routes(config);
    super::review::routes(config);
    identity::routes(config);
    sign_on::routes(config);
    assignments::routes(config);
    classes::routes(config);
    invitations::routes(config);
    people::routes(config);
    written::routes(config);
    gradebook::routes(config);
    final_marks::routes(config);
    lti_services::routes(config);
    admin::routes(config);
    super::lti::routes(config);
    super::tournaments::routes(config);
}

pub fn any_origin() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .max_age(86_400)
}
