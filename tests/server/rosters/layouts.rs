//! Headings, columns and kinds of file.

use super::*;

const IDS: [&str; 3] = ["000101", "000102", "000103"];

/// The class under some headings. `{id}`, the given names `{g}`, `{g1}` and `{g2}`, and the surnames
/// `{f}`, `{f1}` and `{f2}` are filled in on each line.
fn list(headings: &str, line: &str) -> String {
    let people = [
        ["Iñaki", "", "Muñoz", "Peña"],
        ["María", "José", "de la Fuente", "Ibáñez"],
        ["Zoë", "", "O'Neill", ""],
    ];
    let lines = IDS.iter().zip(people).map(|(id, [g1, g2, f1, f2])| {
        let (g, f) = (format!("{g1} {g2}"), format!("{f1} {f2}"));
        let marks = ["{id}", "{g}", "{g1}", "{g2}", "{f}", "{f1}", "{f2}"];
        let values = [id, g.trim(), g1, g2, f.trim(), f1, f2];
        let fill = |line: String, (mark, value)| line.replace(mark, value);
        marks.into_iter().zip(values).fold(line.to_owned(), fill)
    });
    format!("{headings}\n{}", lines.collect::<Vec<_>>().join("\n"))
}

#[test]
fn headings_are_read_by_their_words_in_six_languages() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let two_surnames = [
        "NIA;Cognom 1;Cognom 2;Nom",
        "IDALU;1r cognom;2n cognom;Nom de l'alumne/a",
        "Nº expediente;APELLIDO1;APELLIDO2;NOMBRE",
        "D.N.I.;1.er apellido del alumno;2.º apellido del alumno;Nombre del alumno",
        "Nº Id. Racima;Apellido paterno;Apellido materno;Nombre(s)",
        "Expediente;Primeiro apelido;Segundo apelido;Nome",
        "DIE;1. abizena;2. abizena;Izena",
        "NAN;Lehen abizena;Bigarren abizena;Ikaslearen izena",
        "Código;Apellido I;Apellido II;Nombre del niño",
        "Student number;Surname 1;Surname 2;Given name(s)",
    ];
    let others = [
        ("N.º de processo;Nome próprio;Último nome", "{id};{g};{f}"),
        ("Matrícula;Nome;Sobrenome", "{id};{g};{f}"),
        ("student_id;firstName;lastName", "{id};{g};{f}"),
        ("ID;Last name;Middle name;First name", "{id};{f};{g2};{g1}"),
        ("ID;First name;Second name", "{id};{g};{f}"),
        ("NIA;Abizenak eta izena", "{id};{f}, {g}"),
        ("NIA;Izen-abizenak", "{id};{g} {f}"),
        (
            "Documento;Primer Apellido;Segundo Apellido;Primer Nombre;Segundo Nombre",
            "{id};{f1};{f2};{g1};{g2}",
        ),
        (
            "#,00_IDENTIFICADOR DE L'ALUMNE/A,01_NOM,02_GRUPSCLASSE",
            "1,{id},\"{f}, {g}\",1A",
        ),
        (
            "First Name [Required],Last Name [Required],Password [Required],Employee ID",
            "{g},{f},****,{id}",
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator",
            "#{id},#u{id},{f},{g},#",
        ),
        (
            "Nombre del padre;Nombre;Apellidos;NIA;Localidad",
            "Pedro {f1};{g};{f};=\"{id}\";Villa {g1}nueva",
        ),
    ];
    let lists = two_surnames.map(|headings| (headings, "{id};{f1};{f2};{g}"));
    for (headings, line) in lists.into_iter().chain(others) {
        let roster = import(&class, "?preview=true", list(headings, line)).ok();
        assert_eq!(column(&roster, "name"), CLASS, "{headings}");
        assert_eq!(column(&roster, "external_id"), IDS, "{headings}");
        assert_eq!(roster["warning"], Value::Null, "{headings}");
        assert_eq!(roster["left_out"], json!([]), "{headings}");
    }
}

#[test]
fn a_column_of_names_that_no_heading_explains_stops_the_import() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    for (headings, line, number) in [
        ("Aplldos;Nombre", "{f};{g}", 1),
        ("Nombre;Apellido;", "{g};{f1};{f2}", 3),
        ("Nombre;Apellido;Apellido", "{g};{f1};{f2}", 3),
        ("Nombre;Apellidos;Nombre adicional", "{g1};{f};{g2}", 3),
        ("Apellidos;Prénom", "{f};{g}", 2),
        ("Alumno;;", "{g} {f};;Otro {g1} Lara", 3),
        ("", "{f}, {g};;Lara Rey, {g1}", 3),
    ] {
        let reply = import(&class, "", list(headings, line));
        let problem = reply.problem(422, "roster_unexplained_column");
        let named = format!("Column {number} ");
        assert!(text(&problem["detail"]).starts_with(&named), "{problem}");
    }
    assert_eq!(size(&class), 0);
    let list = list("Aplldos;Nombre", "{f};{g}");
    let roster = import(&class, "?columns=family_name,given_name", list).created();
    assert_eq!(column(&roster, "name"), CLASS);
}

