use crate::{
    Board, Clues, Difficulty,
    cells::with_cells,
    grid::{Grid, Stopped, holds},
};

/// The most line solves per line, in tenths, that still count as easy and as medium.
const EASY_UP_TO: usize = 35;
const MEDIUM_UP_TO: usize = 55;

/// All that line logic makes of a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Propagation {
    /// Unknown where line logic stalls.
    pub board: Board,
    /// How many times a line had to be looked at.
    pub work: u32,
    pub difficulty: Difficulty,
}

/// Runs the line solver over all lines until nothing changes. `None` if that breaks a line.
pub fn propagate(puzzle: &Clues) -> Option<Propagation> {
    propagate_until(puzzle, &|| false).ok().flatten()
}

pub(crate) fn propagate_until(puzzle: &Clues, stop: &dyn Fn() -> bool) -> Result<Option<Propagation>, Stopped> {
    with_cells!(puzzle, C => {
        let mut grid = Grid::<C>::blank(puzzle, stop);
        Ok(holds(grid.propagate())?.then(|| {
            let work = grid.solves() as u32;
            let difficulty = if grid.unknown() == 0 { grade(puzzle, work) } else { Difficulty::Expert };
            Propagation { board: grid.to_board(), work, difficulty }
        }))
    })
}

/// By how often one comes back to each line, so that a large puzzle is long but not hard for that.
fn grade(puzzle: &Clues, work: u32) -> Difficulty {
    match work as usize * 10 / (puzzle.width() + puzzle.height()) {
        tenths if tenths <= EASY_UP_TO => Difficulty::Easy,
        tenths if tenths <= MEDIUM_UP_TO => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
