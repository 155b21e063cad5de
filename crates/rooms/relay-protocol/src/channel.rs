//! One connection between a room's host and a distant guest.
//!
//! Each end first sends a random [`Hello`]. The keys come from both, and each frame's nonce is its number, so a
//! frame opens only once, in its place, on its own connection.

use std::mem;

use chacha20poly1305::XChaCha20Poly1305;

use crate::{
    Broken, Link,
    seal::{decrypt, encrypt},
    wire::MAX_FRAME_BYTES,
};

/// Above a picture and the longest log.
pub const MAX_CHANNEL_MESSAGE_BYTES: usize = 4 * 1024 * 1024;
/// A frame also has the byte that says whether more follow, and the tag.
const PIECE_BYTES: usize = MAX_FRAME_BYTES - 17;

pub type Hello = [u8; 16];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Host,
    Guest,
}

pub struct Channel {
    out: Direction,
    incoming: Direction,
    unfinished: Vec<u8>,
    limit: usize,
}

struct Direction {
    cipher: XChaCha20Poly1305,
    frames: u64,
}

impl Channel {
    /// It takes messages of up to `limit` bytes.
    pub fn new(link: &Link, side: Side, guests: Hello, hosts: Hello, limit: usize) -> Self {
        let [to_guest, to_host] = ["jogak 1 to guest", "jogak 1 to host"]
            .map(|purpose| Direction { cipher: link.cipher(purpose, &[guests, hosts].concat()), frames: 0 });
        let (out, incoming) = if side == Side::Host { (to_guest, to_host) } else { (to_host, to_guest) };
        Self { out, incoming, unfinished: Vec::new(), limit }
    }

    /// The frames must be sent in this order.
    pub fn seal(&mut self, message: &[u8]) -> Vec<Vec<u8>> {
        let count = message.len().div_ceil(PIECE_BYTES).max(1);
        let frame = |number: usize| {
            let piece = &message[number * PIECE_BYTES..message.len().min((number + 1) * PIECE_BYTES)];
            let nonce = self.out.next_nonce();
            encrypt(&self.out.cipher, nonce, &[piece, &[u8::from(number + 1 < count)]].concat())
        };
        (0..count).map(frame).collect()
    }

    /// Gives a message with its last frame. After an error the connection must be closed.
    pub fn open(&mut self, frame: &[u8]) -> Result<Option<Vec<u8>>, Broken> {
        let nonce = self.incoming.next_nonce();
        let mut piece = decrypt(&self.incoming.cipher, nonce, frame)?;
        let has_more = piece.pop().filter(|_| self.unfinished.len() + piece.len() <= self.limit).ok_or(Broken)? != 0;
        self.unfinished.append(&mut piece);
        Ok((!has_more).then(|| mem::take(&mut self.unfinished)))
    }
}

impl Direction {
    fn next_nonce(&mut self) -> [u8; 24] {
        let mut nonce = [0; 24];
        nonce[..8].copy_from_slice(&self.frames.to_le_bytes());
        self.frames += 1;
        nonce
    }
}
