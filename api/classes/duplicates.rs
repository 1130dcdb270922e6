//! Someone who is on the class list and also joins by the class's link is a member twice. This
//! finds such students and merges their memberships.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::roster::{Person, fold};
use super::store::members::{self, Member};
use super::store::people::{self, Student};
use super::store::{classes, merging};
use super::{access, register, students, teams};
use crate::app::App;
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{ClassId, MemberId};
use crate::identity::actor::{Actor, ActorId};
use crate::identity::store;
use crate::learners::history;

const MOST_SUGGESTIONS: usize = 3;

/// Someone who joined by the class's link, and may be on its list as well.
#[derive(Serialize, ToSchema)]
pub struct PossibleDuplicate {
    pub student: Student,
    /// Up to three listed students without an account whose name or details agree, likeliest first.
    pub suggestions: Vec<Student>,
}

/// What a student can be recognised by.
struct Clues {
    words: HashSet<String>,
    identifiers: HashSet<String>,
}

impl Clues {
    fn of(student: &Student) -> Self {
        Self::new(&student.person, &student.username)
    }

    fn new(person: &Person, username: &Option<String>) -> Self {
        let name = fold(&person.name);
        let words = name.split(|c: char| !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty() && !register::is_particle(word));
        let known = [username, &person.email, &person.login, &person.external_id];
        let without_host = |text: &String| fold(text.split('@').next().unwrap_or(text));
        Self {
            words: words.map(str::to_owned).collect(),
            identifiers: known.into_iter().flatten().map(without_host).collect(),
        }
    }

    /// Higher for a likelier match, and `None` if there is too little in common to suggest one.
    fn likeness(&self, other: &Self) -> Option<(bool, usize)> {
        let same_identifier = !self.identifiers.is_disjoint(&other.identifiers);
        let shared = self.words.intersection(&other.words).count();
        let enough = self.words.len().min(other.words.len()).clamp(1, 2);
        (same_identifier || shared >= enough).then_some((same_identifier, shared))
    }
}

/// The result is empty unless some listed student has no account yet.
pub async fn list(app: &App, actor: &Actor, class_id: &ClassId) -> Result<Vec<PossibleDuplicate>> {
    let mut db = app.db.read().await?;
    access::teacher(&mut db, actor, class_id).await?;
    let unidentified = people::unidentified(&mut db, class_id).await?;
    if unidentified.is_empty() {
        return Ok(Vec::new());
    }
    let students = people::students(&mut db, class_id).await?.into_iter();
    let (listed, mut joined): (Vec<_>, Vec<_>) = students.partition(|it| it.username.is_none());
    joined.retain(|student| !listed.is_empty() && unidentified.contains(&student.id));
    drop(db);
    let compare = move || with_suggestions(joined, &listed);
    app.workers.class.run(compare).await
}

fn with_suggestions(joined: Vec<Student>, listed: &[Student]) -> Vec<PossibleDuplicate> {
    let listed: Vec<_> = listed.iter().map(|one| (Clues::of(one), one)).collect();
    let offer = |student: Student| {
        let own = Clues::of(&student);
        let mut alike: Vec<_> = listed
            .iter()
            .filter_map(|(clues, one)| Some((own.likeness(clues)?, *one)))
            .collect();
        alike.sort_by_key(|(likeness, _)| Reverse(*likeness));
        let likeliest = alike.into_iter().take(MOST_SUGGESTIONS);
        PossibleDuplicate {
            suggestions: likeliest.map(|(_, one)| one.clone()).collect(),
            student,
        }
    };
    joined.into_iter().map(offer).collect()
}

/// For each of `people`, the student who fits them better than any other does, and fits nobody
/// else as well. Namesakes therefore get none.
pub fn clear_matches(people: &[&Person], students: &[Student]) -> Vec<Option<MemberId>> {
    let students: Vec<_> = students.iter().map(|it| (Clues::of(it), &it.id)).collect();
    let best_for = |person: &&Person| {
        let own = Clues::new(person, &None);
        let alike = students.iter();
        let alike = alike.filter_map(|(clues, id)| Some((own.likeness(clues)?, *id)));
        let mut alike: Vec<_> = alike.collect();
        alike.sort_by_key(|(likeness, _)| *likeness);
        let best = alike.pop()?;
        alike
            .last()
            .is_none_or(|next| next.0 < best.0)
            .then_some(best)
    };
    let best: Vec<_> = people.iter().map(best_for).collect();
    let if_unrivalled = |own: &Option<(_, &MemberId)>| {
        let (likeness, id) = (*own)?;
        let claims = best.iter().flatten();
        let claims = claims.filter(|other| other.1 == id && other.0 >= likeness);
        (claims.count() == 1).then(|| id.clone())
    };
    best.iter().map(if_unrivalled).collect()
}

