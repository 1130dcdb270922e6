//! What is true of every route.

use std::collections::HashSet;
use std::sync::Arc;

use crate::harness::*;

#[test]
fn a_bad_body_gets_a_problem_that_names_the_field_in_the_readers_language() {
    let site = Site::start();
    let teacher = site.teacher("ana");
    for (body, code, field) in [
        (json!({ "name": "x", "nmae": 1 }), "unknown_field", "nmae"),
        (json!({}), "missing_field", "name"),
        (json!({ "name": 7 }), "invalid_field", "name"),
        (json!({ "name": " \n" }), "blank", "name"),
        (json!({ "name": "a\0b" }), "nul_character", "name"),
        (json!({ "name": "x".repeat(201) }), "too_long", "name"),
    ] {
        let english = teacher.post("/tokens", body.clone()).problem(422, code);
        let spanish = teacher
            .in_spanish()
            .post("/tokens", body)
            .problem(422, code);
        assert_eq!(english["field"], field);
        assert_ne!(english["detail"], spanish["detail"]);
    }
    teacher
        .post("/tokens", json!(["x"]))
        .problem(422, "not_an_object");
    teacher
        .send("POST", "/tokens", "application/json", b"{\"name\":")
        .problem(400, "malformed_json");
    teacher
        .post("/tokens", json!({ "name": "x".repeat(2 << 20) }))
        .problem(413, "too_large");
    site.visitor()
        .post("/tokens", json!({ "nmae": 1 }))
        .problem(401, "sign_in_required");
    assert_eq!(teacher.get("/tokens").items().len(), 1);
}

#[test]
fn unknown_routes_and_methods_get_problems() {
    let site = Site::start();
    site.visitor().get("/nothing").problem(404, "not_found");
    site.visitor()
        .fetch("/api/v0/games")
        .problem(404, "not_found");
    let reply = site.visitor().put("/tokens", json!({}));
    reply.problem(405, "method_not_allowed");
    assert_eq!(reply.header("allow"), "GET, POST");
}

#[test]
fn a_list_is_read_page_by_page_under_a_path_prefix() {
    let site = Site::start_with(&["--public-url", "https://school.example/maths/"]);
    let teacher = site.teacher("ana");
    for n in 0..4 {
        teacher
            .post("/tokens", json!({ "name": format!("script {n}") }))
            .created();
    }
    let mut seen = Vec::new();
    let mut next = json!("/maths/api/v1/tokens?limit=2");
    while let Some(path) = next.as_str() {
        assert!(path.starts_with("/maths/api/v1/tokens?limit=2"));
        let page = teacher.fetch(path).ok();
        seen.extend(array(&page["items"]).clone());
        next = page["next"].clone();
    }
    assert_eq!(seen.len(), 5);
    assert_eq!(seen, teacher.get("/tokens").items());
    assert_eq!(
        teacher.get("/tokens?limit=0").problem(422, "invalid_field")["field"],
        "limit"
    );
    assert_eq!(
        teacher.fetch("/maths/api/openapi.json").ok()["servers"][0]["url"],
        "/maths"
    );
    assert!(
        site.greeting
            .contains("https://school.example/maths/setup?token=")
    );
}

