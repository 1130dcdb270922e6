//! What only the teacher can decide: which groups to import, and who a row is.

use super::*;

const HUGO: &str = "Apellidos;Nombre;NIA\nIbáñez Ruiz;Hugo;10234507";
const PAULA: &str = "Apellidos;Nombre;NIA\nRuiz Molina;Paula;10234507";

/// A class, and the id and the code of the first student of its list.
fn class_of(site: &Site, list: &str) -> (Class, String, String) {
    let class = empty_class(&site.teacher("ana"));
    let roster = import(&class, "", list).created();
    let [id, code] = ["id", "login_code"].map(|field| column(&roster, field)[0].to_owned());
    (class, id, code)
}

fn name_on_card(site: &Site, code: &str) -> Value {
    site.sign_in(code).get("/me").ok()["name"].take()
}

#[test]
fn those_who_have_left_are_left_out_and_never_beat_their_own_live_row() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let roster = import(&class, "?all_groups=true", fixture("seneca-school.csv")).created();
    assert_eq!(column(&roster, "name")[..3], CLASS);
    assert_eq!(column(&roster, "external_id"), ["101", "102", "103", "105"]);
    assert_eq!(column(&roster, "group")[0], "1º ESO A");
    assert_eq!(column(&roster, "email"), ["-"; 4]);
    let left_out = array(&roster["left_out"]).iter();
    let left_out: Vec<_> = left_out
        .map(|row| json!([row["line"], row["reason"]]))
        .collect();
    assert_eq!(left_out, [json!([2, "withdrawn"]), json!([5, "withdrawn"])]);

    let others = "Nombre;Estado\nAna;Suspendida\nEva;Baja California\nLuis;Baixa\nSol;Withdrawn";
    let roster = import(&empty_class(&class.teacher), "", others).created();
    assert_eq!(column(&roster, "name"), ["Ana", "Eva"]);
}

#[test]
fn a_list_of_several_groups_waits_for_the_choice() {
    let site = Site::start();
    let class = empty_class(&site.teacher("ana"));
    let school = || fixture("seneca-school.csv");
    let problem = import(&class, "", school()).problem(422, "roster_several_groups");
    assert!(text(&problem["detail"]).contains("1º ESO A, 1º ESO B"));
    import(&class, "?group=2A", school()).problem(422, "roster_no_such_group");
    assert_eq!(size(&class), 0);

    let roster = import(&class, "?group=1%C2%BA+eso+a", school()).created();
    assert_eq!(column(&roster, "name"), CLASS);
    assert_eq!(roster["left_out"][2]["reason"], "other_group");
    assert_eq!(
        roster["groups"][1],
        json!({ "name": "1º ESO B", "students": 1, "chosen": false })
    );
    import(&class, "", school()).problem(422, "roster_several_groups");
    import(&class, "?group=1%C2%BAESOA&group=1%C2%BAESOB", school()).created();
    import(&class, "", school()).created();
    assert_eq!(size(&class), 4);
}

#[test]
fn the_sections_of_one_course_need_no_choice() {
    let site = Site::start();
    let teacher = site.teacher("ana");
    for list in [
        "Student,ID,SIS User ID,Section\nAna Gil,1,S1,A\nEva Paz,2,S2,B",
        "Nombre,Apellido(s),Grupos\nAna,Gil,A\nEva,Paz,B",
    ] {
        let roster = import(&empty_class(&teacher), "", list).created();
        assert_eq!(column(&roster, "group"), ["A", "B"]);
    }
}

#[test]
fn a_mistyped_id_never_turns_one_child_into_another() {
    let site = Site::start();
    let (class, hugo, code) = class_of(&site, HUGO);
    let problem = import(&class, "", PAULA).problem(422, "roster_who_is_this");
    let detail = text(&problem["detail"]);
    assert!(detail.contains("Paula Ruiz Molina") && detail.contains("Hugo Ibáñez Ruiz"));
    assert_eq!(
        import(&class, "?preview=true", PAULA).ok()["questions"],
        json!([{
            "row": "2", "line": 2, "name": "Paula Ruiz Molina", "cause": "same_id",
            "candidates": [{ "id": hugo, "name": "Hugo Ibáñez Ruiz" }],
        }])
    );
    let skipped = import(&class, "?link=2:skip", PAULA).created();
    assert_eq!(skipped["left_out"][0]["reason"], "skipped");
    assert_eq!(size(&class), 1);

    for (query, change) in [("?link=2:new", "added"), ("", "unchanged")] {
        let roster = import(&class, query, PAULA).created();
        assert_eq!(column(&roster, "change"), [change, "absent"]);
        assert_eq!(column(&roster, "external_id"), ["-", "10234507"]);
        assert!(text(&roster["warning"]).contains("who keeps it"));
    }
    assert_eq!(name_on_card(&site, &code), "Hugo Ibáñez Ruiz");
}

#[test]
fn siblings_and_part_namesakes_with_one_id_or_address_are_asked_about() {
    let site = Site::start();
    let headings = "Nombre;NIA;Correo\n";
    let (class, ..) = class_of(
        &site,
        &format!("{headings}María José Gil Paz;701;casa@x.es"),
    );
    for row in [
        "Luis Gil Paz;701;",
        "José Gil Paz;701;",
        "María Luisa Gil Paz;701;",
        "María José Rey Sanz;;casa@x.es",
    ] {
        import(&class, "", format!("{headings}{row}")).problem(422, "roster_who_is_this");
    }
}

#[test]
fn a_fuller_name_is_linked_by_the_teacher_and_keeps_the_card() {
    let site = Site::start();
    let (class, sara, code) = class_of(&site, "Sara Núñez\nLuis Paz");
    let list = "Sara Núñez Paz\nLuis Paz\nSarita Nunes";
    import(&class, "", list).problem(422, "roster_who_is_this");
    for (links, code) in [
        (format!("link=1:{sara}&link=3:{sara}"), "roster_link_taken"),
        (format!("link=9:{sara}"), "roster_link_no_row"),
        ("link=1:nobody".into(), "roster_link_no_student"),
        ("link=1".into(), "invalid_field"),
    ] {
        import(&class, &format!("?{links}"), list).problem(422, code);
    }
    let roster = import(&class, &format!("?link=1:{sara}"), list).created();
    assert_eq!(column(&roster, "change"), ["updated", "unchanged", "added"]);
    assert_eq!(column(&roster, "previous_name"), ["Sara Núñez", "-", "-"]);
    assert_eq!(name_on_card(&site, &code), "Sara Núñez Paz");
}

#[test]
fn an_import_never_shortens_a_name() {
    let site = Site::start();
    let (class, id, code) = class_of(&site, "NIA;Alumno\n701;de la Fuente Ibáñez, María José");
    let linked = format!("?link=2:{id}");
    for (query, name) in [
        ("", "María José"),
        ("", "María Fuente"),
        ("", "María José Fuente Ibáñez"),
        ("", "Mª José de la Fuente Ibáñez"),
        ("", "DE LA FUENTE IBAÑEZ MARIA JOSE"),
        (&linked, "Pepa Fuente"),
        (&linked, "M. J. de la Fuente I."),
    ] {
        let roster = import(&class, query, format!("NIA;Nombre\n701;{name}")).created();
        assert_eq!(column(&roster, "change"), ["unchanged"], "{name}");
    }
    assert_eq!(name_on_card(&site, &code), CLASS[1]);
}
