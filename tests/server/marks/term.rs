use super::*;

#[test]
fn unanswered_work_counts_as_nought_from_the_students_own_due_time() {
    let site = Site::start();
    let class = site.class(3);
    let work = assign(
        &class,
        json!({ "title": "A", "due_at": "2020-01-01", "items": [article(1), article(3)] }),
    );
    answer(&class.students[0], &work, 0, BEST);
    answer(&class.students[1], &work, 0, "b");
    assert_eq!(
        [0, 1].map(|n| row(&class, "", n)["percent"].take()),
        [json!(25), json!(0)]
    );
    close(&class, &work);
    let extension = format!("{work}/extensions/{}", class.students[2].id);
    class
        .teacher
        .put(&extension, json!({ "due_at": "2990-01-01" }))
        .success();
    assert_eq!(
        [0, 1, 2].map(|n| row(&class, "", n)["percent"].take()),
        [json!(25), json!(0), Value::Null]
    );
    assert_eq!(row(&class, "", 0)["items"][1]["status"], "missing");
}

#[test]
fn the_term_mark_takes_a_range_of_the_classs_days_and_weights() {
    let site = Site::start();
    let class = site.class(1);
    let set = |due: &str, weight: i64, credit: i64| {
        let work = assign(
            &class,
            json!({ "title": due, "due_at": due, "weight": weight, "items": [article(1)] }),
        );
        tell(&class, &work, 0, json!({ "credit": credit })).created();
    };
    set("2025-12-19T23:30", 1, 100);
    set("2025-12-20T00:30", 3, 50);
    set("2026-02-01T10:00", 0, 0);
    let percent = |query| row(&class, query, 0)["percent"].take();
    assert_eq!(
        ["", "?to=2025-12-19", "?from=2025-12-20", "?from=2026-01-01"].map(percent),
        [json!(62), json!(100), json!(50), Value::Null]
    );
    let asked = |query: &str| {
        class
            .teacher
            .get(&format!("/classes/{}/gradebook?{query}", class.id))
    };
    asked("from=2026-01-02&to=2026-01-01").problem(422, "period_backwards");
    assert_eq!(asked("from=yesterday").expect(422)["field"], "from");
}

#[test]
fn a_day_of_25_hours_costs_one_late_day_and_the_best_credit_counts() {
    let site = Site::start();
    let class = site.class(1);
    let work = assign(
        &class,
        json!({ "title": "A", "due_at": "2026-10-24T20:00", "opens_at": "2020-01-01", "late_penalty": 10, "items": [article(1)] }),
    );
    let partial = answer(&class.students[0], &work, 0, SECOND_BEST);
    answer(&class.students[0], &work, 0, BEST);
    let sent_at = |condition: &str, time: &str| {
        let millis = time.parse::<jiff::Timestamp>().unwrap().as_millisecond();
        site.database.sql(&format!(
            "UPDATE submissions SET created_at = {millis} WHERE id {condition} '{}'",
            text(&partial["id"])
        ));
        let item = row(&class, "", 0)["items"][0].take();
        (
            item["credit"].as_i64().unwrap(),
            item["late_days"].as_i64().unwrap(),
        )
    };
    sent_at("=", "2026-10-24T12:00+02:00");
    assert_eq!(sent_at("<>", "2026-10-25T19:30+01:00"), (90, 1));
    let (credit, late_days) = sent_at("<>", "2026-11-25T19:30+01:00");
    assert!((1..50).contains(&credit) && late_days == 0);
}
