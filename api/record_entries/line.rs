//! What makes an entry: a line that the engine finds to finish, and that the book does not print.

use siembra_engine::exercise::{Exercise, Status, Verdict};

use super::store::{self, Entry};
use crate::classes::store::members::Member;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{MemberId, RecordId};
use crate::secret;
use crate::time::Time;

/// A line that may go on a board.
pub struct RecordLine {
    pub exercise: &'static str,
    answer: String,
    /// The same for its mirror image, and for its moves in any other order.
    pub normal_form: String,
    pub achieved: i64,
}

impl RecordLine {
    /// Only an open problem's verdicts have a best that is not proved.
    pub fn of(exercise: &Exercise, verdict: &Verdict) -> Result<Self> {
        let finishes = matches!(verdict.status, Status::Correct | Status::Partial)
            && verdict.proved == Some(false);
        let invalid = |code| Error::invalid(code).at("answer");
        let refused = |code| invalid(code).saying(verdict.message.clone());
        let achieved = verdict.achieved.filter(|_| finishes);
        match (achieved.zip(exercise.open_problem), &verdict.first_mistake) {
            (Some(_), _) if exercise.is_printed(&verdict.answer) => Err(invalid("line_in_print")),
            (Some((achieved, open)), _) => Ok(Self {
                exercise: exercise.id,
                answer: verdict.answer.clone(),
                normal_form: (open.normal_form)(&verdict.answer),
                achieved: achieved.into(),
            }),
            (None, Some(mistake)) if verdict.status == Status::Illegal => {
                Err(refused("illegal_move").at_step(mistake.step))
            }
            (None, _) => Err(refused("line_unfinished")),
        }
    }

    /// Stores the line unless its sender already has. Returns the entry, and whether it is new.
    pub async fn add(
        self,
        db: &mut Db,
        enrolment_id: Option<&MemberId>,
        name: &str,
    ) -> Result<(Entry, bool)> {
        let sender = enrolment_id.map_or("-", MemberId::as_str);
        let fingerprint = secret::hash(format!("{} {sender} {}", self.exercise, self.normal_form));
        let entry = Entry {
            id: RecordId::generate(),
            exercise: self.exercise.to_owned(),
            enrolment_id: enrolment_id.cloned(),
            class_id: None,
            name: name.to_owned(),
            answer: self.answer,
            achieved: self.achieved,
            is_cleared: false,
            created_at: Time::now(),
        };
        let is_new = store::insert(db, &entry, &fingerprint).await?;
        Ok((store::by_fingerprint(db, &fingerprint).await?, is_new))
    }
}

/// Sending the same line again, in any of its forms, gives the first entry.
pub async fn add_for(db: &mut Db, member: &Member, line: RecordLine) -> Result<Entry> {
    Ok(line.add(db, Some(&member.id), &member.name).await?.0)
}
