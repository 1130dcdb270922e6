//! The languages that the site speaks. Each is a folder of `engine/messages`, and what the code
//! needs to know about one is in that folder's `language.ftl`.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use fluent_templates::LanguageIdentifier;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Message;

/// The names of the message folders, in alphabetical order, as `build.rs` found them.
const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_codes.rs"));
const DEFAULT_CODE: &str = "en";

/// An index into `CODES`. Only the code is ever stored or sent, since a new language moves indexes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// In the order of their codes.
    pub const ALL: [Self; CODES.len()] = {
        let mut all = [Self(0); CODES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index);
            index += 1;
        }
        all
    };

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        CODES.iter().position(|known| *known == code).map(Self)
    }

    pub fn identifier(self) -> LanguageIdentifier {
        LanguageIdentifier::from_str(self.code()).expect("build.rs has checked the code")
    }

    /// Every language but this one.
    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |other| *other != self)
    }

    /// Every language as a menu lists them, with the default last.
    pub fn menu() -> impl Iterator<Item = Self> {
        Self::default().others().chain([Self::default()])
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        &self.conventions().name
    }

    pub fn conventions(self) -> &'static Conventions {
        static ALL: LazyLock<[Conventions; CODES.len()]> =
            LazyLock::new(|| Language::ALL.map(Conventions::read));
        &ALL[self.0]
    }
}

/// The language of logs and of the command line, and of a reader who asks for none that we have.
impl Default for Language {
    fn default() -> Self {
        Self::from_code(DEFAULT_CODE).expect("the message loader requires this folder")
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::from_code(&code).ok_or_else(|| de::Error::unknown_variant(&code, CODES))
    }
}

/// How a language writes numbers and sorts names. `language.ftl` explains each field.
pub struct Conventions {
    pub name: String,
    pub name_in_sentence: String,
    pub decimal_separator: char,
    pub thousands_separator: char,
    pub group_from_digits: usize,
    pub collation: LanguageIdentifier,
    pub two_surnames: bool,
    pub sort_without_prepositions: bool,
}

impl Conventions {
    fn read(language: Language) -> Self {
        Self {
            name: setting(language, "language-name"),
            name_in_sentence: setting(language, "language-name-in-sentence"),
            decimal_separator: setting(language, "language-decimal-separator"),
            thousands_separator: setting(language, "language-thousands-separator"),
            group_from_digits: setting(language, "language-group-from-digits"),
            collation: setting(language, "language-collation"),
            two_surnames: setting(language, "language-two-surnames"),
            sort_without_prepositions: setting(language, "language-sort-without-prepositions"),
        }
    }
}

/// Building the book reads every setting, so a bad one stops the build and never a running server.
fn setting<T: FromStr>(language: Language, code: &'static str) -> T {
    let text = Message::new(code).try_text(language);
    text.and_then(|text| text.parse().ok()).unwrap_or_else(|| {
        panic!("engine/messages/{language:?}/language.ftl: {code} is missing or not valid")
    })
}
