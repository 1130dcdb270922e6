//! Setting, editing, copying and printing work.

use std::collections::HashSet;

use crate::harness::*;

/// Sound positions, as a teacher might pick them from the practice pages.
pub fn practice_positions(site: &Site, count: u32) -> Vec<Value> {
    let pose = |seed| {
        site.visitor().post(
            &format!("/exercises/{FAST}/pose"),
            json!({ "seed": seed, "level": 2 }),
        )
    };
    (0..count)
        .map(|seed| pose(seed).ok()["position"].clone())
        .collect()
}

#[test]
fn a_bad_assignment_names_its_field_and_stores_nothing() {
    let site = Site::start();
    let class = site.class(1);
    let sound = &practice_positions(&site, 1)[0];
    for (item, code, field) in [
        (
            json!({ "exercise": "chess" }),
            "no_such_exercise",
            "exercise",
        ),
        (json!({}), "exercise_or_prompt", "exercise"),
        (
            json!({ "exercise": FAST, "level": 9 }),
            "invalid_level",
            "level",
        ),
        (
            json!({ "exercise": FAST, "levle": 1 }),
            "unknown_field",
            "levle",
        ),
        (
            json!({ "exercise": FAST, "preset": "x" }),
            "unknown_preset",
            "preset",
        ),
        (
            json!({ "exercise": FAST, "points": -1 }),
            "out_of_range",
            "points",
        ),
        (
            json!({ "exercise": FAST, "retry": "again" }),
            "invalid_field",
            "retry",
        ),
        (
            json!({ "exercise": FAST, "positions": [] }),
            "wrong_count",
            "positions",
        ),
        (
            json!({ "exercise": FAST, "positions": [sound, "1,2"] }),
            "invalid_position",
            "positions[1]",
        ),
        (
            json!({ "exercise": FAST, "positions": [{ "turns": 1 }] }),
            "missing_field",
            "positions[0].position",
        ),
        (
            json!({ "exercise": FAST, "preset": "article", "positions": [sound] }),
            "preset_or_positions",
            "positions",
        ),
        (
            json!({ "exercise": "tchuka-solve", "positions": ["1,1,1,1|0"] }),
            "unsound_position",
            "positions[0]",
        ),
    ] {
        let problem = class
            .try_to_assign(json!({ "items": [{ "exercise": FAST }, item] }))
            .problem(422, code);
        assert_eq!(problem["field"], format!("items[1].{field}"));
    }
    class
        .try_to_assign(json!({ "items": [] }))
        .problem(422, "wrong_count");
    class
        .try_to_assign(json!({ "title": null }))
        .problem(422, "missing_field");
    assert!(
        class
            .teacher
            .get(&format!("/classes/{}/assignments", class.id))
            .items()
            .is_empty()
    );
}

#[test]
fn every_ready_made_assignment_is_set_in_one_step_and_a_preset_comes_with_a_warning() {
    let site = Site::start();
    let class = site.class(1);
    for set in class.teacher.get("/ready-made-assignments").items() {
        let path = format!("/classes/{}/assignments", class.id);
        let made = class
            .teacher
            .post(&path, json!({ "ready_made": set["id"] }))
            .created();
        let assignment = format!("/assignments/{}", text(&made["id"]));
        assert_eq!(
            class.students[0]
                .get(&format!("{assignment}/tasks"))
                .items()
                .len(),
            array(&set["items"]).len()
        );
        if set["id"] == "article" {
            assert_eq!(array(&made["warnings"]).len(), array(&set["items"]).len());
            assert_eq!(
                class.students[0].get(&assignment).ok()["warnings"],
                json!([])
            );
        }
    }
}

#[test]
fn a_teachers_own_positions_are_dealt_evenly_and_kept_from_other_students() {
    let site = Site::start();
    let class = site.class(9);
    let positions = practice_positions(&site, 3);
    let item = json!({ "exercise": FAST, "positions": positions, "prompt": "Mind the lap." });
    let assignment = class.assign(json!({ "items": [item] }));
    let tasks = at_once(9, |n| class.students[n].task(&assignment));
    for position in &positions {
        assert_eq!(
            tasks
                .iter()
                .filter(|task| task["position"] == *position)
                .count(),
            3
        );
    }
    assert_eq!(tasks[0]["retry"], "same");
    assert!(text(&tasks[0]["prompt"]).starts_with("Mind the lap.\n"));
    assert!(class.students[0].get(&assignment).ok()["items"][0]["positions"].is_null());
}

