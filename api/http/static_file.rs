//! Files that never change while the program runs: the book's, and the pages' styles and scripts.

use std::io::Write;
use std::sync::OnceLock;

use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, AcceptEncoding, ContentEncoding, Encoding, EntityTag, Header, IfNoneMatch,
};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;

pub struct StaticFile {
    media_type: String,
    etag: EntityTag,
    plain: Bytes,
    /// Compressing costs far more than sending, so it is done once, on the first request.
    zipped: OnceLock<Option<Bytes>>,
}

impl StaticFile {
    pub fn new(name: &str, version: &str, contents: Bytes) -> Self {
        let media_type = mime_guess::from_path(name).first_or_octet_stream();
        let is_text = media_type.type_() == mime_guess::mime::TEXT;
        let charset = if is_text { "; charset=utf-8" } else { "" };
        Self {
            media_type: format!("{media_type}{charset}"),
            etag: EntityTag::new_weak(version.to_owned()),
            plain: contents,
            zipped: OnceLock::new(),
        }
    }

    /// `is_versioned` says that the address changes whenever the contents do, so that a browser may
    /// keep the file for ever. Otherwise the browser must ask each time whether it has changed.
    pub fn reply(&self, request: &HttpRequest, is_versioned: bool) -> HttpResponse {
        let caching = if is_versioned {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        let mut response = HttpResponse::Ok();
        response
            .insert_header(header::ETag(self.etag.clone()))
            .insert_header((header::CACHE_CONTROL, caching))
            .insert_header((header::VARY, "accept-encoding"));
        if let Ok(IfNoneMatch::Items(held)) = IfNoneMatch::parse(request)
            && held.iter().any(|tag| tag.weak_eq(&self.etag))
        {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
        response.content_type(self.media_type.as_str());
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
