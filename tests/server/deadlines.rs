//! Opening, due and closing times, late work and extensions.

use crate::harness::*;

/// Submits a correct answer, and then makes it one that was sent at `time`.
fn sent_at(site: &Site, class: &Class, assignment: &str, time: &str) -> Value {
    let student = &class.students[0];
    let task = student.task(assignment);
    student.submit(&task, &class.right_answer(&task)).created();
    let millis = time.parse::<jiff::Timestamp>().unwrap().as_millisecond();
    site.database
        .sql(&format!("UPDATE submissions SET created_at = {millis}"));
    student.submissions(&task).remove(0)
}

fn extend(class: &Class, assignment: &str, fields: Value) -> Reply {
    class.teacher.put(
        &format!("{assignment}/extensions/{}", class.students[0].id),
        fields,
    )
}

#[test]
fn a_local_time_takes_the_offset_of_its_own_date_and_a_clock_change_is_named() {
    let site = Site::start();
    let class = site.class(1);
    let due = |time: &str| class.try_to_assign(json!({ "due_at": time }));
    for (given, instant) in [
        ("2027-01-15T18:00", "2027-01-15T17:00:59Z"),
        ("2027-01-15T18:00:00", "2027-01-15T17:00:00Z"),
        ("2027-01-15T18:00Z", "2027-01-15T18:00:59Z"),
        ("2027-01-15T18:00[Atlantic/Canary]", "2027-01-15T18:00:59Z"),
        ("2027-01-15[America/Lima]", "2027-01-16T04:59:59Z"),
        (
            "2027-01-15T18:00:10+00:00[Atlantic/Canary]",
            "2027-01-15T18:00:10Z",
        ),
        ("2027-07-15 18:00", "2027-07-15T16:00:59Z"),
        ("2027-07-15", "2027-07-15T21:59:59Z"),
        ("2026-10-25T02:30:00+01:00", "2026-10-25T01:30:00Z"),
    ] {
        assert_eq!(due(given).created()["due_at"], instant);
    }
    assert_eq!(
        due("2027-03-28T02:30").problem(422, "time_does_not_exist")["field"],
        "due_at"
    );
    assert!(
        text(&due("2026-10-25T02:30").problem(422, "time_happens_twice")["detail"])
            .contains("02:30")
    );
    due("2027-01-15T18:00[Atlantis/Canary]").problem(422, "unknown_zone_in_time");
    due("2027-01-15T18:00+01:00[Atlantic/Canary]").problem(422, "offset_not_of_zone");
    for unreadable in [
        "15/07/2027",
        "2027-02-30T10:00",
        "9999-12-30T00:00:00Z",
        "-000001-01-01T00:00Z",
    ] {
        due(unreadable).problem(422, "invalid_time");
    }
    let backwards = json!({ "opens_at": "2027-02-01", "due_at": "2027-01-01" });
    class
        .try_to_assign(backwards)
        .problem(422, "due_before_opening");
    let backwards = json!({ "due_at": "2027-02-01", "closes_at": "2027-01-01" });
    class
        .try_to_assign(backwards)
        .problem(422, "closes_too_early");
}

#[test]
fn a_weeks_extension_across_a_clock_change_keeps_the_hour() {
    let site = Site::start();
    let class = site.class(2);
    let assignment = class.assign(json!({ "due_at": "2026-10-21T18:00" }));
    assert_eq!(
        extend(&class, &assignment, json!({ "days": 7 })).ok()["due_at"],
        "2026-10-28T17:00:59Z"
    );
    assert_eq!(
        class.students[0].get(&assignment).ok()["due_at"],
        "2026-10-28T17:00:59Z"
    );
    assert_eq!(
        class.students[1].get(&assignment).ok()["due_at"],
        "2026-10-21T16:00:59Z"
    );
    extend(&class, &assignment, json!({ "due_at": "2026-10-20" }))
        .problem(422, "extension_too_early");
    extend(&class, &class.assign(json!({})), json!({ "days": 7 }))
        .problem(422, "nothing_to_extend");
}

#[test]
fn late_days_follow_the_classs_calendar_and_an_extension_lifts_their_penalty() {
    let site = Site::start();
    let class = site.class(1);
    for (due, sent, days, credit) in [
        ("2026-10-24T20:00", "2026-10-24T20:00:59.999+02:00", 0, 100),
        ("2026-10-24T20:00", "2026-10-24T20:01:00+02:00", 1, 70),
        ("2026-10-24T20:00:00", "2026-10-24T20:00:01+02:00", 1, 70),
        ("2026-10-24", "2026-10-24T23:59:59.5+02:00", 0, 100),
        ("2026-10-24T20:00", "2026-10-25T19:30:00+01:00", 1, 70),
        ("2026-10-24T20:00", "2026-10-25T20:01:00+01:00", 2, 40),
        ("2026-03-28T20:00", "2026-03-29T20:30:00+02:00", 2, 40),
        ("2026-10-24T20:00", "2026-11-24T12:00:00+01:00", 31, 0),
    ] {
        let assignment = class.assign(json!({ "due_at": due, "late_penalty": 30 }));
        let late = sent_at(&site, &class, &assignment, sent);
        assert_eq!(
            (&late["late_days"], &late["credit"]),
            (&json!(days), &json!(credit)),
            "{sent}"
        );
        extend(&class, &assignment, json!({ "days": 40 })).ok();
        assert_eq!(
            class
                .teacher
                .get(&format!("/submissions/{}", text(&late["id"])))
                .ok()["credit"],
            100
        );
    }
}

