//! The links that `serve --demo` prints.

use super::prelude::*;
use crate::demo;

pub fn routes(config: &mut ServiceConfig) {
    config.service(enter);
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct DemoQuery {
    r#as: String,
}

#[get("/demo")]
async fn enter(page: Page) -> PageResult {
    let query: DemoQuery = page.query().parse()?;
    let session = demo::sign_in(page.app(), &query.r#as).await?;
    Ok(page.enter(&session, "").await?)
}
