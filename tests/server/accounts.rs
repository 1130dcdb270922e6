use crate::harness::*;

const PASSWORD: &str = "doce casillas, cuarenta y ocho semillas";

fn token_in(text: &str) -> &str {
    text.split_once("token=").unwrap().1.lines().next().unwrap()
}

fn sign_in(client: &Client, username: &str, password: &str) -> Reply {
    client.post(
        "/sessions",
        json!({ "username": username, "password": password }),
    )
}

/// A site whose first admin is Íñigo, and his session.
fn set_up(flags: &[&str]) -> (Site, Client) {
    let site = Site::start_with(flags);
    let admin =
        json!({ "token": token_in(&site.greeting), "username": "Íñigo", "password": PASSWORD });
    let session = site.visitor().post("/setup", admin).created();
    let admin = site.visitor().with_token(text(&session["token"]));
    (site, admin)
}

#[test]
fn the_link_printed_at_the_first_start_makes_one_admin() {
    let site = Site::start();
    let set_up = |token: &str, name: &str, password: &str| {
        site.visitor().post(
            "/setup",
            json!({ "token": token, "username": name, "password": password }),
        )
    };
    let token = token_in(&site.greeting);
    set_up("guess", "eve", PASSWORD).problem(422, "link_expired");
    set_up(token, "ana", "short").problem(422, "password_too_short");
    set_up(token, " ", PASSWORD).problem(422, "blank");
    let replies = at_once(4, |n| set_up(token, &format!("admin {n}"), PASSWORD));
    let made: Vec<_> = replies.iter().filter(|reply| reply.status == 201).collect();
    assert_eq!(made.len(), 1);
    assert_eq!(made[0].json()["role"], "admin");
    assert!(
        !Site::start_on(site.database.clone(), &[])
            .greeting
            .contains("token=")
    );
}

#[test]
fn a_user_name_is_read_in_any_case_and_a_session_ends_on_signing_out_or_expiring() {
    let (site, first) = set_up(&[]);
    let session = sign_in(&site.visitor(), " i\u{301}ÑIGO ", PASSWORD).created();
    let second = site.visitor().with_token(text(&session["token"]));
    assert_eq!(second.get("/me").ok()["username"], "Íñigo");
    second.delete("/sessions/current").expect(204);
    second.get("/me").problem(401, "invalid_token");
    first.get("/me").ok();
    site.database.sql("UPDATE sessions SET expires_at = 1");
    first.get("/me").problem(401, "invalid_token");
    assert!(
        !site
            .command(&["user", "add", "íñigo", "--token"])
            .status
            .success()
    );
}

#[test]
fn an_api_token_works_until_its_owner_revokes_it_and_is_not_stored() {
    let (site, admin) = set_up(&[]);
    let keyed = admin.with_header("Idempotency-Key", "1");
    let issued = keyed
        .post("/tokens", json!({ "name": "marks script" }))
        .created();
    let script = site.visitor().with_token(text(&issued["token"]));
    admin.delete("/sessions").expect(204);
    admin.get("/me").problem(401, "invalid_token");
    assert_eq!(script.get("/tokens").items()[0].get("token"), None);
    for table in ["sessions", "accounts", "idempotency_keys"] {
        let stored = site
            .database
            .sql(&format!("SELECT * FROM {table}"))
            .concat();
        assert!(!stored.is_empty());
        assert!(!stored.contains(text(&issued["token"])) && !stored.contains(PASSWORD));
    }
    let path = format!("/tokens/{}", text(&issued["id"]));
    site.teacher("bea").delete(&path).problem(404, "not_found");
    script.delete(&path).expect(204);
    script.get("/me").problem(401, "invalid_token");
}

#[test]
fn changing_a_password_needs_the_old_one_and_signs_out_elsewhere() {
    let (site, admin) = set_up(&[]);
    let elsewhere = sign_in(&site.visitor(), "Íñigo", PASSWORD).created();
    let change = |old: &str| {
        admin.put(
            "/me/password",
            json!({ "current_password": old, "password": "otra contraseña" }),
        )
    };
    change("not this").problem(422, "wrong_password");
    change(PASSWORD).expect(204);
    admin.get("/me").ok();
    site.visitor()
        .with_token(text(&elsewhere["token"]))
        .get("/me")
        .expect(401);
    sign_in(&site.visitor(), "Íñigo", PASSWORD).problem(401, "wrong_credentials");
    sign_in(&site.visitor(), "Íñigo", "otra contrasen\u{303}a").created();
}

#[test]
fn a_change_or_a_reset_of_the_password_revokes_the_api_tokens() {
    let (site, admin) = set_up(&[]);
    let colleague = site.teacher("bea");
    let new_token = || {
        let issued = admin.post("/tokens", json!({ "name": "script" })).created();
        site.visitor().with_token(text(&issued["token"]))
    };
    let script = new_token();
    let change = json!({ "current_password": PASSWORD, "password": "otra contraseña" });
    admin.put("/me/password", change).expect(204);
    script.get("/me").problem(401, "invalid_token");

    let script = new_token();
    let link = String::from_utf8(site.command(&["user", "reset", "íñigo"]).stdout).unwrap();
    script.get("/me").ok();
    let reset = json!({ "token": token_in(&link), "password": PASSWORD });
    site.visitor().post("/password-resets", reset).created();
    script.get("/me").problem(401, "invalid_token");
    colleague.get("/me").ok();
}

