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
    let expected = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Sowing,Sowing #2",
        "Points Possible,,,,,100,100",
        "\"de la Fuente Ibáñez, María José\",102,S102,p102,A,,",
        "\"Muñoz Peña, Iñaki\",101,S101,p101,A,100,",
    ];
    assert_eq!(
        file(&class, "csv?format=canvas")
            .text()
            .lines()
            .take(4)
            .collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn moodle_gets_only_those_it_can_find_and_the_others_are_named() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    import(
        &class,
        "",
        "Nombre;Número de ID;Correo\nAna;007;\nLuis;;Luis.Paz@Example.org\nIñaki Gil;;",
    )
    .created();
    let reply = file(&class, "csv?format=moodle");
    assert_eq!(
        reply.text(),
        "ID number,Email address,Full name,Term mark (%)\r\n007,,Ana,\r\n,Luis.Paz@Example.org,Luis,\r\n"
    );
    assert_eq!(reply.header("siembra-left-out"), "name=I%C3%B1aki+Gil");
    assert_eq!(
        class
            .teacher
            .get(&format!("/classes/{}/gradebook", class.id))
            .ok()["left_out_of_moodle"],
        json!(["Iñaki Gil"])
    );
}
