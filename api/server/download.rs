//! Replies that a browser saves as a file.

use actix_web::HttpResponse;
use actix_web::http::header::{
    self, Charset, ContentDisposition, DispositionParam, DispositionType, ExtendedValue,
};

use crate::roster::fold;
use crate::service::marks::files::File;

/// Names those left out of the file, as a query string would: `name=Ana+Gil&name=…`.
pub const LEFT_OUT: &str = "Siembra-Left-Out";
/// Names, in the same way, those who are in the file with no id.
pub const UNIDENTIFIED: &str = "Siembra-Unidentified";
/// Proxies refuse long headers, so the rest are only counted, as `more=12`.
const LEFT_OUT_BYTES: usize = 2000;

pub fn download(file: File) -> HttpResponse {
    let safe = |c: char| {
        if c.is_alphanumeric() || " .()-".contains(c) {
            c
        } else {
            '_'
        }
    };
    let name: String = file.name.chars().map(safe).collect();
    let ascii = fold(&name).replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-");
    let exact = ExtendedValue {
        charset: Charset::Ext("UTF-8".into()),
        language_tag: None,
        value: name.into_bytes(),
    };
    let mut reply = HttpResponse::Ok();
    reply
        .insert_header((header::CONTENT_TYPE, file.media_type))
        .insert_header(ContentDisposition {
            disposition: DispositionType::Attachment,
            parameters: vec![
                DispositionParam::Filename(ascii),
                DispositionParam::FilenameExt(exact),
            ],
        });
    for (header, names) in [
        (LEFT_OUT, &file.left_out),
        (UNIDENTIFIED, &file.unidentified),
    ] {
        if !names.is_empty() {
            reply.insert_header((header, listed(names)));
        }
    }
    reply.body(file.bytes)
}

fn listed(names: &[String]) -> String {
    let mut pairs = Vec::new();
    let mut length = 0;
    for name in names {
        let pair = format!(
            "name={}",
            String::from_iter(url::form_urlencoded::byte_serialize(name.as_bytes()))
        );
        length += pair.len() + 1;
        if length > LEFT_OUT_BYTES {
            pairs.push(format!("more={}", names.len() - pairs.len()));
            break;
        }
        pairs.push(pair);
    }
    pairs.join("&")
}
