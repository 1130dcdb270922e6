//! The API must keep every promise of its snapshot, and every release's database must still open.
//!
//! `SIEMBRA_TEST_RECORD=api` or `SIEMBRA_TEST_RECORD=database` records them anew: see `docs/testing.md`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::harness::*;

const SNAPSHOT: &str = "tests/fixtures/openapi.jsonl";
const DATABASES: &str = "tests/fixtures/databases";
const PASSWORD: &str = "doce casillas, cuarenta y ocho semillas";

fn is_recording(what: &str) -> bool {
    std::env::var("SIEMBRA_TEST_RECORD").is_ok_and(|chosen| chosen == what)
}

/// Each operation and each schema, by name, without the words meant for people.
fn promises(document: &Value) -> BTreeMap<String, Value> {
    let mut promises = BTreeMap::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        for (method, operation) in item.as_object().unwrap() {
            promises.insert(format!("{method} {path}"), without_prose(operation));
        }
    }
    for (name, schema) in document["components"]["schemas"].as_object().unwrap() {
        promises.insert(name.clone(), without_prose(schema));
    }
    promises
}

fn without_prose(value: &Value) -> Value {
    let is_prose =
        |key: &str, value: &Value| matches!(key, "description" | "summary") && value.is_string();
    match value {
        Value::Array(all) => all.iter().map(without_prose).collect(),
        Value::Object(all) => {
            let kept = all.iter().filter(|(key, value)| !is_prose(key, value));
            kept.map(|(key, value)| (key.clone(), without_prose(value)))
                .collect()
        }
        plain => plain.clone(),
    }
}

/// Where `now` breaks a client that was written against `then`.
fn first_break(then: &Value, now: &Value) -> Option<String> {
    match (then, now) {
        (Value::Object(old), Value::Object(_)) => {
            // Only requests refuse unknown fields, and they may not come to need more.
            let is_request = then["additionalProperties"] == false;
            if is_request && first_break(&required(now), &required(then)).is_some() {
                return Some("/required".into());
            }
            let now = &match is_request {
                true => without_wider_ranges(then, now),
                false => now.clone(),
            };
            let mut fields = old
                .iter()
                .filter(|(key, _)| !(is_request && *key == "required"));
            fields
                .find_map(|(key, value)| Some(format!("/{key}{}", first_break(value, &now[key])?)))
        }
        (Value::Array(old), Value::Array(new)) => {
            let lost = old
                .iter()
                .position(|old| new.iter().all(|new| first_break(old, new).is_some()));
            lost.map(|index| format!("/{index}"))
        }
        // A pattern such as `^(en|es)$` may gain choices, as it does with a new language.
        _ => match (choices(then), choices(now)) {
            (Some(old), Some(new)) => old.iter().any(|it| !new.contains(it)).then(String::new),
            _ => (then != now).then(String::new),
        },
    }
}

/// A request's field may come to take more numbers, so each wider bound is put back as it was.
fn without_wider_ranges(then: &Value, now: &Value) -> Value {
    let mut now = now.clone();
    for (name, old) in then["properties"].as_object().into_iter().flatten() {
        for (bound, outwards) in [("minimum", -1), ("maximum", 1)] {
            let new = now["properties"][name][bound].as_i64();
            if old[bound]
                .as_i64()
                .zip(new)
                .is_some_and(|(old, new)| (new - old).signum() == outwards)
            {
                now["properties"][name][bound] = old[bound].clone();
            }
        }
    }
    now
}

fn choices(pattern: &Value) -> Option<Vec<&str>> {
    let inside = pattern.as_str()?.strip_prefix("^(")?.strip_suffix(")$")?;
    Some(inside.split('|').collect())
}

fn required(schema: &Value) -> Value {
    schema.get("required").cloned().unwrap_or(json!([]))
}

#[test]
fn the_api_keeps_every_promise_of_its_snapshot() {
    let now = promises(&Site::start().visitor().fetch("/api/openapi.json").ok());
    if is_recording("api") {
        let lines: String = now
            .iter()
            .map(|promise| format!("{}\n", json!(promise)))
            .collect();
        std::fs::write(SNAPSHOT, lines).unwrap();
    }
    let broken = |line: &str| {
        let (name, then): (String, Value) = serde_json::from_str(line).unwrap();
        let place = first_break(&then, now.get(&name).unwrap_or(&Value::Null))?;
        Some(format!("{name} {place}"))
    };
    let breaks: Vec<_> = std::fs::read_to_string(SNAPSHOT)
        .unwrap()
        .lines()
        .filter_map(broken)
        .collect();
    assert!(breaks.is_empty(), "these would break clients: {breaks:#?}");
}

#[test]
fn a_lost_field_a_new_type_and_a_new_requirement_are_breaks_and_a_new_field_is_not() {
    let request = |properties: Value, required: Value| json!({ "additionalProperties": false, "properties": properties, "required": required });
    let (text, number) = (json!({ "type": "string" }), json!({ "type": "integer" }));
    let then = request(json!({ "a": text }), json!(["a"]));
    for (now, expected) in [
        (request(json!({ "a": text, "b": text }), json!([])), None),
        (
            request(json!({ "a": text, "b": text }), json!(["a", "b"])),
            Some("/required"),
        ),
        (
            request(json!({ "a": number }), json!(["a"])),
            Some("/properties/a/type"),
        ),
        (request(json!({}), json!([])), Some("/properties/a")),
    ] {
        assert_eq!(first_break(&then, &now).as_deref(), expected);
    }
}

