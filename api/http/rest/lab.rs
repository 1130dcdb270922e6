//! Routes for the laboratory.

use super::prelude::*;
use crate::http::download::download;
use crate::lab::{self, PublishedView, SweepRequest, SweepView};

pub fn routes(config: &mut ServiceConfig) {
    config.service(list).service(sweep).service(export);
}

/// List the book's sweeps, which anyone may run
#[utoipa::path(tag = "laboratory", operation_id = "list_sweeps", params(Paging),
    responses((status = 200, description = "In the order of the course", body = List<PublishedView>)))]
#[get("/sweeps")]
async fn list(reader: Reader, paging: Paging) -> Reply {
    paging.reply(lab::published(reader.0), |it| it.id)
}

/// Solve a game's start as one or two options vary
///
/// A table has at most 400 cells. Any cell outside the book's sweeps needs the same permission as
/// `analysis`.
#[utoipa::path(tag = "laboratory", operation_id = "sweep", request_body = SweepRequest, security((), ("bearer" = [])),
    responses((status = 200, description = "The table, as far as it has been solved", body = SweepView)))]
#[post("/games/{game}/sweep")]
async fn sweep(
    app: Data<App>,
    game: Path<String>,
    caller: Caller,
    body: Body<SweepRequest>,
) -> Reply {
    let experiment = lab::run(&app, caller.0.as_ref(), &game, body.read()?).await?;
    ok(experiment.view())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct Wording {
    /// Gives the page's file, with headings and values in the language of `Accept-Language`.
    in_words: Option<bool>,
}

/// Download a sweep
///
/// Waits up to 20 seconds for cells that are still pending.
#[utoipa::path(tag = "laboratory", operation_id = "export_sweep", params(Wording), request_body = SweepRequest, security((), ("bearer" = [])),
    responses((status = 200, description = "A line for each cell", content_type = "text/csv", body = String)))]
#[post("/games/{game}/sweep.csv")]
async fn export(
    app: Data<App>,
    game: Path<String>,
    caller: Caller,
    reader: Reader,
    wording: Query<Wording>,
    body: Body<SweepRequest>,
) -> Reply {
    let language = (wording.read()?.in_words == Some(true)).then_some(reader.0);
    let file = lab::export(&app, caller.0.as_ref(), &game, body.read()?, language).await?;
    Ok(download(file))
}
