//! Files that never change while the program runs: the book's, and the pages' styles and scripts.

use std::io::Write;
use std::sync::OnceLock;

use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, AcceptEncoding, ContentEncoding, Encoding, EntityTag, Header, HeaderValue, IfNoneMatch,
};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;

pub struct Fixed {
    media_type: &'static str,
    edition: EntityTag,
    plain: Bytes,
    /// Made when it is first asked for, which costs far more than sending it.
    zipped: OnceLock<Option<Bytes>>,
}

#[derive(Clone, Copy)]
pub enum Keep {
    /// Its address changes with its contents.
    ForEver,
    WhileUnchanged,
}

impl Fixed {
    pub fn new(name: &str, edition: &str, contents: Bytes) -> Self {
        Self {
            media_type: match name.rsplit_once('.') {
                Some((_, "svg")) => "image/svg+xml",
                Some((_, "css")) => "text/css; charset=utf-8",
                Some((_, "js")) => "text/javascript; charset=utf-8",
                _ => "text/html; charset=utf-8",
            },
            edition: EntityTag::new_weak(edition.to_owned()),
            plain: contents,
            zipped: OnceLock::new(),
        }
    }

    pub fn reply(&self, request: &HttpRequest, keep: Keep) -> HttpResponse {
        let keep = match keep {
            Keep::ForEver => "public, max-age=31536000, immutable",
            Keep::WhileUnchanged => "no-cache",
        };
        let mut response = HttpResponse::Ok();
        response
            .insert_header(header::ETag(self.edition.clone()))
            .insert_header((header::CACHE_CONTROL, HeaderValue::from_static(keep)))
            .insert_header((header::VARY, HeaderValue::from_static("accept-encoding")));
        if let Ok(IfNoneMatch::Items(held)) = IfNoneMatch::parse(request)
            && held.iter().any(|tag| tag.weak_eq(&self.edition))
        {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
        response.content_type(HeaderValue::from_static(self.media_type));
        let zipped = || self.zipped.get_or_init(|| zip(&self.plain)).clone();
        match accepts_gzip(request).then(zipped).flatten() {
            Some(zipped) => response.insert_header(ContentEncoding::Gzip).body(zipped),
            None => response.body(self.plain.clone()),
        }
    }
}

fn accepts_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let chosen = AcceptEncoding::parse(request).map(|asked| asked.negotiate(offered.iter()));
    matches!(chosen, Ok(Some(encoding)) if encoding == Encoding::gzip())
}

fn zip(plain: &[u8]) -> Option<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(plain).ok()?;
    Some(encoder.finish().ok()?.into())
}
