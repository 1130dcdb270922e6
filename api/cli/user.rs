use anyhow::{Context, ensure};
use clap::{Subcommand, ValueEnum};

use super::database::DatabaseOption;
use crate::db;
use crate::db::{Database, Db, Location, settings};
use crate::id::AccountId;
use crate::identity::actor::AccountRole;
use crate::identity::{accounts, passwords, store};

pub const LAST_PUBLIC_URL: &str = "last_public_url";

#[derive(Subcommand)]
pub enum Command {
    /// Create an account, and print a one-time link that sets its password
    Add {
        /// The user name
        name: String,
        #[arg(long, default_value = "teacher")]
        role: NewRole,
        /// Print only an API token instead
        #[arg(long)]
        token: bool,
        #[command(flatten)]
        database: DatabaseOption,
    },
    /// Print a one-time link that sets a new password
    Reset {
        /// The user name
        name: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NewRole {
    /// May create classes
    Teacher,
    /// May also run the site
    Admin,
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    let (Command::Add { database, .. } | Command::Reset { database, .. }) = &command;
    let location = database.location()?;
    if let (Command::Reset { .. }, Location::Sqlite(file)) = (&command, &location) {
        ensure!(
            file.is_file(),
            "there is no file {}; name the site's database with --database",
            file.display()
        );
    }
    let database = Database::open(&location).await?;
    let mut tx = database.write().await?;
    let output = match command {
        Command::Add {
            name, role, token, ..
        } => {
            let role = match role {
                NewRole::Teacher => AccountRole::Teacher,
                NewRole::Admin => AccountRole::Admin,
            };
            let account = accounts::create(&mut tx, &name, None, role, None).await?;
            if token {
                accounts::issue_token(&mut tx, &account.id, "siembra user add")
                    .await?
                    .token
            } else {
                reset_link(&mut tx, &account.id).await?
            }
        }
        Command::Reset { name, .. } => {
            let account = store::accounts::by_username_key(&mut tx, &accounts::username_key(&name))
                .await?
                .with_context(|| format!("no account has the user name {name} in {location}"))?;
            reset_link(&mut tx, &account.id).await?
        }
    };
    db::commit(tx).await?;
    database.close().await;
    println!("{output}");
    Ok(())
}

async fn reset_link(db: &mut Db, account_id: &AccountId) -> anyhow::Result<String> {
    let site = settings::get(db, LAST_PUBLIC_URL).await?;
    let path = passwords::reset_path(db, account_id, None).await?;
    Ok(format!(
        "{}{path}",
        site.as_deref().unwrap_or("http://127.0.0.1:8080")
    ))
}
