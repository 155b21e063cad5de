use crate::{
    Board, Clues, Mark,
    belief_search::BeliefSearch,
    cells::{Cells, with_cells},
    finds::Finds,
    grid::{Grid, Stopped, holds},
    probe::probe,
    sat::SatSearch,
    walk::{dive, explore},
};

/// Adds to `found` the solutions that fit `start`, until it holds `wanted` or there are no more.
pub(crate) fn find_solutions(
    puzzle: &Clues,
    start: &Board,
    wanted: usize,
    found: &mut Vec<Board>,
    stop: &dyn Fn() -> bool,
) -> Result<(), Stopped> {
    // Search would take exponential time to see that the rows and the columns count differently.
    let [by_rows, by_columns] = puzzle.totals();
    if by_rows != by_columns {
        return Ok(());
    }
    with_cells!(puzzle, C => collect(Grid::<C>::of(puzzle, start, stop), &mut Finds { found, wanted }))
}

fn collect<C: Cells>(mut grid: Grid<C>, finds: &mut Finds) -> Result<(), Stopped> {
    if !holds(grid.propagate())? {
        return Ok(());
    }
    // A loose puzzle has solutions everywhere, and any thought before a guess is wasted.
    let plain: Vec<_> = grid.unknown_spots().map(|spot| (spot, Mark::BLACK)).collect();
    if dive(&mut grid, &plain, finds)? { Ok(()) } else { race(grid, finds) }
}

/// Each of three searches is far the best at some puzzles, so they take turns and share the work evenly.
/// Beliefs are for black and white alone.
fn race<C: Cells>(mut grid: Grid<C>, finds: &mut Finds) -> Result<(), Stopped> {
    let mut belief_search = grid.puzzle().palette().is_plain().then(|| BeliefSearch::new(grid.clone()));
    let mut sat = SatSearch::new(grid.puzzle(), grid.to_board(), grid.stop());
    explore(&mut grid, |grid, _| {
        let step = probe(grid, |solves| {
            let is_over = belief_search.as_mut().map_or(Ok(false), |search| search.catch_up(solves, finds))?;
            Ok(is_over || sat.catch_up(solves, finds)?)
        })?;
        Ok(step.unwrap_or_else(|| finds.keep(grid.to_board())))
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::{
        brute_force::{in_colours, puzzle_of, random_picture, solutions},
        colour_cells::ColourCells,
        plain_cells::PlainCells,
    };

    /// Brute force is for puzzles that never get past plain guessing, so this starts `search` directly.
    fn agrees_with_brute_force<C: Cells>(
        colours: usize,
        wanted: usize,
        search: impl Fn(Grid<C>, &mut Finds) -> Result<(), Stopped>,
    ) {
        let mut rng = Pcg64::seed_from_u64(9);
        let mut by_count = [0; 3];
        for round in 0..600 * colours.pow(2) {
            let (width, height) = (rng.random_range(4..=7), rng.random_range(4..=7));
            let drawn = puzzle_of(&in_colours(random_picture(&mut rng, width, height, 0.3), colours, &mut rng));
            let mut rows = drawn.rows().to_vec();
            rows.swap(0, round % height);
            let puzzle = Clues::new(rows, drawn.columns().to_vec(), *drawn.palette()).unwrap();
            let mut grid = Grid::blank(&puzzle, &|| false);
            if grid.propagate().is_err() || grid.unknown() == 0 {
                continue;
            }
            let (all, mut found) = (solutions(&puzzle), Vec::new());
            search(grid, &mut Finds { found: &mut found, wanted }).unwrap();
            assert_eq!(found.len(), all.len().min(wanted), "{puzzle:?}");
            assert_eq!(all.iter().filter(|solution| found.contains(solution)).count(), found.len(), "{puzzle:?}");
            by_count[all.len().min(2)] += 1;
        }
        assert!(by_count.iter().all(|&count| count > 0), "with 0, 1 and more solutions: {by_count:?}");
    }

    #[test]
    fn the_race_finds_as_many_solutions_as_are_wanted() {
        for wanted in [1, 2, usize::MAX] {
            agrees_with_brute_force::<PlainCells<u64>>(1, wanted, race);
            agrees_with_brute_force::<ColourCells<u64>>(2, wanted, race);
        }
    }

    #[test]
    fn the_belief_search_alone_finds_true_solutions() {
        agrees_with_brute_force::<PlainCells<u64>>(1, 2, |grid, finds| {
            BeliefSearch::new(grid).catch_up(50_000, finds).map(drop)
        });
    }

    #[test]
    fn the_sat_search_alone_finds_every_solution_and_knows_it() {
        for colours in [1, 2] {
            agrees_with_brute_force::<ColourCells<u64>>(colours, usize::MAX, |grid, finds| {
                assert!(SatSearch::new(grid.puzzle(), grid.to_board(), grid.stop()).catch_up(u64::MAX, finds)?);
                Ok(())
            });
        }
    }
}
