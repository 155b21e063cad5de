//! Depth-first search, with the choice of guesses left to the caller.

use crate::{
    Mark, Spot,
    finds::Finds,
    grid::{Grid, Stopped, holds},
    word::Word,
};

/// The dead ends after which a dive gives up.
const DIVE_DEAD_ENDS: usize = 64;

/// What to do at a position where line logic has stalled or finished.
pub(crate) enum Step {
    /// Try this mark in an unknown cell, and later its opposite.
    Guess(Spot, Mark),
    Backtrack,
    Quit,
}

/// Walks depth first from a propagated grid. `decide` is also told how many dead ends there have been.
pub(crate) fn explore<W: Word>(
    grid: &mut Grid<W>,
    mut decide: impl FnMut(&mut Grid<W>, usize) -> Result<Step, Stopped>,
) -> Result<(), Stopped> {
    let mut untried = Vec::new();
    let mut dead_ends = 0;
    let mut alive = true;
    loop {
        grid.poll()?;
        let (spot, mark) = match if alive { decide(grid, dead_ends)? } else { Step::Backtrack } {
            Step::Guess(spot, mark) => {
                untried.push((grid.checkpoint(), spot, mark.opposite()));
                (spot, mark)
            }
            Step::Backtrack => {
                let Some((checkpoint, spot, mark)) = untried.pop() else { return Ok(()) };
                dead_ends += 1;
                grid.rewind(checkpoint);
                (spot, mark)
            }
            Step::Quit => return Ok(()),
        };
        alive = holds(grid.assume(spot, mark))?;
    }
}

/// A short walk that guesses in a fixed order, and leaves `grid` as it was. `guesses` must name every
/// unknown cell. Gives whether the search is over: `finds` is full, or has all that there is.
pub(crate) fn dive<W: Word>(grid: &mut Grid<W>, guesses: &[(Spot, Mark)], finds: &mut Finds) -> Result<bool, Stopped> {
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
