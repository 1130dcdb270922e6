//! Expanding one chapter's directives into Markdown and HTML.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::links::{self, Link};
use super::markup::{self, Draft};
use super::place::Place;
use super::site::{Site, Spot};
use super::syntax::{self, Directive, Piece};
use super::words::Words;
use super::{boxes, facts, figures, screenshot, tables};

/// Every build runs every directive, so the author hears of one that takes longer.
const PATIENCE: Duration = Duration::from_millis(250);

const WITHOUT_CAPTION: [&str; 7] = ["use", "links", "try", "classroom", "contents", "row", "end"];
/// These captions are printed as they are written, and not read as Markdown.
const PLAIN_CAPTION: [&str; 3] = ["about", "screenshot", "solution"];

/// What a chapter leaves for the steps after mdBook.
#[derive(Default)]
pub struct Record {
    pub description: String,
    /// HTML that mdBook need not read, each piece standing in the text as `@@INDEX@@`.
    pub slots: Vec<String>,
    pub links: Vec<Link>,
    /// Each directive and link, less its wording: the other language must have the same.
    pub skeleton: Vec<(String, Spot)>,
}

pub struct Chapter<'a> {
    pub site: &'a mut Site,
    pub words: &'a Words,
    pub spot: Spot,
    pub place: Place,
    pub record: Record,
    /// The closing tags of the boxes still open, and where each began.
    pub open: Vec<(&'static str, Spot)>,
}

pub fn expand(site: &mut Site, words: &Words, file: &str, source: &str) -> (String, Record) {
    let start = Spot {
        language: words.language,
        file: file.to_owned(),
        line: 1,
    };
    let mut chapter = Chapter {
        site,
        words,
        spot: start.clone(),
        place: Place::of_chapter(file),
        record: Record::default(),
        open: Vec::new(),
    };
    let mut draft = Draft::default();
    for piece in syntax::split(source, 1) {
        draft.push(&piece, &chapter.expand_piece(&piece));
    }
    for (line, what) in draft.faults() {
        let spot = Spot {
            line,
            ..start.clone()
        };
        chapter.site.fault(&spot, what);
    }
    for (_, spot) in &chapter.open {
        chapter.site.fault(spot, "this box has no {{end}}");
    }
    if chapter.record.description.is_empty() {
        let what = "the chapter needs {{about | one sentence for search engines}}";
        chapter.site.fault(&start, what);
    }
    (draft.into_text(), chapter.record)
}

impl Chapter<'_> {
    pub fn expand(&mut self, source: &str, first_line: usize) -> String {
        let pieces = syntax::split(source, first_line);
        pieces
            .iter()
            .map(|piece| self.expand_piece(piece))
            .collect()
    }

    fn expand_piece(&mut self, piece: &Piece) -> String {
        let (source, line) = match *piece {
            Piece::Text { text, line } => return links::resolve(self, text, line),
            Piece::Directive { source, line } => (source, line),
        };
        let outer_line = std::mem::replace(&mut self.spot.line, line);
        let began = Instant::now();
        let expanded = Directive::read(source)
            .and_then(|directive| self.obey(directive))
            .unwrap_or_else(|error| {
                self.site.fault(&self.spot, error);
                String::new()
            });
        if began.elapsed() > PATIENCE {
            let note = format!("{} took {:.1?}", self.spot, began.elapsed());
            self.site.laggards.push(note);
        }
        self.spot.line = outer_line;
        expanded
    }

    pub fn caption(&mut self, directive: &Directive) -> Option<String> {
        let line = self.spot.line + directive.caption_offset;
        directive.caption.map(|text| self.expand(text, line))
    }

    pub fn slot(&mut self, html: String) -> String {
        self.record.slots.push(html);
        format!("@@{}@@", self.record.slots.len() - 1)
    }

    fn obey(&mut self, mut directive: Directive) -> Result<String> {
        let bone = format!("{{{{{} {}}}}}", directive.name, directive.arguments);
        self.record.skeleton.push((bone, self.spot.clone()));
        ensure!(
            directive.caption.is_none() || !WITHOUT_CAPTION.contains(&directive.name.as_str()),
            "{} takes no caption",
            directive.name
        );
        if let Some(text) = directive.caption
            && PLAIN_CAPTION.contains(&directive.name.as_str())
        {
            markup::check_plain(text)?;
        }
        if directive.name == "try" {
            return boxes::exercise(self, directive);
        }
        let place = self.place.changed_by(&mut directive.arguments)?;
        let this = &mut directive;
        let text = match this.name.as_str() {
            "use" => {
                self.place = place;
                String::new()
            }
            "about" => boxes::about(self, this)?,
            "board" => figures::board(self, &place, this)?,
            "line" => figures::line(self, &place, this)?,
            "screenshot" => screenshot::figure(self, this)?,
            "table" => tables::table(self, &place, this)?,
            "links" => boxes::links(self, &place)?,
            "solution" => boxes::solution(self, this)?,
            "classroom" => boxes::classroom(self, this)?,
            "ruling" | "source" => boxes::remark(self, this)?,
            "contents" => "\n\n<div class=\"contents whole\">@@all-contents@@</div>\n\n".into(),
            "row" => boxes::row(self),
            "end" => boxes::end(self)?,
            "moves" => facts::moves(self, &place, this)?,
            "illegal" => facts::illegal(self, &place, this)?,
            "verdict" => facts::verdict(self, &place, this)?,
            name if facts::KINDS.contains(&name) => facts::stated(self, &place, this)?,
            name => bail!("there is no directive {name}"),
        };
        directive.arguments.finish()?;
        Ok(text)
    }
}
