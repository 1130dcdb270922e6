//! A database that fails and comes back, and a server that is told to stop.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use crate::harness::*;

/// A site whose SQLite disk can be filled, or whose connection to PostgreSQL can be cut.
struct Fragile {
    site: Site,
    relay: Option<Relay>,
}

impl Fragile {
    fn start() -> Self {
        let database = Arc::new(TestDatabase::new());
        let relay = database
            .url
            .starts_with("postgres")
            .then(|| Relay::to(&database.url));
        let url = relay
            .as_ref()
            .map_or(database.url.clone(), |relay| relay.url.clone());
        // A limit on the size of files makes writes fail, as a full disk does, once its signal is
        // ignored. The log is on that disk too.
        let mut program = Command::new("sh");
        program
            .args([
                "-c",
                r#"trap "" XFSZ; exec "$0" "$@""#,
                env!("CARGO_BIN_EXE_siembra"),
            ])
            .env_clear()
            .stderr(std::fs::File::create(database.folder().join("log")).unwrap());
        Self {
            site: Site::launch(program, &url, database, &[]),
            relay,
        }
    }

    fn set_working(&self, works: bool) {
        match &self.relay {
            Some(relay) if works => relay.mend(),
            Some(relay) => relay.cut(),
            None => {
                let limit = if works {
                    "--fsize=unlimited:"
                } else {
                    "--fsize=0:"
                };
                let pid = self.site.process_id().to_string();
                succeeds(
                    &Command::new("prlimit")
                        .args(["--pid", &pid, limit])
                        .output()
                        .unwrap(),
                );
            }
        }
    }
}

#[test]
fn a_failed_database_gives_a_clear_503_keeps_the_answer_on_the_page_and_needs_no_restart() {
    let fragile = Fragile::start();
    let (site, class) = (&fragile.site, fragile.site.class(2));
    let assignment = class.assign(json!({}));
    let (scripted, browser) = (&class.students[0], class.students[1].browser());
    let tasks = [0, 1].map(|n| class.students[n].task(&assignment));
    let answers = [0, 1].map(|n| class.right_answer(&tasks[n]));
    let form = format!("answer={}", answers[1].replace(' ', "+"));

    fragile.set_working(false);
    let refused = scripted.submit(&tasks[0], &answers[0]);
    refused.problem(503, "storage_unavailable");
    assert_eq!(refused.header("retry-after"), "5");
    let page = browser.send(&task_path(&tasks[1]), &form);
    page.expect(503);
    assert!(page.text().contains("cannot use its database") && page.text().contains(&answers[1]));
    let sign_in = site
        .visitor()
        .browser()
        .send("/sign-in", &format!("login_code={}", scripted.code));
    sign_in.expect(503);
    let ready = if fragile.relay.is_some() { 503 } else { 200 };
    site.visitor().fetch("/healthz").expect(ready);
    for needs_no_database in ["/book/en/", "/games"] {
        site.visitor().fetch(needs_no_database).ok();
    }

    fragile.set_working(true);
    site.visitor().fetch("/healthz").ok();
    assert_eq!(
        scripted.submit(&tasks[0], &answers[0]).created()["attempt"],
        1
    );
    let again = Browser {
        csrf: page.field("csrf"),
        ..browser
    };
    again.send(&task_path(&tasks[1]), &form).expect(303);
    for (student, task) in class.students.iter().zip(&tasks) {
        let sent = student.submissions(task);
        assert_eq!((sent.len(), &sent[0]["credit"]), (1, &json!(100)));
    }
}

