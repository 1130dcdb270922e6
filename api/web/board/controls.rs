//! A widget's share of a page's query string.

use crate::web::{Fields, Page};

/// The script adds it to what it fetches.
const FRAGMENT: &str = "animate";

/// Whether the script asked, and so wants the frames of a move and nothing outside the widgets.
pub fn is_fragment(page: &Page) -> bool {
    page.query().has(FRAGMENT)
}

#[derive(Clone)]
pub struct Controls {
    /// Of the widget's element.
    pub id: String,
    /// Keeps two widgets of one page apart.
    prefix: String,
    owned: Vec<String>,
    fields: Fields,
    path: String,
    /// The rest of the page's query, which the widget's forms pass on.
    pub carried: Fields,
}

impl Controls {
    pub fn new(
        page: &Page,
        fields: &Fields,
        prefix: &str,
        id: &str,
        names: &[impl AsRef<str>],
    ) -> Self {
        let (path, query) = page.here().split_once('?').unwrap_or((page.here(), ""));
        let owned: Vec<_> = names
            .iter()
            .map(|name| format!("{prefix}{}", name.as_ref()))
            .collect();
        let carried = Fields::read(query.as_bytes()).without(FRAGMENT);
        Self {
            id: format!("{prefix}{id}"),
            prefix: prefix.to_owned(),
            carried: owned.iter().fold(carried, |rest, name| rest.without(name)),
            owned,
            fields: fields.clone(),
            path: format!("{}{path}", page.root()),
        }
    }

    /// The controls of one of the widget's several boards.
    #[must_use]
    pub fn part(&self, prefix: &str) -> Self {
        Self {
            prefix: self.name(prefix),
            ..self.clone()
        }
    }

    pub fn name(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub fn text(&self, name: &str) -> &str {
        self.fields.text(&self.name(name))
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.text(name).parse().ok()
    }

    /// What "Bring back" would put on the board after this press, given what was on it before.
    /// Bringing back swaps the two, so that neither is ever lost.
    pub fn wiped<'a>(&'a self, before: &'a str) -> &'a str {
        match self.text("do") {
            "bring-back" => before,
            "restart" if !before.is_empty() => before,
            _ => self.text("wiped"),
        }
    }

    pub fn owned(&self) -> String {
        self.owned.join(" ")
    }

    /// Without the script, the browser comes back to the widget rather than to the top of the page.
    pub fn action(&self) -> String {
        format!("{}#{}", self.path, self.id)
    }

    pub fn afresh(&self) -> String {
        self.link([])
    }

    /// This page at this widget, which has only these fields.
    pub fn link<'a>(&self, fields: impl IntoIterator<Item = (String, &'a str)>) -> String {
        let set =
            |query: Fields, (name, value): (String, &str)| query.with(&self.name(&name), value);
        let query = fields.into_iter().fold(self.carried.clone(), set);
        format!("{}#{}", query.link(&self.path), self.id)
    }
}
