use super::*;

#[test]
fn a_written_mark_stands_until_the_revision_is_marked() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let send = |words| answer(&class.students[0], &work, 0, words);
    let mark = |sent: &Value, score: i64| {
        let path = format!("/submissions/{}/marks", text(&sent["id"]));
        class
            .teacher
            .post(&path, json!({ "score": score }))
            .success();
    };
    let first = send("One");
    mark(&first, 90);
    let second = send("Two");
    assert_eq!(first_mark(&class), json!(["pending", 90]));
    mark(&second, 20);
    mark(&first, 95);
    assert_eq!(first_mark(&class), json!(["partial", 20]));
    mark(&second, 0);
    assert_eq!(first_mark(&class), json!(["incorrect", 0]));
    send("Three");
    assert_eq!(first_mark(&class), json!(["pending", 0]));
}

#[test]
fn an_unsent_draft_stays_in_sight_after_closing() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let student = &class.students[0];
    let path = task_path(&student.task(&work));
    student
        .put(
            &format!("{path}/draft"),
            json!({ "answer": "Half a thought" }),
        )
        .expect(204);
    close(&class, &work);
    assert!(
        student
            .in_a_browser()
            .fetch(&path)
            .text()
            .contains("Half a thought")
    );
}

#[test]
fn correcting_a_comma_after_the_due_time_costs_nothing() {
    let site = Site::start();
    let class = site.class(1);
    let fields =
        json!({ "due_at": "2020-01-01", "late_penalty": 50, "items": [{ "prompt": "Why?" }] });
    let (work, student) = (class.assign(fields), &class.students[0]);
    let on_time = answer(student, &work, 0, "Because it is");
    site.database.sql("UPDATE submissions SET created_at = 0");
    let path = format!("/tasks/{}", text(&on_time["task_id"]));
    assert!(page(student, &path).contains("The version that you sent earlier still counts"));
    let late = answer(student, &work, 0, "Because, it is");
    for (reader, path) in [
        (&student.client, &path),
        (&class.teacher, &format!("{work}/written")),
    ] {
        let shown = page(reader, path);
        assert!(shown.contains("Because it is") && shown.contains("Because, it is"));
    }
    let listed = class
        .teacher
        .get(&format!("{work}/written-answers"))
        .items();
    assert_eq!(
        json!([listed[0]["id"], listed[0]["less_late"][0]["id"]]),
        json!([late["id"], on_time["id"]])
    );
    mark_written(&class, &late, json!({ "score": 80 })).created();
    assert_eq!(first_mark(&class), json!(["partial", 80]));
    let offers_a_blank =
        || page(&class.teacher, &format!("{work}/written")).contains("Leave its mark blank");
    assert!(offers_a_blank());
    mark_written(&class, &on_time, json!({ "score": 30 })).created();
    assert!(!offers_a_blank());
    assert_eq!(first_mark(&class), json!(["partial", 30]));
}

#[test]
fn every_page_gives_the_same_mark_and_the_comment_that_came_with_it() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let student = &class.students[0];
    let first = answer(student, &work, 0, "One");
    let task = format!("/tasks/{}", text(&first["task_id"]));
    let all_show = |shown: &str, hidden: &[&str]| {
        for path in [&task, &work, "/assignments"] {
            let page = page(student, path);
            assert!(
                page.contains(shown) && !hidden.iter().any(|old| page.contains(old)),
                "{path}: {page}"
            );
        }
    };
    mark_written(
        &class,
        &first,
        json!({ "score": 37, "comment": "Too thin" }),
    )
    .created();
    let second = answer(student, &work, 0, "Two");
    all_show(">37%<", &[]);
    mark_written(&class, &second, json!({ "score": 83 })).created();
    all_show(">83%<", &["Too thin", "37%"]);

    tell(&class, &work, 0, json!({ "credit": 12 })).created();
    mark_written(&class, &second, json!({ "score": 91 })).created();
    all_show(">12%<", &["91%", "91 out of"]);
    let sent = student
        .get(&format!("{task}/submissions"))
        .items()
        .remove(1);
    assert!(sent["credit"].is_null() && sent["verdict"]["score"].is_null());
    let marking = page(&class.teacher, &format!("{work}/written"));
    assert!(marking.contains("set by hand to 12%") && !marking.contains(".score"));
}
