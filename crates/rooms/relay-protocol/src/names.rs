//! The three values behind a link. Each is 16 bytes, and 22 characters as text.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use crate::Broken;

/// What a relay calls a share or a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub [u8; 16]);

/// The random secret of whoever made a link. It is shown to the relay, and is in no link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(pub [u8; 16]);

/// The random secret that opens the seals. It is after the `#` of a link, and never reaches the relay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(pub [u8; 16]);

impl Token {
    /// A relay therefore knows an owner without storing anything, and nobody can take an id first.
    pub fn id(&self) -> Id {
        let digest = Sha256::new_with_prefix("jogak relay id").chain_update(self.0).finalize();
        Id(std::array::from_fn(|index| digest[index]))
    }
}

macro_rules! as_text {
    ($($name:ident),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&BASE64_URL_SAFE_NO_PAD.encode(self.0))
            }
        }

        impl FromStr for $name {
            type Err = Broken;

            fn from_str(text: &str) -> Result<Self, Broken> {
                BASE64_URL_SAFE_NO_PAD.decode(text).ok().and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or(Broken)
            }
        }
    )*};
}

as_text!(Id, Token, Key);
