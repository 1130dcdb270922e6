//! Languages are data: every one has every message, and no code names any but the default.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use siembra_engine::Language;

use crate::harness::{Site, files};

const MESSAGE_FOLDERS: [&str; 3] = ["engine/messages", "api/messages", "book/messages"];
const SOURCE_FOLDERS: [&str; 5] = [
    "engine/src",
    "api",
    "templates",
    "book/preprocessor",
    "book/theme",
];

fn keys(folder: &str, language: Language) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for file in files(&Path::new(folder).join(language.code())) {
        for line in fs::read_to_string(&file).unwrap().lines() {
            if let Some((key, _)) = line
                .split_once(" =")
                .filter(|_| !line.starts_with([' ', '#']))
            {
                assert!(
                    keys.insert(key.to_owned()),
                    "{key} is defined again in {file:?}"
                );
            }
        }
    }
    keys
}

#[test]
fn every_message_exists_once_in_each_language() {
    for folder in MESSAGE_FOLDERS {
        let expected = keys(folder, Language::default());
        for language in Language::default().others() {
            let found = keys(folder, language);
            let lone: Vec<_> = expected.symmetric_difference(&found).collect();
            assert!(
                lone.is_empty(),
                "{folder}/{language:?} lacks or adds {lone:?}"
            );
        }
    }
}

/// Whether a line of code has the language's name, or its code as a string, a folder, a query's
/// value or one choice of a pattern.
fn names(line: &str, language: Language) -> bool {
    let line = line.trim_start();
    if ["//", "/*", "* "].iter().any(|it| line.starts_with(it)) {
        return false;
    }
    let is_code = |(at, code): (usize, &str)| {
        let (before, after) = (&line[..at], &line[at + code.len()..]);
        // The encoding detector takes a country's domain, as bytes, which is not a language.
        !before.ends_with("b\"")
            && before.ends_with(['"', '\'', '`', '/', '|', '=', '('])
            && after.starts_with(['"', '\'', '`', '/', '|', '&', ')', '}', '-'])
    };
    line.contains(language.name()) || line.match_indices(language.code()).any(is_code)
}

#[test]
fn no_code_names_a_language_but_the_default() {
    let mut found = Vec::new();
    for file in SOURCE_FOLDERS.iter().flat_map(|it| files(Path::new(it))) {
        if file.ends_with("tests.rs") || file.extension().is_some_and(|it| it == "ftl") {
            continue;
        }
        let source = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        let without_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (number, line) in (1..).zip(without_tests.lines()) {
            if Language::default().others().any(|it| names(line, it)) {
                found.push(format!("{}:{number}: {}", file.display(), line.trim()));
            }
        }
    }
    assert!(found.is_empty(), "move these to messages: {found:#?}");
}

#[test]
fn the_check_finds_each_way_of_naming_a_language() {
    let spanish = Language::from_code("es").unwrap();
    for line in [
        r#"Language::from_code("es")"#,
        r#"<a href="../es/index.html">"#,
        r#"<a href="?lang=es">"#,
        "<option>Español</option>",
        "^(en|es)$",
        "if (lang === 'es-ES')",
        "p:lang(es) {",
    ] {
        assert!(names(line, spanish), "{line}");
    }
    assert!(!names(r#"link("games/notes", "excel_es")"#, spanish));
}

#[test]
fn the_site_and_the_book_speak_every_language_and_link_to_the_others() {
    let site = Site::start();
    for language in Language::ALL {
        let code = language.code();
        let reader = site.visitor().with_header("Accept-Language", code);
        for address in ["/games".to_owned(), format!("/book/{code}/wari.html")] {
            let page = reader.fetch(&address).text();
            assert!(page.contains(&format!("<html lang=\"{code}\">")));
            let links = page.matches("<a class=\"language\"").count();
            assert_eq!(links, Language::ALL.len() - 1, "{address}");
            for other in language.others() {
                let link = format!("hreflang=\"{}\">{}</a>", other.code(), other.name());
                assert!(page.contains(&link), "{address} lacks {link}");
            }
        }
        for address in ["/book".to_owned(), format!("/book/{code}")] {
            let reply = reader.fetch(&address);
            assert_eq!(reply.header("location"), format!("/book/{code}/"));
        }
    }
    assert_eq!(site.visitor().fetch("/book/zz").status, 404);
}
