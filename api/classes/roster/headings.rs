//! Reads a column's heading by its words, in Spanish, Catalan, Galician, Basque, Portuguese and
//! English.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::column::Column;
use super::names::{fold, key};

/// A longer cell is a remark, and is not searched for the words of a heading.
const MAX_HEADING_BYTES: usize = 120;

/// What one word of a heading says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word {
    Name,
    Surname,
    /// It turns "name" into "surname", as in "last name".
    Last,
    Given,
    Middle,
    /// It orders the parts of a name, but alone it is a year or a term, as in "1º" or "Pupil 2".
    Ordinal(u8),
    Full,
    Student,
    Email,
    Electronic,
    Address,
    /// The lower the rank, the more likely it is the school's own id for the pupil.
    Id(u8),
    Number,
    Canvas,
    Sis,
    User,
    Login,
    Group,
    Status,
    /// The column says whether a student has left, or when.
    Leaving,
    /// The column is about a relative or a teacher.
    OtherPerson,
    /// The column holds a detail that a class does not keep.
    OtherDetail,
    Filler,
    Unknown,
}

/// The words of headings, in lower case and without accents.
const VOCABULARY: &[(Word, &str)] = &[
    (
        Word::Name,
        "name names nombre nombres nom noms nome nomes izen izena izenak",
    ),
    (
        Word::Surname,
        "surname surnames lastname lastnames familyname apellido apellidos apell cognom cognoms \
        llinatge llinatges apelido apelidos sobrenome sobrenomes abizen abizena abizenak deitura \
        deiturak",
    ),
    (Word::Last, "last family ultimo familia"),
    (
        Word::Given,
        "first firstname firstnames given givenname forename forenames pila proprio",
    ),
    (Word::Middle, "middle middlename meio"),
    (
        Word::Ordinal(1),
        "1 1o 1er 1ero 1r 1st primer primero primeiro paterno lehen lehenengo",
    ),
    (
        Word::Ordinal(2),
        "2 2o 2do 2n 2nd ii second segundo segon materno bigarren otros",
    ),
    (
        Word::Full,
        "full fullname display sortable completo completos complet osoa",
    ),
    (
        Word::Student,
        "student students studentname pupil pupils learner participant participants participante \
        participantes alumno alumna alumnos alumnas alumnoa alumnado alumne alumnes alumnat aluno \
        aluna alunos estudiante estudiantes estudiant estudiants estudante estudantes ikasle \
        ikaslea ikasleak ikaslearen",
    ),
    (
        Word::Email,
        "email emails emailaddress mail correo correoe correu correio eposta",
    ),
    (
        Word::Electronic,
        "electronico electronic electronica eletronico elektronikoa",
    ),
    (
        Word::Address,
        "address direccion adreca enderezo endereco helbide helbidea posta",
    ),
    (
        Word::Id(0),
        "external externo externalid idnumber studentid orgdefinedid defined",
    ),
    (Word::Id(1), "escolar nia nre cial idalu ralc die"),
    (
        Word::Id(2),
        "expediente expedient expte espedientea matricula processo",
    ),
    (
        Word::Id(3),
        "id identifier identificador identificacion identificacio identificacao \
        identifikatzailea",
    ),
    (
        Word::Id(4),
        "dni nif nie nan pasaporte passaport documento document cedula rut curp",
    ),
    (
        Word::Number,
        "number numero num no n zenbakia codigo codi code",
    ),
    (Word::Canvas, "canvas"),
    (Word::Sis, "sis"),
    (
        Word::User,
        "user usuario usuari utilizador erabiltzaile erabiltzailea",
    ),
    (Word::Login, "login username sesion"),
    (
        Word::Group,
        "group groups section sections class grupo grupos grup grups grupsclasse seccion seccio \
        unidad unidade clase classe turma talde taldea gela",
    ),
    (
        Word::Status,
        "status estado estat situacion situacio situacao egoera enrolment enrollment matrikula",
    ),
    (Word::Leaving, "baja baixa withdrawn withdrawal leaving"),
    (
        Word::OtherPerson,
        "tutor tutora tutores tutors tutorea titor titora padre madre padres pare mare pai mae nai \
        aita ama aitaren amaren guraso parent parents father mother guardian guardians contact \
        contacto contacte encarregado responsavel responsable acudiente apoderado representante \
        familiar teacher profesor profesora professor docente irakaslea emergency recovery manager",
    ),
    (
        Word::OtherDetail,
        "curso curs course centro centre school escuela colegio escola institucion institution \
        departamento department materia asignatura subject optativa localidad localitat municipio \
        poblacion ciudad city town provincia pais country nacionalidad nationality nacimiento \
        naixement nascimento birth fecha date domicilio postal telefono telefon phone sexo sexe \
        gender observaciones observacions comentarios comments notes nota calificacion grade mark \
        password contrasena civil access acceso preferred alias",
    ),
    (
        Word::Filler,
        "de del do da d l la el of the y i e and eta a as o s es inicio org required obligatorio",
    ),
];

