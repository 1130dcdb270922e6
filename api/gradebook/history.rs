//! Everything that is stored about one student's work, for their teacher.

use serde::Serialize;
use siembra_engine::Language;
use siembra_engine::exercise::{Task, Verdict};
use utoipa::ToSchema;

use super::changes::{self, NoticedChange};
use super::ledger::Ledger;
use crate::app::App;
use crate::assignments::standing;
use crate::assignments::store::assignments::{self, Extension, Item};
use crate::assignments::store::attachments::{self, Attachment};
use crate::assignments::store::audience;
use crate::assignments::store::marks::{self, LaterMark, Override};
use crate::assignments::store::scope::Scope;
use crate::assignments::store::sittings::Sitting;
use crate::assignments::store::submissions::Submission;
use crate::assignments::store::tasks::{self, DealtTask};
use crate::assignments::store::term::{self, FinalMark};
use crate::classes::store::members::Member;
use crate::classes::store::people::{self, Student};
use crate::classes::store::teams;
use crate::classes::students;
use crate::coursework::item_mark::ItemMark;
use crate::coursework::rubric::CriterionResult;
use crate::coursework::terms::Terms;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::explanations::Explainer;
use crate::i18n;
use crate::id::{AssignmentId, ItemId, MemberId, SubmissionId, TaskId};
use crate::identity::actor::{Actor, ActorId};
use crate::identity::store::links::{self, SignOnLink};
use crate::learners;
use crate::learners::history::PracticeData;
use crate::matches::view::MatchView;
use crate::matches::watching;
use crate::polls;
use crate::polls::watching::PollData;
use crate::time::Time;
use crate::tournaments::watching::{self as tournaments, TournamentEntry};
use crate::views::{TaskView, VerdictView};

#[derive(Serialize, ToSchema)]
pub struct ItemHistory {
    pub assignment_id: AssignmentId,
    pub assignment_title: String,
    pub title: String,
    /// A written question's.
    pub prompt: Option<String>,
    /// A removed item counts for nothing.
    pub removed: bool,
    pub mark: ItemMark,
    /// Changes whenever a teacher marks or overrides it; null in an export.
    pub version: Option<String>,
    /// Oldest first, like the lists inside.
    pub tasks: Vec<TaskHistory>,
    pub overrides: Vec<Override>,
}

#[derive(Serialize, ToSchema)]
pub struct TaskHistory {
    pub id: TaskId,
    /// Null for a written question.
    pub task: Option<TaskView>,
    pub opened_at: Option<Time>,
    pub hints: i64,
    /// Saved and not sent. Before the deadline, only an export of the student's data has it.
    pub draft: Option<String>,
    /// The moves played against the defence in an attempt that has not been sent.
    pub standing_answer: Option<String>,
    /// The files of that draft, if they differ from those last sent.
    pub draft_files: Option<Vec<Attachment>>,
    pub submissions: Vec<SubmissionHistory>,
    #[serde(skip)]
    pub posed: Option<Task>,
}

#[derive(Serialize, ToSchema)]
pub struct SubmissionHistory {
    pub id: SubmissionId,
    pub answer: String,
    pub files: Vec<Attachment>,
    /// Null if it cost none.
    pub attempt: Option<i64>,
    pub verdict: VerdictView,
    pub credit: Option<i64>,
    pub late_days: i64,
    pub hint_penalty: i64,
    /// Whether a teacher typed it in.
    pub from_paper: bool,
    /// Whether a teacher accepted it, after its student saved it and did not send it.
    pub accepted: bool,
    /// The teacher's, on a written answer.
    pub comment: Option<String>,
    pub rubric: Option<Vec<CriterionResult>>,
    pub created_at: Time,
    pub later_marks: Vec<LaterMark>,
    #[serde(skip)]
    pub judged: Option<Verdict>,
}

