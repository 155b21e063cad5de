use jogak_nonogram_files::ReadError;
use jogak_nonogram_maker::MakeError;
use jogak_puzzle::{Label, PuzzleError};
use jogak_question::QuestionError;
use jogak_room::{Refusal, RoomError};
use jogak_session::{HintFailure, NameError};
use serde::{Deserialize, Serialize};

use crate::RelayFault;

/// Why a call failed. The UI turns each into a sentence in the player's language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// Something is wrong with the named file.
    File {
        name: String,
        cause: Box<Fault>,
    },
    /// Something is wrong with this form of a set, counted from 1.
    Round {
        number: usize,
        cause: Box<Fault>,
    },
    TooManyPuzzles {
        limit: usize,
    },
    NothingToPaste,
    Unreadable {
        detail: String,
    },
    /// The system's picker could not fetch a photo, and does not say which.
    PhotoNotLoaded {
        detail: String,
    },
    /// The system's picker overwrote this photo with another of the same name.
    SameName,
    Empty,
    NotAPhoto,
    UnsupportedPhoto {
        format: String,
    },
    CutOff,
    Damaged {
        detail: String,
    },
    TooManyPixels {
        megapixels: u32,
        limit: u32,
    },
    TooManyBytes {
        limit_megabytes: u64,
    },

    Question(QuestionError),
    /// Aliases or choices were given for no place.
    PlaceMissing,
    TextTooLong {
        limit: usize,
    },

    Nonogram(ReadError),
    Make(MakeError),
    /// A set with a round that has no photo cannot be opened as one form.
    NotAllPhotos,
    NothingDrawn,
    /// Line logic alone does not solve the drawing.
    NeedsGuessing,
    /// The clues contradict each other.
    NoSolution,
    Hint(HintFailure),

    /// This needs a player who has a name.
    NoName,
    BlankName,
    /// Another player has that name, spelt like this. Taking it would merge the two.
    NameTaken {
        name: String,
    },

    Room(Refusal),
    NoNetwork,
    /// Guests cannot reach a device over its mobile data.
    OnlyMobileData,
    /// The address is taken, or is not this device's.
    CannotListen {
        detail: String,
    },
    /// The system's permission to use the local network was refused.
    NoLocalNetwork,

    Relay(RelayFault),
    /// A friend's result is cut off or altered, or its moves do not follow the rules.
    BadResult,
    /// A friend's result is of a puzzle that is not on this device.
    ResultOfUnknownPuzzle,
    /// The text holds no friend's result.
    NoResult,

    DiskFull,
    /// A file or the data folder cannot be written.
    Unwritable {
        detail: String,
    },
    /// The database at `path` was left as it is, and nothing is being saved.
    StoreDamaged {
        path: String,
    },
    /// The picture of this puzzle can no longer be read.
    PictureDamaged {
        title: Label,
    },
    /// A newer Jogak wrote this. It was left as it is.
    Newer,

    /// The puzzle, picture or game that the page named is not there.
    Gone,
    /// A guest's page and a terminal cannot do this.
    NeedsApp,
    /// A bug of ours.
    Internal {
        detail: String,
    },
}

impl Fault {
    /// The name is empty where the system gave none.
    pub fn in_file(self, name: &str) -> Self {
        if name.is_empty() { self } else { Self::File { name: name.into(), cause: Box::new(self) } }
    }

    pub fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self::Unreadable { detail: cause.to_string() }
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        Self::Internal { detail: cause.to_string() }
    }
}

impl From<PuzzleError> for Fault {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Blank { .. } => Self::BlankName,
            PuzzleError::TooLong { limit, .. } => Self::TextTooLong { limit },
            PuzzleError::Question(error) => Self::Question(error),
        }
    }
}

impl From<RelayFault> for Fault {
    fn from(fault: RelayFault) -> Self {
        Self::Relay(fault)
    }
}

impl From<HintFailure> for Fault {
    fn from(failure: HintFailure) -> Self {
        Self::Hint(failure)
    }
}

impl From<NameError> for Fault {
    fn from(error: NameError) -> Self {
        RoomError::from(error).into()
    }
}

impl From<RoomError> for Fault {
    fn from(error: RoomError) -> Self {
        match error {
            RoomError::Room(refusal) => Self::Room(refusal),
            RoomError::BlankName => Self::BlankName,
            RoomError::TextTooLong { limit } => Self::TextTooLong { limit },
            RoomError::Hint(failure) => Self::Hint(failure),
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Room(refusal)
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}
