//! Learners make accounts of their own, where the admin allows it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::site;
use crate::app::App;
use crate::error::{Error, Result};
use crate::identity::actor::{AccountRole, ActorId};
use crate::identity::sessions::{self, Session};
use crate::identity::throttle::{self, Requester};
use crate::identity::{accounts, passwords};
use crate::learners::history;
use crate::learners::progress::Progress;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUp {
    pub username: String,
    pub password: String,
    /// As others see it; by default, the user name.
    pub name: Option<String>,
}

pub async fn require_open(app: &App) -> Result<()> {
    let is_open = site::get(app).await?.sign_up;
    is_open
        .then_some(())
        .ok_or_else(|| Error::forbidden("sign_up_closed"))
}

/// The account is always a student's, in no class. It begins with the progress made as a visitor.
pub async fn sign_up(
    app: &App,
    new: SignUp,
    progress: Progress,
    from: &Requester,
) -> Result<Session> {
    require_open(app).await?;
    throttle::sign_up(app, from).await?;
    let hash = passwords::hash(app, &new.password).await?;
    let mut tx = app.db.write().await?;
    let (name, role) = (new.name.as_deref(), AccountRole::Student);
    let account = accounts::create(&mut tx, &new.username, name, role, Some(hash)).await?;
    if progress.answered > 0 {
        history::add_progress(&mut tx, ActorId::Account(&account.id), progress).await?;
    }
    let session = sessions::start_for_account(&mut tx, &account).await?;
    app.commit(tx).await?;
    Ok(session)
}