#[derive(Serialize, ToSchema)]
pub struct StudentData {
    pub exported_at: Time,
    pub class_name: String,
    pub student: Student,
    /// The assignments that name them, or that they kept from a group that they have left.
    pub named_in: Vec<AssignmentId>,
    /// Who they are on the LTI platform of the class's course.
    pub platform_identities: Vec<people::PlatformIdentity>,
    /// The accounts at providers with which they sign in.
    pub sign_on_links: Vec<SignOnLink>,
    pub extensions: Vec<Extension>,
    /// When they started each timed exam.
    pub sittings: Vec<Sitting>,
    /// The ids of the assignments that they did in a team, whose tasks and answers are the team's.
    pub in_teams: Vec<AssignmentId>,
    pub items: Vec<ItemHistory>,
    pub final_marks: Vec<FinalMark>,
    pub mark_changes: Vec<NoticedChange>,
    /// The latest that their course's LTI platform has accepted.
    pub platform_marks: Vec<changes::SentMark>,
    /// Their part in the poll that their class has now. Earlier ones are not kept.
    pub poll: Option<PollData>,
    pub practice: PracticeData,
    /// Their matches and challenges, without their opponents' names.
    pub matches: Vec<MatchView>,
    /// Their own line of each tournament's standings.
    pub tournaments: Vec<TournamentEntry>,
    /// Every file of their written answers. The export as a zip file has their contents too.
    pub files: Vec<Attachment>,
}

pub async fn of_item(
    app: &App,
    actor: &Actor,
    student_id: &MemberId,
    item_id: &ItemId,
) -> Result<ItemHistory> {
    let mut history = unexplained(app, actor, student_id, item_id).await?;
    let mut explainer = Explainer::new(app, actor.language);
    for (task, verdict, view) in verdicts(&mut history).rev() {
        view.explanation = explainer.of(task, verdict).await;
    }
    Ok(history)
}

/// Each verdict of the engine's, oldest first, with its task and the view of it.
fn verdicts(
    history: &mut ItemHistory,
) -> impl DoubleEndedIterator<Item = (&Task, &Verdict, &mut VerdictView)> {
    history.tasks.iter_mut().flat_map(|task| {
        let (posed, sent) = (task.posed.as_ref(), task.submissions.iter_mut());
        sent.filter_map(move |one| Some((posed?, one.judged.as_ref()?, &mut one.verdict)))
    })
}

/// Like [`of_item`], for a page that explains only the attempt on show.
pub async fn unexplained(
    app: &App,
    actor: &Actor,
    student_id: &MemberId,
    item_id: &ItemId,
) -> Result<ItemHistory> {
    let db = &mut app.db.read().await?;
    let student = students::taught(db, actor, student_id).await?;
    let item = assignments::item(db, item_id).await?;
    let mut found = read(db, &student, vec![item], actor.language).await?;
    let mut history = found.pop().ok_or_else(Error::not_found)?;
    for task in &mut history.tasks {
        if history.mark.unsent && task.standing_answer.is_some() {
            let dealt = tasks::by_id(db, &task.id).await?;
            task.draft = standing::unsent_answer(app, &dealt).await?;
        }
        let was_sent = |draft: &String| task.submissions.iter().any(|sent| sent.answer == *draft);
        task.draft
            .take_if(|draft| !history.mark.unsent || was_sent(draft));
        task.draft_files.take_if(|_| !history.mark.unsent);
    }
    history.version = Some(marks::version(db, student_id, item_id).await?);
    Ok(history)
}

pub async fn export(app: &App, actor: &Actor, student_id: &MemberId) -> Result<StudentData> {
    let matches = watching::export(app, actor, student_id).await?;
    let poll = polls::watching::export(app, actor, student_id).await?;
    let db = &mut app.db.read().await?;
    let student = students::taught(db, actor, student_id).await?;
    let items = Scope::Student(&student).items(db).await?;
    let mut items = read(db, &student, items, actor.language).await?;
    // The export is handed to the student, so it leaves out drafts and other people's work.
    let mut withheld = Scope::Student(&student).assignments(db).await?;
    withheld.retain(|one| one.is_draft || !one.is_for(&student));
    items.retain(|item| {
        let has_work = item
            .tasks
            .iter()
            .any(|it| it.opened_at.is_some() || it.draft.is_some() || !it.submissions.is_empty());
        has_work
            || !item.overrides.is_empty()
            || withheld.iter().all(|one| one.id != item.assignment_id)
    });
    let explainer = Explainer::new(app, actor.language);
    for (task, verdict, view) in items.iter_mut().flat_map(verdicts) {
        view.explanation = explainer.stored(&task.exercise, verdict);
    }
    let person = ActorId::of_member(&student.id, student.account_id.as_ref());
    let places = teams::of_student(db, student_id).await?.into_iter();
    Ok(StudentData {
        sign_on_links: links::of(db, person).await?,
        practice: learners::history::export(db, person, actor.language).await?,
        poll,
        exported_at: Time::now(),
        matches,
        tournaments: tournaments::export(db, student_id).await?,
        student: people::student(db, student_id).await?,
        named_in: audience::naming(db, student_id).await?,
        platform_identities: people::platform_identities(db, student_id).await?,
        extensions: Scope::Student(&student).extensions(db).await?,
        sittings: Scope::Student(&student).sittings(db).await?,
        in_teams: places.map(|place| place.assignment_id).collect(),
        items,
        final_marks: term::final_marks_of(db, student_id).await?,
        mark_changes: changes::store::of_student(db, student_id).await?,
        platform_marks: changes::store::sent_to_platform(db, student_id).await?,
        files: attachments::of_student(db, student_id).await?,
        class_name: student.class_name,
    })
}

