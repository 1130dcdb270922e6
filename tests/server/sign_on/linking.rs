//! People link themselves while signed in, and links are undone.

use super::*;

fn path_of(linked: &Reply) -> String {
    format!("/sign-on-links/{}", text(&linked.ok()["link"]["id"]))
}

#[test]
fn a_link_is_one_persons_and_only_the_session_that_asked_can_make_it() {
    let setting = Setting::new();
    let class = setting.site.class(2);
    let (first, second) = (&class.students[0], &class.students[1]);
    let (visitor, provider) = (setting.site.visitor(), &setting.provider);
    let begin = json!({ "provider_id": setting.id, "link": true });
    let anonymous = visitor.post("/sign-on/begin", begin.clone());
    anonymous.problem(401, "sign_in_required");
    for finisher in [&visitor, &second.client, &setting.site.sign_in(&first.code)] {
        let begun = first.post("/sign-on/begin", begin.clone()).ok();
        assert!(text(&begun["url"]).contains("prompt=login"));
        let back = provider.authorize(text(&begun["url"]), ana(), Signature::Right);
        let reply = finisher.finish_sign_on(&begun, &back);
        reply.problem(422, "sign_on_expired");
    }
    setting.sign_in(ana()).problem(403, "sign_on_unknown");

    let path = path_of(&setting.link(first, ana()));
    assert_eq!(path_of(&setting.link(first, ana())), path);
    setting.link(second, ana()).problem(409, "sign_on_taken");
    let another = setting.link(first, json!({ "sub": "eva" }));
    another.problem(409, "sign_on_already_linked");
    assert_eq!(setting.me(&setting.sign_in(ana()))["id"], first.id);
    first.delete(&path).expect(204);
    setting.sign_in(ana()).problem(403, "sign_on_unknown");

    setting.link(&setting.signed_in(&class.teacher), ana()).ok();
    setting
        .link(&setting.signed_in(&setting.admin), ana())
        .problem(409, "sign_on_taken");
    assert_eq!(setting.me(&setting.sign_in(ana()))["role"], "teacher");
}

#[test]
fn an_account_keeps_one_way_in_and_its_teacher_cannot_unlink_it() {
    let setting = Setting::new();
    let class = setting.site.class(1);
    let student = setting.client(&setting.join(&class.link(), ana()));
    let path = path_of(&setting.link(&student, ana()));
    class.teacher.delete(&path).expect(404);
    student.delete(&path).problem(409, "sign_on_last_way_in");
    let password = json!({ "password": "twelve pits" });
    student.put("/me/password", password).expect(204);
    setting.sign_in(ana()).ok();
    student.delete(&path).expect(204);
    let credentials = json!({ "username": "ana@school.example", "password": "twelve pits" });
    setting
        .site
        .visitor()
        .post("/sessions", credentials)
        .created();
}

#[test]
fn a_teacher_shuts_out_whoever_linked_a_lost_card_by_unlinking_or_by_a_new_card() {
    let setting = Setting::new();
    let class = setting.site.class(2);
    let path = path_of(&setting.link(&class.students[0], ana()));
    let finder = setting.client(&setting.sign_in(ana()));
    class.teacher.delete(&path).expect(204);
    finder.get("/me").expect(401);
    setting.sign_in(ana()).problem(403, "sign_on_unknown");

    setting.link(&class.students[1], ana()).ok();
    let path = format!("/classes/{}/login-codes", class.id);
    class.teacher.post(&path, json!({})).success();
    setting.sign_in(ana()).problem(403, "sign_on_unknown");
}

#[test]
fn a_locked_out_account_stays_out_and_comes_back_without_its_links() {
    let setting = Setting::new();
    let invitation = setting.site.class(1).link();
    let me = setting.me(&setting.join(&invitation, ana()));
    let account = |action| {
        let path = format!("/accounts/{}/{action}", text(&me["id"]));
        setting.admin.post(&path, json!({})).success()
    };
    account("lock-out");
    for reply in [setting.sign_in(ana()), setting.join(&invitation, ana())] {
        reply.problem(403, "sign_on_locked_out");
    }
    let reset = account("reset-link");
    let token = text(&reset["url"]).rsplit('=').next();
    let body = json!({ "token": token, "password": "twelve pits" });
    setting
        .site
        .visitor()
        .post("/password-resets", body)
        .created();
    setting.sign_in(ana()).problem(403, "sign_on_unknown");
}

#[test]
fn a_merge_carries_a_link_to_a_pupil_but_never_to_an_account() {
    let setting = Setting::new();
    let class = setting.site.class(2);
    let merge = |kept: &str, duplicate: &str| {
        let body = json!({ "duplicate_id": duplicate });
        class
            .teacher
            .post(&format!("/students/{kept}/merge"), body)
            .success();
    };
    let (kept, duplicate) = (&class.students[0], &class.students[1]);
    setting.link(duplicate, ana()).ok();
    merge(&kept.id, &duplicate.id);
    assert_eq!(setting.me(&setting.sign_in(ana()))["id"], kept.id);
    setting.site.join(&class.link(), "eva", "Eva");
    merge(&class.id_of("eva"), &kept.id);
    setting.sign_in(ana()).problem(403, "sign_on_unknown");
}

#[test]
fn an_api_token_cannot_link_and_a_session_needs_the_password() {
    let setting = Setting::new();
    let begin = |client: &Client, password: Option<&str>| {
        let body = json!({ "provider_id": setting.id, "link": true, "current_password": password });
        client.post("/sign-on/begin", body)
    };
    begin(&setting.admin, None).problem(403, "sign_on_needs_session");
    let session = setting.signed_in(&setting.admin);
    begin(&setting.admin, Some(PASSWORD)).problem(403, "sign_on_needs_session");
    for wrong in [None, Some("eleven pits")] {
        begin(&session, wrong).problem(422, "wrong_password");
    }
    begin(&session, Some(PASSWORD)).ok();
}

#[test]
fn an_api_token_sets_a_first_password_only_if_it_is_the_lasting_way_in() {
    let setting = Setting::new();
    let set_with_token = |owner: &Client, token: Value| {
        let made = owner.post("/tokens", token).created();
        let script = setting.site.visitor().with_token(text(&made["token"]));
        script.put("/me/password", json!({ "password": PASSWORD }))
    };
    let student = setting.client(&setting.join(&setting.site.class(1).link(), ana()));
    set_with_token(&student, json!({ "name": "Script" }))
        .problem(403, "first_password_needs_session");

    let teacher = setting.site.teacher("marta");
    let tomorrow = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(24);
    set_with_token(
        &teacher,
        json!({ "name": "Loan", "expires_at": tomorrow.to_string() }),
    )
    .problem(403, "first_password_needs_session");
    set_with_token(&teacher, json!({ "name": "Script" })).expect(204);
}

#[test]
fn an_ordinary_reset_link_removes_an_accounts_links() {
    let setting = Setting::new();
    let teacher = setting.signed_in(&setting.site.teacher("marta"));
    setting.link(&teacher, ana()).ok();
    let me = setting.me(&setting.sign_in(ana()));
    let path = format!("/accounts/{}/reset-link", text(&me["id"]));
    let reset = setting.admin.post(&path, json!({})).success();
    let token = text(&reset["url"]).rsplit('=').next();
    let body = json!({ "token": token, "password": "fourteen pits" });
    setting
        .site
        .visitor()
        .post("/password-resets", body)
        .created();
    setting.sign_in(ana()).problem(403, "sign_on_unknown");
}
