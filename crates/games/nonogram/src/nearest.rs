use crate::{
    Board, Clues, Mark, Spot,
    cells::{Cells, with_cells},
    grid::{Grid, Stopped, holds},
    walk::{Step, explore},
    word::Word,
};

/// Counted in dead ends and not in time, so that a position gets the same hint on every device.
const DEAD_ENDS: usize = 2_000;

/// The solution that contradicts the fewest marks of `board`, among `known` and those that a short
/// search finds. `board` must fit no solution.
pub(crate) fn nearest_solution(puzzle: &Clues, board: &Board, known: Board, stop: &dyn Fn() -> bool) -> Board {
    let mut nearest = known;
    // Being stopped only ends the improving: any solution will do to judge by.
    let (Ok(()) | Err(Stopped)) =
        with_cells!(puzzle, C => improve(Grid::<C>::blank(puzzle, stop), board, &mut nearest));
    nearest
}

/// The marks of `board` that `solution` does not share, in reading order.
pub(crate) fn wrong_spots(board: &Board, solution: &Board) -> impl Iterator<Item = Spot> {
    let marks = board.marks().iter().zip(solution.marks()).enumerate();
    marks
        .filter(|&(_, (&mark, &right))| (mark != Mark::Unknown) & (mark != right))
        .map(|(index, _)| Spot { row: index / board.width(), col: index % board.width() })
}

/// Branch and bound, trying the player's own marks first.
fn improve<C: Cells>(mut grid: Grid<C>, board: &Board, nearest: &mut Board) -> Result<(), Stopped> {
    let mut fewest = wrong_spots(board, nearest).count();
    if fewest == 1 || !holds(grid.propagate())? {
        return Ok(());
    }
    let marked: Vec<C> = board.marks().chunks(board.width()).map(C::of).collect();
    explore(&mut grid, |grid, dead_ends| {
        if fewest == 1 || dead_ends > DEAD_ENDS {
            return Ok(Step::Quit);
        }
        let rows = || grid.rows().iter().zip(&marked);
        let agreeing = |(row, marks): (&C, &C)| row.both(marks).possible().count();
        let wrong = board.marks().len() - rows().map(agreeing).sum::<usize>();
        if wrong >= fewest {
            return Ok(Step::Backtrack);
        }
        let open_mark = rows()
            .enumerate()
            .find_map(|(row, (cells, marks))| Some(Spot { row, col: (cells.unknown() & !marks.unknown()).lowest()? }));
        Ok(if let Some(spot) = open_mark {
            Step::Guess(spot, board[spot])
        } else if let Some(spot) = grid.unknown_spots().next() {
            Step::Guess(spot, nearest[spot])
        } else {
            (fewest, *nearest) = (wrong, grid.to_board());
            Step::Backtrack
        })
    })
}
