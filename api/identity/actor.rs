//! The signed-in person on whose behalf a use case runs.

use serde::{Deserialize, Serialize};
use siembra_engine::Language;
use utoipa::ToSchema;

use crate::db::stored_as_text;
use crate::error::{Error, Result};
use crate::id::{AccountId, ClassId, MemberId, SessionId};
use crate::text_enum::text_enum;
use crate::time::Time;

/// Someone who is signed in.
#[derive(Clone, Debug)]
pub struct Actor {
    pub who: Who,
    pub name: String,
    pub session_id: SessionId,
    pub credential: Credential,
    /// The language in which use cases answer them.
    pub language: Language,
}

/// What they showed, as it was when their request arrived.
#[derive(Clone, Copy, Debug)]
pub enum Credential {
    SignIn,
    ApiToken { expires_at: Option<Time> },
}

#[derive(Clone, Debug)]
pub enum Who {
    Account {
        id: AccountId,
        username: String,
        role: AccountRole,
    },
    /// Someone who signed in with a login code, which is valid for one class only.
    Pupil {
        enrolment_id: MemberId,
        class_id: ClassId,
    },
}

/// Someone who can sign in, whether or not they have.
#[derive(Clone, Copy, PartialEq)]
pub enum ActorId<'a> {
    Account(&'a AccountId),
    Pupil(&'a MemberId),
}

impl<'a> ActorId<'a> {
    pub fn of(actor: &'a Actor) -> Self {
        match &actor.who {
            Who::Account { id, .. } => Self::Account(id),
            Who::Pupil { enrolment_id, .. } => Self::Pupil(enrolment_id),
        }
    }

    pub fn of_member(id: &'a MemberId, account_id: Option<&'a AccountId>) -> Self {
        account_id.map_or(Self::Pupil(id), Self::Account)
    }

    pub fn as_str(self) -> &'a str {
        match self {
            Self::Account(id) => id,
            Self::Pupil(id) => id,
        }
    }
}

/// What an account may do on the site. What it may do in a class is its role there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AccountRole {
    Student,
    Teacher,
    Admin,
}
text_enum!(AccountRole { Student = "student", Teacher = "teacher", Admin = "admin" });

/// What a person is in one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClassRole {
    Student,
    Teacher,
}
text_enum!(ClassRole { Student = "student", Teacher = "teacher" });
stored_as_text!(AccountRole, ClassRole);

impl Actor {
    /// The account's id or, for a pupil, their member id.
    pub fn id(&self) -> &str {
        ActorId::of(self).as_str()
    }

    pub fn role(&self) -> AccountRole {
        match self.who {
            Who::Account { role, .. } => role,
            Who::Pupil { .. } => AccountRole::Student,
        }
    }

    /// The account's id; refuses a pupil.
    pub fn account(&self) -> Result<&AccountId> {
        match &self.who {
            Who::Account { id, .. } => Ok(id),
            Who::Pupil { .. } => Err(Error::forbidden("account_required")),
        }
    }

    /// The id of an account that may create classes.
    pub fn teacher(&self) -> Result<&AccountId> {
        match self.role() {
            AccountRole::Student => Err(Error::forbidden("teachers_only")),
            AccountRole::Teacher | AccountRole::Admin => self.account(),
        }
    }

    /// The id of an account that runs the site.
    pub fn admin(&self) -> Result<&AccountId> {
        match self.role() {
            AccountRole::Admin => self.account(),
            AccountRole::Student | AccountRole::Teacher => Err(Error::forbidden("admins_only")),
        }
    }
}
