//! Reading lines of play as people type them, whatever the game.

use crate::Message;

/// Far beyond any real answer, and small enough that replaying one is quick.
const MOST_WORDS: usize = 5_000;

/// Splits an answer into words, without its numbering, separators and bracketed remarks.
///
/// Numbered moves are put in the order of their numbers, since printed lines often run down columns.
pub fn words(text: &str) -> Result<Vec<String>, Message> {
    let text = without_remarks(&tidy(text));
    let mut groups: Vec<(Option<u32>, Vec<String>)> = vec![(None, Vec::new())];
    for chunk in text.trim_end_matches([' ', '.']).split(' ') {
        let (number, word) = split_number(chunk);
        if number.is_some() {
            groups.push((number, Vec::new()));
        }
        let word = word.trim_matches(['.', '-', ':']);
        if let (Some((_, group)), false) = (groups.last_mut(), word.is_empty()) {
            group.push(word.to_owned());
        }
    }
    let words = in_numbered_order(groups)?;
    within_limit(words)
}

/// Like [`words`], for games whose moves begin with a letter. There a bare number, as in `1 A-M`,
/// is numbering too.
pub fn lettered_words(text: &str) -> Result<Vec<String>, Message> {
    let numbered = |chunk: &str| {
        let (number, rest) = chunk.split_once('-').unwrap_or((chunk, ""));
        match number.parse::<u32>() {
            Ok(number) => format!("{number}) {rest}"),
            Err(_) => chunk.to_owned(),
        }
    };
    let chunks: Vec<_> = without_remarks(&tidy(text))
        .split(' ')
        .map(numbered)
        .collect();
    words(&chunks.join(" "))
}

/// Like [`words`], for games whose every move is one character. `abc` and `a-b-c` are both three
/// moves.
pub fn letters(text: &str) -> Result<Vec<String>, Message> {
    let letters = words(text)?.concat();
    let letters = letters.chars().filter(|letter| !"-./".contains(*letter));
    within_limit(letters.map(String::from).collect())
}

/// Returns the words, or an error that names the first one that does not look like a move.
pub fn readable_words(
    words: Vec<String>,
    is_move: impl Fn(&str) -> bool,
) -> Result<Vec<String>, Message> {
    match words.iter().find(|word| !is_move(word)) {
        Some(word) => Err(Message::new("not-a-move").with("word", excerpt(word))),
        None => Ok(words),
    }
}

/// Enough of a user's text to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut shown: String = text
        .chars()
        .filter(|c| !c.is_control())
        .take(LONGEST)
        .collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// Undoes what keyboards and word processors do to a position: odd spaces, dashes and invisible marks.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => {}
            '\u{2010}'..='\u{2015}' | '−' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➝' | '➡' => {
                plain.push('-')
            }
            '×' => plain.push('x'),
            // The full-width forms of ASCII.
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
            space if space.is_whitespace() => plain.push(' '),
            other => plain.push(other),
        }
    }
    plain.trim().to_owned()
}

/// Leaves single spaces between moves, and none round a hyphen.
fn tidy(text: &str) -> String {
    let without_bullets: Vec<_> = text
        .lines()
        .map(|line| line.trim_start().trim_start_matches(['-', '–', '*', '•']))
        .collect();
    plain(&without_bullets.join(" "))
        .replace("=>", "-")
        .replace(['>'], "-")
        .replace(
            [
                ',', ';', '"', '\'', '`', '“', '”', '‘', '’', '«', '»', '[', ']', '…',
            ],
            " ",
        )
        .split('-')
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
        .replace(" x ", "x")
}

/// Drops remarks such as `(e II)`. It keeps `(1)` as numbering, and unwraps an answer that is
/// wholly in brackets.
fn without_remarks(text: &str) -> String {
    if let Some(inner) = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
        && !inner.contains(['(', ')'])
    {
        return inner.to_owned();
    }
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('(')
        && let Some((remark, tail)) = after.split_once(')')
    {
        kept.push_str(before);
        kept.push(' ');
        let begins_a_move = before.is_empty() || before.ends_with(' ');
        if text.starts_with("(1)") && begins_a_move && remark.parse::<u32>().is_ok() {
            kept.push_str(remark);
            kept.push(')');
        }
        rest = tail;
    }
    kept + rest
}

/// Separates a leading `12.`, `12)`, `12.-` or `12º` from the move that may follow it at once.
fn split_number(chunk: &str) -> (Option<u32>, &str) {
    const MARKS: [char; 5] = ['.', ')', 'º', '°', 'ª'];
    let digits = chunk
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(chunk.len());
    let (number, rest) = chunk.split_at(digits);
    let word = rest.trim_start_matches(MARKS);
    // `3.4.2` is three moves, not numbering. `1: a` is numbering, but `1:3` may be a move.
    let is_numbered =
        (word.len() < rest.len() && !word.trim_end_matches('.').contains('.')) || rest == ":";
    match number.parse() {
        Ok(number) if is_numbered => (Some(number), word),
        _ => (None, chunk),
    }
}

