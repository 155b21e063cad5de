//! Traces a black-and-white picture. No cell is ever changed against the picture.

use anyhow::Result;
use jogak_nonogram::{Board, Mark};

use crate::grid::{Grid, grids, neighbours};
use crate::ink::Ink;
use crate::tracing::{SPECK, Tracing, faithful, first_solvable};

/// How much of a cell must be black to fill it.
const THRESHOLDS: [f64; 3] = [0.5, 0.42, 0.58];

/// A solution with at most `cells` a side and no empty margin.
pub fn trace(ink: &Ink, cells: usize) -> Result<Board> {
    let tracings = grids(ink, cells).flat_map(|grid| THRESHOLDS.map(|threshold| tracing(ink, grid, threshold)));
    first_solvable(faithful(tracings.flatten(), cells)?, |solution| solution)
}

fn tracing(ink: &Ink, grid: Grid, threshold: f64) -> Option<Tracing> {
    let mut error = ink.black.area();
    let board = Board::from_fn(grid.width, grid.height, |spot| {
        let black = grid.share(&ink.black, spot, ink.symmetric);
        if black < threshold {
            return Mark::Crossed;
        }
        error += grid.cell_area() * (1.0 - 2.0 * black);
        Mark::BLACK
    });
    let solution = board.trimmed()?;
    Some(Tracing { error: error.max(0.0) + SPECK * grid.cell_area() * specks(&solution) as f64, solution })
}

fn specks(board: &Board) -> usize {
    let is_filled = |spot| board.contains(spot) && board[spot].is_filled();
    board.spots().filter(|&spot| neighbours(spot).into_iter().all(|near| is_filled(near) != is_filled(spot))).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each cell becomes 24 pixels, inside a margin that is no whole number of cells.
    fn enlarged(rows: &[&str]) -> Ink {
        let cell = |position: usize| position.checked_sub(7).map(|inside| inside / 24);
        let symbol = |x, y| rows.get(cell(y)?)?.as_bytes().get(cell(x)?);
        Ink::new(200, 200, |x, y| symbol(x, y) == Some(&b'#')).unwrap()
    }

    #[test]
    fn pixel_art_comes_back_as_drawn() {
        let (house, boot) = (["xx#xx", "x###x", "#####", "##x##", "##x##"], ["##xxx", "##xxx", "####x", "#####"]);
        for rows in [&house[..], &boot] {
            assert_eq!(trace(&enlarged(rows), 5).unwrap().to_rows(), rows);
        }
    }

    #[test]
    fn a_symmetric_picture_stays_symmetric_at_any_size() {
        let disc = Ink::new(201, 201, |x, y| x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2) <= 100 * 100).unwrap();
        for cells in 5..=12 {
            let rows = trace(&disc, cells).unwrap().to_rows();
            assert!((cells - 2..=cells).contains(&rows.len()), "{rows:?}");
            assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev())), "{rows:?}");
        }
    }

    #[test]
    fn an_ambiguous_picture_is_refused_and_not_bent() {
        let diagonal = enlarged(&["##xxxx", "##xxxx", "xx##xx", "xx##xx", "xxxx##", "xxxx##"]);
        assert_eq!(trace(&diagonal, 6).unwrap_err().to_string(), "line logic solves no faithful tracing");
    }
}
