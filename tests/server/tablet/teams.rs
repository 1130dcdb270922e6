use super::*;

#[test]
fn a_pair_shares_its_task_and_attempts_and_each_gets_the_mark() {
    let site = Site::start();
    let class = site.class(3);
    let (ana, luis, eva) = (&class.students[0], &class.students[1], &class.students[2]);
    let work = paired(&class, json!({ "hint_cost": 10 }));
    let task = luis.task(&work);
    assert_eq!(ana.task(&work)["id"], task["id"]);
    assert_eq!(task["student_id"], luis.id);
    assert_ne!(eva.task(&work)["id"], task["id"]);
    eva.get(&task_path(&task)).expect(404);

    let draft = format!("{}/draft", task_path(&task));
    let begun = class.unfinished_answer(&task, 1);
    luis.put(&draft, json!({ "answer": begun })).success();
    assert_eq!(ana.get(&draft).ok()["answer"], begun);
    let next = luis.submit(&task, &begun).created()["next_task"].take();
    let seen = ana.task(&work);
    assert_eq!(
        (&seen["id"], &seen["attempts_left"]),
        (&next["id"], &json!(2))
    );
    assert_eq!(luis.submissions(&task)[0]["student_id"], luis.id);

    ana.post(&format!("{}/hints", task_path(&next)), json!({}))
        .success();
    assert_eq!(solve(&class, luis, &work)["attempt"], 2);
    assert_eq!(credits(&class), json!([90, 90, 0]));
    for member in [ana, luis] {
        let own = member.get(&format!("/classes/{}/my-marks", class.id)).ok();
        assert_eq!(own["percent"], 90);
        assert_eq!(member.get("/assignments").items()[0]["done"], true);
    }
    let changes = class.get("/mark-changes").items();
    assert!(
        changes
            .iter()
            .any(|one| one["student_id"] == luis.id && one["percent"] == 90)
    );
    let live = class.teacher.get(&format!("{work}/live")).ok();
    assert_eq!(
        each(&live["students"], "state"),
        ["finished", "finished", "working"]
    );
    assert_eq!(class.get("/submissions").items().len(), 2);

    let excused = json!({ "student_id": ana.id, "credit": 40 });
    class
        .teacher
        .post(&format!("{work}/overrides"), excused)
        .success();
    assert_eq!(credits(&class), json!([40, 90, 0]));
    let own = luis.get(&format!("{work}/teams")).ok();
    assert_eq!(
        each(&own["teams"][0]["members"], "name"),
        ["Pupil 001", "Pupil 002"]
    );
    assert_eq!(eva.get(&format!("{work}/teams")).ok()["teams"], json!([]));
    let page = luis.in_a_browser().fetch(&task_path(&next)).text();
    assert!(page.contains("You are working with <strong>Pupil 001</strong>"));
}

#[test]
fn teammates_who_act_at_once_get_one_task_and_no_extra_attempt() {
    let site = Site::start();
    let class = site.class(6);
    for _ in 0..3 {
        let items = json!([{ "exercise": FAST, "preset": "article" }]);
        let work = class.assign(json!({ "items": items, "retry": "same", "max_attempts": 2 }));
        set_teams(&class, &work, &[&[0, 1, 2, 3, 4, 5]]).ok();
        let tasks = at_once(6, |at| class.students[at].task(&work));
        assert!(tasks.iter().all(|task| task["id"] == tasks[0]["id"]));
        let answers = ["a", "a b", "a b c", "a b c d", "a c", "a c b"];
        let mut statuses = at_once(6, |at| {
            class.students[at].submit(&tasks[0], answers[at]).status
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 201, 409, 409, 409, 409]);
    }
}

