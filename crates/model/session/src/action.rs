use jogak_puzzle::games;
use jogak_question::{Spot, Verdict};
use serde::{Deserialize, Serialize};

/// One change to a game. Saves, replays and results are all made from a log of these. Stores and rooms' messages
/// hold them as JSON, so their serde names never change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A hint that was worked out, with the cells that it set.
    Hinted(games::Hint),
    /// A hint is on its way to a room's guest. It is paid for whether or not their log goes on to hold it.
    HintSent(games::Hint),
    Undo,
    Redo,
    Restart,
    /// What a room's guest typed, for the reveal to show. Its verdict follows.
    Said(String),
    /// A room's host counts one of the typed guesses, numbered from 0, as right. It may come after the end.
    Accepted(usize),
    /// Holds the verdict and not the text, so a log can be replayed without knowing the answer.
    Guess(Verdict),
    /// A wrong choice, by its English name.
    WrongPick(String),
    /// There is one pin, and it ends the game.
    Pinned(Spot),
    /// It comes after the place, and ends the game.
    Year(u16),
    GiveUp,
    /// The time for the picture has run out. It is shown, and the place is still asked.
    OutOfTime,
    /// A joint board is whole, with so many hints in all and so many moves of this player's. The place is for each player to answer.
    MadeTogether {
        hints: u32,
        moves: u32,
    },
    /// The round ended before the game did.
    TimeUp,
    #[serde(untagged)]
    Board(games::Action),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// The game's clock when the action was taken.
    pub at_ms: u64,
    pub action: Action,
}

impl Action {
    /// A game that is played alone has none of these.
    pub fn is_of_a_room(&self) -> bool {
        matches!(
            self,
            Self::HintSent(_)
                | Self::Said(_)
                | Self::Accepted(_)
                | Self::OutOfTime
                | Self::MadeTogether { .. }
                | Self::TimeUp
        )
    }

    /// In a room only the host takes these, and a guest's log has none of them.
    pub fn is_the_hosts(&self) -> bool {
        self.is_of_a_room() || matches!(self, Self::Guess(_) | Self::WrongPick(_) | Self::Pinned(_))
    }
}
