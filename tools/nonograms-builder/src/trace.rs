//! Lays many slightly different grids over a picture, and takes the truest that line logic solves.
//! No cell is ever changed against the picture.

use anyhow::{Context, Result};
use jogak_nonogram::{Board, Clues, Mark, Spot, propagate};

use crate::ink::{Ink, extent};

/// The picture's longer side spans the cells asked for, less up to `SHRINKINGS` quarters of a cell.
const SHRINKINGS: u8 = 6;
/// Positions of the grid within one cell, each way.
const OFFSETS: u8 = 6;
/// How much of a cell must be black to fill it.
const THRESHOLDS: [f64; 3] = [0.5, 0.42, 0.58];
/// A cell unlike all four of its neighbours reads as dirt, so it costs this share of a wrong cell.
const SPECK: f64 = 0.4;
/// How much further from the picture than the truest tracing a solvable one may be.
const TOLERANCE: f64 = 1.2;

/// In the picture's pixels. The corner is at or before the picture's own.
#[derive(Clone, Copy)]
struct Grid {
    left: f64,
    top: f64,
    pitch: f64,
}

struct Tracing {
    solution: Board,
    /// The area, in pixels, where it differs from the picture.
    error: f64,
}

/// A solution with at most `cells` a side and no empty margin.
pub fn trace(ink: &Ink, cells: usize) -> Result<Board> {
    let mut tracings: Vec<Tracing> = grids(ink, cells)
        .flat_map(|grid| THRESHOLDS.map(|threshold| tracing(ink, grid, threshold)))
        .flatten()
        .filter(|tracing| tracing.solution.width().max(tracing.solution.height()) <= cells)
        .collect();
    tracings.sort_by(|a, b| a.error.total_cmp(&b.error));
    let least = tracings.first().with_context(|| format!("nothing of the icon shows at {cells} cells"))?.error;
    let faithful = tracings.into_iter().take_while(|tracing| tracing.error <= least * TOLERANCE);
    faithful.map(|tracing| tracing.solution).find(is_line_solvable).context("line logic solves no faithful tracing")
}

fn grids(ink: &Ink, cells: usize) -> impl Iterator<Item = Grid> {
    let spans = (0..=SHRINKINGS).map(move |quarters| cells as f64 - f64::from(quarters) / 4.0);
    spans.filter(|&span| span >= 1.0).flat_map(move |span| {
        let pitch = ink.width.max(ink.height) as f64 / span;
        let offsets = (0..OFFSETS).map(move |step| -pitch * f64::from(step) / f64::from(OFFSETS));
        // Symmetry lasts only if the axis runs along a grid line or through the middle of cells.
        let centred = [0.0, pitch / 2.0].map(|shift| -(shift - ink.width as f64 / 2.0).rem_euclid(pitch));
        let lefts: Vec<f64> = if ink.symmetric { centred.into() } else { offsets.clone().collect() };
        lefts.into_iter().flat_map(move |left| offsets.clone().map(move |top| Grid { left, top, pitch }))
    })
}

fn tracing(ink: &Ink, Grid { left, top, pitch }: Grid, threshold: f64) -> Option<Tracing> {
    let count = |start: f64, length: usize| ((length as f64 - start) / pitch).ceil() as usize;
    let (width, height, cell_area) = (count(left, ink.width), count(top, ink.height), pitch * pitch);
    let black = |row: usize, col: usize| ink.area_in(left + col as f64 * pitch, top + row as f64 * pitch, pitch);
    let mirror = |col: usize| if ink.symmetric { width - 1 - col } else { col };

    let mut error = ink.area();
    let board = Board::from_fn(width, height, |Spot { row, col }| {
        let black = (black(row, col) + black(row, mirror(col))) / 2.0;
        if black < threshold * cell_area {
            return Mark::Crossed;
        }
        error += cell_area - 2.0 * black;
        Mark::Filled
    });
    let solution = cropped(&board)?;
    Some(Tracing { error: error.max(0.0) + SPECK * cell_area * specks(&solution) as f64, solution })
}

fn cropped(board: &Board) -> Option<Board> {
    let is_filled = |row, col| board[Spot { row, col }] == Mark::Filled;
    let (left, width) = extent(board.width(), |col| (0..board.height()).any(|row| is_filled(row, col)))?;
    let (top, height) = extent(board.height(), |row| (0..board.width()).any(|col| is_filled(row, col)))?;
    Some(Board::from_fn(width, height, |Spot { row, col }| board[Spot { row: top + row, col: left + col }]))
}

fn specks(board: &Board) -> usize {
    let is_filled = |row, col| board.contains(Spot { row, col }) && board[Spot { row, col }] == Mark::Filled;
    let is_speck = |&Spot { row, col }: &Spot| {
        let neighbours = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        neighbours.into_iter().all(|(near_row, near_col)| is_filled(near_row, near_col) != is_filled(row, col))
    };
    board.spots().filter(is_speck).count()
}

fn is_line_solvable(solution: &Board) -> bool {
    Clues::of(solution).ok().and_then(|clues| propagate(&clues)).is_some_and(|end| end.board == *solution)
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
