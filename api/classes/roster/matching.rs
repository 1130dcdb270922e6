//! Finds the rows of a list among the students that a class already has.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::names::{self, fold};
use super::person::Person;

/// Which student of the class a row of the list refers to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Match {
    Student(usize),
    Nobody,
    /// Only the teacher can say whether it is one of these students.
    Unsure(Cause, Vec<usize>),
}

/// Why a row may be a student whom the class already has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RosterQuestionCause)]
pub enum Cause {
    SameId,
    SameEmail,
    SimilarName,
    /// The id is the same and no word of the name is, so the row is left out unless it is linked.
    AnothersId,
}

impl Cause {
    pub fn id(self) -> &'static str {
        match self {
            Self::SameId => "same_id",
            Self::SameEmail => "same_email",
            Self::SimilarName => "similar_name",
            Self::AnothersId => "anothers_id",
        }
    }
}

/// Spreadsheets drop an id's leading zeros or group its digits, and Brightspace adds a `#`, but it is
/// still the same id.
fn id_key(id: &str) -> String {
    let id = id.trim_start_matches(['#', '0']);
    id.replace(['.', ',', ' '], "").to_lowercase()
}

/// Whether `new` is the id `old` after a spreadsheet has treated it as a quantity.
fn is_reformatted(old: &str, new: &str) -> bool {
    let zeros = |id: &str| id.len() - id.trim_start_matches('0').len();
    id_key(old) == id_key(new)
        && old.bytes().all(|b| b.is_ascii_digit())
        && zeros(new) <= zeros(old)
}

struct Keys {
    name: String,
    words: Vec<String>,
    email: Option<String>,
    external_id: Option<String>,
    canvas_id: Option<String>,
}

impl Keys {
    fn of(person: &Person) -> Self {
        Self {
            name: fold(&person.name),
            words: names::words(&person.name),
            email: person.email.as_deref().map(str::to_lowercase),
            external_id: person.external_id.as_deref().map(id_key),
            canvas_id: person.canvas_id.as_deref().map(id_key),
        }
    }
}

type Identifier = fn(&Keys) -> &Option<String>;

fn may_be_one(id: &Option<String>, other: &Option<String>) -> bool {
    id.is_none() || other.is_none() || id == other
}

/// The identifiers by which a namesake can be told to be someone else. One that matches nobody,
/// although several names do, comes from another system, and so tells nothing.
fn distinguishing(rows: &[Keys], enrolled: &[Keys]) -> Vec<Identifier> {
    let shared = |key: &dyn Fn(&Keys) -> Option<&String>| {
        let values = |all| <[Keys]>::iter(all).filter_map(key).collect::<HashSet<_>>();
        values(rows).intersection(&values(enrolled)).count()
    };
    let same_class = shared(&|keys| Some(&keys.name)) > 1;
    let all: [Identifier; 3] = [|k| &k.external_id, |k| &k.canvas_id, |k| &k.email];
    all.into_iter()
        .filter(|id| !same_class || shared(&|keys| id(keys).as_ref()) > 0)
        .collect()
}

/// Drops ids that only number the rows from 1, once they have moved from one student to another.
/// Until then they cannot be told from a small school's own. It returns whether it dropped them.
pub fn drop_row_numbers(rows: &mut [Person], enrolled: &[Person]) -> bool {
    let is_its_number = |(number, row): (usize, &Person)| {
        row.external_id.as_ref().and_then(|id| id.parse().ok()) == Some(number)
    };
    if rows.len() < 2 || !(1..).zip(rows.iter()).all(is_its_number) {
        return false;
    }
    let names_of = |all: &[Person]| -> HashSet<_> { all.iter().map(|p| fold(&p.name)).collect() };
    let (listed, known) = (names_of(rows), names_of(enrolled));
    let numbered: HashMap<_, _> = rows.iter().map(|row| (&row.external_id, row)).collect();
    let has_moved = |student: &Person| {
        numbered.get(&student.external_id).is_some_and(|row| {
            let (old, new) = (fold(&student.name), fold(&row.name));
            old != new
                && (listed.contains(&old)
                    || known.contains(&new)
                    || !names::given_names_agree(&old, &new))
        })
    };
    let moved = enrolled.iter().any(has_moved);
    if moved {
        rows.iter_mut().for_each(|row| row.external_id = None);
    }
    moved
}

