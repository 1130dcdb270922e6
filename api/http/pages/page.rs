//! What every page knows: who reads it, in what language, and at what address.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use actix_web::cookie::Cookie;

use actix_web::error::HttpError;
use actix_web::http::{Method, StatusCode, header};
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use askama::filters::HtmlSafeOutput;
use jiff::tz::TimeZone;
use serde::Deserialize;
use siembra_engine::{Language, Message};
use url::Url;

use super::cookies;
use super::fields::Fields;
use super::language;
use super::phrase::{DeepBorrow, Phrase};
use crate::admin::site;
use crate::app::App;
use crate::app::site_cache::Site;
use crate::classes::class;
use crate::classes::store::members::Member;
use crate::error::{Error, Result};
use crate::http::{cookie, framing, request};
use crate::identity::actor::Actor;
use crate::record_entries::store::Waiting;
use crate::time::Time;
use crate::{records, secret};

/// Begins the token of a form that was made for a visitor.
const VISITOR: &str = "visitor";

#[derive(Clone)]
pub struct Page(Rc<Context>);

struct Context {
    app: Data<App>,
    actor: Option<Actor>,
    places: Vec<Member>,
    waiting_records: Vec<Waiting>,
    language: Language,
    query: Fields,
    here: String,
    answers_a_form: bool,
    flash: Option<String>,
    games_met: String,
    shows_notation: bool,
    choosing: Option<String>,
    is_launched: bool,
    browser: OnceCell<String>,
    cookies: RefCell<Vec<Cookie<'static>>>,
    status: Cell<Option<StatusCode>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LanguageQuery {
    lang: String,
}

impl Page {
    /// Loads the page's context once, and shares it for the rest of the request.
    pub(super) async fn of(request: &HttpRequest) -> Result<Self> {
        let known = || request.extensions().get::<Self>().cloned();
        if let Some(page) = known() {
            return Ok(page);
        }
        let app = request::app(request);
        site::refresh(app).await;
        let (actor, places) = match cookie::token(request) {
            Some(token) => class::signed_in(app, &token).await?.unzip(),
            None => (None, None),
        };
        let places = places.unwrap_or_default();
        let waiting = records::for_approval_by(app, actor.as_ref()).await?;
        // Extractors run side by side, so another may have finished first.
        Ok(known().unwrap_or_else(|| Self::new(request, actor, places, waiting, None)))
    }

    /// Uses no database, so that the page that reports a database failure can be drawn.
    pub(super) fn as_far_as_known(request: &HttpRequest) -> Self {
        let known = request.extensions().get::<Self>().cloned();
        known.unwrap_or_else(|| Self::new(request, None, Vec::new(), Vec::new(), None))
    }

    /// For someone who is not signed in, but whose language is known. It is not remembered.
    pub(super) fn for_visitor_in(request: &HttpRequest, language: Language) -> Self {
        let page = Self::new(request, None, Vec::new(), Vec::new(), Some(language));
        page.0.cookies.borrow_mut().clear();
        page
    }

    fn new(
        request: &HttpRequest,
        actor: Option<Actor>,
        places: Vec<Member>,
        waiting_records: Vec<Waiting>,
        known_language: Option<Language>,
    ) -> Self {
        let app = request::app(request).clone();
        let query = Fields::read(request.query_string().as_bytes());
        let asked: LanguageQuery = query.parse().unwrap_or_default();
        let asked = Language::from_code(&asked.lang).or(known_language);
        let (language, remembered) = language::choose(request, asked, actor.as_ref(), &places);
        let page = Self(Rc::new(Context {
            actor: actor.map(|actor| Actor { language, ..actor }),
            places,
            waiting_records,
            language,
            query,
            here: address_to_return_to(request, app.config.public_url.prefix()),
            answers_a_form: request.method() == Method::POST,
            flash: cookies::read(request, cookies::FLASH),
            games_met: cookies::read(request, cookies::MET).unwrap_or_default(),
            shows_notation: cookies::read(request, cookies::NOTATION).is_some(),
            choosing: cookies::read(request, cookies::CHOOSING),
            is_launched: framing::is_launched(request),
            browser: cookies::read(request, cookies::BROWSER)
                .map(OnceCell::from)
                .unwrap_or_default(),
            cookies: RefCell::new(remembered.into_iter().collect()),
            status: Cell::new(None),
            app,
        }));
        request.extensions_mut().insert(page.clone());
        page
    }