#[test]
fn an_idempotency_key_creates_once_however_the_request_is_repeated() {
    let site = Site::start();
    let teacher = site.teacher("ana").with_header("Idempotency-Key", "k1");
    let replies = at_once(6, |_| {
        teacher
            .post("/tokens", json!({ "name": "script" }))
            .created()
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    assert_eq!(
        teacher
            .post("/tokens", json!({ "name": "script" }))
            .created(),
        replies[0]
    );
    teacher
        .post("/tokens", json!({ "name": "other" }))
        .problem(422, "idempotency_key_reused");
    assert_eq!(teacher.get("/tokens").items().len(), 2);

    let colleague = site.teacher("bea").with_header("Idempotency-Key", "k1");
    colleague
        .post("/tokens", json!({ "name": "" }))
        .problem(422, "blank");
    assert_ne!(
        colleague
            .post("/tokens", json!({ "name": "script" }))
            .created(),
        replies[0]
    );
}

#[test]
fn a_request_that_fails_after_its_change_keeps_its_key_and_one_that_changed_nothing_frees_it() {
    let site = Site::start_on(Arc::new(TestDatabase::sqlite()), &[]);
    let class = site.class(1);
    let student = class.students[0].with_header("Idempotency-Key", "k1");
    let task = student.task(&class.assign(json!({ "hint_cost": 5 })));
    let take_hint = || student.post(&format!("{}/hints", task_path(&task)), json!({}));
    let (spoil, mend) = (
        "UPDATE items SET positions = 'unreadable'",
        "UPDATE items SET positions = NULL",
    );
    site.database.sql(spoil);
    take_hint().problem(500, "internal");
    site.database.sql(mend);

    // Now the hint is paid for, and only then does its task fail to be read for the reply.
    site.database.sql(&format!(
        "CREATE TRIGGER spoil AFTER UPDATE OF hints ON tasks BEGIN {spoil}; END"
    ));
    take_hint().problem(500, "internal");
    site.database.sql(&format!("DROP TRIGGER spoil; {mend}"));
    take_hint().problem(409, "already_received");
    assert_eq!(
        site.database
            .sql("SELECT CAST(hint_penalty AS TEXT) FROM tasks"),
        ["5"]
    );
}

#[test]
fn every_route_and_download_refuses_a_misspelt_parameter_by_name() {
    let site = Site::start();
    let school = School::new(&site);
    let teacher = &school.class.teacher;
    let before = site.database.contents();
    let document = teacher.fetch("/api/openapi.json").ok();
    for (path, item) in document["paths"].as_object().unwrap() {
        for method in item.as_object().unwrap().keys() {
            let address = format!("{}?fromat=moodle", school.filled(path));
            let reply = teacher.request(&method.to_uppercase(), &address, "application/json", b"");
            let problem = reply.unwrap().problem(422, "unknown_field");
            assert_eq!(problem["field"], "fromat", "{method} {path}");
        }
    }
    assert_eq!(site.database.contents(), before);
    let refused = school.class.get("/gradebook.csv?scale=ten&fromat=moodle");
    assert!(text(&refused.json()["detail"]).contains("format, scale"));

    for download in [
        "/classes/{id}/gradebook.csv?scale=ten",
        "/classes/{id}/gradebook.xlsx?scale=ten",
        "/students/{id}/export?lang=es",
        "/lab.csv?sweep=trapped-two-rows",
    ] {
        let (browser, address) = (teacher.in_a_browser(), school.filled(download));
        browser.fetch(&address).ok();
        let refused = browser.fetch(&format!("{address}&fromat=moodle"));
        refused.expect(422);
        assert!(refused.text().contains("fromat"));
    }
}

#[test]
fn only_the_open_routes_answer_other_origins() {
    let site = Site::start();
    let visitor = site.visitor().with_header("Origin", "https://blog.example");
    let preflight = visitor
        .with_header("Access-Control-Request-Method", "POST")
        .with_header("Access-Control-Request-Headers", "content-type")
        .send("OPTIONS", "/games/any/replay", "", &[]);
    assert_eq!(
        (
            preflight.status,
            preflight.header("access-control-allow-origin")
        ),
        (200, "*")
    );
    assert_eq!(
        visitor
            .get("/exercises/any/thing")
            .header("access-control-allow-origin"),
        "*"
    );
    assert_eq!(visitor.get("/me").header("access-control-allow-origin"), "");
}

#[test]
fn the_explorer_is_served_from_this_site_under_the_strict_policy() {
    let site = Site::start();
    site.visitor().fetch("/healthz").ok();
    let page = site.visitor().fetch("/api/docs/");
    assert!(page.text().contains("swagger-ui-bundle.js"));
    assert!(
        page.header("content-security-policy")
            .starts_with("default-src 'self'")
    );
    assert!(
        site.visitor()
            .fetch("/api/docs/swagger-initializer.js")
            .text()
            .contains("../openapi.json")
    );
}

#[test]
fn every_operation_has_its_own_id_and_every_reference_resolves() {
    fn check_references(value: &Value, document: &Value) {
        if let Some(target) = value["$ref"].as_str() {
            assert!(
                document.pointer(&target[1..]).is_some(),
                "{target} is not defined"
            );
        }
        let fields = value
            .as_object()
            .into_iter()
            .flat_map(|object| object.values());
        fields
            .chain(value.as_array().into_iter().flatten())
            .for_each(|v| check_references(v, document));
    }
    let document = Site::start().visitor().fetch("/api/openapi.json").ok();
    check_references(&document, &document);
    let mut ids = HashSet::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        for operation in item.as_object().unwrap().values() {
            assert!(
                ids.insert(text(&operation["operationId"])),
                "{path} repeats an id"
            );
            for response in operation["responses"].as_object().unwrap().values() {
                assert_ne!(text(&response["description"]), "", "{path}");
            }
            let in_path = array(&operation["parameters"])
                .iter()
                .filter(|p| p["in"] == "path");
            assert_eq!(in_path.count(), path.matches('{').count(), "{path}");
        }
    }
}
