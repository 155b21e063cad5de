use std::{fmt::Display, io};

use crate::MAX_PUZZLES;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("the file is not a {expected}")]
    Foreign { expected: &'static str },
    #[error("the file is of version {version}, which needs a newer Jogak")]
    Newer { version: u32 },
    #[error("the file is cut off")]
    CutOff,
    #[error("the file does not match its checksum")]
    Checksum,
    /// The bytes are as they were written, but break a rule of the format.
    #[error("{detail}")]
    Invalid { detail: String },
    #[error("a file holds at most {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    #[error("the puzzles take more than {limit_megabytes} MB")]
    TooManyBytes { limit_megabytes: u64 },
    #[error(transparent)]
    Read(io::Error),
    #[error(transparent)]
    Write(io::Error),
}

impl FileError {
    pub(crate) fn invalid(detail: impl Display) -> Self {
        Self::Invalid { detail: detail.to_string() }
    }

    pub(crate) fn in_puzzle(self, number: usize) -> Self {
        Self::invalid(format_args!("puzzle {number}: {self}"))
    }
}
