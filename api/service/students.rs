//! A class's students: their details, their codes, and erasing them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{access, input};
use crate::app::App;
use crate::auth::{Actor, code};
use crate::error::{Error, Result};
use crate::roster::{self, Person};
use crate::store::members::{self, Member};
use crate::store::people::{self, Entry, Student};
use crate::store::{Db, classes, invitations, sessions};

/// A student's place, for one of their teachers.
pub async fn taught(db: &mut Db, actor: &Actor, student_id: &str) -> Result<Member> {
    let student = members::by_id(db, student_id).await?;
    access::teacher(db, actor, &student.class_id).await?;
    if student.teaches() {
        Err(Error::not_found())
    } else {
        Ok(student)
    }
}

pub async fn list(app: &App, actor: &Actor, class_id: &str) -> Result<Vec<Student>> {
    let db = &mut app.db.read();
    access::teacher(db, actor, class_id).await?;
    people::students(db, class_id).await
}

/// Blank text clears any field but the name.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StudentChange {
    pub name: Option<String>,
    pub email: Option<String>,
    pub external_id: Option<String>,
    pub group: Option<String>,
}

pub async fn change(
    app: &App,
    actor: &Actor,
    student_id: &str,
    change: StudentChange,
) -> Result<Student> {
    let mut tx = app.db.write().await?;
    let place = taught(&mut tx, actor, student_id).await?.active()?;
    classes::lock(&mut tx, &place.class_id).await?;
    let mut student = people::student(&mut tx, student_id).await?;
    let person = &mut student.person;
    if let Some(name) = change.name {
        person.name = input::line("name", &roster::clean(&name))?;
        person
            .family_name
            .take_if(|family| !person.name.ends_with(family.as_str()));
    }
    let fields = [
        ("email", change.email, &mut person.email),
        ("external_id", change.external_id, &mut person.external_id),
        ("group", change.group, &mut person.group),
    ];
    for (field, typed, stored) in fields {
        if let Some(typed) = typed {
            *stored = (!typed.trim().is_empty())
                .then(|| input::line(field, &typed))
                .transpose()?;
        }
    }
    if person.external_id.is_some() {
        let classmates = people::students(&mut tx, &place.class_id).await?;
        let holder = classmates
            .iter()
            .find(|s| s.id != student_id && s.person.external_id == person.external_id);
        if let Some(holder) = holder {
            return Err(Error::conflict("external_id_taken")
                .at("external_id")
                .with("name", holder.person.name.as_str()));
        }
    }
    people::describe(&mut tx, student_id, person).await?;
    tx.commit().await?;
    Ok(student)
}

/// Removes the student and all their work for good, from an archived class too.
pub async fn erase(app: &App, actor: &Actor, student_id: &str) -> Result<Member> {
    let mut tx = app.db.write().await?;
    let student = taught(&mut tx, actor, student_id).await?;
    people::remove(&mut tx, student_id).await?;
    if let Some(account_id) = &student.account_id {
        invitations::remove_account_if_unused(&mut tx, account_id).await?;
    }
    tx.commit().await?;
    app.db.forget_deleted().await;
    Ok(student)
}

/// What a sign-in card shows. Only the code's hash is kept, so a card cannot be asked for again.
#[derive(Serialize, ToSchema)]
pub struct Card {
    /// The student's id.
    pub id: String,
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
    pub fn new(app: &App, id: String, person: Person, login_code: String) -> Self {
        let url = app
            .config
            .public_url
            .link(&format!("/sign-in?code={login_code}"));
        Self {
            id,
            name: person.name,
            external_id: person.external_id,
            login_code,
            url,
        }
    }
}

impl Cards {
    pub fn new(app: &App, students: Vec<Card>) -> Self {
        Self {
            students,
            loopback: app.config.public_url.is_loopback(),
        }
    }
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewCodes {
    /// By default, every pupil of the class who signs in with a code.
    pub student_ids: Option<Vec<String>>,
}

/// Their old codes stop working, and they are signed out everywhere.
pub async fn reissue(app: &App, actor: &Actor, class_id: &str, wanted: NewCodes) -> Result<Cards> {
    let mut tx = app.db.write().await?;
    access::teacher(&mut tx, actor, class_id).await?.active()?;
    classes::lock(&mut tx, class_id).await?;
    let mut pupils = people::students(&mut tx, class_id).await?;
    if let Some(ids) = &wanted.student_ids {
        pupils.retain(|pupil| ids.contains(&pupil.id));
        if !ids
            .iter()
            .all(|id| pupils.iter().any(|pupil| pupil.id == *id))
        {
            return Err(Error::not_found().at("student_ids"));
        }
        if let Some(adult) = pupils.iter().find(|pupil| pupil.username.is_some()) {
            return Err(Error::conflict("has_password")
                .at("student_ids")
                .with("name", adult.person.name.as_str()));
        }
    }
    let mut cards = Vec::new();
    for pupil in pupils.into_iter().filter(|pupil| pupil.username.is_none()) {
        let code = code::generate();
        people::set_entry(&mut tx, &pupil.id, Entry::CodeHash(&code.hash)).await?;
        sessions::remove_of_pupil(&mut tx, &pupil.id).await?;
        cards.push(Card::new(app, pupil.id, pupil.person, code.text));
    }
    tx.commit().await?;
    Ok(Cards::new(app, cards))
}
