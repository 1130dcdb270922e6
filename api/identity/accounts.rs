//! Accounts and their API tokens.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::actor::{AccountRole, Actor, Who};
use super::store::accounts::{self, Account};
use super::store::sessions::{self, ApiToken, NewSession};
use crate::app::App;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{AccountId, ClassId, SessionId};
use crate::time::Time;
use crate::{input, secret};

/// Who is signed in.
#[derive(Serialize, ToSchema)]
pub struct Me {
    /// The account's id or, after signing in with a code, the student's.
    pub id: String,
    pub name: String,
    pub role: AccountRole,
    /// Null after signing in with a code.
    pub username: Option<String>,
    /// The class that a login code opens.
    pub class_id: Option<ClassId>,
}

impl From<&Actor> for Me {
    fn from(actor: &Actor) -> Self {
        let (username, class_id) = match &actor.who {
            Who::Account { username, .. } => (Some(username.clone()), None),
            Who::Pupil { class_id, .. } => (None, Some(class_id.clone())),
        };
        Self {
            id: actor.id().into(),
            name: actor.name.clone(),
            role: actor.role(),
            username,
            class_id,
        }
    }
}

/// Two user names are the same whatever their case and spacing.
pub fn username_key(username: &str) -> String {
    let words: Vec<_> = username.split_whitespace().collect();
    String::from_iter(words.join(" ").nfkc()).to_lowercase()
}

/// Adds an account inside the caller's transaction. A blank `name` is the user name.
pub async fn create(
    db: &mut Db,
    username: &str,
    name: Option<&str>,
    role: AccountRole,
    password_hash: Option<String>,
) -> Result<Account> {
    let username = input::line("username", username)?;
    let name = name.filter(|name| !name.trim().is_empty());
    let account = Account {
        id: AccountId::generate(),
        username_key: username_key(&username),
        name: input::line("name", name.unwrap_or(&username))?,
        username,
        role,
        password_hash,
        locked_out_at: None,
        created_at: Time::now(),
    };
    if !accounts::insert(db, &account).await? {
        let taken = Error::conflict("username_taken").at("username");
        return Err(taken.with("name", account.username));
    }
    Ok(account)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewApiToken {
    /// What it is for, to tell it from the others.
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct IssuedApiToken {
    pub id: SessionId,
    pub name: String,
    pub created_at: Time,
    /// Shown only now.
    pub token: String,
}

pub async fn create_token(app: &App, actor: &Actor, new: NewApiToken) -> Result<IssuedApiToken> {
    let mut tx = app.db.write().await?;
    // A token asked for just as the password changes must not outlive the sign-in that asked.
    accounts::lock(&mut tx, actor.account()?).await?;
    if !sessions::exists(&mut tx, &actor.session_id).await? {
        return Err(Error::sign_in_required());
    }
    let issued = issue_token(&mut tx, actor.account()?, &new.name).await?;
    app.commit(tx).await?;
    Ok(issued)
}

pub async fn issue_token(db: &mut Db, owner: &AccountId, name: &str) -> Result<IssuedApiToken> {
    let issued = IssuedApiToken {
        id: SessionId::generate(),
        name: input::line("name", name)?,
        created_at: Time::now(),
        token: secret::token(),
    };
    let session = NewSession {
        id: &issued.id,
        token_hash: &secret::hash(&issued.token),
        account_id: Some(owner),
        enrolment_id: None,
        token_name: Some(&issued.name),
        created_at: issued.created_at,
        expires_at: None,
    };
    sessions::insert(db, session).await?;
    Ok(issued)
}

pub async fn tokens(app: &App, actor: &Actor) -> Result<Vec<ApiToken>> {
    sessions::api_tokens(&mut *app.db.read().await?, actor.account()?).await
}

pub async fn revoke_token(app: &App, actor: &Actor, id: &SessionId) -> Result<()> {
    let mut tx = app.db.write().await?;
    if !sessions::remove_api_token(&mut tx, actor.account()?, id).await? {
        return Err(Error::not_found());
    }
    app.commit(tx).await
}
