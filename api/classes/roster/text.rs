//! Reads a class list from CSV or pasted lines, whatever its encoding and separator.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::limits::{MAX_COLUMNS, MAX_FIELDS_IN_A_LINE, Unreadable};
use super::worksheet::Worksheet;
use super::{layout, markup, names};

/// No list contains this character, so splitting by it makes each line one cell.
const NO_SEPARATOR: u8 = 0x1f;
const SEPARATORS: [u8; 4] = *b"\t;,|";

pub fn read(bytes: &[u8]) -> Result<Worksheet, Unreadable> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector
        .guess(Some(b"es"), Utf8Detection::Allow)
        .decode(bytes);
    if !is_table(&text) {
        return Err(Unreadable::NotATable);
    }
    if markup::is_markup(&text) {
        return markup::sheet(&text);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut table = String::with_capacity(text.len());
    for (line, content) in (1..).zip(text.split('\n')) {
        let separators = content.bytes().filter(|byte| SEPARATORS.contains(byte));
        if content.len() >= MAX_FIELDS_IN_A_LINE && separators.count() >= MAX_FIELDS_IN_A_LINE {
            return Err(Unreadable::TooWide { line });
        }
        if line > 1 {
            table.push('\n');
        }
        if !is_wrapping(content) {
            table.push_str(content);
        }
    }
    split(&table, separator(&table))
}

/// Detects documents and pictures, which would otherwise be imported as nonsense names.
fn is_table(text: &str) -> bool {
    let start: String = text
        .trim_start()
        .chars()
        .take(2000)
        .collect::<String>()
        .to_lowercase();
    let binary = start
        .chars()
        .filter(|c| c.is_control() && !c.is_whitespace())
        .count();
    let signatures = ["%pdf", "{\\rtf", "mime-version:"];
    binary <= 3.max(start.len() / 20) && !signatures.iter().any(|s| start.starts_with(s))
}

/// Whether the line is Excel's `sep=;` hint, or a Markdown fence around text copied from a chat.
fn is_wrapping(line: &str) -> bool {
    let line = line.trim_matches(['"', ' ']);
    line.starts_with("```") || (line.len() == 5 && line.to_lowercase().starts_with("sep="))
}

/// The separator that shows the most known headings; failing that, one that most lines hold.
fn separator(text: &str) -> u8 {
    let start: Vec<_> = text
        .lines()
        .filter(|l| !l.trim().is_empty())
        .take(60)
        .collect();
    let text = start.join("\n");
    let by_headings = [NO_SEPARATOR]
        .into_iter()
        .chain(SEPARATORS)
        .filter_map(|separator| {
            let sheet = split(&text, separator).ok()?;
            let (row, known) = layout::headings(&sheet)?;
            Some(((known, row.cells.len()), separator))
        });
    let in_most_lines = |separator: &u8| {
        let holds = |line: &&&str| line.as_bytes().contains(separator);
        2 * start.iter().filter(holds).count() > start.len()
    };
    let common = SEPARATORS.into_iter().find(in_most_lines);
    let whole_names = start.iter().filter(|line| names::is_one_name(line)).count();
    let mut candidates: Vec<_> = by_headings.collect();
    // The sort is stable, so under a lone heading a comma stays part of "Surname, Name".
    candidates.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    match (candidates.first(), common) {
        // Only the first of several columns has a heading.
        (Some(&(_, NO_SEPARATOR)), Some(other)) if other != b',' || text.contains('@') => other,
        (Some(&(_, separator)), _) => separator,
        (None, Some(b',')) if 2 * whole_names > start.len() => NO_SEPARATOR,
        (None, Some(separator)) => separator,
        (None, None) if text.contains('\t') => b'\t',
        (None, None) => NO_SEPARATOR,
    }
}

fn split(text: &str, separator: u8) -> Result<Worksheet, Unreadable> {
    // The CSV reader sees a quote only at the very start of a field.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let records = reader.records().map(|record| {
        let record = record.map_err(|_| Unreadable::NotATable)?;
        let line = record.position().map_or(0, |start| {
            let rest = text.as_bytes().iter().skip(start.byte() as usize);
            start.line() as usize + rest.take_while(|&&byte| byte == b'\n').count()
        });
        // A quote that never closes would turn the rest of the class into one name.
        if record.iter().any(|cell| runs_over_rows(cell, &text)) {
            return Err(Unreadable::OpenQuote { line });
        }
        let cells = record.iter().take(MAX_COLUMNS).map(str::to_owned);
        Ok((line, cells.collect()))
    });
    Worksheet::from_results(None, records)
}

/// Whether a cell of several lines runs to the end of the text, with no quote to close it.
fn runs_over_rows(cell: &str, text: &str) -> bool {
    let cell = cell.trim_end();
    cell.contains('\n') && text.trim_end().ends_with(cell)
}
