use serde::{Deserialize, Serialize};

/// How a game ended, and what it earned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub cleared: bool,
    pub gave_up: bool,
    /// The player made the picture whole.
    pub is_whole: bool,
    /// Answering included.
    pub time_ms: u64,
    pub moves: u32,
    /// The hint level, or the hints spent.
    pub hints: u32,
    pub wrong_guesses: u32,
    pub picture_points: u32,
    /// `None` if no place was asked.
    pub place_points: Option<u32>,
    /// `None` if no year was asked.
    pub year_points: Option<u32>,
    pub stars: u8,
    /// The picture was made on a joint board, so the game ranks in no puzzle's table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub together: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Cleared,
    /// The player asked for the answer.
    GaveUp,
    /// The picture is whole, and the place was not got.
    Missed,
    /// The round ended before the picture was whole.
    NotFinished,
}

impl Outcome {
    pub fn ending(&self) -> Ending {
        match self {
            Self { cleared: true, .. } => Ending::Cleared,
            Self { gave_up: true, .. } => Ending::GaveUp,
            Self { is_whole: true, .. } => Ending::Missed,
            _ => Ending::NotFinished,
        }
    }

    pub fn points(&self) -> u32 {
        self.picture_points + self.place_points.unwrap_or(0) + self.year_points.unwrap_or(0)
    }
}
