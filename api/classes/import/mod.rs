//! Importing a class list.

mod plan;
mod report;

use serde::Deserialize;
use siembra_engine::Message;
use utoipa::ToSchema;

use self::plan::plan;
use self::report::why;
pub use self::report::{
    ImportedRoster, ImportedStudent, RosterChange, RosterQuestion, RowLeftOut, refusal,
};
use super::roster::{Column, Corrections, Roster, Unreadable};
use super::store::classes;
use super::store::people::{self, SignInMethod};
use super::{access, roster};
use crate::app::App;
use crate::error::{Error, Result};
use crate::id::ClassId;
use crate::identity::actor::{Actor, ClassRole};
use crate::identity::code;

/// A class list in JSON. Give one of the three.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterFields {
    pub students: Option<Vec<NewStudent>>,
    pub names: Option<Vec<String>>,
    /// Read as a file would be.
    pub text: Option<String>,
}

/// Give `name`, or `given_name` and `family_name`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewStudent {
    pub name: Option<String>,
    pub given_name: Option<String>,
    pub family_name: Option<String>,
    pub email: Option<String>,
    pub external_id: Option<String>,
    pub canvas_id: Option<String>,
    pub login: Option<String>,
    pub group: Option<String>,
}

pub enum ClassList {
    File(Vec<u8>),
    Students(Vec<NewStudent>),
}

impl TryFrom<RosterFields> for ClassList {
    type Error = Error;

    fn try_from(fields: RosterFields) -> Result<Self> {
        let named = |name| NewStudent {
            name: Some(name),
            ..NewStudent::default()
        };
        match (fields.students, fields.names, fields.text) {
            (Some(students), None, None) => Ok(Self::Students(students)),
            (None, Some(names), None) => Ok(Self::Students(names.into_iter().map(named).collect())),
            (None, None, Some(text)) => Ok(Self::File(text.into_bytes())),
            _ => Err(Error::invalid("roster_fields").at("students")),
        }
    }
}

impl ClassList {
    fn read(self, corrections: &Corrections) -> Result<Roster, Unreadable> {
        match self {
            Self::File(bytes) => roster::read(&bytes, corrections),
            Self::Students(students) => {
                use Column::*;
                let cells = |s: NewStudent| {
                    [
                        s.name,
                        s.given_name,
                        s.family_name,
                        s.email,
                        s.external_id,
                        s.canvas_id,
                        s.login,
                        s.group,
                    ]
                    .map(Option::unwrap_or_default)
                    .to_vec()
                };
                let columns = [
                    Name,
                    GivenName,
                    FamilyName,
                    Email,
                    ExternalId,
                    CanvasId,
                    Login,
                    Column::Group,
                ];
                let records = students.into_iter().map(cells).collect();
                roster::from_fields(&columns, records, &corrections.groups)
            }
        }
    }
}

/// What importing would do. Nothing is stored.
pub async fn preview(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    list: ClassList,
    corrections: Corrections,
) -> Result<ImportedRoster> {
    let roster = read(app, actor, class_id, list, corrections.clone()).await?;
    let db = &mut app.db.read().await?;
    Ok(
        plan(db, class_id, roster, &corrections.links, actor.language)
            .await?
            .roster,
    )
}

pub async fn import(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    list: ClassList,
    corrections: Corrections,
) -> Result<ImportedRoster> {
    let roster = read(app, actor, class_id, list, corrections.clone()).await?;
    let no_students = roster.people.is_empty().then(|| nobody(&roster));
    let mut tx = app.db.write().await?;
    classes::lock(&mut tx, class_id).await?;
    access::teacher(&mut tx, actor, class_id).await?.active()?;
    let plan = plan(
        &mut tx,
        class_id,
        roster,
        &corrections.links,
        actor.language,
    )
    .await?;
    if let Some(error) = plan.objection.or(no_students) {
        return Err(error);
    }
    let mut imported = plan.roster;
    for student in &mut imported.students {
        match (&student.id, student.change) {
            (None, _) => {
                let code = code::generate();
                let entry = SignInMethod::CodeHash(&code.hash);
                student.id = Some(
                    people::enrol(
                        &mut tx,
                        class_id,
                        ClassRole::Student,
                        entry,
                        &student.person,
                    )
                    .await?,
                );
                student.login_code = Some(code.text);
            }
            (Some(id), RosterChange::Updated) => {
                people::describe(&mut tx, id, &student.person).await?;
            }
            _ => {}
        }
    }
    app.commit(tx).await?;
    Ok(imported)
}

async fn read(
    app: &App,
    actor: &Actor,
    class_id: &ClassId,
    list: ClassList,
    corrections: Corrections,
) -> Result<Roster> {
    access::teacher(&mut *app.db.read().await?, actor, class_id)
        .await?
        .active()?;
    app.workers
        .class
        .run(move || list.read(&corrections))
        .await?
        .map_err(refusal)
}

fn nobody(roster: &Roster) -> Error {
    let error = Error::invalid("roster_empty").at("students");
    match roster.left_out.last() {
        Some(row) => error.saying(
            Message::new("roster-all-left-out")
                .with("line", row.line)
                .with("why", why(row.reason)),
        ),
        None => error,
    }
}
