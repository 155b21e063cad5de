//! XChaCha20-Poly1305 over what a relay keeps.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use hkdf::Hkdf;
use sha2::Sha256;

use crate::Link;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("it was altered, repeated or cut off, or belongs to another link")]
pub struct Broken;

/// Each kind has a key of its own, so that none can be passed off as another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sealed {
    Share,
    Result,
}

impl Link {
    /// `nonce` must be random.
    pub fn seal(&self, kind: Sealed, nonce: [u8; 24], plain: &[u8]) -> Vec<u8> {
        [&nonce[..], &encrypt(&self.cipher(kind.purpose(), &[]), nonce, plain)].concat()
    }

    pub fn open(&self, kind: Sealed, sealed: &[u8]) -> Result<Vec<u8>, Broken> {
        let (nonce, body) = sealed.split_first_chunk().ok_or(Broken)?;
        decrypt(&self.cipher(kind.purpose(), &[]), *nonce, body)
    }

    pub(crate) fn cipher(&self, purpose: &str, context: &[u8]) -> XChaCha20Poly1305 {
        let mut key = [0; 32];
        let derived = Hkdf::<Sha256>::new(Some(&self.id.0), &self.key.0)
            .expand_multi_info(&[purpose.as_bytes(), context], &mut key);
        derived.expect("HKDF gives up to 8,160 bytes");
        XChaCha20Poly1305::new(&key.into())
    }
}

impl Sealed {
    fn purpose(self) -> &'static str {
        match self {
            Self::Share => "jogak 1 share",
            Self::Result => "jogak 1 result",
        }
    }
}

pub(crate) fn encrypt(cipher: &XChaCha20Poly1305, nonce: [u8; 24], plain: &[u8]) -> Vec<u8> {
    cipher.encrypt(&nonce.into(), plain).expect("the cipher takes up to 256 GB")
}

pub(crate) fn decrypt(cipher: &XChaCha20Poly1305, nonce: [u8; 24], sealed: &[u8]) -> Result<Vec<u8>, Broken> {
    cipher.decrypt(&nonce.into(), sealed).map_err(|_| Broken)
}
