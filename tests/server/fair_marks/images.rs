//! A position gives away as much in a mirror, or under another name, as it does as it was set.

use siembra_engine::catalog::{self, Rules};

use super::*;

#[test]
fn the_computer_stops_at_every_image_of_a_students_position() {
    let site = Site::start();
    let class = site.class(1);
    let items =
        json!([{ "exercise": "noughts-and-crosses-who-wins", "positions": ["X../.../... O"] }]);
    class.assign(json!({ "items": items }));
    let (student, opponent) = (&class.students[0], "/games/noughts-and-crosses/opponent");
    let begun = student.post(opponent, json!({ "strength": 3, "side": "crosses" }));
    let state = begun.ok()["state"].clone();
    let play = |played| student.post(opponent, json!({ "state": state, "move": played }));
    for corner in ["a1", "a3", "c1", "c3"] {
        play(corner).problem(403, "open_task");
    }
    play("b1").ok();
}

#[test]
fn an_unmarked_try_stops_at_an_image_of_an_open_task_in_any_exercise() {
    let site = Site::start();
    let class = site.class(1);
    let student = &class.students[0];
    let mut items = own_positions(&site, &["play"]);
    let finished = class.assign(json!({ "items": items }));
    let mut tasks = student.get(&format!("{finished}/tasks")).items();
    let closed = json!({ "closed": true });
    class.teacher.patch(&finished, closed).ok();

    let other_image = |task: &Value| {
        let rules: Rules = serde_json::from_value(task["rules"].clone()).unwrap();
        let game = catalog::game(text(&task["game"])).unwrap();
        let own = text(&task["position"]);
        let game = game.with_rules(&rules).unwrap();
        // Where one colour always begins, the board with the colours exchanged cannot be set.
        let mut images = game.images_of(own).unwrap().into_iter();
        images.find(|image| image != own && game.open(Some(image)).is_ok())
    };
    items.clear();
    tasks.retain(|task| other_image(task).is_some());
    for task in &tasks {
        step(student, task, "").ok();
        let mut source = source_of(task);
        source["position"] = other_image(task).into();
        items.push(json!({ "exercise": task["exercise"], "positions": [source] }));
    }
    assert!(tasks.len() > 10);
    class.assign(json!({ "items": items }));
    for task in &tasks {
        step(student, task, "").problem(403, "open_task");
    }
}

#[test]
fn a_teacher_who_types_in_a_preset_or_a_games_start_is_told_that_its_answer_is_public() {
    let site = Site::start();
    let class = site.class(1);
    let mut items = Vec::new();
    for exercise in exercises(&site, &["line", "play"]) {
        let pose = format!("/exercises/{}/pose", text(&exercise["id"]));
        if let Some(preset) = array(&exercise["presets"]).first() {
            let task = site.visitor().post(&pose, json!({ "preset": preset })).ok();
            items.push(json!({ "exercise": exercise["id"], "positions": [source_of(&task)] }));
        }
    }
    items.push(
        json!({ "exercise": "noughts-and-crosses-who-wins", "positions": [".../.../... X"] }),
    );
    items.push(json!({ "exercise": FAST, "positions": ["2,4,2,2,1,3/0,0,0,0,0,0 0-0 S"] }));
    let assignment = class.assign(json!({ "items": items }));
    let set = class.teacher.get(&assignment).ok();
    let (other, presets) = array(&set["items"]).split_last().unwrap();
    assert_eq!(other["public_answers"], false);
    for item in presets {
        assert_eq!(item["public_answers"], true, "{item}");
    }
}

#[test]
fn a_new_quiz_holds_no_image_of_a_position_whose_answer_was_shown() {
    let site = Site::start();
    let class = site.class(5);
    let items = json!([{ "exercise": "noughts-and-crosses-who-wins", "level": 2 }]);
    let assignment = class.assign(json!({ "items": items, "max_attempts": 5 }));
    let game = catalog::game("noughts-and-crosses").unwrap();
    let game = game.with_rules(&Rules::new()).unwrap();
    for student in &class.students {
        let mut shown = Vec::new();
        // The server's seeds are random, so this stops well before the positions run short.
        for _ in 0..3 {
            let task = student.task(&assignment);
            let positions = array(&task["parts"]).iter().map(|it| text(&it["position"]));
            let positions: Vec<_> = positions.map(str::to_owned).collect();
            assert!(positions.iter().all(|it| !shown.contains(it)), "{task}");
            shown.extend(positions.iter().flat_map(|it| game.images_of(it).unwrap()));
            student
                .submit(&task, &wrong_answer(&class, &task))
                .created();
        }
    }
}
