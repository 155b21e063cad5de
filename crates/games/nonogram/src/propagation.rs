use crate::{
    Board, Clues, Difficulty,
    cells::{Cells, with_cells},
    colour_cells::ColourCells,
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
    // Fewer slots make smaller lines. Each arm adds to a guest's download, so only the usual puzzles have one.
    match (puzzle.longest_line(), puzzle.palette().colours().len()) {
        (0..32, 2..4) => propagate_as::<ColourCells<u32, 4>>(puzzle, stop),
        (0..32, 4..8) => propagate_as::<ColourCells<u32, 8>>(puzzle, stop),
        (32..64, 2..4) => propagate_as::<ColourCells<u64, 4>>(puzzle, stop),
        (32..64, 4..8) => propagate_as::<ColourCells<u64, 8>>(puzzle, stop),
        _ => with_cells!(puzzle, C => propagate_as::<C>(puzzle, stop)),
    }
}

fn propagate_as<C: Cells>(puzzle: &Clues, stop: &dyn Fn() -> bool) -> Result<Option<Propagation>, Stopped> {
    let mut grid = Grid::<C>::blank(puzzle, stop);
    Ok(holds(grid.propagate())?.then(|| {
        let work = grid.solves() as u32;
        let difficulty = if grid.unknown() == 0 { grade(puzzle, work) } else { Difficulty::Expert };
        Propagation { board: grid.to_board(), work, difficulty }
    }))
}

/// By how often one comes back to each line, so that a large puzzle is long but not hard for that.
fn grade(puzzle: &Clues, work: u32) -> Difficulty {
    match work as usize * 10 / (puzzle.width() + puzzle.height()) {
        tenths if tenths <= EASY_UP_TO => Difficulty::Easy,
        tenths if tenths <= MEDIUM_UP_TO => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::{
        MAX_COLOURS,
        brute_force::{in_colours, puzzle_of, random_picture},
    };

    #[test]
    fn fewer_slots_give_the_same_board_and_work() {
        let mut rng = Pcg64::seed_from_u64(3);
        for colours in 2..=MAX_COLOURS {
            for width in [31, 32, 63, 64] {
                let puzzle = puzzle_of(&in_colours(random_picture(&mut rng, width, 12, 0.7), colours, &mut rng));
                let with_all_slots = propagate_as::<ColourCells<u128>>(&puzzle, &|| false).unwrap();
                assert!(with_all_slots.is_some());
                assert_eq!(propagate(&puzzle), with_all_slots, "{puzzle:?}");
            }
        }
    }
}
