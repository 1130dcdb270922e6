//! Seeing and undoing links: one's own, or a pupil's.

use super::admission;
use crate::app::App;
use crate::classes::students;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{AccountId, MemberId, SignOnLinkId};
use crate::identity::actor::{Actor, ActorId};
use crate::identity::store::links::{self, SignOnLink};
use crate::identity::store::{accounts, sessions};

pub async fn own(app: &App, actor: &Actor) -> Result<Vec<SignOnLink>> {
    links::of(&mut *app.db.read().await?, ActorId::of(actor)).await
}

/// The links that a teacher can undo. A student with an account looks after their own.
pub async fn of_pupil(app: &App, actor: &Actor, id: &MemberId) -> Result<Vec<SignOnLink>> {
    let db = &mut app.db.read().await?;
    students::taught(db, actor, id).await?;
    links::of(db, ActorId::Pupil(id)).await
}

/// When a teacher undoes a pupil's link, the pupil is signed out everywhere.
pub async fn remove(app: &App, actor: &Actor, id: &SignOnLinkId) -> Result<SignOnLink> {
    let mut tx = app.db.write().await?;
    let link = links::by_id(&mut tx, id).await?;
    match (&link.account_id, &link.enrolment_id) {
        (Some(account_id), _) if account_id.as_str() == actor.id() => {
            require_another_way_in(&mut tx, account_id).await?;
        }
        (_, Some(pupil_id)) if pupil_id.as_str() == actor.id() => {
            // Someone listed by mistake could swap it for a link that no correction would undo.
            if link.by_list {
                return Err(Error::forbidden("sign_on_listed_link"));
            }
        }
        (_, Some(pupil_id)) => {
            students::taught(&mut tx, actor, pupil_id).await?;
            admission::lock(&mut tx, ActorId::Pupil(pupil_id)).await?;
            sessions::remove_of_pupil(&mut tx, pupil_id).await?;
        }
        _ => return Err(Error::not_found()),
    }
    links::remove(&mut tx, id).await?;
    app.commit(tx).await?;
    Ok(link)
}

async fn require_another_way_in(db: &mut Db, id: &AccountId) -> Result<()> {
    admission::lock(db, ActorId::Account(id)).await?;
    let has_password = accounts::by_id(db, id).await?.password_hash.is_some();
    if !has_password && links::of(db, ActorId::Account(id)).await?.len() < 2 {
        return Err(Error::conflict("sign_on_last_way_in"));
    }
    Ok(())
}
