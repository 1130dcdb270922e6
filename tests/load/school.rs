//! Filling a database with schools and their past work.

use std::path::Path;
use std::sync::Arc;

use crate::harness::{Class, Client, FAST, Site, TestDatabase, Value, array, json, text};

/// One school has a year group of 300, and 28 classes of 25.
const CLASSES: [(usize, usize); 2] = [(1, 300), (28, 25)];
const ASSIGNMENTS: usize = 40;
/// Of each student's 120 items.
const ANSWERED: usize = 100;
/// Names a folder in which to note the seeded databases, which are then kept for later runs.
const KEEP: &str = "LOAD_KEEP_SCHOOLS";
/// The title of the assignments that a run sets.
pub const TIMED: &str = "Timed";

/// Its id, its teacher's `Authorization` header, and its login codes.
type NotedClass = (String, String, Vec<String>);

pub struct School {
    pub database: Arc<TestDatabase>,
    /// The year group comes first. Nobody in them has signed in.
    pub classes: Vec<(Class, Vec<String>)>,
}

impl School {
    pub fn new(schools: usize) -> Self {
        let Some(folder) = std::env::var_os(KEEP) else {
            return seed(schools);
        };
        let kind = std::env::var("SIEMBRA_TEST_POSTGRES").map_or("sqlite", |_| "postgres");
        let note = Path::new(&folder).join(format!("{kind}-{schools}.json"));
        if !note.exists() {
            seed(schools).keep(&note);
        }
        Self::kept(&note)
    }

    fn keep(self, note: &Path) {
        let noted = |(class, codes): &(Class, Vec<String>)| {
            json!([class.id, class.teacher.header("Authorization"), codes])
        };
        let classes: Vec<_> = self.classes.iter().map(noted).collect();
        std::fs::write(note, json!([self.database.url, classes]).to_string()).unwrap();
        // Dropping it would remove it.
        std::mem::forget(self.database);
    }

    fn kept(note: &Path) -> Self {
        let (url, classes): (String, Vec<NotedClass>) =
            serde_json::from_slice(&std::fs::read(note).unwrap()).unwrap();
        let mut database = TestDatabase::sqlite();
        database.url = url;
        let class = |(id, authorization, codes): NotedClass| {
            let teacher = Client::new("").with_header("Authorization", &authorization);
            (
                Class {
                    id,
                    teacher,
                    students: Vec::new(),
                },
                codes,
            )
        };
        Self {
            database: Arc::new(database),
            classes: classes.into_iter().map(class).collect(),
        }
    }

    /// Removes what an earlier run added, and starts the servers.
    pub fn serve(&mut self, instances: usize) -> Vec<Site> {
        self.database.sql(&format!(
            "DELETE FROM assignments WHERE title = '{TIMED}';
             DELETE FROM sessions WHERE enrolment_id IS NOT NULL"
        ));
        if self.is_on_postgres() {
            // PostgreSQL would otherwise do it by itself, in the middle of the run.
            self.database.sql("VACUUM ANALYZE");
        }
        let start = |_| Site::start_on(self.database.clone(), &[]);
        let sites: Vec<_> = (0..instances).map(start).collect();
        for (class, _) in &mut self.classes {
            class.teacher = class.teacher.at(&sites[0].origin);
        }
        sites
    }

    pub fn is_on_postgres(&self) -> bool {
        self.database.url.starts_with("postgres")
    }
}

pub fn displacement() -> Value {
    json!([
        { "exercise": FAST, "level": 1 },
        { "exercise": "wari-slow-displacement", "level": 2 },
        { "exercise": FAST, "level": 3 },
    ])
}

