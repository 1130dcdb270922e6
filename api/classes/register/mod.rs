//! The order of a school register: by surname, and then by given name.

mod surname;

use std::collections::HashMap;
use std::sync::LazyLock;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use icu_locale_core::Locale;
use siembra_engine::Language;

pub use self::surname::is_particle;

static COLLATORS: LazyLock<HashMap<Language, CollatorBorrowed<'static>>> =
    LazyLock::new(|| Language::ALL.map(|it| (it, collator(it))).into());

fn collator(language: Language) -> CollatorBorrowed<'static> {
    let alphabet = language.conventions().collation.to_string();
    let locale = Locale::try_from_str(&alphabet).unwrap_or(Locale::UNKNOWN);
    let mut preferences = CollatorPreferences::from(locale);
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Secondary);
    Collator::try_new(preferences, options).expect("an unknown locale gets the root collation")
}

/// A key that sorts names as a school register does in that language. `family_name` is the end of
/// `name`, if it is known; otherwise it is guessed.
pub fn sort_key(name: &str, family_name: Option<&str>, language: Language) -> Vec<u8> {
    let (surname, given) = surname::split(name, family_name, language);
    // A tab sorts before a space, so that "Gil, Zoe" comes before "Gil Abad, Ana".
    let entry = format!("{}\t{}", as_filed(&surname, language), plain(&given));
    let mut key = Vec::new();
    let Ok(()) = COLLATORS[&language].write_sort_key_to(&entry, &mut key);
    key
}

/// A Spanish register files "de la Fuente" under F but "La Torre" under L, and passes over the
/// "y" of "Ortega y Gasset". An English one files a surname as it is written.
fn as_filed(surname: &str, language: Language) -> String {
    let surname = plain(surname);
    let words: Vec<_> = surname.split(' ').collect();
    let skips_prepositions = language.conventions().sort_without_prepositions;
    let Some((last, before)) = words.split_last().filter(|_| skips_prepositions) else {
        return surname;
    };
    let (mut filed, mut follows_preposition) = (Vec::new(), false);
    for word in before {
        follows_preposition =
            surname::is_link(word) || follows_preposition && surname::is_article(word);
        if !follows_preposition {
            filed.push(*word);
        }
    }
    filed.push(*last);
    filed.join(" ")
}

/// Turns hyphens into spaces, and drops apostrophes and full stops.
fn plain(text: &str) -> String {
    text.replace(['\'', '’', '.', '·'], "")
        .replace(['-', '–'], " ")
}
