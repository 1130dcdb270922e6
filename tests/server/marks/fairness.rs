//! Doing more never lowers a mark, on any page or in any file.

use siembra_engine::Random;

use super::*;

const PAST: &str = "2020-01-01";
const FUTURE: &str = "2990-01-01";

/// One thing that a student does: an answer to an item of an assignment.
#[derive(Clone, Debug)]
struct Deed {
    assignment: usize,
    item: usize,
    answer: String,
    /// What the teacher gives a written answer. She marks only first versions.
    score: Option<usize>,
}

fn random_assignment(random: &mut Random) -> Value {
    let item = |random: &mut Random| match random.below(3) {
        0 => json!({ "prompt": "Why?", "points": random.within(1..=3) }),
        _ => article(random.within(1..=3) as i64),
    };
    let items: Vec<_> = (0..random.within(2..=4)).map(|_| item(random)).collect();
    json!({
        "items": items,
        "due_at": random.choose(&[None, Some(PAST), Some(FUTURE)]),
        "weight": random.within(0..=3),
        "max_attempts": 0,
    })
}

/// Each item's deeds come in order, so any beginning of them is something that a student could do.
fn random_deeds(assignments: &[Value], random: &mut Random) -> Vec<Vec<Deed>> {
    let mut by_item = Vec::new();
    for (assignment, fields) in assignments.iter().enumerate() {
        for (item, asked) in array(&fields["items"]).iter().enumerate() {
            let deed = |answer: &str, score| Deed {
                assignment,
                item,
                answer: answer.to_owned(),
                score,
            };
            by_item.push(if asked["prompt"].is_string() {
                let score = random.choose(&[0, 0, 40, 100]).copied();
                vec![deed("Because", score), deed("Because.", None)]
            } else {
                let mut answers = ["a", "a b", SECOND_BEST];
                random.shuffle(&mut answers);
                let tried = answers[..random.below(3)].iter().chain([&BEST]);
                tried.map(|answer| deed(answer, None)).collect()
            });
        }
    }
    by_item
}

fn perform(class: &Class, student: usize, paths: &[String], deed: &Deed) {
    let sent = answer(
        &class.students[student],
        &paths[deed.assignment],
        deed.item,
        &deed.answer,
    );
    if let Some(score) = deed.score {
        mark_written(class, &sent, json!({ "score": score })).created();
    }
}

/// Every figure that anyone is shown for a student, always in the same order.
fn figures(class: &Class, student: usize) -> Vec<Option<f64>> {
    let own = class.students[student].get(&format!("/classes/{}/my-marks", class.id));
    let percents = |marks: Value| {
        let columns = array(&marks["assignments"])
            .iter()
            .map(|one| one["percent"].as_f64());
        columns
            .chain([marks["percent"].as_f64()])
            .collect::<Vec<_>>()
    };
    let (book, own) = (percents(row(class, "", student)), percents(own.ok()));
    for (theirs, teachers) in own.iter().zip(&book) {
        assert!(theirs.is_none() || theirs == teachers, "{own:?} {book:?}");
    }
    let csv = file(class, "csv").text();
    let cells = csv.lines().nth(student + 1).unwrap().split(',').skip(3);
    assert_eq!(
        cells.map(|cell| cell.parse().ok()).collect::<Vec<_>>(),
        book
    );
    let page = class
        .teacher
        .in_a_browser()
        .fetch(&format!("/students/{}", class.students[student].id));
    let term = book
        .last()
        .unwrap()
        .map_or("–".to_owned(), |percent| format!("{percent}%"));
    assert!(page.text().contains(&format!("<dd>{term}</dd>")));
    book
}

#[test]
fn who_did_all_that_a_classmate_did_and_more_never_has_the_lower_mark() {
    let (site, mut compared) = (Site::start(), 0);
    for seed in 0..6 {
        let (random, class) = (&mut Random::new(seed), site.class(4));
        let assignments: Vec<_> = (0..3).map(|_| random_assignment(random)).collect();
        let paths: Vec<_> = assignments
            .iter()
            .map(|fields| class.assign(fields.clone()))
            .collect();
        for deeds in random_deeds(&assignments, random) {
            let mut done = 0;
            for student in 0..class.students.len() {
                done = (done + random.below(2)).min(deeds.len());
                for deed in &deeds[..done] {
                    perform(&class, student, &paths, deed);
                }
            }
        }
        for closing in [None, Some(&paths[0])] {
            closing.inspect(|path| close(&class, path));
            let all: Vec<_> = (0..class.students.len())
                .map(|n| figures(&class, n))
                .collect();
            for pair in all.windows(2) {
                for (less, more) in pair[0].iter().zip(&pair[1]) {
                    assert!(less <= more, "seed {seed}: {pair:?}");
                    compared += usize::from(less < more);
                }
            }
        }
    }
    assert!(compared > 50, "only {compared} marks differed");
}

