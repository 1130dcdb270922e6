//! Random tokens, their hashes, signatures and encryption.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD as BASE64};
use hmac::{Hmac, KeyInit, Mac};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

/// Letters and digits only, so that a double click selects it and no shell takes it for a flag.
pub fn token() -> String {
    random::<24>()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// What is stored in place of a token. Tokens are random, so they need neither salt nor slowness.
pub fn hash(token: impl AsRef<[u8]>) -> String {
    BASE64.encode(Sha256::digest(token))
}

/// Text that only the holder of `secret` can read. `secret` must hold a random token.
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
    let key = Sha256::digest([purpose.as_bytes(), b" ", secret].concat());
    LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &key).expect("the key has 32 bytes"))
}

/// The site's own key. It lives in the database, so every instance has the same one.
#[derive(Clone)]
pub struct SiteKey(Hmac<Sha256>);

impl SiteKey {
    pub fn new(secret: &str) -> Self {
        Self(Hmac::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length"))
    }

    /// `purpose` keeps a signature made for one use from passing for another.
    pub fn sign(&self, purpose: &str, text: &str) -> String {
        BASE64.encode(self.mac(purpose, text).finalize().into_bytes())
    }

    pub fn verify(&self, purpose: &str, text: &str, signature: &str) -> bool {
        BASE64
            .decode(signature)
            .is_ok_and(|tag| self.mac(purpose, text).verify_slice(&tag).is_ok())
    }

    /// Text that anyone can read and only this site can have written, safe in a URL.
    pub fn seal(&self, purpose: &str, text: &str) -> String {
        format!("{}.{}", BASE64.encode(text), self.sign(purpose, text))
    }

    pub fn unseal(&self, purpose: &str, sealed: &str) -> Option<String> {
        let (text, signature) = sealed.split_once('.')?;
        let text = String::from_utf8(BASE64.decode(text).ok()?).ok()?;
        self.verify(purpose, &text, signature).then_some(text)
    }

    fn mac(&self, purpose: &str, text: &str) -> Hmac<Sha256> {
        self.0
            .clone()
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(text)
    }
}
