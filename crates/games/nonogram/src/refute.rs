use crate::{
    Board, Clues, Hint, Mark,
    grid::{Grid, Halt, Stopped, holds},
    word::{Word, with_word},
};

/// The deeper hint whose assumption breaks a line after the fewest line solves, the first in reading
/// order among equals. Line logic must have stalled on `board`. If stopped, the shortest so far will do.
pub(crate) fn shortest_refutation(
    puzzle: &Clues,
    board: &Board,
    stop: &dyn Fn() -> bool,
) -> Result<Option<Hint>, Stopped> {
    with_word!(puzzle.longest_line(), W => try_every_cell(Grid::<W>::of(puzzle, board, stop)))
}

fn try_every_cell<W: Word>(mut grid: Grid<W>) -> Result<Option<Hint>, Stopped> {
    if !holds(grid.propagate())? {
        return Ok(None);
    }
    let start = grid.checkpoint();
    let (mut shortest, mut fewest) = (None, u64::MAX);
    for spot in grid.unknown_spots().collect::<Vec<_>>() {
        for assumed in [Mark::Filled, Mark::Crossed] {
            let before = grid.solves();
            match grid.assume(spot, assumed) {
                Err(Halt::Broken(fails)) if grid.solves() - before < fewest => {
                    fewest = grid.solves() - before;
                    shortest = Some(Hint::Deeper { spot, mark: assumed.opposite(), fails });
                }
                Err(Halt::Stopped) => return shortest.map(Some).ok_or(Stopped),
                Ok(()) | Err(Halt::Broken(_)) => {}
            }
            grid.rewind(start);
        }
    }
    Ok(shortest)
}
