//! One visit to a provider: leaving for it, coming back, and choosing whom to sign in as.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::admission::{self, Arrival};
use super::claims;
use super::protocol::{Callback, Flow};
use super::refusal::{self, Cause, Stop};
use super::store::{self, Place};
use super::ticket::{self, Ticket};
use crate::app::App;
use crate::classes::invitations;
use crate::db;
use crate::error::{Error, ErrorKind, Result};
use crate::id::{ClassId, ProviderId, SessionId, SignOnLinkId};
use crate::identity::actor::{Actor, Credential, Who};
use crate::identity::passwords;
use crate::identity::sessions::Session;
use crate::identity::store::accounts;
use crate::identity::store::links::{self, SignOnLink};
use crate::identity::store::providers::{self, Provider};
use crate::identity::throttle::{self, Requester};

/// With neither `invitation_token` nor `link`, it signs in.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSignOn {
    pub provider_id: ProviderId,
    /// Accepts this invitation, with a new account if the person needs one.
    pub invitation_token: Option<String>,
    /// Links the person to the caller, who must finish with the same session. An API token cannot.
    pub link: Option<bool>,
    /// Needed to link an account that has a password.
    pub current_password: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct BegunSignOn {
    pub provider_name: String,
    /// Where to send the browser.
    pub url: String,
    /// Keep it secret, and finish with it within 15 minutes.
    pub ticket: String,
}

#[derive(Serialize, Deserialize)]
enum Purpose {
    SignIn,
    /// With an invitation's token.
    Join(String),
    /// To whoever has this session.
    Link(SessionId),
}

/// What a ticket holds once the provider has vouched for someone who has a choice to make.
#[derive(Serialize, Deserialize)]
struct Vouched {
    subject: String,
}

pub async fn begin(app: &App, actor: Option<&Actor>, new: NewSignOn) -> Result<BegunSignOn> {
    let is_linking = new.link == Some(true);
    let purpose = match (new.invitation_token, is_linking) {
        (None, false) => Purpose::SignIn,
        (None, true) => {
            let actor = actor.ok_or_else(Error::sign_in_required)?;
            let password = new.current_password.as_deref().unwrap_or_default();
            require_owner(app, actor, password).await?;
            Purpose::Link(actor.session_id.clone())
        }
        (Some(token), false) => {
            invitations::look_up(app, &token).await?;
            Purpose::Join(token.trim().to_owned())
        }
        (Some(_), true) => return Err(Error::of_field("invalid_field", "link")),
    };
    let provider = &provider(app, &new.provider_id).await?;
    let ticket = Ticket::new(new.provider_id, purpose);
    let flow = Flow {
        app,
        provider,
        state: &ticket.state,
    };
    Ok(BegunSignOn {
        provider_name: provider.name.clone(),
        url: flow.authorization_url()?,
        ticket: ticket.seal(app)?,
    })
}

/// A link outlives the token or session that made it, so holding one of those is not enough.
async fn require_owner(app: &App, actor: &Actor, password: &str) -> Result<()> {
    let Who::Account { id, .. } = &actor.who else {
        return Ok(());
    };
    if let Credential::ApiToken { .. } = actor.credential {
        return Err(Error::forbidden("sign_on_needs_session"));
    }
    let account = accounts::by_id(&mut *app.db.read().await?, id).await?;
    passwords::confirm(app, &account, password).await
}

