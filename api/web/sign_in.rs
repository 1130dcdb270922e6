//! Signing in and out, and the one-time links that set a password.

use actix_web::cookie::time::Duration;
use actix_web::web::ServiceConfig;
use actix_web::{HttpRequest, HttpResponse, ResponseError, get, post};
use askama::Template;

use super::{FormState, Page, PageResult, Posted, cookies, render};
use crate::auth::{AccountRole, cookie};
use crate::error::Result;
use crate::server::request;
use crate::service::passwords::{self, FirstAdmin, PasswordReset};
use crate::service::sessions::{self, Credentials, Session};
use crate::service::throttle::{self, Origin};

pub fn routes(config: &mut ServiceConfig) {
    config.service((
        show, sign_in, sign_out, show_setup, set_up, show_reset, reset,
    ));
}

#[derive(Template)]
#[template(path = "account/sign_in.html")]
struct SignInPage {
    page: Page,
    next: String,
    by_code: FormState,
    by_password: FormState,
}

impl Page {
    /// Keeps a new session in this browser, in place of anyone else's, and goes on to `next` or home.
    pub async fn enter(&self, session: &Session, next: &str) -> Result<HttpResponse> {
        if let Some(previous) = self.reader() {
            sessions::sign_out(self.app(), previous).await?;
        }
        self.set_cookie(cookie::signed_in(self.app(), &session.token));
        let mark = throttle::pseudonym(self.app(), &session.holder_id);
        let mark = self.app().key.seal(cookies::KNOWN, &mark);
        let mut known = cookie::build(self.app(), cookies::KNOWN, mark);
        known.set_max_age(Duration::days(180));
        self.set_cookie(known);
        Ok(self.go_on(next, session.role >= AccountRole::Teacher))
    }

    fn go_on(&self, next: &str, teaches: bool) -> HttpResponse {
        let home = if teaches { "/classes" } else { "/assignments" };
        self.redirect(if is_on_this_site(next) { next } else { home })
    }
}

fn is_on_this_site(path: &str) -> bool {
    path.starts_with('/')
        && !path.starts_with("//")
        && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
}

fn origin(request: &HttpRequest) -> Origin {
    let key = &request::app(request).key;
    let sealed = cookies::read(request, cookies::KNOWN);
    Origin {
        address: request::address(request),
        known: sealed.and_then(|sealed| key.unseal(cookies::KNOWN, &sealed)),
    }
}

fn with_code(code: &str) -> Credentials {
    Credentials {
        login_code: Some(code.to_owned()),
        ..Credentials::default()
    }
}

/// A card's link signs in at once. One that another site sent, or that would put someone out, asks first.
#[get("/sign-in")]
async fn show(page: Page, request: HttpRequest) -> PageResult {
    let (code, next) = (
        page.query().text("code"),
        page.query().text("next").to_owned(),
    );
    if page.reader().is_some() && code.is_empty() {
        return Ok(page.go_on(&next, page.teaches()));
    }
    let mut by_code = FormState::default().with("login_code", code);
    let from_elsewhere = request
        .headers()
        .get("sec-fetch-site")
        .is_some_and(|site| site == "cross-site");
    if !code.is_empty() && !from_elsewhere && page.reader().is_none() {
        match sessions::sign_in(page.app(), with_code(code), origin(&request)).await {
            Ok(session) => return Ok(page.enter(&session, &next).await?),
            Err(error) => by_code = by_code.refused(&page, error)?,
        }
    }
    render(&SignInPage {
        page,
        next,
        by_code,
        by_password: FormState::default(),
    })
}

#[post("/sign-in")]
async fn sign_in(page: Page, request: HttpRequest, form: Posted) -> PageResult {
    let has_code = form.has("login_code");
    let typed = |name| Some(form.text(name).to_owned());
    let credentials = match has_code {
        true => with_code(form.text("login_code")),
        false => Credentials {
            login_code: None,
            username: typed("username"),
            password: typed("password"),
        },
    };
    let next = form.text("next").to_owned();
    let refused = match sessions::sign_in(page.app(), credentials, origin(&request)).await {
        Ok(session) => return Ok(page.enter(&session, &next).await?),
        Err(error) => form.refused(&page, error)?,
    };
    let blank = FormState::default();
    let (by_code, by_password) = if has_code {
        (refused, blank)
    } else {
        (blank, refused)
    };
    render(&SignInPage {
        page,
        next,
        by_code,
        by_password,
    })
}

#[post("/sign-out")]
async fn sign_out(request: HttpRequest, form: PageResult<Posted>) -> PageResult {
    let page = Page::as_far_as_known(&request);
    let ended: PageResult<()> = async {
        match form?.has("everywhere") {
            true => sessions::sign_out_everywhere(page.app(), &page.actor()?).await?,
            false => sessions::sign_out(page.app(), &page.actor()?).await?,
        }
        Ok(())
    }
    .await;
    let said = match ended {
        Ok(()) => "sign-out-done",
        // Whoever uses this computer next must not find them signed in.
        Err(error) if error.status_code().is_server_error() => "sign-out-only-here",
        Err(error) => return Err(error),
    };
    page.set_cookie(cookie::signed_out(page.app()));
    Ok(page.redirect_saying("/sign-in", page.t(said)))
}

#[derive(Template)]
#[template(path = "account/setup.html")]
struct SetupPage {
    page: Page,
    form: FormState,
}

#[get("/setup")]
async fn show_setup(page: Page) -> PageResult {
    passwords::check_setup(&mut page.app().db.read(), page.query().text("token")).await?;
    render(&SetupPage {
        form: page.query().clone().into(),
        page,
    })
}

#[post("/setup")]
async fn set_up(page: Page, form: Posted) -> PageResult {
    match passwords::set_up(page.app(), form.parse::<FirstAdmin>()?).await {
        Ok(session) => Ok(page.enter(&session, "").await?),
        Err(error) => render(&SetupPage {
            form: form.refused(&page, error)?,
            page,
        }),
    }
}

#[derive(Template)]
#[template(path = "account/reset.html")]
struct ResetPage {
    page: Page,
    username: String,
    form: FormState,
}

async fn reset_page(page: Page, form: FormState) -> PageResult {
    let account = passwords::check_reset(&mut page.app().db.read(), form.text("token")).await?;
    render(&ResetPage {
        page,
        username: account.username,
        form,
    })
}

#[get("/reset")]
async fn show_reset(page: Page) -> PageResult {
    reset_page(page.clone(), page.query().clone().into()).await
}

#[post("/reset")]
async fn reset(page: Page, form: Posted) -> PageResult {
    match passwords::reset(page.app(), form.parse::<PasswordReset>()?).await {
        Ok(session) => Ok(page.enter(&session, "").await?),
        Err(error) => reset_page(page.clone(), form.refused(&page, error)?).await,
    }
}

#[cfg(test)]
mod tests {
    use super::is_on_this_site;

    #[test]
    fn signing_in_never_leads_to_another_site() {
        assert!(is_on_this_site("/tasks/7?answer=a+b"));
        for path in [
            "",
            "https://example.org",
            "//example.org",
            "/\\example.org",
            "/\t/example.org",
            "/a\r\nb",
        ] {
            assert!(!is_on_this_site(path), "{path}");
        }
    }
}
