mod choices;
mod layouts;

use crate::harness::*;

const CLASS: [&str; 3] = [
    "Iñaki Muñoz Peña",
    "María José de la Fuente Ibáñez",
    "Zoë O'Neill",
];

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/fixtures/rosters/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

pub fn import(class: &Class, query: &str, list: impl AsRef<[u8]>) -> Reply {
    let path = format!("/classes/{}/roster{query}", class.id);
    class
        .teacher
        .send("POST", &path, "application/octet-stream", list.as_ref())
}

/// A class with nobody in it yet.
pub fn empty_class(teacher: &Client) -> Class {
    let class = teacher
        .post(
            "/classes",
            json!({ "name": "1.º A", "time_zone": "Europe/Madrid" }),
        )
        .created();
    Class {
        id: text(&class["id"]).to_owned(),
        teacher: teacher.clone(),
        students: Vec::new(),
    }
}

fn column<'a>(roster: &'a Value, field: &str) -> Vec<&'a str> {
    array(&roster["students"])
        .iter()
        .map(|student| student[field].as_str().unwrap_or("-"))
        .collect()
}

fn size(class: &Class) -> usize {
    class
        .teacher
        .get(&format!("/classes/{}/students", class.id))
        .items()
        .len()
}

#[test]
fn one_class_as_several_programs_save_it_imports_alike() {
    let site = Site::start();
    let teacher = site.teacher("ana");
    let together = empty_class(&teacher);
    for file in [
        "plain.csv",
        "canvas.csv",
        "classroom.csv",
        "excel-spanish.csv",
        "moodle-spanish.csv",
        "seneca.csv",
        "title-row.xlsx",
        "plain.ods",
    ] {
        let roster = import(&empty_class(&teacher), "", fixture(file)).created();
        assert_eq!(column(&roster, "name"), CLASS, "{file}");
        assert_eq!(
            column(&import(&together, "", fixture(file)).created(), "name"),
            CLASS,
            "{file}"
        );
    }
}

#[test]
fn a_preview_names_what_is_left_out_and_stores_nothing() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana").in_spanish());
    let preview = import(&class, "?preview=true", fixture("classroom.csv")).ok();
    assert_eq!(column(&preview, "name"), CLASS);
    assert_eq!(column(&preview, "login_code"), ["-"; 3]);
    assert_eq!(preview["columns"][0]["meaning"], "family_name");
    assert_eq!(
        preview["left_out"][1],
        json!({ "line": 3, "text": "Points, 10", "reason": "not_a_student", "message": "Es un título, un total o una nota." })
    );
    assert_eq!(size(&class), 0);
}

#[test]
fn columns_in_doubt_are_refused_until_the_teacher_says_what_they_hold() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let list = "Gil;Ana\nRuiz;Luis\n";
    assert_eq!(
        import(&class, "", list).problem(422, "roster_name_order")["field"],
        "columns"
    );
    assert!(import(&class, "?preview=true", list).ok()["warning"].is_string());
    import(&class, "?columns=surname", list).problem(422, "invalid_field");
    let roster = import(&class, "?columns=family_name,given_name", list).created();
    assert_eq!(column(&roster, "name"), ["Ana Gil", "Luis Ruiz"]);
}

#[test]
fn importing_again_adds_the_new_and_keeps_every_code() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let first = import(&class, "", "Ana Gil\nAna Gil\nLuis Paz").created();
    let second = import(&class, "", "ANA GIL\nEva Sol\nAna Gil").created();
    assert_eq!(
        column(&second, "change"),
        ["unchanged", "added", "unchanged", "absent"]
    );
    let (before, after) = (column(&first, "id"), column(&second, "id"));
    assert_eq!(before, [after[0], after[2], after[3]]);
    assert_eq!(
        column(&second, "login_code")
            .iter()
            .filter(|code| **code != "-")
            .count(),
        1
    );
    for (code, id) in column(&first, "login_code").into_iter().zip(before) {
        assert_eq!(site.sign_in(code).get("/me").ok()["id"], id);
    }
}

#[test]
fn the_same_list_sent_twice_at_once_makes_one_class() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    at_once(4, |_| import(&class, "", fixture("plain.csv")).created());
    assert_eq!(size(&class), 3);
}

