use jogak_puzzle::{Level, PuzzleId, TableId};
use serde::{Deserialize, Serialize};

use crate::{Entry, Outcome, PlayerId, Session};

/// Random, and chosen by whoever begins the game, so that play need not wait for the disk.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AttemptId(pub String);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EveningId(pub String);

/// One player's game of one version of a puzzle, without its log.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    pub id: AttemptId,
    pub player: PlayerId,
    pub puzzle: PuzzleId,
    pub table: TableId,
    pub level: Level,
    /// If it counts towards one.
    pub evening: Option<EveningRound>,
    /// The Unix time of its first action, in milliseconds. Until then it is no attempt yet.
    pub begun_at: Option<u64>,
    pub elapsed_ms: u64,
    pub is_paused: bool,
    pub end: Option<End>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EveningRound {
    pub evening: EveningId,
    /// From 0.
    pub round: usize,
    /// The player knew the answer from before.
    pub has_seen: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct End {
    /// Unix time, in milliseconds.
    pub at: u64,
    pub outcome: Outcome,
    /// As it stood when the game ended, so that a later edit takes no rank away.
    pub by_maker: bool,
}

/// What has happened in a game since it was last saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LogTail {
    /// How many entries of the log come before `entries`.
    pub logged: usize,
    pub entries: Vec<Entry>,
    pub elapsed_ms: u64,
    pub is_paused: bool,
    pub outcome: Option<Outcome>,
}

impl LogTail {
    pub fn of(session: &Session, logged: usize) -> Self {
        Self {
            logged,
            entries: session.log()[logged..].to_vec(),
            elapsed_ms: session.elapsed_ms(),
            is_paused: session.is_paused(),
            outcome: session.outcome(),
        }
    }

    /// How long the log is with these entries.
    pub fn log_length(&self) -> usize {
        self.logged + self.entries.len()
    }

    pub fn extend(&mut self, mut later: Self) {
        self.entries.append(&mut later.entries);
        (self.elapsed_ms, self.is_paused, self.outcome) = (later.elapsed_ms, later.is_paused, later.outcome);
    }
}
