//! Keeps the codes or links that a teacher has just made, so that their page can be opened again.
//!
//! They are encrypted with a key that is only in that page's address, so a copy of the database
//! gives none of them away.

use std::collections::{HashMap, HashSet};

use jiff::SignedDuration;

use super::access;
use super::store::handouts;
use super::store::people::{self, Student};
use crate::app::App;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId};
use crate::identity::actor::Actor;
use crate::identity::code;
use crate::secret;
use crate::time::Time;

pub const LASTS: SignedDuration = SignedDuration::from_hours(24);
const PURPOSE: &str = "handout";

#[derive(Clone, Copy)]
pub enum Kind {
    LoginCodes,
    Invitations,
}

impl Kind {
    fn hash(self, text: &str) -> Option<String> {
        match self {
            Self::LoginCodes => code::hash_of_typed(text),
            Self::Invitations => Some(secret::hash(text)),
        }
    }
}

/// Takes each student's code or token by their id, and gives the key that opens them.
pub async fn keep(
    app: &App,
    class_id: &ClassId,
    secrets: HashMap<&MemberId, &str>,
) -> Result<String> {
    let key = secret::token();
    let plain = serde_json::to_vec(&secrets).map_err(Error::internal)?;
    let encrypted = secret::encrypt(PURPOSE, key.as_bytes(), plain)?;
    let mut tx = app.db.write().await?;
    handouts::insert(&mut tx, &secret::hash(&key), class_id, &encrypted).await?;
    app.commit(tx).await?;
    Ok(key)
}

/// The codes or links that still work, in the order of the register. They are kept for a day.
pub async fn open(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    key: &str,
    kind: Kind,
) -> Result<Vec<(Student, String)>> {
    let db = &mut app.db.read().await?;
    access::teacher(db, actor, class_id).await?;
    let made_after = Time::now().plus(-LASTS);
    let stored = handouts::secrets(db, &secret::hash(key), class_id, made_after).await?;
    let Some(plain) = stored.and_then(|text| secret::decrypt(PURPOSE, key.as_bytes(), &text))
    else {
        return Ok(Vec::new());
    };
    let mut secrets: HashMap<MemberId, String> =
        serde_json::from_slice(&plain).map_err(Error::internal)?;
    let working: HashSet<_> = handouts::working(db, class_id).await?.into_iter().collect();
    let with_secret = |student: Student| {
        let (id, text) = secrets.remove_entry(&student.id)?;
        let works = working.contains(&(id, kind.hash(&text)?));
        works.then_some((student, text))
    };
    let students = people::students(db, class_id).await?;
    Ok(students.into_iter().filter_map(with_secret).collect())
}
