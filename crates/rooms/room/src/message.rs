//! What guests and the host say to each other. The serde names are the documented protocol.

use jogak_puzzle::{
    Level, PictureId,
    games::{self, Content, Hint},
};
use jogak_question::{Spot, Verdict};
use jogak_session::{Action, CellChange, HintFailure, Look, MAX_NAME_CHARS, NameError, Phase};
use serde::{Deserialize, Serialize};

use crate::{BoardNews, Scoreboard};

/// From a guest. None names a seat, so none can act for another. Rounds count from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "say", rename_all = "snake_case")]
pub enum GuestMessage {
    /// Goes back to the seat of `key`, a secret of the guest's choosing, or else takes a new one under `name`.
    Join {
        key: String,
        name: Option<String>,
    },
    /// Follows the room as its stage does, with no seat.
    Watch {
        key: String,
    },
    /// The level counts from the next game that is dealt.
    Choose {
        look: Look,
        level: Level,
    },
    /// The round's picture has loaded.
    Ready {
        round: usize,
    },
    /// The guest's log, from its entry `from` on. Entries that the host has already are skipped.
    Log {
        round: usize,
        from: usize,
        actions: Vec<Action>,
    },
    Guess {
        round: usize,
        text: String,
    },
    Pin {
        round: usize,
        spot: Spot,
    },
    Hint {
        round: usize,
        deeper: bool,
    },
    /// On a joint board: an action, and what it did on the guest's own. A guest numbers these and `TakeBack` upwards.
    Move {
        round: usize,
        number: u32,
        action: games::Action,
        changes: Vec<CellChange>,
        hints: u32,
    },
    TakeBack {
        round: usize,
        number: u32,
    },
    Hand {
        round: usize,
        at: usize,
        holds: Option<usize>,
    },
    /// Asks for the whole of the joint board.
    Resync,
}

/// To a guest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostMessage {
    /// The key has no seat yet.
    Unseated,
    /// Once for each round and connection, when play is on, and once more for a guest whose time runs out.
    Deal(Box<Deal>),
    /// Every second, and at once when the guest's own lot changes.
    News {
        board: Box<Scoreboard>,
        turn: Option<AttemptStatus>,
    },
    /// In place of a deal, for as long as a joint board is played.
    Board(Box<BoardNews>),
    Judged(Result<Verdict, RoomError>),
    /// `None` when line logic is stuck.
    Hinted(Result<Option<Granted>, RoomError>),
    Refused(RoomError),
}

/// The guest's log may hold this hint next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Granted {
    pub hint: Hint,
    pub left: u32,
}

/// A round's puzzle, without its answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub round: usize,
    pub rules: Content,
    /// If the board is made of it.
    pub picture: Option<PictureId>,
    /// As much of this guest's log as the host has.
    pub log: Vec<Action>,
    /// The host's action that finished the board for this guest. `rules` then hold the answer.
    pub given_by: Option<Action>,
}

/// How a guest's game stands with the host.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AttemptStatus {
    pub logged: usize,
    pub hints_left: u32,
    pub phase: Phase,
    /// The picture that the puzzle was made from, once this guest has solved it.
    pub photo: Option<PictureId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomError {
    Room(Refusal),
    BlankName,
    TextTooLong {
        limit: usize,
    },
    #[serde(untagged)]
    Hint(HintFailure),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Full,
    TooManyScreens,
    Locked,
    NameTaken,
    Removed,
    /// The seat was opened in another page.
    Replaced,
    Closed,
    WrongCode,
    TooFast,
    TooLarge,
    /// It is no message of this protocol, or the guest has no seat.
    NotUnderstood,
    /// The rules, or the hints that the host gave, do not support the log.
    Unsupported,
    LogTooLong,
    TooManyRounds,
    /// The room is not at a stage for that.
    NotNow,
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> Self {
        Self::Room(refusal)
    }
}

impl From<NameError> for RoomError {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Blank => Self::BlankName,
            NameError::TooLong => Self::TextTooLong { limit: MAX_NAME_CHARS },
        }
    }
}

impl Refusal {
    /// Connecting again would not help.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Removed | Self::Replaced | Self::Closed)
    }
}
