use jogak_relay_protocol::{Key, Link, LinkKind, Token};

use crate::RelayAddress;

/// A link as its maker holds it.
#[derive(Clone, PartialEq, Eq)]
pub struct OwnedLink {
    pub relay: RelayAddress,
    pub link: Link,
    pub token: Token,
}

impl OwnedLink {
    pub fn random(relay: RelayAddress, kind: LinkKind) -> Self {
        Self::new(relay, kind, Token(rand::random()), Key(rand::random()))
    }

    pub fn new(relay: RelayAddress, kind: LinkKind, token: Token, key: Key) -> Self {
        Self { relay, link: Link { kind, id: token.id(), key }, token }
    }

    /// What is sent to friends.
    pub fn url(&self) -> String {
        format!("{}#{}", self.relay, self.link)
    }

    pub(crate) fn authorization(&self) -> String {
        format!("Bearer {}", self.token)
    }
}
