//! Passwords, and the one-time links that set them.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use jiff::SignedDuration;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::actor::{AccountRole, Actor, ActorId, Credential};
use super::sessions::{self, Session};
use super::store::accounts::Account;
use super::throttle::{self, Requester};
use super::{accounts, store};
use crate::app::App;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{AccountId, SessionId};
use crate::time::Time;
use crate::{input, secret};

pub const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 1000;
const LINK_LASTS: SignedDuration = SignedDuration::from_hours(3 * 24);

/// Checks a new password and hashes it. It is slow: call it before the transaction.
pub async fn hash(app: &App, password: &str) -> Result<String> {
    let password = input::at_most("password", normal(password), MAX_LENGTH)?;
    if password.chars().count() < MIN_LENGTH {
        let too_short = Error::invalid("password_too_short").at("password");
        return Err(too_short.with("min", MIN_LENGTH));
    }
    let work = move || Argon2::default().hash_password(password.as_bytes());
    let hashed = app.workers.passwords.run(work).await?;
    Ok(hashed.map_err(Error::internal)?.to_string())
}

/// The account with this user name and password, if there is one. Guessing is throttled.
pub(super) async fn verify(
    app: &App,
    username: &str,
    password: &str,
    from: &Requester,
) -> Result<Option<Account>> {
    let key = accounts::username_key(username);
    let account = store::accounts::by_username_key(&mut *app.db.read().await?, &key).await?;
    let from = &from.for_account(app, account.as_ref().map(|account| account.id.as_str()));
    throttle::password_guess(app, &key, from).await?;
    let stored = account.as_ref().and_then(|it| it.password_hash.clone());
    let password = normal(password);
    let work = move || match stored.as_deref().map(PasswordHash::new) {
        Some(Ok(stored)) => Argon2::default()
            .verify_password(password.as_bytes(), &stored)
            .is_ok(),
        // As slow as a real check, so that the time does not tell which names exist.
        _ => {
            std::hint::black_box(Argon2::default().hash_password(password.as_bytes()).is_ok());
            false
        }
    };
    let right = app.workers.passwords.run(work).await?;
    if !right {
        throttle::wrong_password(app, from).await?;
    }
    Ok(account.filter(|_| right))
}

/// Has someone who is signed in show that they know the account's password, if it has one.
pub async fn confirm(app: &App, account: &Account, current: &str) -> Result<()> {
    if account.password_hash.is_some() {
        let from = Requester::signed_in_as(app, &account.id);
        let verified = verify(app, &account.username, current, &from).await?;
        verified.ok_or_else(|| Error::invalid("wrong_password").at("current_password"))?;
    }
    Ok(())
}

/// Whether the caller has a password. A pupil has none.
pub async fn is_set(app: &App, actor: &Actor) -> Result<bool> {
    let Ok(id) = actor.account() else {
        return Ok(false);
    };
    let account = store::accounts::by_id(&mut *app.db.read().await?, id).await?;
    Ok(account.password_hash.is_some())
}

/// Normalises the text, because keyboards compose an ñ in more than one way.
fn normal(password: &str) -> String {
    password.nfkc().collect()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    /// Not needed by an account that has no password yet.
    pub current_password: Option<String>,
    pub password: String,
}

/// Also ends every sign-in and API token of the account, but for the one that asked.
pub async fn change(app: &App, actor: &Actor, change: PasswordChange) -> Result<()> {
    let account = store::accounts::by_id(&mut *app.db.read().await?, actor.account()?).await?;
    let hash = hash(app, &change.password).await?;
    let current = change.current_password.unwrap_or_default();
    confirm(app, &account, &current).await?;
    let mut tx = app.db.write().await?;
    if !store::accounts::lock_if_unchanged(&mut tx, &account).await? {
        return Err(Error::conflict("conflict"));
    }
    store::sessions::require_current(&mut tx, &actor.session_id).await?;
    if account.password_hash.is_none() && !may_set_first(&mut tx, actor).await? {
        return Err(Error::forbidden("first_password_needs_session"));
    }
    store::accounts::remove_links(&mut tx, Some(&account.id)).await?;
    replace(&mut tx, &account, &hash, Some(&actor.session_id)).await?;
    app.commit(tx).await
}

/// A password would outlast an API token, so a token may set one only if it never expires and the
/// account has no provider to sign in with.
async fn may_set_first(db: &mut Db, actor: &Actor) -> Result<bool> {
    let Credential::ApiToken { expires_at } = actor.credential else {
        return Ok(true);
    };
    Ok(expires_at.is_none() && store::links::of(db, ActorId::of(actor)).await?.is_empty())
}

