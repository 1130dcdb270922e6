use crate::harness::*;

const PASSWORD: &str = "three seeds in a";

fn invite(who: &Client, body: Value) -> Value {
    who.post("/invitations", body).created()
}

fn join(site: &Site, invitation: &Value, username: &str) -> Reply {
    site.visitor().post(
        "/join",
        json!({ "token": invitation["token"], "username": username, "password": PASSWORD }),
    )
}

fn joined(site: &Site, invitation: &Value, username: &str) -> Client {
    site.visitor().with_token(text(
        &join(site, invitation, username).created()["session"]["token"],
    ))
}

fn new_class(who: &Client) -> Reply {
    who.post("/classes", json!({ "name": "Mine", "time_zone": "UTC" }))
}

#[test]
fn an_adult_joins_with_a_password_and_never_has_a_code() {
    let site = Site::start();
    let class = site.class(1);
    let invitation = invite(&class.teacher, json!({ "class_id": class.id }));
    assert_eq!(
        site.visitor()
            .post("/join/preview", json!({ "token": invitation["token"] }))
            .ok()["class_name"],
        "5.º B"
    );
    let eva = joined(&site, &invitation, "eva");
    join(&site, &invitation, "EVA").problem(409, "username_taken");
    site.visitor()
        .post(
            "/sessions",
            json!({ "username": "eva", "password": PASSWORD }),
        )
        .created();
    new_class(&eva).problem(403, "teachers_only");
    let students = class
        .teacher
        .get(&format!("/classes/{}/students", class.id))
        .items();
    let codes = |body| {
        class
            .teacher
            .post(&format!("/classes/{}/login-codes", class.id), body)
    };
    codes(json!({ "student_ids": [students[0]["id"]] })).problem(409, "has_password");
    assert_eq!(array(&codes(json!({})).created()["students"]).len(), 1);

    class
        .teacher
        .delete(&format!("/students/{}", text(&students[0]["id"])))
        .expect(204);
    assert!(
        site.database
            .sql("SELECT name FROM accounts WHERE username = 'eva'")
            .is_empty()
    );
}

#[test]
fn someone_on_the_list_keeps_their_place_when_they_choose_a_password() {
    let site = Site::start();
    let class = site.class(1);
    let invitation = invite(&class.teacher, json!({ "class_id": class.id }));
    let body = json!({ "token": invitation["token"], "username": "eva", "password": PASSWORD, "keep_place": true });
    class.students[0].post("/join", body).created();
    let students = class
        .teacher
        .get(&format!("/classes/{}/students", class.id))
        .items();
    assert_eq!((students.len(), text(&students[0]["username"])), (1, "eva"));
    site.visitor()
        .post("/sessions", json!({ "login_code": class.students[0].code }))
        .expect(401);
}

#[test]
fn only_an_admin_invites_a_cohort_who_study_in_one_class_and_teach_their_own() {
    let site = Site::start();
    let (admin, class) = (site.admin("root"), site.class(1));
    class
        .teacher
        .post("/invitations", json!({}))
        .problem(403, "admins_only");
    class
        .teacher
        .post(
            "/invitations",
            json!({ "class_id": class.id, "make_teachers": true }),
        )
        .problem(403, "admins_only");
    let course = new_class(&admin).created();
    let cohort = invite(
        &admin,
        json!({ "class_id": course["id"], "make_teachers": true }),
    );
    for name in ["eva", "luis"] {
        let member = joined(&site, &cohort, name);
        new_class(&member).created();
        let roles: Vec<_> = member
            .get("/classes")
            .items()
            .iter()
            .map(|class| class["role"].clone())
            .collect();
        assert_eq!(roles, ["student", "teacher"]);
        member
            .get(&format!("/classes/{}/students", text(&course["id"])))
            .problem(404, "not_found");
    }
    new_class(&joined(&site, &invite(&admin, json!({})), "sol")).created();
}

#[test]
fn a_co_teachers_link_works_once_and_the_last_teacher_stays() {
    let site = Site::start();
    let class = site.class(1);
    let invitation = invite(
        &class.teacher,
        json!({ "class_id": class.id, "role": "teacher" }),
    );
    let accept = |who: &Client| who.post("/join", json!({ "token": invitation["token"] }));
    accept(&class.teacher).created();
    accept(&class.students[0]).problem(403, "account_required");
    let colleague = site.teacher("luis");
    accept(&colleague).created();
    join(&site, &invitation, "eva").problem(422, "link_expired");

    let theirs = invite(
        &colleague,
        json!({ "class_id": class.id, "role": "teacher" }),
    );
    let path = format!("/classes/{}/teachers", class.id);
    let teachers = colleague.get(&path).items();
    class
        .teacher
        .delete(&format!("{path}/{}", text(&teachers[1]["id"])))
        .expect(204);
    colleague.get(&path).problem(404, "not_found");
    join(&site, &theirs, "eva").problem(422, "link_expired");
    class
        .teacher
        .delete(&format!("{path}/{}", text(&teachers[0]["id"])))
        .problem(409, "last_teacher");
}

