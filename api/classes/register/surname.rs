//! Finds where the surname begins, in a name that came as one piece of text.

use siembra_engine::Language;

use crate::classes::roster::fold;

/// Prepositions and conjunctions, which join the parts of a name.
const LINKS: &str = "de del da das do dos di du van von y i e";
const ARTICLES: &str = "la las los el le der den";
const SUFFIXES: &str = "jr sr ii iii iv";

/// Names that often follow a first name, as in "José Luis", and are seldom surnames.
const SECOND_NAMES: &str = "adrian alberto alejandra alejandro alexander ana andrea andres angel \
    angeles ann anne antonia antonio belen camila carlos carmen carolina cristina daniel david \
    diego dolores eduardo elena elizabeth emilio enrique eugenia felipe fernanda fernando \
    francisca francisco gabriel gabriela guadalupe ignacio ines isabel jane javier jesus joao john \
    jorge jose josefa juan julia laura lucia luis luisa luz manuel mar mari maria marie mario \
    mercedes miguel pablo paula pedro pilar rafael ramon rocio rosa rosario sebastian sofia teresa \
    valentina victoria";

/// Common Spanish surnames, besides those that end in -ez.
const SPANISH_SURNAMES: &str = "aguilar alonso blanco calvo campos cano castillo castro cortes \
    cruz delgado diaz flores gallego garcia garrido gil guerrero herrera iglesias leon lozano \
    marin medina mendoza molina morales moreno munoz navarro ortega ortiz pena prieto ramos reyes \
    rivera rojas romero rubio ruiz santos sanz serrano silva soto torres vargas vega vidal";

fn is_among(list: &str, word: &str) -> bool {
    let word = fold(word.trim_end_matches('.'));
    list.split(' ').any(|listed| listed == word)
}

pub(super) fn is_link(word: &str) -> bool {
    is_among(LINKS, word)
}

pub(super) fn is_article(word: &str) -> bool {
    is_among(ARTICLES, word)
}

/// Whether the word only joins or introduces others, like both of those in "de la".
pub fn is_particle(word: &str) -> bool {
    is_link(word) || is_article(word)
}

fn is_suffix(word: &str) -> bool {
    is_among(SUFFIXES, word) || !word.contains(char::is_alphabetic)
}

/// The surname, and the rest of the name.
pub(super) fn split(name: &str, family_name: Option<&str>, language: Language) -> (String, String) {
    if let Some(family) = family_name {
        let given = name.strip_suffix(family).unwrap_or(name);
        return (family.to_owned(), given.trim().to_owned());
    }
    let words: Vec<_> = name.split([' ', ',']).filter(|w| !w.is_empty()).collect();
    let last_word = words.iter().rposition(|word| !is_suffix(word));
    let (words, suffixes) = words.split_at(last_word.map_or(words.len(), |last| last + 1));
    if let Some((family, given)) = name.split_once(',').filter(|_| suffixes.is_empty()) {
        return (family.trim().to_owned(), given.trim().to_owned());
    }
    // Each part is one name with the particles that lead up to it, such as "de la Fuente".
    let parts: Vec<_> = words.split_inclusive(|word| !is_particle(word)).collect();
    let surnames = match parts[..] {
        [_, .., [leading @ .., penultimate], last] => {
            let is_joined = matches!(last, ["y" | "i" | "Y" | "I", _, ..]);
            let may_be_given = parts.len() == 3;
            let expects_two = language.conventions().two_surnames || !leading.is_empty();
            1 + usize::from(is_joined || is_first_surname(penultimate, may_be_given, expects_two))
        }
        _ => 1,
    };
    let (given, family) = parts.split_at(parts.len().saturating_sub(surnames));
    (
        family.concat().join(" "),
        [&given.concat()[..], suffixes].concat().join(" "),
    )
}

/// Whether the last name but one is a surname. A Spanish name is expected to end in two surnames,
/// and an English one to have a middle name.
fn is_first_surname(word: &str, may_be_given: bool, expects_two: bool) -> bool {
    let is_initial = word.trim_end_matches('.').chars().count() == 1 || word == "Mª";
    if is_initial || may_be_given && is_among(SECOND_NAMES, word) {
        return false;
    }
    expects_two || is_among(SPANISH_SURNAMES, word) || fold(word).ends_with("ez")
}
