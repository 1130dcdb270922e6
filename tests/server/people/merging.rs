use crate::harness::*;

/// Eva, who is on the class list and has also joined by its link.
struct Twice {
    site: Site,
    class: Class,
    listed_id: String,
    joined_id: String,
    card: Client,
    account: Client,
}

impl Twice {
    fn new() -> Self {
        let site = Site::start();
        let class = site.class(1);
        let listed = class.add_student(json!({ "name": "Abad Ruiz, Eva", "external_id": "4471" }));
        Self {
            card: site.sign_in(text(&listed["login_code"])),
            account: site.join(&class.link(), "eva", "eva abad"),
            listed_id: text(&listed["id"]).to_owned(),
            joined_id: class.id_of("eva"),
            site,
            class,
        }
    }

    fn try_to_merge(&self, kept: &str, duplicate: &str) -> Reply {
        let path = format!("/students/{kept}/merge");
        self.class
            .teacher
            .post(&path, json!({ "duplicate_id": duplicate }))
    }

    /// Gives her row of the gradebook.
    #[track_caller]
    fn merge(&self) -> Value {
        self.try_to_merge(&self.listed_id, &self.joined_id).ok();
        let book = self.class.get("/gradebook").ok();
        assert_eq!(
            each(&book["students"], "name"),
            ["Eva Abad Ruiz", "Pupil 001"]
        );
        book["students"][0].clone()
    }
}

#[test]
fn whoever_joins_by_the_link_is_offered_as_a_match_until_the_teacher_decides() {
    let eva = Twice::new();
    let (site, class) = (&eva.site, &eva.class);
    class.add_student(json!({ "name": "Francisco Gil", "email": "fgil@uni.example" }));
    class.add_student(json!({ "name": "Eva Soto" }));
    site.join(&class.link(), "FGil", "Paco");
    site.join(&class.link(), "zoe", "Zoe Young");
    let offers = || {
        let offer =
            |one: &Value| json!([one["student"]["name"], each(&one["suggestions"], "name")]);
        Value::from_iter(class.get("/possible-duplicates").items().iter().map(offer))
    };
    assert_eq!(
        offers(),
        json!([
            ["eva abad", ["Eva Abad Ruiz"]],
            ["Paco", ["Francisco Gil"]],
            ["Zoe Young", []]
        ])
    );
    let zoe = format!(
        "/classes/{}/possible-duplicates/{}",
        class.id,
        class.id_of("zoe")
    );
    class.teacher.delete(&zoe).expect(204);
    eva.try_to_merge(&eva.listed_id, &eva.joined_id).ok();
    assert_eq!(offers(), json!([["Paco", ["Francisco Gil"]]]));
}

#[test]
fn the_row_with_her_id_number_gets_her_account_and_her_marks_whichever_row_is_kept() {
    for keeps_listed in [true, false] {
        let eva = Twice::new();
        let assignment = eva.class.assign(json!({}));
        let task = eva.account.task(&assignment);
        eva.account
            .submit(&task, &eva.class.right_answer(&task))
            .created();
        // Printing sheets, or looking, gives the listed place a later task of its own.
        eva.card.task(&assignment);
        let joined =
            "SELECT CAST(MIN(created_at) AS TEXT) FROM enrolments WHERE external_id = '4471'";
        let first_joined = eva.site.database.sql(joined);

        let mut ids = [&eva.listed_id, &eva.joined_id];
        ids.rotate_left(usize::from(!keeps_listed));
        let merged = eva.try_to_merge(ids[0], ids[1]).ok();
        let row = &eva.class.get("/gradebook").ok()["students"][0];
        assert_eq!(
            json!([
                row["id"],
                row["external_id"],
                row["username"],
                row["percent"]
            ]),
            json!([ids[0], "4471", "eva", 100])
        );
        assert_eq!(merged, eva.class.get("/students").items()[0]);
        assert_eq!(eva.class.get("").ok()["student_count"], 2);
        assert_eq!(eva.account.task(&assignment)["id"], task["id"]);
        assert_eq!(eva.site.database.sql(joined), first_joined);
        eva.card.get("/me").expect(401);
    }
}

