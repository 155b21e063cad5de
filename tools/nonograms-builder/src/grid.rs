//! The many slightly different grids that are laid over a picture.

use jogak_nonogram::Spot;

use crate::cover::Cover;
use crate::ink::Ink;

/// The picture's longer side spans the cells asked for, less up to `SHRINKINGS` quarters of a cell.
const SHRINKINGS: u8 = 6;
/// Positions of the grid within one cell, each way.
const OFFSETS: u8 = 6;

/// The corner and the pitch are in the picture's pixels. The corner is at or before the picture's own.
#[derive(Clone, Copy)]
pub struct Grid {
    left: f64,
    top: f64,
    pitch: f64,
    pub width: usize,
    pub height: usize,
}

impl Grid {
    fn over(ink: &Ink, left: f64, top: f64, pitch: f64) -> Self {
        let count = |start: f64, length: usize| ((length as f64 - start) / pitch).ceil() as usize;
        Self { left, top, pitch, width: count(left, ink.width), height: count(top, ink.height) }
    }

    pub fn cell_area(&self) -> f64 {
        self.pitch * self.pitch
    }

    /// How much of a cell is covered, from 0 to 1. In a symmetric picture, a cell and its mirror image agree.
    pub fn share(&self, cover: &Cover, Spot { row, col }: Spot, is_symmetric: bool) -> f64 {
        let Self { left, top, pitch, .. } = *self;
        let area = |col: usize| cover.area_in(left + col as f64 * pitch, top + row as f64 * pitch, pitch);
        (area(col) + area(if is_symmetric { self.width - 1 - col } else { col })) / 2.0 / self.cell_area()
    }

    pub fn spot_at(&self, x: f64, y: f64) -> Spot {
        Spot { row: ((y - self.top) / self.pitch) as usize, col: ((x - self.left) / self.pitch) as usize }
    }
}

pub fn grids(ink: &Ink, cells: usize) -> impl Iterator<Item = Grid> {
    let spans = (0..=SHRINKINGS).map(move |quarters| cells as f64 - f64::from(quarters) / 4.0);
    spans.filter(|&span| span >= 1.0).flat_map(move |span| {
        let pitch = ink.width.max(ink.height) as f64 / span;
        let offsets = (0..OFFSETS).map(move |step| -pitch * f64::from(step) / f64::from(OFFSETS));
        // Symmetry lasts only if the axis runs along a grid line or through the middle of cells.
        let centred = [0.0, pitch / 2.0].map(|shift| -(shift - ink.width as f64 / 2.0).rem_euclid(pitch));
        let lefts: Vec<f64> = if ink.symmetric { centred.into() } else { offsets.clone().collect() };
        lefts.into_iter().flat_map(move |left| offsets.clone().map(move |top| Grid::over(ink, left, top, pitch)))
    })
}

/// Those above, below and beside a cell. They may lie off the board.
pub fn neighbours(Spot { row, col }: Spot) -> [Spot; 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .map(|(row, col)| Spot { row, col })
}

/// The eight that touch a cell. They may lie off the board.
pub fn around(Spot { row, col }: Spot) -> impl Iterator<Item = Spot> {
    let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    steps
        .into_iter()
        .map(move |(down, right)| Spot { row: row.wrapping_add_signed(down), col: col.wrapping_add_signed(right) })
}
