//! The first puzzle's guide. Each step is read off the board, so undo and a relaunch keep it right.

use jogak_nonogram::play::View;
use jogak_nonogram::{Board, Line, Mark, Spot};

use crate::text::{Text, nonogram};

/// The rows of the heart, in the order in which logic reaches them.
const ROWS: [(usize, Text); 5] = [
    (1, nonogram::LESSON_FIRST),
    (2, nonogram::LESSON_AGAIN),
    (3, nonogram::LESSON_COLUMNS),
    (0, nonogram::LESSON_GAP),
    (4, nonogram::LESSON_LAST),
];

#[derive(Clone, Copy, PartialEq)]
pub struct LessonStep {
    pub text: Text,
    pub line: Option<Line>,
}

impl LessonStep {
    pub fn of(board: &View, solution: &Board) -> Option<Self> {
        let mark = |spot: Spot| board.ink(spot).mark();
        let step = |row: usize, text: Text| Self { text, line: Some(Line::Row(row)) };
        if let Some(wrong) = solution.spots().find(|&spot| ![Mark::Unknown, solution[spot]].contains(&mark(spot))) {
            return Some(step(wrong.row, nonogram::LESSON_MISTAKE));
        }
        let is_missing = |spot: Spot| solution[spot] == Mark::Filled && mark(spot) != Mark::Filled;
        let is_open = |row: usize| solution.spots().any(|spot| spot.row == row && is_missing(spot));
        ROWS.into_iter().find(|&(row, _)| is_open(row)).map(|(row, text)| step(row, text))
    }
}
