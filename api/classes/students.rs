//! A class's students: their details, their codes, and withdrawing or erasing them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::roster::Person;
use super::store::members::{self, Member};
use super::store::people::{self, SignInMethod, Student};
use super::store::{classes, invitations};
use super::{access, roster};
use crate::app::App;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId};
use crate::identity::actor::{Actor, ActorId};
use crate::identity::store::links;
use crate::identity::store::sessions;
use crate::identity::{code, store};
use crate::input;
use crate::learners::history;

/// A student's membership, if the caller is one of their teachers.
pub async fn taught(db: &mut Db, actor: &Actor, student_id: &MemberId) -> Result<Member> {
    let student = members::by_id(db, student_id).await?;
    access::teacher(db, actor, &student.class_id).await?;
    if student.teaches() {
        return Err(Error::not_found());
    }
    Ok(student)
}

/// Their class's id, and their details.
pub async fn get(app: &App, actor: &Actor, student_id: &MemberId) -> Result<(ClassId, Student)> {
    let db = &mut app.db.read().await?;
    let class_id = taught(db, actor, student_id).await?.class_id;
    Ok((class_id, people::student(db, student_id).await?))
}

/// In the order of the register, without those who have been withdrawn.
pub async fn list(app: &App, actor: &Actor, class_id: &ClassId) -> Result<Vec<Student>> {
    let db = &mut app.db.read().await?;
    access::teacher(db, actor, class_id).await?;
    people::students(db, class_id).await
}

pub async fn withdrawn(app: &App, actor: &Actor, class_id: &ClassId) -> Result<Vec<Student>> {
    let db = &mut app.db.read().await?;
    access::teacher(db, actor, class_id).await?;
    let mut all = people::students_with_withdrawn(db, class_id).await?;
    all.retain(|student| student.withdrawn);
    Ok(all)
}

/// Blank text clears any field but the name.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StudentChange {
    pub name: Option<String>,
    /// The end of the name, by which lists are sorted. Without one, it is guessed.
    pub family_name: Option<String>,
    pub email: Option<String>,
    pub external_id: Option<String>,
    pub group: Option<String>,
    /// A withdrawn student keeps their work, but cannot enter the class, and is left out of its
    /// lists, gradebook, exports and statistics. `false` brings them back as they were.
    pub withdrawn: Option<bool>,
}

pub async fn change(
    app: &App,
    actor: &Actor,
    student_id: &MemberId,
    change: StudentChange,
) -> Result<Student> {
    let mut tx = app.db.write().await?;
    let member = taught(&mut tx, actor, student_id).await?.active()?;
    classes::lock(&mut tx, &member.class_id).await?;
    let mut student = people::student(&mut tx, student_id).await?;
    let person = &mut student.person;
    // A form sends the old surname back unchanged beside a new name, which it need not fit.
    let surname = change.family_name.map(|typed| roster::clean(&typed));
    let surname = surname.filter(|typed| Some(typed) != person.family_name.as_ref());
    if let Some(name) = change.name {
        person.name = input::line("name", &roster::clean(&name))?;
        let no_longer_fits = |family: &mut String| !person.name.ends_with(family.as_str());
        person.family_name.take_if(no_longer_fits);
    }
    if let Some(surname) = surname {
        person.family_name = ending_of(&person.name, surname)?;
    }
    let fields = [
        ("email", change.email, &mut person.email),
        ("external_id", change.external_id, &mut person.external_id),
        ("group", change.group, &mut person.group),
    ];
    for (field, typed, stored) in fields {
        if let Some(typed) = typed {
            let typed = Some(typed).filter(|typed| !typed.trim().is_empty());
            *stored = typed.map(|typed| input::line(field, &typed)).transpose()?;
        }
    }
    if person.external_id.is_some() {
        let classmates = people::students_with_withdrawn(&mut tx, &member.class_id).await?;
        let mut others = classmates.iter().filter(|other| other.id != *student_id);
        if let Some(other) = others.find(|other| other.person.external_id == person.external_id) {
            let taken = Error::conflict("external_id_taken").at("external_id");
            return Err(taken.with("name", other.person.name.as_str()));
        }
    }
    people::describe(&mut tx, student_id, person).await?;
    if let Some(withdrawn) = change.withdrawn {
        // An answer that is being submitted is then either stored first or refused.
        members::lock(&mut tx, student_id).await?;
        people::set_withdrawn(&mut tx, student_id, withdrawn).await?;
        if withdrawn {
            sessions::remove_of_pupil(&mut tx, student_id).await?;
        }
        student.withdrawn = withdrawn;
    }
    app.commit(tx).await?;
    Ok(student)
}

