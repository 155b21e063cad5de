//! Nonogram rules: clues, the line solver, hints and search. No I/O and no clock: whoever starts
//! long work passes a `stop` function that says when to give up.

mod belief_search;
mod beliefs;
mod board;
mod check;
mod clues;
mod explain;
mod finds;
mod formula;
mod grid;
mod hint;
mod line;
mod line_solver;
mod nearest;
mod placements;
pub mod play;
mod probe;
mod propagation;
mod refute;
mod runs;
mod sat;
mod search;
mod tutor;
mod verdict;
mod walk;
mod weigh;
mod wide;
mod word;

#[cfg(test)]
extern crate self as jogak_nonogram;
#[cfg(test)]
#[path = "../tests/rules/brute_force.rs"]
#[expect(dead_code, reason = "the rest is for the tests beside it")]
mod brute_force;

pub use board::{Board, BoardError, Line, Mark, Spot};
pub use check::{Check, check};
pub use clues::{Clue, Clues, CluesError, MAX_SIDE};
pub use hint::{Hint, Reason};
pub use jogak_game::HintError;
pub use line::{LineStatus, line_status, solve_line};
pub use propagation::{Propagation, propagate};
pub use tutor::{Advice, Tutor};
pub use verdict::{Difficulty, Verdict};
