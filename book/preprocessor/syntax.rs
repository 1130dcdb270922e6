//! Reading `{{name word key=value | caption}}` out of a chapter.

use anyhow::{Context, Result, bail, ensure};

pub enum Segment<'a> {
    Text { text: &'a str, line: usize },
    Directive { source: &'a str, line: usize },
}

#[derive(Clone, Debug, Default)]
pub struct Directive<'a> {
    pub name: String,
    pub arguments: Arguments,
    /// What follows the bar: Markdown, which may hold directives itself.
    pub caption: Option<&'a str>,
    /// How many lines below the directive's first the caption begins.
    pub caption_offset: usize,
}

/// Reading an argument removes it, so that `finish` can report any that nothing understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arguments {
    pub words: Vec<String>,
    pub pairs: Vec<(String, String)>,
}

/// Splits a chapter into text and directives. An unclosed directive takes the rest of the chapter,
/// and `Directive::read` then reports it.
pub fn split(mut rest: &str, mut line: usize) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    while !rest.is_empty() {
        let length = match rest.find("{{") {
            Some(0) => directive_length(rest),
            Some(start) => start,
            None => rest.len(),
        };
        let (text, after) = rest.split_at(length);
        segments.push(if text.starts_with("{{") {
            Segment::Directive { source: text, line }
        } else {
            Segment::Text { text, line }
        });
        line += text.matches('\n').count();
        rest = after;
    }
    segments
}

fn directive_length(text: &str) -> usize {
    let (bytes, mut depth, mut at) = (text.as_bytes(), 0, 0);
    while let Some(pair) = bytes.get(at..at + 2) {
        match pair {
            b"{{" => depth += 1,
            b"}}" if depth == 1 => return at + 2,
            b"}}" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    text.len()
}

impl<'a> Directive<'a> {
    pub fn read(source: &'a str) -> Result<Self> {
        let inside = source
            .strip_prefix("{{")
            .and_then(|rest| rest.strip_suffix("}}"))
            .context("this directive is never closed with }}")?;
        let (mut words, mut word) = (Vec::new(), None::<String>);
        let (mut quoted, mut caption) = (false, None);
        for (at, letter) in inside.char_indices() {
            match letter {
                '"' => {
                    quoted = !quoted;
                    word.get_or_insert_default();
                }
                '|' if !quoted && word.is_none() => {
                    caption = Some(inside[at + 1..].trim_start());
                    break;
                }
                _ if letter.is_whitespace() && !quoted => words.extend(word.take()),
                _ => word.get_or_insert_default().push(letter),
            }
        }
        ensure!(!quoted, "a quotation mark is never closed");
        words.extend(word);
        let (name, words) = words.split_first().context("this directive has no name")?;
        let head = &inside[..inside.len() - caption.map_or(0, str::len)];
        Ok(Self {
            name: name.clone(),
            arguments: Arguments::of(words),
            caption: caption.map(str::trim_end),
            caption_offset: head.matches('\n').count(),
        })
    }
}

impl Arguments {
    pub fn of(words: &[String]) -> Self {
        let mut arguments = Self::default();
        for word in words {
            match word.split_once('=') {
                Some((key, value)) => arguments.pairs.push((key.into(), value.into())),
                None => arguments.words.push(word.clone()),
            }
        }
        arguments
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.pairs.iter().position(|(name, _)| name == key)?;
        Some(self.pairs.remove(index).1)
    }

    pub fn require(&mut self, key: &str) -> Result<String> {
        self.take(key).with_context(|| format!("{key}= is missing"))
    }

    pub fn number<T: std::str::FromStr>(&mut self, key: &str) -> Result<Option<T>> {
        let Some(text) = self.take(key) else {
            return Ok(None);
        };
        let number = text.parse().ok().map(Some);
        number.with_context(|| format!("{key}={text} is not a whole number in range"))
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < before
    }

    pub fn word(&mut self, what: &str) -> Result<String> {
        ensure!(!self.words.is_empty(), "{what} is missing");
        Ok(self.words.remove(0))
    }

    pub fn finish(self) -> Result<()> {
        if self != Self::default() {
            bail!("{self} is not understood here");
        }
        Ok(())
    }
}

impl std::fmt::Display for Arguments {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let pairs = self.pairs.iter();
        let pairs = pairs.map(|(key, value)| format!("{key}=\"{value}\""));
        let all: Vec<_> = self.words.iter().cloned().chain(pairs).collect();
        formatter.write_str(&all.join(" "))
    }
}

/// The `key=value` words of one argument, such as `rules` or `label`.
pub fn pairs(text: &str) -> Result<Vec<(&str, &str)>> {
    text.split_whitespace()
        .map(|pair| {
            pair.split_once('=')
                .with_context(|| format!("{pair} should have the form key=value"))
        })
        .collect()
}
