//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use sqlx::{AnyConnection, Connection};

/// It is displayed without its password.
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    /// One connection, which neither creates nor migrates anything.
    pub(super) async fn connect(&self) -> anyhow::Result<AnyConnection> {
        match self {
            Self::Sqlite(file) => connect_to_file(file, "rw").await,
            Self::Postgres(url) => connect(url)
                .await
                .map_err(|cause| anyhow!("cannot connect to {self}: {cause}")),
        }
    }
}

pub(super) async fn read_only(file: &Path) -> anyhow::Result<AnyConnection> {
    connect_to_file(file, "ro").await
}

async fn connect_to_file(file: &Path, mode: &str) -> anyhow::Result<AnyConnection> {
    ensure!(file.is_file(), "there is no file {}", file.display());
    connect(&sqlite_url(file, mode))
        .await
        .map_err(|cause| anyhow!("cannot open {}: {cause}", file.display()))
}

async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let connecting = tokio::time::timeout(Duration::from_secs(20), AnyConnection::connect(url));
    connecting.await.map_err(std::io::Error::from)?
}

/// The path is escaped entirely, so that a space or a drive letter is not taken for part of a URL.
pub(super) fn sqlite_url(file: &Path, mode: &str) -> String {
    let path = file.to_string_lossy();
    let escaped: String = path.bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("sqlite:{escaped}?mode={mode}")
}

/// A misspelt `sslmode` must not pass unnoticed, and sqlx's own warning quotes the value.
fn warn_of_unknown_parameters(url: &str) {
    const KNOWN: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert sslkey \
        ssl-key statement-cache-capacity host hostaddr port dbname user password application_name options";
    let query = url.split_once('?').map_or("", |(_, query)| query);
    for (name, _) in url::form_urlencoded::parse(query.as_bytes()) {
        let stem = name.split('[').next();
        if !KNOWN.split(' ').any(|known| Some(known) == stem) {
            tracing::warn!(%name, "this parameter of the database's address is ignored");
        }
    }
}

impl FromStr for Location {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> anyhow::Result<Self> {
        match url.split_once("://") {
            Some(("sqlite", path)) => {
                let path = path.split_once('?').map_or(path, |(path, _options)| path);
                if path.is_empty() || path == ":memory:" {
                    bail!("a SQLite database needs a file, as in sqlite://siembra.db");
                }
                Ok(Self::Sqlite(std::path::absolute(path)?))
            }
            Some(("postgres" | "postgresql", _)) => {
                warn_of_unknown_parameters(url);
                Ok(Self::Postgres(url.to_owned()))
            }
            _ => bail!("the database must be sqlite://PATH or postgres://USER@HOST/NAME"),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => write!(f, "sqlite://{}", file.display()),
            Self::Postgres(url) => match url::Url::parse(url) {
                Ok(url) => {
                    let host = url.host_str().unwrap_or_default();
                    write!(f, "postgres://{host}{}", url.path())
                }
                Err(_) => f.write_str("PostgreSQL"),
            },
        }
    }
}

/// The file holds pupils' names and marks, so only its owner may read it. SQLite's other files follow suit.
pub(super) fn create_private(file: &Path) -> std::io::Result<()> {
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
