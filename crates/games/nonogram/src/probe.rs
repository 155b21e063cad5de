use crate::{
    Mark, Spot,
    cells::Cells,
    grid::{Grid, Stopped, holds},
    walk::Step,
};

/// What came of trying a cell both ways: with one of its colours, and without.
enum Outcome {
    Broken,
    /// The grid has gained cells.
    Settled,
    /// Neither way fails, and they settle this many cells.
    Open {
        with: usize,
        without: usize,
    },
}

/// Tries every unknown cell both ways, keeping what is certain, until that settles nothing more.
/// Gives the step to take then, or `None` if the grid is solved.
///
/// That can take long, so before each cell `overtaken` hears the line solves so far, and may end the search.
pub(crate) fn probe<C: Cells>(
    grid: &mut Grid<C>,
    mut overtaken: impl FnMut(u64) -> Result<bool, Stopped>,
) -> Result<Option<Step>, Stopped> {
    let spots: Vec<_> = grid.unknown_spots().collect();
    let mut rows = Vec::new();
    let (mut best, mut best_score) = (None, 0);
    let mut since_gain = 0;
    for &spot in spots.iter().cycle() {
        if since_gain == spots.len() {
            break;
        }
        since_gain += 1;
        if grid.mark(spot) != Mark::Unknown {
            continue;
        }
        if overtaken(grid.solves())? {
            return Ok(Some(Step::Quit));
        }
        let colour = grid.options(spot).next_back().unwrap_or(Mark::BLACK);
        match try_both(grid, spot, colour, &mut rows)? {
            Outcome::Broken => return Ok(Some(Step::Backtrack)),
            Outcome::Settled => (best, best_score, since_gain) = (None, 0, 0),
            // The product favours a cell that shrinks both branches over one that shrinks only one.
            Outcome::Open { with, without } => {
                let score = with as u64 * without.max(1) as u64;
                if score > best_score {
                    let mark = if with >= without { colour } else { Mark::Crossed };
                    (best, best_score) = (Some(Step::Guess(spot, mark)), score);
                }
            }
        }
    }
    Ok(best)
}

/// `rows` is scratch space, passed in to spare an allocation for each cell.
fn try_both<C: Cells>(grid: &mut Grid<C>, spot: Spot, colour: Mark, rows: &mut Vec<C>) -> Result<Outcome, Stopped> {
    let (start, unknown) = (grid.checkpoint(), grid.unknown());
    let gained = |holds| if holds { Outcome::Settled } else { Outcome::Broken };

    if !holds(grid.assume(spot, colour, true))? {
        grid.rewind(start);
        return holds(grid.assume(spot, colour, false)).map(gained);
    }
    let with = unknown - grid.unknown();
    rows.clear();
    rows.extend_from_slice(grid.rows());
    grid.rewind(start);

    // A cell may be only what it may be in one of the ways that hold.
    if holds(grid.assume(spot, colour, false))? {
        for (either, row) in rows.iter_mut().zip(grid.rows()) {
            *either = either.either(row);
        }
    }
    let without = unknown - grid.unknown();
    grid.rewind(start);
    if rows == grid.rows() {
        return Ok(Outcome::Open { with, without });
    }
    for (row, &cells) in rows.iter().enumerate() {
        grid.narrow_row(row, cells);
    }
    holds(grid.propagate()).map(gained)
}
