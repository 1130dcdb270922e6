//! Importing a class list: a preview that can be corrected, and then the cards.

use actix_multipart::Multipart;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use futures_util::StreamExt;

use super::cards;
use super::people::{PeoplePage, details};
use crate::classes::import;
use crate::classes::import::{
    ClassList, ImportedRoster, ImportedStudent, RosterChange, RosterQuestion, RowLeftOut,
};
use crate::classes::roster::{
    Cause, Column, Corrections, GroupChoice, MAX_BYTES, Reason, Unreadable,
};
use crate::classes::store::classes::Class;
use crate::classes::students::{Card, Cards};
use crate::error::ErrorKind;
use crate::http::pages::prelude::*;

/// Every new row is offered every student who is not in the list, while that makes at most this many
/// choices. Beyond that, only rows with a similar name are.
const MOST_LINK_CHOICES: usize = 2_500;

pub fn routes(config: &mut ServiceConfig) {
    config.service((upload, confirm));
}

#[derive(Template)]
#[template(path = "classes/import.html")]
struct PreviewPage {
    page: Page,
    class: Class,
    roster: ImportedRoster,
    /// The file is sent back with the form, so that nothing is stored before the teacher agrees.
    file: String,
    form: FormState,
}

impl PreviewPage {
    fn count(&self, change: &str) -> usize {
        let students = self.roster.students.iter();
        students.filter(|it| it.change.as_str() == change).count()
    }

    /// Rows of the groups that are not chosen are not listed one by one.
    fn left_out(&self) -> Vec<&RowLeftOut> {
        let rows = self.roster.left_out.iter();
        rows.filter(|row| row.reason != Reason::OtherGroup)
            .collect()
    }

    fn link(&self, row: &str) -> &str {
        self.form.text(&format!("link-{row}"))
    }

    fn is_answer(&self, question: &RosterQuestion, value: &str) -> bool {
        self.link(&question.row) == value
    }

    /// The values and labels of the answers that name no student. A row with another's id is left
    /// out by default, and that is sent as no answer, so that it cannot settle a later question.
    fn other_answers(&self, question: &RosterQuestion) -> [(&str, &str); 2] {
        let skip = if question.cause == Cause::AnothersId {
            ""
        } else {
            "skip"
        };
        [("new", "import-answer-new"), (skip, "import-answer-skip")]
    }

    /// The rows that no question asks about and that the teacher may still link: the new ones, and
    /// those linked already.
    fn linkable_rows(&self) -> Vec<(&str, &ImportedStudent)> {
        let is_asked = |row: &str| self.roster.questions.iter().any(|q| q.row == row);
        let rows: Vec<_> = self
            .roster
            .students
            .iter()
            .filter_map(|student| Some((student.row.as_deref()?, student)))
            .filter(|(row, student)| student.id.is_none() || !self.link(row).is_empty())
            .filter(|(row, _)| !is_asked(row))
            .collect();
        let is_linked = rows.iter().any(|(_, student)| student.id.is_some());
        let choices = rows.len() * self.count("absent");
        if is_linked || (1..=MOST_LINK_CHOICES).contains(&choices) {
            rows
        } else {
            Vec::new()
        }
    }

    /// The id and the stored name of each student that a row may be linked to.
    fn link_choices<'a>(&'a self, row: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.roster
            .students
            .iter()
            .filter(move |student| student.row.as_deref().is_none_or(|own| own == row))
            .filter_map(|student| {
                let name = student.previous_name.as_ref();
                let name = name.unwrap_or(&student.person.name);
                Some((student.id.as_deref()?, name.as_str()))
            })
    }
}

async fn preview(
    page: &Page,
    class_id: &ClassId,
    bytes: Vec<u8>,
    corrections: Corrections,
    form: FormState,
) -> Result<PreviewPage> {
    let file = BASE64.encode(&bytes);
    let (actor, list) = (page.actor()?, ClassList::File(bytes));
    let roster = import::preview(page.app(), &actor, class_id, list, corrections).await?;
    let form = form
        .with("header_line", roster.header_line)
        .with("sheet", roster.sheet.as_deref().unwrap_or_default());
    Ok(PreviewPage {
        page: page.clone(),
        class: taught::class(page, class_id).await?,
        roster,
        file,
        form,
    })
}

/// Reads the text fields, and the file's bytes or the reason for refusing them.
async fn read_upload(mut parts: Multipart) -> Result<(Fields, Result<Vec<u8>>)> {
    let broken = |_| Error::new(ErrorKind::Malformed, "bad_request");
    let (mut fields, mut file) = (Fields::default(), Ok(Vec::new()));
    for _ in 0..4 {
        let Some(mut part) = parts.next().await.transpose().map_err(broken)? else {
            break;
        };
        let name = part.name().unwrap_or_default().to_owned();
        match part.bytes(MAX_BYTES).await {
            Err(_) => file = Err(import::refusal(Unreadable::TooLarge)),
            Ok(bytes) if name == "file" => file = file.and(bytes.map(Vec::from).map_err(broken)),
            Ok(bytes) => {
                fields = fields.with(&name, String::from_utf8_lossy(&bytes.map_err(broken)?))
            }
        }
    }
    Ok((fields, file))
}