#[test]
fn a_request_s_range_may_widen_but_not_narrow() {
    let from = |least: i32| json!({ "additionalProperties": false, "properties": { "a": { "minimum": least } } });
    assert_eq!(first_break(&from(1), &from(0)), None);
    assert_eq!(
        first_break(&from(1), &from(2)).as_deref(),
        Some("/properties/a/minimum")
    );
}

/// Saves a small school as `VERSION.db`, with its ways in and what it answered in `VERSION.json`.
fn record_database() {
    let site = Site::start_on(Arc::new(TestDatabase::sqlite()), &[]);
    let school = School::new(&site);
    let link = String::from_utf8(site.command(&["user", "reset", "root"]).stdout).unwrap();
    let reset =
        json!({ "token": link.trim().split_once("token=").unwrap().1, "password": PASSWORD });
    site.visitor().post("/password-resets", reset).success();
    let teacher = &school.class.teacher;
    let open_task = school.filled("/tasks/{id}");
    let replies: BTreeMap<_, _> = [
        "/site",
        "/classes/{id}/students",
        "/classes/{id}/submissions",
        "/classes/{id}/gradebook",
        "/tasks/{id}",
    ]
    .map(|path| school.filled(path))
    .map(|path| (path.clone(), without_sentences(&teacher.get(&path).ok())))
    .into();
    let notes = json!({
        "teacher": teacher.header("Authorization"),
        "login_code": school.class.students[0].code,
        "open_task": open_task,
        "answer": teacher.get(&open_task).ok()["solution"]["answer"],
        "replies": replies,
    });
    let named = |ending: &str| format!("{DATABASES}/{}.{ending}", env!("CARGO_PKG_VERSION"));
    std::fs::create_dir_all(DATABASES).unwrap();
    std::fs::remove_file(named("db")).ok();
    succeeds(&site.command(&["backup", &named("db")]));
    std::fs::write(named("json"), format!("{notes:#}\n")).unwrap();
}

/// A later release may word things better.
fn without_sentences(value: &Value) -> Value {
    match value {
        Value::Array(all) => all.iter().map(without_sentences).collect(),
        Value::Object(all) => {
            let is_kept = |key: &str, value: &Value| match value.as_str() {
                Some(words) => {
                    !words.contains(' ') || words == HOSTILE || matches!(key, "position" | "answer")
                }
                None => true,
            };
            let kept = all.iter().filter(|(key, value)| is_kept(key, value));
            kept.map(|(key, value)| (key.clone(), without_sentences(value)))
                .collect()
        }
        plain => plain.clone(),
    }
}

/// The first release left unanswered work out of a mark, where it must count as 0.
fn with_corrected_marks(reply: &Value) -> Value {
    let mut reply = reply.clone();
    let Some(rows) = reply.get_mut("students").and_then(Value::as_array_mut) else {
        return reply;
    };
    for idle in rows.iter_mut().filter(|row| row["percent"].is_null()) {
        (idle["percent"], idle["out_of_ten"]) = (json!(0), json!(0.0));
        idle["assignments"][0]["percent"] = json!(0);
    }
    reply["assignments"][0]["percent"] = json!(55 / 3);
    reply
}

#[test]
fn a_released_deadline_of_a_whole_minute_comes_to_include_that_minute() {
    let database = TestDatabase::sqlite();
    std::fs::copy(format!("{DATABASES}/0.1.0.db"), database.file()).unwrap();
    database.sql("UPDATE assignments SET due_at = 120000, closes_at = 190000; UPDATE extensions SET due_at = 240000");
    let site = Site::start_on(Arc::new(database), &[]);
    let times = "SELECT CAST(a.due_at AS TEXT), CAST(a.closes_at AS TEXT), CAST(x.due_at AS TEXT) FROM assignments a, extensions x";
    assert_eq!(site.database.sql(times), ["179000", "190000", "299000"]);
}

#[test]
fn the_database_of_every_release_opens_with_its_people_work_and_marks() {
    if is_recording("database") {
        record_database();
    }
    let this_release = Path::new(DATABASES).join(concat!(env!("CARGO_PKG_VERSION"), ".db"));
    assert!(this_release.exists(), "record this release's database");
    let mut fixtures = files(Path::new(DATABASES));
    fixtures.retain(|file| file.extension().is_some_and(|ending| ending == "db"));
    for file in fixtures {
        let notes: Value =
            serde_json::from_slice(&std::fs::read(file.with_extension("json")).unwrap()).unwrap();
        let (copied, restored) = (TestDatabase::sqlite(), TestDatabase::new());
        std::fs::copy(&file, copied.file()).unwrap();
        succeeds(&restored.command(&["restore", file.to_str().unwrap()]));
        for database in [copied, restored] {
            let site = Site::start_on(Arc::new(database), &[]);
            let teacher = site
                .visitor()
                .with_header("Authorization", text(&notes["teacher"]));
            for (path, then) in notes["replies"].as_object().unwrap() {
                let then = match file.ends_with("0.1.0.db") {
                    true => with_corrected_marks(then),
                    false => then.clone(),
                };
                assert_eq!(
                    first_break(&then, &teacher.get(path).ok()),
                    None,
                    "{file:?} {path}"
                );
            }
            site.visitor()
                .post(
                    "/sessions",
                    json!({ "username": "root", "password": PASSWORD }),
                )
                .created();
            let sent = site.sign_in(text(&notes["login_code"])).post(
                &format!("{}/submissions", text(&notes["open_task"])),
                json!({ "answer": notes["answer"] }),
            );
            assert_eq!(sent.created()["verdict"]["status"], "correct");
        }
    }
}