async fn replace(
    db: &mut Db,
    account: &Account,
    hash: &str,
    keep: Option<&SessionId>,
) -> Result<()> {
    store::platform_accounts::refuse(db, &account.id).await?;
    store::accounts::set_password(db, &account.id, hash).await?;
    store::sessions::remove_of_account(db, &account.id, keep).await?;
    throttle::forgive(db, &account.username_key).await
}

/// The path of a link that makes the first admin, while the site has none.
pub async fn setup_path(app: &App) -> Result<Option<String>> {
    let mut tx = app.db.write().await?;
    if store::accounts::has_admin(&mut tx).await? {
        return Ok(None);
    }
    let token = add_link(&mut tx, None, None).await?;
    app.commit(tx).await?;
    Ok(Some(format!("/setup?token={token}")))
}

/// The path of a link that sets this account's password once. Earlier links stop working.
pub async fn reset_path(
    db: &mut Db,
    account_id: &AccountId,
    made_by: Option<&AccountId>,
) -> Result<String> {
    store::platform_accounts::refuse(db, account_id).await?;
    store::accounts::remove_links(db, Some(account_id)).await?;
    let token = add_link(db, Some(account_id), made_by).await?;
    Ok(format!("/reset?token={token}"))
}

async fn add_link(
    db: &mut Db,
    account_id: Option<&AccountId>,
    made_by: Option<&AccountId>,
) -> Result<String> {
    let token = secret::token();
    let expires_at = Time::now().plus(LINK_LASTS);
    store::accounts::add_link(db, &secret::hash(&token), account_id, made_by, expires_at).await?;
    Ok(token)
}

/// Refuses a set-up link that no longer works, so that a page can say so before showing its form.
pub async fn check_setup(app: &App, token: &str) -> Result<()> {
    let db = &mut app.db.read().await?;
    match store::accounts::link(db, &secret::hash(token)).await? {
        Some(link) if link.account_id.is_none() && !store::accounts::has_admin(db).await? => Ok(()),
        _ => Err(Error::link_expired()),
    }
}

/// The account whose password this link sets.
pub async fn check_reset(app: &App, token: &str) -> Result<Account> {
    let db = &mut app.db.read().await?;
    let link = store::accounts::link(db, &secret::hash(token)).await?;
    let id = link.and_then(|link| link.account_id);
    store::accounts::by_id(db, &id.ok_or_else(Error::link_expired)?).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FirstAdmin {
    /// From the link printed when the server starts.
    pub token: String,
    pub username: String,
    /// As others see it; by default, the user name.
    pub name: Option<String>,
    pub password: String,
}

/// Makes the first admin and signs them in.
pub async fn set_up(app: &App, admin: FirstAdmin) -> Result<Session> {
    check_setup(app, &admin.token).await?;
    let hash = hash(app, &admin.password).await?;
    let mut tx = app.db.write().await?;
    if store::accounts::remove_links(&mut tx, None).await? == 0 {
        return Err(Error::link_expired());
    }
    let (name, role) = (admin.name.as_deref(), AccountRole::Admin);
    let account = accounts::create(&mut tx, &admin.username, name, role, Some(hash)).await?;
    let session = sessions::start_for_account(&mut tx, &account).await?;
    app.commit(tx).await?;
    Ok(session)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordReset {
    /// From the link that an admin made.
    pub token: String,
    pub password: String,
}

/// Sets the password, ends the account's sign-ins, API tokens and links to providers, and signs it
/// in here.
pub async fn reset(app: &App, reset: PasswordReset) -> Result<Session> {
    let account = check_reset(app, &reset.token).await?;
    let hash = hash(app, &reset.password).await?;
    let mut tx = app.db.write().await?;
    // An admin may have replaced the link while the password was being hashed.
    let link = store::accounts::link(&mut tx, &secret::hash(&reset.token)).await?;
    if link.is_none() || store::accounts::remove_links(&mut tx, Some(&account.id)).await? == 0 {
        return Err(Error::link_expired());
    }
    if account.locked_out_at.is_some() {
        // A request that raced the lock-out may have left a session or a link behind.
        store::accounts::lock_out(&mut tx, &account.id).await?;
    }
    replace(&mut tx, &account, &hash, None).await?;
    // If the account was stolen, the thief may have linked a provider to it. This comes once its
    // row is locked and its sessions are gone, so that no link can be made in between.
    store::links::remove_of(&mut tx, ActorId::Account(&account.id)).await?;
    let session = sessions::start_for_account(&mut tx, &account).await?;
    app.commit(tx).await?;
    Ok(session)
}
