use jogak_puzzle::{ItemId, PictureId, PuzzleId, games::Still};
use jogak_session::{AttemptId, Outcome, Player, Rank, Total};
use serde::{Deserialize, Serialize};

use crate::PersonalBest;

/// Everyone's results on one puzzle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    /// The ranked ones in order, then the rest.
    pub rows: Vec<Standing>,
    /// The same for each earlier picture, grid or place that has results, newest first.
    pub earlier: Vec<Vec<Standing>>,
    /// The puzzle's set, or the puzzle itself.
    pub item: ItemId,
    /// In a set: which round it is, from 0, and of how many.
    pub round: Option<(usize, usize)>,
    /// The next round of its set, or the next puzzle of its pack.
    pub next: Option<PuzzleId>,
    /// If it is a surprise, the photo in the box that it was made from.
    pub from_box: Option<PictureId>,
    /// It was dealt, so the way on is another surprise.
    pub is_surprise: bool,
    /// Of the game on screen.
    pub best: Option<PersonalBest>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub attempt: AttemptId,
    pub player: Player,
    pub rank: Rank,
    pub outcome: Outcome,
    /// The game on screen.
    pub is_current: bool,
}

/// The sum of several rounds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    /// For a room, the Unix time in milliseconds at which it began. Otherwise it is everyone's first game of each of a set's rounds.
    pub room_began_at: Option<u64>,
    /// Best first.
    pub totals: Vec<(Player, Total)>,
}

/// A finished game as a short animation, from its starting board to its last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub picture: Option<PictureId>,
    pub frames: Vec<Still>,
}
