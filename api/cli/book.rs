use std::path::PathBuf;

use clap::Subcommand;

use crate::app::PublicUrl;
use crate::book::export;

#[derive(Subcommand)]
pub enum Command {
    /// Write the book, in every language, as a static site for any web host or a USB stick
    Export {
        /// The folder to write to; it is made if need be
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// A running Siembra, for the links to play and for the exercises in the chapters
        #[arg(long, value_name = "URL")]
        app_url: Option<PublicUrl>,
        /// Where the folder will be published, so that search engines get a sitemap
        #[arg(long, value_name = "URL")]
        book_url: Option<PublicUrl>,
    },
}

pub fn run(command: Command) -> anyhow::Result<()> {
    let Command::Export {
        folder,
        app_url,
        book_url,
    } = command;
    let [app_url, book_url] = [app_url, book_url].map(|url| url.map(|url| url.link("")));
    export::write(&folder, app_url.as_deref(), book_url.as_deref())?;
    println!("Open {}", folder.join("index.html").display());
    Ok(())
}
