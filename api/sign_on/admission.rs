//! Decides whom a person that a provider has vouched for may sign in as, and makes their links.
//!
//! An address never leads to an account: a teacher types the addresses on a list, and could
//! otherwise give any account of their class to themselves.

use super::claims::Identity;
use super::refusal::{Cause, Stop};
use super::store::{self, Place};
use crate::classes::invitations;
use crate::classes::store::{classes, members};
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ClassId, ProviderId, SignOnLinkId};
use crate::identity::accounts;
use crate::identity::actor::{AccountRole, Actor, ActorId, ClassRole, Who};
use crate::identity::sessions::{self, Session};
use crate::identity::store::accounts::{self as stored_accounts, Account};
use crate::identity::store::links::{self, NewLink};
use crate::identity::store::platform_accounts;
use crate::identity::store::providers::Provider;
use crate::identity::store::sessions as stored_sessions;
use crate::{input, secret};

/// Leaves room in a user name for the ending that tells namesakes apart.
const USERNAME_LENGTH: usize = 100;

/// A person who has just come back from a provider.
pub struct Arrival<'a> {
    pub provider: &'a Provider,
    pub identity: &'a Identity,
}

impl Arrival<'_> {
    /// Whom they may sign in as: at least one. With no present place, the class lists are tried.
    pub async fn sign_in(&self, db: &mut Db) -> Result<Vec<Place>, Stop> {
        let places = self.places(db).await?;
        if places.iter().any(Place::is_present) {
            return Ok(choices(places));
        }
        match self.link_by_list(db, None).await {
            Ok(()) => Ok(choices(self.places(db).await?)),
            Err(Stop::Refused(..)) if !places.is_empty() => {
                let archived = Some(choices(places)).filter(|open| !open.is_empty());
                Ok(archived.ok_or(Cause::Withdrawn)?)
            }
            Err(stop) => Err(stop),
        }
    }

    /// Accepts an invitation, and gives a session and the class, if it was to one.
    pub async fn join(&self, db: &mut Db, token: &str) -> Result<(Session, Option<ClassId>), Stop> {
        if let Some(class_id) = &invitations::usable(db, token).await?.class_id {
            classes::lock(db, class_id).await?;
        }
        let invitation = invitations::usable(db, token).await?;
        let only_adds_a_student = invitation.role == Some(ClassRole::Student)
            && invitation.account_role == AccountRole::Student
            && invitation.student_id.is_none();
        if let Some(class_id) = invitation.class_id.as_ref().filter(|_| only_adds_a_student)
            && let Some(place) = self.pupil_in(db, class_id).await?
        {
            return Ok((enter(db, &place).await?, invitation.class_id));
        }
        let places = self.places(db).await?;
        // On a shared computer, the provider may have vouched for a classmate of whoever is invited.
        let is_another_pupil = |place: &Place| {
            place.class_id.is_some()
                && place.class_id == invitation.class_id
                && place.enrolment_id != invitation.student_id
        };
        if !only_adds_a_student && places.iter().any(is_another_pupil) {
            return Err(Cause::AnotherPupil.into());
        }
        let own = places.into_iter().find_map(|place| place.account_id);
        let account = match &own {
            Some(id) => stored_accounts::by_id(db, id).await?,
            None => {
                self.new_account(db, invitation.student_name.as_deref())
                    .await?
            }
        };
        invitations::admit(db, &invitation, &account, None, own.is_none()).await?;
        // The invitation may have raised its role.
        let account = stored_accounts::by_id(db, &account.id).await?;
        let session = sessions::start_for_account(db, &account).await?;
        Ok((session, invitation.class_id))
    }

    /// Links them to the person who is signed in.
    pub async fn link_to(&self, db: &mut Db, actor: &Actor) -> Result<SignOnLinkId, Stop> {
        let holder = ActorId::of(actor);
        if let ActorId::Account(id) = holder {
            platform_accounts::refuse(db, id).await?;
        }
        lock(db, holder).await?;
        // A link asked for just as a card or password is replaced must not outlive that sign-in.
        stored_sessions::require_current(db, &actor.session_id).await?;
        let is_rival = |place: &Place| match &actor.who {
            Who::Account { .. } => place.account_id.is_some(),
            Who::Pupil { class_id, .. } => place.class_id.as_ref() == Some(class_id),
        };
        match self.places(db).await?.into_iter().find(is_rival) {
            Some(own) if own.holder_id() == Some(actor.id()) => Ok(own.link_id),
            Some(_) => Err(Cause::Taken.into()),
            None => self.link(db, holder, None).await,
        }
    }

    /// Refuses someone whose account is locked out, so that they cannot start again as another.
    async fn places(&self, db: &mut Db) -> Result<Vec<Place>, Stop> {
        let places = store::places(db, &self.provider.id, &self.identity.subject).await?;
        if places.iter().any(|place| place.locked_out_at.is_some()) {
            return Err(Cause::LockedOut.into());
        }
        Ok(places)
    }

    /// The pupil that they already are in this class, by a link or by its list. Finding them saves
    /// the teacher a second entry to merge.
    async fn pupil_in(&self, db: &mut Db, class_id: &ClassId) -> Result<Option<Place>, Stop> {
        let in_class = |place: &Place| place.class_id.as_ref() == Some(class_id);
        let places = self.places(db).await?;
        if let Some(id) = places.iter().find_map(|place| place.account_id.as_ref())
            && members::by_account(db, class_id, id).await?.is_some()
        {
            return Ok(None);
        }
        if let Some(place) = places.into_iter().find(in_class) {
            return Ok(Some(place));
        }
        match self.link_by_list(db, Some(class_id)).await {
            Ok(()) => Ok(self.places(db).await?.into_iter().find(in_class)),
            Err(Stop::Refused(..)) => Ok(None),
            Err(stop) => Err(stop),
        }
    }

    /// Links them to the one pupil who has their verified address, in a class or on the whole site.
    async fn link_by_list(&self, db: &mut Db, class_id: Option<&ClassId>) -> Result<(), Stop> {
        let Some(email) = &self.identity.email else {
            return Err(Cause::Unknown.because("the provider verified no address"));
        };
        let mut listed = store::listed(db, email).await?;
        listed.retain(|student| class_id.is_none_or(|id| *id == student.class_id));
        let pupil = match listed.as_slice() {
            [] => return Err(Cause::Unknown.into()),
            [student] if student.account_id.is_some() => {
                return Err(Cause::ListedWithAccount.into());
            }
            [pupil] => pupil,
            _ => return Err(Cause::SharedAddress.into()),
        };
        classes::lock(db, &pupil.class_id).await?;
        if !store::listed(db, email).await?.contains(pupil) {
            return Err(Error::conflict("conflict").into());
        }
        let holder = ActorId::Pupil(&pupil.id);
        self.link(db, holder, Some(&pupil.email)).await.map(drop)
    }

    async fn link(
        &self,
        db: &mut Db,
        holder: ActorId<'_>,
        listed_as: Option<&str>,
    ) -> Result<SignOnLinkId, Stop> {
        let new = NewLink {
            provider_id: &self.provider.id,
            subject: &self.identity.subject,
            holder,
            email: self.identity.email.as_deref(),
            listed_as,
        };
        Ok(links::insert(db, new).await?.ok_or(Cause::AlreadyLinked)?)
    }

    /// A student's account with no password. Its user name is their address, or else their name.
    async fn new_account(&self, db: &mut Db, listed_name: Option<&str>) -> Result<Account, Stop> {
        let shortened = |text: &str| {
            let start: String = text.chars().take(USERNAME_LENGTH).collect();
            input::line("name", &start).ok()
        };
        let email = self.identity.email.as_deref();
        let name = listed_name.map(str::to_owned);
        let name = name.or_else(|| shortened(self.identity.name.as_deref()?));
        let name = name.or_else(|| shortened(email?.split('@').next()?));
        let plain = email
            .and_then(shortened)
            .or_else(|| shortened(name.as_deref()?));
        let stem = plain.as_deref().unwrap_or(&self.provider.name);
        let numbered = format!("{stem}-{}", &secret::token()[..6]);
        let (name, role) = (name.as_deref(), AccountRole::Student);
        let first = plain.as_deref().unwrap_or(&numbered);
        let account = match accounts::create(db, first, name, role, None).await {
            Err(error) if error.code == "username_taken" => {
                accounts::create(db, &numbered, name, role, None).await?
            }
            made => made?,
        };
        self.link(db, ActorId::Account(&account.id), None).await?;
        Ok(account)
    }
}