#[test]
fn three_right_answers_beat_one() {
    let site = Site::start();
    let class = site.class(2);
    let work = class.assign(json!({ "due_at": PAST, "items": vec![article(1); 4] }));
    answer(&class.students[0], &work, 0, BEST);
    for (item, moves) in [BEST, BEST, BEST, "a"].into_iter().enumerate() {
        answer(&class.students[1], &work, item, moves);
    }
    assert!(
        file(&class, "csv")
            .text()
            .ends_with(",25,25\r\nPupil 002,,,75,75\r\n")
    );
}

#[test]
fn an_assignment_counts_by_the_calendar_and_shows_its_progress_until_then() {
    let site = Site::start();
    for (dates, counts) in [
        (json!({}), true),
        (json!({ "due_at": PAST, "closes_at": FUTURE }), true),
        (json!({ "due_at": FUTURE }), false),
        (json!({ "closes_at": FUTURE }), false),
    ] {
        let class = site.class(2);
        let work = class.assign(json!({ "items": [article(1), article(1)] }));
        answer(&class.students[0], &work, 0, BEST);
        class.teacher.patch(&work, dates).ok();
        let (begun, idle) = (row(&class, "", 0), row(&class, "", 1));
        assert_eq!(begun["assignments"][0]["percent"], 50);
        assert_eq!(
            json!([
                begun["percent"],
                idle["percent"],
                idle["assignments"][0]["percent"]
            ]),
            if counts {
                json!([50, 0, 0])
            } else {
                json!([null, null, null])
            }
        );
        let gradebook = page(&class.teacher, &format!("/classes/{}/gradebook", class.id));
        assert_eq!(gradebook.contains("counts from 1 Jan 2990"), !counts);
        assert_eq!(
            page(&class.students[0], &work).contains("counts in the term mark from"),
            !counts
        );
    }
}

#[test]
fn work_due_before_a_pupil_joined_counts_only_if_they_are_given_time_or_a_mark() {
    let site = Site::start();
    let class = site.class(2);
    let long_ago = "UPDATE classes SET created_at = 0; UPDATE enrolments SET created_at = 0";
    site.database.sql(long_ago);
    let october =
        [json!({ "due_at": PAST }), json!({ "closes_at": PAST })].map(|dates| class.assign(dates));
    let (newcomer, joined) = (
        &class.students[0],
        "2020-02-01T00:00Z".parse::<jiff::Timestamp>(),
    );
    site.database.sql(&format!(
        "UPDATE enrolments SET created_at = {} WHERE id = '{}'",
        joined.unwrap().as_millisecond(),
        newcomer.id
    ));
    let in_term = |n: usize| row(&class, "", 0)["assignments"][n]["in_term"].take();
    assert_eq!([in_term(0), in_term(1)], ["joined_later"; 2]);
    assert!(
        file(&class, "csv")
            .text()
            .ends_with("Pupil 001,,,,,\r\nPupil 002,,,0,0,0\r\n")
    );
    assert!(
        newcomer
            .get("/assignments")
            .items()
            .iter()
            .all(|own| own["done"] == true)
    );

    let extension = format!("{}/extensions/{}", october[0], newcomer.id);
    class
        .teacher
        .put(&extension, json!({ "due_at": FUTURE }))
        .ok();
    tell(&class, &october[1], 0, json!({ "credit": 80 })).created();
    assert_eq!([in_term(0), in_term(1)], ["not_yet", "counts"]);
    assert_eq!(row(&class, "", 0)["percent"], 80);
}

#[test]
fn work_dated_before_the_class_was_made_counts_for_those_listed_when_it_was_set() {
    let site = Site::start();
    let class = site.class(1);
    class.assign(json!({ "due_at": PAST }));
    site.database
        .sql("UPDATE assignments SET created_at = created_at - 1");
    let roster = format!("/classes/{}/roster", class.id);
    class
        .teacher
        .post(&roster, json!({ "names": ["Pupil 002"] }))
        .success();
    assert_eq!(
        [0, 1].map(|n| row(&class, "", n)["percent"].take()),
        [json!(0), Value::Null]
    );
}

#[test]
fn a_throwaway_attempt_at_the_teachers_problem_buys_no_easier_task() {
    let site = Site::start();
    let class = site.class(1);
    let positions = crate::assignments::practice_positions(&site, 1);
    for item in [
        article(1),
        json!({ "exercise": FAST, "positions": positions }),
    ] {
        let work = class.assign(json!({ "retry": "fresh", "items": [item] }));
        let task = class.students[0].task(&work);
        let receipt = class.students[0].submit(&task, &class.unfinished_answer(&task, 1));
        let next = text(&receipt.created()["next_task"]["id"]).to_owned();
        let stored = site
            .database
            .sql(&format!("SELECT body FROM tasks WHERE id = '{next}'"));
        let stored: Value = serde_json::from_str(&stored[0]).unwrap();
        assert_eq!(stored["source"]["seeded"]["level"], 3);
    }
}
