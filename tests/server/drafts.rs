//! Unsent answers: which save wins, and what is left of them when a task closes.

use crate::harness::*;

fn written(class: &Class) -> (String, Value) {
    let assignment = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let task = class.students[0].task(&assignment);
    (assignment, task)
}

#[test]
fn a_save_replaces_only_the_version_that_it_names() {
    let site = Site::start();
    let class = site.class(1);
    let (student, (_, task)) = (&class.students[0], written(&class));
    let path = format!("{}/draft", task_path(&task));
    let save = |version: &str, answer: &str| {
        let client = student.with_header("If-Match", version);
        client.put(&path, json!({ "answer": answer }))
    };
    let blank = student.get(&path);
    assert_eq!(blank.ok(), json!({ "answer": null }));
    let first = save(blank.header("etag"), "Newer");
    first.expect(204);
    assert_eq!(student.get(&path).header("etag"), first.header("etag"));

    save(blank.header("etag"), "Older").problem(412, "draft_changed");
    save("nonsense", "Older").problem(412, "draft_changed");
    // A client whose reply was lost may repeat its request.
    save(blank.header("etag"), "Newer").expect(204);
    assert_eq!(student.get(&path).ok()["answer"], "Newer");

    // The draft is blank again after sending, but a save from before that is still stale.
    student.submit(&task, "Final").created();
    save(blank.header("etag"), "Older").problem(412, "draft_changed");
    assert!(student.get(&path).ok()["answer"].is_null());

    student.put(&path, json!({ "answer": "Any" })).expect(204);
    assert_eq!(student.get(&path).ok()["answer"], "Any");
}

#[test]
fn no_draft_is_stored_after_closing() {
    let site = Site::start();
    let class = site.class(1);
    let (student, (assignment, task)) = (&class.students[0], written(&class));
    let path = format!("{}/draft", task_path(&task));
    student.put(&path, json!({ "answer": "Early" })).expect(204);
    let closing = json!({ "closed": true });
    class.teacher.patch(&assignment, closing).ok();

    let late = json!({ "answer": "Late" });
    student.put(&path, late).problem(409, "closed");
    let page = student.browser().send(&path, "answer=Too+late");
    assert_eq!(page.status, 409);
    assert!(page.text().contains("Early") && page.text().contains("Too late"));
    assert_eq!(student.get(&path).ok()["answer"], "Early");
}

#[test]
fn an_old_page_without_scripts_shows_both_texts_before_it_replaces_either() {
    let site = Site::start();
    let class = site.class(1);
    let (student, (_, task)) = (&class.students[0], written(&class));
    let (page, draft) = (task_path(&task), format!("{}/draft", task_path(&task)));
    student
        .put(&draft, json!({ "answer": "Newer" }))
        .expect(204);

    for action in [&draft, &page] {
        let refused = student
            .browser()
            .send(action, "answers-sent=0&seen=&answer=Older");
        assert_eq!(refused.status, 412);
        assert!(refused.text().contains(">Newer</blockquote>"));
        assert!(refused.text().contains("Older</textarea>"));
        assert_eq!(refused.field("seen"), "Newer");
    }
    assert!(student.submissions(&task).is_empty());

    let again = "answers-sent=0&seen=Newer&answer=Older";
    assert_eq!(student.browser().send(&page, again).status, 303);
    assert_eq!(student.submissions(&task)[0]["answer"], "Older");
}

#[test]
fn a_form_that_ends_on_an_error_page_has_a_way_back() {
    let site = Site::start();
    let class = site.class(1);
    let page = task_path(&written(&class).1);
    let referrer = format!("http://school.example{page}");
    let mut browser = class.students[0].browser();
    browser.client = browser.client.with_header("Referer", &referrer);
    let refused = browser.send(&format!("{page}/hints"), "number=many");
    assert_eq!(refused.status, 422);
    assert!(
        refused
            .text()
            .contains(&format!(r#"href="{page}">Back to"#))
    );
}
