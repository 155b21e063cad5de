//! What the UI may ask of the host, and what it gets back. Both sides compile this crate, so they
//! cannot disagree about a name or a type.
//!
//! Input during a game does not pass through here. It has its own command, `play`, which takes a
//! [`jogak_play::Batch`] and must never wait for anything slow.

mod call;
mod command;
mod delivery;
mod draft;
mod fault;
mod name;
mod opened;
pub mod room;
mod settings;
mod shelf;
mod sitting;
mod standings;

pub use call::{Calls, Client, Request};
pub use command::Command;
pub use delivery::Delivery;
pub use draft::{Draft, DrawingForm, Editing, Fairness, PhotoForm, Suggestion, Whereabouts};
pub use fault::Fault;
pub use name::{MAX_NAME_CHARS, folded_name, player_name};
pub use opened::{Opened, OpenedPuzzle, Progress, Restored};
pub use settings::{Language, Settings};
pub use shelf::{Art, Card, Credit, Pack, Picture, PuzzleId, Round, Shelf};
pub use sitting::{HINT_BUDGET, HINT_TIME_LIMIT, HintReply, Scene, Sitting};
pub use standings::{Frames, GameKey, Rank, Replay, Standing, Standings};
