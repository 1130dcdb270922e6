//! Slows guessing without locking out a class that shares one address.
//!
//! Counts live in the database, so every instance sees them.

use std::net::IpAddr;

use actix_web::http::StatusCode;
use jiff::SignedDuration;

use crate::app::App;
use crate::auth::secret;
use crate::error::{Error, Result};
use crate::store::{Db, sessions};
use crate::time::Time;

/// Whose wrong tries are counted together: those of an address or, so that a flood from a school's
/// address leaves them alone, those of the browsers on which one person was the last to sign in.
pub struct Origin {
    pub address: Option<IpAddr>,
    /// That person's [`mark`].
    pub known: Option<String>,
}

/// Stands for a person without telling who they are.
pub fn mark(app: &App, holder_id: &str) -> String {
    app.key.sign("holder", holder_id)
}

impl Origin {
    pub fn at(address: Option<IpAddr>) -> Self {
        Self {
            address,
            known: None,
        }
    }

    pub fn signed_in_as(app: &App, holder_id: &str) -> Self {
        Self {
            address: None,
            known: Some(mark(app, holder_id)),
        }
    }

    /// A browser earns nothing towards guessing someone else's password.
    pub fn for_account(&self, app: &App, account_id: Option<&str>) -> Self {
        let own = account_id.map(|id| mark(app, id));
        Self {
            address: self.address,
            known: own.filter(|own| Some(own) == self.known.as_ref()),
        }
    }
}

struct Limit {
    failures: i64,
    minutes: i64,
}

const NAME_FROM_ADDRESS: Limit = Limit {
    failures: 10,
    minutes: 5,
};
/// Higher, so that a pupil cannot lock the teacher out from home.
const NAME_FROM_ANYWHERE: Limit = Limit {
    failures: 100,
    minutes: 15,
};
/// Against trying one password on every name.
const PASSWORDS_FROM_ADDRESS: Limit = Limit {
    failures: 500,
    minutes: 5,
};
/// Far above what a school mistypes. At this rate, one of 100,000 codes is found in 50 years.
const CODES_FROM_ADDRESS: Limit = Limit {
    failures: 5000,
    minutes: 1,
};
/// Past this a wrong code is told to slow down, while a right one still gets in.
const CODES_BEFORE_WARNING: i64 = 300;

impl Limit {
    fn start(&self) -> Time {
        Time::now().plus(-SignedDuration::from_mins(self.minutes))
    }

    fn refusal(&self) -> Error {
        Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_guesses").with("minutes", self.minutes)
    }

    async fn check(&self, db: &mut Db, subject: &str) -> Result<()> {
        let failures = sessions::failures(db, subject, self.start()).await?;
        if failures >= self.failures {
            Err(self.refusal())
        } else {
            Ok(())
        }
    }
}

/// Counts the guess before it is checked, so that many sent at once cannot all slip through.
pub async fn password_guess(app: &App, username_key: &str, from: &Origin) -> Result<()> {
    let name = name_subject(username_key);
    let mut limits = vec![(format!("{name}{}", network(from)), NAME_FROM_ADDRESS)];
    if from.known.is_none() {
        limits.push((name, NAME_FROM_ANYWHERE));
    }
    PASSWORDS_FROM_ADDRESS
        .check(&mut app.db.read(), &password_subject(from))
        .await?;
    for (subject, limit) in &limits {
        limit.check(&mut app.db.read(), subject).await?;
    }
    let mut tx = app.db.write().await?;
    for (subject, limit) in &limits {
        if sessions::count_failure(&mut tx, subject, limit.start()).await? > limit.failures {
            return Err(limit.refusal());
        }
    }
    tx.commit().await
}

pub async fn wrong_password(app: &App, from: &Origin) -> Result<()> {
    let mut tx = app.db.write().await?;
    let start = PASSWORDS_FROM_ADDRESS.start();
    sessions::count_failure(&mut tx, &password_subject(from), start).await?;
    tx.commit().await
}

pub async fn forgive(db: &mut Db, username_key: &str) -> Result<()> {
    sessions::forgive(db, &name_subject(username_key))
        .await
        .map(drop)
}

pub async fn before_code(app: &App, from: &Origin) -> Result<()> {
    CODES_FROM_ADDRESS
        .check(&mut app.db.read(), &code_subject(from))
        .await
}

pub async fn wrong_code(app: &App, from: &Origin) -> Result<()> {
    let mut tx = app.db.write().await?;
    let start = CODES_FROM_ADDRESS.start();
    let failures = sessions::count_failure(&mut tx, &code_subject(from), start).await?;
    tx.commit().await?;
    if failures > CODES_BEFORE_WARNING {
        return Err(
            Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_wrong_codes").at("login_code"),
        );
    }
    Ok(())
}

/// Hashed, because people type their password into the wrong box.
fn name_subject(username_key: &str) -> String {
    format!("name {} ", secret::hash(username_key))
}

fn password_subject(from: &Origin) -> String {
    format!("password {}", network(from))
}

fn code_subject(from: &Origin) -> String {
    format!("code {}", network(from))
}

/// One IPv6 subscriber holds a whole /64.
fn network(from: &Origin) -> String {
    if let Some(mark) = &from.known {
        return format!("known {mark}");
    }
    match from.address.map(|address| address.to_canonical()) {
        Some(IpAddr::V4(address)) => address.to_string(),
        Some(IpAddr::V6(address)) => format!("{:x}", address.to_bits() >> 64),
        None => "unknown".into(),
    }
}
