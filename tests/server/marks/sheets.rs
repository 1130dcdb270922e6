//! What a sheet prints, the page on which it is typed in, and what its student then reads.

use super::paper::{printed_task, type_in};
use super::*;

fn exam(class: &Class, item: Value) -> String {
    class.assign(json!({ "delivery": "paper", "items": [item] }))
}

/// Sends one box of Type in, as the page was `drawn`.
fn retype(class: &Class, work: &str, drawn: &Reply, task: &Value, typed: &str) -> Reply {
    let id = text(&task["id"]);
    let shown = drawn.field(&format!("{id}.shown"));
    let form = format!("{id}.shown={shown}&{id}={typed}");
    class
        .teacher
        .browser()
        .send(&format!("{work}/paper/answers"), &form)
}

fn type_in_page(class: &Class, work: &str) -> Reply {
    class
        .teacher
        .in_a_browser()
        .fetch(&format!("{work}/paper/answers?scale=ten&lang=en"))
}

#[test]
fn an_illegal_answer_is_shown_as_written_and_with_the_solution() {
    let site = Site::start();
    let class = site.class(1);
    let work = exam(
        &class,
        json!({ "exercise": "noughts-and-crosses-fork", "level": 2 }),
    );
    let task = printed_task(&class, &work);
    let key = class
        .teacher
        .get(&format!("{work}/sheets?key=true"))
        .items();
    let first = &text(&key[0]["tasks"][0]["solution"]["answer"])[..2];
    type_in(&class, &work, &task, &format!("{first} {first}")).created();
    class
        .teacher
        .patch(&work, json!({ "handed_back": true }))
        .ok();
    let shown = page(&class.students[0], &task_path(&task));
    let best = class.students[0].task(&work)["solution"]["answer"].take();
    for expected in [
        format!("The reply to move 1 cannot be {first}."),
        format!(">{first} {first}</code>"),
        format!("<code>{}</code>", text(&best)),
    ] {
        assert!(shown.contains(&expected), "{expected}: {shown}");
    }
    assert!(shown.contains(r#"name="from-ply" value="1""#), "{shown}");
}

#[test]
fn a_slip_in_the_first_round_is_corrected_after_new_sheets() {
    let site = Site::start();
    let class = site.class(1);
    let work = exam(&class, json!({ "exercise": FAST }));
    let first = printed_task(&class, &work);
    let key = class
        .teacher
        .get(&format!("{work}/sheets?key=true"))
        .items();
    type_in(&class, &work, &first, "a").created();
    let renewed = class
        .teacher
        .get(&format!("{work}/sheets?renew=true"))
        .items();
    assert_eq!(renewed[0]["earlier_tasks"][0]["id"], first["id"]);
    assert_eq!(renewed[0]["typed"][0]["answer"], "a");
    let drawn = type_in_page(&class, &work);
    assert!(drawn.text().contains("Earlier sheet, board 1"));
    let right = text(&key[0]["tasks"][0]["solution"]["answer"]);
    retype(&class, &work, &drawn, &first, right).expect(303);
    assert_eq!(first_mark(&class), json!(["correct", 100]));
}

#[test]
fn a_written_question_on_paper_takes_a_mark_with_no_transcript() {
    let site = Site::start();
    let class = site.class(1);
    let work = exam(&class, json!({ "prompt": "Why?" }));
    let task = printed_task(&class, &work);
    let mark = |drawn: &Reply, typed: &str| {
        let scale = format!("{}.scale", text(&task["id"]));
        retype(
            &class,
            &work,
            drawn,
            &task,
            &format!("{typed}&{scale}={}", drawn.field(&scale)),
        )
    };
    let empty = type_in_page(&class, &work);
    mark(&empty, "75").expect(422);
    assert_eq!(first_mark(&class), json!(["open", null]));
    mark(&empty, "7,5").expect(303);
    assert_eq!(first_mark(&class), json!(["partial", 75]));
    mark(&empty, "7,5").expect(303);
    mark(&empty, "2").expect(409);
    let marked = type_in_page(&class, &work);
    assert!(marked.text().contains(r#"value="7.5""#));
    mark(&marked, "9").expect(303);
    assert_eq!(first_mark(&class), json!(["partial", 90]));
    mark(&type_in_page(&class, &work), "").expect(303);
    assert_eq!(first_mark(&class), json!(["open", null]));
    assert_eq!(row(&class, "", 0)["percent"], Value::Null);
}

#[test]
fn a_sheet_says_how_to_write_moves_and_not_positions() {
    let site = Site::start();
    let class = site.class(1);
    let work = exam(&class, article(1));
    let sheet = page(&class.teacher, &format!("{work}/paper/sheets"));
    assert!(sheet.contains("A move is") || sheet.contains("Una jugada es"));
    assert!(!sheet.contains("4,4,4,4,4,4"));
}

#[test]
fn saving_type_in_untouched_keeps_a_quiz_that_has_blanks() {
    let site = Site::start();
    let class = site.class(1);
    let work = exam(
        &class,
        json!({ "exercise": "noughts-and-crosses-who-wins" }),
    );
    let task = printed_task(&class, &work);
    let parts = array(&task["parts"]).len();
    type_in(&class, &work, &task, &"? ".repeat(parts)).created();
    let before = first_mark(&class);
    let other_boxes = format!("&{}=", text(&task["id"])).repeat(parts - 1);
    retype(
        &class,
        &work,
        &type_in_page(&class, &work),
        &task,
        &other_boxes,
    )
    .expect(303);
    assert_eq!(
        (first_mark(&class), &before[1]),
        (before.clone(), &json!(0))
    );
}
