//! Builds the book in every language. The engine draws every board and checks every stated value on the way.
//!
//! Paths are from the repository's root, where both cargo and `book/author` run this.

pub mod author;
mod boxes;
mod chapter;
mod contents;
mod edition;
mod facts;
mod figures;
mod languages;
mod links;
mod markup;
mod place;
mod screenshot;
mod search;
mod sheet;
mod site;
mod syntax;
mod tables;
mod theme;
mod words;

use std::path::{Path, PathBuf};

use anyhow::Result;
use siembra_engine::Language;

use site::Site;

pub struct Plan {
    /// Holds a folder of chapters for each language.
    sources: PathBuf,
    /// Where mdBook may write.
    scratch: PathBuf,
    /// The chapters to build; all of them if empty.
    only: Vec<String>,
    /// Whether to work out the values marked `slow` too.
    thorough: bool,
}

impl Plan {
    fn wants(&self, chapter: &Path) -> bool {
        let is_named = |name: &String| Path::new(name).file_stem() == chapter.file_stem();
        self.only.is_empty() || self.only.iter().any(is_named)
    }

    fn build(&self) -> Result<Site> {
        let mut site = Site {
            sources: self.sources.clone(),
            thorough: self.thorough,
            ..Site::default()
        };
        let default = Language::default();
        let original = edition::build(&mut site, default, self)?;
        let order = site.chapters.clone();
        for language in default.others() {
            let translation = edition::build(&mut site, language, self)?;
            edition::compare(&mut site, &original, &translation);
            edition::compare(&mut site, &translation, &original);
            if site.faults.is_empty() && order != site.chapters {
                site.faults.push(format!(
                    "book/{}/SUMMARY.md:1: the chapters are not in the order of book/{}/SUMMARY.md",
                    language.code(),
                    default.code(),
                ));
            }
        }
        std::fs::remove_dir_all(&self.scratch)?;
        Ok(site)
    }
}

/// Leaves the books where `api/book` includes them from.
pub fn embed() -> Result<()> {
    println!("cargo::rerun-if-changed=book");
    // The tests run this program on chapters with slips in them.
    let tool = std::env::current_exe()?;
    println!("cargo::rustc-env=SIEMBRA_BOOK_TOOL={}", tool.display());
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let plan = Plan {
        sources: "book".into(),
        scratch: out.join("mdbook"),
        only: Vec::new(),
        thorough: false,
    };
    let site = plan.build()?;
    site.sound()?;
    site.write_bundle(&out)
}
