//! Two servers on one database.

use crate::harness::*;

fn pair() -> [Site; 2] {
    let first = Site::start();
    let second = Site::start_on(first.database.clone(), &[]);
    [first, second]
}

#[test]
fn the_last_attempt_is_taken_once_across_instances_and_the_survivor_carries_on() {
    let sites = pair();
    let class = sites[0].class(6);
    let items = json!([{ "exercise": FAST, "retry": "same" }]);
    let assignment = class.assign(json!({ "max_attempts": 1, "items": items }));
    for student in &class.students {
        let at = |n: usize| student.at(&sites[n % 2].origin);
        let dealt = at_once(2, |n| at(n).task(&assignment));
        assert_eq!(dealt[0]["id"], dealt[1]["id"]);
        let task = &dealt[0];
        let answers = [class.right_answer(task), class.unfinished_answer(task, 1)];
        let mut statuses = at_once(2, |n| at(n).submit(task, &answers[n]).status);
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 409]);
    }

    let (student, next) = (&class.students[0], class.assign(json!({})));
    let (task, browser) = (student.task(&next), student.browser());
    let form = format!("answer={}", class.right_answer(&task).replace(' ', "+"));
    let begin = json!({ "strength": 1, "side": "south" });
    let game = sites[0].visitor().post("/games/wari/opponent", begin).ok();
    let [killed, survivor] = sites;
    drop(killed);

    // A session, a form and a signed game all began on the instance that is gone.
    let browser = Browser {
        client: browser.client.at(&survivor.origin),
        ..browser
    };
    browser.send(&task_path(&task), &form).expect(303);
    let onward = json!({ "state": game["state"], "move": game["legal_moves"][0] });
    survivor.visitor().post("/games/wari/opponent", onward).ok();
    let all = format!("/classes/{}/submissions", class.id);
    assert_eq!(
        class.teacher.at(&survivor.origin).get(&all).items().len(),
        7
    );
}

#[test]
fn revoked_sessions_guesses_repeated_requests_and_the_sites_name_are_shared() {
    let sites = pair();
    let admin = sites[0].admin("root");
    let keyed = admin.with_header("Idempotency-Key", "one");
    let made = at_once(2, |n| {
        keyed
            .at(&sites[n].origin)
            .post("/tokens", json!({ "name": "script" }))
            .created()
    });
    assert_eq!(made[0], made[1]);

    let script = sites[1].visitor().with_token(text(&made[0]["token"]));
    script.get("/me").ok();
    admin
        .delete(&format!("/tokens/{}", text(&made[0]["id"])))
        .success();
    script.get("/me").problem(401, "invalid_token");

    let guess = |n: usize| {
        sites[n % 2].visitor().post(
            "/sessions",
            json!({ "username": "root", "password": "guess" }),
        )
    };
    for n in 0..10 {
        guess(n).expect(401);
    }
    guess(0).expect(429);

    admin.put("/site", json!({ "name": "IES Al-Ándalus" })).ok();
    until(|| {
        sites[1]
            .visitor()
            .fetch("/games")
            .text()
            .contains("IES Al-Ándalus")
    });
}

#[test]
fn each_instance_deals_in_the_light_of_what_the_other_has_dealt() {
    let site = Site::start();
    let other = Site::start_on(site.database.clone(), &[]);
    let class = site.class(12);
    let rows = ["3,0,0", "4,0,0", "5,0,0"]
        .map(|row| json!({ "position": format!("{row},0,0,0/0,0,0,0,0,0 0-0 S") }));
    let assignment = class.assign(json!({ "items": [{ "exercise": FAST, "positions": rows }] }));
    let mut dealt = std::collections::BTreeMap::<String, usize>::new();
    for (n, student) in class.students.iter().enumerate() {
        let origin = if n % 3 == 1 {
            &other.origin
        } else {
            &site.origin
        };
        let task = student.at(origin).task(&assignment);
        *dealt.entry(task["position"].to_string()).or_default() += 1;
        assert_eq!(dealt.values().max(), Some(&(n / 3 + 1)), "{dealt:?}");
    }
}

#[test]
fn of_an_answer_and_a_change_of_its_question_that_race_only_one_is_taken() {
    let [site, other] = pair();
    let class = site.class(1);
    let (student, teacher) = (&class.students[0], class.teacher.at(&other.origin));
    for round in 0..40 {
        let assignment = class.assign(json!({}));
        let task = student.task(&assignment);
        let answer = class.right_answer(&task);
        let edit = json!({ "items": [{ "id": task["item_id"], "exercise": "wari-capture-max" }] });
        let statuses = at_once(2, |n| match (n, round % 2) {
            (0, _) => student.submit(&task, &answer).status,
            (_, 0) => teacher.patch(&assignment, edit.clone()).status,
            _ => teacher.delete(&assignment).status,
        });
        assert!(
            matches!(statuses[..], [201, 409] | [409, 200] | [404, 204]),
            "{statuses:?}"
        );
    }
}
