//! Nonogram rules: clues, the line solver, hints and search. No I/O and no clock: whoever starts
//! long work passes a `stop` function that says when to give up.

mod belief_search;
mod beliefs;
mod block;
mod board;
mod cells;
mod check;
mod clues;
mod colour;
mod colour_cells;
mod crossing;
mod explain;
mod finds;
mod formula;
mod grid;
mod hint;
mod line;
mod mark;
mod nearest;
mod palette;
mod placements;
mod plain_cells;
pub mod play;
mod probe;
mod propagation;
mod refute;
mod rgb;
mod runs;
mod sat;
mod search;
mod stored_clues;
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

pub use block::{Block, Clue};
pub use board::{Board, BoardError, Line, Spot};
pub use check::{Check, check};
pub use clues::{Clues, CluesError, MAX_SIDE};
pub use colour::{Colour, MAX_COLOURS};
pub use hint::{Hint, Reason};
pub use jogak_game::HintError;
pub use line::{LineStatus, line_status, solve_line};
pub use mark::Mark;
pub use palette::{CRAYONS, Palette, PaletteError, crayons_unlike};
pub use propagation::{Propagation, propagate};
pub use rgb::{ColourName, Rgb};
pub use tutor::{Advice, Tutor};
pub use verdict::{Difficulty, Verdict};
