//! What an admin does with other people's accounts.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::passwords;
use crate::app::App;
use crate::auth::{AccountRole, Actor};
use crate::error::{Error, Result};
use crate::store::accounts;
use crate::store::invitations::{self, SiteAccount};

pub async fn accounts(app: &App, actor: &Actor) -> Result<Vec<SiteAccount>> {
    actor.admin()?;
    invitations::accounts(&mut app.db.read()).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountChange {
    pub role: AccountRole,
}

/// Their places in classes stay as they are.
pub async fn change(
    app: &App,
    actor: &Actor,
    id: &str,
    change: AccountChange,
) -> Result<SiteAccount> {
    actor.admin()?;
    let mut tx = app.db.write().await?;
    let admins = invitations::lock_admins(&mut tx).await?;
    let account = accounts::by_id(&mut tx, id).await?;
    if account.role == AccountRole::Admin && change.role != AccountRole::Admin {
        spare_the_last_admin(&account, admins).map_err(|error| error.at("role"))?;
        invitations::remove_made_by(&mut tx, id, None).await?;
    }
    invitations::set_account_role(&mut tx, id, change.role).await?;
    tx.commit().await?;
    let accounts::Account {
        id,
        username,
        name,
        locked_out_at,
        created_at,
        ..
    } = account;
    Ok(SiteAccount {
        id,
        username,
        name,
        role: change.role,
        locked_out_at,
        created_at,
    })
}

fn spare_the_last_admin(account: &accounts::Account, admins: u64) -> Result<()> {
    if account.role == AccountRole::Admin && account.locked_out_at.is_none() && admins == 1 {
        return Err(Error::conflict("last_admin"));
    }
    Ok(())
}

#[derive(Serialize, ToSchema)]
pub struct ResetLink {
    pub username: String,
    /// Sets the password once. Earlier links stop working; the old password works until then.
    pub url: String,
}

pub async fn reset_link(app: &App, actor: &Actor, id: &str) -> Result<ResetLink> {
    actor.admin()?;
    let mut tx = app.db.write().await?;
    let account = accounts::by_id(&mut tx, id).await?;
    let path = passwords::reset_path(&mut tx, id, Some(actor.id())).await?;
    tx.commit().await?;
    Ok(ResetLink {
        username: account.username,
        url: app.config.public_url.link(&path),
    })
}

/// For someone who has left, or whose account was stolen. Their classes and records stay, and a
/// reset link lets them back in. Gives their name.
pub async fn lock_out(app: &App, actor: &Actor, id: &str) -> Result<String> {
    actor.admin()?;
    if id == actor.id() {
        return Err(Error::conflict("own_account"));
    }
    let mut tx = app.db.write().await?;
    let admins = invitations::lock_admins(&mut tx).await?;
    let account = accounts::by_id(&mut tx, id).await?;
    spare_the_last_admin(&account, admins)?;
    accounts::lock_out(&mut tx, id).await?;
    tx.commit().await?;
    Ok(account.name)
}
