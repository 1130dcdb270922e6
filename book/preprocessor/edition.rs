//! Builds one language's book. We expand each chapter's directives, mdBook renders the result into
//! `index.hbs`, and then we fill in the `@@name@@` placeholders of each page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};
use mdbook_core::utils::fs;
use mdbook_driver::MDBook;
use mdbook_driver::book::{Book, Chapter};
use mdbook_driver::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use mdbook_summary::SummaryItem;
use siembra_engine::{Language, catalog};

use super::chapter::{self, ChapterInfo};
use super::contents::{self, Entry};
use super::output::{Location, Output};
use super::words::{Words, escape};
use super::{BuildOptions, languages, links, search, sheet};

/// What was learnt about each chapter, by its file name.
type ChapterInfos = BTreeMap<String, ChapterInfo>;

/// What is kept of one language's book, to compare it with the others.
pub struct Edition {
    language: Language,
    infos: ChapterInfos,
}

/// In a book exported without a server, links to the site lead to this page instead.
const NEEDS_SERVER: &str = "needs-server";

struct EditionBuild {
    output: Output,
    words: Words,
    infos: ChapterInfos,
    /// Pages that are not chapters, such as printable sheets: file name, title and HTML.
    extra_pages: Vec<(String, String, String)>,
}

struct Directives(Rc<RefCell<EditionBuild>>);

impl Preprocessor for Directives {
    fn name(&self) -> &str {
        "siembra"
    }

    fn run(&self, _: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let build = &mut *self.0.borrow_mut();
        book.for_each_chapter_mut(|page| {
            let file = page.path.as_deref().and_then(Path::file_stem);
            let file = file.unwrap_or_default().to_string_lossy().into_owned();
            let (text, info) =
                chapter::expand(&mut build.output, &build.words, &file, &page.content);
            page.content = text;
            build.infos.insert(file, info);
        });
        // An empty page, which each of the extra pages then uses as its template.
        book.push_item(Chapter::new(
            "",
            "<div>@@0@@</div>".into(),
            "extra-page.md",
            Vec::new(),
        ));
        Ok(book)
    }
}

/// Drops the chapters that are not wanted. One with a wanted child stays as a draft, with no page.
fn retain_chapters(items: &mut Vec<SummaryItem>, wanted: &impl Fn(&Path) -> bool) {
    for item in std::mem::take(items) {
        if let SummaryItem::Link(mut link) = item {
            retain_chapters(&mut link.nested_items, wanted);
            link.location.take_if(|path| !wanted(path));
            if link.location.is_some() || !link.nested_items.is_empty() {
                items.push(SummaryItem::Link(link));
            }
        }
    }
}

pub fn build(output: &mut Output, language: Language, options: &BuildOptions) -> Result<Edition> {
    let code = language.code();
    let source = std::path::absolute(options.sources.join(code))?;
    let rendered = std::path::absolute(options.scratch.join(code))?;
    let listing = fs::read_to_string(source.join("SUMMARY.md"))?;
    let mut summary = mdbook_summary::parse_summary(&listing)?;
    for items in [
        &mut summary.prefix_chapters,
        &mut summary.numbered_chapters,
        &mut summary.suffix_chapters,
    ] {
        retain_chapters(items, &|path| {
            options.includes(path) && source.join(path).exists()
        });
    }
    let mut config = Config::from_disk("book/book.toml")?;
    config.book.src = source;
    config.book.language = Some(code.into());
    config.build.build_dir.clone_from(&rendered);
    let mut book = MDBook::load_with_config_and_summary("book", config, summary)?;
    let entries = contents::entries(&book.book.items);

    let words = Words::load(language)?;
    let mut extra_pages = vec![(
        NEEDS_SERVER.to_owned(),
        words.get("needs-server-title")?,
        words.get("needs-server-page")?,
    )];
    for game in catalog::games().filter(|game| options.includes(Path::new(game.id))) {
        let title = words.with("sheet-title", &[("game", &game.name().text(language))])?;
        let html = sheet::draw(output, &words, game)
            .with_context(|| format!("the sheet of {}", game.id))?;
        extra_pages.push((format!("sheet-{}", game.id), title, html));
    }
    let build = Rc::new(RefCell::new(EditionBuild {
        output: std::mem::take(output),
        words,
        infos: ChapterInfos::new(),
        extra_pages,
    }));
    book.with_preprocessor(Directives(build.clone())).build()?;

    let build = &mut *build.borrow_mut();
    build.fill_templates(&rendered, &entries)?;
    for link in build.infos.values().flat_map(|info| &info.links) {
        let listed = listing.contains(&format!("({}.md)", link.chapter));
        link.check(&mut build.output, listed);
    }
    *output = std::mem::take(&mut build.output);
    let infos = std::mem::take(&mut build.infos);
    Ok(Edition { language, infos })
}

