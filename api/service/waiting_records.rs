//! Visitors' entries stay off the record boards until an admin approves them, so admins are told.

use crate::app::App;
use crate::auth::{AccountRole, Actor};
use crate::error::Result;
use crate::store::waiting_records;
pub use crate::store::waiting_records::Waiting;

/// The boards with entries for this person to decide on. It costs anyone but an admin no query.
pub async fn for_approval_by(app: &App, actor: Option<&Actor>) -> Result<Vec<Waiting>> {
    match actor.map(Actor::role) {
        Some(AccountRole::Admin) => waiting_records::by_board(&mut app.db.read()).await,
        _ => Ok(Vec::new()),
    }
}