    pub fn app(&self) -> &App {
        &self.0.app
    }

    pub fn site(&self) -> Arc<Site> {
        self.app().site.site()
    }

    /// The signed-in person. Its error sends a visitor to sign in, and then back here.
    pub fn actor(&self) -> Result<Actor> {
        self.reader().cloned().ok_or_else(Error::sign_in_required)
    }

    pub fn reader(&self) -> Option<&Actor> {
        self.0.actor.as_ref()
    }

    /// The reader's memberships of classes.
    pub fn places(&self) -> &[Member] {
        &self.0.places
    }

    /// The time zone for pages that belong to no class: that of the reader's latest class.
    pub fn zone(&self) -> TimeZone {
        self.places().last().map_or(TimeZone::UTC, Member::zone)
    }

    /// The record boards with entries for the reader to approve.
    pub fn waiting_records(&self) -> &[Waiting] {
        &self.0.waiting_records
    }

    pub fn query(&self) -> &Fields {
        &self.0.query
    }

    pub fn language(&self) -> Language {
        self.0.language
    }

    pub fn lang(&self) -> &'static str {
        self.language().code()
    }

    /// Looks up a message of the application or the engine by its code.
    pub fn t(&self, code: impl AsRef<str>) -> Phrase {
        Phrase::new(Message::new(code.as_ref().to_owned()), self.language())
    }

    pub fn say(&self, message: impl DeepBorrow<Message>) -> Phrase {
        Phrase::new(message.deep_borrow().clone(), self.language())
    }

    /// Like `Wed 21 Oct 2026, 18:00`.
    pub fn time(&self, time: impl DeepBorrow<Time>, zone: impl DeepBorrow<TimeZone>) -> Phrase {
        self.t("site-time")
            .at(&time.deep_borrow().in_zone(zone.deep_borrow()))
    }

    /// Like `21 Oct 2026`.
    pub fn date(&self, time: impl DeepBorrow<Time>, zone: impl DeepBorrow<TimeZone>) -> Phrase {
        self.t("site-date")
            .at(&time.deep_borrow().in_zone(zone.deep_borrow()))
    }

    /// Like [`Page::date`], for a day that is in no zone.
    pub fn day(&self, day: jiff::civil::Date) -> Phrase {
        let phrase = self.t("site-date").with("year", day.year().to_string());
        phrase.with("month", day.month()).with("day", day.day())
    }

    /// The prefix of every link, for a site that is served under a path.
    pub fn root(&self) -> &str {
        self.app().config.public_url.prefix()
    }

    /// This page's path and query, without [`Page::root`]. After a POST, it is the form's page.
    pub fn here(&self) -> &str {
        &self.0.here
    }

    /// Redirects to `path`, which is given without [`Page::root`].
    pub fn redirect(&self, path: impl Display) -> HttpResponse {
        HttpResponse::SeeOther()
            .insert_header((header::LOCATION, format!("{}{path}", self.root())))
            .finish()
    }

    /// Redirects, and leaves a confirmation for the next page to show.
    pub fn redirect_saying(&self, path: impl Display, done: impl Display) -> HttpResponse {
        self.say_next(done);
        self.redirect(path)
    }

    pub fn say_next(&self, done: impl Display) {
        let sealed = self.app().key.seal(cookies::FLASH, &done.to_string());
        self.set_cookie(cookie::build(self.app(), cookies::FLASH, sealed));
    }

    /// Takes the confirmation that [`Page::redirect_saying`] left, so that it is shown only once.
    pub fn flash(&self) -> Option<String> {
        let sealed = self.0.flash.as_ref()?;
        let mut spent = cookie::build(self.app(), cookies::FLASH, String::new());
        spent.make_removal();
        self.set_cookie(spent);
        self.app().key.unseal(cookies::FLASH, sealed)
    }

    /// The value of the cookie [`cookies::MET`].
    pub fn games_met(&self) -> &str {
        &self.0.games_met
    }

