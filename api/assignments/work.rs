//! One student's work on one item, as it is stored. [`Work::rules`] says what follows from it.

use std::collections::HashMap;

use super::store::assignments::{self, Assignment, Extension, Item};
use super::store::attachments::Attachment;
use super::store::marks::Override;
use super::store::scope::Scope;
use super::store::submissions::{self, Submission};
use super::store::tasks::{self, DealtTask};
use super::store::work::{self, WorkContext};
use crate::classes::access;
use crate::classes::store::members::{self, Member};
use crate::classes::store::teams;
use crate::coursework::attempts::{ItemWork, State};
use crate::coursework::mastery::{self, Run};
use crate::coursework::submission::SubmissionFacts;
use crate::coursework::terms::Terms;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ItemId, MemberId, TaskId};
use crate::identity::actor::{Actor, ActorId};
use crate::time::Time;

#[derive(Clone)]
pub struct Work {
    /// In a trial, this is the teacher.
    pub student: Member,
    pub assignment: Assignment,
    pub terms: Terms,
    pub item: Item,
    pub tasks: Vec<DealtTask>,
    pub submissions: Vec<Submission>,
    /// The override that is in force, if any.
    pub current_override: Option<Override>,
    /// It has closed for this student, but an extension keeps it open for a classmate.
    pub is_extended_for_others: bool,
    /// When the request arrived: time spent waiting to be marked makes nobody late.
    pub now: Time,
}

/// One student's work on a whole assignment.
pub struct AssignmentWork {
    pub student: Member,
    pub assignment: Assignment,
    pub terms: Terms,
    /// The work on each item, in the assignment's order.
    pub items: Vec<Work>,
    /// The work on the items that an edit left out.
    pub removed: Vec<Work>,
}

/// Who is looking at a task or a submission.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Owner,
    Teacher,
}

fn terms_of(student: &Member, assignment: &Assignment, extension: Option<&Extension>) -> Terms {
    let terms = assignment.terms(extension, student.zone());
    match student.teaches() {
        true => terms.for_trial(Time::now()),
        false => terms,
    }
}

/// Groups rows by the student and the item that they belong to.
fn by_student_and_item<T>(
    rows: Vec<T>,
    key: impl Fn(&T) -> (&MemberId, &ItemId),
) -> HashMap<(MemberId, ItemId), Vec<T>> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for row in rows {
        let (student_id, item_id) = key(&row);
        let key = (student_id.clone(), item_id.clone());
        groups.entry(key).or_default().push(row);
    }
    groups
}

/// The override in force for each student and item that has one.
pub async fn overrides_in_force(
    db: &mut Db,
    scope: Scope<'_>,
) -> Result<HashMap<(MemberId, ItemId), Override>> {
    let mut latest = HashMap::new();
    for one in scope.overrides(db).await? {
        latest.insert((one.enrolment_id.clone(), one.item_id.clone()), one);
    }
    latest.retain(|_, one| one.is_in_force());
    Ok(latest)
}

fn is_caller(actor: &Actor, student: &Member) -> bool {
    ActorId::of(actor) == ActorId::of_member(&student.id, student.account_id.as_ref())
}

/// A team's work as the caller's own or, if they are not in it, as that of a member who still has it.
async fn through_member(db: &mut Db, actor: &Actor, held: WorkContext) -> Result<WorkContext> {
    let mut team = Vec::new();
    for id in teams::with_teammates(db, &held.assignment.id, &held.student.id).await? {
        team.push(members::by_id(db, &id).await?);
    }
    let rank = |one: &&Member| (!is_caller(actor, one), !held.assignment.is_visible_to(one));
    match team.iter().min_by_key(rank) {
        Some(one) if one.id != held.student.id => work::of_item(db, &one.id, &held.item.id).await,
        _ => Ok(held),
    }
}

/// The code of the refusal for a task that a change of teams took from the caller.
pub const TEAMS_CHANGED: &str = "teams_changed";

/// The caller's work on the item of a task that a change of teams took from them.
pub async fn context_of_former_task(
    db: &mut Db,
    actor: &Actor,
    task_id: &TaskId,
) -> Result<Option<WorkContext>> {
    let Some((student_id, item_id)) = teams::former_task(db, actor.id(), task_id).await? else {
        return Ok(None);
    };
    let context = work::of_item(db, &student_id, &item_id).await?;
    Ok(Some(context).filter(|it| it.assignment.is_visible_to(&it.student)))
}

