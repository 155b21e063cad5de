//! What the host's screen shows of a room, beside what its guests see.

use std::net::{IpAddr, SocketAddr};

use jogak_room::{Scoreboard, SeatId};
use jogak_session::Guess;
use serde::{Deserialize, Serialize};

use crate::{AfarInvite, Fault};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomNews {
    pub board: Scoreboard,
    /// The typed guesses that the host could accept. None while they might tell the host the place.
    pub refused: Vec<(SeatId, Guess)>,
    /// The players take turns at this device, and there is no network.
    pub is_passed: bool,
    /// When this changes, so does the [`Invite`].
    pub address: Option<SocketAddr>,
    /// Once the host has invited someone from afar.
    pub afar: Option<AfarInvite>,
    /// Why results are not being saved.
    pub trouble: Option<Fault>,
    /// Of whoever plays on this device.
    pub own_seat: Option<SeatId>,
    /// Changes whenever the host's own board must be fetched anew. `None` if there is none.
    pub own_board: Option<u32>,
    /// Changes whenever someone else may have changed that board.
    pub own_news: u32,
}

/// The ways in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    /// With the room's token. `qr` holds the same.
    pub url: String,
    pub qr: Qr,
    /// To be typed, with `code`.
    pub address: SocketAddr,
    pub code: String,
    /// Likeliest first.
    pub interfaces: Vec<Interface>,
}

/// A QR code, without the margin that a camera needs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qr {
    pub side: usize,
    /// The modules that are dark, by their numbers in reading order.
    pub dark: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interface {
    pub name: String,
    pub ip: IpAddr,
}