impl EditionBuild {
    fn fill_templates(&mut self, rendered: &Path, entries: &[Entry]) -> Result<()> {
        let language = self.words.language;
        let order = contents::in_order(entries);
        let read = |file: &str| fs::read_to_string(rendered.join(format!("{file}.html")));
        let (mut pages, mut sections) = (Vec::new(), Vec::new());
        for entry in &order {
            let (html, info) = (read(&entry.file)?, &self.infos[&entry.file]);
            sections.extend(search::sections(
                &entry.file,
                &entry.title,
                &info.description,
                &html,
            ));
            pages.push((
                &entry.file,
                &entry.title,
                &entry.number[..],
                &info.description,
                &info.placeholders[..],
                html,
            ));
        }
        let blank = read("extra-page")?;
        for (file, title, html) in &self.extra_pages {
            pages.push((
                file,
                title,
                "",
                title,
                std::slice::from_ref(html),
                blank.clone(),
            ));
        }

        let index = format!(
            "window.bookSections = {}; window.bookDistinctLetters = {};",
            serde_json::to_string(&sections)?,
            serde_json::to_string(&self.words.get("search-distinct-letters")?)?,
        );
        let mut known = super::theme::add_files(&mut self.output)?;
        known.insert("index".into(), self.output.add_shared_file("js", index));
        known.insert("all-contents".into(), contents::list(entries, None));
        for (file, title, number, description, placeholders, html) in pages {
            let mut page = String::new();
            for (position, part) in html.split("@@").enumerate() {
                let placeholder = part
                    .parse()
                    .ok()
                    .and_then(|index: usize| placeholders.get(index));
                match part {
                    _ if position % 2 == 0 => page += &scrollable_tables(part, &self.words)?,
                    _ if placeholder.is_some() => page.extend(placeholder.map(String::as_str)),
                    "file" => page += file,
                    "title" => page += &escape(title),
                    "number" => page += number,
                    "description" => page += &escape(description),
                    "contents" => page += &contents::list(entries, Some(file)),
                    "pager" => page += &contents::pager(&order, file, &self.words)?,
                    "alternates" => page += &languages::alternates(file),
                    "language-links" => page += &languages::header_links(file, language),
                    "app" => page += links::SITE_ROOT,
                    _ => {
                        if !known.contains_key(part) {
                            known.insert(part.to_owned(), self.words.get(part)?);
                        }
                        page += &known[part];
                    }
                }
            }
            self.output
                .files
                .insert(format!("{}/{file}.html", language.code()), page);
        }
        self.output.chapters = order.iter().map(|entry| entry.file.clone()).collect();
        Ok(())
    }
}

/// Makes each table focusable, so that one wider than the screen can be scrolled by keyboard.
fn scrollable_tables(html: &str, words: &Words) -> Result<String> {
    const WRAPPER: &str = r#"<div class="table-wrapper">"#;
    // mdBook aligns a column with a style attribute, which our Content-Security-Policy forbids.
    let html = html.replace(r#"style="text-align: "#, r#"class="align-"#);
    if !html.contains(WRAPPER) {
        return Ok(html);
    }
    let label = words.get("table")?;
    let wrapper =
        format!(r#"<div class="table-scroll" tabindex="0" role="group" aria-label="{label}">"#);
    Ok(html.replace(WRAPPER, &wrapper))
}

/// Reports what one language has and the other lacks: a chapter, a directive or a link.
pub fn compare(output: &mut Output, ours: &Edition, theirs: &Edition) {
    for (file, info) in &ours.infos {
        let their_file = format!("book/{}/{file}.md", theirs.language.code());
        let Some(counterpart) = theirs.infos.get(file) else {
            let location = Location {
                language: ours.language,
                file: file.clone(),
                line: 1,
            };
            output.fault(
                &location,
                format!("the other language lacks this chapter, {their_file}"),
            );
            continue;
        };
        let mut unmatched: Vec<_> = counterpart
            .structure
            .iter()
            .map(|(element, _)| element)
            .collect();
        for (element, location) in &info.structure {
            match unmatched.iter().position(|other| *other == element) {
                Some(index) => drop(unmatched.remove(index)),
                None => output.fault(
                    location,
                    format!("the other language lacks {element}, in {their_file}"),
                ),
            }
        }
    }
}
