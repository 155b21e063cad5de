//! Play with people who are far away.

use jogak_puzzle::{ItemId, Label};
use jogak_session::{Look, Outcome};
use serde::{Deserialize, Serialize};

/// A link that can still be played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SentLink {
    pub id: String,
    pub item: ItemId,
    pub title: Label,
    pub url: String,
    pub days_left: u64,
}

/// One game that a friend has sent back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FriendResult {
    pub name: String,
    pub look: Look,
    pub title: Label,
    pub outcome: Outcome,
    /// Otherwise it was in the table already.
    pub is_new: bool,
}

/// A room's way in from afar.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AfarInvite {
    pub url: String,
    /// The host has the relay on the line.
    pub is_connected: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RelayFault {
    NotSet,
    BadAddress,
    NotHttps,
    /// Something else answers at that address.
    NotARelay,
    Unreachable {
        detail: String,
    },
    /// Past its limit on rate or connections.
    Busy,
    /// Past its limit on disk.
    Full,
    TooLarge {
        limit_megabytes: usize,
    },
}
