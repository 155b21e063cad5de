//! What the UI may ask of the app, and what it gets back. Both sides compile this crate, so they
//! cannot disagree about a name or a type. Nothing here is ever written to disk.
//!
//! Input during a game does not pass through here. It has its own command, `play`, which takes a
//! [`jogak_session::Batch`] and must never wait for anything slow.

mod call;
mod command;
mod delivery;
mod draft;
mod event;
mod fault;
mod filter;
mod hosting;
mod opened;
mod progress;
mod settings;
mod sharing;
mod shelf;
mod standings;

pub use call::{Calls, Client, Request};
pub use command::Command;
pub use delivery::Delivery;
pub use draft::{Draft, DrawingForm, EditedPhotos, Editing, Fairness, PhotoForm, SetForm, Whereabouts};
pub use event::{Event, Events};
pub use fault::Fault;
pub use filter::{NonogramFilter, SizeClass};
pub use hosting::{Interface, Invite, Qr, RoomNews};
pub use opened::{Opened, OpenedPuzzle, Restored};
pub use progress::{
    Album, AlbumEntry, Days, Filling, MAX_IN_BOX, MAX_PICKED, PassedOver, PersonalBest, PhotoBox, PlayerPage,
};
pub use settings::{Language, Settings};
pub use sharing::{AfarInvite, FriendResult, RelayFault, SentLink};
pub use shelf::{Card, Credits, EveningCard, EveningCards, Item, Items, PackCover, Players, Shelf};
pub use standings::{Evening, Replay, Standing, Standings};
