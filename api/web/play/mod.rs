//! A game's page: two people on one screen, or one against the computer.

mod setting;
mod table;
mod values;

use actix_web::get;
use actix_web::web::{Path, ServiceConfig};
use askama::Template;
use siembra_engine::Message;
use siembra_engine::catalog::GameEntry;

use self::setting::Setting;
use super::board::Html;
use super::options::RULE;
use super::{FormState, Page, PageResult, render};
use crate::service::games;

pub fn routes(config: &mut ServiceConfig) {
    config.service(show);
}

#[derive(Template)]
#[template(path = "games/game.html")]
struct GamePage {
    page: Page,
    game: &'static GameEntry,
    /// The rules, under the options of the game on the table.
    brief: Message,
    table: Html,
    form: FormState,
}

#[get("/games/{game}")]
async fn show(page: Page, id: Path<String>) -> PageResult {
    let game = games::find(&id)?;
    let (setting, form) = if page.query().has("new") {
        match Setting::chosen(game, page.query()) {
            Ok(setting) => return Ok(page.redirect(setting.address(&page)?)),
            Err(error) => {
                let form = FormState::from(page.query().clone()).refused(&page, error)?;
                (Setting::usual(game)?, form)
            }
        }
    } else {
        let setting = Setting::in_link(&page, game)?;
        let form = setting.form();
        (setting, form)
    };
    let brief = game.brief_under(&setting.record.rules);
    let table = table::draw(&page, setting).await?;
    render(&GamePage {
        page,
        game,
        brief,
        table,
        form,
    })
}

impl GamePage {
    fn is_about_an_option(&self) -> bool {
        let field = self.form.field_at_fault();
        field.is_some_and(|field| field.starts_with(RULE))
    }
}
