//! One language's book: mdBook reads and renders it, with our preprocessor before and our frame after.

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

use super::chapter::{self, Record};
use super::contents::{self, Entry};
use super::site::{Site, Spot};
use super::words::{Words, escape};
use super::{Plan, languages, links, search, sheet};

/// What was learnt about each chapter, by its file name.
type Records = BTreeMap<String, Record>;

/// One language's book, once built, as far as comparing it with another needs.
pub struct Edition {
    language: Language,
    records: Records,
}

/// Where an exported book that has no site behind it sends the links that need one.
const NEEDS_SERVER: &str = "needs-server";

struct Work {
    site: Site,
    words: Words,
    records: Records,
    /// Pages in the book's frame but outside its contents: name, title and HTML.
    loose: Vec<(String, String, String)>,
}

struct Directives(Rc<RefCell<Work>>);

impl Preprocessor for Directives {
    fn name(&self) -> &str {
        "siembra"
    }

    fn run(&self, _: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let work = &mut *self.0.borrow_mut();
        // mdBook visits a chapter's children first, which is as good an order as any.
        book.for_each_chapter_mut(|page| {
            let file = page.path.as_deref().and_then(Path::file_stem);
            let file = file.unwrap_or_default().to_string_lossy().into_owned();
            let (text, record) = chapter::expand(&mut work.site, &work.words, &file, &page.content);
            page.content = text;
            work.records.insert(file, record);
        });
        book.push_item(Chapter::new(
            "",
            "<div>@@0@@</div>".into(),
            "loose.md",
            Vec::new(),
        ));
        Ok(book)
    }
}

/// Drops the chapters that are not wanted. One with a wanted child stays as a draft, with no page.
fn keep(items: &mut Vec<SummaryItem>, wanted: &impl Fn(&Path) -> bool) {
    for item in std::mem::take(items) {
        if let SummaryItem::Link(mut link) = item {
            keep(&mut link.nested_items, wanted);
            link.location.take_if(|path| !wanted(path));
            if link.location.is_some() || !link.nested_items.is_empty() {
                items.push(SummaryItem::Link(link));
            }
        }
    }
}

pub fn build(site: &mut Site, language: Language, plan: &Plan) -> Result<Edition> {
    let code = language.code();
    let source = std::path::absolute(plan.sources.join(code))?;
    let rendered = std::path::absolute(plan.scratch.join(code))?;
    let listing = fs::read_to_string(source.join("SUMMARY.md"))?;
    let mut summary = mdbook_summary::parse_summary(&listing)?;
    for items in [
        &mut summary.prefix_chapters,
        &mut summary.numbered_chapters,
        &mut summary.suffix_chapters,
    ] {
        keep(items, &|path| {
            plan.wants(path) && source.join(path).exists()
        });
    }
    let mut config = Config::from_disk("book/book.toml")?;
    config.book.src = source;
    config.book.language = Some(code.into());
    config.build.build_dir.clone_from(&rendered);
    let mut book = MDBook::load_with_config_and_summary("book", config, summary)?;
    let entries = contents::entries(&book.book.items);

    let words = Words::load(language)?;
    let mut loose = vec![(
        NEEDS_SERVER.to_owned(),
        words.get("needs-server-title")?,
        words.get("needs-server-page")?,
    )];
    for game in catalog::games().filter(|game| plan.wants(Path::new(game.id))) {
        let title = words.with("sheet-title", &[("game", &game.name().text(language))])?;
        let html =
            sheet::draw(site, &words, game).with_context(|| format!("the sheet of {}", game.id))?;
        loose.push((format!("sheet-{}", game.id), title, html));
    }
    let work = Rc::new(RefCell::new(Work {
        site: std::mem::take(site),
        words,
        records: Records::new(),
        loose,
    }));
    book.with_preprocessor(Directives(work.clone())).build()?;

    let work = &mut *work.borrow_mut();
    work.frame_pages(&rendered, &entries)?;
    for link in work.records.values().flat_map(|record| &record.links) {
        let listed = listing.contains(&format!("({}.md)", link.chapter));
        link.check(&mut work.site, listed);
    }
    *site = std::mem::take(&mut work.site);
    let records = std::mem::take(&mut work.records);
    Ok(Edition { language, records })
}

impl Work {
    fn frame_pages(&mut self, rendered: &Path, entries: &[Entry]) -> Result<()> {
        let language = self.words.language;
        let order = contents::in_order(entries);
        let read = |file: &str| fs::read_to_string(rendered.join(format!("{file}.html")));
        let (mut pages, mut sections) = (Vec::new(), Vec::new());
        for entry in &order {
            let (html, record) = (read(&entry.file)?, &self.records[&entry.file]);
            sections.extend(search::sections(
                &entry.file,
                &entry.title,
                &record.description,
                &html,
            ));
            pages.push((
                &entry.file,
                &entry.title,
                &entry.number[..],
                &record.description,
                &record.slots[..],
                html,
            ));
        }
        let blank = read("loose")?;
        for (file, title, html) in &self.loose {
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
            "window.bookSections = {};",
            serde_json::to_string(&sections)?
        );
        let mut known = super::theme::share(&mut self.site)?;
        known.insert("index".into(), self.site.share("js", index));
        known.insert("all-contents".into(), contents::list(entries, None));
        for (file, title, number, description, slots, html) in pages {
            let mut page = String::new();
            for (position, part) in html.split("@@").enumerate() {
                let slot = part.parse().ok().and_then(|index: usize| slots.get(index));
                match part {
                    _ if position % 2 == 0 => page += &scrollable_tables(part, &self.words)?,
                    _ if slot.is_some() => page.extend(slot.map(String::as_str)),
                    "file" => page += file,
                    "title" => page += &escape(title),
                    "number" => page += number,
                    "description" => page += &escape(description),
                    "contents" => page += &contents::list(entries, Some(file)),
                    "pager" => page += &contents::pager(&order, file, &self.words)?,
                    "alternates" => page += &languages::alternates(file),
                    "language-links" => page += &languages::header_links(file, language),
                    "app" => page += links::APP,
                    _ => {
                        if !known.contains_key(part) {
                            known.insert(part.to_owned(), self.words.get(part)?);
                        }
                        page += &known[part];
                    }
                }
            }
            self.site
                .files
                .insert(format!("{}/{file}.html", language.code()), page);
        }
        self.site.chapters = order.iter().map(|entry| entry.file.clone()).collect();
        Ok(())
    }
}

/// A table wider than a phone scrolls, so a keyboard must be able to reach it.
fn scrollable_tables(html: &str, words: &Words) -> Result<String> {
    const WRAPPER: &str = r#"<div class="table-wrapper">"#;
    // The policy forbids the style attribute that mdBook aligns a column with.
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
pub fn compare(site: &mut Site, ours: &Edition, theirs: &Edition) {
    for (file, record) in &ours.records {
        let their_file = format!("book/{}/{file}.md", theirs.language.code());
        let Some(twin) = theirs.records.get(file) else {
            let spot = Spot {
                language: ours.language,
                file: file.clone(),
                line: 1,
            };
            site.fault(
                &spot,
                format!("the other language lacks this chapter, {their_file}"),
            );
            continue;
        };
        let mut unmatched: Vec<_> = twin.skeleton.iter().map(|(bone, _)| bone).collect();
        for (bone, spot) in &record.skeleton {
            match unmatched.iter().position(|other| *other == bone) {
                Some(index) => drop(unmatched.remove(index)),
                None => site.fault(
                    spot,
                    format!("the other language lacks {bone}, in {their_file}"),
                ),
            }
        }
    }
}
