//! Pages say why work does not count, and whose it is.

use super::*;

fn gradebook(class: &Class) -> String {
    page(&class.teacher, &format!("/classes/{}/gradebook", class.id))
}

#[test]
fn a_column_has_one_date_and_an_exam_that_is_not_yet_sat_has_none() {
    let site = Site::start();
    let class = site.class(1);
    class.assign(json!({ "due_at": "2990-01-15" }));
    let exam = class.assign(json!({ "delivery": "paper" }));
    let shown = gradebook(&class);
    assert_eq!(shown.matches("15 Jan 2990").count(), 1);
    assert!(shown.contains("counts once it is typed in"));
    assert!(shown.contains("is left blank in this file"));
    for path in [&exam, "/assignments"] {
        assert!(page(&class.students[0], path).contains("once the teacher starts marking"));
    }
}

#[test]
fn excused_work_promises_no_mark() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({}));
    tell(&class, &work, 0, json!({ "kind": "excused" })).created();
    let agenda = page(&class.students[0], "/assignments");
    assert!(agenda.contains("has excused you") && agenda.contains(">Excused<"));
}

#[test]
fn a_grant_that_is_still_past_is_warned_of() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "due_at": "2020-01-01" }));
    let (teacher, path) = (class.teacher.browser(), format!("{work}/extensions"));
    let warns = |fields: &str| {
        let mut reply = teacher.send(
            &path,
            &format!("student_id={}&{fields}", class.students[0].id),
        );
        if !fields.contains("preview") {
            reply = teacher.follow(&reply);
        }
        reply.text().contains("this due time is in the past")
    };
    assert!(warns("days=7&preview=true") && warns("days=7"));
    let own = format!("{path}/{}", class.students[0].id);
    class
        .teacher
        .put(&own, json!({ "due_at": "2990-01-01" }))
        .ok();
    assert!(!warns("days=1"));
}

#[test]
fn results_leave_out_whoever_joined_later() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "due_at": "2020-01-01", "items": [article(1)] }));
    answer(&class.students[0], &work, 0, BEST);
    site.database
        .sql("UPDATE assignments SET created_at = created_at - 1");
    class.add_student(json!({ "name": "Zoe Zurita" }));
    let shown = page(&class.teacher, &format!("{work}/results"));
    assert!(shown.contains("One student joined after") && shown.contains("1 of 1"));
    assert!(!shown.contains("Excused"));
}

#[test]
fn a_file_for_moodle_with_nobody_in_it_is_refused() {
    let site = Site::start();
    let class = crate::rosters::empty_class(&site.teacher("ana"));
    class.add_student(json!({ "name": "Zoe Abad" }));
    class.assign(json!({}));
    let path = format!("/classes/{}/gradebook.csv?format=moodle", class.id);
    class.teacher.get(&path).problem(422, "no_moodle_keys");
    assert!(gradebook(&class).contains("Ids missing</span></summary>"));
}

#[test]
fn namesakes_are_told_apart_as_on_their_sheets() {
    let site = Site::start();
    let class = site.class(2);
    let work = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    for student in &class.students {
        answer(student, &work, 0, "Because");
        let path = format!("/students/{}", student.id);
        class
            .teacher
            .patch(&path, json!({ "name": "Zoe Abad" }))
            .ok();
    }
    let written = page(&class.teacher, &format!("{work}/written"));
    for sheet in class.teacher.get(&format!("{work}/sheets")).items() {
        let heading = format!("Zoe Abad ({})", text(&sheet["student_detail"]));
        assert!(gradebook(&class).contains(&heading) && written.contains(&heading));
    }
}