/// Checks that the name ends with the surname. It gives `None` for a blank surname.
fn ending_of(name: &str, surname: String) -> Result<Option<String>> {
    if surname.is_empty() {
        Ok(None)
    } else if name == surname || name.ends_with(&format!(" {surname}")) {
        Ok(Some(surname))
    } else {
        Err(Error::invalid("surname_not_in_name").at("family_name"))
    }
}

/// Gives a membership to another card or an account. Earlier cards, links and sessions end.
pub(super) async fn hand_over(db: &mut Db, id: &MemberId, to: SignInMethod<'_>) -> Result<()> {
    if let SignInMethod::Account(account_id) = to {
        history::carry_over(db, ActorId::Account(account_id), ActorId::Pupil(id)).await?;
    }
    people::set_sign_in(db, id, to).await?;
    if matches!(to, SignInMethod::Account(_)) {
        links::remove_of(db, ActorId::Pupil(id)).await?;
    }
    people::note_identified(db, id).await?;
    sessions::remove_of_pupil(db, id).await?;
    invitations::remove_personal(db, id).await
}

/// Removes the student and all their work for good, from an archived class too.
pub async fn erase(app: &App, actor: &Actor, student_id: &MemberId) -> Result<Member> {
    let mut tx = app.db.write().await?;
    let student = taught(&mut tx, actor, student_id).await?;
    classes::lock(&mut tx, &student.class_id).await?;
    people::remove(&mut tx, student_id).await?;
    if let Some(account_id) = &student.account_id {
        store::accounts::remove_if_unused(&mut tx, account_id).await?;
    }
    app.commit(tx).await?;
    app.db.forget_deleted().await;
    Ok(student)
}

/// What a sign-in card shows. The API gives a code only once.
#[derive(Serialize, ToSchema)]
pub struct Card {
    /// The student's id.
    pub id: MemberId,
    pub name: String,
    /// Tells namesakes apart.
    pub external_id: Option<String>,
    pub login_code: String,
    /// The link for the card's QR code.
    pub url: String,
}

#[derive(Serialize, ToSchema)]
pub struct Cards {
    pub students: Vec<Card>,
    /// True if the links work only on the server's own computer: set `--public-url`.
    pub loopback: bool,
}

impl Card {
    pub fn new(app: &App, id: MemberId, person: Person, login_code: String) -> Self {
        let path = format!("/sign-in?code={login_code}");
        Self {
            id,
            name: person.name,
            external_id: person.external_id,
            login_code,
            url: app.config.public_url.link(&path),
        }
    }
}

impl Cards {
    pub fn new(app: &App, students: Vec<Card>) -> Self {
        let loopback = app.config.public_url.is_loopback();
        Self { students, loopback }
    }
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewCodes {
    /// By default, every pupil of the class who signs in with a code.
    pub student_ids: Option<Vec<MemberId>>,
}

/// The students with these ids or, with none given, all who have no account. They are in the order
/// of the register.
pub(super) async fn without_account(
    db: &mut Db,
    class_id: &ClassId,
    ids: Option<&[MemberId]>,
) -> Result<Vec<Student>> {
    let mut pupils = people::students_with_withdrawn(db, class_id).await?;
    let Some(ids) = ids else {
        pupils.retain(|pupil| pupil.username.is_none() && !pupil.withdrawn);
        return Ok(pupils);
    };
    let ids: HashSet<_> = ids.iter().collect();
    pupils.retain(|pupil| ids.contains(&pupil.id));
    if pupils.len() < ids.len() {
        return Err(Error::not_found());
    }
    for pupil in &pupils {
        let refusal = |code| Error::conflict(code).with("name", pupil.person.name.as_str());
        if pupil.username.is_some() {
            return Err(refusal("has_password"));
        }
        if pupil.withdrawn {
            return Err(refusal("student_withdrawn"));
        }
    }
    Ok(pupils)
}

/// Their old codes stop working, and they are signed out everywhere.
pub async fn reissue(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    wanted: NewCodes,
) -> Result<Cards> {
    let mut tx = app.db.write().await?;
    access::teacher(&mut tx, actor, class_id).await?.active()?;
    classes::lock(&mut tx, class_id).await?;
    let pupils = without_account(&mut tx, class_id, wanted.student_ids.as_deref()).await;
    let mut cards = Vec::new();
    for pupil in pupils.map_err(|error| error.at("student_ids"))? {
        let code = code::generate();
        people::set_sign_in(&mut tx, &pupil.id, SignInMethod::CodeHash(&code.hash)).await?;
        // Whoever found the old card may have linked a provider with it.
        links::remove_of(&mut tx, ActorId::Pupil(&pupil.id)).await?;
        sessions::remove_of_pupil(&mut tx, &pupil.id).await?;
        cards.push(Card::new(app, pupil.id, pupil.person, code.text));
    }
    app.commit(tx).await?;
    Ok(Cards::new(app, cards))
}