/// A class, and its login codes.
fn enrol(site: &Site, number: usize, size: usize) -> (Class, Vec<String>) {
    let teacher = site.teacher(&format!("teacher-{number}"));
    let made = teacher.post(
        "/classes",
        json!({ "name": "5B", "time_zone": "Europe/Madrid" }),
    );
    let class = Class {
        id: text(&made.created()["id"]).to_owned(),
        teacher,
        students: Vec::new(),
    };
    let names: String = (1..=size).map(|n| format!("Pupil {n:03}\n")).collect();
    let (path, list) = (
        format!("/classes/{}/roster", class.id),
        format!("name\n{names}"),
    );
    let roster = class
        .teacher
        .send("POST", &path, "text/csv", list.as_bytes());
    let code = |student: &Value| text(&student["login_code"]).to_owned();
    let codes = array(&roster.success()["students"])
        .iter()
        .map(code)
        .collect();
    for _ in 0..ASSIGNMENTS {
        class.assign(json!({ "items": displacement() }));
    }
    (class, codes)
}

/// Classes and assignments go through the API. The past work is copies of three real answers,
/// written in the order of a term, so that one class's rows lie among the others'.
fn seed(schools: usize) -> School {
    eprintln!("Seeding {schools} × 1,000 students");
    let site = Site::start();
    let sizes = CLASSES
        .into_iter()
        .flat_map(|(count, size)| vec![size; count]);
    let mut classes: Vec<_> = (0..schools)
        .flat_map(|_| sizes.clone())
        .enumerate()
        .map(|(number, size)| enrol(&site, number, size))
        .collect();
    classes.truncate(sizes.count());

    let model = site.class(1);
    let (student, work) = (&model.students[0], json!({ "items": displacement() }));
    for task in student
        .get(&format!("{}/tasks", model.assign(work)))
        .items()
    {
        student.submit(&task, &model.right_answer(&task)).created();
    }
    let database = site.database.clone();
    drop(site);
    let for_speed = match database.url.starts_with("postgres") {
        true => "SET work_mem = '256MB'; ANALYZE",
        false => "PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000",
    };
    database.sql(&format!(
        "{for_speed};
         CREATE TEMP TABLE model_tasks AS
             SELECT t.*, i.position FROM tasks t JOIN items i ON i.id = t.item_id;
         CREATE TEMP TABLE model_submissions AS
             SELECT s.*, i.position FROM submissions s JOIN items i ON i.id = s.item_id;
         CREATE TEMP TABLE past AS
             SELECT '0000000' || CAST(1000000000000 + row_number() OVER (ORDER BY i.number, e.id) AS TEXT) AS id,
                    e.id AS enrolment_id, i.class_id, i.assignment_id, i.id AS item_id, i.position
             FROM (SELECT i.*, a.class_id,
                          row_number() OVER (PARTITION BY a.class_id ORDER BY a.id, i.position) AS number
                   FROM items i JOIN assignments a ON a.id = i.assignment_id) i
             JOIN enrolments e ON e.class_id = i.class_id
             WHERE i.number <= {ANSWERED} AND e.role = 'student' AND e.class_id <> '{model}';
         INSERT INTO tasks (id, item_id, enrolment_id, number, body, game, fingerprint, shared,
                            created_at, opened_at, revealed_at)
             SELECT p.id, p.item_id, p.enrolment_id, 1, m.body, m.game,
                    p.id || SUBSTR(m.fingerprint, 21), 0,
                    m.created_at, m.opened_at, m.revealed_at
             FROM past p CROSS JOIN model_tasks m WHERE m.position = p.position;
         INSERT INTO submissions (id, task_id, class_id, assignment_id, item_id, enrolment_id, answer,
                                  moves, attempt, verdict, status, score, hint_penalty, created_at)
             SELECT p.id, p.id, p.class_id, p.assignment_id, p.item_id, p.enrolment_id, m.answer,
                    m.moves, 1, m.verdict, m.status, m.score, 0, m.created_at
             FROM past p CROSS JOIN model_submissions m WHERE m.position = p.position;",
        model = model.id
    ));
    let stored = database.sql("SELECT CAST(COUNT(*) - 3 AS TEXT) FROM submissions");
    assert_eq!(stored, [(schools * 1000 * ANSWERED).to_string()]);
    School { database, classes }
}