/// Leaves out any item that is not of the student's class.
async fn read(
    db: &mut Db,
    student: &Member,
    items: Vec<Item>,
    language: Language,
) -> Result<Vec<ItemHistory>> {
    let scope = Scope::Student(student);
    let ledger = Ledger::load(db, scope).await?;
    let (tasks, submissions) = (scope.tasks(db).await?, scope.submissions(db).await?);
    let later_marks = marks::later_marks(db, &student.id).await?;
    let overrides = scope.overrides(db).await?;
    let task_history = |task: &DealtTask, terms: &Terms| {
        let sent = submissions.iter().filter(|sent| sent.task_id == task.id);
        let sent = sent.map(|sent| SubmissionHistory::new(sent, &later_marks, terms, language));
        TaskHistory {
            id: task.id.clone(),
            task: task.posed().map(|posed| TaskView::new(posed, language)),
            opened_at: task.opened_at,
            hints: task.hints,
            draft: task.draft.clone(),
            standing_answer: task.standing().map(|it| it.answer.clone()),
            draft_files: task.unsent_files(),
            submissions: sent.collect(),
            posed: task.posed().cloned(),
        }
    };
    let item_history = |item: Item| {
        let mut all_work = ledger.work.iter();
        let work = all_work.find(|work| work.assignment.id == item.assignment_id)?;
        let terms = ledger.terms(student, &work.assignment);
        let tasks = tasks.iter().filter(|task| task.item_id == item.id);
        let overrides = overrides.iter().filter(|one| one.item_id == item.id);
        Some(ItemHistory {
            assignment_id: work.assignment.id.clone(),
            assignment_title: work.assignment.title.clone(),
            title: item.title(language),
            removed: item.removed_at.is_some(),
            mark: ledger.mark(student, work, &item),
            version: None,
            tasks: tasks.map(|task| task_history(task, &terms)).collect(),
            overrides: overrides.cloned().collect(),
            prompt: item.prompt.clone(),
        })
    };
    Ok(items.into_iter().filter_map(item_history).collect())
}

impl SubmissionHistory {
    fn new(sent: &Submission, later: &[LaterMark], terms: &Terms, language: Language) -> Self {
        let (sent, facts) = (sent.clone(), sent.facts());
        let verdict = match &sent.verdict {
            Some(verdict) => VerdictView::whole(&verdict.0, language),
            None => {
                let code = match sent.score {
                    Some(_) => "marks-marked-by-hand",
                    None => "marks-status-pending",
                };
                let message = sent.comment.clone().unwrap_or(i18n::plain(code, language));
                VerdictView::bare(sent.status, sent.score, message)
            }
        };
        let later = later.iter().filter(|mark| mark.submission_id == sent.id);
        Self {
            verdict,
            credit: facts.credit(terms),
            late_days: facts.late_days(terms),
            later_marks: later.cloned().collect(),
            files: sent.files().to_vec(),
            rubric: sent.rubric_results(),
            id: sent.id,
            answer: sent.answer,
            attempt: sent.attempt,
            hint_penalty: sent.hint_penalty,
            from_paper: sent.typed_by.is_some(),
            accepted: sent.accepted_by.is_some(),
            comment: sent.comment,
            created_at: sent.created_at,
            judged: sent.verdict.map(|verdict| verdict.0),
        }
    }
}
