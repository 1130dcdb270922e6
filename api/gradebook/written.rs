//! Written answers, each with what its teacher needs beside it to mark it.

use std::collections::HashMap;

use serde::Serialize;
use siembra_engine::Language;
use siembra_engine::exercise::Task;
use utoipa::ToSchema;

use super::ledger::Ledger;
use crate::app::App;
use crate::assignments;
use crate::assignments::store::assignments::Item;
use crate::assignments::store::scope::Scope;
use crate::assignments::submissions::SubmissionView;
use crate::assignments::teams::{self, Lineup, TeamMember};
use crate::assignments::work::{AssignmentWork, Work};
use crate::classes::store::members::Member;
use crate::coursework::item_mark::ItemMark;
use crate::coursework::submission::versions_by_penalty;
use crate::error::Result;
use crate::id::{AssignmentId, ItemId};
use crate::identity::actor::Actor;
use crate::views::TaskView;

#[derive(Serialize, ToSchema)]
pub struct WrittenAnswer {
    pub student_name: String,
    /// The rest of their team, whose answer it is too.
    pub teammates: Vec<TeamMember>,
    /// Each member whose mark was set by hand, with that mark, or `None` if they are excused.
    #[serde(skip)]
    pub overrides: Vec<(TeamMember, Option<i64>)>,
    #[serde(flatten)]
    pub submission: SubmissionView,
    /// The student's mark for the question, as in the gradebook.
    pub mark: ItemMark,
    /// Earlier versions that bear a smaller late penalty, oldest first. Each still counts, with a
    /// mark of its own if it is given one, and otherwise with that of the version after it.
    pub less_late: Vec<SubmissionView>,
    /// The last earlier version that has a mark or a comment or, if none has, the one before this.
    pub earlier: Option<SubmissionView>,
    /// What the student was dealt for the nearest exercise before the question or, if none comes
    /// before it, after it.
    pub board: Option<OwnBoard>,
}

#[derive(Serialize, ToSchema)]
pub struct OwnBoard {
    pub item_id: ItemId,
    /// The task that they last answered or, if they have answered none, their latest.
    pub task: TaskView,
    /// Their last answer to it.
    pub submission: Option<SubmissionView>,
    #[serde(skip)]
    pub posed: Task,
}

impl OwnBoard {
    fn of(work: &Work, language: Language) -> Option<Self> {
        let sent = work.submissions.iter().rfind(|one| one.facts().counts());
        let answered = sent.and_then(|sent| work.task(&sent.task_id).ok());
        let posed = answered.or(work.tasks.last())?.posed()?;
        Some(Self {
            item_id: work.item.id.clone(),
            task: TaskView::new(posed, language),
            submission: sent.map(|sent| SubmissionView::new(sent, &work.terms, true, language)),
            posed: posed.clone(),
        })
    }
}

/// Each student's or team's latest answer to each written question, by item and then as in the class list.
pub async fn answers(
    app: &App,
    actor: &Actor,
    assignment_id: &AssignmentId,
) -> Result<Vec<WrittenAnswer>> {
    let (db, scope) = (&mut app.db.read().await?, Scope::Assignment(assignment_id));
    let (assignment, _) = assignments::taught(db, actor, assignment_id).await?;
    let ledger = Ledger::load(db, scope).await?;
    let set = ledger.only_work()?;
    let students = teams::students_set(db, &assignment).await?;
    let teams = Lineup::load(db, assignment_id).await?.groups(&students);
    let class = AssignmentWork::load(db, scope, &students).await?;
    let class: HashMap<_, _> = class.iter().map(|own| (&own.student.id, own)).collect();
    let mut answers = Vec::new();
    for item in set.items.iter().filter(|item| item.is_written()) {
        answers.extend(teams.iter().filter_map(|team| {
            let marked = team
                .iter()
                .map(|&member| (member, ledger.mark(member, set, item)));
            let marks: Vec<_> = marked.collect();
            // One member's override would hide that the others still wait for a mark.
            let (student, mark) = marks.iter().min_by_key(|(_, mark)| mark.overridden)?;
            answer_to(
                item,
                class.get(&student.id)?,
                &marks,
                mark.clone(),
                actor.language,
            )
        }));
    }
    Ok(answers)
}

fn answer_to(
    item: &Item,
    own: &AssignmentWork,
    team: &[(&Member, ItemMark)],
    mark: ItemMark,
    language: Language,
) -> Option<WrittenAnswer> {
    let index = own.items.iter().position(|work| work.item.id == item.id)?;
    let (before, rest) = own.items.split_at(index);
    let (work, after) = rest.split_first()?;
    let sent: HashMap<_, _> = work.submissions.iter().map(|one| (&one.id, one)).collect();
    let facts = work.rules().submissions;
    let runs = versions_by_penalty(&facts, &work.terms);
    let counting = runs.iter().filter_map(|run| sent.get(&run.last()?.id));
    let counting: Vec<_> = counting.copied().collect();
    let (latest, less_late) = counting.split_last()?;

    let versions = runs.iter().flatten().filter_map(|one| sent.get(&one.id));
    let mut older = versions.rev().skip(1).copied();
    let just_before = older.clone().next();
    let judged = older.find(|one| one.score.is_some() || one.comment.is_some());
    let mut nearest = before.iter().rev().chain(after);
    let exercise = nearest.find(|work| !work.item.is_written());
    let view = |one| SubmissionView::new(one, &work.terms, true, language);
    let others = team
        .iter()
        .filter(|(member, _)| member.id != own.student.id);
    let overridden = team.iter().filter(|(_, mark)| mark.overridden);
    Some(WrittenAnswer {
        student_name: own.student.name.clone(),
        teammates: others.map(|&(member, _)| member.into()).collect(),
        overrides: overridden
            .map(|(member, mark)| ((*member).into(), mark.credit))
            .collect(),
        submission: view(*latest),
        mark,
        less_late: less_late.iter().copied().map(view).collect(),
        earlier: judged.or(just_before).map(view),
        board: exercise.and_then(|work| OwnBoard::of(work, language)),
    })
}
