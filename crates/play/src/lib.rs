//! The games: events in, a view out.
//!
//! Nothing here does I/O or reads a clock, so the same code runs behind the app's commands and in
//! a browser page. A [`Session`] turns each [`Input`] into at most one [`Action`], applies it and
//! logs it. The log alone rebuilds the game.

mod action;
mod clock;
mod cropper;
mod frames;
mod game;
mod history;
mod input;
mod label;
pub mod nonogram;
pub mod photo;
mod question;
mod ranking;
mod session;
mod trace;
mod view;

pub use action::{Action, Entry, Refused};
pub use cropper::CropController;
pub use frames::{MAX_FRAMES, nonogram_frames, photo_frames};
pub use game::Rules;
pub use input::{Batch, Input, Key};
pub use jogak_input::{CameraMove, Point, Pointer, PointerEvent, PointerKind, PointerType, Size, Touches};
pub use label::Label;
pub use question::Question;
pub use ranking::{hint_penalty_ms, placed, ranked};
pub use session::{Session, Setup};
pub use trace::{Trace, TraceEnd, TraceError};
pub use view::{BoardView, Cue, Outcome, Phase, View};