/// For each row, the student that it is: by id, then by e-mail, then by name and order. Rows match
/// only students whose name agrees. `enrolled` is in the order of joining.
pub fn match_people(rows: &[Person], enrolled: &[Person]) -> Vec<Match> {
    let rows: Vec<_> = rows.iter().map(Keys::of).collect();
    let enrolled: Vec<_> = enrolled.iter().map(Keys::of).collect();
    let distinguishing = distinguishing(&rows, &enrolled);
    let mut found = vec![Match::Nobody; rows.len()];
    let mut taken = vec![false; enrolled.len()];
    let mut pass = |key: &dyn Fn(&Keys) -> Option<String>,
                    fits: &dyn Fn(&Keys, &Keys) -> bool,
                    cause: Option<Cause>| {
        let mut by_key = HashMap::<String, Vec<usize>>::new();
        for (at, student) in enrolled.iter().enumerate() {
            if let Some(key) = key(student) {
                by_key.entry(key).or_default().push(at);
            }
        }
        let unmatched = rows.iter().zip(&mut found);
        for (row, found) in unmatched.filter(|(_, found)| **found == Match::Nobody) {
            let candidates = key(row).and_then(|key| by_key.get(&key));
            let mut candidates = candidates.into_iter().flatten().copied();
            if let Some(at) = candidates.find(|&at| !taken[at] && fits(row, &enrolled[at])) {
                taken[at] = cause.is_none();
                *found = cause.map_or(Match::Student(at), |cause| Match::Unsure(cause, vec![at]));
            }
        }
    };
    let external_id = |keys: &Keys| keys.external_id.clone();
    let canvas_id = |keys: &Keys| keys.canvas_id.clone();
    let email = |keys: &Keys| keys.email.clone();
    let one_name = |row: &Keys, student: &Keys| {
        row.name == student.name
            || names::are_one_name(&row.words.join(" "), &student.words.join(" "))
    };
    let ids_allow = |row: &Keys, student: &Keys| {
        may_be_one(&row.external_id, &student.external_id)
            && may_be_one(&row.canvas_id, &student.canvas_id)
    };
    let nothing_tells_apart = |row: &Keys, student: &Keys| {
        distinguishing
            .iter()
            .all(|id| may_be_one(id(row), id(student)))
    };
    let share_a_word = |row: &Keys, student: &Keys| names::share_a_word(&row.name, &student.name);

    pass(&external_id, &one_name, None);
    pass(&canvas_id, &one_name, None);
    // Siblings can share an address, so those whose name is exactly the same go first.
    pass(&email, &|row, student| row.name == student.name, None);
    pass(&email, &|r, s| ids_allow(r, s) && one_name(r, s), None);
    pass(&|keys| Some(keys.name.clone()), &nothing_tells_apart, None);

    pass(&external_id, &share_a_word, Some(Cause::SameId));
    pass(&canvas_id, &share_a_word, Some(Cause::SameId));
    pass(&external_id, &|_, _| true, Some(Cause::AnothersId));
    pass(&canvas_id, &|_, _| true, Some(Cause::AnothersId));
    let may_be_renamed =
        |r: &Keys, s: &Keys| ids_allow(r, s) && names::given_names_agree(&r.name, &s.name);
    pass(&email, &may_be_renamed, Some(Cause::SameEmail));

    let held: HashSet<_> = enrolled.iter().flat_map(|s| &s.external_id).collect();
    for (row, student) in similar_names(&rows, &enrolled, &found, &taken) {
        // A row with a classmate's id is mistyped, so that id cannot rule a student out.
        let is_mistyped = rows[row]
            .external_id
            .as_ref()
            .is_some_and(|id| held.contains(id));
        match &mut found[row] {
            Match::Unsure(_, students) if !students.contains(&student) => students.push(student),
            Match::Nobody if is_mistyped || nothing_tells_apart(&rows[row], &enrolled[student]) => {
                found[row] = Match::Unsure(Cause::SimilarName, vec![student]);
            }
            _ => {}
        }
    }
    found
}

/// Pairs of a row and a student, neither yet matched, where one's name is all within the other's.
fn similar_names(
    rows: &[Keys],
    enrolled: &[Keys],
    found: &[Match],
    taken: &[bool],
) -> Vec<(usize, usize)> {
    let rows = rows.iter().enumerate();
    let rows: Vec<_> = rows
        .filter(|(at, _)| !matches!(found[*at], Match::Student(_)))
        .collect();
    let students = enrolled.iter().enumerate();
    let students: Vec<_> = students.filter(|(at, _)| !taken[*at]).collect();
    let fuller_rows = contained(&students, &rows).into_iter();
    let mut pairs = contained(&rows, &students);
    pairs.extend(fuller_rows.map(|(student, row)| (row, student)));
    pairs
}

