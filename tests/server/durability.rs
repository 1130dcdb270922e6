use std::io::Write;
use std::net::TcpStream;
use std::sync::{Arc, mpsc};

use crate::harness::*;

#[test]
fn several_processes_can_start_on_a_new_database_at_once() {
    let database = Arc::new(TestDatabase::new());
    let sites = at_once(4, |_| Site::start_on(database.clone(), &[]));
    let teacher = sites[0].teacher("ana");
    for site in &sites {
        assert_eq!(teacher.at(&site.origin).get("/me").ok()["username"], "ana");
    }
}

#[test]
fn every_acknowledged_submission_is_there_once_after_the_server_is_killed_again_and_again() {
    let mut site = Site::start();
    let (class, database) = (site.class(8), site.database.clone());
    let assignment = class.assign(json!({ "items": [{ "prompt": "Explain why." }] }));
    let paths: Vec<_> = class
        .students
        .iter()
        .map(|student| task_path(&student.task(&assignment)))
        .collect();
    let mut acknowledged = Vec::new();
    for round in 0..8 {
        let (sender, receipts) = mpsc::channel();
        std::thread::scope(|scope| {
            for (student, path) in class.students.iter().zip(&paths) {
                let (student, sender) = (student.at(&site.origin), sender.clone());
                scope.spawn(move || {
                    for n in 0.. {
                        let body = json!({ "answer": format!("{path} {round} {n}") }).to_string();
                        let path = format!("/api/v1{path}/submissions");
                        let Ok(reply) =
                            student.request("POST", &path, "application/json", body.as_bytes())
                        else {
                            break;
                        };
                        sender.send(reply.created()["answer"].clone()).unwrap();
                    }
                });
            }
            drop(sender);
            acknowledged.extend(receipts.iter().take(10 + round));
            drop(site);
        });
        acknowledged.extend(receipts);
        site = Site::start_on(database.clone(), &[]);
    }
    let kept = class
        .teacher
        .at(&site.origin)
        .get(&format!("/classes/{}/submissions", class.id))
        .items();
    assert!(acknowledged.len() >= 108);
    for answer in acknowledged {
        assert_eq!(
            kept.iter().filter(|one| one["answer"] == answer).count(),
            1,
            "{answer}"
        );
    }
}

#[test]
fn a_change_that_is_undone_or_a_client_that_hangs_up_costs_no_one_else_their_submission() {
    let site = Site::start();
    let class = site.class(8);
    let assignment = class.assign(json!({ "items": [{ "prompt": "Explain why." }] }));
    let tasks = class.tasks(&assignment);
    class.students[0].submit(&tasks[0], "First").created();
    // It is refused only after the new title has been written.
    let edit =
        json!({ "title": "Undone", "items": [{ "id": tasks[0]["item_id"], "exercise": FAST }] });
    let hang_up = |n: usize, round| {
        let body = json!({ "answer": format!("Gone {round}") }).to_string();
        let mut stream = TcpStream::connect(site.origin.replace("http://", "")).unwrap();
        let request = format!(
            "POST /api/v1{}/submissions HTTP/1.1\r\nAuthorization: {}\r\nContent-Length: {}\r\n\r\n{body}",
            task_path(&tasks[n]),
            class.students[n].header("Authorization").unwrap(),
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
    };
    at_once(8, |n| {
        for round in 0..20 {
            match n {
                0 | 1 => drop(
                    class
                        .teacher
                        .patch(&assignment, edit.clone())
                        .problem(409, "item_has_work"),
                ),
                2 => hang_up(n, round),
                _ => drop(
                    class.students[n]
                        .submit(&tasks[n], &format!("Kept {round}"))
                        .created(),
                ),
            }
        }
    });
    assert_eq!(class.teacher.get(&assignment).ok()["title"], "Sowing");
    for (student, task) in class.students.iter().zip(&tasks).skip(3) {
        assert_eq!(student.submissions(task).len(), 20);
    }
}
