use crate::harness::*;
use crate::rosters::empty_class;

fn class_of(site: &Site, language: &str, students: Vec<Value>) -> Class {
    let class = empty_class(&site.teacher(language));
    let path = format!("/classes/{}", class.id);
    class
        .teacher
        .patch(&path, json!({ "language": language }))
        .ok();
    let list = json!({ "students": students });
    class
        .teacher
        .post(&format!("{path}/roster"), list)
        .created();
    class
}

/// Enrols the names backwards, and expects them forwards.
#[track_caller]
fn assert_register(language: &str, names: &[&str]) {
    let site = Site::start();
    let students = names.iter().rev().map(|name| json!({ "name": name }));
    let class = class_of(&site, language, students.collect());
    let stored = |name: &&str| match name.split_once(", ") {
        Some((family, given)) => format!("{given} {family}"),
        None => (*name).to_owned(),
    };
    let expected: Vec<_> = names.iter().map(stored).collect();
    assert_eq!(
        each(&class.get("/students").ok()["items"], "name"),
        expected
    );
}

#[test]
fn a_spanish_register_passes_over_prepositions_and_has_its_own_alphabet() {
    assert_register(
        "es",
        &[
            "Abad, Zoe",
            "Álvarez, Íñigo",
            "ÁLVAREZ, LUIS",
            "Amor, Eva",
            "del Bosque, Vicente",
            "Díaz, Leo",
            "de la Fuente, Ana",
            "Gil, Zoe",
            "Gil Abad, Ana",
            "Gil-Bravo, Ana",
            "Gil Cano, Ana",
            "Gila, Ana",
            "La Torre, Eva",
            "Martín, Ana",
            "Martin, Zoe",
            "Munuera, Ana",
            "Muñoz, Ana",
            "Nuzzo, Ana",
            "Ñáñez, Ana",
            "Ortega y Gasset, José",
            "Ortega Ruiz, Ana",
        ],
    );
}

#[test]
fn an_english_register_files_a_surname_as_it_is_written() {
    assert_register(
        "en",
        &[
            "Davis, Zoe",
            "de la Fuente, Ana",
            "Evans, Tom",
            "Munz, Al",
            "Muñoz, Ana",
            "Oliver, Sam",
            "O'Neill, Mei",
            "Owen, Kim",
            "van Dyke, Dick",
            "Young, Amy",
        ],
    );
}

#[test]
fn the_surname_is_found_in_a_name_that_came_in_one_piece() {
    assert_register(
        "es",
        &[
            "Zoe Abad",
            "José Luis Bravo",
            "María del Carmen Cano Vega",
            "Cher",
            "Ana Díaz Zapata",
            "Luis de la Fuente Abad",
            "Wilson Yeray Gil Abad",
            "Eva M. Ibarra",
            "Ana Martín Abad",
            "Santiago Ramón y Cajal",
            "Ana Zapata",
        ],
    );
    assert_register(
        "en",
        &[
            "Zoe Adams",
            "Mary Taylor Brown",
            "Ana García Young",
            "Martin Luther King Jr.",
            "Pupil 2",
            "Pupil 10",
            "Dick van Dyke",
            "Amy Young",
        ],
    );
}

#[test]
fn a_teacher_corrects_a_surname_that_was_guessed_wrong() {
    let site = Site::start();
    let names = ["Wilson Yeray Abad", "Ana Gil"].map(|name| json!({ "name": name }));
    let class = class_of(&site, "es", names.into());
    let listed = class.get("/students").items();
    let path = format!("/students/{}", text(&listed[1]["id"]));
    let change = |body| class.teacher.patch(&path, body);
    change(json!({ "family_name": "bad" })).problem(422, "surname_not_in_name");
    change(json!({ "family_name": "Abad" })).ok();
    assert_eq!(
        class.get("/students").items()[0]["name"],
        "Wilson Yeray Abad"
    );
    let renamed = change(json!({ "name": "Wilson Soto", "family_name": "Abad" })).ok();
    assert_eq!(renamed["family_name"], Value::Null);
}

#[test]
fn every_list_file_and_set_of_cards_is_in_that_order() {
    let site = Site::start();
    let surnames = ["Álvarez", "Nuzzo", "Ñáñez", "Zapata"];
    let student = |n: usize| json!({ "given_name": "Ana", "family_name": surnames[n], "external_id": format!("77{n}") });
    let class = class_of(&site, "es", [3, 2, 0, 1].map(student).into());
    let (path, assignment) = (format!("/classes/{}", class.id), class.assign(json!({})));
    let (api, browser) = (&class.teacher, class.teacher.browser());
    let page = |address: String| browser.client.fetch(&address);
    let after_form = |address: String| browser.follow(&browser.send(&address, ""));
    let replies = [
        class.get("/gradebook"),
        class.get("/gradebook.csv"),
        class.get("/gradebook.csv?format=canvas"),
        api.get(&format!("{assignment}/live")),
        api.get(&format!("{assignment}/sheets")),
        api.post(&format!("{path}/login-codes"), json!({})),
        api.post(&format!("{path}/invitations"), json!({})),
        page(format!("{path}/people")),
        page(format!("{path}/gradebook")),
        page(format!("{assignment}/extensions")),
        after_form(format!("{path}/cards")),
        after_form(format!("{path}/invitations")),
    ];
    for reply in replies {
        let shown = reply.text();
        let places = surnames.map(|surname| shown.find(surname));
        assert!(places[0].is_some() && places.is_sorted(), "{shown}");
    }
}
