//! The links from a person at a provider to the account or pupils that they sign in as.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::db::{Db, StoredBool, WithTimeout};
use crate::error::Result;
use crate::id::{AccountId, MemberId, ProviderId, SignOnLinkId};
use crate::identity::actor::ActorId;
use crate::time::Time;

fn columns(holder: ActorId<'_>) -> (Option<&AccountId>, Option<&MemberId>) {
    match holder {
        ActorId::Account(id) => (Some(id), None),
        ActorId::Pupil(id) => (None, Some(id)),
    }
}

#[derive(FromRow, Serialize, ToSchema)]
pub struct SignOnLink {
    pub id: SignOnLinkId,
    pub provider_id: ProviderId,
    pub provider_name: String,
    /// The provider's id for the person.
    pub subject: String,
    /// Their address when the link was made, if the provider had verified it.
    pub email: Option<String>,
    /// The class list made the link, by that address.
    #[sqlx(try_from = "StoredBool")]
    pub by_list: bool,
    pub created_at: Time,
    #[serde(skip)]
    pub account_id: Option<AccountId>,
    #[serde(skip)]
    pub enrolment_id: Option<MemberId>,
}

pub struct NewLink<'a> {
    pub provider_id: &'a ProviderId,
    pub subject: &'a str,
    pub holder: ActorId<'a>,
    pub email: Option<&'a str>,
    /// The address as the class list has it, if that is why they are linked.
    pub listed_as: Option<&'a str>,
}

/// `None` if the holder has a link to this provider already, or the person has another account.
pub async fn insert(db: &mut Db, new: NewLink<'_>) -> Result<Option<SignOnLinkId>> {
    let (id, (account_id, enrolment_id)) = (SignOnLinkId::generate(), columns(new.holder));
    let text = "INSERT INTO sign_on_links (id, provider_id, subject, account_id, enrolment_id,
                    email, listed_as, created_at)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
    let query = sqlx::query(text)
        .bind(&id)
        .bind(new.provider_id)
        .bind(new.subject)
        .bind(account_id)
        .bind(enrolment_id)
        .bind(new.email)
        .bind(new.listed_as)
        .bind(Time::now());
    let is_added = query.execute(db).with_timeout().await?.rows_affected() == 1;
    Ok(is_added.then_some(id))
}

macro_rules! links {
    ($rest:literal) => {
        concat!(
            "SELECT l.id, l.provider_id, p.name AS provider_name, l.subject, l.email, l.created_at,
                    l.account_id, l.enrolment_id,
                    CAST(CASE WHEN l.listed_as IS NULL THEN 0 ELSE 1 END AS BIGINT) AS by_list
             FROM sign_on_links l JOIN sign_on_providers p ON p.id = l.provider_id ",
            $rest
        )
    };
}

pub async fn by_id(db: &mut Db, id: &SignOnLinkId) -> Result<SignOnLink> {
    let query = sqlx::query_as(links!("WHERE l.id = $1")).bind(id);
    query.fetch_one(db).with_timeout().await
}

/// Oldest first.
pub async fn of(db: &mut Db, holder: ActorId<'_>) -> Result<Vec<SignOnLink>> {
    let (account_id, enrolment_id) = columns(holder);
    let text = links!("WHERE l.account_id = $1 OR l.enrolment_id = $2 ORDER BY l.id");
    let query = sqlx::query_as(text).bind(account_id).bind(enrolment_id);
    query.fetch_all(db).with_timeout().await
}

pub async fn remove(db: &mut Db, id: &SignOnLinkId) -> Result<()> {
    let query = sqlx::query("DELETE FROM sign_on_links WHERE id = $1").bind(id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

pub async fn remove_of(db: &mut Db, holder: ActorId<'_>) -> Result<()> {
    let (account_id, enrolment_id) = columns(holder);
    let text = "DELETE FROM sign_on_links WHERE account_id = $1 OR enrolment_id = $2";
    let query = sqlx::query(text).bind(account_id).bind(enrolment_id);
    query.execute(db).with_timeout().await?;
    Ok(())
}

/// If the class list made a link by any address but the pupil's present one, undoes all their
/// links, since whoever came in by it could have made the rest. Says whether it did.
pub async fn remove_mislisted(db: &mut Db, id: &MemberId, email: Option<&str>) -> Result<bool> {
    let text = "DELETE FROM sign_on_links WHERE enrolment_id IN
                (SELECT l.enrolment_id FROM sign_on_links l
                 WHERE l.enrolment_id = $1 AND LOWER(l.listed_as) <> LOWER($2))";
    let query = sqlx::query(text).bind(id).bind(email.unwrap_or_default());
    Ok(query.execute(db).with_timeout().await?.rows_affected() > 0)
}

/// Gives one pupil another's links, but for the providers to which they are linked already.
/// An account gets none: a teacher can sign in as a pupil, and so could have made them.
/// A link that the list made now hangs on the address that stays.
pub async fn move_to_pupil(db: &mut Db, to: &MemberId, from: &MemberId) -> Result<()> {
    let text = "UPDATE sign_on_links SET enrolment_id = $1,
                    listed_as = CASE WHEN listed_as IS NOT NULL THEN
                        COALESCE((SELECT e.email FROM enrolments e WHERE e.id = $1), listed_as) END
                WHERE enrolment_id = $2
                AND $1 IN (SELECT e.id FROM enrolments e WHERE e.id = $1 AND e.account_id IS NULL)
                AND provider_id NOT IN (SELECT l.provider_id FROM sign_on_links l WHERE l.enrolment_id = $1)";
    let query = sqlx::query(text).bind(to).bind(from);
    query.execute(db).with_timeout().await?;
    Ok(())
}
