use super::*;

#[test]
fn an_override_outlives_submissions_and_remarking_and_can_be_withdrawn() {
    let site = Site::start();
    let class = site.class(2);
    let work = assign(&class, json!({ "title": "A", "items": [article(1)] }));
    let record = tell(
        &class,
        &work,
        0,
        json!({ "credit": 70, "comment": "Explained aloud" }),
    )
    .created()["items"][0]
        .take();
    assert!(text(&record["made_by"]).starts_with("teacher-") && record["created_at"].is_string());
    class
        .students
        .iter()
        .for_each(|student| drop(answer(student, &work, 0, BEST)));
    assert_eq!(
        own_marks(&class)["assignments"][0]["items"][0]["comment"],
        "Explained aloud"
    );

    // As an earlier release with a fault would have marked them.
    site.database
        .sql("UPDATE submissions SET status = 'incorrect', score = 0");
    let remark = |query: &str| {
        class
            .teacher
            .post(&format!("{work}/remark{query}"), json!({}))
            .ok()
    };
    let percents = || [0, 1].map(|n| row(&class, "", n)["percent"].take());
    let preview = remark("?preview=true");
    let credits =
        |n: usize| ["before", "after"].map(|side| preview["changes"][n][side]["credit"].clone());
    assert_eq!([credits(0), credits(1)], [[70, 70], [0, 100]]);
    assert_eq!(percents(), [70, 0]);
    assert_eq!(remark(""), preview);
    assert_eq!(percents(), [70, 100]);
    assert_eq!(remark("")["changes"], json!([]));

    tell(&class, &work, 0, json!({ "kind": "cleared" })).created();
    assert_eq!(percents(), [100, 100]);
    let history = class
        .teacher
        .get(&format!(
            "/students/{}/items/{}",
            class.students[0].id,
            text(&record["item_id"])
        ))
        .ok();
    assert_eq!(array(&history["overrides"]).len(), 2);
    let later = &history["tasks"][0]["submissions"][0]["later_marks"][0];
    assert_eq!(
        (&later["first_score"], &later["score"], &later["made_by"]),
        (&json!(0), &json!(100), &record["made_by"])
    );
}

#[test]
fn excused_work_and_an_unmarked_written_answer_are_never_nought() {
    let site = Site::start();
    let class = site.class(2);
    let work = assign(
        &class,
        json!({ "title": "A", "items": [{ "prompt": "Explain why." }] }),
    );
    let sent = answer(&class.students[0], &work, 0, "Because.");
    close(&class, &work);
    assert_eq!(
        tell(&class, &work, 1, json!({ "credit": 101 })).problem(422, "out_of_range")["field"],
        "credit"
    );
    tell(&class, &work, 1, json!({ "kind": "excused" })).created();
    for (student, status) in [(0, "pending"), (1, "excused")] {
        let row = row(&class, "", student);
        assert_eq!(
            (&row["percent"], text(&row["items"][0]["status"])),
            (&Value::Null, status)
        );
    }
    class
        .teacher
        .post(
            &format!("/submissions/{}/marks", text(&sent["id"])),
            json!({ "score": 80, "comment": "Say more" }),
        )
        .success();
    assert_eq!(row(&class, "", 0)["percent"], 80);
    assert_eq!(
        own_marks(&class)["assignments"][0]["items"][0]["comment"],
        "Say more"
    );
}

#[test]
fn a_badge_follows_the_attempt_that_counts_and_excused_work_is_not_to_do() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "due_at": "2020-01-01", "items": [article(1)] }));
    let student = &class.students[0];
    answer(student, &work, 0, SECOND_BEST);
    answer(student, &work, 0, "a");
    let shown = page(student, &work);
    assert!(
        shown.contains("Partly right")
            && !shown.contains("Not right")
            && shown.contains("stays hidden until")
    );
    assert!(page(student, "/assignments").contains("Was due"));
    tell(&class, &work, 0, json!({ "kind": "excused" })).created();
    assert!(!page(student, "/assignments").contains("Was due"));
    assert_eq!(student.get("/assignments").items()[0]["done"], true);
}
