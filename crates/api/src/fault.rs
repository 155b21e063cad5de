use jogak_formats::ReadError;
use jogak_maker::MakeError;
use jogak_nonogram::HintError;
use jogak_tiles::AnswerError;
use serde::{Deserialize, Serialize};

use crate::room::Refusal;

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

    Answer(AnswerError),
    /// Aliases or choices were given for no place.
    PlaceMissing,
    /// A wrong choice would be judged right.
    DecoyIsRight {
        decoy: String,
    },
    TextTooLong {
        limit: usize,
    },

    Nonogram(ReadError),
    Make(MakeError),
    NothingDrawn,
    /// Line logic alone does not solve the drawing.
    NeedsGuessing,
    /// The clues contradict each other.
    NoSolution,
    /// A hint needs a signed-in player.
    NoPlayer,
    BlankName,
    NoHintsLeft,
    /// No hint could be proved in time. It costs nothing.
    NoHintFound,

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

    DiskFull,
    /// A file or the data folder cannot be written.
    Unwritable {
        detail: String,
    },
    /// The database at `path` was left as it is, and nothing is being saved.
    StoreDamaged {
        path: String,
    },
    /// A newer Jogak wrote this. It was left as it is.
    Newer,

    /// The puzzle, picture or game that the page named is not there.
    Gone,
    /// A plain browser page cannot do this.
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

impl From<AnswerError> for Fault {
    fn from(error: AnswerError) -> Self {
        Self::Answer(error)
    }
}

impl From<HintError> for Fault {
    fn from(error: HintError) -> Self {
        match error {
            HintError::NoSolution => Self::NoSolution,
            HintError::OutOfTime => Self::NoHintFound,
            HintError::WrongSize => Self::internal(error),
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