#[test]
fn lists_side_by_side_are_all_read_unless_one_is_of_guardians() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let list = "Nº;Apellidos;Nombre;;Nº;Apellidos;Nombre\n\
        1;Muñoz Peña;Iñaki;;3;O'Neill;Zoë\n\
        2;de la Fuente Ibáñez;María José";
    let corrected = "&columns=ignore,family_name,given_name,ignore,ignore,family_name,given_name";
    for query in ["", corrected] {
        let roster = import(&class, &format!("?preview=true{query}"), list).ok();
        assert_eq!(column(&roster, "name"), CLASS);
        assert_eq!(column(&roster, "row"), ["2", "3", "2.2"]);
        assert!(text(&roster["warning"]).contains("2 lists side by side"));
    }
    let list = "Alumno;;Tutor legal;\nNombre;Apellidos;Nombre;Apellidos\nNoa;Lara Rey;Eva;Rey Gil";
    let roster = import(&class, "", list).created();
    assert_eq!(column(&roster, "name"), ["Noa Lara Rey"]);
}

#[test]
fn a_web_page_gives_its_table_or_is_refused_as_one() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let page = import(&class, "?preview=true", fixture("web-page.xls")).ok();
    assert_eq!(column(&page, "name"), CLASS);
    let xml = r#"<?xml version="1.0"?><Workbook><Worksheet><Table>
        <Row><Cell><Data>NIA</Data></Cell><Cell><Data>Nombre</Data></Cell></Row>
        <Row><Cell ss:Index="2"><Data>Noa Lara</Data></Cell></Row></Table></Worksheet></Workbook>"#;
    let sheet = import(&class, "?preview=true", xml).ok();
    assert_eq!(column(&sheet, "name"), ["Noa Lara"]);
    import(&class, "", "<div><p>Tu sesión ha caducado</p></div>").problem(422, "roster_web_page");
}

#[test]
fn ids_keep_the_leading_zeros_that_their_cells_show() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    let padded = rust_xlsxwriter::Format::new().set_num_format("000000");
    sheet.write_row(0, 0, ["NIA", "Alumno"]).unwrap();
    for (row, name) in (1..).zip(CLASS) {
        sheet.write_with_format(row, 0, 100 + row, &padded).unwrap();
        sheet.write(row, 1, name).unwrap();
    }
    let xlsx = book.save_to_buffer().unwrap();
    let site = Site::start();
    let teacher = site.teacher("ana");
    for file in [xlsx, fixture("padded-ids.xls"), fixture("padded-ids.ods")] {
        let class = empty_class(&teacher);
        let roster = import(&class, "", file).created();
        assert_eq!(column(&roster, "name"), CLASS);
        assert_eq!(column(&roster, "external_id"), IDS);
        let unpadded = import(&class, "", "NIA;Alumno\n101;Iñaki Muñoz Peña").created();
        assert_eq!(column(&unpadded, "external_id")[0], IDS[0]);
        assert_eq!(column(&unpadded, "change")[0], "unchanged");
    }
}

#[test]
fn an_old_workbook_that_would_fill_the_memory_is_refused() {
    let record = |kind: u16, data: &[u8]| {
        let length = u16::try_from(data.len()).unwrap();
        [&kind.to_le_bytes()[..], &length.to_le_bytes(), data].concat()
    };
    let (beginning, end) = (record(0x0809, &[0, 6, 5, 0]), record(0x000a, &[]));
    // One shared string of 8,000 letters, and 10,000 cells that each show it.
    let strings = [&[0; 8][..], &8000u16.to_le_bytes(), &[0], &[b'a'; 8000]].concat();
    let globals = |sheet_start: usize| {
        let start = u32::try_from(sheet_start).unwrap().to_le_bytes();
        let sheet = record(0x0085, &[&start[..], &[0, 0, 1, 0, b'A']].concat());
        [&beginning[..], &sheet, &record(0x00fc, &strings), &end].concat()
    };
    let cells = record(0x00fd, &[0; 10]).repeat(10_000);
    let stream = [&globals(globals(0).len())[..], &beginning, &cells, &end].concat();
    let mut file = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    std::io::Write::write_all(&mut file.create_stream("Workbook").unwrap(), &stream).unwrap();

    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    import(&class, "", file.into_inner().into_inner()).problem(413, "roster_too_large");
    import(&class, "", &fixture("padded-ids.xls")[..2000]).problem(422, "roster_broken_workbook");
}

#[test]
fn megabytes_of_commas_are_refused_for_what_they_are() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let one_line = format!("name\nAna Gil{}", ",".repeat(1_900_000));
    let problem = import(&class, "", one_line).problem(422, "roster_too_wide");
    assert!(text(&problem["detail"]).starts_with("Line 2 "));
    let commas = ",".repeat(250);
    import(&class, "", format!("{commas}\n").repeat(7500)).problem(422, "roster_empty");
    import(&class, "", format!("{commas}x\n").repeat(7500)).problem(422, "roster_too_many_cells");
    // A spreadsheet pads each row to the last column that was ever formatted.
    let padded = format!("name{commas}\nAna Gil{}", ",".repeat(16_383));
    assert_eq!(
        column(&import(&class, "", padded).created(), "name"),
        ["Ana Gil"]
    );
}
