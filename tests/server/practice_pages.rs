use serde_json::json;
use url::form_urlencoded::Serializer;

use crate::harness::{Client, Site, text};

/// A message that is missing, or that lacks an argument, shows as its code.
#[track_caller]
fn page(client: &Client, path: &str) -> String {
    let reply = client.fetch(path);
    assert_eq!(reply.status, 200, "{path}");
    let page = reply.text();
    for code in [
        "sentences",
        "verbatim",
        "board-",
        "play-",
        "choice-",
        "option-",
        "value-",
        "exercise-",
        "preset-",
        "side-",
    ] {
        assert!(
            !page.contains(&format!(">{code}")),
            "{path} shows a code: {code}"
        );
    }
    page
}

#[test]
fn every_game_has_a_page_in_both_languages() {
    let site = Site::start();
    for game in site.visitor().get("/games").items() {
        for visitor in [site.visitor(), site.visitor().in_spanish()] {
            let shown = page(&visitor, &format!("/games/{}", text(&game["id"])));
            assert!(shown.contains("class=\"board-touch\""));
        }
    }
}

#[test]
fn every_exercise_has_a_page_on_which_its_solution_is_marked_correct() {
    let site = Site::start();
    let visitor = site.visitor();
    for exercise in visitor.get("/exercises").items() {
        let id = text(&exercise["id"]);
        let path = format!("/practice/{id}?level=1&seed=3");
        assert!(
            page(&visitor.in_spanish(), &path).contains("Un ejemplo"),
            "{id} has no example"
        );

        let solution = visitor.post(
            &format!("/exercises/{id}/solution"),
            json!({"seed": 3, "level": 1}),
        );
        let solution = solution.ok();
        let (answer, mut form) = (text(&solution["answer"]), Serializer::new(String::new()));
        if exercise["kind"] == "choices" {
            for (option, number) in answer.split(' ').zip(1..) {
                form.append_pair(&format!("part{number}-option"), option);
            }
        } else {
            form.append_pair("answer", answer);
        }
        let marked = page(&visitor, &format!("{path}&do=check&{}", form.finish()));
        assert!(marked.contains("100 out of 100"), "{id}");
        assert!(!marked.contains("badge bad"), "{id}");
    }
}

#[test]
fn a_link_that_was_mangled_gives_a_page_and_never_a_crash() {
    let site = Site::start();
    let practice = "/practice/wari-fast-displacement?preset=article";
    for query in [
        "answer=%3Cscript%3Ezz&kept=zz&shown=99999&animate=1",
        "picked=a+a+a&pick=%22%3E%3Cscript%3E&do=done",
        "answer=a&do=check&ply=18446744073709551615&from-ply=18446744073709551615",
        "do=undo&ply=18446744073709551615&shown=18446744073709551615",
    ] {
        for path in [practice, "/games/wari?moves=a"] {
            assert!(!page(&site.visitor(), &format!("{path}&{query}")).contains("<script>"));
        }
    }
    for path in [
        "/games/wari?moves=A",
        "/games/wari?state=x",
        "/practice/tchuka-solve?level=9&seed=1",
    ] {
        assert_eq!(site.visitor().fetch(path).status, 422, "{path}");
    }
}

#[test]
fn a_touch_goes_on_from_the_board_when_the_typed_answer_is_unreadable() {
    let site = Site::start();
    let path = "/practice/wari-fast-displacement?preset=article&kept=a&answer=a+zz&pick=b";
    let shown = site.visitor().fetch(path);
    assert_eq!(shown.field("kept"), "a b");
    assert!(shown.text().contains("went on without it: a zz"));
}

#[test]
fn bringing_moves_back_after_a_restart_loses_neither_line() {
    let site = Site::start();
    let practice = "/practice/wari-fast-displacement?preset=article&";
    for (path, sent, shown) in [
        (practice, "answer", "kept"),
        ("/games/wari?", "moves", "moves"),
    ] {
        let press = |query: String| site.visitor().fetch(&format!("{path}{query}"));
        assert_eq!(press(format!("{sent}=a&do=restart")).field("wiped"), "a");
        assert_eq!(press("wiped=a&do=restart".into()).field("wiped"), "a");

        let other = if sent == "answer" { "a b" } else { "b" };
        let query = format!("{sent}={}&wiped=a&do=bring-back", other.replace(' ', "+"));
        let swapped = press(query);
        assert_eq!([swapped.field(shown), swapped.field("wiped")], ["a", other]);
    }
}
