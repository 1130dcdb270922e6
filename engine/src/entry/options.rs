//! A game's options: their stated ranges, and checking a choice of them.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Message, Refusal, RefusalKind, notation};

/// Options by key. Values may be JSON of the right type, or text as a form or a command line gives it.
pub type Rules = std::collections::BTreeMap<String, Value>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleOption {
    pub key: &'static str,
    pub kind: OptionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// The first is the default.
    Choice(&'static [&'static str]),
    Flag {
        default: bool,
    },
    Number {
        default: u32,
        min: u32,
        max: u32,
    },
    /// From one to `most` numbers, each within the range.
    Numbers {
        default: &'static [u32],
        min: u32,
        max: u32,
        most: usize,
    },
}

impl RuleOption {
    pub const fn choice(key: &'static str, values: &'static [&'static str]) -> Self {
        Self {
            key,
            kind: OptionKind::Choice(values),
        }
    }

    pub const fn flag(key: &'static str, default: bool) -> Self {
        Self {
            key,
            kind: OptionKind::Flag { default },
        }
    }

    pub const fn number(key: &'static str, default: u32, min: u32, max: u32) -> Self {
        Self {
            key,
            kind: OptionKind::Number { default, min, max },
        }
    }

    pub const fn numbers(
        key: &'static str,
        default: &'static [u32],
        min: u32,
        max: u32,
        most: usize,
    ) -> Self {
        Self {
            key,
            kind: OptionKind::Numbers {
                default,
                min,
                max,
                most,
            },
        }
    }

    pub fn default_value(&self) -> Value {
        match self.kind {
            OptionKind::Choice(values) => values.first().copied().into(),
            OptionKind::Flag { default } => default.into(),
            OptionKind::Number { default, .. } => default.into(),
            OptionKind::Numbers { default, .. } => default.into(),
        }
    }

    pub(super) fn read(&self, given: &Value) -> Result<Value, Message> {
        let text = match given {
            Value::String(text) => notation::plain(text).to_lowercase(),
            other => other.to_string(),
        };
        let number =
            |text: &str, min, max| text.parse::<u32>().ok().filter(|n| (min..=max).contains(n));
        let (value, expected) = match self.kind {
            OptionKind::Choice(values) => (
                values
                    .iter()
                    .find(|value| **value == text)
                    .map(|value| Value::from(*value)),
                Message::new("option-expects-choice").with("values", values.join(", ")),
            ),
            OptionKind::Flag { .. } => (
                text.parse::<bool>().ok().map(Value::from),
                Message::new("option-expects-choice").with("values", "true, false"),
            ),
            OptionKind::Number { min, max, .. } => (
                number(&text, min, max).map(Value::from),
                Message::new("option-expects-number")
                    .with("min", min)
                    .with("max", max),
            ),
            OptionKind::Numbers { min, max, most, .. } => {
                let parts = text
                    .split(['[', ']', ',', ';', ' '])
                    .filter(|part| !part.is_empty());
                let numbers: Option<Vec<u32>> = parts.map(|part| number(part, min, max)).collect();
                (
                    numbers
                        .filter(|numbers| (1..=most).contains(&numbers.len()))
                        .map(Value::from),
                    Message::new("option-expects-numbers")
                        .with("min", min)
                        .with("max", max)
                        .with("most", most),
                )
            }
        };
        value.ok_or_else(|| expected.with("key", self.key))
    }
}

/// Checks the options given, converts each to its type, and fills in the defaults.
pub(super) fn complete(options: &[RuleOption], given: &Rules) -> Result<Rules, Refusal> {
    let refuse = |key: &str, message| {
        Refusal::new(
            RefusalKind::Rules {
                key: Some(notation::excerpt(key)),
            },
            message,
        )
    };
    if let Some(unknown) = given
        .keys()
        .find(|key| options.iter().all(|option| option.key != *key))
    {
        let known: Vec<_> = options.iter().map(|option| option.key).collect();
        let message = Message::new("option-unknown")
            .with("key", notation::excerpt(unknown))
            .with("count", known.len())
            .with("known", known.join(", "));
        return Err(refuse(unknown, message));
    }
    let value_of = |option: &RuleOption| match given.get(option.key) {
        Some(value) => option
            .read(value)
            .map_err(|message| refuse(option.key, message)),
        None => Ok(option.default_value()),
    };
    options
        .iter()
        .map(|option| Ok((option.key.to_owned(), value_of(option)?)))
        .collect()
}

/// Converts a complete set of options to a struct whose fields have the options' names.
pub fn typed<T: DeserializeOwned>(rules: &Rules) -> Result<T, Message> {
    serde_json::from_value(Value::Object(rules.clone().into_iter().collect()))
        .map_err(|error| Message::new("options-clash").with("detail", error.to_string()))
}
