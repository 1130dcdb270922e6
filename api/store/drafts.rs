//! The unsent answer that is kept with each task.

use super::{Db, sql};
use crate::error::Result;
use crate::time::Time;

pub async fn save(db: &mut Db, id: &str, draft: Option<&str>) -> Result<u64> {
    sql!(
        "UPDATE tasks SET draft = $2, drafted_at = $3 WHERE id = $1",
        id,
        draft,
        Time::now()
    )
    .run(db)
    .await
}
