//! Signing in and out.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use siembra_engine::Language;
use utoipa::ToSchema;

use super::passwords;
use super::throttle::{self, Origin};
use crate::app::App;
use crate::auth::{AccountRole, Actor, Who, code, secret};
use crate::error::{Error, Result};
use crate::store::Db;
use crate::store::accounts::{self, Account};
use crate::store::members::{self, Member};
use crate::store::sessions::{self, NewSession};
use crate::{id, time::Time};

const SESSION_LASTS: SignedDuration = SignedDuration::from_hours(14 * 24);

/// Either a login code, or a user name and a password.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    pub login_code: Option<String>,
    pub username: Option<String>,
    pub password: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Session {
    /// For `Authorization: Bearer TOKEN`.
    pub token: String,
    pub expires_at: Time,
    pub name: String,
    pub role: AccountRole,
    /// After signing in with a code, the student that it belongs to.
    pub student_id: Option<String>,
    /// After signing in with a code, the class that it opens.
    pub class_id: Option<String>,
    /// That class's language.
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
    /// The account's id, or the pupil's enrolment's.
    #[serde(skip)]
    pub holder_id: String,
}

/// Whoever holds this token; `None` if it is unknown, revoked or expired.
pub async fn authenticate(app: &App, token: &str, language: Language) -> Result<Option<Actor>> {
    let holder = sessions::holder(&mut app.db.read(), &secret::hash(token)).await?;
    Ok(holder.and_then(|holder| {
        let who = match holder.class_id {
            Some(class_id) => Who::Pupil {
                enrolment_id: holder.id,
                class_id,
            },
            None => Who::Account {
                id: holder.id,
                username: holder.username?,
                role: holder.role?,
            },
        };
        Some(Actor {
            who,
            name: holder.name,
            session_id: holder.session_id,
            language,
        })
    }))
}

pub async fn sign_in(app: &App, credentials: Credentials, from: Origin) -> Result<Session> {
    match (
        credentials.login_code,
        credentials.username,
        credentials.password,
    ) {
        (Some(code), None, None) => with_code(app, &code, &from).await,
        (None, Some(name), Some(password)) => with_password(app, &name, &password, &from).await,
        (None, Some(_), None) => Err(Error::invalid("credentials_required").at("password")),
        (None, None, Some(_)) => Err(Error::invalid("credentials_required").at("username")),
        _ => Err(Error::invalid("credentials_required").at("login_code")),
    }
}

async fn with_code(app: &App, typed: &str, from: &Origin) -> Result<Session> {
    let wrong = || Error::unauthorized("wrong_code").at("login_code");
    // What cannot be anyone's code is a slip, not a guess.
    let hash = code::hash_of_typed(typed).ok_or_else(wrong)?;
    throttle::before_code(app, from).await?;
    let Some(pupil) = members::by_code(&mut app.db.read(), &hash).await? else {
        throttle::wrong_code(app, from).await?;
        return Err(wrong());
    };
    if pupil.withdrawn_at.is_some() {
        return Err(Error::unauthorized("withdrawn").at("login_code"));
    }
    let mut tx = app.db.write().await?;
    if !members::lock_if_code_is(&mut tx, &hash).await? {
        return Err(wrong());
    }
    let session = start_for_pupil(&mut tx, &pupil).await?;
    tx.commit().await?;
    Ok(session)
}

async fn with_password(
    app: &App,
    username: &str,
    password: &str,
    from: &Origin,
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
    tx.commit().await?;
    Ok(session)
}

pub async fn start_for_account(db: &mut Db, account: &Account) -> Result<Session> {
    let session = start(db, Some(&account.id), None, &account.name).await?;
    Ok(Session {
        role: account.role,
        ..session
    })
}

pub async fn start_for_pupil(db: &mut Db, pupil: &Member) -> Result<Session> {
    Ok(Session {
        student_id: Some(pupil.id.clone()),
        class_id: Some(pupil.class_id.clone()),
        language: Some(pupil.language()),
        ..start(db, None, Some(&pupil.id), &pupil.name).await?
    })
}

async fn start(
    db: &mut Db,
    account_id: Option<&str>,
    enrolment_id: Option<&str>,
    name: &str,
) -> Result<Session> {
    let (token, created_at) = (secret::token(), Time::now());
    let expires_at = created_at.plus(SESSION_LASTS);
    let new = NewSession {
        id: &id::new(),
        token_hash: &secret::hash(&token),
        account_id,
        enrolment_id,
        token_name: None,
        created_at,
        expires_at: Some(expires_at),
    };
    sessions::insert(db, new).await?;
    Ok(Session {
        token,
        expires_at,
        name: name.to_owned(),
        role: AccountRole::Student,
        student_id: None,
        class_id: None,
        language: None,
        holder_id: account_id.or(enrolment_id).unwrap_or_default().to_owned(),
    })
}

/// The token with which the caller came stops working.
pub async fn sign_out(app: &App, actor: &Actor) -> Result<()> {
    let mut tx = app.db.write().await?;
    sessions::remove(&mut tx, &actor.session_id).await?;
    tx.commit().await
}

/// Ends all the caller's sign-ins, on every device. API tokens stay.
pub async fn sign_out_everywhere(app: &App, actor: &Actor) -> Result<()> {
    let mut tx = app.db.write().await?;
    match &actor.who {
        Who::Account { id, .. } => sessions::remove_sign_ins(&mut tx, id).await?,
        Who::Pupil { enrolment_id, .. } => sessions::remove_of_pupil(&mut tx, enrolment_id).await?,
    };
    tx.commit().await
}
