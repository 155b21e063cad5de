//! The solution that a file states.

use jogak_nonogram::{Board, Clues, Mark};

use crate::Warning;

/// `filled` holds `width × height` cells in reading order, and neither side is 0.
pub fn picture(width: usize, height: usize, filled: &[bool]) -> Board {
    Board::from_fn(width, height, |spot| if filled[spot.row * width + spot.col] { Mark::Filled } else { Mark::Crossed })
}

/// The goal if it wins, and otherwise a warning.
pub fn verify(puzzle: &Clues, filled: &[bool], warnings: &mut Vec<Warning>) -> Option<Board> {
    let (width, height) = (puzzle.width(), puzzle.height());
    let goal = (filled.len() == width * height).then(|| picture(width, height, filled));
    let goal = goal.filter(|goal| puzzle.is_won_by(goal));
    if goal.is_none() && !warnings.contains(&Warning::WrongGoal) {
        warnings.push(Warning::WrongGoal);
    }
    goal
}
