//! The record boards of the open problems, and sending a line in.

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;
use jiff::tz::TimeZone;

use super::{Fields, FormState, Page, PageResult, Posted, board, render};
use crate::book;
use crate::service::practice;
use crate::service::records::{self, EntryChange, NewEntry, RecordBoard, RecordEntry, Which};
use crate::store::members::Member;

pub fn routes(config: &mut ServiceConfig) {
    config.service((list, show, enter, keep));
}

#[derive(Template)]
#[template(path = "records/list.html")]
struct ListPage {
    page: Page,
    boards: Vec<RecordBoard>,
}

#[get("/records")]
async fn list(page: Page) -> PageResult {
    let boards = records::boards(page.language());
    match boards.as_slice() {
        [only] => Ok(page.redirect(format!("/records/{}", only.exercise))),
        _ => render(&ListPage { page, boards }),
    }
}

#[derive(Template)]
#[template(path = "records/board.html")]
struct BoardPage {
    page: Page,
    board: RecordBoard,
    which: Which,
    entries: Vec<RecordEntry>,
    /// How many visitors' entries wait for the reader, if an admin.
    waiting: Option<i64>,
    zone: TimeZone,
    chapter: String,
    form: FormState,
}

fn which_of(fields: &Fields) -> Which {
    Which {
        class_id: fields.optional("class"),
        pending: Some(fields.has("pending")),
    }
}

fn address(exercise: &str, which: &Which) -> String {
    let query = match (&which.class_id, which.pending) {
        (Some(class_id), _) => Fields::default().with("class", class_id),
        (None, Some(true)) => Fields::default().with("pending", true),
        (None, _) => Fields::default(),
    };
    query.link(&format!("/records/{exercise}"))
}

impl BoardPage {
    async fn load(page: &Page, id: &str, form: FormState) -> PageResult<Self> {
        let (app, reader, which) = (page.app(), page.reader(), which_of(page.query()));
        let waiting = page.runs_the_site().then(|| {
            let here = page.waiting_records().iter().find(|it| it.exercise == id);
            here.map_or(0, |it| it.entries)
        });
        Ok(Self {
            board: records::board(id, page.language())?,
            entries: records::entries(app, reader, id, &which).await?,
            chapter: board::chapter_link(page, book::chapter_of(practice::find(id)?)),
            zone: page.places().last().map_or(TimeZone::UTC, Member::zone),
            page: page.clone(),
            which,
            waiting,
            form,
        })
    }

    fn here(&self) -> String {
        format!(
            "{}{}",
            self.page.root(),
            address(self.board.exercise, &self.which)
        )
    }

    fn classes(&self) -> Vec<&Member> {
        self.page
            .places()
            .iter()
            .filter(|place| place.archived_at.is_none())
            .collect()
    }

    fn is_of(&self, place: &Member) -> bool {
        self.which.class_id.as_ref() == Some(&place.class_id)
    }

    fn is_pending(&self) -> bool {
        self.which.class_id.is_none() && self.which.pending == Some(true)
    }

    /// Whether the reader decides on this board's names.
    fn keeps(&self) -> bool {
        self.is_pending()
            || self
                .page
                .places()
                .iter()
                .any(|place| place.teaches() && self.is_of(place))
    }

    fn may_remove(&self, entry: &RecordEntry) -> bool {
        entry.is_own || self.keeps() || self.waiting.is_some()
    }

    fn new_record(&self) -> Option<&RecordEntry> {
        self.entries.first().filter(|entry| entry.beats_best_known)
    }

    fn name_of(&self, entry: &RecordEntry) -> String {
        entry
            .name
            .clone()
            .unwrap_or_else(|| self.page.t("records-a-student").to_string())
    }

    /// The problem on its board, with a line to step through if one is given.
    fn on_the_board(&self, answer: Option<&str>) -> String {
        let problem = Fields::default().with("preset", self.board.preset);
        let query = answer.into_iter().fold(problem, |query, answer| {
            query.with("answer", answer).with("do", "check")
        });
        query.link(&format!(
            "{}/practice/{}",
            self.page.root(),
            self.board.exercise
        ))
    }
}

#[get("/records/{exercise}")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    let query = page.query();
    let form = FormState::default()
        .with("answer", query.text("answer"))
        .with("class_id", query.text("class"));
    render(&BoardPage::load(&page, &id, form).await?)
}

#[post("/records/{exercise}")]
async fn enter(page: Page, id: Path<String>, form: Posted) -> PageResult {
    let class_id = form.optional("class_id");
    let new = NewEntry {
        answer: form.text("answer").to_owned(),
        nickname: form.optional("nickname"),
        class_id: class_id.clone(),
    };
    match records::enter(page.app(), page.reader(), &id, new).await {
        Ok(entry) => {
            let said = page.t(if entry.from_visitor && !entry.public {
                "records-sent"
            } else {
                "records-entered"
            });
            let board = address(
                &id,
                &Which {
                    class_id,
                    pending: None,
                },
            );
            Ok(page.redirect_saying(board, said.with("moves", entry.achieved)))
        }
        Err(error) => render(&BoardPage::load(&page, &id, form.refused(&page, error)?).await?),
    }
}

#[post("/records/{exercise}/{entry}")]
async fn keep(page: Page, path: Path<(String, String)>, form: Posted) -> PageResult {
    let (exercise, entry) = path.into_inner();
    let (board, actor) = (records::board(&exercise, page.language())?, page.actor()?);
    let said = if form.has("remove") {
        records::remove(page.app(), &actor, &entry).await?;
        "records-removed"
    } else {
        let public = form.text("public") == "true";
        records::change(page.app(), &actor, &entry, EntryChange { public }).await?;
        if public {
            "records-made-public"
        } else {
            "records-made-private"
        }
    };
    Ok(page.redirect_saying(address(board.exercise, &which_of(&form)), page.t(said)))
}
