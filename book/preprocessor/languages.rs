//! The links between the books of different languages.

use anyhow::Result;
use siembra_engine::Language;

use super::words::{Words, escape};

/// Tells search engines where a page is in every language.
pub fn alternates(file: &str) -> String {
    let links = Language::ALL.map(|language| {
        let code = language.code();
        format!(r#"<link rel="alternate" href="../{code}/{file}.html" hreflang="{code}">"#)
    });
    links.join("\n")
}

/// The header's links to the same page in each other language.
pub fn header_links(file: &str, current: Language) -> String {
    let link = |other: Language| {
        let (code, name) = (other.code(), escape(other.name()));
        format!(
            r#"<a class="language" href="../{code}/{file}.html" lang="{code}" hreflang="{code}">{name}</a>"#
        )
    };
    current.others().map(link).collect::<Vec<_>>().join("\n")
}

/// A button to each book, for the front page of an export, which is in the default language.
pub fn front_page_links() -> Result<String> {
    let mut links = Vec::new();
    for language in Language::menu() {
        let (code, title) = (language.code(), Words::load(language)?.get("book-title")?);
        let lang = if language == Language::default() {
            String::new()
        } else {
            format!(r#" lang="{code}""#)
        };
        links.push(format!(
            r#"<a class="button large" href="{code}/index.html"{lang} hreflang="{code}">{title}</a>"#
        ));
    }
    Ok(links.join("\n"))
}