#[test]
fn teams_change_freely_until_they_have_work_and_then_can_only_grow() {
    let site = Site::start();
    let class = site.class(5);
    let work = paired(&class, json!({}));
    class.tasks(&work);
    set_teams(&class, &work, &[&[1, 2], &[3, 0]]).ok();
    let tasks = class.tasks(&work);
    assert_eq!(
        (&tasks[1]["id"], &tasks[0]["id"]),
        (&tasks[2]["id"], &tasks[3]["id"])
    );
    assert_ne!(tasks[0]["id"], tasks[1]["id"]);

    solve(&class, &class.students[2], &work);
    let draft = format!("{}/draft", task_path(&tasks[4]));
    class.students[4]
        .put(&draft, json!({ "answer": "a" }))
        .success();
    let stored = site.database.contents();
    for teams in [&[][..], &[&[1, 0][..]], &[&[1, 2, 4]]] {
        set_teams(&class, &work, teams).problem(409, "team_has_work");
    }
    set_teams(&class, &work, &[&[1, 2], &[2, 3]]).problem(422, "in_two_teams");
    let path = format!("{work}/teams");
    let stranger = json!({ "teams": [["nobody", class.students[0].id]] });
    class
        .teacher
        .put(&path, stranger)
        .problem(422, "not_in_class");
    class
        .teacher
        .put(&path, json!({ "teams": [], "version": "old" }))
        .problem(409, "stale_teams");
    set_teams(&class, &work, &[&[0; 9]]).problem(422, "team_too_large");
    assert_eq!(site.database.contents(), stored);

    set_teams(&class, &work, &[&[0, 1, 2], &[3, 4]]).ok();
    assert_eq!(credits(&class), json!([100, 100, 100, 0, 0]));
    assert_eq!(class.students[3].get(&draft).ok()["answer"], "a");
}

#[test]
fn an_extension_is_the_whole_teams() {
    let site = Site::start();
    let class = site.class(3);
    let work = class.assign(json!({ "closes_at": "2020-01-01" }));
    let of = |at: usize| format!("{work}/extensions/{}", class.students[at].id);
    let states = || {
        Vec::from_iter(
            class
                .students
                .iter()
                .map(|one| one.get(&work).ok()["state"].take()),
        )
    };
    let later = json!({ "closes_at": "2099-01-01" });
    class.teacher.put(&of(1), later.clone()).ok();
    set_teams(&class, &work, &[&[0, 1]]).ok();
    assert_eq!(states(), ["open", "open", "closed"]);
    class.teacher.delete(&of(0)).expect(204);
    assert_eq!(states(), ["closed"; 3]);
    class.teacher.put(&of(1), later).ok();
    solve(&class, &class.students[0], &work);
    assert_eq!(credits(&class), json!([100, 100, 0]));
}

#[test]
fn a_team_sits_an_exam_on_one_clock_and_what_it_saved_is_sent_once() {
    let site = Site::start();
    let class = site.class(3);
    let (ana, luis) = (&class.students[0], &class.students[1]);
    let exam = paired(&class, json!({ "exam": true, "time_limit_minutes": 30 }));
    let started = luis.post(&format!("{exam}/start"), json!({})).ok();
    assert_eq!(ana.get(&exam).ok()["ends_at"], started["ends_at"]);
    set_teams(&class, &exam, &[]).problem(409, "team_has_work");
    set_teams(&class, &exam, &[&[0, 1, 2]]).ok();
    assert_eq!(
        class.students[2].get(&exam).ok()["ends_at"],
        started["ends_at"]
    );

    let task = ana.task(&exam);
    let answer = json!({ "answer": class.right_answer(&task) });
    luis.put(&format!("{}/draft", task_path(&task)), answer)
        .success();
    class.teacher.patch(&exam, json!({ "closed": true })).ok();
    let sent = luis.submissions(&task);
    assert_eq!(
        (sent.len(), &sent[0]["verdict"]["status"]),
        (1, &json!("pending"))
    );
    class
        .teacher
        .patch(&exam, json!({ "handed_back": true }))
        .ok();
    assert_eq!(credits(&class), json!([100, 100, 100]));
}

