//! Edits and copies that must change nothing but what the teacher asked.

use crate::harness::*;

/// The builder's form as a browser would send it untouched, but for its `<select>`s, which are `chosen`.
fn untouched(page: &str, chosen: &str) -> String {
    let attribute = |tag: &str, name: &str| {
        let (_, rest) = tag.split_once(&format!(" {name}=\""))?;
        rest.split('"').next().map(str::to_owned)
    };
    let (_, form) = page.split_once(r#"<form class="builder""#).unwrap();
    let inputs = form
        .split("<input")
        .skip(1)
        .map(|rest| rest.split('>').next().unwrap());
    let fields = inputs
        .filter(|tag| !tag.contains("checkbox"))
        .filter_map(|tag| Some((attribute(tag, "name")?, attribute(tag, "value")?)));
    let mut form = url::form_urlencoded::Serializer::new(format!("{chosen}&save=true"));
    form.extend_pairs(fields).finish()
}

const SELECTS: &str = "items[0].source=1&items[0].retry=fresh&delivery=online";

#[test]
fn saving_the_form_unchanged_changes_nothing() {
    let site = Site::start();
    let class = site.class(1);
    let teacher = class.teacher.browser();
    for due_at in ["2990-01-01", "2990-01-01T18:00", "2990-01-01T18:00:30Z"] {
        let work = class.assign(json!({ "due_at": due_at, "closes_at": due_at, "hint_cost": 0 }));
        let (before, path) = (class.teacher.get(&work).ok(), format!("{work}/edit"));
        teacher
            .send(
                &path,
                &untouched(&teacher.client.fetch(&path).text(), SELECTS),
            )
            .expect(303);
        assert_eq!(class.teacher.get(&work).ok(), before);
    }
}

#[test]
fn a_stale_edit_is_refused_and_what_was_typed_is_kept() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({}));
    let (teacher, path) = (class.teacher.browser(), format!("{work}/edit"));
    let opened = untouched(&teacher.client.fetch(&path).text(), SELECTS);
    let version = class.teacher.get(&work).ok()["version"].take();
    class
        .teacher
        .patch(&work, json!({ "max_attempts": 5, "version": version }))
        .ok();
    class
        .teacher
        .patch(&work, json!({ "title": "Mine", "version": version }))
        .problem(409, "stale_edit");

    let refused = teacher.send(&path, &format!("title=Mine&{opened}"));
    refused.expect(409);
    assert_eq!(class.teacher.get(&work).ok()["max_attempts"], 5);
    teacher
        .send(&path, &untouched(&refused.text(), SELECTS))
        .expect(303);
    assert_eq!(class.teacher.get(&work).ok()["title"], "Mine");
}

#[test]
fn a_written_question_with_answers_cannot_become_another() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let item = class.students[0].task(&work)["item_id"].take();
    let ask = |prompt| {
        class.teacher.patch(
            &work,
            json!({ "items": [{ "id": item, "prompt": prompt }] }),
        )
    };
    ask("How?").ok();
    let task = class.students[0].task(&work);
    assert_eq!(task["prompt"], "How?");
    class.students[0].submit(&task, "Slowly").created();
    ask("When?").problem(409, "item_has_work");
    ask("How?").ok();
}

#[test]
fn a_copy_keeps_the_gaps_between_its_times() {
    let site = Site::start();
    let class = site.class(1);
    let work = class.assign(json!({ "opens_at": "2990-03-01T09:00", "due_at": "2990-03-08T18:00", "closes_at": "2990-03-10T18:00" }));
    let times = |made: Value| json!([made["opens_at"], made["due_at"], made["closes_at"]]);
    let in_summer = json!([
        "2990-06-01T07:00:00Z",
        "2990-06-08T16:00:59Z",
        "2990-06-10T16:00:59Z"
    ]);
    for mut given in [
        json!({ "opens_at": "2990-06-01T09:00" }),
        json!({ "due_at": "2990-06-08T18:00" }),
        json!({ "closes_at": "2990-06-10T18:00" }),
    ] {
        given["class_id"] = json!(class.id);
        assert_eq!(
            times(
                class
                    .teacher
                    .post(&format!("{work}/copies"), given)
                    .created()
            ),
            in_summer
        );
    }
    let teacher = class.teacher.browser();
    let made = |reply: Reply| class.teacher.get(reply.header("location")).ok();
    let form = format!(
        "class_id={}&opens_at=2990-06-01&opens_at.clock=09:00",
        class.id
    );
    assert_eq!(
        times(made(teacher.send(&format!("{work}/copy"), &form))),
        in_summer
    );
    let ready = format!("/classes/{}/assignments/ready", class.id);
    assert!(
        teacher
            .client
            .fetch(&ready)
            .text()
            .contains(r#"name="opens_at""#)
    );
    assert_eq!(
        made(teacher.send(&ready, "ready_made=article&opens_at=2990-06-01"))["state"],
        "scheduled"
    );
}
