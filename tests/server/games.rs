use serde_json::json;

use crate::harness::{Site, array, siembra, text};

#[test]
fn every_listed_game_can_be_replayed_and_drawn_by_a_visitor() {
    let site = Site::start();
    let visitor = site.visitor();
    for game in visitor.get("/games").items() {
        let path = format!("/games/{}", text(&game["id"]));
        assert_eq!(visitor.get(&path).ok(), game);
        assert_eq!(game["players"], array(&game["sides"]).len());

        let start = visitor.post(&format!("{path}/replay"), json!({})).ok();
        assert!(array(&game["sides"]).contains(&start["to_move"]), "{start}");
        assert_eq!(start["outcome"], json!(null));
        let moves = json!([start["legal_moves"][0]]);
        let next = visitor
            .post(&format!("{path}/replay"), json!({"moves": moves}))
            .ok();
        assert_ne!(next["position"], start["position"]);
        assert_eq!(next["line"], moves);

        let picture = visitor.get(&format!("{path}/board.svg"));
        assert_eq!(picture.header("content-type"), "image/svg+xml");
        assert!(picture.text().starts_with("<svg xmlns="));
    }
}

#[test]
fn a_finished_game_has_an_outcome_and_nobody_to_move() {
    let site = Site::start();
    let request = json!({"position": "0,0,0,0,0,1/1,1,0,0,0,0 23-22 S", "moves": ["f"]});
    let end = site.visitor().post("/games/wari/replay", request).ok();
    assert_eq!(
        (&end["to_move"], &end["legal_moves"]),
        (&json!(null), &json!([]))
    );
    assert_eq!(end["outcome"]["result"], "win");
    assert_eq!(end["outcome"]["winner"], "south");
}

#[test]
fn a_bad_replay_names_the_move_or_the_field_in_the_readers_language() {
    let site = Site::start();
    let replay = |body| site.visitor().in_spanish().post("/games/wari/replay", body);
    let problem = replay(json!({"moves": ["a", "A", "a"]})).problem(422, "illegal_move");
    assert_eq!(
        (&problem["step"], &problem["field"]),
        (&json!(3), &json!("moves[2]"))
    );
    assert!(text(&problem["detail"]).contains("jugada"), "{problem}");
    for (body, code, field) in [
        (
            json!({"rules": {"starving": "maybe"}}),
            "invalid_rules",
            "rules.starving",
        ),
        (json!({"position": "4,4"}), "invalid_position", "position"),
        (json!({"move": "a"}), "unknown_field", "move"),
        (json!({"moves": vec!["a"; 5001]}), "too_many_moves", "moves"),
    ] {
        assert_eq!(replay(body).problem(422, code)["field"], field);
    }
    site.visitor()
        .post("/games/chess/replay", json!({}))
        .problem(404, "not_found");
}

#[test]
fn a_picture_follows_the_options_and_the_moves() {
    let site = Site::start();
    let draw = |query: &str| {
        site.visitor()
            .get(&format!("/games/tchuka-ruma/board.svg?{query}"))
    };
    let svg = draw("rule=holes%3D3&rule=seeds%3D1&moves=3").text();
    assert!(svg.contains("Seeds in 1: 1; 2: 1; 3: 0;"), "{svg}");
    draw("rule=holes").problem(422, "malformed_rule");
    assert_eq!(
        draw("moves=3+3+3").problem(422, "illegal_move")["field"],
        "moves"
    );
}

#[test]
fn perft_ends_with_the_count_and_names_the_games_it_knows() {
    let output = siembra()
        .args(["perft", "wari", "4", "--rule", "starving=allowed"])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "1014\n");
    let output = siembra().args(["perft", "chess", "1"]).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("tchuka-ruma"));
}

#[test]
fn a_games_rules_are_stated_under_its_options() {
    let site = Site::start();
    let visitor = site.visitor();
    let request = json!({"rules": {"max": 7, "last": "loses"}, "picked": []});
    let replay = visitor.post("/games/last-one-wins/replay", request).ok();
    let summary = text(&replay["summary"]);
    assert!(summary.contains("from 1 to 7.") && summary.ends_with("the last counter loses."));
    let page = visitor
        .fetch("/games/last-one-wins?rules.max=7&rules.last=loses")
        .text();
    assert!(page.contains(summary), "{page}");
    assert!(
        visitor
            .fetch("/games/last-one-wins")
            .text()
            .contains("from 1 to 6.")
    );
}

#[test]
fn the_same_request_for_analysis_gets_the_same_reply() {
    let site = Site::start();
    let teacher = site.teacher("ana");
    let ask = || {
        teacher
            .post("/games/chain/analysis", json!({"rules": {"counters": 40}}))
            .ok()
    };
    let first = ask();
    assert_eq!(first["result"], "loss");
    for _ in 0..4 {
        assert_eq!(ask(), first);
    }
}
