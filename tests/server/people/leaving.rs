use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::harness::*;

#[test]
fn a_withdrawn_pupil_keeps_their_work_leaves_every_list_and_comes_back_as_they_were() {
    let site = Site::start();
    let class = site.class(2);
    let (leaver, stayer) = (&class.students[0], &class.students[1]);
    let assignment = class.assign(json!({}));
    let task = leaver.task(&assignment);
    leaver.submit(&task, &class.right_answer(&task)).created();
    let board = "/record-boards/abalone-solitaire/entries";
    leaver
        .post(board, json!({ "answer": NEW_RECORD }))
        .created();
    let before = class.get("/gradebook").ok();

    assert_eq!(
        class.set_withdrawn(&leaver.id, true).ok()["withdrawn"],
        true
    );
    leaver.get("/me").expect(401);
    let card = json!({ "login_code": leaver.code });
    site.visitor()
        .post("/sessions", card)
        .problem(401, "withdrawn");
    let codes = format!("/classes/{}/login-codes", class.id);
    for reply in [
        class.get("/students"),
        class.get("/gradebook"),
        class.get("/gradebook.csv"),
        class.teacher.get(&format!("{assignment}/live")),
        class.teacher.get(&format!("{assignment}/sheets")),
        class.teacher.post(&codes, json!({})),
    ] {
        let shown = reply.text();
        assert!(
            shown.contains("002") && !shown.contains("Pupil 001"),
            "{shown}"
        );
    }
    assert_eq!(class.get("").ok()["student_count"], 1);
    for entries in [board.to_owned(), format!("{board}?class_id={}", class.id)] {
        assert!(class.teacher.get(&entries).items().is_empty());
    }
    let withdrawn = class.get("/students?withdrawn=true").ok();
    assert_eq!(each(&withdrawn["items"], "id"), [&leaver.id]);
    assert_eq!(class.teacher.submissions(&task).len(), 1);
    let new_card = class
        .teacher
        .post(&codes, json!({ "student_ids": [leaver.id, stayer.id] }));
    new_card.problem(409, "student_withdrawn");

    assert_eq!(
        class.set_withdrawn(&leaver.id, false).ok()["withdrawn"],
        false
    );
    assert_eq!(class.get("/gradebook").ok(), before);
    assert_eq!(site.sign_in(&leaver.code).submissions(&task).len(), 1);
    assert_eq!(class.teacher.get(board).items().len(), 1);
}

#[test]
fn a_withdrawn_adult_loses_that_class_alone_and_its_link_does_not_let_them_back() {
    let site = Site::start();
    let (class, other) = (site.class(1), site.class(1));
    let link = class.link();
    let eva = site.join(&link, "eva", "Eva Paz");
    eva.post("/join", json!({ "token": other.link()["token"] }))
        .created();
    let assignment = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let (task, id) = (eva.task(&assignment), class.id_of("eva"));

    class.set_withdrawn(&id, true).ok();
    assert_eq!(each(&eva.get("/classes").ok()["items"], "id"), [&other.id]);
    assert!(eva.get("/assignments").items().is_empty());
    for reply in [
        eva.get(&assignment),
        eva.get(&task_path(&task)),
        eva.submit(&task, "So"),
    ] {
        reply.problem(404, "not_found");
    }
    eva.post("/join", json!({ "token": link["token"] }))
        .problem(403, "withdrawn");

    class.set_withdrawn(&id, false).ok();
    eva.submit(&task, "So").created();
}

/// Has the database itself note each answer that is stored when it should be refused.
fn watch_for_late_answers(database: &TestDatabase) {
    let note =
        "INSERT INTO late SELECT NEW.id FROM enrolments e JOIN classes c ON c.id = e.class_id
        WHERE e.id = NEW.enrolment_id AND COALESCE(c.archived_at, e.withdrawn_at) IS NOT NULL;";
    let trigger = "CREATE TRIGGER watch AFTER INSERT ON submissions FOR EACH ROW";
    database.sql("CREATE TABLE late (id TEXT)");
    database.sql(&if database.url.starts_with("postgres") {
        format!(
            "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {note} RETURN NEW; END $$;
             {trigger} EXECUTE FUNCTION note()"
        )
    } else {
        format!("{trigger} BEGIN {note} END")
    });
}

#[test]
fn no_answer_is_stored_once_its_class_is_archived_or_its_student_withdrawn() {
    let site = Site::start();
    let class = site.class(6);
    let tasks = class.tasks(&class.assign(json!({ "items": [{ "prompt": "Why?" }] })));
    watch_for_late_answers(&site.database);
    let (taken, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let archive = |archived| {
        let path = format!("/classes/{}", class.id);
        class
            .teacher
            .patch(&path, json!({ "archived": archived }))
            .status
    };
    let statuses = at_once(7, |n| {
        let Some(student) = class.students.get(n) else {
            let mut statuses = Vec::new();
            for leaver in &class.students {
                let goal = taken.load(SeqCst) + 6;
                until(|| taken.load(SeqCst) >= goal);
                statuses.extend([archive(true), archive(false)]);
                statuses.push(class.set_withdrawn(&leaver.id, true).status);
            }
            is_over.store(true, SeqCst);
            return statuses;
        };
        for revision in (0..).take_while(|_| !is_over.load(SeqCst)) {
            let reply = student.submit(&tasks[n], &format!("Because {revision}"));
            assert!(reply.status < 500, "{}", reply.text());
            taken.fetch_add(usize::from(reply.status == 201), SeqCst);
        }
        Vec::new()
    });
    assert_eq!(statuses.concat(), [200; 18]);
    assert_eq!(site.database.sql("SELECT id FROM late"), [""; 0]);
}
