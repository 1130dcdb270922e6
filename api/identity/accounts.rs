//! Accounts and their API tokens.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::actor::{AccountRole, Actor, Credential, Who};
use super::store::accounts::{self, Account};
use super::store::platform_accounts;
use super::store::sessions::{self, ApiToken, NewSession};
use crate::app::App;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{AccountId, ClassId, SessionId};
use crate::time::Time;
use crate::{input, secret};

/// Begins every read-only token, so that a request can be held to reading before it is looked up.
/// It is part of what is hashed, so the token does not work without it.
const READ_ONLY: &str = "read_only_";
const LONGEST_DAYS: i64 = 3650;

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
    /// A request that would change anything is then a 403 `read_only_token`.
    #[serde(default)]
    pub read_only: bool,
    /// At most ten years ahead. By default it does not expire. A token made with one that expires
    /// ends no later than that one does.
    pub expires_at: Option<Time>,
}

pub fn is_read_only(token: &str) -> bool {
    token.starts_with(READ_ONLY)
}

/// When a token that is to last so many days from now expires.
pub fn expiry_in(days: i64) -> Result<Time> {
    let days = input::within("days", days, 1..=LONGEST_DAYS)?;
    Ok(Time::now().plus(SignedDuration::from_hours(24 * days)))
}

#[derive(Serialize, ToSchema)]
pub struct IssuedApiToken {
    pub id: SessionId,
    pub name: String,
    pub read_only: bool,
    pub created_at: Time,
    pub expires_at: Option<Time>,
    /// Shown only now.
    pub token: String,
}

pub async fn create_token(app: &App, actor: &Actor, new: NewApiToken) -> Result<IssuedApiToken> {
    let mut tx = app.db.write().await?;
    // A token asked for just as the password changes must not outlive the sign-in that asked.
    accounts::lock(&mut tx, actor.account()?).await?;
    sessions::require_current(&mut tx, &actor.session_id).await?;
    let latest = expiry_in(LONGEST_DAYS)?;
    if new
        .expires_at
        .is_some_and(|it| it <= Time::now() || it > latest)
    {
        return Err(Error::invalid("expiry_out_of_range").at("expires_at"));
    }
    let limit = match actor.credential {
        Credential::SignIn => None,
        Credential::ApiToken { expires_at } => expires_at,
    };
    let expires_at = new.expires_at.into_iter().chain(limit).min();
    let issued = issue_token(&mut tx, actor.account()?, NewApiToken { expires_at, ..new }).await?;
    app.commit(tx).await?;
    Ok(issued)
}

pub async fn issue_token(
    db: &mut Db,
    owner: &AccountId,
    new: NewApiToken,
) -> Result<IssuedApiToken> {
    let prefix = if new.read_only { READ_ONLY } else { "" };
    let issued = IssuedApiToken {
        id: SessionId::generate(),
        name: input::line("name", &new.name)?,
        read_only: new.read_only,
        created_at: Time::now(),
        expires_at: new.expires_at,
        token: format!("{prefix}{}", secret::token()),
    };
    let session = NewSession {
        id: &issued.id,
        token_hash: &secret::hash(&issued.token),
        account_id: Some(owner),
        enrolment_id: None,
        token_name: Some(&issued.name),
        created_at: issued.created_at,
        is_read_only: issued.read_only,
        expires_at: issued.expires_at,
    };
    sessions::insert(db, session).await?;
    Ok(issued)
}

/// Whether the caller's account is an LTI platform's, which can have no other way in.
pub async fn is_platforms(app: &App, actor: &Actor) -> Result<bool> {
    platform_accounts::is_one(&mut *app.db.read().await?, &actor.id().into()).await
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
