//! Routes for classes, their lists, their students and their teachers.

pub mod invitations;
pub mod people;

use actix_web::HttpMessage;
use actix_web::web::Bytes;

use super::prelude::*;
use crate::classes::class::{self, ClassChange, NewClass};
use crate::classes::import::{self, ClassList, ImportedRoster, RosterFields};
use crate::classes::roster::{Column, Corrections, GroupChoice};
use crate::classes::store::classes::Class;
use crate::classes::store::people::{Student, Teacher};
use crate::classes::students::{self, Cards, NewCodes, StudentChange};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create)
        .service(list_classes)
        .service(show)
        .service(change)
        .service(import_roster)
        .service(list_students)
        .service(reissue_login_codes)
        .service(change_student)
        .service(erase_student)
        .service(list_teachers)
        .service(remove_teacher);
}

/// Create a class
#[utoipa::path(tag = "classes", operation_id = "create_class", request_body = NewClass,
    responses((status = 201, description = "The class, with the caller as its teacher", body = Class)))]
#[post("/classes")]
async fn create(app: Data<App>, actor: Actor, body: Body<NewClass>) -> Reply {
    created(class::create(&app, &actor, body.read()?).await?)
}

/// List my classes
#[utoipa::path(tag = "classes", operation_id = "list_classes", params(Paging),
    responses((status = 200, description = "Oldest first, archived ones too", body = List<Class>)))]
#[get("/classes")]
async fn list_classes(app: Data<App>, actor: Actor, paging: Paging) -> Reply {
    let all = class::list(&app, &actor).await?;
    paging.reply(all, |class| &class.id)
}

/// Get a class
#[utoipa::path(tag = "classes", operation_id = "get_class",
    responses((status = 200, description = "The class", body = Class)))]
#[get("/classes/{id}")]
async fn show(app: Data<App>, actor: Actor, id: Path<ClassId>) -> Reply {
    ok(class::get(&app, &actor, &id).await?)
}

/// Change, archive or restore a class
#[utoipa::path(tag = "classes", operation_id = "change_class", request_body = ClassChange,
    responses((status = 200, description = "The class as it is now", body = Class)))]
#[patch("/classes/{id}")]
async fn change(app: Data<App>, actor: Actor, id: Path<ClassId>, body: Body<ClassChange>) -> Reply {
    ok(class::change(&app, &actor, &id, body.read()?).await?)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RosterOptions {
    /// Say what would happen, and store nothing.
    preview: Option<bool>,
    /// Corrects what each column holds, from the left: `name`, `given_name`, `second_given_name`,
    /// `family_name`, `second_family_name`, `email`, `external_id`, `canvas_id`, `login`, `group`,
    /// `status` or `ignore`.
    #[param(example = "ignore,family_name,given_name")]
    columns: Option<String>,
    /// Corrects which line has the headings; 0 for none.
    header_line: Option<u32>,
    /// The workbook's sheet; by default, the first with a column of names.
    sheet: Option<String>,
    /// A group to import, out of a list that has several. Repeat it for each.
    #[serde(default)]
    #[param(required = false)]
    group: Vec<String>,
    /// Import every group of the list.
    all_groups: Option<bool>,
    /// Says who a row is: `ROW:STUDENT_ID`, `ROW:new` or `ROW:skip`, with a `row` of the preview.
    /// Repeat it for each.
    #[serde(default)]
    #[param(required = false)]
    link: Vec<String>,
}

impl RosterOptions {
    fn corrections(self) -> Result<Corrections> {
        let invalid = |field| Error::of_field("invalid_field", field);
        let column = |id: &str| Column::from_id(id.trim()).ok_or_else(|| invalid("columns"));
        let link = |text: &String| {
            let (row, who) = text.split_once(':')?;
            Some((row.parse().ok()?, who.into()))
        };
        let columns = self.columns.map(|all| all.split(',').map(column).collect());
        let links: Option<_> = self.link.iter().map(link).collect();
        Ok(Corrections {
            columns: columns.transpose()?,
            header_line: self.header_line.map(|line| line as usize),
            sheet: self.sheet,
            groups: match (self.group.is_empty(), self.all_groups == Some(true)) {
                (true, false) => GroupChoice::NotMade,
                (true, true) => GroupChoice::All,
                (false, false) => GroupChoice::Only(self.group),
                (false, true) => return Err(invalid("all_groups")),
            },
            links: links.ok_or_else(|| invalid("link"))?,
        })
    }
}

/// A file's bytes.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes a body in the OpenAPI document")]
pub struct FileBytes(Vec<u8>);

/// Import a class list
///
/// Takes CSV, xlsx, xls, ods or one name a line, as the body itself and not in a multipart form, or JSON.
/// Rows match the class's students by external id, then e-mail, then name and order. Nobody is removed.
/// A list that needs a choice of columns, of groups or of who a row is gets a 422, and nothing is stored.
#[utoipa::path(tag = "classes", operation_id = "import_roster", params(RosterOptions),
    request_body(content((RosterFields = "application/json"), (FileBytes = "application/octet-stream"), (String = "text/csv"))),
    responses(
        (status = 201, description = "The class, with a login code for each new student", body = ImportedRoster),
        (status = 200, description = "The preview", body = ImportedRoster)))]
