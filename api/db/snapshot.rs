//! Writes a copy of a SQLite database, which appears under its name only once it is complete.

use std::path::Path;

use anyhow::Context;
use sqlx::AnyConnection;
use tempfile::NamedTempFile;

/// Copies a SQLite database, with whatever is still in its write-ahead log.
pub(super) async fn snapshot(source: &mut AnyConnection, file: &Path) -> anyhow::Result<()> {
    let unfinished = unfinished(file)?;
    let path = unfinished.path().to_str();
    let query = sqlx::query("VACUUM INTO $1").bind(path.context("the path is not UTF-8")?);
    let written = query.execute(source).await;
    written.with_context(|| format!("cannot write {}", file.display()))?;
    finish(unfinished, file)
}

/// Only its owner can read it, and it takes its name only once it is complete.
pub(super) fn unfinished(file: &Path) -> anyhow::Result<NamedTempFile> {
    let absolute = std::path::absolute(file)?;
    let folder = absolute.parent().context("a backup needs a file name")?;
    NamedTempFile::with_prefix_in(".siembra-unfinished-", folder)
        .with_context(|| format!("cannot write in {}", folder.display()))
}

pub(super) fn finish(unfinished: NamedTempFile, file: &Path) -> anyhow::Result<()> {
    unfinished.as_file().sync_all()?;
    let folder = unfinished.path().with_file_name("");
    unfinished.persist(file)?;
    if cfg!(unix) {
        std::fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}
