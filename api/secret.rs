//! Random tokens, their hashes, signatures and encryption.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD as BASE64};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::digest::{SHA256, digest};
use ring::hmac;

use crate::error::{Error, Result};

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

/// A token has only letters and digits, so that a double click selects all of it and no command
/// mistakes it for a flag.
pub fn token() -> String {
    random::<24>()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// What is stored in place of a token. Tokens are random, so a fast hash with no salt is enough.
pub fn hash(token: impl AsRef<[u8]>) -> String {
    BASE64.encode(digest(&SHA256, token.as_ref()))
}

/// Encrypts with a key derived from `secret`, which must contain a random token.
pub fn encrypt(purpose: &str, secret: &[u8], mut bytes: Vec<u8>) -> Result<String> {
    let nonce = random::<NONCE_LEN>();
    cipher(purpose, secret)
        .seal_in_place_append_tag(
            Nonce::assume_unique_for_key(nonce),
            Aad::empty(),
            &mut bytes,
        )
        .map_err(Error::internal)?;
    Ok(STANDARD.encode([&nonce[..], &bytes].concat()))
}

pub fn decrypt(purpose: &str, secret: &[u8], encrypted: &str) -> Option<Vec<u8>> {
    let mut bytes = STANDARD.decode(encrypted).ok()?;
    let (nonce, sealed) = bytes.split_first_chunk_mut()?;
    let nonce = Nonce::assume_unique_for_key(*nonce);
    let plain = cipher(purpose, secret).open_in_place(nonce, Aad::empty(), sealed);
    Some(plain.ok()?.to_vec())
}

fn cipher(purpose: &str, secret: &[u8]) -> LessSafeKey {
    let key = digest(&SHA256, &[purpose.as_bytes(), b" ", secret].concat());
    LessSafeKey::new(
        UnboundKey::new(&CHACHA20_POLY1305, key.as_ref()).expect("the key has 32 bytes"),
    )
}

/// The site's own key. It lives in the database, so every instance has the same one.
#[derive(Clone)]
pub struct SiteKey(hmac::Key);

impl SiteKey {
    pub fn new(secret: &str) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()))
    }

    /// `purpose` is signed too, so that a signature made for one use is not valid for another.
    pub fn sign(&self, purpose: &str, text: &str) -> String {
        BASE64.encode(hmac::sign(&self.0, &with_purpose(purpose, text)))
    }

    pub fn verify(&self, purpose: &str, text: &str, signature: &str) -> bool {
        let is_right =
            |tag: Vec<u8>| hmac::verify(&self.0, &with_purpose(purpose, text), &tag).is_ok();
        BASE64.decode(signature).is_ok_and(is_right)
    }

    /// Joins the text and its signature, for a URL or a cookie. Anyone can still read the text.
    pub fn seal(&self, purpose: &str, text: &str) -> String {
        format!("{}.{}", BASE64.encode(text), self.sign(purpose, text))
    }

    /// Gives back the text, if this site sealed it for this purpose.
    pub fn unseal(&self, purpose: &str, sealed: &str) -> Option<String> {
        let (text, signature) = sealed.split_once('.')?;
        let text = String::from_utf8(BASE64.decode(text).ok()?).ok()?;
        self.verify(purpose, &text, signature).then_some(text)
    }
}

fn with_purpose(purpose: &str, text: &str) -> Vec<u8> {
    format!("{purpose}\0{text}").into_bytes()
}

#[cfg(test)]
mod tests {
    /// Browsers hold signed cookies and forms across an upgrade, so the format must not change.
    #[test]
    fn sealed_text_keeps_its_format_and_is_valid_for_one_purpose() {
        let key = super::SiteKey::new("key");
        let sealed = "QW5h.LbMpapMq9d9dEMdJDJPoIon067wIDrw5T8PZiMmKZIY";
        assert_eq!(key.seal("form", "Ana"), sealed);
        assert_eq!(key.unseal("form", sealed).as_deref(), Some("Ana"));
        assert_eq!(key.unseal("demo", sealed), None);
    }
}
