//! A scene in words, for a screen reader.

use super::{Content, Mark, Piece, Scene, Site};
use crate::{Language, Message, Side};

impl Scene {
    /// Everything that the picture shows, and then the notes.
    pub fn description(&self, language: Language) -> String {
        let list = |sites: &[&Site]| {
            let names: Vec<_> = sites
                .iter()
                .map(|site| site.spoken_name().text(language))
                .collect();
            names.join(", ")
        };
        let sites_where = |wanted: &dyn Fn(&Site) -> bool| -> Vec<&Site> {
            self.sites.iter().filter(|site| wanted(site)).collect()
        };
        let mut sentences = Vec::new();

        let counts = self.sites.iter().filter_map(|site| match site.content {
            Content::Seeds(count) => {
                Some(format!("{}: {count}", site.spoken_name().text(language)))
            }
            _ => None,
        });
        let counts: Vec<_> = counts.collect();
        if !counts.is_empty() {
            sentences.push(Message::new("scene-seeds").with("counts", counts.join("; ")));
        }

        // Dots are part of the board, and never change.
        let standing = sites_where(&|site| !matches!(site.piece(), None | Some(Piece::Dot(_))));
        for (piece, sites) in super::by_piece(standing.iter().copied()) {
            let group = Message::new("scene-pieces").with("pieces", piece.name(sites.len()));
            sentences.push(group.with("sites", list(&sites)));
        }
        let empty = sites_where(&|site| site.content == Content::Empty);
        if sentences.is_empty() {
            sentences.push(Message::new("scene-bare"));
        } else if (1..standing.len()).contains(&empty.len()) {
            sentences.push(Message::new("scene-empty").with("sites", list(&empty)));
        }

        for (mark, code) in [
            (Mark::Last, "scene-last"),
            (Mark::Captured, "scene-captured"),
            (Mark::Highlight, "scene-highlight"),
        ] {
            let marked = sites_where(&|site| site.mark == Some(mark));
            if !marked.is_empty() {
                sentences.push(Message::new(code).with("sites", list(&marked)));
            }
        }
        sentences.extend(self.notes.iter().cloned());
        Message::sentences(sentences).text(language)
    }
}

impl Site {
    /// The site's name and what it holds, which is the accessible name of its button.
    pub fn description(&self) -> Message {
        let content = match self.content {
            Content::Empty | Content::Seeds(0) => Message::new("site-empty"),
            Content::Seeds(count) => Message::new("amount-seeds").with("count", count),
            Content::Piece(piece) => piece.name(1),
        };
        Message::new("site-holds")
            .with("site", self.spoken_name())
            .with("content", content)
    }

    fn spoken_name(&self) -> Message {
        self.title.clone().unwrap_or_else(|| spoken(&self.name))
    }
}

/// A site or a move spelt out for a screen reader, which would otherwise say `a` and `A` alike.
pub fn spoken(name: &str) -> Message {
    let is_capital = name.len() == 1 && name.bytes().all(|letter| letter.is_ascii_uppercase());
    Message::new(if is_capital {
        "site-capital"
    } else {
        "verbatim"
    })
    .with("text", name)
}

impl Piece {
    fn name(self, count: usize) -> Message {
        let of = |side: Side, codes: [&'static str; 2]| codes[side.index()];
        let code = match self {
            Self::Stone(side) => of(side, ["piece-black-stone", "piece-white-stone"]),
            Self::Marble(side) => of(side, ["piece-black-marble", "piece-white-marble"]),
            Self::Cross => "piece-cross",
            Self::Nought => "piece-nought",
            Self::Peg => "piece-peg",
            Self::Counter => "piece-counter",
            Self::Block(side) => of(side, ["piece-black-l", "piece-white-l"]),
            Self::Neutral => "piece-neutral",
            Self::Cat => "piece-cat",
            Self::Mouse => "piece-mouse",
            Self::Frog(side) => of(side, ["piece-green-frog", "piece-orange-frog"]),
            Self::Dot(side) => of(side, ["piece-blue-dot", "piece-red-dot"]),
            Self::Bridge { side, upright } => {
                return Message::new(of(side, ["piece-blue-stroke", "piece-red-stroke"]))
                    .with("count", count)
                    .with("way", if upright { "upright" } else { "level" });
            }
        };
        Message::new(code).with("count", count)
    }
}
