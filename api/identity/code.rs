//! The codes with which pupils sign in.

use unicode_normalization::UnicodeNormalization;

use crate::secret;

/// These leave out 0 O Q, 1 I L, 2 Z, 5 S, 8 B, U and V, which children confuse.
const SYMBOLS: &[u8] = b"ACDEFGHJKMNPRTWXY34679";
/// This length gives 22¹² possible codes, or 53 bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;

pub struct LoginCode {
    /// The code as printed, such as `ACDE-FGHJ-KMNP`. It is shown once and never stored.
    pub text: String,
    /// This is stored in `enrolments.code_hash`.
    pub hash: String,
}

pub fn generate() -> LoginCode {
    // Bytes from this value up are skipped, so that every symbol is equally likely.
    let fair = 256 / SYMBOLS.len() * SYMBOLS.len();
    let symbols: Vec<char> = std::iter::repeat_with(secret::random::<16>)
        .flatten()
        .map(usize::from)
        .filter(|&byte| byte < fair)
        .map(|byte| SYMBOLS[byte % SYMBOLS.len()] as char)
        .take(LENGTH)
        .collect();
    let groups: Vec<_> = symbols.chunks(GROUP).map(String::from_iter).collect();
    LoginCode {
        hash: secret::hash(String::from_iter(symbols)),
        text: groups.join("-"),
    }
}

/// Reads a code in any case, with any spaces, dashes, stops or accents that a keyboard adds.
/// It gives `None` if the text cannot be a code.
pub fn hash_of_typed(typed: &str) -> Option<String> {
    let symbols = typed.nfkd().filter(char::is_ascii_alphanumeric);
    let symbols = String::from_iter(symbols).to_ascii_uppercase();
    let possible = symbols.len() == LENGTH && symbols.bytes().all(|byte| SYMBOLS.contains(&byte));
    possible.then(|| secret::hash(symbols))
}