/// Records that this student is nobody else on the list, so that they are not offered again.
pub async fn dismiss(app: &App, actor: &Actor, class_id: &ClassId, id: &MemberId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let teacher = access::teacher(&mut tx, actor, class_id).await?.active()?;
    access::student_of(&mut tx, &teacher, id).await?;
    people::note_identified(&mut tx, id).await?;
    app.commit(tx).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Merge {
    /// The same person's other membership of the class, which ceases to exist.
    pub duplicate_id: MemberId,
}

/// Two memberships, and what merging them would leave.
pub struct MergePlan {
    pub class_id: ClassId,
    pub kept: Student,
    pub duplicate: Student,
    pub merged: Student,
    /// Whether the duplicate's card or account is the one that goes on working.
    takes_sign_in: bool,
}

/// Says what a merge would do, and stores nothing.
pub async fn preview(app: &App, actor: &Actor, id: &MemberId, merge: &Merge) -> Result<MergePlan> {
    let db = &mut app.db.read().await?;
    let (kept, duplicate) = both_members(db, actor, id, merge).await?;
    plan(db, &kept, &duplicate).await
}

pub async fn merge(app: &App, actor: &Actor, id: &MemberId, merge: &Merge) -> Result<Student> {
    let mut tx = app.db.write().await?;
    let class_id = students::taught(&mut tx, actor, id).await?.class_id;
    classes::lock(&mut tx, &class_id).await?;
    let merged = merge_within(&mut tx, actor, id, merge).await?;
    app.commit(tx).await?;
    Ok(merged)
}

/// Merges them in a transaction that has the class locked.
pub async fn merge_within(
    tx: &mut Db,
    actor: &Actor,
    id: &MemberId,
    merge: &Merge,
) -> Result<Student> {
    let (kept, duplicate) = both_members(tx, actor, id, merge).await?;
    for member in [&kept, &duplicate] {
        members::lock(tx, &member.id).await?;
    }
    let plan = plan(tx, &kept, &duplicate).await?;
    let sign_in = people::sign_in_of(tx, &duplicate.id).await?;

    teams::merge_places(tx, id, &duplicate.id).await?;
    merging::move_work(tx, id, &duplicate.id).await?;
    teams::share_terms(tx, id).await?;
    let signs_in_as = if plan.takes_sign_in {
        &duplicate
    } else {
        &kept
    };
    let learner = ActorId::of_member(id, signs_in_as.account_id.as_ref());
    for member in [&kept, &duplicate] {
        let own = ActorId::of_member(&member.id, member.account_id.as_ref());
        history::carry_over(tx, learner, own).await?;
    }
    store::links::move_to_pupil(tx, id, &duplicate.id).await?;
    people::remove(tx, &duplicate.id).await?;
    people::describe(tx, id, &plan.merged.person).await?;
    people::set_withdrawn(tx, id, plan.merged.withdrawn).await?;
    people::note_identified(tx, id).await?;
    if let Some(method) = sign_in.method().filter(|_| plan.takes_sign_in) {
        students::hand_over(tx, id, method).await?;
    }
    for account_id in [kept.account_id, duplicate.account_id].iter().flatten() {
        store::accounts::remove_if_unused(tx, account_id).await?;
    }
    Ok(plan.merged)
}

async fn both_members(
    db: &mut Db,
    actor: &Actor,
    id: &MemberId,
    merge: &Merge,
) -> Result<(Member, Member)> {
    let kept = students::taught(db, actor, id).await?.active()?;
    if merge.duplicate_id == *id {
        return Err(Error::invalid("same_student").at("duplicate_id"));
    }
    let duplicate = access::student_of(db, &kept, &merge.duplicate_id).await;
    Ok((kept, duplicate.map_err(|error| error.at("duplicate_id"))?))
}

async fn plan(db: &mut Db, kept: &Member, duplicate: &Member) -> Result<MergePlan> {
    let class_id = kept.class_id.clone();
    let kept = people::student(db, &kept.id).await?;
    let duplicate = people::student(db, &duplicate.id).await?;
    // A current membership is preferred to a withdrawn one, and then an account to a card.
    let rank = |student: &Student| (!student.withdrawn, student.username.is_some());
    let takes_sign_in = rank(&duplicate) > rank(&kept);
    let signs_in_as = if takes_sign_in { &duplicate } else { &kept };
    let merged = Student {
        id: kept.id.clone(),
        person: filled_in(kept.person.clone(), duplicate.person.clone()),
        ..signs_in_as.clone()
    };
    Ok(MergePlan {
        class_id,
        kept,
        duplicate,
        merged,
        takes_sign_in,
    })
}

fn filled_in(kept: Person, other: Person) -> Person {
    let other_surname = other.family_name.filter(|it| kept.name.ends_with(it));
    Person {
        family_name: kept.family_name.or(other_surname),
        email: kept.email.or(other.email),
        external_id: kept.external_id.or(other.external_id),
        canvas_id: kept.canvas_id.or(other.canvas_id),
        login: kept.login.or(other.login),
        group: kept.group.or(other.group),
        name: kept.name,
    }
}
