use crate::harness::*;

#[test]
fn a_personal_invitation_gives_a_listed_student_their_own_place_and_work() {
    let site = Site::start();
    let class = site.class(1);
    let listed = class.add_student(json!({ "name": "Eva Abad", "external_id": "4471" }));
    let card = site.sign_in(text(&listed["login_code"]));
    let assignment = class.assign(json!({}));
    let task = card.task(&assignment);
    card.submit(&task, &class.right_answer(&task)).created();

    let path = format!("/classes/{}/invitations", class.id);
    let all = class.teacher.post(&path, json!({})).created();
    assert_eq!(
        each(&all["items"], "student_name"),
        ["Eva Abad", "Pupil 001"]
    );
    let invite = || {
        class
            .teacher
            .post("/invitations", json!({ "student_id": listed["id"] }))
    };
    let spare = invite().created();
    card.get("/me").ok();

    let eva = site.join(&all["items"][0], "eva", "Evita");
    let book = class.get("/gradebook").ok();
    assert_eq!(each(&book["students"], "name"), ["Eva Abad", "Pupil 001"]);
    let row = &book["students"][0];
    assert_eq!(
        json!([row["external_id"], row["username"], row["percent"]]),
        json!(["4471", "eva", 100])
    );
    assert_eq!(eva.submissions(&task).len(), 1);
    card.get("/me").expect(401);
    for used in [&all["items"][0], &spare] {
        let again = site
            .visitor()
            .post("/join/preview", json!({ "token": used["token"] }));
        again.problem(422, "link_expired");
    }
    invite().problem(409, "has_password");
    assert!(class.get("/possible-duplicates").items().is_empty());
}

#[test]
fn a_personal_invitation_is_not_spent_by_its_teacher_or_a_classmate_and_only_one_stranger_gets_it()
{
    let site = Site::start();
    let class = site.class(1);
    let id = &class.students[0].id;
    let invite = |body| class.teacher.post("/invitations", body);
    invite(json!({ "student_id": id, "role": "teacher" })).problem(422, "personal_invitation");
    invite(json!({ "student_id": id, "uses": 2 })).problem(422, "personal_invitation");
    let outsider = site.class(1);
    let theirs = json!({ "student_id": outsider.students[0].id, "class_id": class.id });
    invite(theirs).problem(404, "not_found");

    let links = [(); 2]
        .map(|()| json!({ "token": invite(json!({ "student_id": id })).created()["token"] }));
    assert_eq!(
        class.teacher.post("/join", links[0].clone()).created()["role"],
        "teacher"
    );
    let classmate = site.join(&class.link(), "luis", "Luis Paz");
    classmate
        .post("/join", links[0].clone())
        .problem(409, "already_in_class");
    class.set_withdrawn(id, true).ok();
    outsider
        .teacher
        .post("/join", links[0].clone())
        .problem(422, "link_expired");
    class.set_withdrawn(id, false).ok();

    let strangers = [site.teacher("ana"), site.teacher("bea")];
    let mut statuses = at_once(2, |n| strangers[n].post("/join", links[n].clone()).status);
    statuses.sort();
    assert_eq!(statuses, [201, 422]);
    assert_eq!(class.get("").ok()["student_count"], 2);
}