    /// Whether the reader has asked to see moves in writing.
    pub fn shows_notation(&self) -> bool {
        self.0.shows_notation
    }

    /// Whether the reader came in from an LTI platform.
    pub fn is_launched(&self) -> bool {
        self.0.is_launched
    }

    /// The id of the choice that the reader's LTI platform is waiting for.
    pub fn choosing(&self) -> Option<&str> {
        let (id, whose) = self.0.choosing.as_ref()?.split_once('.')?;
        (whose == self.reader()?.id() && id.chars().all(char::is_alphanumeric)).then_some(id)
    }

    /// The id of the assignment whose first page this is.
    pub fn assignment_on_show(&self) -> Option<&str> {
        let rest = self.here().strip_prefix("/assignments/")?;
        rest.split('?').next().filter(|id| !id.contains('/'))
    }

    /// The hidden field that ties a form to this browser and to the person signed in to it.
    pub fn csrf(&self) -> HtmlSafeOutput<String> {
        let token = self.csrf_token();
        HtmlSafeOutput(format!(
            r#"<input type="hidden" name="csrf" value="{token}">"#
        ))
    }

    pub fn csrf_token(&self) -> String {
        let browser = self.0.browser.get_or_init(|| {
            let name = secret::token();
            self.set_cookie(cookie::build(self.app(), cookies::BROWSER, name.clone()));
            name
        });
        let person = self.person();
        let signature = self.app().key.sign("form", &format!("{browser} {person}"));
        format!("{person}.{signature}")
    }

    /// Refuses a form that another site sent, or that was made before someone else signed in.
    pub fn check_csrf(&self, token: &str) -> Result<()> {
        let (made_for, signature) = token.split_once('.').unwrap_or((VISITOR, ""));
        let is_signed = |browser: &String| {
            self.app()
                .key
                .verify("form", &format!("{browser} {made_for}"), signature)
        };
        if made_for != VISITOR && self.reader().is_none() {
            Err(Error::sign_in_required())
        } else if !self.0.browser.get().is_some_and(is_signed) {
            Err(Error::forbidden("form_expired"))
        } else if made_for != self.person() {
            Err(Error::forbidden("stale_form")
                .with("name", self.signed_in_as().unwrap_or_default()))
        } else {
            Ok(())
        }
    }

    fn person(&self) -> &str {
        self.reader().map_or(VISITOR, Actor::id)
    }

    pub fn signed_in_as(&self) -> Option<&str> {
        self.reader().map(|actor| actor.name.as_str())
    }

    pub fn set_cookie(&self, cookie: Cookie<'static>) {
        self.0.cookies.borrow_mut().push(cookie);
    }

    /// Sets the status of a page that is drawn although the request was refused.
    pub fn set_status(&self, status: StatusCode) {
        self.0.status.set(Some(status));
    }

    /// What became of the form that this page answers: `taken` or `refused`, and empty if none did.
    pub fn form_outcome(&self) -> &'static str {
        match (self.0.answers_a_form, self.0.status.get()) {
            (false, _) => "",
            (true, None) => "taken",
            (true, Some(_)) => "refused",
        }
    }

    pub(super) fn finish(&self, response: &mut HttpResponse) -> Result<(), HttpError> {
        if let (Some(status), StatusCode::OK) = (self.0.status.get(), response.status()) {
            *response.status_mut() = status;
        }
        let cookies = self.0.cookies.take();
        cookies.iter().try_for_each(|one| response.add_cookie(one))
    }
}

/// Gives the request's own address or, for a POST, that of the page that held the form.
fn address_to_return_to(request: &HttpRequest, root: &str) -> String {
    let referrer = || Url::parse(request.headers().get(header::REFERER)?.to_str().ok()?).ok();
    let form_page = (request.method() != Method::GET).then(referrer).flatten();
    let (path, query) = match &form_page {
        Some(url) => (
            url.path().strip_prefix(root).unwrap_or_default(),
            url.query().unwrap_or_default(),
        ),
        None => (request.path(), request.query_string()),
    };
    // With two slashes it would name another host.
    let path = format!("/{}", path.trim_start_matches(['/', '\\']));
    Fields::read(query.as_bytes()).without("lang").link(&path)
}
