use jogak_nonogram::{CluesError, MAX_COLOURS};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    /// In the file, from 1.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a nonogram file")]
    NotANonogram,
    #[error("the file is over the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("the file ends before the puzzle does")]
    CutOff,
    #[error("this puzzle has {found} colours, and Jogak plays up to {MAX_COLOURS}")]
    TooManyColours { found: usize },
    #[error("this is a triangular puzzle, and Jogak plays square cells")]
    Triangular,
    #[error("this puzzle has blotted clues, and Jogak needs every number")]
    Blotted,
    #[error("the file does not say whether its rows or its columns come first; if rows do, end its name in .nin")]
    UnknownOrder,
    #[error("the file holds no clues")]
    NoClues,
    #[error("{text:?} is not a number that can stand here")]
    NotANumber { text: String },
    #[error("there are {found} {} clues, but the size calls for {expected}", if *rows { "row" } else { "column" })]
    ClueCount { rows: bool, found: usize, expected: usize },
    #[error(transparent)]
    Puzzle(#[from] CluesError),
    /// Any other fault of syntax.
    #[error("{detail}")]
    Malformed { detail: String },
}

/// Something odd about a file that was read all the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    #[error("line {line}: what follows the clues was ignored")]
    ExtraLines { line: usize },
    #[error("the solution in the file does not fit the clues, and was ignored")]
    WrongGoal,
    #[error("cells that are split along a diagonal are shown whole, each kind in a colour of its own")]
    SplitCells,
}

impl Cause {
    pub(crate) fn malformed(detail: impl Into<String>) -> Self {
        Self::Malformed { detail: detail.into() }
    }

    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}