async fn provider(app: &App, id: &ProviderId) -> Result<Provider> {
    let found = providers::by_id(&mut *app.db.read().await?, id).await;
    found.map_err(|error| match error.kind {
        ErrorKind::NotFound => Error::invalid("sign_on_no_provider").at("provider_id"),
        _ => error,
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignOnReturn {
    pub ticket: String,
    /// The whole address to which the provider sent the browser back.
    pub callback_url: String,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum SignOnOutcome {
    SignedIn {
        session: Session,
    },
    Joined {
        session: Session,
        /// Null after an invitation to the site alone.
        class_id: Option<ClassId>,
    },
    Linked {
        link: SignOnLink,
    },
    /// They are a pupil in several classes, or a pupil with an account as well.
    MustChoose {
        choices: Vec<Place>,
        /// A new one, to send with the choice.
        ticket: String,
    },
}

pub async fn finish(
    app: &App,
    actor: Option<&Actor>,
    sent: SignOnReturn,
    address: Option<IpAddr>,
) -> Result<SignOnOutcome> {
    let ticket = Ticket::<Purpose>::open(app, &sent.ticket)?;
    let callback = Callback::read(&sent.callback_url)?;
    if callback.parameter("state") != ticket.state {
        return Err(ticket::refused("the state is not this browser's"));
    }
    let provider = provider(app, &ticket.provider_id).await?;
    // The ticket is spent before the provider is called, whatever comes of that.
    let mut tx = app.db.write().await?;
    throttle::sign_on(&mut tx, &Requester::at(address)).await?;
    ticket.spend(&mut tx).await?;
    db::commit(tx).await?;
    match arrive(app, actor, &provider, &ticket, &callback).await {
        Ok(outcome) => Ok(outcome),
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::Refused(cause, detail)) => {
            let code = callback.parameter("code");
            let detail = refusal::printable(&detail, &[&provider.client_secret, &code]);
            record(app, &provider, cause, &detail).await?;
            let error = cause.error().with("provider", provider.name);
            Err(error.with("domains", provider.domains.0.join(", ")))
        }
    }
}

async fn arrive(
    app: &App,
    actor: Option<&Actor>,
    provider: &Provider,
    ticket: &Ticket<Purpose>,
    callback: &Callback,
) -> Result<SignOnOutcome, Stop> {
    let flow = Flow {
        app,
        provider,
        state: &ticket.state,
    };
    let identity = &flow.identify(callback).await?;
    claims::check_domain(&provider.domains.0, identity)?;
    let arrival = Arrival { provider, identity };
    let mut tx = app.db.write().await?;
    let outcome = match &ticket.holds {
        Purpose::SignIn => match arrival.sign_in(&mut tx).await?.as_slice() {
            [place] => SignOnOutcome::SignedIn {
                session: admission::enter(&mut tx, place).await?,
            },
            several => {
                let subject = identity.subject.clone();
                SignOnOutcome::MustChoose {
                    choices: several.to_vec(),
                    ticket: Ticket::new(provider.id.clone(), Vouched { subject }).seal(app)?,
                }
            }
        },
        Purpose::Join(token) => {
            let (session, class_id) = arrival.join(&mut tx, token).await?;
            SignOnOutcome::Joined { session, class_id }
        }
        Purpose::Link(session_id) => {
            let asker = actor.filter(|actor| actor.session_id == *session_id);
            let asker = asker.ok_or_else(|| ticket::refused("whoever asked has signed out"))?;
            let id = arrival.link_to(&mut tx, asker).await?;
            let link = links::by_id(&mut tx, &id).await?;
            SignOnOutcome::Linked { link }
        }
    };
    app.commit(tx).await?;
    Ok(outcome)
}

async fn record(app: &App, provider: &Provider, cause: Cause, detail: &str) -> Result<()> {
    let name = provider.name.as_str();
    tracing::warn!(
        provider = name,
        cause = cause.as_str(),
        detail,
        "sign-on refused"
    );
    let mut tx = app.db.write().await?;
    store::add_refusal(&mut tx, &provider.id, cause, detail).await?;
    db::commit(tx).await
}

/// Whom the holder of a ticket from [`SignOnOutcome::MustChoose`] may sign in as.
pub async fn choices(app: &App, sealed: &str) -> Result<Vec<Place>> {
    let ticket = Ticket::<Vouched>::open(app, sealed)?;
    let db = &mut app.db.read().await?;
    admission::choices_of(db, &ticket.provider_id, &ticket.holds.subject).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignOnChosen {
    /// The one that came with the choices.
    pub ticket: String,
    pub link_id: SignOnLinkId,
}

pub async fn choose(app: &App, chosen: SignOnChosen) -> Result<Session> {
    let ticket = Ticket::<Vouched>::open(app, &chosen.ticket)?;
    let mut tx = app.db.write().await?;
    ticket.spend(&mut tx).await?;
    let all = admission::choices_of(&mut tx, &ticket.provider_id, &ticket.holds.subject).await?;
    let place = all.iter().find(|place| place.link_id == chosen.link_id);
    let place = place.ok_or_else(|| Error::of_field("invalid_field", "link_id"))?;
    let session = admission::enter(&mut tx, place).await?;
    app.commit(tx).await?;
    Ok(session)
}
