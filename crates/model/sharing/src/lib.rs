//! Puzzles for someone who has only a browser. A [`Share`] goes to them in a file or through a relay, a
//! [`SharePlay`] holds their games in their page, and a [`ShareResult`] comes back. `docs/sharing.md` has the formats.
//!
//! Nothing here does I/O or reads a clock.

mod packing;
mod play;
mod result;
mod share;

pub use packing::ShareError;
pub use play::{Friend, Progress, SharePlay};
pub use result::{Log, ResultGame, ShareResult};
pub use share::{MAX_GREETING_CHARS, Share, SharedRound};
