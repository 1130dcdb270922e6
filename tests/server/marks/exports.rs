use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader};

use super::*;
use crate::rosters::{empty_class, fixture, import};

#[test]
fn one_point_short_of_250_is_99_on_the_screen_and_in_every_file() {
    let site = Site::start();
    let class = site.class(1);
    let work = assign(
        &class,
        json!({ "title": "A", "items": [article(100), article(100), article(49), article(1)] }),
    );
    (0..3).for_each(|item| drop(answer(&class.students[0], &work, item, BEST)));
    close(&class, &work);
    assert_eq!(
        (
            &row(&class, "", 0)["percent"],
            &row(&class, "", 0)["out_of_ten"]
        ),
        (&json!(99), &json!(9.9))
    );
    assert_eq!(own_marks(&class)["percent"], 99);
    assert_eq!(
        file(&class, "csv").text(),
        "name,external_id,email,A,percent\r\nPupil 001,,,99,99\r\n"
    );
    let spanish = class.teacher.in_spanish().get(&format!(
        "/classes/{}/gradebook.csv?format=excel_es&scale=ten",
        class.id
    ));
    assert_eq!(
        spanish.text(),
        "\u{feff}Nombre;Número de ID;Correo;A;Nota del periodo (0 a 10)\r\nPupil 001;;;9,9;9,9\r\n"
    );
}

#[test]
fn a_name_like_a_formula_exports_as_text_and_marks_stay_numbers() {
    let site = Site::start();
    let class = site.class(1);
    class
        .teacher
        .patch(
            &format!("/students/{}", class.students[0].id),
            json!({ "name": "=1+1" }),
        )
        .ok();
    answer(
        &class.students[0],
        &assign(
            &class,
            json!({ "title": "@A, \"B\"", "items": [article(1)] }),
        ),
        0,
        BEST,
    );
    let csv = file(&class, "csv");
    assert_eq!(
        csv.text(),
        "name,external_id,email,\"'@A, \"\"B\"\"\",percent\r\n'=1+1,,,100,100\r\n"
    );
    assert_eq!(
        import(&class, "", csv.bytes).created()["students"][0]["change"],
        "unchanged"
    );
    let mut book = calamine::Xlsx::new(Cursor::new(file(&class, "xlsx").bytes)).unwrap();
    let sheet = book.worksheet_range("Marks").unwrap();
    assert_eq!(
        (&sheet[(1, 0)], &sheet[(1, 4)]),
        (&Data::String("=1+1".into()), &Data::Float(100.0))
    );
    assert!(book.worksheet_formula("Marks").unwrap().is_empty());
}

#[test]
fn canvas_gets_back_its_own_columns_and_a_row_of_points() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let roster = import(&class, "", fixture("canvas.csv")).created();
    let works =
        [(); 2].map(|()| assign(&class, json!({ "title": "Sowing", "items": [article(1)] })));
    answer(
        &site.sign_in(text(&roster["students"][0]["login_code"])),
        &works[0],
        0,
        BEST,
    );
    works.iter().for_each(|work| close(&class, work));
    let file = file(&class, "csv?format=canvas").text();
    let lines: Vec<_> = file.lines().collect();
    assert_eq!(
        lines[..2],
        [
            "Student,ID,SIS User ID,SIS Login ID,Section,Sowing,Sowing #2",
            "Points Possible,,,,,100,100",
        ]
    );
    assert!(lines.contains(&"\"Muñoz Peña, Iñaki\",101,S101,p101,A,100,0"));
}

/// A class of the given list, and its reply.
fn class_of(site: &Site, list: &str) -> (Class, Value) {
    let class = empty_class(&site.teacher("ana"));
    let roster = import(&class, "", list).created();
    (class, roster)
}

fn gradebook(class: &Class) -> Value {
    let path = format!("/classes/{}/gradebook", class.id);
    class.teacher.get(&path).ok()
}

fn gradebook_page(class: &Class) -> String {
    let path = format!("/classes/{}/gradebook", class.id);
    class.teacher.in_a_browser().fetch(&path).text()
}