#[test]
fn a_list_can_be_json() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let post = |body| {
        class
            .teacher
            .post(&format!("/classes/{}/roster", class.id), body)
    };
    post(json!({ "names": ["Gil, Ana"] })).created();
    post(json!({ "text": "Luis Paz\nEva Sol" })).created();
    let roster = post(json!({ "students": [{ "given_name": "Ana", "family_name": "Gil", "external_id": "007" }] })).created();
    assert_eq!(column(&roster, "name"), ["Ana Gil", "Luis Paz", "Eva Sol"]);
    assert_eq!(column(&roster, "external_id"), ["007", "-", "-"]);
    assert_eq!(
        post(json!({ "students": [{ "nombre": "Ana" }] })).problem(422, "unknown_field")["field"],
        "students[0].nombre"
    );
    post(json!({ "students": [{ "name": " " }] })).problem(422, "roster_empty");
}

#[test]
fn a_file_that_is_no_list_is_refused_and_changes_nothing() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    import(&class, "", "").problem(422, "roster_empty");
    import(&class, "", "Nombre;Apellidos\n").problem(422, "roster_empty");
    import(&class, "", "%PDF-1.4").problem(422, "roster_not_a_table");
    import(&class, "", &fixture("title-row.xlsx")[..3000]).problem(422, "roster_broken_workbook");
    import(&class, "", "a".repeat(3 << 20)).problem(413, "roster_too_large");
    assert_eq!(size(&class), 0);
}

#[test]
fn row_numbers_that_have_moved_rename_nobody() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let first = import(&class, "", "ID;Nombre\n1;Ana Gil\n2;Eva Paz").created();
    let fuller = import(&class, "", "ID;Nombre\n1;Ana Gil Ruiz\n2;Eva Paz").created();
    assert_eq!(column(&fuller, "change"), ["updated", "unchanged"]);
    for luis in ["added", "unchanged"] {
        let list = "ID;Nombre\n1;Ana Gil Ruiz\n2;Luis Paz\n3;Eva Paz";
        let again = import(&class, "", list).created();
        assert_eq!(column(&again, "change"), ["unchanged", luis, "unchanged"]);
        assert_eq!(column(&again, "id")[2], column(&first, "id")[1]);
        assert!(text(&again["warning"]).contains("number its rows"));
    }
}

#[test]
fn an_id_under_a_wholly_different_name_is_a_warning_and_changes_nothing() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    import(&class, "", "NIA;Nombre\n101;Ana de Gil").created();
    let again = import(
        &class,
        "",
        "NIA;Nombre;Correo\n101;Luis de Mora;l@example.org",
    )
    .created();
    assert_eq!(column(&again, "name"), ["Ana de Gil"]);
    assert_eq!(column(&again, "email"), ["-"]);
    assert!(text(&again["warning"]).contains("Luis de Mora"));
}

#[test]
fn a_multipart_form_is_refused_with_the_way_to_send_the_file() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let body = b"--xx\r\nContent-Disposition: form-data; name=file\r\n\r\nAna Gil\r\n--xx--\r\n";
    let path = format!("/classes/{}/roster", class.id);
    let reply = class
        .teacher
        .send("POST", &path, "multipart/form-data; boundary=xx", body);
    assert!(text(&reply.problem(422, "roster_multipart")["detail"]).contains("--data-binary"));
    assert_eq!(size(&class), 0);
}

#[test]
fn a_yes_or_a_date_under_baja_leaves_a_student_out_unless_it_is_still_to_come() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    for (headings, left, stays) in [
        ("Baja", "Sí", "No"),
        ("Baja", "X", ""),
        ("Fecha de baja", "12/10/2020", "12/10/2990"),
        ("Fecha de baja", "2020-10-12", "2990-10-12"),
        ("Baja", "Trasladado", "No procede"),
        ("Baja", "1", "Sin baja"),
        ("Withdrawal status", "Yes", "Not withdrawn"),
        ("Leaving date", "12.10.20", "30 Jun 2990"),
        ("Fecha de baja", "44000", "99000"),
        ("Fecha de baja;Estado", "12/10/2020;Activo", "-;Activo"),
        ("Fecha de baja;Estado", ";Anulada", ";Activo"),
    ] {
        let list = format!("Nombre;Apellidos;{headings}\nLuis;Rey Sol;{left}\nAna;Gil Paz;{stays}");
        let preview = import(&class, "?preview=true", &list).ok();
        assert_eq!(column(&preview, "name"), ["Ana Gil Paz"], "{list}");
        assert_eq!(preview["left_out"][0]["reason"], "withdrawn");
    }
}

#[test]
fn a_withdrawn_student_in_the_list_is_said_to_be_withdrawn() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let first = import(&class, "", "Ana Gil").created();
    class.set_withdrawn(column(&first, "id")[0], true).ok();
    let again = import(&class, "?preview=true", "Ana Gil").ok();
    assert_eq!(again["students"][0]["withdrawn"], true);
}