#[test]
fn the_attempts_of_both_rows_at_one_exercise_become_one_run_that_can_go_on() {
    let eva = Twice::new();
    let (class, database) = (&eva.class, &eva.site.database);
    let assignment = class.assign(json!({ "max_attempts": 5 }));
    for who in [&eva.card, &eva.account, &eva.card, &eva.account] {
        let task = who.task(&assignment);
        who.submit(&task, &class.unfinished_answer(&task, 1))
            .created();
        let entry = json!({ "answer": NEW_RECORD });
        who.post("/record-boards/abalone-solitaire/entries", entry)
            .created();
    }
    let work = "SELECT id FROM tasks UNION SELECT id FROM submissions UNION SELECT id FROM record_entries ORDER BY 1";
    let before = database.sql(work);

    assert_eq!(eva.merge()["items"][0]["attempts"], 4);
    assert_eq!(database.sql(work), before);
    assert_eq!(
        database
            .sql("SELECT id FROM tasks WHERE replaced_at IS NULL")
            .len(),
        1
    );
    let board = eva
        .account
        .get("/record-boards/abalone-solitaire/entries")
        .items();
    assert_eq!((board.len(), &board[0]["is_own"]), (1, &json!(true)));
    let task = eva.account.task(&assignment);
    let receipt = eva
        .account
        .submit(&task, &class.right_answer(&task))
        .created();
    assert_eq!(receipt["credit"], 100);
    let sent = class.get("/submissions").items();
    let attempts = Value::from_iter(sent.iter().map(|one| one["attempt"].clone()));
    assert_eq!(attempts, json!([1, 2, 3, 4, 5]));
}

#[test]
fn two_written_answers_become_versions_of_one_and_keep_their_mark_and_drafts() {
    let eva = Twice::new();
    let teacher = &eva.class.teacher;
    let assignment = eva.class.assign(json!({ "items": [{ "prompt": "Why?" }] }));
    let [_, second] = [(&eva.card, "First"), (&eva.account, "Second")].map(|(who, answer)| {
        let task = who.task(&assignment);
        let sent = who.submit(&task, answer).created();
        let draft = json!({ "answer": format!("{answer} draft") });
        who.put(&format!("{}/draft", task_path(&task)), draft)
            .success();
        sent
    });
    let marks = format!("/submissions/{}/marks", text(&second["id"]));
    teacher.post(&marks, json!({ "score": 80 })).success();

    assert_eq!(eva.merge()["items"][0]["credit"], 80);
    let task = eva.account.task(&assignment);
    let versions = json!(eva.account.submissions(&task));
    assert_eq!(each(&versions, "answer"), ["First", "Second"]);
    assert_eq!(task["draft"], "Second draft\n\nFirst draft");
    let to_mark = teacher.get(&format!("{assignment}/written-answers")).ok();
    assert_eq!(each(&to_mark["items"], "answer"), ["Second"]);
}

#[test]
fn the_latest_override_that_stands_and_the_more_generous_extension_are_kept() {
    let eva = Twice::new();
    let (teacher, listed, joined) = (&eva.class.teacher, &eva.listed_id, &eva.joined_id);
    let due = json!({ "due_at": "2099-01-01T12:00:00Z" });
    let [both, cleared, one] = [(); 3].map(|()| eva.class.assign(due.clone()));
    for (assignment, told) in [
        (&both, json!({ "student_id": listed, "credit": 30 })),
        (&both, json!({ "student_id": joined, "credit": 60 })),
        (&cleared, json!({ "student_id": joined, "credit": 70 })),
        (&cleared, json!({ "student_id": listed, "credit": 10 })),
        (&cleared, json!({ "student_id": listed, "kind": "cleared" })),
        (&one, json!({ "student_id": joined, "credit": 90 })),
    ] {
        teacher
            .post(&format!("{assignment}/overrides"), told)
            .created();
    }
    let later = "2099-03-01T12:00:30Z";
    for (assignment, student, grant) in [
        (
            &both,
            listed,
            json!({ "extra_attempts": 2, "due_at": "2099-02-01T12:00:30Z" }),
        ),
        (
            &both,
            joined,
            json!({ "extra_attempts": 1, "due_at": later }),
        ),
        (&one, joined, json!({ "extra_attempts": 3 })),
    ] {
        teacher
            .put(&format!("{assignment}/extensions/{student}"), grant)
            .ok();
    }

    let row = eva.merge();
    let credits = array(&row["items"])
        .iter()
        .map(|item| item["credit"].clone());
    assert_eq!(Value::from_iter(credits), json!([60, 70, 90]));
    for (assignment, expected) in [
        (&both, json!([[listed, later, 2]])),
        (&one, json!([[listed, null, 3]])),
    ] {
        let all = teacher.get(&format!("{assignment}/extensions")).items();
        let terms = |it: &Value| json!([it["student_id"], it["due_at"], it["extra_attempts"]]);
        assert_eq!(Value::from_iter(all.iter().map(terms)), expected);
    }
}

#[test]
fn only_two_students_of_one_class_are_merged_and_a_withdrawn_row_does_not_withdraw_the_other() {
    let eva = Twice::new();
    let (other, kept) = (eva.site.class(1), &eva.listed_id);
    let teacher = &eva.class.get("/teachers").items()[0];
    eva.try_to_merge(kept, kept).problem(422, "same_student");
    for stranger in [&other.students[0].id, text(&teacher["id"])] {
        eva.try_to_merge(kept, stranger).problem(404, "not_found");
    }
    eva.class.set_withdrawn(kept, true).ok();
    assert_eq!(eva.merge()["withdrawn"], false);
    assert_eq!(eva.account.get("/classes").items().len(), 1);
}