/// Both importers refuse rows of different lengths, as this reader does.
fn records(file: &Reply) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(&file.bytes[..]);
    reader.deserialize().map(Result::unwrap).collect()
}

/// What Moodle would make of a file with its default choices: commas, the first column as the key,
/// and new grade items, which are out of 100. It gives the key's heading, and each user's first mark.
fn as_moodle_reads(file: &Reply) -> (String, BTreeMap<String, Option<f64>>) {
    assert!(
        !file.text().starts_with("ID"),
        "Excel would take it for SYLK"
    );
    let records = records(file);
    let mut marks = BTreeMap::new();
    for row in &records[1..] {
        let mark = (!row[2].is_empty()).then(|| row[2].parse::<f64>().unwrap());
        assert!(mark.is_none_or(|mark| mark <= 100.0));
        assert!(!row[0].is_empty(), "a row without a key aborts the import");
        let earlier = marks.insert(row[0].to_lowercase(), mark);
        assert_eq!(earlier, None, "two rows would go to one user");
    }
    (records[0][0].clone(), marks)
}

#[test]
fn moodle_gets_marks_out_of_100_and_nothing_for_the_excused() {
    let site = Site::start();
    let (class, roster) = class_of(&site, "Nombre;NIA\nAna;007\nEva;008\nLuis;009");
    let work = assign(&class, json!({ "title": "A", "items": [article(1)] }));
    for (student, mut fields) in [json!({ "credit": 75 }), json!({ "kind": "excused" })]
        .into_iter()
        .enumerate()
    {
        fields["student_id"] = roster["students"][student]["id"].clone();
        class
            .teacher
            .post(&format!("{work}/overrides"), fields)
            .created();
    }
    close(&class, &work);
    let marks = [("007", Some(75.0)), ("008", None), ("009", Some(0.0))];
    let marks = BTreeMap::from(marks.map(|(id, mark)| (id.to_owned(), mark)));
    for scale in ["percent", "ten"] {
        let file = file(&class, &format!("csv?format=moodle&scale={scale}"));
        assert_eq!(as_moodle_reads(&file), ("ID number".into(), marks.clone()));
    }
}

#[test]
fn moodle_gets_the_one_key_that_finds_most_students_and_the_teacher_is_told_which() {
    let site = Site::start();
    let teacher = site.teacher("ana");
    for (rows, key, heading, keys, left_out) in [
        (
            "Ana;007;;a@x.es\nEva;008;;e@x.es",
            "id_number",
            "ID number",
            vec!["007", "008"],
            "",
        ),
        (
            "Ana;007;;a@x.es\nEva;;;E@x.es",
            "email",
            "Email address",
            vec!["a@x.es", "e@x.es"],
            "",
        ),
        (
            "Ana;;agil;casa@x.es\nEva;008;egil;casa@x.es",
            "username",
            "Username",
            vec!["agil", "egil"],
            "",
        ),
        (
            "Ana;;;casa@x.es\nEva;;;Casa@x.es\nIñaki;no tiene;no tiene;no tiene\nSol;;;s@x.es",
            "email",
            "Email address",
            vec!["s@x.es"],
            "name=Ana&name=Eva&name=I%C3%B1aki",
        ),
    ] {
        let class = empty_class(&teacher);
        import(&class, "", format!("Nombre;NIA;Usuario;Correo\n{rows}")).created();
        close(
            &class,
            &assign(&class, json!({ "title": "A", "items": [article(1)] })),
        );
        let file = file(&class, "csv?format=moodle");
        let (first_heading, marks) = as_moodle_reads(&file);
        assert_eq!(first_heading, heading);
        assert_eq!(Vec::from_iter(marks.keys()), keys);
        let named = file.headers.get("siembra-left-out");
        let named = named.map_or("", |names| names.to_str().unwrap());
        let mut named: Vec<_> = named.split('&').collect();
        named.sort_unstable();
        assert_eq!(named.join("&"), left_out);
        assert_eq!(gradebook(&class)["moodle_key"], key);
        assert!(gradebook_page(&class).contains(&format!("set “Map to” to “{heading}”")));
    }
}