#[test]
fn editing_never_loses_work() {
    let site = Site::start();
    let class = site.class(1);
    let (student, teacher) = (&class.students[0], &class.teacher);
    let assignment = class.assign(
        json!({ "due_at": "2999-01-01", "items": [{ "exercise": FAST }, { "exercise": FAST }] }),
    );
    let tasks = student.get(&format!("{assignment}/tasks")).items();
    let (answered, untouched) = (&tasks[0]["item_id"], &tasks[1]["item_id"]);
    let receipt = student
        .submit(&tasks[0], &class.right_answer(&tasks[0]))
        .created();
    let edit = |items: Value| teacher.patch(&assignment, json!({ "items": items }));

    let renamed = teacher.patch(&assignment, json!({ "title": "Laps" })).ok();
    assert!(renamed["due_at"].is_string() && array(&renamed["items"]).len() == 2);
    assert_eq!(
        edit(json!([{ "id": answered, "level": 2 }])).problem(409, "item_has_work")["field"],
        "items[0]"
    );
    edit(json!([{ "id": answered }, { "id": answered }])).problem(422, "unknown_item");
    teacher
        .delete(&assignment)
        .problem(409, "assignment_has_work");
    assert_eq!(
        student.get(&format!("{assignment}/tasks")).items()[1],
        tasks[1]
    );

    let edited =
        edit(json!([{ "id": untouched, "exercise": "tchuka-solve" }, { "prompt": "Why?" }])).ok();
    assert_eq!(edited["removed_items"][0]["id"], *answered);
    assert_eq!(student.task(&assignment)["exercise"], "tchuka-solve");
    student.submit(&tasks[1], "a").problem(409, "task_replaced");

    edit(json!([{ "id": answered, "exercise": FAST, "points": 5 }])).ok();
    let back = student.task(&assignment);
    assert_eq!(
        (&back["id"], &back["state"], &back["points"]),
        (&tasks[0]["id"], &json!("correct"), &json!(5))
    );
    assert_eq!(student.submissions(&back)[0]["id"], receipt["id"]);

    let unused = class.assign(json!({}));
    student.task(&unused);
    teacher.delete(&unused).expect(204);
    student.get(&unused).problem(404, "not_found");
}

#[test]
fn a_copy_keeps_the_items_and_only_the_dates_still_to_come() {
    let site = Site::start();
    let class = site.class(1);
    let assignment = class.assign(
        json!({ "due_at": "2020-01-01", "closes_at": "2999-01-01T12:00Z", "hint_cost": 5 }),
    );
    let other = class
        .teacher
        .post(
            "/classes",
            json!({ "name": "6.º A", "time_zone": "America/Lima" }),
        )
        .created();
    let copy = |body| class.teacher.post(&format!("{assignment}/copies"), body);
    let made = copy(json!({ "class_id": other["id"] })).created();
    assert_eq!(
        (&made["class_id"], &made["hint_cost"]),
        (&other["id"], &json!(5))
    );
    assert_eq!(
        (&made["due_at"], text(&made["closes_at"])),
        (&Value::Null, "2999-01-01T12:00:59Z")
    );
    assert_eq!(made["items"][0]["exercise"], FAST);
    let redated = copy(json!({ "class_id": other["id"], "due_at": "2998-05-01T18:00" })).created();
    assert_eq!(redated["due_at"], "2998-05-01T23:00:59Z");
    copy(json!({ "class_id": site.class(1).id })).problem(404, "not_found");
}

#[test]
fn paper_sheets_differ_match_their_key_and_are_typed_in_after_closing_without_penalty() {
    let site = Site::start();
    let class = site.class(4);
    let assignment =
        class.assign(json!({ "due_at": "2020-01-01", "late_penalty": 50, "max_attempts": 1 }));
    let tasks_of = |query: &str| -> Vec<_> {
        let sheets = class
            .teacher
            .get(&format!("{assignment}/sheets{query}"))
            .items();
        sheets
            .iter()
            .map(|sheet| sheet["tasks"][0].clone())
            .collect()
    };
    let (sheets, key) = (tasks_of(""), tasks_of("?key=true"));
    assert_eq!(
        sheets
            .iter()
            .map(|task| text(&task["position"]))
            .collect::<HashSet<_>>()
            .len(),
        4
    );
    assert!(
        sheets
            .iter()
            .zip(&key)
            .all(|(sheet, key)| sheet["id"] == key["id"] && sheet.get("solution").is_none())
    );
    assert_eq!(class.students[0].task(&assignment)["id"], sheets[0]["id"]);
    class
        .teacher
        .patch(&assignment, json!({ "closed": true }))
        .ok();

    let type_in = |answers: [&str; 3]| {
        let answers = key
            .iter()
            .zip(answers)
            .map(|(task, answer)| json!({ "task_id": task["id"], "answer": answer }));
        class.teacher.post(
            &format!("{assignment}/paper-answers"),
            json!({ "answers": answers.collect::<Vec<_>>() }),
        )
    };
    let right = |n: usize| text(&key[n]["solution"]["answer"]);
    assert_eq!(
        type_in([right(0), "", "¿?"]).problem(422, "unreadable_answer")["field"],
        "answers[2].answer"
    );
    assert!(class.teacher.submissions(&key[0]).is_empty());
    let slip = type_in([right(0), "", &class.unfinished_answer(&key[2], 1)]).created();
    assert_eq!(
        [&slip["items"][0]["credit"], &slip["items"][1]["credit"]],
        [100, 0]
    );
    let mended = type_in([right(0), "", right(2)]).created();
    assert_eq!(
        (&mended["items"][0], &mended["items"][1]["credit"]),
        (&slip["items"][0], &json!(100))
    );
    assert_eq!(
        class.students[0].submissions(&key[0])[0]["from_paper"],
        true
    );
}
