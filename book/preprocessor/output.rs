//! What building the books produces: their files, the faults found, and tables for the server.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use mdbook_core::utils::fs;
use siembra_engine::Language;
use siembra_engine::solve::Analysis;

use super::situation::Situation;
use super::syntax::Arguments;

#[derive(Default)]
pub struct Output {
    /// Holds a folder of chapters for each language.
    pub sources: PathBuf,
    /// The text of each file, by its path below `/book/`.
    pub files: BTreeMap<String, String>,
    /// The positions that a reader may play against the computer, by id. Each is the game, its
    /// rules as JSON, and the position.
    pub positions: BTreeMap<String, [String; 3]>,
    /// For each exercise, the chapter that teaches it.
    pub lessons: BTreeMap<&'static str, String>,
    /// The chapters, in reading order.
    pub chapters: Vec<String>,
    /// Every language states the same values, so these two caches work each out only once.
    pub values: HashMap<(String, Situation, Arguments), String>,
    pub analyses: HashMap<Situation, Analysis>,
    pub check_slow_values: bool,
    pub faults: Vec<String>,
    /// A warning for each directive that took long enough to slow the build.
    pub slow_directives: Vec<String>,
}

/// A line of a chapter's source file.
#[derive(Clone)]
pub struct Location {
    pub language: Language,
    pub file: String,
    pub line: usize,
}

impl std::fmt::Display for Location {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (language, file, line) = (self.language.code(), &self.file, self.line);
        write!(formatter, "book/{language}/{file}.md:{line}")
    }
}

impl Output {
    pub fn fault(&mut self, location: &Location, what: impl std::fmt::Display) {
        self.faults.push(format!("{location}: {what:#}"));
    }

    /// Adds a file that every language shares, and returns its address relative to a chapter. It is
    /// named by a hash of its text, so a browser can cache it for ever.
    pub fn add_shared_file(&mut self, extension: &str, text: String) -> String {
        let path = format!("shared/{}.{extension}", fingerprint(&text));
        let address = format!("../{path}");
        self.files.insert(path, text);
        address
    }

    pub fn fail_on_faults(&self) -> Result<()> {
        if !self.faults.is_empty() {
            bail!("{}", self.faults.join("\n"));
        }
        Ok(())
    }

    pub fn write_files(&self, folder: &Path) -> Result<()> {
        let mut files = self.files.iter();
        files.try_for_each(|(path, text)| fs::write(folder.join(path), text))
    }

    /// Writes all the files as one text, with Rust tables that index it. That compiles far faster
    /// than embedding each board as a file of its own.
    pub fn write_bundle(&self, folder: &Path) -> Result<()> {
        let (mut text, mut table) = (String::new(), String::new());
        for (path, file) in &self.files {
            writeln!(
                table,
                "({path:?}, {}..{}),",
                text.len(),
                text.len() + file.len()
            )?;
            text += file;
        }
        let positions: Vec<_> = self.positions.iter().collect();
        let lessons: Vec<_> = self.lessons.iter().collect();
        let code = format!(
            "pub static FILES: &[(&str, std::ops::Range<usize>)] = &[\n{table}];\n\
             static POSITIONS: &[(&str, [&str; 3])] = &{positions:?};\n\
             static LESSONS: &[(&str, &str)] = &{lessons:?};\n\
             static CHAPTERS: &[&str] = &{:?};\n\
             pub static EDITION: &str = {:?};\n",
            self.chapters,
            fingerprint(&text),
        );
        fs::write(folder.join("book.txt"), text)?;
        fs::write(folder.join("book.rs"), code)
    }
}

/// The FNV-1a hash. Do not change it: the ids of the book's positions are made with it, and people
/// keep links that contain them.
pub fn fingerprint(text: &str) -> String {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for &byte in text.as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{hash:016x}")
}
