//! What a relay itself reads and writes, and the sizes that both it and its clients keep to.

use std::time::Duration;

/// A share is kept this long from its upload, and its results go with it.
pub const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
pub const MAX_SHARE_BYTES: usize = 32_000_000;
pub const MAX_RESULT_BYTES: usize = 256_000;
/// For one share.
pub const MAX_RESULTS: usize = 500;
/// In one list of them.
pub const RESULTS_AT_A_TIME: usize = 20;
/// Of a guest's WebSocket message, either way. The host's have a header beside it.
pub const MAX_FRAME_BYTES: usize = 32 * 1024;

/// The relay's random name for one connection of one guest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub u64);

/// A binary message on the host's socket, either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HostFrame<'a> {
    /// From that guest, or for them.
    Data(GuestId, &'a [u8]),
    /// That guest has left, or is to be disconnected once they have had what was sent before.
    End(GuestId),
}

impl<'a> HostFrame<'a> {
    pub const HEADER_BYTES: usize = 9;

    pub fn to_bytes(self) -> Vec<u8> {
        let (kind, guest, data) = match self {
            Self::Data(guest, data) => (0, guest, data),
            Self::End(guest) => (1, guest, &[][..]),
        };
        [&[kind][..], &guest.0.to_le_bytes(), data].concat()
    }

    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (kind, rest) = bytes.split_first()?;
        let (guest, data) = rest.split_first_chunk().map(|(id, data)| (GuestId(u64::from_le_bytes(*id)), data))?;
        match (kind, data.len()) {
            (0, ..=MAX_FRAME_BYTES) => Some(Self::Data(guest, data)),
            (1, 0) => Some(Self::End(guest)),
            _ => None,
        }
    }
}

/// One entry of the body that lists a share's results: its length in four bytes, and then itself.
pub fn list_entry(result: &[u8]) -> Vec<u8> {
    [&(result.len() as u32).to_le_bytes()[..], result].concat()
}

/// It ends at an entry that is cut off.
pub fn list_entries(mut list: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = list.split_first_chunk()?;
        list = rest;
        list.split_off(..u32::from_le_bytes(*length) as usize)
    })
    .fuse()
}
