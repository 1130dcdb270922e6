use std::sync::Arc;

use crate::harness::*;

fn co_teacher(site: &Site, class: &Class, username: &str) -> Client {
    let body = json!({ "class_id": class.id, "role": "teacher" });
    let invitation = class.teacher.post("/invitations", body).created();
    site.join(&invitation, username, username)
}

#[test]
fn a_co_teacher_cannot_remove_the_creator_and_an_admin_can_put_a_teacher_back() {
    let site = Site::start();
    let (class, admin) = (site.class(1), site.admin("root"));
    let (luis, eva) = (
        co_teacher(&site, &class, "luis"),
        co_teacher(&site, &class, "eva"),
    );
    let path = format!("/classes/{}/teachers", class.id);
    let teachers = luis.get(&path).items();
    let place = |teacher: &Value| format!("{path}/{}", text(&teacher["id"]));
    luis.delete(&place(&teachers[0]))
        .problem(403, "class_creator");
    luis.delete(&place(&teachers[2])).expect(204);
    class.teacher.delete(&place(&teachers[0])).expect(204);
    class.get("").problem(404, "not_found");

    let listed = &admin.get("/site/classes").items()[0];
    assert_eq!(listed["id"], class.id);
    assert_eq!(each(&listed["teachers"], "username"), ["luis"]);
    let add = |username: &str| admin.post(&path, json!({ "username": username }));
    let back = add(text(&teachers[0]["username"])).created();
    assert_eq!(back["is_creator"], true);
    assert_eq!(add("EVA").created(), add("eva").created());
    assert_eq!(eva.get(&path).items().len(), 3);
    luis.delete(&place(&back)).problem(403, "class_creator");
    add("nobody").problem(422, "unknown_username");
    site.join(&class.link(), "sara", "Sara");
    add("sara").problem(409, "studies_in_class");

    let creator = class.teacher.get("/me").ok();
    admin
        .post(
            &format!("/accounts/{}/lock-out", text(&creator["id"])),
            json!({}),
        )
        .expect(204);
    luis.delete(&place(&back)).expect(204);
}

#[test]
fn a_class_from_the_first_release_knows_its_creator() {
    let database = TestDatabase::new();
    succeeds(&database.command(&["restore", "tests/fixtures/databases/0.1.0.db"]));
    let site = Site::start_on(Arc::new(database), &[]);
    let classes = site.admin("marta").get("/site/classes").items();
    let creators = classes
        .iter()
        .map(|class| class["teachers"][0]["is_creator"].clone());
    assert_eq!(Value::from_iter(creators), json!([true, true]));
}