/// Refuses anyone but the task's student or team, and their teachers. Only someone whose task it
/// once was is told why.
pub async fn context_of_task(
    db: &mut Db,
    actor: &Actor,
    task_id: &TaskId,
) -> Result<(WorkContext, Viewer)> {
    match context_of_present_task(db, actor, task_id).await {
        Err(error) if !error.is_servers_fault() => {
            let former = context_of_former_task(db, actor, task_id).await?;
            Err(former.map_or(error, |_| Error::conflict(TEAMS_CHANGED)))
        }
        found => found,
    }
}

async fn context_of_present_task(
    db: &mut Db,
    actor: &Actor,
    task_id: &TaskId,
) -> Result<(WorkContext, Viewer)> {
    let mut context = work::of_task(db, task_id).await?;
    if context.is_in_team {
        context = through_member(db, actor, context).await?;
    }
    let student = &context.student;
    if !is_caller(actor, student) {
        access::teacher(db, actor, &student.class_id).await?;
        Ok((context, Viewer::Teacher))
    } else if context.assignment.is_visible_to(student) {
        Ok((context, Viewer::Owner))
    } else {
        Err(Error::not_found())
    }
}

impl AssignmentWork {
    /// For each of `students` in turn, their work on each assignment within `scope` that is for them.
    pub async fn load(db: &mut Db, scope: Scope<'_>, students: &[Member]) -> Result<Vec<Self>> {
        let assignments = scope.assignments(db).await?;
        let extensions = scope.everyones_extensions(db).await?;
        let overrides = overrides_in_force(db, scope).await?;
        Self::load_rest(db, scope, students, &assignments, &extensions, &overrides).await
    }

    /// The work on the whole assignment of `context`, with no query for what that already tells.
    pub async fn around(db: &mut Db, context: &WorkContext) -> Result<Self> {
        let scope = Scope::StudentIn(&context.student, &context.assignment.id);
        let extensions = match context.is_anyone_extended {
            true => scope.everyones_extensions(db).await?,
            false => Vec::new(),
        };
        let overrides = match context.has_overrides {
            true => overrides_in_force(db, scope).await?,
            false => HashMap::new(),
        };
        let students = std::slice::from_ref(&context.student);
        let assignments = std::slice::from_ref(&context.assignment);
        let found = Self::load_rest(db, scope, students, assignments, &extensions, &overrides);
        found.await?.pop().ok_or_else(Error::not_found)
    }

    async fn load_rest(
        db: &mut Db,
        scope: Scope<'_>,
        students: &[Member],
        assignments: &[Assignment],
        extensions: &[Extension],
        overrides: &HashMap<(MemberId, ItemId), Override>,
    ) -> Result<Vec<Self>> {
        let items = scope.items(db).await?;
        let start_times = scope.start_times(db, assignments).await?;
        let (tasks, sent) = (scope.tasks(db).await?, scope.submissions(db).await?);
        let mut tasks = by_student_and_item(tasks, |row| (&row.enrolment_id, &row.item_id));
        let mut sent = by_student_and_item(sent, |row| (&row.enrolment_id, &row.item_id));
        let mut all = Vec::new();
        for student in students {
            let is_set =
                |one: &&Assignment| one.class_id == student.class_id && one.is_for(student);
            for assignment in assignments.iter().filter(is_set) {
                let is_own = |one: &&Extension| {
                    one.assignment_id == assignment.id && one.enrolment_id == student.id
                };
                let extension = extensions.iter().find(is_own);
                let terms = terms_of(student, assignment, extension);
                let terms = terms.started(start_times.of(&student.id, &assignment.id));
                let now = Time::now();
                let is_extended_for_others =
                    terms.is_closed(now) && assignment.is_extended(extensions, &terms.zone, now);
                let work = |item: &Item| {
                    let key = (student.id.clone(), item.id.clone());
                    Work {
                        student: student.clone(),
                        assignment: assignment.clone(),
                        terms: terms.less_attempts(assignment.attempts_cut(item)),
                        item: item.clone(),
                        tasks: tasks.remove(&key).unwrap_or_default(),
                        submissions: sent.remove(&key).unwrap_or_default(),
                        current_override: overrides.get(&key).cloned(),
                        is_extended_for_others,
                        now,
                    }
                };
                let own = items.iter().filter(|i| i.assignment_id == assignment.id);
                let (items, removed) = own.map(work).partition(|w| w.item.removed_at.is_none());
                all.push(Self {
                    student: student.clone(),
                    assignment: assignment.clone(),
                    terms,
                    items,
                    removed,
                });
            }
        }
        Ok(all)
    }

