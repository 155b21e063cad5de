//! The guide through a lesson. Each step is read off the board, so undo and a relaunch keep it right.

use jogak_nonogram::play::View;
use jogak_nonogram::{Board, Line, Mark, Spot};

use crate::text::{Text, nonogram};

/// The lines of the heart, in the order in which logic reaches them.
const PLAIN: &[(Line, Text)] = &[
    (Line::Row(1), nonogram::LESSON_FIRST),
    (Line::Row(2), nonogram::LESSON_AGAIN),
    (Line::Row(3), nonogram::LESSON_COLUMNS),
    (Line::Row(0), nonogram::LESSON_GAP),
    (Line::Row(4), nonogram::LESSON_LAST),
];

/// Those of the tulip.
const IN_COLOUR: &[(Line, Text)] = &[
    (Line::Row(1), nonogram::COLOUR_LESSON_FIRST),
    (Line::Row(0), nonogram::COLOUR_LESSON_GAP),
    (Line::Row(3), nonogram::COLOUR_LESSON_PICK),
    (Line::Column(2), nonogram::COLOUR_LESSON_TOUCH),
    (Line::Row(2), nonogram::COLOUR_LESSON_REST),
    (Line::Row(4), nonogram::COLOUR_LESSON_REST),
];

#[derive(Clone, Copy, PartialEq)]
pub struct LessonStep {
    pub text: Text,
    pub line: Option<Line>,
}

impl LessonStep {
    pub fn of(board: &View, solution: &Board) -> Option<Self> {
        let mark = |spot: Spot| board.ink(spot).mark();
        let step = |line: Line, text: Text| Self { text, line: Some(line) };
        if let Some(wrong) = solution.spots().find(|&spot| ![Mark::Unknown, solution[spot]].contains(&mark(spot))) {
            return Some(step(Line::Row(wrong.row), nonogram::LESSON_MISTAKE));
        }
        let is_missing = |spot: Spot| solution[spot].is_filled() && !mark(spot).is_filled();
        let is_open = |line: Line| solution.spots().any(|spot| spot.lines().contains(&line) && is_missing(spot));
        let steps = if solution.palette().is_plain() { PLAIN } else { IN_COLOUR };
        steps.iter().find(|&&(line, _)| is_open(line)).map(|&(line, text)| step(line, text))
    }
}
