use jogak_nonogram_files::Warning;
use jogak_puzzle::{Arrival, Label, games::Review};
use serde::{Deserialize, Serialize};

use crate::{Card, Draft, Fault, FriendResult};

/// What came of opening files, each of which may be a photo, hold puzzles or results, or be a backup.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub drafts: Vec<Draft>,
    /// The names of the files that are backups. None is restored until the user agrees.
    pub backups: Vec<String>,
    pub restored: Option<Restored>,
    pub puzzles: Vec<OpenedPuzzle>,
    pub results: Vec<FriendResult>,
    /// The titles of what had been edited both here and in the file. Each now stands twice on the shelf.
    pub kept_both: Vec<Label>,
    /// The files, and the puzzles of a set, that could not be taken, and why.
    pub refused: Vec<Fault>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OpenedPuzzle {
    pub card: Card,
    pub arrival: Arrival,
    pub review: Review,
}

/// What a backup added. All that was here before stays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restored {
    pub puzzles: usize,
    pub players: usize,
    pub games: usize,
}
