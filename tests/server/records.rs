//! The record boards: what makes an entry, and who sees its name and its line.

use crate::harness::NEW_RECORD;
use crate::harness::*;

const EXERCISE: &str = "abalone-solitaire";
const ENTRIES: &str = "/record-boards/abalone-solitaire/entries";

/// The same, after going out and back so many times.
fn longer(detours: usize) -> String {
    format!("{}{NEW_RECORD}", "c3d3 d3c3 ".repeat(detours))
}

fn send(client: &Client, answer: &str) -> Reply {
    client.post(ENTRIES, json!({ "answer": answer }))
}

fn send_as(client: &Client, nickname: &str, answer: &str) -> Reply {
    client.post(ENTRIES, json!({ "answer": answer, "nickname": nickname }))
}

fn column(client: &Client, query: &str, field: &str) -> Value {
    let items = client.get(&format!("{ENTRIES}{query}")).items();
    items.iter().map(|entry| entry[field].clone()).collect()
}

fn path(entry: &Value) -> String {
    format!("/record-entries/{}", text(&entry["id"]))
}

#[test]
fn only_a_finished_line_that_the_book_does_not_print_is_an_entry() {
    let site = Site::start();
    let visitor = site.visitor();
    let board = visitor.get("/record-boards").items().remove(0);
    assert_eq!(
        (&board["exercise"], &board["best_known"], &board["holder"]),
        (&json!(EXERCISE), &json!(28), &json!("Ludovic Vialla"))
    );
    let printed = visitor
        .post(
            &format!("/exercises/{EXERCISE}/solution"),
            json!({ "preset": "article" }),
        )
        .ok();
    let open = siembra_engine::catalog::exercise(EXERCISE)
        .unwrap()
        .open_problem
        .unwrap();
    for line in [
        text(&printed["answer"]),
        &(open.mirrored)(text(&printed["answer"])),
    ] {
        send_as(&visitor, "Eva", line).problem(422, "line_in_print");
    }
    assert!(
        text(&send_as(&visitor, "Eva", "A-M").problem(422, "line_unfinished")["detail"])
            .contains("14 white marbles remain")
    );
    assert_eq!(
        send_as(&visitor, "Eva", "A-M A-M").problem(422, "illegal_move")["step"],
        2
    );
    send_as(&visitor, "Eva", "V-M").problem(422, "unreadable_answer");
    send_as(&visitor, "Eva", &longer(1)).problem(422, "line_too_long");
    send_as(&visitor, " ", NEW_RECORD).problem(422, "blank");
    send(&visitor, NEW_RECORD).problem(422, "class_or_nickname");
    visitor
        .get(&format!("/record-boards/{FAST}/entries"))
        .problem(404, "not_found");
}

#[test]
fn a_line_is_the_same_when_mirrored_or_with_independent_moves_exchanged() {
    let site = Site::start();
    let (visitor, class) = (site.visitor(), site.class(1));
    let open = siembra_engine::catalog::exercise(EXERCISE)
        .unwrap()
        .open_problem
        .unwrap();
    let other_forms = |line: &str| {
        let exchanged = line.replace("b5c5 b2d4c2", "b2d4c2 b5c5");
        assert_ne!(exchanged, line);
        [
            (open.mirrored)(line),
            (open.mirrored)(&exchanged),
            exchanged,
        ]
    };
    for form in other_forms(open.printed[1]) {
        send_as(&visitor, "Eva", &form).problem(422, "line_in_print");
    }
    let (evas, pupils) = (
        send_as(&visitor, "Eva", NEW_RECORD).created(),
        send(&class.students[0], NEW_RECORD).created(),
    );
    site.database
        .sql("UPDATE record_entries SET fingerprint = 'of the text' WHERE enrolment_id IS NULL");
    for form in other_forms(NEW_RECORD) {
        send_as(&visitor, "Copycat", &form).problem(409, "line_already_entered");
        assert_eq!(send_as(&visitor, "Eva", &form).created(), evas);
        assert_eq!(send(&class.students[0], &form).created(), pupils);
    }
}

#[test]
fn a_visitors_entry_is_shown_once_an_admin_approves_it() {
    let site = Site::start();
    let (visitor, teacher, admin) = (site.visitor(), site.teacher("ana"), site.admin("root"));
    let entry = send_as(&visitor, "<Eva>", NEW_RECORD).created();
    assert_eq!(
        send_as(&visitor, "<Eva>", &NEW_RECORD.to_uppercase()).created()["id"],
        entry["id"]
    );
    send_as(&visitor, "Copycat", NEW_RECORD).problem(409, "line_already_entered");
    assert_eq!(column(&visitor, "", "name"), json!([]));

    teacher
        .get(&format!("{ENTRIES}?pending=true"))
        .problem(403, "admins_only");
    teacher
        .patch(&path(&entry), json!({ "public": true }))
        .problem(404, "not_found");
    teacher.delete(&path(&entry)).problem(404, "not_found");
    assert_eq!(column(&admin, "?pending=true", "name"), json!(["<Eva>"]));
    admin.patch(&path(&entry), json!({ "public": true })).ok();
    assert_eq!(column(&visitor, "", "answer"), json!([NEW_RECORD]));
    let page = visitor.fetch(&format!("/records/{EXERCISE}")).text();
    assert!(page.contains("Eva") && !page.contains("<Eva>"));

    assert_eq!(admin.delete(&path(&entry)).status, 204);
    assert_eq!(column(&visitor, "", "name"), json!([]));
}

