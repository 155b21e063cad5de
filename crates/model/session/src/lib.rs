//! One attempt at one puzzle, and how attempts compare: the same on one device and in a room.
//!
//! Nothing here does I/O, and a game reads no clock, so the same code runs behind the app's commands and in
//! a guest's page. A [`Session`] turns each [`Input`] into at most one [`Action`], applies it and
//! logs it. The log alone rebuilds the game and its points.

mod action;
mod answering;
mod attempt;
mod clock;
mod frames;
mod hints;
mod input;
mod joint;
mod outcome;
mod page;
mod player;
mod points;
mod ranking;
mod session;
mod view;

pub use action::{Action, Entry};
pub use answering::Guess;
pub use attempt::{Attempt, AttemptId, End, EveningId, EveningRound, LogTail};
pub use frames::{MAX_FRAMES, frames, last_board};
pub use hints::{HINT_BUDGET, HINT_TIME_LIMIT, HintFailure, HintJob, HintReply, hint_deadline};
pub use input::{Batch, Input};
pub use jogak_game::{Hand, Refused};
pub use joint::{CellChange, Contributor, JointBoard, JointStep, changes_between, still_fits};
pub use outcome::{Ending, Outcome};
pub use player::{Look, MAX_NAME_CHARS, Name, NameError, Player, PlayerId};
pub use points::HINT_POINTS;
pub use ranking::{Rank, Score, Total, evening_table, placed, puzzle_table};
pub use session::Session;
pub use view::{Cue, OpenGame, OtherHand, Phase, Update, View};
