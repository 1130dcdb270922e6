//! The gradebook, its weights and its files.

use std::borrow::Borrow;

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;
use serde::Deserialize;

use super::{figure, out_of_ten};
use crate::server::download::download;
use crate::server::request::refuse_unknown_parameters;
use crate::service::assignments::{self, AssignmentFields};
use crate::service::input;
use crate::service::marks::files::{self, CsvFormat, Format, Scale};
use crate::service::marks::gradebook::{self, Gradebook, Period};
use crate::service::marks::ledger::{ItemMark, MarkStatus};
use crate::store::classes::Class;
use crate::web::classes::taught;
use crate::web::{Fields, FormState, Page, PageResult, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show, export_csv, export_xlsx, save_weights));
}

#[derive(Default, Deserialize)]
struct Choices {
    scale: Option<Scale>,
    format: Option<CsvFormat>,
}

/// The fields that say which marks are shown, without the blank ones.
fn view(fields: &Fields) -> Fields {
    fields
        .iter()
        .filter(|(name, value)| {
            ["from", "to", "scale", "format"].contains(name) && !value.is_empty()
        })
        .collect()
}

/// A sign beside a mark, which the key under the table explains.
struct Sign {
    symbol: &'static str,
    meaning: String,
    applies: fn(&[ItemMark]) -> bool,
}

fn any(items: &[ItemMark], status: MarkStatus) -> bool {
    items.iter().any(|item| item.status == status)
}

fn signs(page: &Page) -> [Sign; 6] {
    let sign = |symbol, code, applies| Sign {
        symbol,
        meaning: page.t(code).to_string(),
        applies,
    };
    [
        sign("?", "marks-status-pending", |items| {
            any(items, MarkStatus::Pending)
        }),
        sign("…", "gradebook-unfinished", |items| {
            any(items, MarkStatus::Open) && items.iter().any(|item| item.attempts > 0)
        }),
        sign("!", "gradebook-missing", |items| {
            any(items, MarkStatus::Missing)
        }),
        sign("◷", "gradebook-late", |items| {
            items.iter().any(|item| item.late_days > 0)
        }),
        sign("*", "gradebook-overridden", |items| {
            items
                .iter()
                .any(|item| item.overridden && item.credit.is_some())
        }),
        sign("=", "marks-status-excused", |items| {
            any(items, MarkStatus::Excused)
        }),
    ]
}

#[derive(Template)]
#[template(path = "marks/gradebook.html")]
struct GradebookPage {
    page: Page,
    class: Class,
    book: Gradebook,
    scale: Scale,
    signs: [Sign; 6],
    form: FormState,
}

impl GradebookPage {
    fn mark(&self, percent: impl Borrow<Option<i64>>) -> String {
        match self.scale {
            Scale::Percent => figure(&self.page, percent),
            Scale::Ten => out_of_ten(&self.page, percent),
        }
    }

    fn tone(&self, percent: impl Borrow<Option<i64>>) -> &'static str {
        match percent.borrow() {
            None => "",
            Some(..50) => "bad",
            Some(50..70) => "warn",
            Some(70..) => "good",
        }
    }

    fn signs_of<'a>(&'a self, items: &'a [ItemMark]) -> impl Iterator<Item = &'a Sign> {
        self.signs.iter().filter(|sign| (sign.applies)(items))
    }

    /// The item that a cell opens: one that waits for the teacher, or else the first.
    fn opened<'a>(&self, items: &'a [ItemMark]) -> &'a str {
        let waiting = items.iter().find(|item| item.status == MarkStatus::Pending);
        waiting.or(items.first()).map_or("", |item| &item.item_id)
    }

    /// An address under the class, with the dates and scale now shown.
    fn link(&self, path: &str, format: &str) -> String {
        view(&view(&self.form).with("format", format)).link(&format!(
            "{}/classes/{}/{path}",
            self.page.root(),
            self.class.id
        ))
    }
}

async fn gradebook_page(page: Page, class_id: &str, mut form: FormState) -> PageResult {
    let (class, actor, asked) = (
        taught(&page, class_id).await?,
        page.actor()?,
        view(page.query()),
    );
    let found = async { gradebook::of_class(page.app(), &actor, class_id, asked.parse()?).await };
    let book = match found.await {
        Ok(book) => book,
        Err(error) => {
            form = form.refused(&page, error)?;
            gradebook::of_class(page.app(), &actor, class_id, Period::default()).await?
        }
    };
    let form = asked
        .iter()
        .fold(form, |form, (name, value)| form.with(name, value));
    let scale = asked.parse::<Choices>()?.scale.unwrap_or_default();
    render(&GradebookPage {
        signs: signs(&page),
        page,
        class,
        book,
        scale,
        form,
    })
}

#[get("/classes/{id}/gradebook")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    gradebook_page(page, &id, FormState::default()).await
}

async fn export(page: &Page, class_id: &str, format: fn(CsvFormat) -> Format) -> PageResult {
    let (actor, asked) = (page.actor()?, view(page.query()));
    let names = page.query().iter().map(|(name, _)| name);
    refuse_unknown_parameters(names, &["from", "to", "scale", "format", "lang"])?;
    let choices: Choices = asked.parse()?;
    let (scale, format) = (
        choices.scale.unwrap_or_default(),
        format(choices.format.unwrap_or_default()),
    );
    Ok(download(
        files::export(page.app(), &actor, class_id, asked.parse()?, scale, format).await?,
    ))
}

#[get("/classes/{id}/gradebook.csv")]
async fn export_csv(page: Page, id: Path<String>) -> PageResult {
    export(&page, &id, Format::Csv).await
}

#[get("/classes/{id}/gradebook.xlsx")]
async fn export_xlsx(page: Page, id: Path<String>) -> PageResult {
    export(&page, &id, |_| Format::Xlsx).await
}

#[post("/classes/{id}/weights")]
async fn save_weights(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let actor = page.actor()?;
    let saved = async {
        let mut changes = Vec::new();
        for assignment in assignments::of_class(page.app(), &actor, &id).await? {
            let field = format!("weight-{}", assignment.id);
            if let Some(weight) = form
                .number(&field)?
                .filter(|&weight| weight != assignment.weight)
            {
                changes.push((assignment.id, input::within(&field, weight, 0..=100)?));
            }
        }
        for (id, weight) in changes {
            let fields = AssignmentFields {
                weight: Some(weight),
                ..AssignmentFields::default()
            };
            assignments::edit(page.app(), &actor, &id, fields).await?;
        }
        Ok(())
    };
    match saved.await {
        Ok(()) => Ok(page.redirect_saying(
            view(page.query()).link(&format!("/classes/{id}/gradebook")),
            page.t("classes-saved"),
        )),
        Err(error) => gradebook_page(page.clone(), &id, form.refused(&page, error)?).await,
    }
}
