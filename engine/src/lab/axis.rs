//! What a sweep can vary, and the values that it takes.

use serde_json::Value;

use super::Fault;
use crate::catalog::{GameEntry, OptionKind, RuleOption, Rules};
use crate::{Message, notation};

/// How many values a range has if its end is not given.
const USUAL_LENGTH: u32 = 8;

/// One axis of a sweep's table, as a request gives it.
#[derive(Clone, Debug)]
pub struct Axis {
    /// The id of a [`Dial`].
    pub option: String,
    pub from: Option<u32>,
    pub to: Option<u32>,
}

/// Which part of an option is varied. When two axes vary the same list, they are applied in this
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OptionPart {
    /// How many numbers a list has.
    Count,
    /// The whole option. For a list, every entry is set to the same number.
    Whole,
    /// One number of a list, counted from 1.
    Entry(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Dial {
    game: &'static GameEntry,
    option: RuleOption,
    pub(super) part: OptionPart,
}

#[derive(Clone, Debug)]
pub struct Tick {
    pub value: Value,
    /// The value of the variable in a formula: the number itself, or a choice's index from 0.
    pub number: i64,
    pub label: Message,
}

pub fn dials(game: &'static GameEntry) -> Vec<Dial> {
    let of_option = |&option: &RuleOption| {
        let parts = match option.kind {
            OptionKind::Numbers { most, .. } => (1..=most)
                .map(OptionPart::Entry)
                .chain([OptionPart::Whole, OptionPart::Count])
                .collect(),
            _ => vec![OptionPart::Whole],
        };
        parts
            .into_iter()
            .map(move |part| Dial { game, option, part })
    };
    game.options.iter().flat_map(of_option).collect()
}

impl Dial {
    pub fn id(&self) -> String {
        match self.part {
            OptionPart::Whole => self.option.key.to_owned(),
            OptionPart::Count => format!("{}.count", self.option.key),
            OptionPart::Entry(place) => format!("{}.{place}", self.option.key),
        }
    }

    /// The name to show. Lists are worded as rows, because every list option is a list of rows.
    pub fn name(&self) -> Message {
        match (self.part, self.option.kind) {
            (OptionPart::Entry(place), _) => Message::new("sweep-row").with("row", place),
            (OptionPart::Count, _) => Message::new("sweep-row-count"),
            (_, OptionKind::Numbers { .. }) => Message::new("sweep-every-row"),
            _ => self.game.option_name(self.option.key),
        }
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        // An entry past the end would make the list longer than its count.
        let clash = matches!(
            (self.part, other.part),
            (OptionPart::Count, OptionPart::Entry(_)) | (OptionPart::Entry(_), OptionPart::Count)
        );
        self.option.key == other.option.key && (self.part == other.part || clash)
    }

    /// Sets the option to the tick's value. A list that must grow repeats its last number.
    pub(super) fn set(&self, rules: &mut Rules, tick: &Tick) {
        let Some(value) = rules.get_mut(self.option.key) else {
            return;
        };
        let Some(list) = value.as_array_mut() else {
            *value = tick.value.clone();
            return;
        };
        let last = list.last().cloned().unwrap_or_default();
        match self.part {
            OptionPart::Count => list.resize(tick.number as usize, last),
            OptionPart::Whole => list.fill(tick.value.clone()),
            OptionPart::Entry(place) => {
                list.resize(place.max(list.len()), last);
                list[place - 1] = tick.value.clone();
            }
        }
    }
}

impl Axis {
    pub(super) fn read(
        &self,
        game: &'static GameEntry,
        field: &str,
    ) -> Result<(Dial, Vec<Tick>), Fault> {
        let dials = dials(game);
        let Some(&dial) = dials.iter().find(|dial| dial.id() == self.option) else {
            let known: Vec<_> = dials.iter().map(Dial::id).collect();
            let message =
                Message::new("option-unknown").with("key", notation::excerpt(&self.option));
            let message = message
                .with("count", known.len())
                .with("known", known.join(", "));
            return Err(Fault::at(format!("{field}.option"), message));
        };
        let named = |values: Vec<(Value, Message)>| {
            let ticks = (0..).zip(values).map(|(number, (value, label))| Tick {
                value,
                number,
                label,
            });
            Ok((dial, ticks.collect()))
        };
        let (min, max) = match dial.option.kind {
            OptionKind::Choice(values) => {
                let name = |&value: &&str| (value.into(), game.value_name(dial.option.key, value));
                return named(values.iter().map(name).collect());
            }
            OptionKind::Flag { .. } => {
                let (no, yes) = (Message::new("answer-no"), Message::new("answer-yes"));
                return named(vec![(false.into(), no), (true.into(), yes)]);
            }
            OptionKind::Numbers { most, .. } if dial.part == OptionPart::Count => (1, most as u32),
            OptionKind::Number { min, max, .. } | OptionKind::Numbers { min, max, .. } => {
                (min, max)
            }
        };
        let within = |end: &str, number: u32, min: u32| {
            let message = Message::new("sweep-range")
                .with("min", min)
                .with("max", max);
            Some(number)
                .filter(|number| (min..=max).contains(number))
                .ok_or_else(|| Fault::at(format!("{field}.{end}"), message))
        };
        let from = within("from", self.from.unwrap_or(min), min)?;
        let to = within(
            "to",
            self.to.unwrap_or(max.min(from + USUAL_LENGTH - 1)),
            from,
        )?;
        let tick = |number: u32| Tick {
            value: number.into(),
            number: number.into(),
            label: Message::new("verbatim").with("text", number),
        };
        Ok((dial, (from..=to).map(tick).collect()))
    }
}
