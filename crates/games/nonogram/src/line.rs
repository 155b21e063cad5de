use serde::{Deserialize, Serialize};

use crate::{MAX_SIDE, Mark, clues::blocks, line_solver::Cells, placements::Placements, word::with_word};

/// What a player's marks say about one line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineStatus {
    /// No placement fits.
    pub broken: bool,
    /// The runs of filled cells equal the clue.
    pub finished: bool,
    /// For each block: it lies in the same place in every placement, and all its cells are filled.
    pub tied: Vec<bool>,
}

/// Settles every cell that is the same in all placements that fit, or gives `None` if none fits.
///
/// Panics if the line is longer than [`MAX_SIDE`].
///
/// ```
/// use jogak_nonogram::{Mark, solve_line};
///
/// let line = solve_line(&[8], &[Mark::Unknown; 10]).unwrap();
/// assert_eq!(line.into_iter().map(Mark::symbol).collect::<String>(), "..######..");
/// ```
pub fn solve_line(clue: &[u16], marks: &[Mark]) -> Option<Vec<Mark>> {
    assert!(marks.len() <= MAX_SIDE, "a line has at most {MAX_SIDE} cells");
    with_word!(marks.len(), W => {
        let solved = Cells::<W>::of(marks).solve(clue, marks.len(), |_| ())?;
        Some((0..marks.len()).map(|index| solved.mark(index)).collect())
    })
}

/// Panics if the line is longer than [`MAX_SIDE`].
pub fn line_status(clue: &[u16], marks: &[Mark]) -> LineStatus {
    assert!(marks.len() <= MAX_SIDE, "a line has at most {MAX_SIDE} cells");
    let Some(placements) = Placements::new(clue, marks) else {
        return LineStatus { broken: true, finished: false, tied: vec![false; clue.len()] };
    };
    let tied = placements
        .spans()
        .map(|span| span.first == span.last && marks[span.reach()].iter().all(|&mark| mark == Mark::Filled));
    LineStatus { broken: false, finished: blocks(marks) == clue, tied: tied.collect() }
}
