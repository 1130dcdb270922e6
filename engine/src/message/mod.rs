//! What the engine has to say, kept as codes so that it can be stored once and read in any language.

mod language;

use std::borrow::Cow;
use std::collections::BTreeMap;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::static_loader;
use serde::{Deserialize, Serialize};

pub use self::language::Language;

static_loader! {
    static WORDS = {
        locales: "./messages",
        fallback_language: "en",
        // Fluent would wrap each argument in invisible marks, which spoil a move that is copied.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// A Fluent message of `engine/messages` with its arguments.
///
/// Stored tasks and verdicts hold these, so a released code keeps its name and arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub code: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<Cow<'static, str>, Arg>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
    Sentences(Vec<Message>),
    Message(Message),
}

impl Message {
    pub fn new(code: impl Into<Cow<'static, str>>) -> Self {
        Self {
            code: code.into(),
            args: BTreeMap::new(),
        }
    }

    /// Several messages read one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Message>) -> Self {
        Self::new("sentences").with("all", Arg::Sentences(sentences.into_iter().collect()))
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// This message if it has been written, and otherwise a more general one.
    #[must_use]
    pub fn or(self, general: Self) -> Self {
        if self.try_text(Language::default()).is_some() {
            self
        } else {
            general
        }
    }

    /// Falls back on the code, so that a missing message never costs a reader the whole page.
    pub fn text(&self, language: Language) -> String {
        self.try_text(language)
            .unwrap_or_else(|| self.code.to_string())
    }

    /// `None` if this message, one inside it, or an argument that it needs is missing.
    pub fn try_text(&self, language: Language) -> Option<String> {
        let args = self
            .args
            .iter()
            .map(|(name, value)| Some((name.clone(), value.to_fluent(language)?)))
            .collect::<Option<_>>()?;
        let found = WORDS.lookup_single_language(&language.identifier(), &self.code, Some(&args));
        found.ok()
    }
}

impl Arg {
    fn to_fluent(&self, language: Language) -> Option<FluentValue<'static>> {
        Some(match self {
            Self::Number(number) => number.into(),
            Self::Text(text) => text.clone().into(),
            Self::Message(message) => message.try_text(language)?.into(),
            Self::Sentences(all) => {
                let texts: Option<Vec<_>> = all.iter().map(|one| one.try_text(language)).collect();
                texts?.join(" ").into()
            }
        })
    }
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers_are_args!(u8, u16, u32, u64, usize, i32, i64);

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
