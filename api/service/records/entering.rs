//! What makes an entry: a line that the engine finds to finish, and that the book does not print.

use serde::Deserialize;
use siembra_engine::exercise::{Exercise, OpenProblem, Source, Status, Verdict};
use utoipa::ToSchema;

use super::{RecordEntry, find};
use crate::app::App;
use crate::auth::{Actor, secret};
use crate::error::{Error, Result};
use crate::service::view::ANSWER_LENGTH;
use crate::service::{access, input};
use crate::store::members::Member;
use crate::store::records::{self, Entry};
use crate::store::{Db, Flag};
use crate::{id, time::Time};

const NICKNAME_LENGTH: usize = 40;
/// Visitors' entries waiting for an admin. A line that beats the record is taken even past this.
const MOST_WAITING: usize = 200;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntry {
    /// The line, as a person types it.
    pub answer: String,
    /// The caller's class to enter it in. Someone with one class may leave it out.
    pub class_id: Option<String>,
    /// To enter as a visitor: the line must be no longer than the best known, and waits for an admin.
    pub nickname: Option<String>,
}

/// A line that may go on a board.
pub struct Line {
    exercise: &'static str,
    answer: String,
    /// The same for its mirror image, and for its moves in any other order.
    normal_form: String,
    achieved: i64,
}

impl Line {
    /// Only an open problem's verdicts have a best that is not proved.
    pub fn of(exercise: &Exercise, verdict: &Verdict) -> Result<Self> {
        let finishes = matches!(verdict.status, Status::Correct | Status::Partial)
            && verdict.proved == Some(false);
        let refused = |code| {
            Error::invalid(code)
                .at("answer")
                .saying(verdict.message.clone())
        };
        match (
            verdict
                .achieved
                .filter(|_| finishes)
                .zip(exercise.open_problem),
            &verdict.first_mistake,
        ) {
            (Some(_), _) if exercise.is_printed(&verdict.answer) => {
                Err(Error::invalid("line_in_print").at("answer"))
            }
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

    /// The entry, and whether it is new.
    async fn add(
        self,
        db: &mut Db,
        enrolment_id: Option<&str>,
        name: &str,
    ) -> Result<(Entry, bool)> {
        let fingerprint = secret::hash(format!(
            "{} {} {}",
            self.exercise,
            enrolment_id.unwrap_or("-"),
            self.normal_form
        ));
        let entry = Entry {
            id: id::new(),
            exercise: self.exercise.to_owned(),
            enrolment_id: enrolment_id.map(str::to_owned),
            class_id: None,
            name: name.to_owned(),
            answer: self.answer,
            achieved: self.achieved,
            is_cleared: Flag(false),
            created_at: Time::now(),
        };
        let is_new = records::insert(db, &entry, &fingerprint).await?;
        Ok((records::by_fingerprint(db, &fingerprint).await?, is_new))
    }
}

/// Sending the same line again, in any of its forms, gives the first entry.
pub async fn add_for(db: &mut Db, member: &Member, line: Line) -> Result<Entry> {
    Ok(line.add(db, Some(&member.id), &member.name).await?.0)
}

pub async fn enter(
    app: &App,
    actor: Option<&Actor>,
    id: &str,
    new: NewEntry,
) -> Result<RecordEntry> {
    let (exercise, open) = find(id)?;
    let answer = input::at_most("answer", new.answer, ANSWER_LENGTH)?;
    let verify = move || {
        let task = exercise.pose(&Source::Preset(open.preset.to_owned()))?;
        Line::of(exercise, &exercise.check(&task.problem, &answer)?)
    };
    let line = app.workers.open.run(verify).await??;

    let mut tx = app.db.write().await?;
    let entry = match (new.class_id, new.nickname) {
        (Some(_), Some(_)) => return Err(Error::invalid("class_or_nickname").at("nickname")),
        (None, Some(nickname)) => add_for_visitor(&mut tx, &nickname, line, open).await?,
        (class_id, None) => {
            let member = place(&mut tx, actor, class_id.as_deref()).await?;
            add_for(&mut tx, &member, line).await?
        }
    };
    tx.commit().await?;
    Ok(RecordEntry::whole(entry, open, true))
}

async fn place(db: &mut Db, actor: Option<&Actor>, class_id: Option<&str>) -> Result<Member> {
    let unnamed = || Error::invalid("class_or_nickname").at("nickname");
    match (actor, class_id) {
        (Some(actor), Some(class_id)) => access::member(db, actor, class_id).await?.active(),
        (Some(actor), None) => {
            let mut places = access::places(db, actor).await?;
            places.retain(|place| place.archived_at.is_none());
            places
                .pop()
                .filter(|_| places.is_empty())
                .ok_or_else(unnamed)
        }
        (None, Some(_)) => Err(Error::sign_in_required()),
        (None, None) => Err(unnamed()),
    }
}

async fn add_for_visitor(
    db: &mut Db,
    nickname: &str,
    line: Line,
    open: &OpenProblem,
) -> Result<Entry> {
    let best_known = i64::from(open.best_known);
    let nickname = input::at_most(
        "nickname",
        input::line("nickname", nickname)?,
        NICKNAME_LENGTH,
    )?;
    if line.achieved > best_known {
        return Err(Error::invalid("line_too_long")
            .at("answer")
            .with("moves", line.achieved)
            .with("most", best_known));
    }
    if line.achieved == best_known
        && records::awaiting_approval(db, line.exercise).await?.len() >= MOST_WAITING
    {
        return Err(Error::conflict("too_many_waiting"));
    }
    // A stored fingerprint may be of a line as it was sent, so the lines themselves are compared.
    let rivals = records::from_visitors(db, line.exercise, line.achieved).await?;
    let is_same = |entry: &Entry| (open.normal_form)(&entry.answer) == line.normal_form;
    let found = match rivals.into_iter().find(is_same) {
        Some(earlier) => (earlier, false),
        None => line.add(db, None, &nickname).await?,
    };
    match found {
        (entry, is_new) if is_new || entry.name == nickname => Ok(entry),
        _ => Err(Error::conflict("line_already_entered").at("answer")),
    }
}
