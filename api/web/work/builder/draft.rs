//! An assignment in the making. It lives in the builder's form, and nothing is stored until it is saved.

use std::borrow::Borrow;

use siembra_engine::catalog::ReadySet;

use crate::error::{Error, Result};
use crate::service::assignments::{
    AssignmentFields, AssignmentView, ItemFields, ItemView, OwnPosition, OwnProblem,
};
use crate::store::assignments::{Delivery, Retry};
use crate::web::Fields;
use crate::web::work::{pictures, times};

/// The source of an item whose problems the teacher set up.
pub const OWN: &str = "own";
/// Above what an assignment may hold, so that the service is the one to say so.
const MOST_ITEMS: usize = 300;

const SETTINGS: [&str; 15] = [
    "title",
    "instructions",
    "opens_at",
    "opens_at.clock",
    "due_at",
    "due_at.clock",
    "closes_at",
    "closes_at.clock",
    "max_attempts",
    "late_penalty",
    "hint_cost",
    "weight",
    "allow_analysis",
    "delivery",
    "shown",
];

#[derive(Clone)]
pub struct Draft {
    pub settings: Fields,
    pub items: Vec<DraftItem>,
}

/// Numbers stay as typed, so that a slip is shown again rather than lost.
#[derive(Clone, Default)]
pub struct DraftItem {
    /// Blank until it has been saved.
    pub id: String,
    /// Blank for a written question.
    pub exercise: String,
    /// A level's number, a preset's id, or [`OWN`].
    pub source: String,
    pub positions: Vec<OwnProblem>,
    pub prompt: String,
    pub points: String,
    pub retry: String,
}

pub fn item_field(index: impl Borrow<usize>, name: &str) -> String {
    let index = index.borrow();
    format!("items[{index}].{name}")
}

impl Draft {
    pub fn blank() -> Self {
        let defaults = [
            ("max_attempts", "3"),
            ("late_penalty", "0"),
            ("weight", "1"),
        ];
        Self {
            settings: defaults.into_iter().collect(),
            items: Vec::new(),
        }
    }

    pub fn ready_made(set: &ReadySet, title: String) -> Self {
        let items = set
            .items
            .iter()
            .map(|item| DraftItem::new(item.exercise.id, item.preset.unwrap_or("1")));
        Self {
            settings: Self::blank().settings.with("title", title),
            items: items.collect(),
        }
    }

    pub fn of(saved: &AssignmentView) -> Self {
        let mut settings = Fields::default()
            .with("title", &saved.title)
            .with(
                "instructions",
                saved.instructions.as_deref().unwrap_or_default(),
            )
            .with("max_attempts", saved.max_attempts)
            .with("late_penalty", saved.late_penalty)
            .with(
                "hint_cost",
                saved
                    .hint_cost
                    .map(|cost| cost.to_string())
                    .unwrap_or_default(),
            )
            .with("weight", saved.weight)
            .with("delivery", saved.delivery.as_str())
            .with("shown", saved.version.as_deref().unwrap_or_default());
        if saved.allow_analysis {
            settings = settings.with("allow_analysis", true);
        }
        for (name, time) in [
            ("opens_at", Some(saved.opens_at)),
            ("due_at", saved.due_at),
            ("closes_at", saved.closes_at),
        ] {
            settings = times::fill(settings, name, time, &saved.zone());
        }
        Self {
            settings,
            items: saved.items.iter().map(DraftItem::from).collect(),
        }
    }

    /// Whatever is ticked in the catalogue joins the items, whichever button was pressed.
    pub fn read(form: &Fields) -> Self {
        let listed = (0..).map_while(|index| DraftItem::read(form, index));
        let ticked = form
            .all("add")
            .into_iter()
            .filter_map(|choice| choice.split_once('/'));
        Self {
            settings: form
                .iter()
                .filter(|(name, _)| SETTINGS.contains(name))
                .collect(),
            items: listed
                .chain(ticked.map(|(exercise, source)| DraftItem::new(exercise, source)))
                .take(MOST_ITEMS)
                .collect(),
        }
    }