#[test]
fn a_class_sees_each_members_best_and_the_site_only_the_names_that_their_teacher_allows() {
    let site = Site::start();
    let (class, visitor) = (site.class(2), site.visitor());
    let of_class = format!("?class_id={}", class.id);
    send(&class.students[0], &longer(3)).created();
    let second = send(&class.students[1], &longer(1)).created();
    let best = send(&class.students[0], NEW_RECORD).created();
    assert_eq!(
        column(&class.students[1], &of_class, "achieved"),
        json!([28, 30])
    );
    assert_eq!(
        column(&class.students[1], &of_class, "name"),
        json!([best["name"], second["name"]])
    );
    assert_eq!(column(&visitor, "", "name"), json!([null, null]));
    assert!(
        !visitor
            .fetch(&format!("/records/{EXERCISE}"))
            .text()
            .contains(text(&best["name"]))
    );
    for outsider in [site.teacher("other"), site.admin("root")] {
        outsider
            .get(&format!("{ENTRIES}{of_class}"))
            .problem(404, "not_found");
        outsider
            .patch(&path(&best), json!({ "public": true }))
            .problem(404, "not_found");
    }
    class.students[0]
        .patch(&path(&best), json!({ "public": true }))
        .problem(404, "not_found");
    class
        .teacher
        .patch(&path(&best), json!({ "public": true }))
        .ok();
    assert_eq!(column(&visitor, "", "name"), json!([best["name"], null]));

    class.students[1]
        .delete(&path(&best))
        .problem(404, "not_found");
    assert_eq!(class.students[0].delete(&path(&best)).status, 204);
    assert_eq!(column(&visitor, "", "achieved"), json!([30, 34]));
}

#[test]
fn work_handed_in_is_entered_and_others_lines_are_hidden_while_the_problem_is_open() {
    let site = Site::start();
    let class = site.class(2);
    let assignment =
        class.assign(json!({ "items": [{ "exercise": EXERCISE, "preset": "article" }] }));
    let (done, working) = (&class.students[0], &class.students[1]);
    done.submit(&done.task(&assignment), NEW_RECORD).created();
    working
        .submit(&working.task(&assignment), &longer(1))
        .created();
    let board = format!("?class_id={}", class.id);
    assert_eq!(column(working, &board, "answer"), json!([null, longer(1)]));
    assert_eq!(
        column(done, &board, "answer"),
        json!([NEW_RECORD, longer(1)])
    );

    let visitor = site.visitor();
    assert_eq!(column(&visitor, "", "answer"), json!([null, null]));
    assert_eq!(column(done, "", "answer"), json!([NEW_RECORD, null]));
    let page = visitor.fetch(&format!("/records/{EXERCISE}")).text();
    assert!(page.contains("Only their class") && !page.contains("b2d4c2"));
    let best = visitor.get(ENTRIES).items().remove(0);
    class
        .teacher
        .patch(&path(&best), json!({ "public": true }))
        .ok();
    assert_eq!(column(&visitor, "", "answer"), json!([NEW_RECORD, null]));
    assert_eq!(column(working, "", "answer"), json!([null, longer(1)]));

    let task = working.task(&assignment);
    let receipt = working.submit(&task, &class.right_answer(&task)).created();
    assert_eq!(receipt["verdict"]["status"], "correct");
    assert_eq!(
        column(working, "", "answer"),
        json!([NEW_RECORD, longer(1)])
    );
}

/// No such line is known, so the entry's length is changed behind the server's back.
#[test]
fn a_line_that_beats_the_published_record_is_called_out() {
    let site = Site::start();
    let (class, visitor) = (site.class(1), site.visitor());
    let is_called_out = || {
        visitor
            .fetch(&format!("/records/{EXERCISE}"))
            .text()
            .contains("record has been beaten")
    };
    assert_eq!(
        send(&class.students[0], NEW_RECORD).created()["beats_best_known"],
        false
    );
    assert!(!is_called_out());
    site.database.sql("UPDATE record_entries SET achieved = 27");
    assert_eq!(column(&visitor, "", "beats_best_known"), json!([true]));
    assert!(is_called_out());
}