#[test]
fn no_submission_is_acknowledged_and_then_lost_as_the_database_fails_under_a_crowd() {
    let fragile = Fragile::start();
    let class = fragile.site.class(8);
    let assignment = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let tasks = class.tasks(&assignment);
    let (taken, refused) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let is_over = AtomicBool::new(false);
    let wait_for = |count: &AtomicUsize, more: usize| {
        let goal = count.load(SeqCst) + more;
        until(|| count.load(SeqCst) >= goal);
    };
    let acknowledged = at_once(9, |n| {
        let Some(student) = class.students.get(n) else {
            for _ in 0..2 {
                wait_for(&taken, 20);
                fragile.set_working(false);
                wait_for(&refused, 1);
                fragile.set_working(true);
            }
            wait_for(&taken, 20);
            is_over.store(true, SeqCst);
            return Vec::new();
        };
        let answers = (0..).take_while(|_| !is_over.load(SeqCst));
        let is_taken = |answer: &String| {
            let reply = student.submit(&tasks[n], answer);
            assert!(matches!(reply.status, 201 | 503), "{}", reply.text());
            if reply.status == 201 {
                &taken
            } else {
                &refused
            }
            .fetch_add(1, SeqCst);
            reply.status == 201
        };
        answers
            .map(|k| format!("{n} {k}"))
            .filter(is_taken)
            .collect()
    });
    let kept = fragile.site.database.sql("SELECT answer FROM submissions");
    for answer in acknowledged.concat() {
        assert_eq!(
            kept.iter().filter(|one| **one == answer).count(),
            1,
            "{answer}"
        );
    }
}

#[test]
fn nobody_is_told_that_an_answer_is_already_there_when_it_never_reached_the_disk() {
    let fragile = Fragile::start();
    let class = fragile.site.class(16);
    let tasks = class.tasks(&class.assign(json!({ "max_attempts": 1 })));
    let answers: Vec<_> = tasks.iter().map(|task| class.right_answer(task)).collect();
    fragile.set_working(false);
    let replies = at_once(32, |n| {
        let (student, task, right) = (&class.students[n / 2], &tasks[n / 2], &answers[n / 2]);
        match n % 4 {
            0 => student.submit(task, right),
            1 => student.submit(task, &right[..1]),
            _ => student
                .with_header("Idempotency-Key", "once")
                .submit(task, right),
        }
    });
    for reply in replies {
        reply.problem(503, "storage_unavailable");
    }
}

/// On SQLite it is another program that holds the file for too long.
#[test]
fn a_database_that_stops_answering_gives_a_503_and_is_used_again_afterwards() {
    const WAITING: &str = "SELECT CAST(pid AS TEXT) FROM pg_locks WHERE NOT granted \
        AND relation = CAST('submissions' AS regclass)";
    let fragile = Fragile::start();
    let (database, class) = (&fragile.site.database, fragile.site.class(8));
    let assignment = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let tasks = class.tasks(&assignment);
    let send = |count| at_once(count, |n| class.students[n].submit(&tasks[n], "Because"));
    let refused = match &fragile.relay {
        None => database.holding("submissions", || send(1)),
        // Every connection that writes is in the middle of a query when it falls silent.
        Some(relay) => std::thread::scope(|scope| {
            let sending = database.holding("submissions", || {
                let sending = scope.spawn(|| send(8));
                until(|| database.sql(WAITING).len() == 8);
                relay.fall_silent();
                sending
            });
            sending.join().unwrap()
        }),
    };
    for reply in refused {
        reply.problem(503, "storage_unavailable");
    }
    for (student, task) in class.students.iter().zip(&tasks) {
        until(|| student.submit(task, "Because").status != 503);
        assert_eq!(student.submissions(task).len(), 1);
    }
}

#[test]
fn a_faulty_query_is_a_500_and_is_not_called_an_outage() {
    let site = Site::start();
    let class = site.class(1);
    site.database
        .sql("ALTER TABLE enrolments RENAME COLUMN email TO lost");
    let list = json!({ "names": ["Eva Paz"] });
    let path = format!("/classes/{}/roster", class.id);
    for reply in [class.get("/students"), class.teacher.post(&path, list)] {
        reply.problem(500, "internal");
        assert_eq!(reply.header("retry-after"), "");
    }
    site.visitor().fetch("/healthz").ok();
}