#[test]
fn moodle_can_be_given_another_key_and_never_a_placeholder() {
    let site = Site::start();
    let (class, _) = class_of(&site, "Nombre;NIA;Correo\nAna;007;a@x.es");
    let eva = json!({ "name": "Eva", "external_id": "008", "email": "no tiene" });
    let path = format!("/classes/{}/roster", class.id);
    class
        .teacher
        .post(&path, json!({ "students": [eva] }))
        .created();
    close(
        &class,
        &assign(&class, json!({ "title": "A", "items": [article(1)] })),
    );
    assert!(gradebook_page(&class).contains("format=moodle_email"));
    let file = file(&class, "csv?format=moodle_email");
    assert_eq!(Vec::from_iter(as_moodle_reads(&file).1.keys()), ["a@x.es"]);
    assert_eq!(file.header("siembra-left-out"), "name=Eva");
}

/// The assignments that Canvas would find in a file. It drops a heading that holds the name of one
/// of its own totals, and takes a number in brackets at the end for an assignment's id.
fn assignments_in_canvas(file: &Reply) -> Vec<String> {
    let is_total = |heading: &str| {
        ["Current", "Final", "Override"].iter().any(|which| {
            let mut totals = ["Score", "Points", "Grade"].iter();
            totals.any(|total| heading.contains(&format!("{which} {total}")))
        })
    };
    let has_id = |heading: &str| {
        let ending = heading.strip_suffix(')').and_then(|h| h.rsplit_once(" ("));
        ending.is_some_and(|(_, id)| id.parse::<u64>().is_ok())
    };
    let headings = records(file).swap_remove(0).split_off(5).into_iter();
    headings.filter(|h| !is_total(h) && !has_id(h)).collect()
}

#[test]
fn every_title_arrives_in_canvas_as_an_assignment_of_its_own() {
    let site = Site::start();
    let class = site.class(1);
    let titles = [
        ("Wari (1)", "Wari [1]"),
        ("Wari [1]", "Wari [1] #2"),
        ("Wari (repaso)", "Wari (repaso)"),
        ("The Final Score (2)", "The Final-Score [2]"),
        ("Final Points", "Final-Points"),
        ("Current Grade", "Current-Grade"),
        ("Section", "Section #2"),
        ("1.2.3", "#1.2.3"),
    ];
    for (title, _) in titles {
        close(
            &class,
            &assign(&class, json!({ "title": title, "items": [article(1)] })),
        );
    }
    assert_eq!(
        assignments_in_canvas(&file(&class, "csv?format=canvas")),
        titles.map(|(_, written)| written)
    );
}

#[test]
fn canvas_gets_ex_only_when_the_whole_assignment_is_excused() {
    let site = Site::start();
    let class = site.class(2);
    let work = assign(
        &class,
        json!({ "title": "A", "items": [article(1), article(1)] }),
    );
    let item = gradebook(&class)["assignments"][0]["items"][0]["id"].take();
    tell(&class, &work, 0, json!({ "kind": "excused" })).created();
    tell(
        &class,
        &work,
        1,
        json!({ "kind": "excused", "item_id": item }),
    )
    .created();
    close(&class, &work);
    let rows = records(&file(&class, "csv?format=canvas"));
    let mark = |name: &str| &rows.iter().find(|row| row[0] == name).unwrap()[5];
    assert_eq!([mark("Pupil 001"), mark("Pupil 002")], ["EX", "0"]);
}

#[test]
fn a_canvas_row_with_no_id_of_its_own_is_named() {
    let site = Site::start();
    let list = "Nombre;NIA;Correo\nAna;;casa@x.es\nEva;008;casa@x.es\nLuis;;l@x.es";
    let (class, _) = class_of(&site, list);
    close(
        &class,
        &assign(&class, json!({ "title": "A", "items": [article(1)] })),
    );
    let file = file(&class, "csv?format=canvas");
    assert!(!file.text().contains("casa@x.es"));
    assert_eq!(file.header("siembra-unidentified"), "name=Ana");
    assert_eq!(gradebook(&class)["unidentified_in_canvas"], json!(["Ana"]));
    assert!(gradebook_page(&class).contains("One student has no id for Canvas"));
}
