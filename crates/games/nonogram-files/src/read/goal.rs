//! The solution that a file states.

use jogak_nonogram::{Board, Clues, Mark};

use super::palette::Key;
use crate::Warning;

/// A symbol that stands for no colour of the puzzle gives an unknown cell.
pub fn marks(symbols: impl IntoIterator<Item = char>, background: char, key: &Key) -> Vec<Mark> {
    symbols.into_iter().map(|symbol| if symbol == background { Mark::Crossed } else { key.mark(symbol) }).collect()
}

/// `marks` holds `width × height` cells in reading order, and neither side is 0.
pub fn picture(width: usize, height: usize, marks: &[Mark]) -> Board {
    Board::from_fn(width, height, |spot| marks[spot.row * width + spot.col])
}

/// The goal if it wins, and otherwise a warning.
pub fn verify(puzzle: &Clues, marks: &[Mark], warnings: &mut Vec<Warning>) -> Option<Board> {
    let (width, height) = (puzzle.width(), puzzle.height());
    let goal = (marks.len() == width * height).then(|| picture(width, height, marks));
    let goal = goal.filter(|goal| puzzle.is_won_by(goal)).map(|goal| goal.settled().in_palette(*puzzle.palette()));
    if goal.is_none() && !warnings.contains(&Warning::WrongGoal) {
        warnings.push(Warning::WrongGoal);
    }
    goal
}
