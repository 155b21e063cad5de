//! A room's rules, with no network. [`Room`] is the host's end and [`Guest`] a page's; neither reads a clock.
//! A [`Runner`] keeps a room's time and has it saved, whatever carries its messages.
//!
//! A guest plays on a session of their own and sends its log. The host replays that on another, and
//! only that one can finish. On a joint board the host keeps the one log, and every guest follows it.

mod awards;
mod beats;
mod commands;
mod connection;
mod guest;
mod guest_game;
mod hints;
mod joint_game;
mod joint_news;
mod joint_round;
mod message;
mod rate_limit;
mod room;
mod round;
mod runner;
mod saving;
mod scoreboard;
mod seat_game;
mod seating;
mod standings;

pub use awards::{Award, Feat, Played};
pub use beats::Beat;
pub use commands::{EXTRA_TIME_MS, RoomCommand};
pub use connection::Connection;
pub use guest::{Guest, Memory};
pub use hints::GuestHint;
pub use joint_news::{BoardNews, JointView, WholeBoard};
pub use message::{AttemptStatus, Deal, Granted, GuestMessage, HostMessage, Refusal, RoomError};
pub use rate_limit::RateLimit;
pub use room::{Plan, Room, RoundStep};
pub use round::Round;
pub use runner::{Keeper, LONGEST_GAP, Runner};
pub use saving::{RoomChange, SavedGame};
pub use scoreboard::{Answer, Finish, Row, Scoreboard, SeatId, SeatTotal, Shown, Stage};
pub use seating::{MAX_WATCHERS, Seat};

pub const MAX_GUESTS: usize = 200;
pub const MAX_ROUNDS: usize = 100;
pub const MAX_MESSAGE_BYTES: usize = 128 * 1024;
/// For one guest in one round.
pub const MAX_ACTIONS: usize = 20_000;
/// Ten hours of three people at a move every two seconds.
pub const MAX_JOINT_STEPS: usize = 54_000;
