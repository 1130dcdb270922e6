//! The groups that a list holds, and which of them are to be imported.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::names::key;
use super::person::Person;

/// Which of a list's groups the teacher wants.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum GroupChoice {
    #[default]
    NotMade,
    All,
    /// An empty name stands for the rows that have no group.
    Only(Vec<String>),
}

/// One of the groups in a class list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = RosterGroup)]
pub struct Group {
    /// Empty for the rows that have no group.
    pub name: String,
    pub students: usize,
    /// Whether its students are imported.
    pub chosen: bool,
}

/// Counts the students of each group, however its name is spaced or capitalised.
pub struct Groups {
    pub all: Vec<Group>,
    by_key: HashMap<String, usize>,
    wanted: Option<HashSet<String>>,
}

impl Groups {
    pub fn new(choice: &GroupChoice) -> Self {
        Self {
            all: Vec::new(),
            by_key: HashMap::new(),
            wanted: match choice {
                GroupChoice::Only(names) if !names.is_empty() => {
                    Some(names.iter().map(|name| key(name)).collect())
                }
                _ => None,
            },
        }
    }

    /// Counts a person, and says whether their group is wanted.
    pub fn count(&mut self, person: &Person) -> bool {
        let name = person.group.as_deref().unwrap_or_default();
        let at = *self.by_key.entry(key(name)).or_insert_with_key(|key| {
            self.all.push(Group {
                name: name.to_owned(),
                students: 0,
                chosen: self.wanted.as_ref().is_none_or(|all| all.contains(key)),
            });
            self.all.len() - 1
        });
        self.all[at].students += 1;
        self.all[at].chosen
    }

    /// The groups, or an empty list if no row names one.
    pub fn into_list(self) -> Vec<Group> {
        let any_named = self.all.iter().any(|group| !group.name.is_empty());
        if any_named { self.all } else { Vec::new() }
    }

    /// A group that the teacher asked for and the list does not have.
    pub fn missing<'a>(&self, choice: &'a GroupChoice) -> Option<&'a String> {
        let GroupChoice::Only(names) = choice else {
            return None;
        };
        names
            .iter()
            .find(|name| !self.by_key.contains_key(&key(name)))
    }
}

/// Whether the class already has students of every group, so that nothing is left to choose.
pub fn all_in_class(groups: &[Group], enrolled: &[Person]) -> bool {
    let in_class: HashSet<_> = enrolled
        .iter()
        .filter_map(|student| student.group.as_deref().map(key))
        .collect();
    groups
        .iter()
        .all(|group| group.name.is_empty() || in_class.contains(&key(&group.name)))
}
