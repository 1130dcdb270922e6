use crate::harness::*;

/// The text of each `<code>` element of that class.
fn shown(page: &Reply, class: &str) -> Vec<String> {
    let (html, start) = (page.text(), format!(r#"<code class="{class}">"#));
    let inside = |rest: &str| rest.split('<').next().unwrap().to_owned();
    html.split(&start).skip(1).map(inside).collect()
}

#[test]
fn new_cards_can_be_opened_again_in_either_language_until_they_are_replaced_or_a_day_old() {
    let site = Site::start();
    let class = site.class(2);
    let (browser, path) = (
        class.teacher.browser(),
        format!("/classes/{}/cards", class.id),
    );
    let made = browser.send(&path, "");
    let codes = shown(&browser.follow(&made), "login-code");
    assert_eq!(codes.len(), 2);
    let address = made.header("location");
    let open = |query: &str| {
        shown(
            &browser.client.fetch(&format!("{address}{query}")),
            "login-code",
        )
    };
    assert_eq!([open(""), open("?lang=es")], [codes.clone(), codes.clone()]);
    let stored = site.database.contents().concat();
    assert!(!stored.contains(address.rsplit('/').next().unwrap()));
    for code in &codes {
        assert!(!stored.contains(code));
        site.sign_in(code);
    }
    let outsider = site.class(1);
    let their_own = address.replace(&class.id, &outsider.id);
    let outsider = outsider.teacher.in_a_browser();
    outsider.fetch(address).expect(404);
    assert!(shown(&outsider.fetch(&their_own), "login-code").is_empty());

    browser
        .send(&path, &format!("student={}", class.students[0].id))
        .expect(303);
    assert_eq!(open(""), codes[1..]);
    site.database
        .sql("UPDATE handouts SET created_at = created_at - 86400000");
    assert!(open("").is_empty());
    site.sign_in(&codes[1]);
    let _restarted = Site::start_on(site.database.clone(), &[]);
    until(|| {
        site.database
            .sql("SELECT key_hash FROM handouts")
            .is_empty()
    });
}

#[test]
fn the_page_of_personal_links_can_be_opened_again_and_drops_those_that_were_used() {
    let site = Site::start();
    let class = site.class(2);
    let browser = class.teacher.browser();
    let made = browser.send(&format!("/classes/{}/invitations", class.id), "");
    let open = || shown(&browser.follow(&made), "secret");
    let links = open();
    assert_eq!((links.len(), &open()), (2, &links));
    let token = links[0].split_once("token=").unwrap().1;
    site.join(&json!({ "token": token }), "eva", "Eva");
    assert_eq!(class.id_of("eva"), class.students[0].id);
    assert_eq!(open(), links[1..]);
}