#[test]
fn a_team_has_one_sheet_which_is_typed_in_once() {
    let site = Site::start();
    let class = site.class(3);
    let work = paired(&class, json!({ "delivery": "paper" }));
    let sheets = class
        .teacher
        .get(&format!("{work}/sheets?key=true"))
        .items();
    assert_eq!(sheets.len(), 2);
    assert_eq!(each(&sheets[0]["teammates"], "name"), ["Pupil 002"]);
    set_teams(&class, &work, &[]).problem(409, "team_has_work");
    let task = &sheets[0]["tasks"][0];
    let form = format!(
        "{}={}",
        text(&task["id"]),
        text(&task["solution"]["answer"]).replace(' ', "+")
    );
    let browser = class.teacher.browser();
    let typed = browser.send(&format!("{work}/paper/answers"), &form);
    assert!(
        browser
            .follow(&typed)
            .text()
            .contains("Pupil 001 + Pupil 002")
    );
    assert_eq!(credits(&class), json!([100, 100, 0]));
}

#[test]
fn a_teams_written_answer_is_marked_once() {
    let site = Site::start();
    let class = site.class(3);
    let work = paired(&class, json!({ "items": [{ "prompt": "Why?" }] }));
    let task = class.students[0].task(&work);
    let file = class.students[0]
        .attach(&task, "proof.png", PHOTO)
        .created();
    let file = format!("/files/{}", text(&file["id"]));
    class.students[1].submit(&task, "Because.").created();
    assert_eq!(class.students[1].get(&file).bytes, PHOTO);
    class.students[2].get(&file).expect(404);
    let answers = class
        .teacher
        .get(&format!("{work}/written-answers"))
        .items();
    assert_eq!(answers.len(), 1);
    mark(&class, &answers[0], 70);
    assert_eq!(credits(&class), json!([70, 70, 0]));
}

#[test]
fn a_teams_written_answer_is_counted_once_among_those_to_mark() {
    let site = Site::start();
    let class = site.class(3);
    let work = paired(&class, json!({ "items": [{ "prompt": "Why?" }] }));
    let send = |student: &Student| student.submit(&student.task(&work), "Because.").created();
    let expect = |badge: &str| {
        for path in ["/classes".to_owned(), format!("/classes/{}", class.id)] {
            let page = class.teacher.in_a_browser().fetch(&path).text();
            assert!(page.contains(badge), "{path}");
        }
    };
    let teams_answer = send(&class.students[1]);
    send(&class.students[2]);
    expect(">2 to mark<");
    mark(&class, &teams_answer, 70);
    expect(">1 to mark<");
}

#[test]
fn a_teams_written_answer_waits_for_its_mark_while_any_member_needs_one() {
    let site = Site::start();
    let class = site.class(3);
    let (ana, luis) = (&class.students[0], &class.students[1]);
    let work = paired(&class, json!({ "items": [{ "prompt": "Why?" }] }));
    ana.submit(&ana.task(&work), "Because.").created();
    let given = json!({ "student_id": ana.id, "credit": 40 });
    let teacher = &class.teacher;
    teacher.post(&format!("{work}/overrides"), given).success();

    let answers = teacher.get(&format!("{work}/written-answers")).items();
    assert_eq!(answers.len(), 1);
    assert_eq!(answers[0]["student_id"], luis.id);
    assert_eq!(answers[0]["teammates"][0]["student_id"], ana.id);
    assert_eq!(answers[0]["mark"]["status"], "pending");
    let page = teacher
        .in_a_browser()
        .fetch(&format!("{work}/written"))
        .text();
    let name = text(&answers[0]["teammates"][0]["name"]);
    assert!(page.contains(&format!(
        "{name}:</strong> The mark for this question was set by hand"
    )));
    mark(&class, &answers[0], 70);
    assert_eq!(credits(&class), json!([40, 70, 0]));
}
