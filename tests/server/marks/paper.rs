use super::*;

pub fn printed_task(class: &Class, work: &str) -> Value {
    class.teacher.get(&format!("{work}/sheets")).items()[0]["tasks"][0].clone()
}

pub fn type_in(class: &Class, work: &str, task: &Value, answer: &str) -> Reply {
    let answers = json!({ "answers": [{ "task_id": task["id"], "answer": answer }] });
    class
        .teacher
        .post(&format!("{work}/paper-answers"), answers)
}

#[test]
fn an_answer_is_refused_once_its_student_has_been_shown_the_solution() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({}));
    let task = printed_task(&class, &work);
    let receipt = class.students[0]
        .submit(&task, &class.unfinished_answer(&task, 1))
        .created();
    let copied = type_in(&class, &work, &task, text(&receipt["solution"]["answer"]));
    assert_eq!(
        copied.problem(409, "solution_shown")["field"],
        "answers[0].answer"
    );
    let form = format!("{}={}", text(&task["id"]), class.right_answer(&task));
    let page = class
        .teacher
        .browser()
        .send(&format!("{work}/paper/answers"), &form)
        .text();
    assert!(page.contains("field-error") && page.contains("already seen this solution"));
    assert_eq!(first_mark(&class), json!(["incorrect", 0]));
}

#[test]
fn only_the_latest_typed_answer_counts() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [article(1)] }));
    let (student, task) = (&class.students[0], printed_task(&class, &work));
    type_in(&class, &work, &task, BEST).created();
    type_in(&class, &work, &task, "a").created();
    assert_eq!(first_mark(&class), json!(["incorrect", 0]));
    assert!(class.teacher.submissions(&task)[0]["credit"].is_null());
    let own = student.task(&work);
    assert_eq!(
        json!([own["state"], own["attempts_left"]]),
        json!(["marked_on_paper", 0])
    );

    // The teacher had the sheet before the student saw the solution.
    close(&class, &work);
    assert!(student.task(&work)["solution"].is_object());
    type_in(&class, &work, &task, BEST).created();
    assert_eq!(first_mark(&class), json!(["correct", 100]));
}

#[test]
fn a_typed_answer_is_the_mark_and_ends_the_item_until_it_is_emptied() {
    let site = Site::start();
    let class = site.class(2);
    let work = class.assign(json!({ "items": [article(1)] }));
    let (student, task) = (&class.students[0], printed_task(&class, &work));
    student.submit(&task, SECOND_BEST).created();
    let on_screen = first_mark(&class);
    let illegal = type_in(&class, &work, &task, "b").created();
    assert_eq!(illegal["items"][0]["verdict"]["status"], "illegal");
    assert_eq!(first_mark(&class), json!(["incorrect", 0]));
    student.submit(&task, BEST).problem(409, "marked_on_paper");

    type_in(&class, &work, &task, BEST).created();
    assert_eq!(first_mark(&class), json!(["correct", 100]));
    type_in(&class, &work, &task, " ").created();
    assert_eq!(first_mark(&class), on_screen);
    assert_eq!(student.task(&work)["state"], "open");
    assert_eq!(
        student.submissions(&task).len(),
        1,
        "a classmate's answer must not be shown"
    );
}

#[test]
fn the_form_saves_each_box_that_it_can_and_keeps_the_others() {
    let site = Site::start();
    let class = site.class(1);
    let quiz = json!({ "exercise": "noughts-and-crosses-who-wins" });
    let work =
        class.assign(json!({ "delivery": "paper", "items": [article(1), article(1), quiz] }));
    let key = class
        .teacher
        .get(&format!("{work}/sheets?key=true"))
        .items()[0]["tasks"]
        .take();
    let [first, second, quiz] = [0, 1, 2].map(|n| text(&key[n]["id"]));
    let (teacher, path) = (class.teacher.browser(), format!("{work}/paper/answers"));
    let options = text(&key[2]["solution"]["answer"]).split(' ').skip(1);
    let one_blank: String = options.map(|option| format!("&{quiz}={option}")).collect();
    let drawn = teacher.send(
        &path,
        &format!("{first}={BEST}&{second}=%C2%BF%3F&{quiz}={one_blank}"),
    );
    drawn.expect(422);
    assert!(drawn.text().contains(r#"value="¿?""#) && drawn.text().contains("Saved: 2."));
    let marks = row(&class, "", 0)["items"].take();
    assert_eq!([0, 1, 2].map(|n| marks[n]["attempts"].clone()), [1, 0, 1]);
    assert!(marks[0]["credit"] == 100 && marks[2]["credit"].as_i64() < Some(100));

    let emptied = format!(
        "{first}=&{first}.shown={}",
        drawn.field(&format!("{first}.shown"))
    );
    teacher.send(&path, &emptied).expect(303);
    assert_eq!(first_mark(&class), json!(["open", null]));
    type_in(&class, &work, &key[0], SECOND_BEST).created();
    teacher.send(&path, &emptied).expect(409);
    assert_eq!(first_mark(&class)[0], "partial");
}

#[test]
fn only_sheets_that_exist_hold_an_assignment_as_it_is() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({}));
    let item = class.teacher.get(&work).ok()["items"][0]["id"].take();
    assert!(page(&class.teacher, &format!("{work}/paper/answers")).contains("nothing to type in"));
    class
        .teacher
        .patch(&work, json!({ "items": [{ "id": item, "level": 2 }] }))
        .ok();
    printed_task(&class, &work);
    class
        .teacher
        .delete(&work)
        .problem(409, "assignment_has_work");
    class.teacher.delete(&format!("{work}/sheets")).expect(204);
    class.teacher.delete(&work).expect(204);

    let work = class.assign(json!({ "items": [article(1)] }));
    type_in(&class, &work, &printed_task(&class, &work), BEST).created();
    class
        .teacher
        .delete(&format!("{work}/sheets"))
        .problem(409, "sheets_typed_in");
}

#[test]
fn namesakes_sheets_are_told_apart() {
    let site = Site::start();
    let class = site.class(4);
    let details = [json!({ "external_id": "41" }), json!({}), json!({})];
    for (student, mut change) in class.students.iter().zip(details) {
        change["name"] = json!("Ana Gil");
        class
            .teacher
            .patch(&format!("/students/{}", student.id), change)
            .ok();
    }
    let work = class.assign(json!({}));
    for step in ["sheets", "key", "answers"] {
        let shown = page(&class.teacher, &format!("{work}/paper/{step}"));
        for heading in [
            ">Ana Gil (41)<",
            ">Ana Gil (#2)<",
            ">Ana Gil (#3)<",
            ">Pupil 004<",
        ] {
            assert!(shown.contains(heading), "{heading} in {step}");
        }
    }
}

#[test]
fn no_edit_strands_the_sheets() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [{ "exercise": FAST, "level": 2 }] }));
    let task = printed_task(&class, &work);
    let edit = |item: Value| class.teacher.patch(&work, json!({ "items": [item] }));
    let refusal = edit(json!({ "id": task["item_id"], "level": 1 })).problem(409, "item_has_work");
    assert!(text(&refusal["detail"]).starts_with("Sheets"));
    let edited = edit(json!({ "id": task["item_id"], "exercise": FAST, "points": 5 })).ok();
    assert_eq!(edited["items"][0]["level"], 2);
    assert_eq!(printed_task(&class, &work)["id"], task["id"]);
}
