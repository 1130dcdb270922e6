//! Sign-in cards and personal invitations, ready to print or send.
//!
//! The form that makes them redirects to their own address, so that reloading makes no more.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use siembra_engine::{Language, Message};

use super::people::details;
use crate::classes::handouts::{self, Kind};
use crate::classes::invitations::{self, NewPersonalInvitations};
use crate::classes::roster::Person;
use crate::classes::store::classes::Class;
use crate::classes::students::{self, Card, Cards, NewCodes};
use crate::http::pages::prelude::*;

pub fn routes(config: &mut ServiceConfig) {
    config.service((reissue, show_cards, invite, show_invitations));
}

#[derive(Template)]
#[template(path = "classes/cards.html")]
struct CardsPage {
    page: Page,
    class: Class,
    cards: Cards,
}

impl CardsPage {
    /// Cards are written in the class's language, whichever one the teacher reads.
    fn on_card(&self, code: &'static str) -> Phrase {
        Phrase::new(
            Message::new(code),
            Language::from_code(&self.class.language).unwrap_or_default(),
        )
    }

    fn address(&self) -> String {
        self.page.app().config.public_url.link("/sign-in")
    }
}

/// Draws an `<svg>` element, or nothing if the link is too long for a QR code.
pub fn qr_code(url: &str) -> String {
    let code = QrCode::with_error_correction_level(url, EcLevel::M);
    let document = code
        .map(|code| code.render::<svg::Color>().module_dimensions(1, 1).build())
        .unwrap_or_default();
    document
        .find("<svg")
        .map_or_else(String::new, |start| document[start..].to_owned())
}

/// Leads to the page of cards that have just been made.
pub async fn show(page: Page, class_id: &ClassId, cards: Cards) -> PageResult {
    let class = taught::class(&page, class_id).await?;
    let codes = cards.students.iter();
    let codes = codes.map(|card| (&card.id, card.login_code.as_str()));
    match handouts::keep(page.app(), class_id, codes.collect()).await {
        Ok(key) => Ok(page.redirect(format!("/classes/{class_id}/cards/{key}"))),
        // The old codes have ended, so the new ones are shown even though they could not be kept.
        Err(_) => render(&CardsPage { page, class, cards }),
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CardsForm {
    /// Blank for the whole class.
    student: String,
    make_teachers: Flag,
}

#[post("/classes/{id}/cards")]
async fn reissue(page: Page, id: Path<ClassId>, form: Posted<CardsForm>) -> PageResult {
    let wanted = NewCodes {
        student_ids: filled(&form.student).map(|student| vec![student.into()]),
    };
    let cards = students::reissue(page.app(), &page.actor()?, &id, wanted).await?;
    show(page, &id, cards).await
}

#[get("/classes/{id}/cards/{key}")]
async fn show_cards(page: Page, path: Path<(ClassId, String)>) -> PageResult {
    let (app, (class_id, key)) = (page.app(), path.into_inner());
    let codes = handouts::open(app, &page.actor()?, &class_id, &key, Kind::LoginCodes).await?;
    let cards = codes
        .into_iter()
        .map(|(student, code)| Card::new(app, student.id, student.person, code));
    render(&CardsPage {
        class: taught::class(&page, &class_id).await?,
        cards: Cards::new(app, cards.collect()),
        page: page.clone(),
    })
}

#[derive(Template)]
#[template(path = "classes/personal_links.html")]
struct LinksPage {
    page: Page,
    class: Class,
    links: Vec<(Person, String)>,
}

#[post("/classes/{id}/invitations")]
async fn invite(page: Page, id: Path<ClassId>, form: Posted<CardsForm>) -> PageResult {
    let wanted = NewPersonalInvitations {
        student_ids: filled(&form.student).map(|student| vec![student.into()]),
        make_teachers: Some(form.make_teachers.is_some()),
        days: None,
    };
    let issued = invitations::create_personal(page.app(), &page.actor()?, &id, wanted).await?;
    let tokens = issued
        .iter()
        .filter_map(|one| Some((one.invitation.student_id.as_ref()?, one.token.as_str())));
    let key = handouts::keep(page.app(), &id, tokens.collect()).await?;
    Ok(page.redirect(format!("/classes/{id}/invitations/{key}")))
}

#[get("/classes/{id}/invitations/{key}")]
async fn show_invitations(page: Page, path: Path<(ClassId, String)>) -> PageResult {
    let (app, (class_id, key)) = (page.app(), path.into_inner());
    let tokens = handouts::open(app, &page.actor()?, &class_id, &key, Kind::Invitations).await?;
    let links = tokens
        .into_iter()
        .map(|(student, token)| (student.person, invitations::url(app, &token)));
    render(&LinksPage {
        class: taught::class(&page, &class_id).await?,
        links: links.collect(),
        page: page.clone(),
    })
}
