//! Answers that a student has saved and not yet sent.

use super::input;
use super::work::Work;
use crate::app::App;
use crate::auth::Actor;
use crate::error::Result;
use crate::store::drafts;

/// Keeps an unsent answer, for any device on which the student signs in. A blank one clears it.
pub async fn save(app: &App, actor: &Actor, id: &str, answer: &str) -> Result<()> {
    let (work, task) = Work::of_own_task(&mut app.db.reader().await?, actor, id).await?;
    work.require_open(&task)?;
    let draft = input::prose("answer", Some(answer))?;
    let mut tx = app.db.write().await?;
    drafts::save(&mut tx, id, draft.as_deref()).await?;
    tx.commit().await
}
