//! A teacher's view of marks: the gradebook, one student's attempts, and the class at work.

mod attempts;
pub mod figures;
mod gradebook;
mod reasons;
mod remarking;
mod scale;
mod watching;

use actix_web::web::ServiceConfig;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(gradebook::routes)
        .configure(attempts::routes)
        .configure(remarking::routes)
        .configure(watching::routes);
}
