//! Signing in, with a card's code or with a password.

use serde::Deserialize;
use utoipa::ToSchema;

use super::sessions::{Session, start_for_account, start_for_pupil};
use super::store::{accounts, pupils};
use super::throttle::{self, Requester};
use super::{code, passwords};
use crate::app::App;
use crate::error::{Error, Result};

/// Either a login code, or a user name and a password.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    pub login_code: Option<String>,
    pub username: Option<String>,
    pub password: Option<String>,
}

pub async fn with_credentials(app: &App, sent: Credentials, from: Requester) -> Result<Session> {
    match (sent.login_code, sent.username, sent.password) {
        (Some(code), None, None) => with_code(app, &code, &from).await,
        (None, Some(name), Some(password)) => with_password(app, &name, &password, &from).await,
        (None, Some(_), None) => Err(Error::invalid("credentials_required").at("password")),
        (None, None, Some(_)) => Err(Error::invalid("credentials_required").at("username")),
        _ => Err(Error::invalid("credentials_required").at("login_code")),
    }
}

async fn with_code(app: &App, typed: &str, from: &Requester) -> Result<Session> {
    let wrong = || Error::unauthorized("wrong_code").at("login_code");
    // Text that cannot be a code is a typing mistake, so it is not counted as a guess.
    let hash = code::hash_of_typed(typed).ok_or_else(wrong)?;
    throttle::before_code(app, from).await?;
    let Some(pupil) = pupils::by_code(&mut *app.db.read().await?, &hash).await? else {
        throttle::wrong_code(app, from).await?;
        return Err(wrong());
    };
    if pupil.withdrawn_at.is_some() {
        return Err(Error::unauthorized("withdrawn").at("login_code"));
    }
    let mut tx = app.db.write().await?;
    if !pupils::lock_if_code_is(&mut tx, &hash).await? {
        return Err(wrong());
    }
    let session = start_for_pupil(&mut tx, &pupil).await?;
    app.commit(tx).await?;
    Ok(session)
}

async fn with_password(
    app: &App,
    username: &str,
    password: &str,
    from: &Requester,
) -> Result<Session> {
    let account = passwords::verify(app, username, password, from).await?;
    let wrong = || Error::unauthorized("wrong_credentials");
    let account = account.ok_or_else(wrong)?;
    let mut tx = app.db.write().await?;
    if !accounts::lock_if_unchanged(&mut tx, &account).await? {
        return Err(wrong());
    }
    throttle::forgive(&mut tx, &account.username_key).await?;
    let session = start_for_account(&mut tx, &account).await?;
    app.commit(tx).await?;
    Ok(session)
}
