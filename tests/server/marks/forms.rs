//! The teacher's forms for marks: their scale, and two teachers saving at once.

use super::*;

/// A class of two who have each sent a written answer.
fn answered(site: &Site) -> (Class, String, Vec<Value>) {
    let class = site.class(2);
    let work = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let sent = class
        .students
        .iter()
        .map(|student| answer(student, &work, 0, "Because"));
    let sent = sent.collect();
    (class, work, sent)
}

fn item_page(sent: &Value) -> String {
    format!(
        "/students/{}/items/{}",
        text(&sent["student_id"]),
        text(&sent["item_id"])
    )
}

#[test]
fn marks_are_typed_in_the_scale_of_the_gradebook() {
    let site = Site::start();
    let (class, work, sent) = answered(&site);
    let mut teacher = class.teacher.browser();
    let gradebook = teacher
        .client
        .fetch(&format!("/classes/{}/gradebook?scale=ten", class.id));
    let scale = gradebook
        .cookies()
        .into_iter()
        .find(|one| one.starts_with("siembra_scale=ten"));
    assert!(scale.is_some());
    let cookies = format!(
        "{}; siembra_scale=ten",
        teacher.client.header("Cookie").unwrap()
    );
    teacher.client = teacher.client.with_header("Cookie", &cookies);

    let (path, id) = (item_page(&sent[0]), text(&sent[0]["id"]));
    assert!(
        teacher
            .client
            .fetch(&path)
            .text()
            .contains("Mark, from 0 to 10<")
    );
    teacher
        .send(&path, &format!("submission={id}&credit=7,5"))
        .expect(303);
    assert_eq!(first_mark(&class), json!(["partial", 75]));
    assert!(
        teacher
            .send(&path, &format!("submission={id}&credit=75"))
            .text()
            .contains("from 0 to 10 with")
    );

    let written = format!("{work}/written");
    assert!(
        teacher
            .client
            .fetch(&written)
            .text()
            .contains(r#"value="7.5""#)
    );
    teacher
        .send(&written, &format!("submission={id}&{id}.score=9"))
        .expect(303);
    assert_eq!(first_mark(&class), json!(["partial", 90]));
}

#[test]
fn changing_a_written_mark_keeps_its_comment() {
    let site = Site::start();
    let (class, _, sent) = answered(&site);
    mark_written(
        &class,
        &sent[0],
        json!({ "score": 40, "comment": "Say more" }),
    )
    .created();
    assert!(page(&class.teacher, &item_page(&sent[0])).contains("Say more</textarea>"));
    assert_eq!(
        mark_written(&class, &sent[0], json!({ "score": 50 })).created()["comment"],
        "Say more"
    );
    assert!(mark_written(&class, &sent[0], json!({ "score": 50, "comment": null })).created()["comment"].is_null());
}

#[test]
fn a_stale_written_mark_is_refused_and_kept_while_the_other_rows_are_saved() {
    let site = Site::start();
    let (class, work, sent) = answered(&site);
    let (teacher, path) = (class.teacher.browser(), format!("{work}/written"));
    let form = |drawn: &Reply| {
        let row = |sent: &Value| {
            let id = text(&sent["id"]);
            let shown = drawn.field(&format!("{id}.shown"));
            format!("submission={id}&{id}.shown={shown}&{id}.score=30&{id}.comment=Mine")
        };
        sent.iter().map(row).collect::<Vec<_>>().join("&")
    };
    let opened = teacher.client.fetch(&path);
    mark_written(
        &class,
        &sent[0],
        json!({ "score": 90, "comment": "Theirs" }),
    )
    .created();
    let refused = teacher.send(&path, &form(&opened));
    refused.expect(409);
    assert!(
        refused.text().contains("Theirs") && refused.text().matches("Mine</textarea>").count() == 2
    );
    assert_eq!(
        [0, 1].map(|n| row(&class, "", n)["percent"].take()),
        [90, 30]
    );
    teacher.send(&path, &form(&refused)).expect(303);
    assert_eq!(first_mark(&class), json!(["partial", 30]));
    mark_written(
        &class,
        &sent[0],
        json!({ "score": 1, "version": sent[0]["version"] }),
    )
    .problem(409, "stale_mark");
}

#[test]
fn a_stale_override_is_refused_and_kept() {
    let site = Site::start();
    let (class, work, sent) = answered(&site);
    let (teacher, path) = (class.teacher.browser(), item_page(&sent[0]));
    let form = |drawn: &Reply| {
        let (assignment, shown) = (drawn.field("assignment"), drawn.field("shown"));
        format!("assignment={assignment}&shown={shown}&kind=credit&credit=30&comment=Mine")
    };
    let opened = teacher.client.fetch(&path);
    tell(&class, &work, 0, json!({ "credit": 90 })).created();
    let refused = teacher.send(&path, &form(&opened));
    refused.expect(409);
    assert!(refused.text().contains("Mine</textarea>"));
    assert_eq!(first_mark(&class), json!(["partial", 90]));
    teacher.send(&path, &form(&refused)).expect(303);
    assert_eq!(first_mark(&class), json!(["partial", 30]));
}

#[test]
fn saving_the_weights_undoes_none_of_a_colleagues() {
    let site = Site::start();
    let class = site.class(1);
    let works = [class.assign(json!({})), class.assign(json!({}))];
    let save = |weights: [u8; 2]| {
        let fields = works.iter().zip(weights).map(|(work, weight)| {
            let name = work.replace("/assignments/", "weight-");
            format!("{name}={weight}&{name}.shown=1")
        });
        let path = format!("/classes/{}/weights", class.id);
        class
            .teacher
            .browser()
            .send(&path, &fields.collect::<Vec<_>>().join("&"))
    };
    let weights = || {
        works
            .each_ref()
            .map(|work| class.teacher.get(work).ok()["weight"].take())
    };
    save([5, 1]).expect(303);
    save([1, 2]).expect(303);
    assert_eq!(weights(), [5, 2]);
    let refused = save([7, 1]);
    refused.expect(409);
    assert!(refused.text().contains(r#"value="7""#) && refused.text().contains("changed to 5"));
    assert_eq!(weights(), [5, 2]);
}

#[test]
fn dates_in_the_wrong_order_leave_the_downloads_working() {
    let site = Site::start();
    let class = site.class(1);
    class.assign(json!({}));
    let teacher = class.teacher.in_a_browser();
    let shown = teacher.fetch(&format!(
        "/classes/{}/gradebook?from=2026-02-01&to=2026-01-01",
        class.id
    ));
    shown.expect(422);
    let shown = shown.text();
    let links = shown
        .split("href=\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let files: Vec<_> = links.filter(|link| link.contains("/gradebook.")).collect();
    assert!(files.len() >= 3);
    for link in files {
        assert!(!link.contains("from="), "{link}");
        teacher.fetch(link).ok();
    }
}