async fn refuse(page: &Page, class_id: &ClassId, typed: Fields, error: Error) -> PageResult {
    let mut people = PeoplePage::load(page, class_id).await?;
    people.list_form = FormState::from(typed).refused(page, error)?;
    render(&people)
}

/// The text fields that come with the file.
#[derive(Default, Deserialize)]
#[serde(default)]
struct UploadForm {
    csrf: String,
    names: String,
}

#[post("/classes/{id}/import")]
async fn upload(page: Page, id: Path<ClassId>, parts: Multipart) -> PageResult {
    taught::class(&page, &id).await?;
    let (fields, file) = read_upload(parts).await?;
    let form: UploadForm = fields.parse()?;
    page.check_csrf(&form.csrf)?;
    let previewed = async {
        let bytes = match (file?, filled(&form.names)) {
            (file, None) => file,
            (file, Some(_)) if file.is_empty() => form.names.into(),
            _ => return Err(Error::invalid("roster_file_and_names")),
        };
        let (corrections, blank) = Default::default();
        preview(&page, &id, bytes, corrections, blank).await
    };
    match previewed.await {
        Ok(preview) => render(&preview),
        Err(error) => refuse(&page, &id, fields, error).await,
    }
}

/// The preview's form. The `shown_` fields say what the preview was drawn with.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PreviewForm {
    file: String,
    sheet: String,
    shown_sheet: String,
    header_line: String,
    shown_header_line: String,
    column: Vec<String>,
    group: Vec<String>,
    shown_groups: Flag,
    import: Flag,
}

/// Choosing another sheet or line of headings discards the choices that depended on it.
fn corrections(form: &Posted<PreviewForm>) -> Result<Corrections> {
    let same_sheet = form.sheet == form.shown_sheet;
    let same_rows = same_sheet && form.header_line == form.shown_header_line;
    let columns: Option<_> = form.column.iter().map(|id| Column::from_id(id)).collect();
    let links = form
        .fields
        .iter()
        .filter(|(_, who)| same_rows && !who.is_empty());
    let links = links
        .filter_map(|(name, who)| Some((name.strip_prefix("link-")?.parse().ok()?, who.into())));
    Ok(Corrections {
        sheet: Some(form.sheet.clone()).filter(|sheet| !sheet.is_empty()),
        header_line: number(&form.header_line, "header_line")?.filter(|_| same_sheet),
        columns: columns.filter(|_| same_rows),
        groups: if same_rows && form.shown_groups.is_some() {
            GroupChoice::Only(form.group.clone())
        } else {
            GroupChoice::NotMade
        },
        links: links.collect(),
    })
}

#[post("/classes/{id}/import/confirm")]
async fn confirm(page: Page, id: Path<ClassId>, form: Posted<PreviewForm>) -> PageResult {
    let bytes = BASE64
        .decode(&form.file)
        .map_err(|_| Error::new(ErrorKind::Malformed, "bad_request"))?;
    let corrections = corrections(&form)?;
    let answers = form
        .fields
        .iter()
        .filter(|(name, _)| name.starts_with("link-"));
    let answers = answers.filter(|_| !corrections.links.is_empty());
    let mut state = FormState::from(answers.collect::<Fields>());
    if form.import.is_some() && corrections.columns.is_some() {
        let list = ClassList::File(bytes.clone());
        match import::import(page.app(), &page.actor()?, &id, list, corrections.clone()).await {
            Ok(imported) => return done(page, &id, imported).await,
            Err(error) => state = state.refused(&page, error)?,
        }
    }
    match preview(&page, &id, bytes, corrections, state).await {
        Ok(preview) => render(&preview),
        Err(error) => refuse(&page, &id, Fields::default(), error).await,
    }
}

async fn done(page: Page, class_id: &ClassId, imported: ImportedRoster) -> PageResult {
    let students = imported.students.into_iter();
    let new: Vec<_> = students
        .filter(|student| student.change == RosterChange::Added)
        .filter_map(|s| Some(Card::new(page.app(), s.id?, s.person, s.login_code?)))
        .collect();
    if new.is_empty() {
        let done = page.t("import-nobody-new");
        return Ok(page.redirect_saying(format!("/classes/{class_id}/people"), done));
    }
    cards::show(page.clone(), class_id, Cards::new(page.app(), new)).await
}
