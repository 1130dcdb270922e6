//! Cookies, the content policy and limits. Who may use each route is in `access`.

use crate::harness::*;

#[test]
fn every_cookie_is_hidden_from_scripts_and_other_sites_and_is_secure_exactly_under_https() {
    for (url, is_secure) in [
        ("https://school.example/maths", true),
        ("http://school.example/maths", false),
    ] {
        let site = Site::start_with(&["--public-url", url]);
        let code = &site.class(1).students[0].code;
        let visitor = site
            .visitor()
            .with_header("X-Forwarded-Proto", "https")
            .with_header("X-Forwarded-Host", "other.example");
        let page = visitor.fetch("/maths/sign-in?lang=es");
        assert!(!page.text().contains("other.example"));
        let signed_in = visitor.browser().send(
            "/maths/sign-in",
            &format!("login_code={code}&next=//other.example"),
        );
        assert!(
            signed_in.header("location").starts_with("/maths/")
                && !signed_in.header("location").contains("other.example")
        );
        let cookies = [page.cookies(), signed_in.cookies()].concat();
        assert!(
            cookies
                .iter()
                .any(|cookie| cookie.starts_with("siembra_session="))
        );
        for cookie in cookies {
            for part in ["; HttpOnly", "; SameSite=Lax", "; Path=/maths"] {
                assert!(cookie.contains(part), "{cookie}");
            }
            assert_eq!(cookie.contains("; Secure"), is_secure, "{cookie}");
        }
    }
}

#[test]
fn the_api_takes_no_cookie_so_another_site_cannot_call_it_in_a_readers_name() {
    let site = Site::start();
    let browser = site.teacher("ana").in_a_browser();
    browser.fetch("/classes").ok();
    browser.get("/classes").problem(401, "sign_in_required");
}

#[test]
fn the_book_has_the_strict_policy_and_needs_nothing_inline() {
    let site = Site::start();
    for path in ["/book/en/", "/book/es/wari.html", "/"] {
        let page = site.visitor().fetch(path);
        page.ok();
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
        assert!(policy.contains("frame-ancestors 'none'"));
        for inline in ["<script>", "<style", " style=\"", " onclick="] {
            assert!(!page.text().contains(inline), "{path} has {inline}");
        }
    }
}

#[test]
fn a_forwarded_address_is_not_believed_unless_the_site_is_behind_a_proxy() {
    let site = Site::start();
    let guess = |n: usize| {
        let visitor = site
            .visitor()
            .with_header("X-Forwarded-For", &format!("192.0.2.{n}"));
        visitor.post(
            "/sessions",
            json!({ "username": "ana", "password": "guess" }),
        )
    };
    for n in 0..10 {
        guess(n).expect(401);
    }
    guess(10).problem(429, "too_many_guesses");
}

