//! Classes and their teachers.

use jiff::tz::TimeZone;
use serde::Deserialize;
use siembra_engine::Language;
use utoipa::ToSchema;

use super::access;
use super::store::classes::{self, Class};
use super::store::invitations;
use super::store::members::{self, Member};
use super::store::people::{self, Teacher};
use crate::app::App;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId};
use crate::identity::actor::{Actor, ClassRole};
use crate::identity::sessions;
use crate::input;
use crate::time::Time;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClass {
    pub name: String,
    /// Deadlines are set and shown in it.
    #[schema(example = "Europe/Madrid")]
    pub time_zone: String,
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassChange {
    pub name: Option<String>,
    /// Deadlines already set keep their instant.
    pub time_zone: Option<String>,
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
    /// An archived class can be read and exported, but takes no work and no changes.
    pub archived: Option<bool>,
}

fn zone_name(typed: &str) -> Result<String> {
    let zone = TimeZone::get(typed.trim()).ok();
    let name = zone.and_then(|zone| zone.iana_name().map(str::to_owned));
    name.ok_or_else(|| Error::invalid("unknown_time_zone").at("time_zone"))
}

pub async fn create(app: &App, actor: &Actor, new: NewClass) -> Result<Class> {
    let creator = actor.teacher()?;
    let class = Class {
        id: ClassId::generate(),
        name: input::line("name", &new.name)?,
        time_zone: zone_name(&new.time_zone)?,
        language: new.language.unwrap_or(actor.language).code().to_owned(),
        role: ClassRole::Teacher,
        student_count: 0,
        created_at: Time::now(),
        archived_at: None,
        platform: None,
    };
    let mut tx = app.db.write().await?;
    classes::save(&mut tx, &class, creator).await?;
    // A script that names no language has not chosen the default one for its pupils.
    if new.language.is_none() && actor.language == Language::default() {
        classes::set_lacks_language(&mut tx, &class.id, true).await?;
    }
    people::enrol_account(&mut tx, &class.id, ClassRole::Teacher, creator, &actor.name).await?;
    app.commit(tx).await?;
    Ok(class)
}

/// The classes that the caller teaches or studies in, oldest first.
pub async fn list(app: &App, actor: &Actor) -> Result<Vec<Class>> {
    classes::of_person(&mut *app.db.read().await?, actor.id()).await
}

/// Whose session this is, and their memberships. Every page asks, so one reader serves for both.
pub async fn signed_in(app: &App, token: &str) -> Result<Option<(Actor, Vec<Member>)>> {
    let db = &mut app.db.read().await?;
    let Some(actor) = sessions::actor_of(db, token, Language::default()).await? else {
        return Ok(None);
    };
    let members = access::memberships(db, &actor).await?;
    Ok(Some((actor, members)))
}

pub async fn get(app: &App, actor: &Actor, class_id: &ClassId) -> Result<Class> {
    let db = &mut app.db.read().await?;
    let member = access::member(db, actor, class_id).await?;
    classes::of_member(db, &member.id).await
}

pub async fn change(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    change: ClassChange,
) -> Result<Class> {
    let mut tx = app.db.write().await?;
    let teacher = access::teacher(&mut tx, actor, class_id).await?;
    classes::lock(&mut tx, class_id).await?;
    let mut class = classes::of_member(&mut tx, &teacher.id).await?;
    match change.archived {
        Some(archived) => {
            // An answer that is being submitted is then either stored first or refused.
            members::lock_all(&mut tx, class_id).await?;
            class.archived_at = archived.then(|| class.archived_at.unwrap_or_else(Time::now))
        }
        None if class.is_active() => {}
        None => return Err(Error::conflict("class_archived")),
    }
    if let Some(name) = change.name {
        class.name = input::line("name", &name)?;
    }
    if let Some(zone) = change.time_zone {
        let zone = zone_name(&zone)?;
        if zone != class.time_zone {
            // Late days are counted by the class's calendar, so this can change a mark.
            members::lock_all(&mut tx, class_id).await?;
        }
        class.time_zone = zone;
    }
    if let Some(language) = change.language {
        class.language = language.code().to_owned();
        classes::set_lacks_language(&mut tx, class_id, false).await?;
    }
    classes::save(&mut tx, &class, actor.account()?).await?;
    app.commit(tx).await?;
    Ok(class)
}

pub async fn teachers(app: &App, actor: &Actor, class_id: &ClassId) -> Result<Vec<Teacher>> {
    let db = &mut app.db.read().await?;
    access::teacher(db, actor, class_id).await?;
    people::teachers(db, class_id).await
}

/// The marks that they gave stay, and the invitations that they made stop working. The class's
/// creator can leave it, but a colleague can remove them only once an admin has locked them out.
pub async fn remove_teacher(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    teacher_id: &MemberId,
) -> Result<()> {
    let mut tx = app.db.write().await?;
    let caller = access::teacher(&mut tx, actor, class_id).await?;
    classes::lock(&mut tx, class_id).await?;
    let all = people::teachers(&mut tx, class_id).await?;
    let leaver = all.iter().find(|teacher| teacher.id == *teacher_id);
    let leaver = leaver.ok_or_else(Error::not_found)?;
    if all.len() == 1 {
        return Err(Error::conflict("last_teacher"));
    }
    if leaver.is_protected() && leaver.id != caller.id {
        return Err(Error::forbidden("class_creator").with("name", leaver.name.as_str()));
    }
    if let Some(account_id) = members::by_id(&mut tx, teacher_id).await?.account_id {
        invitations::remove_made_by(&mut tx, &account_id, Some(class_id)).await?;
    }
    people::remove(&mut tx, teacher_id).await?;
    app.commit(tx).await
}
