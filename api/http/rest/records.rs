//! Routes for the record boards.

use super::prelude::*;
use crate::records::{self, BoardFilter, EntryChange, NewEntry, RecordBoard, RecordEntry};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_record_boards)
        .service(list_record_entries)
        .service(create_record_entry)
        .service(change_record_entry)
        .service(remove_record_entry);
}

/// List the open problems and their published records
#[utoipa::path(tag = "records", operation_id = "list_record_boards", security(()), params(Paging),
    responses((status = 200, description = "In the order of the course", body = List<RecordBoard>)))]
#[get("/record-boards")]
async fn list_record_boards(reader: Reader, paging: Paging) -> Reply {
    paging.reply(records::boards(reader.0), |board| board.exercise)
}

/// Read the site's record board, or a class's
#[utoipa::path(tag = "records", operation_id = "list_record_entries", security((), ("bearer" = [])), params(BoardFilter, Paging),
    responses((status = 200, description = "The best first, then the earliest; the site's has 100 places", body = List<RecordEntry>)))]
#[get("/record-boards/{exercise}/entries")]
async fn list_record_entries(
    app: Data<App>,
    caller: Caller,
    exercise: Path<String>,
    which: Query<BoardFilter>,
    paging: Paging,
) -> Reply {
    let all = records::entries(&app, caller.0.as_ref(), &exercise, &which.read()?).await?;
    paging.reply(all, |entry| &entry.id)
}

/// Send in a line, which the engine verifies
#[utoipa::path(tag = "records", operation_id = "create_record_entry", security((), ("bearer" = [])), request_body = NewEntry,
    responses((status = 201, description = "The entry; the first one, if its sender has sent that line before", body = RecordEntry)))]
#[post("/record-boards/{exercise}/entries")]
async fn create_record_entry(
    app: Data<App>,
    caller: Caller,
    exercise: Path<String>,
    body: Body<NewEntry>,
) -> Reply {
    created(records::enter(&app, caller.0.as_ref(), &exercise, body.read()?).await?)
}

/// Allow a student's name on the site's board, or approve a visitor's entry
#[utoipa::path(tag = "records", operation_id = "change_record_entry", request_body = EntryChange,
    responses((status = 200, description = "The entry as it is now", body = RecordEntry)))]
#[patch("/record-entries/{id}")]
async fn change_record_entry(
    app: Data<App>,
    actor: Actor,
    id: Path<RecordId>,
    body: Body<EntryChange>,
) -> Reply {
    ok(records::change(&app, &actor, &id, body.read()?).await?)
}

/// Take an entry down
#[utoipa::path(tag = "records", operation_id = "remove_record_entry",
    responses((status = 204, description = "It is on no board")))]
#[delete("/record-entries/{id}")]
async fn remove_record_entry(app: Data<App>, actor: Actor, id: Path<RecordId>) -> Reply {
    records::remove(&app, &actor, &id).await?;
    no_content()
}
