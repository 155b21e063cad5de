use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    /// Finished nonogram lines show crosses in their other cells.
    pub auto_cross: bool,
    /// `None` follows the system.
    pub is_dark: Option<bool>,
    /// Of the system's text size.
    pub text_percent: u16,
    /// It still runs, and a room still shows its own.
    pub hides_clock: bool,
    /// Each colour of a nonogram has a pattern of its own.
    pub patterns: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Ko,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            auto_cross: true,
            is_dark: None,
            text_percent: 100,
            hides_clock: false,
            patterns: false,
        }
    }
}