#[test]
fn signing_out_while_the_database_is_lost_still_signs_the_browser_out() {
    let site = Site::start();
    let student = site.class(1).students[0].browser();
    site.database.sql("ALTER TABLE sessions RENAME TO lost");
    let reply = student.send("/sign-out", "");
    assert_eq!(reply.header("location"), "/sign-in");
    let cookies = reply.cookies();
    assert!(
        cookies
            .iter()
            .any(|cookie| cookie.starts_with("siembra_session=;"))
    );
    let said = cookies
        .iter()
        .find(|cookie| cookie.starts_with("siembra_done="));
    let next = site.visitor().with_header("Cookie", said.unwrap());
    assert!(
        next.fetch("/sign-in")
            .text()
            .contains("signed out on this device")
    );
}

#[test]
fn a_form_that_could_not_be_taken_is_offered_again_as_text_unless_it_holds_a_password() {
    let site = Site::start();
    let class = site.class(1);
    let task = class.students[0].task(&class.assign(json!({ "items": [{ "prompt": "Why?" }] })));
    let (student, teacher) = (class.students[0].browser(), class.teacher.browser());
    site.database.sql("ALTER TABLE sessions RENAME TO lost");
    let page = student.send(&task_path(&task), "answer=Because+%3Cb%3E");
    page.expect(500);
    assert!(
        page.text()
            .contains(&format!(r#"action="{}""#, task_path(&task)))
    );
    assert_eq!(page.field("answer"), "Because &#60;b&#62;");
    let page = teacher.send("/account/password", "password=twelve-pits-48-seeds");
    page.expect(500);
    assert!(!page.text().contains("twelve-pits"));
}

#[test]
fn sigterm_and_ctrl_c_let_a_submission_in_flight_finish() {
    ["TERM", "INT"]
        .into_iter()
        .for_each(stop_under_a_submission);
}

fn stop_under_a_submission(signal: &str) {
    let mut site = Site::start();
    let class = site.class(1);
    let task = class.students[0].task(&class.assign(json!({})));
    let body = json!({ "answer": class.right_answer(&task) }).to_string();
    let address = site.origin.replace("http://", "");
    let mut stream = BufReader::new(TcpStream::connect(&address).unwrap());
    let head = format!(
        "POST /api/v1{}/submissions HTTP/1.1\r\nHost: {address}\r\nAuthorization: {}\r\n\
         Expect: 100-continue\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        task_path(&task),
        class.students[0].header("Authorization").unwrap(),
        body.len()
    );
    drop(class);
    stream.get_mut().write_all(head.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_line(&mut reply).unwrap();
    assert!(reply.contains("100 Continue"));

    send_signal(&site, signal);
    until(|| TcpStream::connect(&address).is_err());
    stream.get_mut().write_all(body.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    drop(stream);
    assert!(reply.contains("201 Created"), "{reply}");
    assert!(site.wait().success());
    assert_eq!(
        site.database.sql("SELECT status FROM submissions"),
        ["correct"]
    );
}

fn send_signal(site: &Site, signal: &str) {
    let command = format!("kill -{signal} {}", site.process_id());
    succeeds(&Command::new("sh").args(["-c", &command]).output().unwrap());
}

#[test]
fn a_crowd_that_connects_while_the_server_is_held_up_is_queued_and_then_served() {
    let site = Site::start();
    let address = site.origin.replace("http://", "").parse().unwrap();
    send_signal(&site, "STOP");
    // Past the queue's length, none would ever connect.
    let connect = |_| TcpStream::connect_timeout(&address, Duration::from_secs(30)).unwrap();
    let mut crowd: Vec<_> = (0..400).map(connect).collect();
    for stream in &mut crowd {
        stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").unwrap();
    }
    send_signal(&site, "CONT");
    for stream in crowd {
        assert!(std::io::read_to_string(stream).unwrap().contains("200 OK"));
    }
}
