//! Depth-first search, with the choice of guesses left to the caller.

use crate::{
    Mark, Spot,
    cells::Cells,
    finds::Finds,
    grid::{Grid, Stopped, holds},
};

/// The dead ends after which a dive gives up.
const DIVE_DEAD_ENDS: usize = 64;

/// What to do at a position where line logic has stalled or finished.
pub(crate) enum Step {
    /// Try this mark in an unknown cell, and later the others. If the cell cannot have it, another is first.
    Guess(Spot, Mark),
    Backtrack,
    Quit,
}

/// Walks depth first from a propagated grid. `decide` is also told how many dead ends there have been.
pub(crate) fn explore<C: Cells>(
    grid: &mut Grid<C>,
    mut decide: impl FnMut(&mut Grid<C>, usize) -> Result<Step, Stopped>,
) -> Result<(), Stopped> {
    let mut untried = Vec::new();
    let mut dead_ends = 0;
    let mut alive = true;
    loop {
        grid.poll()?;
        let (spot, mark, is_right) = match if alive { decide(grid, dead_ends)? } else { Step::Backtrack } {
            Step::Guess(spot, mark) => {
                let mark = grid.options(spot).min_by_key(|&option| option != mark).unwrap_or(mark);
                untried.push((grid.checkpoint(), spot, mark));
                (spot, mark, true)
            }
            Step::Backtrack => {
                let Some((checkpoint, spot, mark)) = untried.pop() else { return Ok(()) };
                dead_ends += 1;
                grid.rewind(checkpoint);
                (spot, mark, false)
            }
            Step::Quit => return Ok(()),
        };
        alive = holds(grid.assume(spot, mark, is_right))?;
    }
}

/// A short walk that guesses in a fixed order, and leaves `grid` as it was. `guesses` must name every
/// unknown cell. Gives whether the search is over: `finds` is full, or has all that there is.
pub(crate) fn dive<C: Cells>(grid: &mut Grid<C>, guesses: &[(Spot, Mark)], finds: &mut Finds) -> Result<bool, Stopped> {
    let start = grid.checkpoint();
    let (mut ahead, mut met) = (guesses.iter(), 0);
    explore(grid, |grid, dead_ends| {
        if dead_ends > met {
            (ahead, met) = (guesses.iter(), dead_ends);
        }
        Ok(match ahead.find(|&&(spot, _)| grid.mark(spot) == Mark::Unknown) {
            _ if dead_ends > DIVE_DEAD_ENDS => Step::Quit,
            Some(&(spot, mark)) => Step::Guess(spot, mark),
            None => finds.keep(grid.to_board()),
        })
    })?;
    grid.rewind(start);
    Ok(met <= DIVE_DEAD_ENDS)
}
