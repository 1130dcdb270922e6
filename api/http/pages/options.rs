//! A game's options, as the fields of a form or a link.

use serde_json::Value;
use siembra_engine::Message;
use siembra_engine::catalog::{GameEntry, OptionKind, RuleOption, Rules};

use super::fields::Fields;

/// Begins the name of each option in a form or a link.
pub const RULE: &str = "rules.";

pub fn rules_in(fields: &Fields) -> Rules {
    let rule =
        |(name, value): (&str, &str)| Some((name.strip_prefix(RULE)?.to_owned(), value.into()));
    fields.iter().filter_map(rule).collect()
}

pub fn as_field((key, value): (&String, &Value)) -> (String, String) {
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Array(numbers) => numbers
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join(","),
        other => other.to_string(),
    };
    (format!("{RULE}{key}"), text)
}

/// The control for an option: a list of `values`, or a box for numbers if there are none.
pub struct OptionField {
    pub name: String,
    pub label: Message,
    pub values: Vec<(&'static str, Message)>,
    pub range: Message,
}

pub fn controls(game: &GameEntry) -> Vec<OptionField> {
    let field = |option: &RuleOption| {
        let named = |value: &&'static str| (*value, game.value_name(option.key, value));
        let (yes, no) = (Message::new("play-yes"), Message::new("play-no"));
        let values = match option.kind {
            OptionKind::Choice(values) => values.iter().map(named).collect(),
            OptionKind::Flag { .. } => vec![("false", no), ("true", yes)],
            _ => Vec::new(),
        };
        let within =
            |code: &'static str, min, max| Message::new(code).with("min", min).with("max", max);
        let range = match option.kind {
            OptionKind::Number { min, max, .. } => within("play-number", min, max),
            OptionKind::Numbers { min, max, most, .. } => {
                within("play-numbers", min, max).with("most", most)
            }
            _ => Message::sentences([]),
        };
        OptionField {
            name: format!("{RULE}{}", option.key),
            label: game.option_name(option.key),
            values,
            range,
        }
    };
    game.options.iter().map(field).collect()
}
