//! Sessions: starting them, recognising their tokens, and signing out.

use jiff::SignedDuration;
use serde::Serialize;
use siembra_engine::Language;
use utoipa::ToSchema;

use super::actor::{AccountRole, Actor, Credential, Who};
use super::store::accounts::Account;
use super::store::pupils::Pupil;
use super::store::sessions::{self, NewSession};
use crate::app::App;
use crate::db::Db;
use crate::error::Result;
use crate::id::{AccountId, ClassId, MemberId, SessionId};
use crate::secret;
use crate::time::Time;

const SESSION_LASTS: SignedDuration = SignedDuration::from_hours(14 * 24);

#[derive(Serialize, ToSchema)]
pub struct Session {
    /// For `Authorization: Bearer TOKEN`.
    pub token: String,
    pub expires_at: Time,
    pub name: String,
    pub role: AccountRole,
    /// After signing in with a code, the student that it belongs to.
    pub student_id: Option<MemberId>,
    /// After signing in with a code, the class that it opens.
    pub class_id: Option<ClassId>,
    /// That class's language.
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
    /// The account's id, or the pupil's member id.
    #[serde(skip)]
    pub holder_id: String,
}

/// The owner of this token, or `None` if it is unknown, revoked or expired.
pub async fn authenticate(app: &App, token: &str, language: Language) -> Result<Option<Actor>> {
    actor_of(&mut *app.db.read().await?, token, language).await
}

pub async fn actor_of(db: &mut Db, token: &str, language: Language) -> Result<Option<Actor>> {
    let owner = sessions::owner(db, &secret::hash(token)).await?;
    Ok(owner.and_then(|owner| {
        let who = match owner.class_id {
            Some(class_id) => Who::Pupil {
                enrolment_id: owner.id.into(),
                class_id,
            },
            None => Who::Account {
                id: owner.id.into(),
                username: owner.username?,
                role: owner.role?,
            },
        };
        let expires_at = owner.expires_at;
        let credential = match owner.token_name {
            Some(_) => Credential::ApiToken { expires_at },
            None => Credential::SignIn,
        };
        Some(Actor {
            who,
            name: owner.name,
            session_id: owner.session_id,
            credential,
            language,
        })
    }))
}

pub async fn start_for_account(db: &mut Db, account: &Account) -> Result<Session> {
    Ok(Session {
        role: account.role,
        ..start(db, Some(&account.id), None, &account.name).await?
    })
}

pub async fn start_for_pupil(db: &mut Db, pupil: &Pupil) -> Result<Session> {
    Ok(Session {
        student_id: Some(pupil.id.clone()),
        class_id: Some(pupil.class_id.clone()),
        language: Language::from_code(&pupil.language),
        ..start(db, None, Some(&pupil.id), &pupil.name).await?
    })
}

async fn start(
    db: &mut Db,
    account_id: Option<&AccountId>,
    enrolment_id: Option<&MemberId>,
    name: &str,
) -> Result<Session> {
    let (token, created_at) = (secret::token(), Time::now());
    let expires_at = created_at.plus(SESSION_LASTS);
    let new = NewSession {
        id: &SessionId::generate(),
        token_hash: &secret::hash(&token),
        account_id,
        enrolment_id,
        token_name: None,
        is_read_only: false,
        created_at,
        expires_at: Some(expires_at),
    };
    sessions::insert(db, new).await?;
    let owner_id = account_id.map(AccountId::as_str);
    let owner_id = owner_id.or(enrolment_id.map(MemberId::as_str));
    Ok(Session {
        token,
        expires_at,
        name: name.to_owned(),
        role: AccountRole::Student,
        student_id: None,
        class_id: None,
        language: None,
        holder_id: owner_id.unwrap_or_default().to_owned(),
    })
}

/// The token with which the caller came stops working.
pub async fn sign_out(app: &App, actor: &Actor) -> Result<()> {
    let mut tx = app.db.write().await?;
    sessions::remove(&mut tx, &actor.session_id).await?;
    app.commit(tx).await
}

/// Ends all the caller's sign-ins, on every device. API tokens stay.
pub async fn sign_out_everywhere(app: &App, actor: &Actor) -> Result<()> {
    let mut tx = app.db.write().await?;
    match &actor.who {
        Who::Account { id, .. } => sessions::remove_sign_ins(&mut tx, id).await?,
        Who::Pupil { enrolment_id, .. } => sessions::remove_of_pupil(&mut tx, enrolment_id).await?,
    };
    app.commit(tx).await
}
