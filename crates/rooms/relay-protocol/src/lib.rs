//! What a relay carries, and the seals that keep it from reading any of it. `docs/relay-protocol.md` has the routes.
//!
//! A relay uses only [`wire`], [`Id`] and [`Token`]. Nothing here does I/O or makes random numbers, so it also runs
//! in a page.

mod channel;
mod link;
mod names;
mod packet;
mod seal;
pub mod wire;

pub use channel::{Channel, Hello, MAX_CHANNEL_MESSAGE_BYTES, Side};
pub use link::{Link, LinkKind};
pub use names::{Id, Key, Token};
pub use packet::Packet;
pub use seal::{Broken, Sealed};
