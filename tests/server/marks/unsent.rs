//! Answers that were saved and never sent.

use super::*;

#[test]
fn a_saved_answer_is_shown_to_the_teacher_after_the_deadline_and_can_be_accepted() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [article(1), { "prompt": "Why?" }] }));
    let (student, teacher) = (&class.students[0], &class.teacher);
    let tasks = student.get(&format!("{work}/tasks")).items();
    for (task, draft) in tasks.iter().zip([BEST, "Half a thought"]) {
        student
            .put(
                &format!("{}/draft", task_path(task)),
                json!({ "answer": draft }),
            )
            .success();
    }
    let unsent = || teacher.get(&format!("{work}/unsent-answers")).items();
    let accept = |task| teacher.post(&format!("{}/draft/accept", task_path(task)), json!({}));
    assert!(unsent().is_empty());
    accept(&tasks[0]).problem(409, "no_unsent_answer");

    close(&class, &work);
    assert!(student.task(&work)["solution"].is_object());
    assert_eq!(
        unsent()
            .iter()
            .map(|one| text(&one["answer"]))
            .collect::<Vec<_>>(),
        [BEST, "Half a thought"]
    );
    assert_eq!(row(&class, "", 0)["items"][0]["unsent"], true);
    let attempts = format!(
        "/students/{}/items/{}",
        student.id,
        text(&tasks[1]["item_id"])
    );
    for path in [&attempts, &format!("{work}/written")] {
        assert!(page(teacher, path).contains("Half a thought"));
    }

    assert_eq!(accept(&tasks[0]).created()["accepted"], true);
    teacher
        .browser()
        .send(&format!("{}/draft/accept", task_path(&tasks[1])), "")
        .expect(303);
    assert_eq!(first_mark(&class), json!(["correct", 100]));
    assert_eq!(row(&class, "", 0)["items"][1]["status"], "pending");
    assert!(unsent().is_empty());
    accept(&tasks[0]).problem(409, "no_unsent_answer");
}

#[test]
fn an_accepted_answer_is_as_late_as_it_was_when_saved() {
    let site = Site::start();
    let class = site.class(1);
    let work =
        class.assign(json!({ "due_at": "2020-01-01", "late_penalty": 10, "items": [article(1)] }));
    let path = task_path(&class.students[0].task(&work));
    class.students[0]
        .put(&format!("{path}/draft"), json!({ "answer": BEST }))
        .success();
    let accepted = class
        .teacher
        .post(&format!("{path}/draft/accept"), json!({}))
        .created();
    assert_eq!(
        json!([accepted["late"], accepted["credit"]]),
        json!([true, 0])
    );
}

#[test]
fn half_a_quiz_is_accepted_with_its_blanks_wrong() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [{ "exercise": "nim-who-wins" }] }));
    let task = class.students[0].task(&work);
    let (path, right) = (task_path(&task), class.right_answer(&task));
    let draft = format!("? {}", right.split_once(' ').unwrap().1);
    class.students[0]
        .put(&format!("{path}/draft"), json!({ "answer": draft }))
        .success();
    close(&class, &work);
    let accepted = class
        .teacher
        .post(&format!("{path}/draft/accept"), json!({}))
        .created();
    assert_eq!(
        accepted["verdict"]["achieved"],
        array(&task["parts"]).len() - 1
    );
    assert_eq!(
        class
            .teacher
            .post(&format!("{work}/remark"), json!({}))
            .ok()["unreadable"],
        json!([])
    );
}
