use super::*;

#[test]
fn the_live_grid_tells_who_has_started_is_stuck_or_has_finished() {
    let site = Site::start();
    let class = site.class(4);
    let work = assign(&class, json!({ "title": "A", "items": [article(1)] }));
    class.students[1].get(&format!("{work}/tasks")).ok();
    answer(&class.students[2], &work, 0, SECOND_BEST);
    answer(&class.students[2], &work, 0, "a b");
    answer(&class.students[3], &work, 0, BEST);
    let states = || {
        array(&class.teacher.get(&format!("{work}/live")).ok()["students"])
            .iter()
            .map(|s| s["state"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(states(), ["not_started", "working", "stuck", "finished"]);
    site.database
        .sql("UPDATE tasks SET opened_at = opened_at - 11 * 60000");
    assert_eq!(states()[1], "stuck");
    let hidden = class
        .teacher
        .get(&format!("{work}/live?hide_names=true"))
        .text();
    assert!(
        hidden.contains("finished")
            && !hidden.contains("Pupil")
            && !hidden.contains(&class.students[0].id)
    );
}

#[test]
fn results_count_students_and_put_the_commonest_mistake_first() {
    let site = Site::start();
    let class = site.class(5);
    let work = assign(&class, json!({ "title": "A", "items": [article(1)] }));
    for (student, moves) in class
        .students
        .iter()
        .zip(["b", SECOND_BEST, SECOND_BEST, BEST])
    {
        answer(student, &work, 0, moves);
    }
    let item = class.teacher.get(&format!("{work}/results")).ok()["items"][0].take();
    let counts = [("correct", 1), ("partial", 2), ("open", 2)]
        .map(|(status, n)| json!({ "status": status, "students": n }));
    assert_eq!(item["results"], json!(counts));
    let commonest = &item["mistakes"][0];
    assert_eq!(
        (
            &commonest["students"],
            &commonest["examples"][0]["verdict"]["first_mistake"]["move"]
        ),
        (&json!(2), &json!("c"))
    );
    assert_eq!(item["mistakes"][1]["kind"], "illegal");
}

#[test]
fn live_shows_only_the_question_in_hand_and_illegal_answers_are_not_being_stuck() {
    let site = Site::start();
    let class = site.class(2);
    let work = class.assign(json!({ "items": vec![article(1); 3] }));
    for illegal in ["b", "c"] {
        assert_eq!(
            answer(&class.students[0], &work, 0, illegal)["verdict"]["status"],
            "illegal"
        );
    }
    let second = class.teacher.get(&work).ok()["items"][1]["id"].take();
    class.students[1]
        .in_a_browser()
        .fetch(&format!("{work}/items/{}", text(&second)))
        .expect(303);
    let grid = class.teacher.get(&format!("{work}/live")).ok()["students"].take();
    assert_eq!(
        grid[0]["items"],
        json!(["working", "not_started", "not_started"])
    );
    assert_eq!(
        grid[1]["items"],
        json!(["not_started", "working", "not_started"])
    );
    assert_eq!(grid[0]["state"], "working");
}

#[test]
fn a_withdrawn_student_leaves_the_classs_results_and_is_not_enrolled_again() {
    let site = Site::start();
    let class = site.class(2);
    let work = class.assign(json!({ "items": [article(1), { "prompt": "Why?" }] }));
    answer(&class.students[0], &work, 0, SECOND_BEST);
    answer(&class.students[0], &work, 1, "Because");
    let (teacher, leaver) = (
        &class.teacher,
        format!("/students/{}", class.students[0].id),
    );
    teacher.patch(&leaver, json!({ "withdrawn": true })).ok();
    let results = teacher.get(&format!("{work}/results")).ok();
    assert_eq!(
        json!([results["student_count"], results["items"][0]["mistakes"]]),
        json!([1, []])
    );
    assert!(
        teacher
            .get(&format!("{work}/written-answers"))
            .items()
            .is_empty()
    );
    assert!(
        teacher
            .get(&format!("/classes/{}/submissions", class.id))
            .items()
            .is_empty()
    );
    let again = json!({ "names": ["Pupil 001", "Pupil 002"] });
    teacher
        .post(&format!("/classes/{}/roster", class.id), again)
        .success();
    assert_eq!(
        teacher
            .get(&format!("/classes/{}/students", class.id))
            .items()
            .len(),
        1
    );
}
