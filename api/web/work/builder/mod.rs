//! Building an assignment, and editing one. Every button sends the whole form, so no script is needed.

mod draft;
mod set_up;

use actix_web::web::{Path, ServiceConfig};
use actix_web::{get, post};
use askama::Template;
use siembra_engine::catalog::{self, Family};
use siembra_engine::exercise::Exercise;

use self::draft::{Draft, DraftItem, OWN, item_field};
use super::{pictures, taught};
use crate::error::Result;
use crate::service::access;
use crate::service::assignments::{self, AssignmentView};
use crate::store::members::Member;
use crate::web::{Fields, FormState, Page, PageResult, Phrase, Posted, render};

pub fn routes(config: &mut ServiceConfig) {
    config.service((show_new, change_new, show_saved, change_saved));
}

/// What is being built, and for whom.
struct Subject {
    class: Member,
    /// `None` for a new assignment.
    saved: Option<AssignmentView>,
}

impl Subject {
    async fn new(page: &Page, class_id: &str) -> Result<Self> {
        let class = access::teacher(&mut page.app().db.read(), &page.actor()?, class_id)
            .await?
            .active()?;
        Ok(Self { class, saved: None })
    }

    async fn saved(page: &Page, id: &str) -> Result<Self> {
        let saved = taught(page, id).await?;
        Ok(Self {
            class: Self::new(page, &saved.class_id).await?.class,
            saved: Some(saved),
        })
    }

    fn path(&self) -> String {
        match &self.saved {
            Some(saved) => format!("/assignments/{}/edit", saved.id),
            None => format!("/classes/{}/assignments/new", self.class.class_id),
        }
    }

    fn first_draft(&self) -> Draft {
        self.saved.as_ref().map_or_else(Draft::blank, Draft::of)
    }

    async fn save(&self, page: &Page, draft: &Draft) -> Result<AssignmentView> {
        let (actor, fields) = (page.actor()?, draft.request(&self.first_draft())?);
        match &self.saved {
            Some(saved) => assignments::edit(page.app(), &actor, &saved.id, fields).await,
            None => assignments::create(page.app(), &actor, &self.class.class_id, fields).await,
        }
    }
}

#[get("/classes/{id}/assignments/new")]
async fn show_new(page: Page, id: Path<String>) -> PageResult {
    let subject = Subject::new(&page, &id).await?;
    let set = catalog::ready_sets()
        .into_iter()
        .find(|set| set.id == page.query().text("ready_made"));
    let draft = set.map_or_else(Draft::blank, |set| {
        Draft::ready_made(&set, set.title.text(subject.class.language()))
    });
    draw(page, subject, draft)
}

#[post("/classes/{id}/assignments/new")]
async fn change_new(page: Page, id: Path<String>, form: Posted) -> PageResult {
    change(page.clone(), Subject::new(&page, &id).await?, &form).await
}

#[get("/assignments/{id}/edit")]
async fn show_saved(page: Page, id: Path<String>) -> PageResult {
    let subject = Subject::saved(&page, &id).await?;
    let draft = subject.first_draft();
    draw(page, subject, draft)
}

#[post("/assignments/{id}/edit")]
async fn change_saved(page: Page, id: Path<String>, form: Posted) -> PageResult {
    change(page.clone(), Subject::saved(&page, &id).await?, &form).await
}

