use jogak_nonogram::{Difficulty, play::Content};
use serde::{Deserialize, Serialize};

/// Which of the built-in nonograms to list. `None` lets any through.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NonogramFilter {
    pub size: Option<SizeClass>,
    pub difficulty: Option<Difficulty>,
    pub is_coloured: Option<bool>,
    pub only_unsolved: bool,
}

/// By the longer side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SizeClass {
    UpTo15,
    UpTo30,
    Larger,
}

impl NonogramFilter {
    pub fn lets_through(&self, Content { clues, difficulty, .. }: &Content, is_solved: bool) -> bool {
        let size = match clues.width().max(clues.height()) {
            ..=15 => SizeClass::UpTo15,
            16..=30 => SizeClass::UpTo30,
            _ => SizeClass::Larger,
        };
        self.size.is_none_or(|wanted| wanted == size)
            && self.difficulty.is_none_or(|wanted| wanted == *difficulty)
            && self.is_coloured.is_none_or(|wanted| wanted != clues.palette().is_plain())
            && !(self.only_unsolved && is_solved)
    }
}
