use crate::{
    Board, Clues, Hint,
    cells::{Cells, with_cells},
    grid::{Grid, Halt, Stopped, holds},
};

/// The deeper hint whose assumption breaks a line after the fewest line solves, the first in reading
/// order among equals. Line logic must have stalled on `board`. If stopped, the shortest so far will do.
pub(crate) fn shortest_refutation(
    puzzle: &Clues,
    board: &Board,
    stop: &dyn Fn() -> bool,
) -> Result<Option<Hint>, Stopped> {
    with_cells!(puzzle, C => try_every_cell(Grid::<C>::of(puzzle, board, stop)))
}

fn try_every_cell<C: Cells>(mut grid: Grid<C>) -> Result<Option<Hint>, Stopped> {
    if !holds(grid.propagate())? {
        return Ok(None);
    }
    let start = grid.checkpoint();
    let (mut shortest, mut fewest) = (None, u64::MAX);
    for spot in grid.unknown_spots().collect::<Vec<_>>() {
        for mark in grid.options(spot) {
            let before = grid.solves();
            match grid.assume(spot, mark, false) {
                Err(Halt::Broken(fails)) if grid.solves() - before < fewest => {
                    fewest = grid.solves() - before;
                    shortest = Some(Hint::Deeper { spot, mark, fails });
                }
                Err(Halt::Stopped) => return shortest.map(Some).ok_or(Stopped),
                Ok(()) | Err(Halt::Broken(_)) => {}
            }
            grid.rewind(start);
        }
    }
    Ok(shortest)
}
