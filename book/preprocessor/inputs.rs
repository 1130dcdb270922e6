//! The files that the books are built from, so that a build can tell when none has changed.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::theme;

/// A line for each input, with its size and when it was changed. `tool` is this program, which
/// contains the engine and its messages.
pub fn describe(tool: &Path) -> Result<String> {
    let mut lines = String::new();
    for path in [tool.to_owned(), "book".into()] {
        add_lines(&mut lines, &path)?;
    }
    for path in theme::site_files() {
        add_lines(&mut lines, &path)?;
    }
    Ok(lines)
}

fn add_lines(lines: &mut String, path: &Path) -> Result<()> {
    // An editor's lock file may be a link to nowhere, and is no input.
    let Ok(metadata) = path.metadata() else {
        return Ok(());
    };
    if metadata.is_file() {
        let (size, changed) = (metadata.len(), metadata.modified()?);
        return Ok(writeln!(lines, "{} {size} {changed:?}", path.display())?);
    }
    let entries = path.read_dir();
    let entries = entries.with_context(|| format!("cannot read {}", path.display()))?;
    let mut paths = Vec::new();
    for entry in entries {
        paths.push(entry?.path());
    }
    paths.sort();
    paths.iter().try_for_each(|path| add_lines(lines, path))
}
