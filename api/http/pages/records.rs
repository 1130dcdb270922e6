//! The record boards of the open problems, and the form for a new entry.

use jiff::tz::TimeZone;

use super::prelude::*;
use crate::book;
use crate::classes::store::members::Member;
use crate::records::{BoardFilter, EntryChange, NewEntry, RecordBoard, RecordEntry};
use crate::{practice, records};

pub fn routes(config: &mut ServiceConfig) {
    config.service((list, show, enter, moderate));
}

#[derive(Template)]
#[template(path = "records/list.html")]
struct RecordBoardsPage {
    page: Page,
    boards: Vec<RecordBoard>,
}

#[get("/records")]
async fn list(page: Page) -> PageResult {
    let boards = records::boards(page.language());
    match boards.as_slice() {
        [only] => Ok(page.redirect(format!("/records/{}", only.exercise))),
        _ => render(&RecordBoardsPage { page, boards }),
    }
}

#[derive(Template)]
#[template(path = "records/board.html")]
struct BoardPage {
    page: Page,
    board: RecordBoard,
    which: BoardFilter,
    entries: Vec<RecordEntry>,
    /// How many visitors' entries await approval. Only an admin is told.
    waiting: Option<i64>,
    zone: TimeZone,
    chapter: String,
    form: FormState,
}

/// Chooses a board, and may bring a line to fill its form with.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RecordsQuery {
    class: String,
    pending: Flag,
    answer: String,
}

fn which_of(fields: &Fields) -> PageResult<BoardFilter> {
    let query: RecordsQuery = fields.parse()?;
    Ok(BoardFilter {
        class_id: filled(&query.class).map(ClassId::from),
        pending: Some(query.pending.is_some()),
    })
}

fn address(exercise: &str, which: &BoardFilter) -> String {
    let query = match (&which.class_id, which.pending) {
        (Some(class_id), _) => Fields::default().with("class", class_id),
        (None, Some(true)) => Fields::default().with("pending", true),
        (None, _) => Fields::default(),
    };
    query.link(&format!("/records/{exercise}"))
}

impl BoardPage {
    async fn load(page: &Page, id: &str, form: FormState) -> PageResult<Self> {
        let (app, reader, which) = (page.app(), page.reader(), which_of(page.query())?);
        let waiting = page.runs_the_site().then(|| {
            let here = page.waiting_records().iter().find(|it| it.exercise == id);
            here.map_or(0, |it| it.entries)
        });
        Ok(Self {
            board: records::board(id, page.language())?,
            entries: records::entries(app, reader, id, &which).await?,
            chapter: board::chapter_link(page, book::chapter_of(practice::find(id)?)),
            zone: page.zone(),
            page: page.clone(),
            which,
            waiting,
            form,
        })
    }

    fn here(&self) -> String {
        self.page.root().to_owned() + &address(self.board.exercise, &self.which)
    }

    fn classes(&self) -> Vec<&Member> {
        let places = self.page.places().iter();
        places.filter(|place| place.archived_at.is_none()).collect()
    }

    fn is_of(&self, place: &Member) -> bool {
        self.which.class_id.as_ref() == Some(&place.class_id)
    }

    fn is_pending(&self) -> bool {
        self.which.class_id.is_none() && self.which.pending == Some(true)
    }

    /// Whether the reader may publish or hide the names on this board.
    fn moderates(&self) -> bool {
        let teaches_it = |place: &Member| place.teaches() && self.is_of(place);
        self.is_pending() || self.page.places().iter().any(teaches_it)
    }

    fn may_remove(&self, entry: &RecordEntry) -> bool {
        entry.is_own || self.moderates() || self.waiting.is_some()
    }

    fn new_record(&self) -> Option<&RecordEntry> {
        self.entries.first().filter(|entry| entry.beats_best_known)
    }

    fn name_of(&self, entry: &RecordEntry) -> String {
        let unnamed = || self.page.t("records-a-student").to_string();
        entry.name.clone().unwrap_or_else(unnamed)
    }

    /// Links to the problem's practice page, with an answer to step through if one is given.
    fn on_the_board(&self, answer: Option<&str>) -> String {
        let problem = Fields::default().with("preset", self.board.preset);
        let query = answer.into_iter().fold(problem, |query, answer| {
            query.with("answer", answer).with("do", "check")
        });
        let (root, exercise) = (self.page.root(), self.board.exercise);
        query.link(&format!("{root}/practice/{exercise}"))
    }
}

#[get("/records/{exercise}")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    let query: RecordsQuery = page.query().parse()?;
    let form = FormState::default()
        .with("answer", query.answer)
        .with("class_id", query.class);
    render(&BoardPage::load(&page, &id, form).await?)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EntryForm {
    answer: String,
    nickname: String,
    class_id: ClassId,
}

#[post("/records/{exercise}")]
async fn enter(page: Page, id: Path<String>, form: Posted<EntryForm>) -> PageResult {
    let class_id = filled(&form.class_id).map(ClassId::from);
    let new = NewEntry {
        answer: form.answer.clone(),
        nickname: filled(&form.nickname),
        class_id: class_id.clone(),
    };
    match records::enter(page.app(), page.reader(), &id, new).await {
        Ok(entry) => {
            let said = page.t(if entry.from_visitor && !entry.public {
                "records-sent"
            } else {
                "records-entered"
            });
            let pending = None;
            let board = address(&id, &BoardFilter { class_id, pending });
            Ok(page.redirect_saying(board, said.with("moves", entry.achieved)))
        }
        Err(error) => render(&BoardPage::load(&page, &id, form.refused(&page, error)?).await?),
    }
}

#[derive(Deserialize)]
struct ModerationForm {
    remove: Flag,
    public: Option<bool>,
}

#[post("/records/{exercise}/{entry}")]
async fn moderate(
    page: Page,
    path: Path<(String, RecordId)>,
    form: Posted<ModerationForm>,
) -> PageResult {
    let (exercise, entry) = path.into_inner();
    let (board, actor) = (records::board(&exercise, page.language())?, page.actor()?);
    let said = if form.remove.is_some() {
        records::remove(page.app(), &actor, &entry).await?;
        "records-removed"
    } else {
        let public = form.public == Some(true);
        records::change(page.app(), &actor, &entry, EntryChange { public }).await?;
        if public {
            "records-made-public"
        } else {
            "records-made-private"
        }
    };
    let done = page.t(said);
    Ok(page.redirect_saying(address(board.exercise, &which_of(&form.fields)?), done))
}
