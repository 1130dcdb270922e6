//! The sweeps that the book discusses, which anyone may run.

use super::{Axis, Fault, Sweep};
use crate::Message;
use crate::catalog::{self, GameEntry, Rules};

/// An option with its first and last values.
type Range = (&'static str, u32, u32);
type FixedOptions = &'static [(&'static str, &'static str)];

const MISERE: FixedOptions = &[("last", "loses")];
/// The option `last` as an axis. A choice always takes all of its values, so the range is unused.
const LAST: Option<Range> = Some(("last", 0, 0));

#[rustfmt::skip]
const ALL: &[(&str, &str, FixedOptions, Range, Option<Range>)] = &[
    ("trapped-two-rows", "trapped", &[], ("rows.1", 2, 12), Some(("rows.2", 2, 12))),
    ("trapped-three-rows", "trapped", &[("rows", "9,9,5")], ("rows.1", 2, 9), Some(("rows.2", 2, 9))),
    ("trapped-equal-rows", "trapped", &[], ("rows", 3, 9), Some(("rows.count", 1, 6))),
    ("frogs", "frogs", &[], ("frogs", 1, 12), None),
    ("kalah", "kalah", &[("early_stop", "false")], ("seeds", 1, 4), Some(("pits", 1, 4))),
    ("tchuka", "tchuka-ruma", &[], ("seeds", 1, 10), Some(("holes", 1, 6))),
    ("nim", "nim", &[("rows", "1,1,3")], ("rows.1", 1, 8), Some(("rows.2", 1, 8))),
    ("nim-misere", "nim", MISERE, ("rows", 1, 6), Some(("rows.count", 1, 6))),
    ("nimbi", "nimbi", &[], ("rows", 1, 6), Some(("rows.count", 1, 4))),
    ("chain", "chain", &[], ("counters", 1, 16), LAST),
    ("last-one-wins", "last-one-wins", &[], ("counters", 1, 31), Some(("max", 2, 7))),
    ("last-one-loses", "last-one-wins", MISERE, ("counters", 1, 31), Some(("max", 2, 7))),
];

pub struct Published {
    pub id: &'static str,
    pub game: &'static GameEntry,
    pub rules: Rules,
    pub across: Axis,
    pub down: Option<Axis>,
}

/// In the order of the course.
pub fn published() -> impl Iterator<Item = Published> {
    let axis = |(option, from, to): Range| Axis {
        option: option.to_owned(),
        from: Some(from).filter(|_| to > 0),
        to: Some(to).filter(|_| to > 0),
    };
    ALL.iter()
        .filter_map(move |&(id, game, rules, across, down)| {
            Some(Published {
                id,
                game: catalog::game(game)?,
                rules: rules
                    .iter()
                    .map(|&(key, value)| (key.to_owned(), value.into()))
                    .collect(),
                across: axis(across),
                down: down.map(axis),
            })
        })
}

impl Published {
    pub fn title(&self) -> Message {
        Message::new(format!("sweep-of-{}", self.id))
    }

    /// What to look for, without the answer.
    pub fn question(&self) -> Message {
        Message::new(format!("sweep-of-{}-question", self.id))
    }

    pub fn sweep(&self) -> Result<Sweep, Fault> {
        Sweep::new(self.game, &self.rules, &self.across, self.down.as_ref())
    }
}
