//! Assignments that are done on paper alone.

use super::paper::{printed_task, type_in};
use super::*;

#[test]
fn students_see_and_send_nothing_until_the_results_are_handed_back() {
    let site = Site::start();
    let class = site.class(1);
    let items = json!([{ "exercise": FAST }, { "prompt": "A secret question" }]);
    let work = class.assign(json!({ "delivery": "paper", "hint_cost": 0, "items": items }));
    let (student, task) = (&class.students[0], printed_task(&class, &work));
    let (path, right) = (task_path(&task), class.right_answer(&task));
    let check_hidden = || {
        assert!(
            student
                .get(&format!("{work}/tasks?all=true"))
                .items()
                .is_empty()
        );
        student.submit(&task, &right).problem(409, "on_paper");
        for reply in [
            student.get(&path),
            student.get(&format!("{path}/submissions")),
            student.post(&format!("{path}/step"), json!({})),
            student.post(&format!("{path}/hints"), json!({})),
            student.put(&format!("{path}/draft"), json!({ "answer": "a" })),
        ] {
            reply.problem(409, "on_paper");
        }
        let marks = own_marks(&class);
        assert_eq!(
            json!([marks["percent"], marks["assignments"][0]["held_back"]]),
            json!([null, "until_handed_back"])
        );
        let replies = [work.as_str(), "/assignments"]
            .map(|path| [student.get(path).text(), page(student, path)]);
        for shown in replies
            .into_iter()
            .flatten()
            .chain([marks.to_string(), page(student, &path)])
        {
            assert!(
                !shown.contains("A secret question") && !shown.contains(FAST),
                "{shown}"
            );
        }
    };
    check_hidden();
    close(&class, &work);
    check_hidden();
    let typed = type_in(&class, &work, &task, &right).created();
    student
        .get(&format!("/submissions/{}", text(&typed["items"][0]["id"])))
        .problem(409, "on_paper");
    check_hidden();
    assert_eq!(first_mark(&class), json!(["correct", 100]));

    class
        .teacher
        .patch(&work, json!({ "handed_back": true, "closed": false }))
        .ok();
    assert!(student.task(&work)["solution"].is_object());
    assert_eq!(own_marks(&class)["percent"], 50);
    assert!(page(student, &path).contains("answer on paper"));
    for task in student.get(&format!("{work}/tasks")).items() {
        student.submit(&task, &right).problem(409, "on_paper");
    }
}

#[test]
fn the_site_solves_no_position_of_an_exam_that_is_under_way() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "delivery": "paper" }));
    let position = json!({ "position": printed_task(&class, &work)["position"] });
    let ask = || class.students[0].post(&format!("/exercises/{FAST}/solution"), position.clone());
    ask().problem(403, "open_task");
    class
        .teacher
        .patch(&work, json!({ "handed_back": true }))
        .ok();
    ask().ok();
}

#[test]
fn a_second_round_has_a_new_task_that_stays_hidden_and_the_best_sheet_counts() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "delivery": "paper", "items": [article(1)] }));
    let first = printed_task(&class, &work);
    type_in(&class, &work, &first, SECOND_BEST).created();
    let partial = first_mark(&class);
    class
        .teacher
        .patch(&work, json!({ "handed_back": true }))
        .ok();
    site.database
        .sql("UPDATE assignments SET handed_back_at = handed_back_at - 1");
    class.teacher.get(&format!("{work}/sheets?renew=true")).ok();
    let second = printed_task(&class, &work);
    assert_ne!(second["position"], first["position"]);
    class.students[0]
        .get(&task_path(&second))
        .problem(409, "on_paper");
    type_in(&class, &work, &second, &class.unfinished_answer(&second, 1)).created();
    assert_eq!(first_mark(&class), partial);
}

#[test]
fn every_exercises_key_is_typed_in_as_printed_for_full_marks() {
    let site = Site::start();
    let class = site.class(1);
    let exercises = site.visitor().get("/exercises").items();
    let items: Vec<_> = exercises
        .iter()
        .map(|one| json!({ "exercise": one["id"], "level": array(&one["levels"]).len().min(2) }))
        .collect();
    let work = class.assign(json!({ "delivery": "paper", "items": items }));
    let key = class
        .teacher
        .get(&format!("{work}/sheets?key=true"))
        .items()
        .remove(0);
    let printed = page(&class.teacher, &format!("{work}/paper/key"));
    let mut printed = printed
        .split("<td><code>")
        .skip(1)
        .map(|rest| rest.split('<').next().unwrap());
    let sheets = page(&class.teacher, &format!("{work}/paper/sheets"));
    assert!(sheets.contains("your opponent’s too") && sheets.contains("Tick one option"));
    for task in array(&key["tasks"]) {
        let answer = printed
            .next()
            .unwrap()
            .replace("&#62;", ">")
            .replace("&#39;", "'");
        let typed = type_in(&class, &work, task, &answer).created();
        assert_eq!(typed["items"][0]["credit"], 100, "{answer} for {task}");
        let review = format!(
            "/students/{}/items/{}",
            class.students[0].id,
            text(&task["item_id"])
        );
        class.teacher.in_a_browser().fetch(&review).ok();
    }
    assert_eq!(row(&class, "", 0)["percent"], 100);
    assert_eq!(
        class
            .teacher
            .post(&format!("{work}/remark"), json!({}))
            .ok()["changes"],
        json!([])
    );
}
