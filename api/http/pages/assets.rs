//! Stylesheets, scripts and pictures, built into the program.

use std::collections::HashMap;
use std::sync::LazyLock;

use actix_web::web::{Bytes, Path, ServiceConfig};
use actix_web::{HttpRequest, get};
use rust_embed::Embed;

use super::response::PageResult;
use crate::error::Error;
use crate::http::static_file::StaticFile;
use crate::secret;

#[derive(Embed)]
#[folder = "api/http/pages/assets"]
struct Files;

/// These come first in `site.css`, so that every other stylesheet can build on them.
const FOUNDATION: [&str; 5] = [
    "tokens.css",
    "base.css",
    "frame.css",
    "forms.css",
    "components.css",
];

static SERVED: LazyLock<HashMap<String, StaticFile>> = LazyLock::new(|| {
    let read = |name: &str| Files::get(name).map(|file| file.data).unwrap_or_default();
    let others =
        Files::iter().filter(|name| name.ends_with(".css") && !FOUNDATION.contains(&&**name));
    let styles = FOUNDATION.into_iter().map(Into::into).chain(others);
    let site = styles.map(|name| read(&name)).collect::<Vec<_>>().concat();
    Files::iter()
        .map(|name| (name.to_string(), Bytes::from_owner(read(&name))))
        .chain([("site.css".to_owned(), site.into())])
        .map(|(name, contents)| (name.clone(), StaticFile::new(&name, &VERSION, contents)))
        .collect()
});

/// A hash of all the files. Pages add it to each address, so that browsers can cache for ever.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Files::iter().filter_map(|name| Files::get(&name));
    let hashes: Vec<u8> = files.flat_map(|file| file.metadata.sha256_hash()).collect();
    secret::hash(hashes).chars().take(10).collect()
});

pub fn routes(config: &mut ServiceConfig) {
    config.service(asset);
}

#[get("/assets/{name:.+}")]
async fn asset(request: HttpRequest, name: Path<String>) -> PageResult {
    let file = SERVED.get(&*name).ok_or_else(Error::not_found)?;
    let is_versioned = request.query_string().strip_prefix("v=") == Some(&*VERSION);
    Ok(file.reply(&request, is_versioned))
}
