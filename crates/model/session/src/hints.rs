//! Hints that have to be worked out, for a player on this device and for a room's guest alike.

use std::time::{Duration, Instant};

use jogak_game::{Advice, HintError, HintSearch};
use jogak_puzzle::games::{Hint, State};
use serde::{Deserialize, Serialize};

use crate::Session;

/// How many of them a player has for each puzzle.
pub const HINT_BUDGET: u32 = 10;
/// After this long, the search for one gives up.
pub const HINT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// Says when a search that starts now has had its time. Only an app calls this, since a page has no such clock.
pub fn hint_deadline() -> impl Fn() -> bool {
    let deadline = Instant::now() + HINT_TIME_LIMIT;
    move || Instant::now() >= deadline
}

/// The search for one hint. It holds its own copy of the board, so play goes on while it runs.
pub struct HintJob {
    search: HintSearch<Hint>,
    deeper: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HintReply {
    Given {
        left: u32,
    },
    /// Line logic settles nothing more. It cost nothing.
    Stuck,
    /// The board is done, so nothing was changed.
    Solved,
}

/// None of these costs anything.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HintFailure {
    NoHintsLeft,
    /// No hint could be proved in time.
    NoHintFound,
    /// The clues contradict each other.
    NoSolution,
}

/// The hints that a room's host has sent, and that the guest's log does not hold.
#[derive(Default)]
pub(crate) struct SentHints {
    pub latest: Option<Hint>,
    /// `latest` stands in for one that was forgiven.
    is_replacement: bool,
    earlier: u32,
}

impl SentHints {
    /// How many of them are charged.
    pub fn unlogged(&self, state: &State) -> u32 {
        self.earlier + u32::from(self.latest.is_some() && !self.is_forgiven(state))
    }

    pub fn send(&mut self, hint: Hint, state: &State) {
        *self = Self { earlier: self.unlogged(state), is_replacement: self.is_forgiven(state), latest: Some(hint) };
    }

    pub fn note_logged(&mut self, hint: Option<&Hint>) {
        self.latest.take_if(|latest| Some(&*latest) == hint);
    }

    /// The guest set the hint's cells while it was on its way. Twice running, or after one was left out of the
    /// log, that is no accident.
    fn is_forgiven(&self, state: &State) -> bool {
        !self.is_replacement && self.earlier == 0 && self.latest.as_ref().is_some_and(|hint| !state.has_use_for(hint))
    }
}

impl HintJob {
    /// `None` if the board is done, or its game has no such hints. `deeper` is for a player who is stuck.
    pub fn new(session: &Session, spent: u32, deeper: bool) -> Result<Option<Self>, HintFailure> {
        if session.is_playing() { Self::on(&session.state, spent, deeper) } else { Ok(None) }
    }

    pub(crate) fn on(state: &State, spent: u32, deeper: bool) -> Result<Option<Self>, HintFailure> {
        match state.hint_search(deeper) {
            Some(_) if spent >= HINT_BUDGET => Err(HintFailure::NoHintsLeft),
            search => Ok(search.map(|search| Self { search, deeper })),
        }
    }

    /// `None` if line logic is stuck.
    pub fn run(self, stop: &dyn Fn() -> bool) -> Result<Option<Hint>, HintFailure> {
        match (self.search)(stop) {
            Ok(Advice::Hint(hint)) => Ok(Some(hint)),
            Ok(Advice::Stuck) if !self.deeper => Ok(None),
            Err(HintError::NoSolution) => Err(HintFailure::NoSolution),
            _ => Err(HintFailure::NoHintFound),
        }
    }
}
