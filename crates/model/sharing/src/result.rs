//! What a friend sends back. It holds no score: the sender works that out from the logs.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use jogak_puzzle::{Puzzle, PuzzleId, TableId};
use jogak_session::{Action, Entry, HINT_BUDGET, Refused, Session};
use serde::{Deserialize, Serialize};

use crate::{
    Friend, ShareError,
    packing::{pack, unpack},
};

const CODE_START: &str = "[jogak:";
const CODE_END: char = ']';
const MAX_ACTIONS: usize = 50_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ShareResult {
    pub friend: Friend,
    pub games: Vec<ResultGame>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ResultGame {
    pub puzzle: PuzzleId,
    pub table: TableId,
    pub log: Log,
}

/// A game's log, with like beside like, which packs small.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    /// From each action to the next, in milliseconds.
    gaps: Vec<u32>,
    actions: Vec<Action>,
}

impl ShareResult {
    pub fn to_bytes(&self) -> Vec<u8> {
        pack(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ShareError> {
        unpack(bytes)
    }

    /// For a chat. It has no underscore or dash, which chat apps take for formatting.
    pub fn to_code(&self) -> String {
        format!("{CODE_START}{}{CODE_END}", BASE64_STANDARD_NO_PAD.encode(self.to_bytes()))
    }

    /// Every code in a text, whatever is around it and wherever its lines were broken.
    pub fn find_in(text: &str) -> Vec<Result<Self, ShareError>> {
        let read = |rest: &str| {
            let code = String::from_iter(rest.split_once(CODE_END).ok_or(ShareError::Damaged)?.0.split_whitespace());
            Self::from_bytes(&BASE64_STANDARD_NO_PAD.decode(code).map_err(|_| ShareError::Damaged)?)
        };
        text.split(CODE_START).skip(1).map(read).collect()
    }
}

impl ResultGame {
    /// The game, if it has ended and could have been played alone under the rules.
    pub fn replay(&self, puzzle: &Puzzle) -> Result<Session, Refused> {
        let Log { gaps, actions } = &self.log;
        if gaps.len() != actions.len() || actions.len() > MAX_ACTIONS || actions.iter().any(Action::is_of_a_room) {
            return Err(Refused);
        }
        let session = self.log.replay(puzzle, 0)?;
        session.outcome().filter(|outcome| outcome.hints <= HINT_BUDGET).map(|_| session).ok_or(Refused)
    }
}

impl Log {
    pub fn of(entries: &[Entry]) -> Self {
        let before = [0].into_iter().chain(entries.iter().map(|entry| entry.at_ms));
        let gap = |(entry, before): (&Entry, u64)| entry.at_ms.saturating_sub(before).try_into().unwrap_or(u32::MAX);
        let actions = entries.iter().map(|entry| entry.action.clone()).collect();
        Self { gaps: entries.iter().zip(before).map(gap).collect(), actions }
    }

    pub(crate) fn replay(&self, puzzle: &Puzzle, elapsed_ms: u64) -> Result<Session, Refused> {
        let entries = self.gaps.iter().zip(&self.actions).scan(0, |at_ms, (&gap, action)| {
            *at_ms += u64::from(gap);
            Some(Entry { at_ms: *at_ms, action: action.clone() })
        });
        Session::of(puzzle).replayed(&Vec::from_iter(entries), elapsed_ms)
    }
}