#[post("/classes/{id}/roster")]
async fn import_roster(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    options: Query<RosterOptions>,
    request: HttpRequest,
    body: Bytes,
) -> Reply {
    let options = options.read()?;
    let media_type = request.content_type();
    if media_type.to_ascii_lowercase().starts_with("multipart/") {
        return Err(Error::invalid("roster_multipart"));
    }
    let is_json = media_type.ends_with("json") || body.trim_ascii_start().starts_with(b"{\"");
    let list = if is_json {
        read_json::<RosterFields>(&body)?.try_into()?
    } else {
        ClassList::File(body.into())
    };
    let is_preview = options.preview == Some(true);
    let corrections = options.corrections()?;
    if is_preview {
        ok(import::preview(&app, &actor, &id, list, corrections).await?)
    } else {
        created(import::import(&app, &actor, &id, list, corrections).await?)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WhichStudents {
    /// List those who have been withdrawn instead.
    withdrawn: Option<bool>,
}

/// List a class's students
#[utoipa::path(tag = "classes", operation_id = "list_students", params(WhichStudents, Paging),
    responses((status = 200, description = "By surname, as in a register", body = List<Student>)))]
#[get("/classes/{id}/students")]
async fn list_students(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    which: Query<WhichStudents>,
    paging: Paging,
) -> Reply {
    let all = if which.read()?.withdrawn == Some(true) {
        students::withdrawn(&app, &actor, &id).await?
    } else {
        students::list(&app, &actor, &id).await?
    };
    paging.reply(all, |student| &student.id)
}

/// Make new login codes
#[utoipa::path(tag = "classes", operation_id = "reissue_login_codes", request_body = NewCodes,
    responses((status = 201, description = "The new codes; the old ones and their sessions have ended", body = Cards)))]
#[post("/classes/{id}/login-codes")]
async fn reissue_login_codes(
    app: Data<App>,
    actor: Actor,
    id: Path<ClassId>,
    body: Body<NewCodes>,
) -> Reply {
    created(students::reissue(&app, &actor, &id, body.read()?).await?)
}

/// Correct a student's details, withdraw them, or bring them back
#[utoipa::path(tag = "classes", operation_id = "change_student", request_body = StudentChange,
    responses((status = 200, description = "The student as they are now", body = Student)))]
#[patch("/students/{id}")]
async fn change_student(
    app: Data<App>,
    actor: Actor,
    id: Path<MemberId>,
    body: Body<StudentChange>,
) -> Reply {
    ok(students::change(&app, &actor, &id, body.read()?).await?)
}

/// Erase a student and all their work
#[utoipa::path(tag = "classes", operation_id = "erase_student",
    responses((status = 204, description = "Erased for good")))]
#[delete("/students/{id}")]
async fn erase_student(app: Data<App>, actor: Actor, id: Path<MemberId>) -> Reply {
    students::erase(&app, &actor, &id).await?;
    no_content()
}

/// List a class's teachers
#[utoipa::path(tag = "classes", operation_id = "list_teachers", params(Paging),
    responses((status = 200, description = "In the order in which they joined", body = List<Teacher>)))]
#[get("/classes/{id}/teachers")]
async fn list_teachers(app: Data<App>, actor: Actor, id: Path<ClassId>, paging: Paging) -> Reply {
    let all = class::teachers(&app, &actor, &id).await?;
    paging.reply(all, |teacher| &teacher.id)
}

/// Take a teacher off a class
///
/// The class's creator can leave it, but a colleague cannot remove them unless they are locked out.
#[utoipa::path(tag = "classes", operation_id = "remove_teacher",
    responses((status = 204, description = "They no longer see the class")))]
#[delete("/classes/{id}/teachers/{teacher_id}")]
async fn remove_teacher(app: Data<App>, actor: Actor, path: Path<(ClassId, MemberId)>) -> Reply {
    class::remove_teacher(&app, &actor, &path.0, &path.1).await?;
    no_content()
}
