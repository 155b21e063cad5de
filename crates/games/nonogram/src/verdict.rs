use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Line logic alone solves it, so it is unique and hints never get stuck.
    Line,
    /// One solution, but line logic stalls.
    Unique,
    Multiple,
    /// The clues contradict each other.
    None,
    /// Not decided in time, or no search was asked for.
    Unknown,
}

/// How much work a puzzle took.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    /// Needs more than line logic.
    Expert,
}
