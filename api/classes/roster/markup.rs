//! Reads the tables of a web page or of an Excel 2003 XML file. Many school systems save one of
//! these under the name `.xls`.

use std::cell::RefCell;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};

use super::limits::{MAX_CELLS, MAX_COLUMNS, Unreadable};
use super::worksheet::Worksheet;

/// The tokenizer compares each attribute of a tag with all the earlier ones, so it is given the text
/// in pieces of this many characters, and stopped by one that holds no tag and no text.
const LONGEST_TAG: usize = 1 << 16;

pub fn is_markup(text: &str) -> bool {
    let text = text.trim_start().to_ascii_lowercase();
    let of_a_page = [
        "<!doctype",
        "<?xml",
        "<html",
        "<meta",
        "<body",
        "<div",
        "<table",
        "<tr>",
        "<li>",
        "<p>",
    ];
    (text.starts_with('<') && of_a_page.iter().any(|tag| text.contains(tag)))
        || (text.contains("<table") && text.contains("<td"))
}

/// All the page's tables as one sheet, whose lines are their rows.
pub fn sheet(text: &str) -> Result<Worksheet, Unreadable> {
    let tokenizer = Tokenizer::new(Sink::default(), TokenizerOpts::default());
    let (input, mut chars) = (BufferQueue::default(), text.chars());
    while !chars.as_str().is_empty() {
        let tokens_before = tokenizer.sink.0.borrow().tokens;
        input.push_back(chars.by_ref().take(LONGEST_TAG).collect::<String>().into());
        // It pauses only when the sink asks it to, and this one never does.
        let _ = tokenizer.feed(&input);
        if tokenizer.sink.0.borrow().tokens == tokens_before && !chars.as_str().is_empty() {
            return Err(Unreadable::WebPage);
        }
    }
    tokenizer.end();
    let table = tokenizer.sink.0.take();
    if table.cells > MAX_CELLS {
        return Err(Unreadable::TooManyCells);
    }
    let sheet = Worksheet::new(None, (1..).zip(table.rows))?;
    if sheet.rows.is_empty() {
        return Err(Unreadable::WebPage);
    }
    Ok(sheet)
}

#[derive(Default)]
struct Sink(RefCell<HtmlTable>);

#[derive(Default)]
struct HtmlTable {
    rows: Vec<Vec<String>>,
    /// The column of the cell whose text is being read.
    open_cell: Option<usize>,
    /// For each column, the first row that no cell from above reaches.
    covered_until: Vec<usize>,
    in_script: bool,
    cells: usize,
    tokens: usize,
}

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut table = self.0.borrow_mut();
        match token {
            Token::ParseError(_) => return TokenSinkResult::Continue,
            Token::CharacterTokens(text) if !table.in_script => table.write(&text),
            Token::TagToken(tag) if table.cells <= MAX_CELLS => {
                table.take(&tag);
                if table.in_script {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            }
            _ => {}
        }
        table.tokens += 1;
        TokenSinkResult::Continue
    }
}

impl HtmlTable {
    fn take(&mut self, tag: &Tag) {
        let opens = tag.kind == TagKind::StartTag;
        self.in_script = opens && !tag.self_closing && matches!(&*tag.name, "script" | "style");
        match &*tag.name {
            "tr" | "row" if opens => {
                self.open_cell = None;
                self.rows.push(Vec::new());
            }
            "td" | "th" | "cell" if opens => self.start_cell(tag),
            "td" | "th" | "cell" | "tr" | "row" | "table" => self.open_cell = None,
            "br" | "p" | "div" => self.write(" "),
            _ => {}
        }
    }

    fn start_cell(&mut self, tag: &Tag) {
        let number = |name: &str| {
            let attribute = tag.attrs.iter().find(|a| &*a.name.local == name)?;
            attribute.value.trim().parse::<u16>().ok().map(usize::from)
        };
        let across = number("colspan").or(number("ss:mergeacross").map(|more| more + 1));
        let down = number("rowspan").or(number("ss:mergedown").map(|more| more + 1));
        let line = self.rows.len();
        let Some(row) = self.rows.last_mut() else {
            return;
        };
        self.covered_until.resize(MAX_COLUMNS, 0);
        let first = number("ss:index").map_or(0, |index| index.saturating_sub(1));
        self.open_cell =
            (first.max(row.len())..MAX_COLUMNS).find(|&column| self.covered_until[column] <= line);
        if let Some(column) = self.open_cell {
            let end = MAX_COLUMNS.min(column + across.unwrap_or(1).max(1));
            self.covered_until[column..end].fill(line + down.unwrap_or(1));
            self.cells += end - row.len();
            row.resize(end, String::new());
        }
    }

    fn write(&mut self, text: &str) {
        if let (Some(column), Some(row)) = (self.open_cell, self.rows.last_mut()) {
            row[column].push_str(text);
        }
    }
}