#[test]
fn an_assignment_is_hidden_until_it_opens_but_its_teacher_can_try_it() {
    let site = Site::start();
    let class = site.class(1);
    let (student, teacher) = (&class.students[0], &class.teacher);
    let assignment = class.assign(json!({ "opens_at": "2999-01-01" }));
    student
        .get(&format!("{assignment}/tasks"))
        .problem(404, "not_found");
    assert!(student.get("/assignments").items().is_empty());
    assert!(
        student
            .get(&format!("/classes/{}/assignments", class.id))
            .items()
            .is_empty()
    );

    teacher
        .get(&format!("{assignment}/tasks"))
        .problem(403, "no_trial");
    let task = teacher
        .post(&format!("{assignment}/trial"), json!({}))
        .created()["items"][0]
        .clone();
    assert_eq!(task.get("solution"), None);
    let step = teacher
        .post(&format!("{}/step", task_path(&task)), json!({}))
        .ok();
    let receipt = teacher
        .submit(&task, text(&step["legal_moves"][0]))
        .created();
    assert_eq!(teacher.task(&assignment), receipt["next_task"]);
    assert!(
        teacher
            .get(&format!("/classes/{}/submissions", class.id))
            .items()
            .is_empty()
    );
    assert_eq!(
        teacher
            .post(&format!("{assignment}/trial"), json!({}))
            .created()["items"][0]["attempts_left"],
        3
    );

    teacher.patch(&assignment, json!({ "opens_at": null })).ok();
    let agenda = student.get("/assignments").items();
    assert_eq!(
        (&agenda[0]["progress"][0]["state"], &agenda[0]["done"]),
        (&json!("open"), &json!(false))
    );
}

#[test]
fn more_time_after_closing_keeps_an_unseen_task_and_replaces_one_whose_solution_was_seen() {
    let site = Site::start();
    let class = site.class(3);
    let assignment = class.assign(json!({ "items": [{ "exercise": FAST, "preset": "article" }] }));
    let tasks: Vec<_> = class
        .students
        .iter()
        .map(|student| student.task(&assignment))
        .collect();
    let right = class.right_answer(&tasks[0]);
    class
        .teacher
        .patch(&assignment, json!({ "closes_at": "2020-01-01" }))
        .ok();
    class.students[0]
        .submit(&tasks[0], &right)
        .problem(409, "closed");
    assert!(class.students[0].task(&assignment)["solution"].is_object());

    for student in &class.students[..2] {
        class
            .teacher
            .put(
                &format!("{assignment}/extensions/{}", student.id),
                json!({ "closes_at": "2999-01-01" }),
            )
            .ok();
    }
    class.students[0]
        .submit(&tasks[0], &right)
        .problem(409, "task_replaced");
    let fresh = class.students[0].task(&assignment);
    assert!(fresh["position"] != tasks[0]["position"] && fresh.get("solution").is_none());
    assert_eq!(
        class.students[1].submit(&tasks[1], &right).created()["credit"],
        100
    );
    class.students[2]
        .submit(&tasks[2], &right)
        .problem(409, "closed");
}

#[test]
fn closing_by_hand_ends_earlier_extensions_but_not_later_ones() {
    let site = Site::start();
    let class = site.class(1);
    let assignment = class.assign(json!({ "closes_at": "2998-01-01" }));
    let state = || class.students[0].get(&assignment).ok()["state"].clone();
    extend(&class, &assignment, json!({ "days": 2 })).ok();
    class
        .teacher
        .patch(&assignment, json!({ "closed": true }))
        .ok();
    assert_eq!(state(), "closed");
    std::thread::sleep(std::time::Duration::from_millis(2));
    extend(&class, &assignment, json!({ "days": 2 })).ok();
    assert_eq!(state(), "open");
    class
        .teacher
        .delete(&format!("{assignment}/extensions/{}", class.students[0].id))
        .expect(204);
    assert_eq!(state(), "closed");
    class
        .teacher
        .patch(&assignment, json!({ "closed": false }))
        .ok();
    assert_eq!(state(), "open");
}

#[test]
fn an_extra_attempt_after_a_solution_was_shown_poses_a_new_task() {
    let site = Site::start();
    let class = site.class(1);
    let student = &class.students[0];
    for retry in ["fresh", "same"] {
        let assignment = class.assign(json!({ "max_attempts": 1, "retry": retry }));
        let task = student.task(&assignment);
        let receipt = student
            .submit(&task, &class.unfinished_answer(&task, 1))
            .created();
        extend(&class, &assignment, json!({ "extra_attempts": 1 })).ok();
        student
            .submit(&task, text(&receipt["solution"]["answer"]))
            .problem(409, "task_replaced");
        let next = student.task(&assignment);
        assert_ne!(next["position"], task["position"]);
        assert_eq!(
            student.submit(&next, &class.right_answer(&next)).created()["attempt"],
            2
        );
    }
}