#[test]
fn a_classs_name_stays_text_in_a_header_and_no_cell_is_a_formula() {
    let site = Site::start();
    let school = School::new(&site);
    let file = |ending: &str| {
        school
            .class
            .teacher
            .get(&school.filled(&format!("/classes/{{id}}/gradebook.{ending}")))
    };
    let table = file("csv");
    let saved_as = table.header("content-disposition");
    assert!(
        saved_as.contains("evil")
            && !saved_as.contains(['<', '>'])
            && saved_as.matches('"').count() == 2,
        "{saved_as}"
    );
    let mut rows = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .from_reader(&*table.bytes);
    let cells: Vec<String> = rows
        .records()
        .flat_map(|row| row.unwrap().iter().map(str::to_owned).collect::<Vec<_>>())
        .collect();
    assert!(
        cells.iter().filter(|cell| cell.contains(HOSTILE)).count() >= 3,
        "{cells:?}"
    );
    assert!(!cells.iter().any(|cell| cell.starts_with('=')), "{cells:?}");

    let mut workbook = zip::ZipArchive::new(std::io::Cursor::new(file("xlsx").bytes)).unwrap();
    let sheet =
        std::io::read_to_string(workbook.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    assert!(sheet.contains("<c ") && !sheet.contains("<f>"));
}

#[test]
fn past_each_limit_comes_a_refusal_that_states_it() {
    let site = Site::start();
    let class = site.class(1);
    let (teacher, visitor) = (&class.teacher, site.visitor());
    let task = class.students[0].task(&class.assign(json!({})));
    let check = format!("/exercises/{FAST}/check");
    let names: String = (0..5001).map(|n| format!("Student {n}\n")).collect();
    for (reply, limit) in [
        (
            visitor.post("/games/wari/replay", json!({ "moves": vec!["a"; 5001] })),
            "5000",
        ),
        (
            visitor.post(
                "/games/kalah/replay",
                json!({ "rules": { "pits": 1_000_000 } }),
            ),
            "from 1 to 6",
        ),
        (
            visitor.post("/games/wari/opponent", json!({ "strength": 4 })),
            "from 0 to 3",
        ),
        (
            visitor.post(
                &check,
                json!({ "preset": "article", "answer": "a".repeat(5001) }),
            ),
            "5000",
        ),
        (
            class.students[0].submit(&task, &"a".repeat(10_001)),
            "10000",
        ),
        (
            visitor.post(&check, json!({ "answer": "a".repeat(1 << 20) })),
            "1 MB",
        ),
        (
            class.try_to_assign(json!({ "items": vec![json!({ "prompt": "Why?" }); 101] })),
            "100",
        ),
        (
            crate::rosters::import(&class, "", format!("name\n{names}")),
            "5000",
        ),
        (
            crate::rosters::import(&class, "", "a".repeat((2 << 20) + 1)),
            "2 MB",
        ),
        (teacher.get("/classes?limit=0"), "limit"),
    ] {
        assert!(matches!(reply.status, 413 | 422), "{}", reply.text());
        let detail = text(&reply.json()["detail"]).replace(',', "");
        assert!(detail.contains(limit), "{detail}");
    }
}

#[test]
fn a_body_that_would_swell_in_memory_is_refused_unread() {
    let site = Site::start();
    let browser = site.visitor().browser();
    let page = browser.send("/sign-in", &"a&".repeat(50_000));
    page.expect(413);
    assert!(page.text().contains("50000 fields"), "{}", page.text());
    let zipped = browser.client.with_header("Content-Encoding", "gzip");
    zipped
        .post("/sessions", json!({}))
        .problem(415, "compressed_body");
    let page = zipped.request("POST", "/sign-in", FORM, b"a=1").unwrap();
    assert!(page.status == 415 && page.text().contains("without compressing"));
}

#[test]
fn a_student_may_send_a_thousand_answers_to_one_item() {
    let site = Site::start();
    let class = site.class(1);
    let student = &class.students[0];
    let task = student.task(&class.assign(json!({ "items": [{ "prompt": "Why?" }] })));
    student.submit(&task, "First").created();
    site.database.sql(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 998)
         INSERT INTO submissions (id, task_id, class_id, assignment_id, item_id, enrolment_id, answer,
                                  moves, status, hint_penalty, created_at)
         SELECT '0' || n, task_id, class_id, assignment_id, item_id, enrolment_id, answer,
                moves, status, hint_penalty, created_at FROM submissions, copies",
    );
    student.submit(&task, "The thousandth").created();
    student
        .submit(&task, "One more")
        .problem(409, "too_many_submissions");
}

#[test]
fn an_erased_pupils_name_is_in_none_of_sqlites_files() {
    let site = Site::start_on(TestDatabase::sqlite().into(), &[]);
    let class = site.class(2);
    let is_on_disk = |name: &str| {
        let holds = |file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains(name);
        files(site.database.folder()).into_iter().any(holds)
    };
    let student = format!("/students/{}", class.students[0].id);
    class.teacher.delete(&student).success();
    assert!(!is_on_disk("Pupil 001") && is_on_disk("Pupil 002"));
}

#[test]
fn a_submission_overtakes_a_queue_of_visitors_searches() {
    const SEARCHES: &str = r#"siembra_jobs_waiting{lane="search"}"#;
    let site = Site::start_with(&["--metrics-listen", "127.0.0.1:0"]);
    let class = site.class(1);
    let task = class.students[0].task(&class.assign(json!({})));
    let answer = class.right_answer(&task);
    let crowd = 20 * std::thread::available_parallelism().unwrap().get();
    for _ in 0..crowd {
        let visitor = site.visitor();
        let body = json!({ "strength": 3, "side": "north" }).to_string();
        std::thread::spawn(move || {
            visitor
                .request(
                    "POST",
                    "/api/v1/games/wari/opponent",
                    "application/json",
                    body.as_bytes(),
                )
                .ok()
        });
    }
    until(|| site.metric(SEARCHES) >= crowd / 2);
    assert_eq!(
        class.students[0].submit(&task, &answer).created()["credit"],
        100
    );
    assert!(
        site.metric(SEARCHES) > 0,
        "it waited until the searches were over"
    );
}

#[test]
fn a_tiny_workbook_that_would_fill_the_memory_is_refused() {
    let site = Site::start();
    let class = site.class(1);
    let send = |file: Vec<u8>| crate::rosters::import(&class, "?preview=true", file);
    for text in [r#"Ana<text:s text:c="30000"/>Gil"#, &"Ana ".repeat(8000)] {
        let content = format!(
            r#"<office:document-content><table:table table:name="5B"><table:table-row table:number-rows-repeated="1000">
            <table:table-cell office:value-type="string" table:number-columns-repeated="10"><text:p>{text}</text:p></table:table-cell>
            </table:table-row></table:table></office:document-content>"#
        );
        let mut file = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        file.start_file("content.xml", zip::write::SimpleFileOptions::default())
            .unwrap();
        std::io::Write::write_all(&mut file, content.as_bytes()).unwrap();
        send(file.finish().unwrap().into_inner()).problem(413, "roster_too_large");
    }
    let old =
        send(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec()).problem(422, "roster_broken_workbook");
    assert!(text(&old["detail"]).contains("damaged"));
}
