use jogak_puzzle::{
    Backstory, Credit, Label, PictureId,
    games::{Kind, Still},
};
use jogak_question::Spot;
use jogak_session::{Outcome, Rank, Total};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub usize);

/// What everyone in a room may see.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scoreboard {
    /// From 0.
    pub round: usize,
    pub rounds: usize,
    pub game: Kind,
    /// Some round asks for a pin, so a page may fetch the map ahead.
    pub needs_map: bool,
    pub stage: Stage,
    pub clock_ms: u64,
    pub locked: bool,
    pub players: usize,
    /// The seat of the guest to whom it is sent.
    pub you: Option<SeatId>,
    /// Best first. A guest gets only the first few, and their own.
    pub rows: Vec<Row>,
    /// The same, over the rounds so far. Only at a reveal.
    pub totals: Vec<SeatTotal>,
}

impl Scoreboard {
    pub fn has_next_round(&self) -> bool {
        self.round + 1 < self.rounds
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Loading { picture: Option<PictureId> },
    Countdown { seconds: u64 },
    Playing,
    Reveal(Box<Answer>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub picture: Option<PictureId>,
    pub board: Option<Still>,
    pub subject: Option<Label>,
    pub place: Option<Label>,
    pub backstory: Backstory,
    pub credit: Option<Credit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub seat: SeatId,
    pub name: String,
    pub is_host: bool,
    pub online: bool,
    pub ready: bool,
    /// They made the puzzle or have played it before, and get no points for its place.
    pub has_seen: bool,
    pub moves: u32,
    pub percent: u8,
    pub outcome: Option<Outcome>,
    /// For those who have made the picture whole, once their game has ended.
    pub rank: Option<Rank>,
    /// Only at a reveal.
    pub pin: Option<Spot>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SeatTotal {
    pub seat: SeatId,
    pub name: String,
    #[serde(flatten)]
    pub total: Total,
}
