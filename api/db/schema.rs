//! Bringing a database up to this release.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection};

use super::location::Location;
use super::snapshot::snapshot;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

pub(super) async fn migrate(db: &mut AnyConnection, location: &Location) -> anyhow::Result<()> {
    let failed = "cannot migrate the database";
    let Location::Sqlite(file) = location else {
        version(db).await?;
        return MIGRATOR.run(db).await.context(failed);
    };
    // sqlx locks PostgreSQL against another process that starts at the same moment, but not SQLite.
    let mut lock = db.begin_with("BEGIN IMMEDIATE").await?;
    if let Some(found) = version(&mut lock).await?.filter(|found| *found < latest()) {
        keep_copy(location, file, found)
            .await
            .context("cannot copy the database, so it was not migrated")?;
    }
    MIGRATOR.run(&mut *lock).await.context(failed)?;
    lock.commit().await.context(failed)
}

async fn keep_copy(location: &Location, file: &Path, version: i64) -> anyhow::Result<()> {
    let mut name = file.as_os_str().to_owned();
    name.push(format!(".schema-{version}"));
    let copy = PathBuf::from(name);
    let mut reader = location.connect().await?;
    snapshot(&mut reader, &copy).await?;
    tracing::info!(copy = %copy.display(), "the database was copied before migrating");
    Ok(reader.close().await?)
}

fn latest() -> i64 {
    let versions = MIGRATOR.iter().map(|migration| migration.version);
    versions.max().unwrap_or_default()
}

/// The last migration applied; `None` if Siembra has never used it. A newer release's is an error.
pub(super) async fn version(db: &mut AnyConnection) -> anyhow::Result<Option<i64>> {
    let has_record = match db.backend_name() {
        "SQLite" => "SELECT COUNT(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'",
        _ => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
    };
    let records: i64 = sqlx::query_scalar(has_record).fetch_one(&mut *db).await?;
    if records == 0 {
        return Ok(None);
    }
    let text = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
    let found: i64 = sqlx::query_scalar(text).fetch_one(db).await?;
    ensure!(
        found <= latest(),
        "this database belongs to a newer release of Siembra; it was left untouched"
    );
    Ok(Some(found))
}