    pub async fn of_student(
        db: &mut Db,
        student: &Member,
        assignment: &Assignment,
    ) -> Result<Self> {
        let scope = Scope::StudentIn(student, &assignment.id);
        let mut found = Self::load(db, scope, std::slice::from_ref(student)).await?;
        found.pop().ok_or_else(Error::not_found)
    }

    /// The caller's work on every assignment that has opened, in each class where they study.
    /// `members` are the caller's memberships.
    pub async fn of_caller(db: &mut Db, actor: &Actor, members: &[Member]) -> Result<Vec<Self>> {
        Self::of_caller_in(db, Scope::DoneBy(actor.id()), members).await
    }

    /// Like [`AssignmentWork::of_caller`], for a scope that holds only some of their work.
    pub async fn of_caller_in(
        db: &mut Db,
        scope: Scope<'_>,
        members: &[Member],
    ) -> Result<Vec<Self>> {
        let studied: Vec<_> = members
            .iter()
            .filter(|one| !one.teaches())
            .cloned()
            .collect();
        if studied.is_empty() {
            return Ok(Vec::new());
        }
        let mut all = Self::load(db, scope, &studied).await?;
        all.retain(|work| work.assignment.is_visible_to(&work.student));
        Ok(all)
    }
}

impl Work {
    pub async fn of_item(db: &mut Db, student_id: &MemberId, item_id: &ItemId) -> Result<Self> {
        let context = work::of_item(db, student_id, item_id).await?;
        Self::load(db, context).await
    }

    async fn load(db: &mut Db, context: WorkContext) -> Result<Self> {
        let (student, item) = (context.student, context.item);
        let (assignment, now) = (&context.assignment, Time::now());
        let own = Scope::StudentIn(&student, &assignment.id);
        let start_times = own
            .start_times(db, std::slice::from_ref(assignment))
            .await?;
        let terms = terms_of(&student, assignment, context.extension.as_ref());
        let terms = terms.started(start_times.of(&student.id, &assignment.id));
        let is_extended_for_others = terms.is_closed(now) && {
            let extensions = Scope::Assignment(&assignment.id).extensions(db).await?;
            assignment.is_extended(&extensions, &terms.zone, now)
        };
        Ok(Self {
            terms: terms.less_attempts(assignment.attempts_cut(&item)),
            tasks: tasks::of_item(db, &student.id, &item.id).await?,
            submissions: submissions::of_item(db, &student.id, &item.id).await?,
            is_extended_for_others,
            now,
            current_override: context.current_override,
            assignment: context.assignment,
            student,
            item,
        })
    }

    /// The work that a task belongs to, if the caller is its student or their teacher.
    pub async fn of_task(
        db: &mut Db,
        actor: &Actor,
        task_id: &TaskId,
    ) -> Result<(Self, DealtTask, Viewer)> {
        let (context, viewer) = context_of_task(db, actor, task_id).await?;
        let work = Self::load(db, context).await?;
        let task = work.task_for(viewer, task_id)?.clone();
        Ok((work, task, viewer))
    }

    /// Like [`Work::of_task`], but refuses the teacher.
    pub async fn of_own_task(db: &mut Db, actor: &Actor, id: &TaskId) -> Result<(Self, DealtTask)> {
        match Self::of_task(db, actor, id).await? {
            (work, task, Viewer::Owner) => Ok((work, task)),
            (_, _, Viewer::Teacher) => Err(Error::forbidden("students_only")),
        }
    }

    /// Locks the work until the transaction ends, and reads it again if it has changed meanwhile.
    pub async fn locked(mut self, tx: &mut Db) -> Result<Self> {
        assignments::lock_shared(tx, &self.assignment.id).await?;
        if work::lock_if_unchanged(tx, &self.student, &self.assignment).await? {
            self.student.work_revision += 1;
            return Ok(self);
        }
        teams::lock(tx, &self.assignment.id, &self.student.id).await?;
        Ok(Self {
            now: self.now,
            ..Self::of_item(tx, &self.student.id, &self.item.id).await?
        })
    }

