use serde::{Deserialize, Serialize};

use crate::{
    Board, Clues, Difficulty, Mark, Propagation, Verdict, grid::Stopped, propagation::propagate_until,
    search::find_solutions,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub verdict: Verdict,
    /// The cells that line logic settles. `None` if it breaks a line, or was stopped before its end.
    pub line_cells: Option<usize>,
    /// `Expert` unless the verdict is `Line`.
    pub difficulty: Difficulty,
    /// One for `Line` and `Unique`, two for `Multiple`, and for `Unknown` one if it was found in time.
    pub solutions: Vec<Board>,
}

/// Runs line logic and, where that stalls and `search` is set, looks for two solutions.
///
/// ```
/// use jogak_nonogram::{Clues, Verdict, check};
///
/// let diagonals = Clues::plain(vec![vec![1]; 2], vec![vec![1]; 2]).unwrap();
/// assert_eq!(check(&diagonals, true, &|| false).verdict, Verdict::Multiple);
/// ```
pub fn check(puzzle: &Clues, search: bool, stop: &dyn Fn() -> bool) -> Check {
    let unsolved = |verdict| Check { verdict, line_cells: None, difficulty: Difficulty::Expert, solutions: Vec::new() };
    let Propagation { board, difficulty, .. } = match propagate_until(puzzle, stop) {
        Ok(Some(propagation)) => propagation,
        Ok(None) => return unsolved(Verdict::None),
        Err(Stopped) => return unsolved(Verdict::Unknown),
    };
    let line_cells = board.marks().iter().filter(|&&mark| mark != Mark::Unknown).count();
    let mut solutions = Vec::new();
    let verdict = if line_cells == board.marks().len() {
        solutions.push(board);
        Verdict::Line
    } else if search && find_solutions(puzzle, &board, 2, &mut solutions, stop).is_ok() {
        match solutions.len() {
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        }
    } else {
        Verdict::Unknown
    };
    Check { verdict, line_cells: Some(line_cells), difficulty, solutions }
}
