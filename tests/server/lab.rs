use serde_json::{Value, json};

use crate::harness::{Client, Site, array, text, until};

fn finished(who: &Client, game: &str, request: &Value) -> Vec<Value> {
    let mut pending = u64::MAX;
    loop {
        let sweep = who
            .post(&format!("/games/{game}/sweep"), request.clone())
            .ok();
        let left = sweep["pending"].as_u64().expect("a count");
        assert!(left < pending, "each request makes progress");
        pending = left;
        if pending == 0 {
            return array(&sweep["cells"]).clone();
        }
    }
}

#[test]
fn a_visitor_fills_every_sweep_of_the_book_with_proved_values() {
    let site = Site::start();
    let visitor = site.visitor();
    let sweeps = visitor.get("/sweeps").items();
    assert_eq!(sweeps.len(), 12);
    for sweep in sweeps {
        for cell in finished(&visitor, text(&sweep["game"]), &sweep["request"]) {
            assert!(
                ["win", "draw", "loss"].contains(&text(&cell["result"])),
                "{cell}"
            );
        }
    }
}

#[test]
fn a_conjecture_is_marked_in_each_cell() {
    let site = Site::start();
    let failures = |game, request: Value| {
        let cells = finished(&site.visitor(), game, &request).into_iter();
        cells
            .filter(|cell| cell["holds"] != true)
            .map(|cell| cell["across"].clone())
            .collect::<Vec<_>>()
    };
    let counters = json!({"option": "counters", "to": 15});
    assert!(
        failures(
            "last-one-wins",
            json!({"across": counters, "conjecture": "a mod 7 ≠ 0"})
        )
        .is_empty()
    );
    assert_eq!(
        failures(
            "last-one-wins",
            json!({"across": counters, "conjecture": "a != 7"})
        ),
        [14]
    );
    assert!(
        failures(
            "frogs",
            json!({"across": {"option": "frogs"}, "conjecture": "a(a+2)"})
        )
        .is_empty()
    );
    assert_eq!(
        failures(
            "tchuka-ruma",
            json!({"across": {"option": "seeds"}, "expected_wins": [1, 3, 5, 6]})
        ),
        [4, 8]
    );
}

/// One field of each cell, for one to four frogs a side: 3, 8, 15 and 24 moves.
fn of_four_frogs(site: &Site, mut request: Value, field: &str) -> Value {
    request["across"] = json!({"option": "frogs", "from": 1, "to": 4});
    let cells = finished(&site.visitor(), "frogs", &request);
    cells.iter().map(|cell| cell[field].clone()).collect()
}

#[test]
fn division_is_exact_and_rounding_down_has_a_name() {
    let site = Site::start();
    let holds = |formula: &str| of_four_frogs(&site, json!({"conjecture": formula}), "holds");
    for right in [
        "2a(a/2+1)",
        "a^2 (1 + 2:a)",
        "3a(a/3 + 2/3)",
        "a^3 (a^-1 + 2a^-2)",
        "a(a + 2) + floor(a/5)",
        "a(a + 2) + 1 + floor(-a/5)",
        "floor(a + 3/2)^2 - 1",
        "a/2 mod 1 = (a mod 2)/2",
        "a = 1 or 6/(a - 1) > 1",
        "not (a > 1 and 6/(a - 1) < 1)",
    ] {
        assert_eq!(holds(right), json!([true, true, true, true]), "{right}");
    }
    for right_when_even in [
        "2a(floor(a/2) + 1)",
        "2a ent(a/2 + 1)",
        "2a(Suelo(a/2) + 1)",
        "2a⌊a/2 + 1⌋",
        "a/2 = floor(a/2)",
    ] {
        let expected = json!([false, true, false, true]);
        assert_eq!(holds(right_when_even), expected, "{right_when_even}");
    }
    assert_eq!(holds("a(a + 2) + 1/2"), json!([false, false, false, false]));
}

#[test]
fn a_formula_is_not_called_wrong_where_it_has_no_value() {
    let site = Site::start();
    for (formula, holds) in [
        ("a(a + 2)(a - 3)/(a - 3)", json!([true, true, null, true])),
        ("a(a + 2) + 0 mod (a - 1)", json!([null, true, true, true])),
        ("a(a + 2) * 1^(a/2)", json!([null, true, null, true])),
        ("(a/2 xor 0) > 0", json!([null, true, null, true])),
        ("2^(20a) > 0", json!([true, true, true, null])),
        ("(a - 2)^-2 > 0", json!([true, null, true, true])),
        ("9223372036854775807a > 0", json!([true, null, null, null])),
        ("a^9999999999 > 0", json!([null, null, null, null])),
    ] {
        let field = |name| of_four_frogs(&site, json!({"conjecture": formula}), name);
        let undefined = array(&holds).iter().map(|it| it.is_null().then_some(true));
        assert_eq!(field("holds"), holds, "{formula}");
        assert_eq!(field("formula_undefined"), undefined.collect::<Value>());
    }
    let address = "/lab?sweep=frogs&run=1&conjecture=a(a%2B2)(a-3)/(a-3)";
    until(|| {
        !site
            .visitor()
            .fetch(address)
            .text()
            .contains("data-goes-on")
    });
    let page = site.visitor().fetch(address).text();
    assert!(page.contains("holds in all 11 cells"));
    assert!(page.contains("could not be worked out in 1 cell: a = 3."));
}

