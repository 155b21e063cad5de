use jogak_puzzle::{
    Backstory, Credit, Label, Level, Patches, PictureId,
    games::{Kind, Still},
};
use jogak_question::Spot;
use jogak_session::{Guess, Look, Outcome, Rank, Total};
use serde::{Deserialize, Serialize};

use crate::{Award, Beat, JointView};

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
    /// The parts of a reveal or of the finale, and the one that is being told.
    pub beats: Vec<Beat>,
    pub beat: Option<Beat>,
    pub clock_ms: u64,
    /// When the time is up, by that clock.
    pub deadline_ms: Option<u64>,
    pub is_timed: bool,
    /// The picture, once its time is up and the place is still being asked.
    pub time_up: Option<Shown>,
    /// The rounds to come are played on one board.
    pub is_together: bool,
    /// If this one is.
    pub joint: Option<JointView>,
    /// An evening of joint boards alone has no winner.
    pub is_ranked: bool,
    pub locked: bool,
    pub players: usize,
    /// The seat of the guest to whom it is sent.
    pub you: Option<SeatId>,
    /// Who has the device, if it goes round.
    pub turn: Option<SeatId>,
    /// Best first. A guest gets only the first few, and their own.
    pub rows: Vec<Row>,
    /// The latest few who made the picture whole, in order.
    pub finishes: Vec<Finish>,
    /// As `rows`, over the rounds so far. Only at a reveal and in the finale.
    pub totals: Vec<SeatTotal>,
}

impl Scoreboard {
    pub fn has_next_round(&self) -> bool {
        self.round + 1 < self.rounds
    }

    pub fn row(&self, seat: SeatId) -> Option<&Row> {
        self.rows.iter().find(|row| row.seat == seat)
    }

    /// The next one, or the one before.
    pub fn beat_beside(&self, forwards: bool) -> Option<Beat> {
        let mut beats = self.beats.iter().copied();
        if forwards { beats.find(|&beat| Some(beat) > self.beat) } else { beats.rfind(|&beat| Some(beat) < self.beat) }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Loading {
        picture: Option<PictureId>,
    },
    Countdown {
        seconds: u64,
    },
    Playing,
    Reveal(Box<Answer>),
    /// With a few of the evening's pictures, for a keepsake.
    Finale(Vec<Shown>),
}

/// A puzzle's photo, or with none its finished board.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub picture: Option<PictureId>,
    pub board: Option<Still>,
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
    pub look: Look,
    /// For the games that they have yet to be dealt.
    pub level: Level,
    pub is_host: bool,
    pub online: bool,
    pub ready: bool,
    /// They made the puzzle or have played it before, and get no points for its place.
    pub has_seen: bool,
    pub moves: u32,
    pub percent: u8,
    /// Only in a race, and not in a crowd.
    pub patches: Option<Patches>,
    pub outcome: Option<Outcome>,
    /// For those who have made the picture whole, once their game has ended.
    pub rank: Option<Rank>,
    /// This and the guesses only at a reveal.
    pub pin: Option<Spot>,
    pub guesses: Vec<Guess>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    /// From 1.
    pub nth: usize,
    pub name: String,
    pub look: Look,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SeatTotal {
    pub seat: SeatId,
    pub name: String,
    pub look: Look,
    #[serde(flatten)]
    pub total: Total,
    /// Before the current round.
    pub place_before: u32,
    pub points_before: u32,
    /// Only in the finale.
    pub award: Option<Award>,
}
