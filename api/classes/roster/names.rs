//! Names as people write them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One spelling for text that looks the same: composed accents, single spaces, straight
/// apostrophes, and nothing invisible.
pub fn clean(text: &str) -> String {
    let invisible = |c: char| {
        matches!(
            c,
            '\u{feff}' | '\u{200b}' | '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        ) || (c.is_ascii_control() && !c.is_whitespace())
    };
    let text: String = text
        .nfc()
        .filter(|&c| !invisible(c))
        .map(|c| if c == '’' { '\'' } else { c })
        .collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Lower case without accents, for comparing.
pub fn fold(text: &str) -> String {
    text.nfkd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Folded letters and digits alone, so that `Apellido(s)` and `APELLIDOS` are one heading.
pub fn key(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The folded words of a name, without those that only join others.
pub fn words(name: &str) -> Vec<String> {
    const PARTICLES: [&str; 10] = [
        "de", "del", "la", "las", "los", "y", "i", "da", "van", "von",
    ];
    fold(&name.replace("Mª", "María ").replace("M.ª", "María "))
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && !PARTICLES.contains(word))
        .map(str::to_owned)
        .collect()
}

pub fn share_a_word(one: &str, other: &str) -> bool {
    let others = words(other);
    key(one) == key(other) || words(one).iter().any(|word| others.contains(word))
}

/// Whether every word of `part` is in `whole`, as often as it is in `part`.
pub fn is_within(part: &[String], whole: &[String]) -> bool {
    let times = |word, words: &[String]| words.iter().filter(|other| *other == word).count();
    part.iter()
        .all(|word| times(word, part) <= times(word, whole))
}

/// Whether two names differ only in how fully, or in which order, they are written. José Gil is not
/// taken for María José Gil.
pub fn are_one_name(one: &str, other: &str) -> bool {
    let mut both = [words(one), words(other)];
    both.sort_by_key(Vec::len);
    let [short, long] = both;
    key(one) == key(other)
        || (is_within(&short, &long)
            && (short.len() == long.len() || short.first() == long.first()))
}

/// Whether two whole names can be one person's rather than two siblings'.
pub fn given_names_agree(one: &str, other: &str) -> bool {
    let (one, other) = (words(one), words(other));
    let within = |part: &[String], whole: &[String]| part.iter().all(|word| whole.contains(word));
    match (&one[..], &other[..]) {
        _ if within(&one, &other) || within(&other, &one) => true,
        // María José Gil is not María Luisa Gil.
        ([a, second, _, ..], [b, other_second, _, ..]) => {
            a == b && (other.contains(second) || one.contains(other_second))
        }
        _ => one.first() == other.first(),
    }
}

pub fn is_email(text: &str) -> bool {
    text.split_once('@').is_some_and(|(user, host)| {
        !user.is_empty() && host.contains('.') && !text.contains([' ', ',', ';', '<', '('])
    })
}

/// Letters, and the punctuation that names have.
pub fn is_words(text: &str) -> bool {
    let allowed = |c: char| c.is_alphabetic() || is_combining_mark(c) || " '’´`-–.·".contains(c);
    text.chars().any(char::is_alphabetic) && text.chars().all(allowed)
}

/// Whether a pasted line is one person, its comma being that of "Surname, Name".
pub fn is_one_name(line: &str) -> bool {
    let line = clean(line);
    match without_bullet(&line).split_once(',') {
        Some((family, given)) => {
            given.starts_with(' ') && is_words(family) && is_words(split_address(given).0)
        }
        None => true,
    }
}

/// Drops the `1.`, `2)`, `3.-` or `•` of a pasted list.
pub fn without_bullet(text: &str) -> &str {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match text.len() - after_number.len() {
        0 => text
            .strip_prefix(['-', '*', '•', '·', '–'])
            .filter(|rest| rest.starts_with(' ')),
        1..=3 => Some(after_number.trim_start_matches(['.', ')', '-', ' ']))
            .filter(|rest| rest.len() < after_number.len()),
        _ => None,
    };
    rest.map(str::trim_start)
        .filter(|rest| rest.starts_with(char::is_alphabetic) && !rest.starts_with(['º', 'ª']))
        .unwrap_or(text)
}

/// Splits `Name <address>`, as a mail program writes it, or a name and an address side by side.
pub fn split_address(text: &str) -> (&str, Option<&str>) {
    let parts = text
        .rsplit_once(' ')
        .map(|(name, last)| (name, last.trim_matches(['<', '>', '(', ')', ',', ';'])));
    match parts {
        Some((name, address)) if is_email(address) => {
            (name.trim_matches([' ', '"', ',', ';', '-']), Some(address))
        }
        _ => (text, None),
    }
}

/// Splits "Surname, Name" into the given name and the surname.
pub fn split_inverted(text: &str) -> Option<(&str, &str)> {
    let (family, given) = text.rsplit_once(',')?;
    let (family, given) = (family.trim(), given.trim());
    let suffix = ["jr", "sr", "ii", "iii", "iv", "phd"].contains(&key(given).as_str());
    let plain = |part: &str| part.starts_with(|c: char| c.is_alphabetic() || c == '\'');
    (plain(family) && plain(given) && !suffix).then_some((given, family))
}

/// Undoes the apostrophe with which an export keeps text from running as a formula.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(text)
}

/// Whether accents were lost on the way: `Mu�oz`, `MuÃ±oz`, or `Mu¤oz` from an old code page.
pub fn is_garbled(text: &str) -> bool {
    let chars: Vec<_> = text.chars().collect();
    let lost = |&c: &char| c == '\u{fffd}' || c.is_control();
    let twice_encoded = |pair: &[char]| pair[0] == 'Ã' && ('\u{a1}'..='\u{bf}').contains(&pair[1]);
    let sign_for_letter = |run: &[char]| {
        run[0].is_alphabetic() && "–—‡†‰‚„¤¢£¡".contains(run[1]) && run[2].is_lowercase()
    };
    chars.iter().any(lost)
        || chars.windows(2).any(twice_encoded)
        || chars.windows(3).any(sign_for_letter)
}