fn in_numbered_order(mut groups: Vec<(Option<u32>, Vec<String>)>) -> Result<Vec<String>, Message> {
    let numbered = &mut groups[1..];
    if let Some((last, earlier)) = numbered.split_last()
        && !earlier.is_empty()
        && earlier.iter().all(|(_, words)| words.is_empty())
        && last.1.len() <= 1
    {
        // `3. 4. 2`: the numbers are the moves themselves.
        let spelt = |(number, words): (Option<u32>, Vec<String>)| {
            number
                .map(|number| number.to_string())
                .into_iter()
                .chain(words)
        };
        return Ok(groups.into_iter().flat_map(spelt).collect());
    }
    // Lists pasted from Markdown number every line alike.
    if numbered.windows(2).any(|pair| pair[0].0 != pair[1].0) {
        numbered.sort_by_key(|(number, _)| *number);
        for pair in numbered.windows(2) {
            let (before, after) = (pair[0].0.unwrap_or(0), pair[1].0.unwrap_or(0));
            if before == after {
                return Err(Message::new("number-repeated").with("number", before));
            }
            if after - before > 1 {
                return Err(Message::new("number-missing").with("number", before + 1));
            }
        }
    }
    Ok(groups.into_iter().flat_map(|(_, words)| words).collect())
}

fn within_limit(words: Vec<String>) -> Result<Vec<String>, Message> {
    if words.len() > MOST_WORDS {
        return Err(Message::new("too-many-moves").with("most", MOST_WORDS));
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_number_before_a_lettered_move_is_its_number() {
        for typed in [
            "1 A-M 2 AB-M",
            "2\tAB-M\n1\tA-M",
            "1- A-M 2 - AB-M (e I)",
            "(1) A-M (2) AB-M",
        ] {
            assert_eq!(lettered_words(typed).unwrap(), ["A-M", "AB-M"], "{typed}");
        }
    }

    #[test]
    fn one_letter_moves_read_alike_however_they_are_typed() {
        for typed in [
            "a b c",
            "a,b,c",
            "a; b; c",
            "abc",
            "1. a 2. b 3. c",
            "1)a 2)b 3)c",
            "a\r\nb\r\nc\r\n",
            "a-b-c",
            "a → b → c",
            "a -> b -> c",
            "\u{feff}a\u{a0}b\u{200b} c.",
            "1.- a\n2.- b\n3.- c",
            "- a\n- b\n- c",
            "(1) a (2) b (3) c",
            "1º a, 2º b, 3º c",
            "1: a 2: b 3: c",
            "«a b c»",
            "[\"a\", \"b\", \"c\"]",
            "(a, b, c)",
            "a. b. c.",
            "1. a\n1. b\n1. c",
            "1. a 3. c\n2. b",
            "a (2 seeds) b c",
            "ａ ｂ ｃ",
        ] {
            assert_eq!(letters(typed).unwrap(), ["a", "b", "c"], "{typed:?}");
        }
    }

    #[test]
    fn digits_are_told_from_their_numbering() {
        for typed in [
            "3 4 2",
            "342",
            "3-4-2",
            "1. 3 2. 4 3. 2",
            "1) 3\n2) 4\n3) 2",
            "3. 4. 2.",
            "3.4.2",
            "3, 4, 2.",
        ] {
            assert_eq!(letters(typed).unwrap(), ["3", "4", "2"], "{typed:?}");
        }
    }

    #[test]
    fn arrows_and_dashes_are_hyphens() {
        for typed in [
            "a1-a4 d2xg7",
            "a1 – a4, d2 x g7",
            "1. a1→a4 2. d2×g7",
            "a1 --> a4\nd2xg7",
        ] {
            assert_eq!(words(typed).unwrap(), ["a1-a4", "d2xg7"], "{typed:?}");
        }
    }

    #[test]
    fn moves_printed_down_columns_are_ordered_by_their_numbers() {
        let typed = "1) A-M 3) AC-M (e I)\n2) AB-M 4) BD-L";
        assert_eq!(words(typed).unwrap(), ["A-M", "AB-M", "AC-M", "BD-L"]);
    }

    #[test]
    fn a_missing_or_repeated_number_is_named() {
        assert_eq!(
            words("1. a 3. b").unwrap_err(),
            Message::new("number-missing").with("number", 2)
        );
        assert_eq!(
            words("1. a 2. b 2. c").unwrap_err(),
            Message::new("number-repeated").with("number", 2)
        );
    }
}
