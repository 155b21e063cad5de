use serde::{Deserialize, Serialize};

/// A title or place in both languages. What a user typed stands the same in both.
///
/// Stores and files hold it as it is here.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub en: String,
    pub ko: String,
}

impl Label {
    pub fn new(en: impl Into<String>, ko: impl Into<String>) -> Self {
        Self { en: en.into(), ko: ko.into() }
    }

    pub fn typed(text: &str) -> Self {
        Self::new(text, text)
    }
}