static WORDS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    VOCABULARY
        .iter()
        .flat_map(|&(meaning, words)| words.split(' ').map(move |word| (word, meaning)))
        .collect()
});

pub struct Heading {
    words: Vec<Word>,
}

/// What a heading says that its column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meaning {
    pub column: Column,
    /// Where two columns could mean the same, the lower rank wins.
    pub rank: u8,
}

impl Heading {
    pub fn read(text: &str) -> Self {
        if text.len() > MAX_HEADING_BYTES {
            return Self {
                words: vec![Word::Unknown],
            };
        }
        let mut words = Vec::new();
        for word in split(without_index(text)) {
            match (words.last_mut(), word) {
                (Some(before @ Word::Last), Word::Name)
                | (Some(before @ Word::Name), Word::Last) => {
                    *before = Word::Surname;
                }
                (_, Word::Filler) => {}
                _ => words.push(word),
            }
        }
        // A letter at the end counts as a number does, as in "Apellido I" or "Student A".
        if text
            .rsplit_once(' ')
            .is_some_and(|(_, last)| last.len() == 1 && last.starts_with(char::is_alphabetic))
        {
            words.push(Word::Ordinal(1));
        }
        Self { words }
    }

    fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// The meaning of a heading whose every word is known.
    pub fn meaning(&self) -> Option<Meaning> {
        let is_vague = self.has(Word::Unknown) || self.words == [Word::Number];
        self.likely_meaning().filter(|_| !is_vague)
    }

    /// The meaning of the words that are known, which the column's values must bear out.
    pub fn likely_meaning(&self) -> Option<Meaning> {
        use Word::*;
        if self.is_about_something_else() {
            return None;
        }
        let second = self.has(Ordinal(2));
        let numbered = second || self.has(Ordinal(1));
        let surname = self.has(Surname) || self.has(Last);
        let ids = self.words.iter().filter_map(|word| match word {
            Id(rank) => Some(*rank),
            _ => None,
        });
        let id = ids.min();
        let (column, rank) = if self.has(Status) || self.has(Leaving) {
            (Column::Status, u8::from(self.has(Leaving)))
        } else if self.is_email() {
            (Column::Email, u8::from(second))
        } else if self.has(Login) {
            (Column::Login, 0)
        } else if self.has(Group) {
            // "Group ID" and "Class number" are not the group's name.
            if id.is_some() || self.has(Number) || numbered {
                return None;
            }
            (Column::Group, 0)
        } else if let Some(rank) = id {
            let is_the_pupils = self.has(Sis) || self.has(Student) || self.has(Number);
            match (self.has(Canvas), rank) {
                (true, _) => (Column::CanvasId, 0),
                (_, 3) if is_the_pupils => (Column::ExternalId, 0),
                _ => (Column::ExternalId, rank),
            }
        } else if self.has(Number) {
            return (self.has(Student) || self.words == [Number]).then_some(Meaning {
                column: Column::ExternalId,
                rank: 2,
            });
        } else if self.has(Full) && (self.has(Name) || !surname) {
            (Column::Name, 0)
        } else if self.has(User) {
            (Column::Login, 1)
        } else if surname && (self.has(Name) || self.words.ends_with(&[Last, Given])) {
            (Column::Name, 0)
        } else if surname && second {
            (Column::SecondFamilyName, 0)
        } else if surname {
            (Column::FamilyName, 0)
        } else if self.has(Middle) || (second && self.has(Name)) {
            (Column::SecondGivenName, 0)
        } else if self.has(Given) || (numbered && self.has(Name)) {
            (Column::GivenName, 0)
        } else if self.has(Student) && !numbered {
            (Column::Name, 1 + u8::from(!self.has(Name)))
        } else if self.has(Name) {
            (Column::GivenName, 1)
        } else {
            return None;
        };
        Some(Meaning { column, rank })
    }