    pub fn rules(&self) -> ItemWork<'_> {
        let left_at = self.student.withdrawn_at.or(self.student.archived_at);
        ItemWork {
            terms: &self.terms,
            is_written: self.item.is_written(),
            retry: self.item.retry,
            is_mastery: self.item.in_a_row.is_some(),
            is_out_of_use: self.item.removed_at.or(left_at).is_some(),
            is_extended_for_others: self.is_extended_for_others,
            current_task: self.current().map(DealtTask::facts),
            submissions: self.runs().0,
            now: self.now,
        }
    }

    /// Whether an answer can still be given, on screen or on a sheet. An exam stays in play until
    /// it is handed back, so that nobody can have their answer judged.
    pub fn is_in_play(&self) -> bool {
        (!self.terms.is_closed(self.now) || self.terms.keeps_verdicts())
            && self.rules().is_in_progress()
    }

    pub fn is_excused(&self) -> bool {
        let given = self.current_override.as_ref();
        given.is_some_and(|one| one.credit.is_none())
    }

    /// The submissions as the rules see them, and how far the student is with a mastery item.
    pub fn runs(&self) -> (Vec<SubmissionFacts>, Option<Run>) {
        let facts = self.submissions.iter().map(Submission::facts);
        mastery::as_runs(self.item.in_a_row, facts.collect())
    }

    pub fn require_open(&self, task: &DealtTask) -> Result<()> {
        Err(Error::conflict(match self.rules().state_of(task.facts()) {
            State::Open => return Ok(()),
            State::Replaced => "task_replaced",
            State::Correct => "already_correct",
            State::NoAttemptsLeft => "no_attempts_left",
            State::Closed => "closed",
            State::OnPaper => "on_paper",
            State::MarkedOnPaper => "marked_on_paper",
        }))
    }

    pub fn task(&self, id: &TaskId) -> Result<&DealtTask> {
        let found = self.tasks.iter().find(|task| task.id == *id);
        found.ok_or_else(Error::not_found)
    }

    /// Refuses a student a task on paper that has not been handed back, or of an exam that they
    /// have not started.
    pub fn task_for(&self, viewer: Viewer, id: &TaskId) -> Result<&DealtTask> {
        Some(self.task(id)?)
            .filter(|task| viewer == Viewer::Teacher || self.rules().may_see_task(task.facts()))
            .ok_or_else(|| match self.terms.is_on_paper() {
                true => Error::conflict("on_paper"),
                false => Error::conflict("exam_not_started"),
            })
    }

    /// The tasks that the student may see, oldest first.
    pub fn visible_tasks(&self) -> impl Iterator<Item = &DealtTask> {
        let rules = self.rules();
        let is_visible = move |task: &&DealtTask| rules.may_see_task(task.facts());
        self.tasks.iter().filter(is_visible)
    }

    /// Returns whether the student may see a task's solution, and if so notes here that they have.
    pub fn reveal_if_earned(&mut self, id: &TaskId) -> Result<bool> {
        let earned = self.rules().may_see_solution(self.task(id)?.facts());
        if earned && let Some(task) = self.tasks.iter_mut().find(|task| task.id == *id) {
            task.revealed_at.get_or_insert(self.now);
        }
        Ok(earned)
    }

    pub fn current(&self) -> Option<&DealtTask> {
        self.tasks.last().filter(|task| task.replaced_at.is_none())
    }

    pub fn submissions_to(&self, task: &DealtTask) -> impl Iterator<Item = &Submission> {
        self.submissions.iter().filter(|one| one.task_id == task.id)
    }

    /// What the teacher typed in for this task, unless they have taken it back.
    pub fn typed_answer<'a>(&'a self, task: &'a DealtTask) -> Option<&'a Submission> {
        self.submissions_to(task).find(|one| one.is_from_sheet())
    }

    pub fn files_last_sent<'a>(&'a self, task: &'a DealtTask) -> &'a [Attachment] {
        let last = self.submissions_to(task).last();
        last.map_or(&[], Submission::files)
    }

    /// The files that an answer sent now would hold.
    pub fn files_of<'a>(&'a self, task: &'a DealtTask) -> &'a [Attachment] {
        match &task.draft_files {
            Some(files) => &files.0,
            None => self.files_last_sent(task),
        }
    }

    pub fn has_unsent_draft(&self) -> bool {
        self.tasks.iter().any(|task| {
            let is_new = |draft: &String| self.submissions_to(task).all(|one| one.answer != *draft);
            let attempts = self
                .submissions_to(task)
                .filter(|one| one.attempt.is_some());
            let attempts = attempts.map(|one| one.moves.as_str());
            task.draft_files.is_some()
                || task.draft.as_ref().is_some_and(is_new)
                || task.standing().is_some_and(|it| !it.was_sent(attempts))
        })
    }
}
