//! `Idempotency-Key`: a POST sent again with the same key and token gets the first reply.
//!
//! A key is taken by the first change that its request commits, and stays taken whatever follows.
//! A request that is refused, or fails, before changing anything leaves its key free.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::body::{self, BoxBody, MessageBody};
use actix_web::dev::{Extensions, ServiceRequest, ServiceResponse};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use siembra_engine::{Language, Message};

use super::extract::Caller;
use super::problem;
use crate::app::App;
use crate::db::idempotency::{self, Claim};
use crate::error::{Error, Result};
use crate::http::{errors, request};
use crate::secret;

pub const HEADER: &str = "Idempotency-Key";
const PURPOSE: &str = "reply";

pub async fn once(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let key = request.headers().get(HEADER);
    let token = request::bearer_token(request.request());
    let (&Method::POST, Some(key), Some(token)) = (request.method(), key, token) else {
        return Ok(next.call(request).await?.map_into_boxed_body());
    };
    let stored = StoredReply {
        app: request::app(request.request()).clone(),
        secret: [token.as_bytes(), b" ", key.as_bytes()].concat(),
    };
    let claim = match stored.claim(&mut request).await {
        Ok(claim) => claim,
        Err(error) => return Ok(request.error_response(error)),
    };
    if let Some(earlier) = stored.earlier(&claim).await.transpose() {
        return Ok(request.into_response(earlier.unwrap_or_else(HttpResponse::from_error)));
    }
    let mut for_request = Extensions::new();
    for_request.insert(Data::new(stored.app.claiming(claim.clone())));
    request.add_data_container(Rc::new(for_request));
    let (request, response) = next.call(request).await?.map_into_boxed_body().into_parts();
    let response = if claim.is_held.load(Ordering::Relaxed) {
        let language = request::language(&request);
        stored.keep(&claim, response, language).await
    } else {
        // An identical request may have done the work meanwhile.
        let earlier = stored.earlier(&claim).await;
        earlier.map(|earlier| earlier.unwrap_or(response))
    };
    let response = response.unwrap_or_else(HttpResponse::from_error);
    Ok(ServiceResponse::new(request, response))
}

struct StoredReply {
    app: Data<App>,
    /// The token and the key. Neither is stored, so a copy of the database cannot decrypt a reply.
    secret: Vec<u8>,
}

impl StoredReply {
    async fn claim(&self, request: &mut ServiceRequest) -> Result<Arc<Claim>> {
        request.extract::<Caller>().await?;
        let body = request.extract::<Bytes>().await;
        let body = body.map_err(|error| errors::from_actix(&error))?;
        let uri = request.uri().to_string();
        let whole = [uri.as_bytes(), b" ", &self.secret, b" ", &body].concat();
        request.set_payload(body.into());
        Ok(Arc::new(Claim {
            key_hash: secret::hash(&self.secret),
            request_hash: secret::hash(whole),
            is_held: false.into(),
        }))
    }

    async fn earlier(&self, claim: &Claim) -> Result<Option<HttpResponse>> {
        for _ in 0..100 {
            let found = idempotency::earlier(&self.app.db, &claim.key_hash).await?;
            let Some(earlier) = found else {
                return Ok(None);
            };
            if earlier.request_hash != claim.request_hash {
                return Err(Error::invalid("idempotency_key_reused").at(HEADER));
            }
            if let Some(reply) = earlier.reply {
                let unreadable = || Error::internal("unreadable reply");
                return self.decrypt(&reply).ok_or_else(unreadable).map(Some);
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        Err(Error::conflict("already_received"))
    }

    async fn keep(
        &self,
        claim: &Claim,
        response: HttpResponse,
        language: Language,
    ) -> Result<HttpResponse> {
        if let Some(error) = response.error().map(errors::from_actix) {
            let repeat = problem::response(&for_a_repeat(error), language);
            self.record(claim, repeat).await?;
            return Ok(response);
        }
        self.record(claim, response).await
    }

    /// Stores a copy of the reply, and gives it back.
    async fn record(&self, claim: &Claim, response: HttpResponse) -> Result<HttpResponse> {
        let (head, body) = response.into_parts();
        let body = body::to_bytes(body).await.map_err(Error::internal)?;
        let record = async {
            let reply = [&head.status().as_u16().to_be_bytes()[..], &body].concat();
            let reply = secret::encrypt(PURPOSE, &self.secret, reply)?;
            idempotency::keep_reply(&self.app.db, &claim.key_hash, &reply).await
        };
        // The work is done, so its reply goes out even if no copy could be kept.
        if let Err(error) = record.await {
            tracing::warn!(%error, "a reply was not kept for its idempotency key");
        }
        Ok(head.set_body(BoxBody::new(body)))
    }

    fn decrypt(&self, encrypted: &str) -> Option<HttpResponse> {
        let reply = secret::decrypt(PURPOSE, &self.secret, encrypted)?;
        let (status, body) = reply.split_first_chunk()?;
        let status = StatusCode::from_u16(u16::from_be_bytes(*status)).ok()?;
        let media_type = if status.is_success() {
            "application/json"
        } else {
            problem::MEDIA_TYPE
        };
        let mut response = HttpResponse::build(status);
        Some(response.content_type(media_type).body(body.to_vec()))
    }
}

/// What to tell a repeat of a request that ended in an error after it had changed something.
/// Repeating a 5xx would have the client try for ever.
fn for_a_repeat(error: Error) -> Error {
    if error.is_servers_fault() {
        Error::conflict("already_received").saying(Message::new("error-failed-after-change"))
    } else {
        error
    }
}
