use serde::{Deserialize, Serialize};

/// How hard a player has chosen an evening's puzzles to be.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    /// As the puzzle was made.
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// As stores and terminals spell it.
    pub fn word(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub fn of_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }
}