async fn change(page: Page, subject: Subject, form: &Fields) -> PageResult {
    let mut draft = Draft::read(form);
    if form.has(set_up::ITEM) {
        return set_up::change(page, subject, draft, form).await;
    }
    let listed = |button| {
        form.text(button)
            .parse()
            .ok()
            .filter(|&index: &usize| index < draft.items.len())
    };
    if form.has("save") {
        return save(page, subject, draft).await;
    } else if let Some(index) = listed("add_position") {
        return set_up::begin(page, subject, draft, index).await;
    } else if let Some(exercise) = form.optional("add_own") {
        let index = draft.items.len();
        draft.items.push(DraftItem::new(&exercise, OWN));
        return set_up::begin(page, subject, draft, index).await;
    } else if let Some(index) = listed("remove") {
        draft.items.remove(index);
    } else if let Some(index) = listed("move_up") {
        draft.items.swap(index, index.saturating_sub(1));
    } else if form.has("add_written") {
        draft.items.push(DraftItem::new("", ""));
    } else if let Some((item, position)) = form.text("remove_position").split_once('/') {
        remove_position(&mut draft, item, position);
    } else if let Some(saved) = &subject.saved {
        let removed = saved
            .items
            .iter()
            .chain(&saved.removed_items)
            .filter(|item| item.id == form.text("restore"));
        draft.items.extend(removed.map(DraftItem::from));
    }
    draw(page, subject, draft)
}

fn remove_position(draft: &mut Draft, item: &str, position: &str) -> Option<()> {
    let positions = &mut draft.items.get_mut(item.parse::<usize>().ok()?)?.positions;
    positions.remove(
        position
            .parse()
            .ok()
            .filter(|&index| index < positions.len())?,
    );
    Some(())
}

async fn save(page: Page, subject: Subject, draft: Draft) -> PageResult {
    match subject.save(&page, &draft).await {
        Ok(saved) => {
            let done = if subject.saved.is_some() {
                "set-saved"
            } else {
                "set-assigned"
            };
            Ok(page.redirect_saying(format!("/assignments/{}", saved.id), page.t(done)))
        }
        Err(error) => {
            let (mut typed, is_stale) = (draft.fields(), error.code == "stale_edit");
            // The refusal links to the colleague's version, so saving again replaces it knowingly.
            if is_stale {
                typed = typed.with("shown", subject.first_draft().settings.text("shown"));
            }
            let form = FormState::from(typed).refused(&page, error)?;
            render(&BuilderPage {
                page,
                subject,
                form,
                items: draft.items,
                is_stale,
            })
        }
    }
}

fn draw(page: Page, subject: Subject, draft: Draft) -> PageResult {
    render(&BuilderPage {
        page,
        subject,
        form: draft.fields().into(),
        items: draft.items,
        is_stale: false,
    })
}

#[derive(Template)]
#[template(path = "work/builder.html")]
struct BuilderPage {
    page: Page,
    subject: Subject,
    form: FormState,
    items: Vec<DraftItem>,
    /// Saving was refused because a colleague had saved first.
    is_stale: bool,
}

impl BuilderPage {
    fn title(&self) -> Phrase {
        self.page.t(if self.subject.saved.is_some() {
            "set-edit-title"
        } else {
            "set-new-title"
        })
    }

    fn families(&self) -> Vec<(Family, Vec<&'static Exercise>)> {
        super::exercises_by_family()
    }

    /// An exercise's levels and presets, each with its name.
    fn sources(&self, exercise: &Exercise) -> Vec<(String, Phrase)> {
        let levels = (1..=exercise.levels).map(|level| {
            (
                level.to_string(),
                self.page.t("set-level").with("level", level),
            )
        });
        let presets = exercise
            .presets
            .iter()
            .map(|preset| (preset.id.to_owned(), self.page.say(preset.name())));
        levels.chain(presets).collect()
    }

    /// The refusal, if it is about this item and none of its boxes shows it.
    fn problem_with(&self, index: &usize) -> Option<&str> {
        let part = self
            .form
            .field_at_fault()?
            .strip_prefix(&format!("items[{index}]"))?;
        self.form
            .problem()
            .filter(|_| !matches!(part, ".prompt" | ".points"))
    }

    /// Saved items that the draft leaves out.
    fn left_out(&self) -> Vec<&assignments::ItemView> {
        let saved = self
            .subject
            .saved
            .iter()
            .flat_map(|saved| saved.items.iter().chain(&saved.removed_items));
        saved
            .filter(|old| self.items.iter().all(|item| item.id != old.id))
            .collect()
    }
}