#[test]
fn an_extra_attempt_at_a_closed_assignment_needs_time_too() {
    let site = Site::start();
    let class = site.class(1);
    let assignment = class.assign(json!({}));
    class
        .teacher
        .patch(&assignment, json!({ "closed": true }))
        .ok();
    extend(&class, &assignment, json!({ "extra_attempts": 1 }))
        .problem(422, "extension_needs_time");
    std::thread::sleep(std::time::Duration::from_millis(2));
    extend(
        &class,
        &assignment,
        json!({ "extra_attempts": 1, "days": 1 }),
    )
    .ok();
    assert_eq!(class.students[0].task(&assignment)["state"], "open");
}

#[test]
fn the_extension_form_keeps_what_is_left_blank() {
    let site = Site::start();
    let class = site.class(1);
    let assignment = class.assign(json!({ "due_at": "2998-01-01" }));
    let granted = extend(&class, &assignment, json!({ "days": 7 })).ok();
    let student = &class.students[0];
    let form = format!("student_id={}&days=&extra_attempts=1", student.id);
    class
        .teacher
        .browser()
        .send(&format!("{assignment}/extensions"), &form);
    let task = student.task(&assignment);
    assert_eq!(task["due_at"], granted["due_at"]);
    assert_eq!(task["attempts_left"], 4);
}

#[test]
fn a_second_grant_never_takes_anything_away_unasked() {
    let site = Site::start();
    let class = site.class(1);
    let assignment = class.assign(json!({ "due_at": "2998-01-01", "closes_at": "2998-01-01" }));
    let has = || {
        let own = class.students[0].get(&assignment).ok();
        json!([text(&own["closes_at"])[..10], own["max_attempts"]])
    };
    extend(
        &class,
        &assignment,
        json!({ "days": 14, "extra_attempts": 2 }),
    )
    .ok();
    extend(
        &class,
        &assignment,
        json!({ "days": 2, "extra_attempts": 1 }),
    )
    .ok();
    extend(&class, &assignment, json!({ "closes_at": "2998-01-03" }))
        .problem(422, "extension_reduces");
    assert_eq!(has(), json!(["2998-01-15", 5]));

    let (teacher, path) = (class.teacher.browser(), format!("{assignment}/extensions"));
    let form = format!(
        "student_id={}&days=2&extra_attempts=1",
        class.students[0].id
    );
    let preview = teacher.send(&path, &format!("{form}&preview=true")).text();
    assert!(
        preview.contains("15 Jan 2998, 23:59; 5 attempts")
            && preview.contains("17 Jan 2998, 23:59; 6 attempts")
    );
    assert_eq!(has(), json!(["2998-01-15", 5]));
    teacher.send(&path, &form).expect(303);
    assert_eq!(has(), json!(["2998-01-17", 6]));

    extend(
        &class,
        &assignment,
        json!({ "days": 2, "earlier": "replace" }),
    )
    .ok();
    assert_eq!(has(), json!(["2998-01-03", 3]));
}

#[test]
fn a_grant_that_leaves_the_work_closed_is_refused_unless_it_lifts_a_penalty() {
    let site = Site::start();
    let class = site.class(1);
    let assignment = class.assign(json!({ "due_at": "2020-01-01", "late_penalty": 10 }));
    sent_at(&site, &class, &assignment, "2020-01-02T12:00Z");
    class
        .teacher
        .patch(&assignment, json!({ "closes_at": "2020-01-05" }))
        .ok();
    extend(&class, &assignment, json!({ "days": 2 })).ok();
    extend(&class, &assignment, json!({ "days": 9 })).problem(422, "extension_needs_time");
}

#[test]
fn closing_names_those_with_more_time_and_the_page_lets_them_keep_it() {
    let site = Site::start();
    let class = site.class(2);
    let assignment = class.assign(json!({ "due_at": "2998-01-01" }));
    extend(&class, &assignment, json!({ "days": 2 })).ok();
    let states = || [0, 1].map(|n| class.students[n].get(&assignment).ok()["state"].take());
    let teacher = class.teacher.browser();
    assert!(
        teacher
            .client
            .fetch(&assignment)
            .text()
            .contains("<li>Pupil 001: ")
    );
    teacher.send(&format!("{assignment}/close"), "").expect(303);
    assert_eq!(states(), ["open", "closed"]);

    class
        .teacher
        .patch(&assignment, json!({ "closed": false }))
        .ok();
    let closed = class
        .teacher
        .patch(&assignment, json!({ "closed": true }))
        .ok();
    assert_eq!(closed["ended_extensions"], json!([class.students[0].id]));
    assert_eq!(states(), ["closed", "closed"]);
}