impl Place {
    fn is_present(&self) -> bool {
        self.withdrawn_at.is_none() && self.archived_at.is_none()
    }

    fn holder_id(&self) -> Option<&str> {
        self.account_id.as_deref().or(self.enrolment_id.as_deref())
    }
}

/// The places to offer. Archived classes are left out unless there is nothing else.
fn choices(mut places: Vec<Place>) -> Vec<Place> {
    places.retain(|place| place.withdrawn_at.is_none() && place.locked_out_at.is_none());
    if places.iter().any(Place::is_present) {
        places.retain(Place::is_present);
    }
    places
}

pub async fn choices_of(db: &mut Db, provider: &ProviderId, subject: &str) -> Result<Vec<Place>> {
    Ok(choices(store::places(db, provider, subject).await?))
}

/// Starts a session, unless the link has been undone since it was read.
pub async fn enter(db: &mut Db, place: &Place) -> Result<Session> {
    let holder = match (&place.account_id, &place.enrolment_id) {
        (Some(id), _) => ActorId::Account(id),
        (None, Some(id)) => ActorId::Pupil(id),
        (None, None) => return Err(Error::internal("a link has no holder")),
    };
    lock(db, holder).await?;
    let linked = links::of(db, holder).await?;
    if !linked.iter().any(|link| link.id == place.link_id) {
        return Err(Error::conflict("conflict"));
    }
    match holder {
        ActorId::Account(id) => {
            let account = stored_accounts::by_id(db, id).await?;
            sessions::start_for_account(db, &account).await
        }
        ActorId::Pupil(id) => match store::pupil(db, id).await? {
            pupil if pupil.withdrawn_at.is_some() => Err(Cause::Withdrawn.error()),
            pupil => sessions::start_for_pupil(db, &pupil).await,
        },
    }
}

/// Whatever adds or removes a holder's links takes this lock first.
pub async fn lock(db: &mut Db, holder: ActorId<'_>) -> Result<()> {
    match holder {
        ActorId::Account(id) => stored_accounts::lock(db, id).await,
        ActorId::Pupil(id) => members::lock(db, id).await,
    }
}
