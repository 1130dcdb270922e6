use super::*;

#[test]
fn a_students_own_marks_do_not_tell_how_far_off_the_best_is() {
    let site = Site::start();
    let class = site.class(2);
    let work = assign(&class, json!({ "title": "A", "items": [article(1)] }));
    answer(&class.students[0], &work, 0, SECOND_BEST);
    let marks = own_marks(&class);
    assert!(marks["percent"].is_null() && marks["assignments"][0]["items"][0]["credit"].is_null());
    close(&class, &work);
    assert_eq!(own_marks(&class)["percent"], row(&class, "", 0)["percent"]);
}

#[test]
fn a_students_data_is_exported_whole_and_erased_whole() {
    let site = Site::start();
    let class = site.class(2);
    let work = assign(
        &class,
        json!({ "title": "A", "items": [article(1), { "prompt": "Why?" }] }),
    );
    for (student, words) in class.students.iter().zip(["Mine", "Theirs"]) {
        answer(student, &work, 0, BEST);
        answer(student, &work, 1, words);
    }
    tell(&class, &work, 0, json!({ "credit": 50, "comment": "Seen" })).created();
    let path = format!("/students/{}", class.students[0].id);
    let data = class.teacher.get(&format!("{path}/export")).text();
    assert!(
        ["Pupil 001", BEST, "Mine", "Seen"]
            .iter()
            .all(|part| data.contains(part))
            && !data.contains("Theirs")
    );
    class.teacher.delete(&path).expect(204);
    class.students[0].get("/me").expect(401);
    for table in ["tasks", "submissions", "overrides", "sessions"] {
        assert!(
            site.database
                .sql(&format!(
                    "SELECT id FROM {table} WHERE enrolment_id = '{}'",
                    class.students[0].id
                ))
                .is_empty()
        );
    }
    assert_eq!(row(&class, "", 0)["percent"], 100);
}

#[test]
fn marks_are_for_the_classs_teachers_alone() {
    let site = Site::start();
    let (class, other) = (site.class(1), site.class(1));
    let work = assign(&class, json!({ "title": "A", "items": [article(1)] }));
    let item = text(&answer(&class.students[0], &work, 0, BEST)["item_id"]).to_owned();
    let (book, student) = (
        format!("/classes/{}/gradebook", class.id),
        format!("/students/{}", class.students[0].id),
    );
    let paths = [
        format!("{book}.csv"),
        format!("{book}.xlsx"),
        book,
        format!("{student}/export"),
        format!("{student}/items/{item}"),
        format!("{work}/live"),
        format!("{work}/results"),
        format!("{work}/overrides"),
    ];
    for outsider in [&other.teacher, &class.students[0]] {
        paths
            .iter()
            .for_each(|path| drop(outsider.get(path).problem(404, "not_found")));
        outsider
            .post(&format!("{work}/remark"), json!({}))
            .problem(404, "not_found");
        outsider
            .post(
                &format!("{work}/overrides"),
                json!({ "student_id": class.students[0].id, "credit": 100 }),
            )
            .problem(404, "not_found");
    }
    class
        .teacher
        .post(
            &format!("{work}/overrides"),
            json!({ "student_id": other.students[0].id, "credit": 1 }),
        )
        .problem(404, "not_found");
    other
        .teacher
        .get(&format!("/students/{}/items/{item}", other.students[0].id))
        .problem(404, "not_found");
}

#[test]
fn a_students_percentage_is_the_gradebooks_or_none() {
    let site = Site::start();
    let class = site.class(1);
    let items = [article(1), article(1), article(1)];
    let work = assign(
        &class,
        json!({ "title": "A", "max_attempts": 1, "items": items }),
    );
    answer(&class.students[0], &work, 0, BEST);
    answer(&class.students[0], &work, 1, "a");
    assert_eq!(own_marks(&class)["percent"], 33);
    answer(&class.students[0], &work, 2, SECOND_BEST);
    let marks = own_marks(&class);
    assert!(marks["percent"].is_null() && marks["out_of_ten"].is_null());
    assert!(marks["assignments"][0]["percent"].is_null());
}

#[test]
fn a_partial_answer_that_scores_nothing_is_still_partial() {
    let site = Site::start();
    let class = site.class(1);
    let item = json!({ "exercise": "wari-slow-displacement", "preset": "article" });
    let work = assign(&class, json!({ "title": "A", "items": [item] }));
    answer(&class.students[0], &work, 0, BEST);
    assert_eq!(first_mark(&class), json!(["partial", 0]));
    assert!(own_marks(&class)["assignments"][0]["items"][0]["credit"].is_null());
}
