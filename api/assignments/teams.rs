//! Pairs and teams: students who share an assignment's tasks, attempts and extension.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::store::assignments::{self, Assignment};
use super::{lookup, work};
use crate::app::App;
use crate::classes::store::members::{self, Member};
use crate::classes::store::{classes, teams};
use crate::db::Db;
use crate::error::{Error, Result};
use crate::id::{AssignmentId, ItemId, MemberId, TaskId};
use crate::identity::actor::Actor;
use crate::secret;

pub const MOST_MEMBERS: usize = 8;

#[derive(Serialize, ToSchema)]
pub struct Teams {
    /// In the order of the class list. A student is given only their own.
    pub teams: Vec<Team>,
    /// For the teacher: those who have begun, alone or in a team.
    pub begun: Vec<MemberId>,
    /// For the teacher. It changes whenever the teams do.
    pub version: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Team {
    /// Withdrawn students are left out, as are any whom the assignment is no longer for.
    pub members: Vec<TeamMember>,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct TeamMember {
    pub student_id: MemberId,
    pub name: String,
}

impl From<&Member> for TeamMember {
    fn from(member: &Member) -> Self {
        Self {
            student_id: member.id.clone(),
            name: member.name.clone(),
        }
    }
}

impl Team {
    pub fn has(&self, id: &MemberId) -> bool {
        self.members.iter().any(|one| one.student_id == *id)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeams {
    /// The whole list, each team as the ids of up to 8 students. Anyone left out works alone.
    pub teams: Vec<Vec<MemberId>>,
    /// The `version` that you read. If the teams have changed since, this is a 409 `stale_teams`.
    pub version: Option<String>,
}

/// The teams of one assignment, as they are stored.
pub struct Lineup(HashMap<MemberId, MemberId>);

impl Lineup {
    pub async fn load(db: &mut Db, id: &AssignmentId) -> Result<Self> {
        let places = teams::of_assignment(db, id).await?.into_iter();
        let holders = places.map(|place| (place.enrolment_id, place.holder_id));
        Ok(Self(holders.collect()))
    }

    /// Someone who works alone is their own holder.
    fn holder<'a>(&'a self, id: &'a MemberId) -> &'a MemberId {
        self.0.get(id).unwrap_or(id)
    }

    /// Those who work together, in the order of `students`. Someone alone is a group of one.
    pub fn groups<'a>(&self, students: &'a [Member]) -> Vec<Vec<&'a Member>> {
        let (mut groups, mut places) = (Vec::<Vec<_>>::new(), HashMap::new());
        for student in students {
            let place = *places
                .entry(self.holder(&student.id))
                .or_insert(groups.len());
            match groups.get_mut(place) {
                Some(group) => group.push(student),
                None => groups.push(vec![student]),
            }
        }
        groups
    }

    /// Leaves only the first of each team in `students`, and returns the rest of it by their id.
    pub fn one_of_each(&self, students: &mut Vec<Member>) -> HashMap<MemberId, Vec<TeamMember>> {
        let split = |group: Vec<&Member>| {
            let (first, rest) = group.split_first()?;
            let rest = rest.iter().copied().map(TeamMember::from);
            Some((first.id.clone(), rest.collect()))
        };
        let groups = self.groups(students).into_iter();
        let teammates: HashMap<_, _> = groups.filter_map(split).collect();
        students.retain(|student| teammates.contains_key(&student.id));
        teammates
    }

    fn teams(&self, students: &[Member]) -> Vec<Team> {
        let groups = self.groups(students).into_iter();
        let team = |group: Vec<&Member>| Team {
            members: group.into_iter().map(TeamMember::from).collect(),
        };
        groups.filter(|group| group.len() > 1).map(team).collect()
    }

    fn version(&self) -> String {
        let mut places: Vec<_> = self.0.iter().collect();
        places.sort();
        secret::hash(serde_json::json!(places).to_string())
    }
}

/// The students whom the assignment is for, in the order of the class list.
pub async fn students_set(db: &mut Db, assignment: &Assignment) -> Result<Vec<Member>> {
    let mut students = members::students(db, &assignment.class_id).await?;
    students.retain(|student| assignment.is_for(student));
    Ok(students)
}

pub async fn list(app: &App, actor: &Actor, id: &AssignmentId) -> Result<Teams> {
    let db = &mut app.db.read().await?;
    let (assignment, caller) = lookup::visible(db, actor, id).await?;
    let lineup = Lineup::load(db, id).await?;
    let students = students_set(db, &assignment).await?;
    let (mut all, mut begun) = (lineup.teams(&students), Vec::new());
    if caller.teaches() {
        let with_work = teams::with_work(db, id).await?;
        begun.extend(students.into_iter().map(|student| student.id));
        begun.retain(|id| with_work.contains(id));
    } else {
        all.retain(|team| team.has(&caller.id));
    }
    Ok(Teams {
        teams: all,
        begun,
        version: caller.teaches().then(|| lineup.version()),
    })
}

/// The others in a student's team. Most students have none, which takes one query to learn.
pub async fn teammates(
    db: &mut Db,
    assignment: &Assignment,
    student: &Member,
) -> Result<Vec<TeamMember>> {
    let team = teams::with_teammates(db, &assignment.id, &student.id).await?;
    if team.len() == 1 {
        return Ok(Vec::new());
    }
    let class = students_set(db, assignment).await?;
    let is_teammate = |one: &&Member| one.id != student.id && team.contains(&one.id);
    Ok(class
        .iter()
        .filter(is_teammate)
        .map(TeamMember::from)
        .collect())
}

/// Where a student goes on, after a change of teams took a task from them.
pub struct Sequel {
    pub assignment_id: AssignmentId,
    pub title: String,
    /// There is none if the item has since been removed.
    pub item_id: Option<ItemId>,
    pub teammates: Vec<TeamMember>,
}

pub async fn sequel_to(app: &App, actor: &Actor, task_id: &TaskId) -> Result<Sequel> {
    let db = &mut app.db.read().await?;
    let former = work::context_of_former_task(db, actor, task_id).await?;
    let former = former.ok_or_else(Error::not_found)?;
    Ok(Sequel {
        teammates: teammates(db, &former.assignment, &former.student).await?,
        item_id: former.item.removed_at.is_none().then_some(former.item.id),
        assignment_id: former.assignment.id,
        title: former.assignment.title,
    })
}

/// Replaces the teams, or changes nothing. Those who have begun together stay together, and can be
/// joined only by students who have not begun, so no answer is lost or changes hands.
pub async fn set(app: &App, actor: &Actor, id: &AssignmentId, new: NewTeams) -> Result<Teams> {
    let mut tx = app.db.write().await?;
    let teacher = lookup::active_teacher(&mut tx, actor, id).await?;
    classes::lock(&mut tx, &teacher.class_id).await?;
    assignments::lock(&mut tx, id).await?;
    let before = Lineup::load(&mut tx, id).await?;
    if new.version.is_some_and(|seen| seen != before.version()) {
        return Err(Error::conflict("stale_teams"));
    }
    let assignment = assignments::by_id(&mut tx, id).await?;
    let students = students_set(&mut tx, &assignment).await?;
    let wanted = checked(&new.teams, &students)?;
    let begun: HashSet<_> = teams::with_work(&mut tx, id).await?.into_iter().collect();
    keeps_work(&before, &wanted, &students, &begun)?;

    // The teacher cannot see these members, who would come back to work that others had done.
    let shown: HashSet<_> = students.iter().map(|one| &one.id).collect();
    for member in before.0.keys() {
        if !shown.contains(member) && !begun.contains(member) {
            teams::part(&mut tx, id, member).await?;
        }
    }
    let unchanged = before.groups(&students);
    let changed = wanted
        .iter()
        .filter(|group| !unchanged.iter().any(|old| same(old, group)));
    let changed: Vec<_> = changed.collect();
    for student in changed.iter().copied().flatten() {
        if !begun.contains(&student.id) {
            teams::part(&mut tx, id, &student.id).await?;
        }
    }
    for group in changed {
        let worker = group.iter().find(|one| begun.contains(&one.id));
        let holder = worker.map(|one| before.holder(&one.id));
        let Some(holder) = holder.or(group.first().map(|one| &one.id)) else {
            continue;
        };
        for one in group {
            if !begun.contains(&one.id) && one.id != *holder {
                teams::join(&mut tx, id, &one.id, holder).await?;
            }
        }
        teams::share_terms(&mut tx, id, holder).await?;
    }
    app.commit(tx).await?;
    list(app, actor, id).await
}

fn same(one: &[&Member], other: &[&Member]) -> bool {
    one.iter()
        .map(|it| &it.id)
        .eq(other.iter().map(|it| &it.id))
}

/// All the students, in the groups that were asked for.
fn checked<'a>(asked: &[Vec<MemberId>], students: &'a [Member]) -> Result<Vec<Vec<&'a Member>>> {
    let by_id: HashMap<_, _> = students.iter().map(|one| (&one.id, one)).collect();
    let mut holders = HashMap::new();
    for (index, team) in asked.iter().enumerate() {
        let refusal = |code| Error::invalid(code).at(format!("teams[{index}]"));
        for id in team {
            let student = by_id.get(id).ok_or_else(|| refusal("not_in_class"))?;
            let name = student.name.as_str();
            if team.len() > MOST_MEMBERS {
                return Err(refusal("team_too_large")
                    .with("name", name)
                    .with("max", MOST_MEMBERS));
            }
            if holders.insert(id.clone(), team[0].clone()).is_some() {
                return Err(refusal("in_two_teams").with("name", name));
            }
        }
    }
    Ok(Lineup(holders).groups(students))
}

fn keeps_work(
    before: &Lineup,
    wanted: &[Vec<&Member>],
    students: &[Member],
    begun: &HashSet<MemberId>,
) -> Result<()> {
    let old_groups = before.groups(students);
    for group in wanted {
        let workers = group.iter().copied().filter(|one| begun.contains(&one.id));
        let workers: Vec<_> = workers.collect();
        if let Some(first) = workers.first()
            && !old_groups.iter().any(|old| same(old, &workers))
        {
            let refusal = Error::conflict("team_has_work").at("teams");
            return Err(refusal.with("name", first.name.as_str()));
        }
    }
    Ok(())
}