/// For each of `parts`, the first few of `wholes` that have all the words of its name. It looks only
/// among those who have its rarest word, since a class may have thousands.
fn contained(parts: &[(usize, &Keys)], wholes: &[(usize, &Keys)]) -> Vec<(usize, usize)> {
    const SUGGESTIONS: usize = 3;
    let mut by_word = HashMap::<&String, Vec<(usize, &Keys)>>::new();
    for &(at, whole) in wholes {
        for word in HashSet::<_>::from_iter(&whole.words) {
            by_word.entry(word).or_default().push((at, whole));
        }
    }
    let mut pairs = Vec::new();
    for &(at, part) in parts {
        let having = |word| by_word.get(word).map_or(&[][..], Vec::as_slice);
        let fewest = part.words.iter().map(having).min_by_key(|all| all.len());
        let fitting = fewest
            .into_iter()
            .flatten()
            .filter(|(_, whole)| names::is_within(&part.words, &whole.words));
        pairs.extend(fitting.take(SUGGESTIONS).map(|&(whole, _)| (at, whole)));
    }
    pairs
}

/// Takes from each row any id that another student of the class has, so that no two share one.
/// Each row comes with the student that it is. It gives the name in each such row, with the student
/// who keeps the id.
pub fn drop_taken_ids<'a>(
    rows: impl Iterator<Item = (&'a mut Person, Option<usize>)>,
    enrolled: &[Person],
) -> Vec<(String, usize)> {
    let holders = |id: fn(&Person) -> &Option<String>| -> HashMap<String, usize> {
        let all = enrolled.iter().enumerate();
        all.filter_map(|(at, student)| Some((id_key(id(student).as_ref()?), at)))
            .collect()
    };
    let ids: [fn(&Person) -> &Option<String>; 2] = [|p| &p.external_id, |p| &p.canvas_id];
    let holders = ids.map(holders);
    let mut dropped = Vec::new();
    for (row, student) in rows {
        let listed = [&mut row.external_id, &mut row.canvas_id];
        for ((listed, holders), id) in listed.into_iter().zip(&holders).zip(ids) {
            let key = listed.as_deref().map(id_key);
            let own = student.and_then(|at| id(&enrolled[at]).as_deref().map(id_key));
            if key != own
                && let Some(&holder) = key.and_then(|key| holders.get(&key))
            {
                *listed = None;
                dropped.push((row.name.clone(), holder));
            }
        }
    }
    dropped
}

/// A student brought up to date by their row. A list that says less erases nothing: it never
/// shortens a name, spoils it with capitals or lost accents, or takes an id's leading zeros.
pub fn merge(student: &Person, row: &Person) -> Person {
    let same = fold(&student.name) == fold(&row.name);
    let (named, other) = if is_better_written(row, student) {
        (row, student)
    } else {
        (student, row)
    };
    let ending = |family: &String| {
        let words: Vec<_> = named.name.split(' ').collect();
        let start = words
            .len()
            .checked_sub(family.split(' ').count())
            .filter(|_| same)?;
        Some(words[start..].join(" "))
    };
    let newer = |field: fn(&Person) -> &Option<String>| {
        field(row).clone().or_else(|| field(student).clone())
    };
    let newer_id = |field: fn(&Person) -> &Option<String>| match (field(student), field(row)) {
        (Some(old), Some(new)) if is_reformatted(old, new) => Some(old.clone()),
        _ => newer(field),
    };
    Person {
        name: named.name.clone(),
        family_name: named
            .family_name
            .clone()
            .or_else(|| other.family_name.as_ref().and_then(ending)),
        email: newer(|p| &p.email),
        external_id: newer_id(|p| &p.external_id),
        canvas_id: newer_id(|p| &p.canvas_id),
        login: newer(|p| &p.login),
        group: newer(|p| &p.group),
    }
}

/// Whether the row's name should replace the student's.
fn is_better_written(row: &Person, student: &Person) -> bool {
    let (new, old) = (names::words(&row.name), names::words(&student.name));
    let abbreviates = |(new, old): (&String, &String)| old.starts_with(new.as_str());
    if new.len() != old.len() {
        new.len() > old.len()
    } else if new == old {
        let care = |name: &str| {
            (
                names::key(name).len(),
                name.contains(char::is_lowercase),
                name.chars().filter(|c| !c.is_ascii()).count(),
            )
        };
        care(&row.name) > care(&student.name)
    } else if names::is_within(&new, &old) {
        // The order differs, and only a list that marks the surname is sure of it.
        row.family_name.is_some()
    } else {
        !new.iter().zip(&old).all(abbreviates)
    }
}
