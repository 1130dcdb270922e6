//! The `--database` option, which several commands share.

use anyhow::Context;
use clap::Args;

use crate::db::Location;

#[derive(Args)]
pub struct DatabaseOption {
    /// sqlite://PATH or postgres://… [default: a SQLite file in your data folder]
    #[arg(
        long,
        env = "SIEMBRA_DATABASE",
        value_name = "URL",
        hide_env_values = true
    )]
    database: Option<String>,
}

impl DatabaseOption {
    pub fn location(&self) -> anyhow::Result<Location> {
        if let Some(url) = &self.database {
            return url.parse();
        }
        let folders = directories::ProjectDirs::from("", "", "siembra")
            .context("you have no data folder; name a database with --database")?;
        Ok(Location::Sqlite(folders.data_dir().join("siembra.db")))
    }
}
