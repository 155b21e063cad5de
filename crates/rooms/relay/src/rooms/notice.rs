//! What seats say to each other over the bus.

use std::fmt;

use jogak_relay_protocol::{Id, wire::GuestId};

/// Whom a notice is for. As text, it is a NATS subject.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    Host(Id),
    AllGuests(Id),
    Guest(Id, GuestId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Notice<'a> {
    Data(GuestId, &'a [u8]),
    End(GuestId),
    /// A relay that is killed cannot say that its guests have left, so one that lives keeps saying that they have not.
    Present(GuestId),
    /// With a random number for that connection.
    HostArrived(u64),
}

impl<'a> Notice<'a> {
    pub fn to_bytes(self) -> Vec<u8> {
        let (kind, number, data): (u8, u64, &[u8]) = match self {
            Self::Data(guest, data) => (0, guest.0, data),
            Self::End(guest) => (1, guest.0, &[]),
            Self::Present(guest) => (2, guest.0, &[]),
            Self::HostArrived(connection) => (3, connection, &[]),
        };
        [&[kind][..], &number.to_le_bytes(), data].concat()
    }

    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (kind, rest) = bytes.split_first()?;
        let (number, data) = rest.split_first_chunk().map(|(number, data)| (u64::from_le_bytes(*number), data))?;
        match kind {
            0 => Some(Self::Data(GuestId(number), data)),
            1 => Some(Self::End(GuestId(number))),
            2 => Some(Self::Present(GuestId(number))),
            3 => Some(Self::HostArrived(number)),
            _ => None,
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Host(room) => write!(f, "jogak.rooms.{room}.host"),
            Self::AllGuests(room) => write!(f, "jogak.rooms.{room}.guests"),
            Self::Guest(room, guest) => write!(f, "jogak.rooms.{room}.guest.{:x}", guest.0),
        }
    }
}