#[test]
fn ticks_are_tested_beside_a_formula() {
    let site = Site::start();
    let both = json!({"conjecture": "a != 1", "expected_wins": [0, 1, 2]});
    for (field, expected) in [
        ("formula_holds", [false, true, true, true]),
        ("ticks_hold", [true, true, true, false]),
        ("holds", [false, true, true, false]),
    ] {
        assert_eq!(of_four_frogs(&site, both.clone(), field), json!(expected));
    }
    let request = json!({"across": {"option": "frogs"}, "conjecture": "a", "expected_wins": [8]});
    let refusal = site.visitor().post("/games/frogs/sweep", request);
    refusal.problem(422, "no_such_cell");
}

#[test]
fn other_sweeps_go_through_the_check_on_evaluation() {
    let site = Site::start();
    let class = site.class(1);
    let request =
        json!({"rules": {"holes": 2}, "across": {"option": "seeds", "from": 17, "to": 20}});
    let path = "/games/tchuka-ruma/sweep";
    let results: Vec<_> = finished(&class.students[0], "tchuka-ruma", &request)
        .iter()
        .map(|cell| cell["result"].clone())
        .collect();
    assert_eq!(results, ["win", "loss", "win", "loss"]);
    class.assign(json!({"items": [{"exercise": "tchuka-solve"}]}));
    for path in [path.to_owned(), format!("{path}.csv")] {
        site.visitor()
            .post(&path, request.clone())
            .problem(401, "sign_in_to_evaluate");
        class.students[0]
            .post(&path, request.clone())
            .problem(403, "open_task");
    }
    class.teacher.post(path, request).ok();
    class.students[0]
        .post(path, json!({"across": {"option": "seeds"}}))
        .ok();
}

#[test]
fn a_sweep_downloads_with_a_line_for_each_cell() {
    let site = Site::start();
    let request = json!({"across": {"option": "frogs", "from": 3, "to": 4}, "conjecture": "5a"});
    let file = site.visitor().post("/games/frogs/sweep.csv", request);
    assert_eq!(
        file.text(),
        "frogs,result,margin,plies,holds\r\n3,win,,15,true\r\n4,win,,24,false\r\n"
    );
}

#[test]
fn the_pages_file_is_in_its_language_and_the_api_gives_it_only_on_request() {
    let site = Site::start();
    let query = "game=frogs&across.option=frogs&across.from=3&across.to=4&conjecture=5a&win=1";
    let request = json!({"across": {"option": "frogs", "from": 3, "to": 4},
        "conjecture": "5a", "expected_wins": [1]});
    let (english, spanish) = (site.visitor(), site.visitor().in_spanish());
    for (reader, expected) in [
        (
            &english,
            "Frogs of each colour (a),Result,Final lead,Moves,Conjecture holds,Ticks are right\r\n\
             3,It can be solved,,15,Yes,No\r\n4,It can be solved,,24,No,Yes\r\n",
        ),
        (
            &spanish,
            "\u{feff}Ranas de cada color (a);Resultado;Ventaja final;Jugadas;\
             Se cumple la conjetura;Aciertan las marcas\r\n\
             3;Tiene solución;;15;Sí;No\r\n4;Tiene solución;;24;No;Sí\r\n",
        ),
    ] {
        assert_eq!(reader.fetch(&format!("/lab.csv?{query}")).text(), expected);
        let from_the_api = |query| {
            let path = format!("/games/frogs/sweep.csv{query}");
            reader.post(&path, request.clone()).text()
        };
        assert_eq!(from_the_api("?in_words=true"), expected);
        assert!(from_the_api("").starts_with("frogs,result,margin,plies,holds\r\n3,win,"));
    }
    let chains = spanish.fetch("/lab.csv?sweep=chain").text();
    assert!(
        chains.contains("\r\n1;Pierde;Pierde quien empieza;"),
        "{chains}"
    );
}

#[test]
fn a_sweep_that_makes_no_sense_names_its_field() {
    let site = Site::start();
    let seeds = json!({"option": "seeds"});
    for (request, field) in [
        (json!({"across": {"option": "pegs"}}), "across.option"),
        (
            json!({"across": {"option": "seeds", "from": 0}}),
            "across.from",
        ),
        (
            json!({"across": {"option": "seeds", "from": 5, "to": 4}}),
            "across.to",
        ),
        (json!({"across": seeds, "down": seeds}), "down.option"),
        (
            json!({"across": {"option": "seeds", "to": 250}, "down": {"option": "holes"}}),
            "across.to",
        ),
        (
            json!({"across": seeds, "rules": {"holes": 99}}),
            "rules.holes",
        ),
        (json!({"across": seeds, "conjecture": "a +"}), "conjecture"),
    ] {
        let problem = site
            .visitor()
            .post("/games/tchuka-ruma/sweep", request)
            .problem(422, "invalid_sweep");
        assert_eq!(problem["field"], field);
    }
}

#[test]
fn a_visitor_is_offered_only_the_sweeps_that_they_may_run() {
    let site = Site::start();
    let offers = |who: &Client, query: &str| {
        let page = who.in_a_browser().fetch(&format!("/lab?{query}"));
        assert_eq!(page.status, 200);
        page.text().contains("Fill the table")
    };
    let own = "game=last-one-wins&across.option=counters&across.from=41&across.to=43";
    assert!(offers(&site.visitor(), "sweep=last-one-wins"));
    assert!(!offers(&site.visitor(), own));
    assert!(offers(&site.teacher("ana"), own));
}
