//! What both books gather as they are built: files, faults, and what the program needs to know.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use mdbook_core::utils::fs;
use siembra_engine::Language;
use siembra_engine::solve::Analysis;

use super::place::Place;
use super::syntax::Arguments;

#[derive(Default)]
pub struct Site {
    /// Holds a folder of chapters for each language.
    pub sources: PathBuf,
    /// By path below `/book/`.
    pub files: BTreeMap<String, String>,
    /// By id: the game, its rules as JSON, and a position from which the opponent will play.
    pub positions: BTreeMap<String, [String; 3]>,
    /// For each exercise, the chapter that teaches it.
    pub lessons: BTreeMap<&'static str, String>,
    /// The chapters, in reading order.
    pub chapters: Vec<String>,
    /// The second book states what the first did, so nothing is worked out twice.
    pub facts: HashMap<(String, Place, Arguments), String>,
    pub analyses: HashMap<Place, Analysis>,
    pub thorough: bool,
    pub faults: Vec<String>,
    /// Directives that keep every build waiting.
    pub laggards: Vec<String>,
}

#[derive(Clone)]
pub struct Spot {
    pub language: Language,
    pub file: String,
    pub line: usize,
}

impl std::fmt::Display for Spot {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (language, file, line) = (self.language.code(), &self.file, self.line);
        write!(formatter, "book/{language}/{file}.md:{line}")
    }
}

impl Site {
    pub fn fault(&mut self, spot: &Spot, what: impl std::fmt::Display) {
        self.faults.push(format!("{spot}: {what:#}"));
    }

    /// Stores a file that both books share under a name drawn from its text, so that it can be
    /// cached for ever, and gives its address from a chapter.
    pub fn share(&mut self, extension: &str, text: String) -> String {
        let path = format!("shared/{}.{extension}", fingerprint(&text));
        let address = format!("../{path}");
        self.files.insert(path, text);
        address
    }

    pub fn sound(&self) -> Result<()> {
        if !self.faults.is_empty() {
            bail!("{}", self.faults.join("\n"));
        }
        Ok(())
    }

    pub fn write_files(&self, folder: &Path) -> Result<()> {
        let mut files = self.files.iter();
        files.try_for_each(|(path, text)| fs::write(folder.join(path), text))
    }

    /// One text and a table of its parts compile far faster than an embedded file for each board.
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
            "static FILES: &[(&str, std::ops::Range<usize>)] = &[\n{table}];\n\
             static POSITIONS: &[(&str, [&str; 3])] = &{positions:?};\n\
             static LESSONS: &[(&str, &str)] = &{lessons:?};\n\
             static CHAPTERS: &[&str] = &{:?};\n\
             static EDITION: &str = {:?};\n",
            self.chapters,
            fingerprint(&text),
        );
        fs::write(folder.join("book.txt"), text)?;
        fs::write(folder.join("book.rs"), code)
    }
}

/// FNV-1a, which never changes: the ids of the book's positions end up in people's links.
pub fn fingerprint(text: &str) -> String {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for &byte in text.as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{hash:016x}")
}
