//! Joining late, extra time and second sheets give a fair chance, and nothing more.

use super::paper::{printed_task, type_in};
use super::*;

fn term(class: &Class, student: usize) -> Value {
    row(class, "", student)["percent"].take()
}

fn extend(class: &Class, work: &str, fields: Value) -> Reply {
    class.teacher.put(
        &format!("{work}/extensions/{}", class.students[0].id),
        fields,
    )
}

/// The first student has full marks for some homework.
fn class_with_homework(site: &Site) -> Class {
    let class = site.class(1);
    let homework = class.assign(json!({ "items": [article(1)] }));
    answer(&class.students[0], &homework, 0, BEST);
    class
}

#[test]
fn a_late_joiner_loses_nothing_by_volunteering_or_by_a_grant_that_is_still_past() {
    let site = Site::start();
    let class = class_with_homework(&site);
    let items = json!([article(1), { "prompt": "Why?" }]);
    let old = class.assign(json!({ "due_at": "2020-01-01", "items": items }));
    site.database.sql("UPDATE classes SET created_at = 0");
    let volunteered = answer(&class.students[0], &old, 1, "Because");
    mark_written(&class, &volunteered, json!({ "score": 100 })).created();
    extend(&class, &old, json!({ "days": 7 })).ok();
    assert_eq!(term(&class, 0), 100);
}

#[test]
fn an_undated_exam_counts_once_it_is_sat_and_not_for_who_joins_afterwards() {
    let site = Site::start();
    let class = class_with_homework(&site);
    let exam = class.assign(json!({ "delivery": "paper", "items": [article(1)] }));
    let task = printed_task(&class, &exam);
    assert_eq!(
        (term(&class, 0), &own_marks(&class)["percent"]),
        (json!(100), &json!(100))
    );
    type_in(&class, &exam, &task, "a").created();
    assert_eq!(term(&class, 0), 50);
    site.database
        .sql("UPDATE assignments SET first_typed_at = first_typed_at - 1");
    class.add_student(json!({ "name": "Zoe Zurita" }));
    assert_eq!(
        row(&class, "", 1)["assignments"][1]["in_term"],
        "joined_later"
    );
}

#[test]
fn an_absent_student_cannot_copy_what_was_handed_back_onto_a_later_sheet() {
    let site = Site::start();
    let class = site.class(1);
    let exam = class.assign(json!({ "delivery": "paper", "items": [{ "exercise": FAST }] }));
    let first = printed_task(&class, &exam);
    class
        .teacher
        .patch(&exam, json!({ "handed_back": true }))
        .ok();
    let shown = class.students[0].get(&task_path(&first)).ok();
    type_in(&class, &exam, &first, text(&shown["solution"]["answer"]))
        .problem(409, "solution_shown");

    site.database.sql("UPDATE tasks SET revealed_at = NULL");
    class.teacher.get(&format!("{exam}/sheets?renew=true")).ok();
    assert_ne!(printed_task(&class, &exam)["position"], first["position"]);
}

#[test]
fn a_day_after_closing_by_hand_is_one_day_and_revives_no_earlier_extension() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "due_at": "2990-01-10" }));
    extend(&class, &work, json!({ "days": 16 })).ok();
    close(&class, &work);
    site.database
        .sql("UPDATE assignments SET closed_at = closed_at - 1");
    site.database
        .sql("UPDATE extensions SET created_at = created_at - 1000");
    let granted = extend(&class, &work, json!({ "days": 1 })).ok();
    let closes_at = &class.students[0].task(&work)["closes_at"];
    assert_eq!(closes_at, &granted["closes_at"]);
    let left = jiff::Timestamp::now().duration_until(text(closes_at).parse().unwrap());
    assert!((22..=25).contains(&left.as_hours()), "{left}");
}

#[test]
fn progress_on_work_that_is_not_yet_due_is_no_grade_for_canvas() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "due_at": "2990-01-10", "items": [article(1), article(3)] }));
    answer(&class.students[0], &work, 0, BEST);
    assert!(file(&class, "csv").text().contains(",25,"));
    let for_canvas = file(&class, "csv?format=canvas").text();
    assert!(for_canvas.trim_end().ends_with(','), "{for_canvas}");
}
