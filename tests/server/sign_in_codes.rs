use crate::harness::*;

#[test]
fn a_code_is_read_as_children_type_it_and_is_not_stored() {
    let site = Site::start();
    let class = site.class(1);
    let pupil = &class.students[0];
    assert!(
        !pupil
            .code
            .contains(['0', 'O', '1', 'I', 'L', '5', 'S', '2', 'Z', '8', 'B'])
    );
    let bare = pupil.code.replace('-', "");
    let lower = pupil.code.to_lowercase();
    for typed in [
        &bare,
        &lower,
        &format!(" {}. ", lower.replace('-', " ")),
        &pupil.code.replace('-', " – "),
    ] {
        assert_eq!(site.sign_in(typed).get("/me").ok()["id"], pupil.id);
    }
    assert!(
        !site
            .database
            .sql("SELECT * FROM enrolments")
            .concat()
            .replace('-', "")
            .contains(&bare)
    );
    pupil
        .post("/tokens", json!({ "name": "mine" }))
        .problem(403, "account_required");
}

#[test]
fn three_hundred_sign_in_from_one_address_though_half_mistype_first() {
    let site = Site::start();
    let class = site.class(300);
    let statuses = at_once(10, |desk| {
        let mut statuses = Vec::new();
        for (n, pupil) in class.students.iter().skip(desk).step_by(10).enumerate() {
            if n % 2 == 0 {
                let mistyped = json!({ "login_code": &pupil.code[1..] });
                statuses.push(site.visitor().post("/sessions", mistyped).status);
            }
            assert_eq!(site.sign_in(&pupil.code).get("/me").ok()["id"], pupil.id);
        }
        statuses
    });
    assert!(statuses.concat().iter().all(|&status| status == 401));
}

#[test]
fn a_flood_of_wrong_codes_is_refused_and_the_class_still_gets_in() {
    let site = Site::start();
    let class = site.class(1);
    let guess = || {
        site.visitor()
            .post("/sessions", json!({ "login_code": "AAAA-CCCC-DDDD" }))
    };
    guess().problem(401, "wrong_code");
    site.database
        .sql("UPDATE failed_sign_ins SET failures = 300");
    guess().problem(429, "too_many_wrong_codes");
    site.sign_in(&class.students[0].code);

    site.database
        .sql("UPDATE failed_sign_ins SET failures = 1000000");
    guess().problem(429, "too_many_guesses");
    site.database
        .sql("UPDATE failed_sign_ins SET since = since - 60000");
    guess().problem(401, "wrong_code");
}

#[test]
fn no_flood_from_the_schools_address_stops_a_browser_that_has_signed_in_before() {
    let site = Site::start();
    let class = site.class(2);
    let form = |n: usize| format!("login_code={}", class.students[n].code);
    let browser = site.visitor().browser();
    let cookies = browser.send("/sign-in", &form(0)).cookies();
    let known = cookies
        .iter()
        .find(|cookie| cookie.starts_with("siembra_known="));
    let known = known.unwrap().split(';').next().unwrap();
    assert!(!known.contains(&class.students[0].id));

    browser
        .send("/sign-in", "login_code=AAAA-CCCC-DDDD")
        .expect(422);
    site.database
        .sql("UPDATE failed_sign_ins SET failures = 1000000");
    let with = |cookie: &str| {
        let all = format!("{}; {cookie}", browser.client.header("Cookie").unwrap());
        let same = Browser {
            client: browser.client.with_header("Cookie", &all),
            csrf: browser.csrf.clone(),
        };
        same.send("/sign-in", &form(1)).status
    };
    assert_eq!(with("siembra_known=forged.mark"), 429);
    assert_eq!(with(known), 303);
}
