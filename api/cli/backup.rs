use std::path::PathBuf;

use clap::Args;

use super::database::DatabaseOption;
use crate::db::backup;

#[derive(Args)]
pub struct Options {
    /// The backup, which is one SQLite file whichever database it is of
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseOption,
}

pub async fn save(options: Options) -> anyhow::Result<()> {
    let database = options.database.location()?;
    backup::save(&database, &options.file).await?;
    println!("Saved {database} as {}", options.file.display());
    Ok(())
}

pub async fn restore(options: Options) -> anyhow::Result<()> {
    let database = options.database.location()?;
    backup::restore(&options.file, &database).await?;
    println!("Restored {} to {database}", options.file.display());
    println!("Restart any instance that is already running on it.");
    Ok(())
}
