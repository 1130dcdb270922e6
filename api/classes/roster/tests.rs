use std::io::{Cursor, Write};

use super::*;

const CLASS: [&str; 3] = [
    "Iñaki Muñoz Peña",
    "María José de la Fuente Ibáñez",
    "Zoë O'Neill",
];

fn roster(bytes: impl AsRef<[u8]>) -> Roster {
    read(bytes.as_ref(), &Corrections::default()).unwrap()
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    roster(bytes).people.into_iter().map(|p| p.name).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> Unreadable {
    read(bytes.as_ref(), &Corrections::default()).unwrap_err()
}

/// The class under a heading, with `{g}`, `{f}` and `{n}` filled in on each line.
fn list(head: &str, line: &str) -> String {
    let people = [
        ("Iñaki", "Muñoz Peña"),
        ("María José", "de la Fuente Ibáñez"),
        ("Zoë", "O'Neill"),
    ];
    let lines = (1..).zip(people).map(|(n, (g, f)): (u8, _)| {
        line.replace("{g}", g)
            .replace("{f}", f)
            .replace("{n}", &n.to_string())
            + "\n"
    });
    head.to_owned() + &lines.collect::<String>()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="Hoja1">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn ods_cell(text: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
    )
}

#[test]
fn the_ordinary_forms_of_a_list_all_give_the_same_class() {
    let forms = [
        ("", "{g} {f}"),
        ("", "{f}, {g}"),
        ("", "\"{f}, {g}\""),
        ("", "{n}. {g} {f}"),
        ("", "{n}.- {f}, {g}"),
        ("", "• {g} {f}\n"),
        ("", "{n}\t{f}, {g}\t1º ESO A"),
        ("", "{g} {f} <p{n}@example.org>"),
        ("", "{g} {f},p{n}@example.org"),
        ("", "{f};{g};p{n}@example.org"),
        ("", "{g}\t{f}"),
        ("", "{g} {f};"),
        ("", "{g} {f};1º"),
        ("Alumno;1º;2º;Dirección\n", "{g} {f};7;8;Calle {f}"),
        ("Lista de clase\n\n", "{g} {f}"),
        ("Juegos de lógica, 2026-27\n", "{f}, {g}"),
        ("Alumno/a\n", "{f}, {g}"),
        ("Nombre;\n", "{g} {f};1º A"),
        ("name\n", "{g} {f},p{n}@example.org"),
        ("name\n", "{f},{g}"),
        ("Nombre y apellidos del niño\n", "{g} {f}"),
        ("Nombres de los inscritos\nNombre\n", "{g} {f}"),
        ("¿Cómo te llamas?\n", "{g} {f}"),
        ("Nombre:\n", "{g} {f}"),
        ("Apellidos, Nombre\n", "{f}, {g}"),
        ("Apellidos y nombre;Grupo\n", "{f}, {g};A"),
        ("sep=;\nNOMBRE;APELLIDOS\n", "{g};{f}"),
        ("Nº|Surname|First name\n", "{n}|{f}|{g}"),
        ("Alumno, Unidad\n", "\"{f}, {g}\", \"1º A\""),
        ("Unidad, Alumno\n", "A, \"{f}, {g}\""),
        ("Persona,Correo electrónico\n", "{g} {f},p{n}@example.org"),
        (
            "IES Mar;;\nNombre:;Juegos;\n;;\nNombre;Apellidos;\n",
            "{g};{f};\n;;",
        ),
        ("```csv\nname\n", "{g}\u{a0}{f} "),
        ("Alumno/a,Nombre,Apellidos\n", "\"{f}, {g}\",{g},{f}"),
    ];
    for (head, line) in forms {
        let text = list(head, line);
        for text in [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
        ] {
            assert_eq!(names(&text), CLASS, "{text}");
            assert_eq!(roster(&text).doubts, [], "{text}");
        }
    }
}

#[test]
fn windows_and_unicode_text_read_alike() {
    let text = list("Apellidos\tNombre\n", "{f}\t{g}");
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(names(utf16), CLASS);
    assert_eq!(names(encoding_rs::WINDOWS_1252.encode(&text).0), CLASS);
    assert_eq!(
        names(text.replace('ñ', "n\u{303}").replace('\'', "’")),
        CLASS
    );
    for name in CLASS.into_iter().chain(["Ángel", "Ana Gü", "Óscar Ñ"]) {
        assert_eq!(names(encoding_rs::WINDOWS_1252.encode(name).0), [name]);
    }
}

#[test]
fn lost_accents_are_refused_with_their_line() {
    for text in [
        &b"name\nI\xa4aki Mu\xa4oz"[..],
        "name\nIÃ±aki".as_bytes(),
        "name\nI\u{fffd}aki".as_bytes(),
    ] {
        assert!(matches!(refusal(text), Unreadable::Garbled { line: 2, .. }));
    }
}

#[test]
fn two_surname_columns_join_in_order() {
    assert_eq!(
        names("2º apellido;Nombre;1er apellido\nPeña;Iñaki;Muñoz\n;Zoë;O'Neill"),
        [CLASS[0], CLASS[2]]
    );
}

#[test]
fn every_row_left_out_is_named_with_its_line() {
    let text = "Curso 2026\n\nID;Nombre\n1;Ana\n2;\n\n1;ANA\n1;Luis\nID;Nombre\n;Total: 2\n";
    let left: Vec<_> = roster(text)
        .left_out
        .into_iter()
        .map(|row| (row.line, row.reason))
        .collect();
    use Reason::*;
    assert_eq!(
        left,
        [
            (1, AboveHeadings),
            (5, NoName),
            (7, Repeated),
            (8, IdTaken),
            (9, NotAStudent),
            (10, NotAStudent)
        ]
    );
}

#[test]
fn unusual_names_are_still_people() {
    let class = [
        "=1+1",
        "Ana Gil",
        "Ana Gil",
        "Pupil 7",
        "-Luis",
        "@home",
        "<b>Eva</b>",
        "Martin King, Jr.",
        "李 明",
    ];
    assert_eq!(names(class.join("\n")), class);
    assert_eq!(
        names("Apellidos,Nombre\nLista,Alberto\nDate,Kimiko"),
        ["Alberto Lista", "Kimiko Date"]
    );
    assert_eq!(names("Student A\nStudent B").len(), 2);
    assert_eq!(names("Class A 2001\nClass A 2002").len(), 2);
}

#[test]
fn columns_that_could_go_either_way_are_a_doubt_until_corrected() {
    let text = b"Gil;Ana\nRuiz;Luis";
    assert_eq!(roster(text).doubts, [Doubt::NameOrder]);
    assert_eq!(roster("Unidad\n1º A\n1º B").doubts, [Doubt::NoNames]);
    let columns = Some(vec![Column::FamilyName, Column::GivenName]);
    let corrected = read(
        text,
        &Corrections {
            columns,
            ..Corrections::default()
        },
    )
    .unwrap();
    assert_eq!(
        (corrected.doubts.first(), corrected.people[0].name.as_str()),
        (None, "Ana Gil")
    );
    assert_eq!(
        roster("a@example.org\nb@example.org").doubts,
        [Doubt::NoNames]
    );
    assert_eq!(
        roster("Apellidos y nombre\nGil Ruiz Ana").doubts,
        [Doubt::SurnameFirst]
    );
}

#[test]
fn what_is_not_a_list_is_refused() {
    assert_eq!(refusal(" \n;;\n"), Unreadable::Empty);
    assert_eq!(refusal("%PDF-1.7\n1 0 obj"), Unreadable::NotATable);
    assert_eq!(
        refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01"),
        Unreadable::NotATable
    );
    assert_eq!(refusal(b"PK\x03\x04 cut short"), Unreadable::BrokenWorkbook);
    assert_eq!(
        refusal("name\nAna\n\"Luis\nEva\nSol\n"),
        Unreadable::OpenQuote { line: 3 }
    );
    assert_eq!(
        refusal("Ana\n".repeat(MAX_STUDENTS + 1)),
        Unreadable::TooManyStudents
    );
}

#[test]
fn an_ods_file_reads_with_its_empty_million_rows() {
    let row = |a: &str, b: &str| {
        format!(
            "<table:table-row>{}{}</table:table-row>",
            ods_cell(a),
            ods_cell(b)
        )
    };
    let padding = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    assert_eq!(
        names(ods(&(row("Apellidos", "Nombre")
            + &row("Muñoz Peña", "Iñaki")
            + padding))),
        [CLASS[0]]
    );
}

#[test]
fn a_small_workbook_that_unpacks_to_a_vast_one_is_refused() {
    let cell = ods_cell("Ana").replace("office:", r#"table:number-columns-repeated="90" office:"#);
    let rows = format!(
        r#"<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>"#
    );
    assert_eq!(refusal(ods(&rows)), Unreadable::TooLarge);
    let long_cells = rows
        .replace("1000000", "1000")
        .replace("Ana", &"a".repeat(400));
    assert_eq!(refusal(ods(&long_cells)), Unreadable::TooLarge);
    let far_down = format!(
        r#"<table:table-row table:number-rows-repeated="7000"/><table:table-row>{cell}</table:table-row>"#
    );
    assert!(read(&ods(&far_down), &Corrections::default()).is_ok());
    let two_sheets = format!(r#"{far_down}</table:table><table:table table:name="B">{far_down}"#);
    assert_eq!(refusal(ods(&two_sheets)), Unreadable::TooLarge);
    let spaces = " ".repeat(MAX_UNPACKED_BYTES as usize + 1);
    assert_eq!(
        refusal(zipped(&[("xl/workbook.xml", &spaces)])),
        Unreadable::TooLarge
    );
}

#[test]
fn the_sheet_with_the_names_is_found_and_another_can_be_chosen() {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, cells) in [
        ("Notas", ["Léeme", "Uno", "Dos"]),
        ("A", ["Nombre", "Ana", "Luis"]),
        ("B", ["Nombre", "Eva", "Sol"]),
    ] {
        book.add_worksheet()
            .set_name(name)
            .unwrap()
            .write_column(2, 1, cells)
            .unwrap();
    }
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(names(&bytes), ["Ana", "Luis"]);
    let second = read(
        &bytes,
        &Corrections {
            sheet: Some("B".into()),
            ..Corrections::default()
        },
    )
    .unwrap();
    assert_eq!(
        (second.people[0].name.as_str(), second.header_line),
        ("Eva", 3)
    );
}

#[test]
fn damaged_files_never_panic() {
    let files = [
        list("ID;Alumno/a;Correo\n", "{n};\"{f}, {g}\";p{n}@example.org").into_bytes(),
        list("", "{n}. {f}, {g}").into_bytes(),
    ];
    for file in files {
        for at in 0..file.len() {
            for byte in *b"\",;\n\0\xff<@" {
                let mut damaged = file.clone();
                damaged[at] = byte;
                let outcome = read(&damaged, &Corrections::default());
                assert!(
                    outcome
                        .iter()
                        .flat_map(|r| &r.people)
                        .all(|p| !p.name.is_empty() && !p.name.contains('\0'))
                );
            }
        }
    }
}

/// The student that each row is taken for without asking.
fn matches(enrolled: &str, rows: &str) -> Vec<Option<usize>> {
    let people = |text: &str| roster(format!("name,email,id\n{text}")).people;
    let sure = |found| match found {
        Match::Student(at) => Some(at),
        Match::Nobody | Match::Unsure(..) => None,
    };
    let found = match_people(&people(rows), &people(enrolled));
    found.into_iter().map(sure).collect()
}

#[test]
fn rows_match_by_id_then_email_then_name_and_order() {
    assert_eq!(
        matches(
            "Ana,,7\nLuis,l@x.es\nEva",
            "EVA\nLuis Gil,L@x.es\nAna Gil,,7\nSol"
        ),
        [Some(2), Some(1), Some(0), None]
    );
    assert_eq!(
        matches("Ana\nAna", "Ana\nAna\nAna"),
        [Some(0), Some(1), None]
    );
    assert_eq!(matches("Ana,,1", "Ana,,2\nAna,,1"), [None, Some(0)]);
    assert_eq!(matches("Ana,,1", "Ana,,2"), [None]);
    assert_eq!(
        matches("Ana,,1\nEva,,2", "Eva,,S8\nAna,,S9"),
        [Some(1), Some(0)]
    );
    assert_eq!(
        matches("Ana,casa@x.es", "Luis,casa@x.es\nAna,casa@x.es"),
        [None, Some(0)]
    );
}

#[test]
fn a_poorer_list_spoils_nothing() {
    let person = |text: &str| roster(text).people.remove(0);
    let merged = merge(
        &person("name,email\nIñaki Muñoz,i@x.es"),
        &person("ID;Alumno\n7;MUNOZ, INAKI"),
    );
    assert_eq!(
        merged,
        person("id,nombre,apellidos,email\n7,Iñaki,Muñoz,i@x.es")
    );
}

#[test]
fn a_shared_address_never_makes_siblings_one() {
    for (enrolled, row, found) in [
        ("Ana Gil,casa@x.es,101", "Luis Gil,casa@x.es,103", None),
        ("Ana Gil,casa@x.es", "Luis Gil,casa@x.es", None),
        ("Ana Gil,casa@x.es,101", "Ana Ruiz,casa@x.es,103", None),
        (
            "María José Gil,casa@x.es",
            "María Luisa Gil,casa@x.es",
            None,
        ),
        ("Ana Gil,casa@x.es,101", "Ana Ruiz,casa@x.es", None),
        ("Gil Ruiz Ana,casa@x.es", "Ana Gil Ruiz,casa@x.es", Some(0)),
    ] {
        assert_eq!(matches(enrolled, row), [found], "{row}");
    }
}

#[test]
fn a_placeholder_or_a_rounded_number_is_no_id() {
    let ids = |id: &str| -> Vec<_> {
        let list = roster(format!("Nombre;NIA\nAna Gil;{id}\nEva Paz;{id}"));
        list.people.into_iter().map(|p| p.external_id).collect()
    };
    for id in [
        "pendiente",
        "N/A",
        "?",
        "000",
        "1,23457E+11",
        "1.2e+11",
        "#DIV/0!",
    ] {
        assert_eq!(ids(id), [None, None], "{id}");
    }
    for id in ["007", "agil", "12E45"] {
        assert_eq!(ids(id), [Some(id.to_owned())]);
    }
}

#[test]
fn the_name_of_the_class_above_its_list_is_nobody() {
    for title in ["1º ESO A", "1.º ESO A", "5ºB", "Year 7", "Tutoría 1A"] {
        let text = list(&format!("{title}\n\n"), "{g} {f}");
        assert_eq!(names(&text), CLASS, "{title}");
        assert_eq!(roster(&text).left_out[0].text, title);
    }
    assert_eq!(names("Pupil 1\nPupil 2\nAna Gil").len(), 3);
}