    fn is_email(&self) -> bool {
        self.has(Word::Email) || (self.has(Word::Electronic) && self.has(Word::Address))
    }

    /// Whether it is like "Baja" or "Fecha de baja".
    pub fn is_about_leaving(&self) -> bool {
        self.has(Word::Leaving)
    }

    pub fn is_about_another_person(&self) -> bool {
        self.has(Word::OtherPerson)
    }

    pub fn is_about_something_else(&self) -> bool {
        self.is_about_another_person()
            || (self.has(Word::OtherDetail) && !self.has(Word::Leaving))
            || (self.has(Word::Address) && !self.is_email())
    }

    /// Nobody's name starts like this, so it is a heading whatever its other words are.
    pub fn starts_with_a_name(&self) -> bool {
        let first = self
            .words
            .iter()
            .find(|word| !matches!(word, Word::Given | Word::Ordinal(_) | Word::Full));
        matches!(first, Some(Word::Name | Word::Surname))
    }

    pub fn mentions_a_name(&self) -> bool {
        self.has(Word::Name) || self.has(Word::Surname)
    }

    /// Whether the column must include the surnames, as "Full name" does and "Student" does not.
    pub fn is_whole_name(&self) -> bool {
        self.has(Word::Full) || self.has(Word::Surname)
    }

    pub fn puts_surname_first(&self) -> bool {
        let mut parts = self.words.iter();
        parts.find(|word| matches!(word, Word::Name | Word::Surname)) == Some(&Word::Surname)
    }

    /// Whether it is one of the ids that Canvas has from the school's own system.
    pub fn is_from_sis(&self) -> bool {
        self.has(Word::Sis)
    }
}

/// Drops the `01_` with which some systems number their columns.
fn without_index(text: &str) -> &str {
    match text.split_once('_') {
        Some((index, rest)) if index.len() > 1 && index.bytes().all(|b| b.is_ascii_digit()) => rest,
        _ => text,
    }
}

fn split(text: &str) -> impl Iterator<Item = Word> {
    let known = |piece: &str| WORDS.get(key(piece).as_str()).copied();
    // Full stops are kept at first, so that `D.N.I.` and `2.º` are looked up whole.
    text.split(|c: char| !c.is_alphanumeric() && c != '.')
        .filter(|piece| piece.contains(char::is_alphanumeric))
        .flat_map(move |piece| match known(piece) {
            Some(word) => vec![word],
            None => run_together(piece)
                .iter()
                .map(|part| known(part).unwrap_or(Word::Unknown))
                .collect(),
        })
}

/// The words of `OrgDefinedId`, `APELLIDO2` or `Id.Escolar`.
fn run_together(piece: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut before = ' ';
    for c in piece.chars() {
        if (before.is_lowercase() && c.is_uppercase())
            || before.is_ascii_digit() != c.is_ascii_digit()
        {
            spaced.push(' ');
        }
        spaced.push(c);
        before = c;
    }
    let folded = fold(&spaced);
    let parts = folded.split([' ', '.']).filter(|part| !part.is_empty());
    parts.map(str::to_owned).collect()
}
