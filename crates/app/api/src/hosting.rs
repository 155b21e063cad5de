//! What the host's screen shows of a room, beside what its guests see.

use std::net::{IpAddr, SocketAddr};

use jogak_nonogram::Board;
use jogak_room::Scoreboard;
use serde::{Deserialize, Serialize};

use crate::Fault;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomNews {
    pub board: Scoreboard,
    /// When this changes, so does the [`Invite`].
    pub address: Option<SocketAddr>,
    /// Why results are not being saved.
    pub trouble: Option<Fault>,
    pub is_host_seated: bool,
    /// Changes whenever the host's own board must be fetched anew. `None` if there is none.
    pub own_board: Option<u32>,
}

/// The ways in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    /// With the room's token. `qr` holds the same.
    pub url: String,
    pub qr: Board,
    /// To be typed, with `code`.
    pub address: SocketAddr,
    pub code: String,
    /// Likeliest first.
    pub interfaces: Vec<Interface>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interface {
    pub name: String,
    pub ip: IpAddr,
}