    /// The form that [`Draft::read`] reads.
    pub fn fields(&self) -> Fields {
        let items = self.items.iter().enumerate().flat_map(|(index, item)| {
            item.fields()
                .map(|(name, value)| (item_field(index, name), value))
        });
        self.settings
            .iter()
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .chain(items)
            .collect()
    }

    /// A time that was not touched is left out: the form holds neither its seconds nor its offset.
    pub fn request(&self, before: &Self) -> Result<AssignmentFields> {
        if self.items.is_empty() {
            return Err(Error::invalid("no_questions").at("items"));
        }
        let form = self.fields();
        let time = |name| {
            Some(times::read(&form, name))
                .filter(|time| *time != times::read(&before.settings, name))
        };
        let items = self.items.iter().enumerate().map(|(index, item)| {
            Ok(ItemFields {
                points: form.number(&item_field(index, "points"))?,
                ..item.request()
            })
        });
        Ok(AssignmentFields {
            title: Some(form.text("title").to_owned()),
            instructions: Some(form.optional("instructions")),
            opens_at: time("opens_at"),
            due_at: time("due_at"),
            closes_at: time("closes_at"),
            max_attempts: form.number("max_attempts")?,
            late_penalty: Some(form.number("late_penalty")?.unwrap_or(0)),
            hint_cost: Some(form.number("hint_cost")?),
            allow_analysis: Some(form.has("allow_analysis")),
            weight: form.number("weight")?,
            delivery: Delivery::parse(form.text("delivery")),
            version: form.optional("shown"),
            items: Some(items.collect::<Result<_>>()?),
            ..AssignmentFields::default()
        })
    }
}

impl DraftItem {
    pub fn new(exercise: &str, source: &str) -> Self {
        Self {
            exercise: exercise.into(),
            source: source.into(),
            points: "1".into(),
            ..Self::default()
        }
    }

    fn read(form: &Fields, index: usize) -> Option<Self> {
        let text = |name| form.text(&item_field(index, name)).to_owned();
        form.has(&item_field(index, "exercise")).then(|| Self {
            id: text("id"),
            exercise: text("exercise"),
            source: text("source"),
            positions: serde_json::from_str(&text("positions")).unwrap_or_default(),
            prompt: text("prompt"),
            points: text("points"),
            retry: text("retry"),
        })
    }

    fn fields(&self) -> [(&'static str, String); 7] {
        [
            ("id", self.id.clone()),
            ("exercise", self.exercise.clone()),
            ("source", self.source.clone()),
            (
                "positions",
                serde_json::to_string(&self.positions).unwrap_or_default(),
            ),
            ("prompt", self.prompt.clone()),
            ("points", self.points.clone()),
            ("retry", self.retry.clone()),
        ]
    }

    pub fn is_own(&self) -> bool {
        self.source == OWN
    }

    fn request(&self) -> ItemFields {
        let filled = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let level = self.source.parse().ok();
        ItemFields {
            id: filled(&self.id),
            exercise: filled(&self.exercise),
            level,
            preset: filled(&self.source).filter(|_| level.is_none() && !self.is_own()),
            positions: self.is_own().then(|| {
                self.positions
                    .iter()
                    .cloned()
                    .map(OwnPosition::Whole)
                    .collect()
            }),
            prompt: Some(filled(&self.prompt)),
            retry: [Retry::Fresh, Retry::Same]
                .into_iter()
                .find(|&retry| retry_code(retry) == self.retry),
            ..ItemFields::default()
        }
    }
}

fn retry_code(retry: Retry) -> &'static str {
    match retry {
        Retry::Fresh => "fresh",
        Retry::Same => "same",
    }
}

impl From<&ItemView> for DraftItem {
    fn from(item: &ItemView) -> Self {
        Self {
            id: item.id.clone(),
            exercise: item.exercise.clone().unwrap_or_default(),
            source: match (&item.exercise, &item.positions) {
                (None, _) => String::new(),
                (_, Some(_)) => OWN.to_owned(),
                _ => pictures::source_of(item),
            },
            positions: item.positions.clone().unwrap_or_default(),
            prompt: item.prompt.clone().unwrap_or_default(),
            points: item.points.to_string(),
            retry: retry_code(item.retry).to_owned(),
        }
    }
}