#[test]
fn a_revoked_or_expired_invitation_lets_nobody_in() {
    let site = Site::start();
    let class = site.class(1);
    let [revoked, expired] =
        [(); 2].map(|()| invite(&class.teacher, json!({ "class_id": class.id })));
    let path = format!("/invitations/{}", text(&revoked["id"]));
    class.students[0].delete(&path).problem(404, "not_found");
    class.teacher.delete(&path).expect(204);
    join(&site, &revoked, "eva").problem(422, "link_expired");
    assert_eq!(
        class
            .teacher
            .get(&format!("/invitations?class_id={}", class.id))
            .items()
            .len(),
        1
    );
    site.database.sql("UPDATE invitations SET expires_at = 1");
    join(&site, &expired, "eva").problem(422, "link_expired");
}

#[test]
fn an_admin_resets_a_password_and_changes_roles() {
    let site = Site::start();
    let (admin, teacher) = (site.admin("root"), site.teacher("ana"));
    teacher.get("/accounts").problem(403, "admins_only");
    let accounts = admin.get("/accounts").items();
    let path = |n: usize| format!("/accounts/{}", text(&accounts[n]["id"]));
    teacher
        .post(&format!("{}/reset-link", path(0)), json!({}))
        .problem(403, "admins_only");
    let link = admin.post(&format!("{}/reset-link", path(1)), json!({}));
    let session = reset(&site, &link).created();
    let teacher = site.visitor().with_token(text(&session["token"]));
    site.visitor()
        .post(
            "/sessions",
            json!({ "username": "ana", "password": PASSWORD }),
        )
        .created();
    admin
        .patch(&path(0), json!({ "role": "teacher" }))
        .problem(409, "last_admin");
    admin.patch(&path(1), json!({ "role": "admin" })).ok();
    teacher.get("/accounts").ok();
}

#[test]
fn a_reset_link_stops_working_when_its_maker_is_no_longer_an_admin() {
    let site = Site::start();
    let (marta, leaver) = (site.admin("marta"), site.admin("leaver"));
    let path = |who: &Client| format!("/accounts/{}", text(&who.get("/me").ok()["id"]));
    let link = leaver.post(&format!("{}/reset-link", path(&marta)), json!({}));
    marta
        .patch(&path(&leaver), json!({ "role": "student" }))
        .ok();
    reset(&site, &link).problem(422, "link_expired");
}

fn reset(site: &Site, link: &Reply) -> Reply {
    let link = link.created();
    let token = text(&link["url"]).split_once("token=").unwrap().1;
    site.visitor().post(
        "/password-resets",
        json!({ "token": token, "password": PASSWORD }),
    )
}

#[test]
fn someone_locked_out_has_no_way_in_until_an_admin_resets_their_password() {
    let site = Site::start();
    let (admin, class) = (site.admin("root"), site.class(1));
    let me = class.teacher.get("/me").ok();
    let ask =
        |id: &Value, what: &str| admin.post(&format!("/accounts/{}/{what}", text(id)), json!({}));
    let session = reset(&site, &ask(&me["id"], "reset-link")).created();
    let browser = site.visitor().with_token(text(&session["token"]));
    let spare_link = ask(&me["id"], "reset-link");
    let invitation = invite(&browser, json!({ "class_id": class.id }));
    let issued = browser.post("/tokens", json!({ "name": "script" }));
    let script = site.visitor().with_token(text(&issued.created()["token"]));

    ask(&me["id"], "lock-out").expect(204);
    for way_in in [&script, &browser] {
        way_in.get("/me").problem(401, "invalid_token");
    }
    let password = json!({ "username": me["username"], "password": PASSWORD });
    site.visitor()
        .post("/sessions", password)
        .problem(401, "wrong_credentials");
    reset(&site, &spare_link).problem(422, "link_expired");
    assert!(join(&site, &invitation, "again").status >= 400);
    class.students[0].get("/me").ok();
    assert!(admin.get("/accounts").items()[1]["locked_out_at"].is_string());

    let session = reset(&site, &ask(&me["id"], "reset-link")).created();
    let back = site.visitor().with_token(text(&session["token"]));
    assert_eq!(back.get("/classes").items()[0]["id"], class.id);
    ask(&admin.get("/me").ok()["id"], "lock-out").problem(409, "own_account");
}

#[test]
fn a_sign_in_that_is_in_flight_does_not_outlive_a_lock_out_and_a_locked_out_admin_does_not_count() {
    let site = Site::start();
    let (admin, other) = (site.admin("root"), site.admin("ana"));
    let path = |who: &Client| format!("/accounts/{}", text(&who.get("/me").ok()["id"]));
    let (own, others) = (path(&admin), path(&other));
    other
        .put("/me/password", json!({ "password": PASSWORD }))
        .success();
    let password = json!({ "username": "ana", "password": PASSWORD });
    let replies = at_once(5, |n| match n {
        0 => {
            until(|| {
                !site.database.sql("SELECT subject FROM failed_sign_ins UNION SELECT id FROM sessions WHERE token_name IS NULL").is_empty()
            });
            admin.post(&format!("{others}/lock-out"), json!({}))
        }
        _ => site.visitor().post("/sessions", password.clone()),
    });
    replies[0].expect(204);
    for reply in replies.iter().filter(|reply| reply.status == 201) {
        let thief = site.visitor().with_token(text(&reply.json()["token"]));
        thief.get("/me").problem(401, "invalid_token");
    }
    admin
        .patch(&own, json!({ "role": "teacher" }))
        .problem(409, "last_admin");
    admin.patch(&others, json!({ "role": "teacher" })).ok();
}
