//! The connections to a SQLite file: a few that read, and the one that writes.

mod readers;
mod writer;

use std::path::Path;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};

pub(super) use self::readers::{Lent, Readers};
pub use self::writer::settled;
pub(super) use self::writer::{Turn, Writer};

/// How long a request waits for a connection.
const PATIENCE: Duration = Duration::from_secs(20);

async fn connect(url: &str, pragmas: &'static str) -> sqlx::Result<AnyConnection> {
    let mut connection = AnyConnection::connect(url).await?;
    connection.execute(pragmas).await?;
    Ok(connection)
}

/// It holds pupils' names and marks, so only its owner may read it. SQLite's other files follow suit.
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
