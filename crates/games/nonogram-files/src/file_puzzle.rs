use jogak_nonogram::{Board, Clues};

/// A puzzle with what its file says about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FilePuzzle {
    pub puzzle: Clues,
    pub title: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub license: Option<String>,
    /// The author's picture, in filled and crossed cells. Reading keeps it only if it wins.
    pub goal: Option<Board>,
}

impl FilePuzzle {
    pub fn new(puzzle: Clues) -> Self {
        Self { puzzle, title: None, author: None, copyright: None, license: None, goal: None }
    }
}