#[test]
fn guessing_a_password_is_stopped_and_a_reset_link_lets_its_owner_back_in() {
    let (site, old_session) = set_up(&[]);
    let guess = |n| {
        let forged = site
            .visitor()
            .with_header("X-Forwarded-For", &format!("192.0.2.{n}"));
        sign_in(&forged, "Íñigo", &format!("guess {n}")).status
    };
    let statuses = at_once(16, guess);
    assert_eq!(
        statuses.iter().filter(|&&status| status == 401).count(),
        10,
        "{statuses:?}"
    );
    sign_in(&site.visitor(), "Íñigo", PASSWORD).problem(429, "too_many_guesses");
    sign_in(&site.visitor(), "a colleague", PASSWORD).problem(401, "wrong_credentials");

    let link = String::from_utf8(site.command(&["user", "reset", "íñigo"]).stdout).unwrap();
    assert!(link.starts_with(&format!("{}/reset?token=", site.origin)));
    let reset = json!({ "token": token_in(&link), "password": "otra contraseña" });
    site.visitor()
        .post("/password-resets", reset.clone())
        .created();
    site.visitor()
        .post("/password-resets", reset)
        .problem(422, "link_expired");
    old_session.get("/me").expect(401);
    sign_in(&site.visitor(), "Íñigo", "otra contraseña").created();
}

#[test]
fn behind_a_proxy_guesses_from_one_address_do_not_lock_out_another() {
    let (site, _) = set_up(&["--behind-proxy"]);
    let from = |addresses: &str| site.visitor().with_header("X-Forwarded-For", addresses);
    for n in 0..10 {
        sign_in(
            &from(&format!("198.51.100.{n}, 192.0.2.1")),
            "Íñigo",
            "guess",
        )
        .expect(401);
    }
    sign_in(&from("192.0.2.1"), "Íñigo", PASSWORD).expect(429);
    sign_in(&from("192.0.2.2"), "Íñigo", PASSWORD).created();
}

#[test]
fn guesses_are_also_counted_by_name_from_anywhere_and_by_address_for_any_name() {
    let (site, _) = set_up(&["--behind-proxy"]);
    let from = |n: u8| {
        site.visitor()
            .with_header("X-Forwarded-For", &format!("192.0.2.{n}"))
    };
    let fill = |failures: u32, subject: &str| {
        site.database.sql(&format!(
            "UPDATE failed_sign_ins SET failures = {failures} WHERE subject LIKE '{subject}'"
        ))
    };
    sign_in(&from(1), "nobody", "guess").expect(401);
    fill(499, "password %");
    sign_in(&from(1), "somebody", "guess").expect(401);
    let refused = sign_in(&from(1), "anybody", "guess");
    refused.problem(429, "too_many_guesses");
    assert_eq!(refused.header("retry-after"), "300");

    sign_in(&from(2), "Íñigo", "guess").expect(401);
    fill(99, "name % ");
    sign_in(&from(3), "Íñigo", "guess").expect(401);
    assert_eq!(
        sign_in(&from(4), "Íñigo", PASSWORD).header("retry-after"),
        "900"
    );
}

#[test]
fn signing_out_everywhere_ends_a_pupils_and_a_teachers_other_sessions() {
    let (site, admin) = set_up(&[]);
    let session = sign_in(&site.visitor(), "Íñigo", PASSWORD).created();
    let class = site.class(1);
    let pupil = &class.students[0];
    for (here, elsewhere) in [
        (&admin, site.visitor().with_token(text(&session["token"]))),
        (&pupil.client, site.sign_in(&pupil.code)),
    ] {
        here.browser()
            .send("/sign-out", "everywhere=true")
            .expect(303);
        elsewhere.get("/me").problem(401, "invalid_token");
    }
}

#[test]
fn what_has_expired_is_removed_when_the_server_starts() {
    let (site, _) = set_up(&[]);
    sign_in(&site.visitor(), "nobody", "guess").expect(401);
    let left = || {
        site.database
            .sql("SELECT id FROM sessions UNION SELECT subject FROM failed_sign_ins")
    };
    assert!(left().len() > 1);
    site.database
        .sql("UPDATE sessions SET expires_at = 1; UPDATE failed_sign_ins SET since = 1");
    let _next = Site::start_on(site.database.clone(), &[]);
    until(|| left().is_empty());
}

#[test]
fn resetting_a_password_in_a_file_that_is_not_there_creates_nothing() {
    let database = TestDatabase::sqlite();
    fails(
        &database.command(&["user", "reset", "ana"]),
        "there is no file",
    );
    assert!(!database.file().exists());
}

#[test]
fn a_known_browser_gains_no_guesses_at_anothers_password_and_its_own_cannot_be_blocked() {
    let (site, _) = set_up(&[]);
    let known_after = |form: &str| {
        let mut browser = site.visitor().browser();
        let cookies = browser.send("/sign-in", form).cookies();
        let known = cookies
            .iter()
            .find(|cookie| cookie.starts_with("siembra_known="));
        let all = format!(
            "{}; {}",
            browser.client.header("Cookie").unwrap(),
            known.unwrap()
        );
        browser.client = browser.client.with_header("Cookie", &all);
        browser
    };
    let right = format!("username=Íñigo&password={PASSWORD}");
    let his = known_after(&right);
    let pupils = known_after(&format!("login_code={}", site.class(1).students[0].code));
    sign_in(&site.visitor(), "Íñigo", "guess").expect(401);
    site.database
        .sql("UPDATE failed_sign_ins SET failures = 10");
    pupils
        .send("/sign-in", "username=Íñigo&password=guess")
        .expect(429);
    site.database
        .sql("UPDATE failed_sign_ins SET failures = 1000");
    his.send("/sign-in", &right).expect(303);
}
